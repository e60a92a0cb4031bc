use std::cmp::Reverse;

use super::skill::{afford_stamina, know, spend_stamina};
use super::{Action, Aim, Walk};
use crate::content::{SkillId, Technique, Ticks};
use crate::grid::Pos;
use crate::rules::{Refusal, Scene, Stage, leap, party};
use crate::world::{Actor, ActorId, Happening, Tone};

/// A jump or a swing. It never ends anywhere that would kill.
pub struct Leap {
    skill: SkillId,
    to: Pos,
}

impl Leap {
    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        skill: SkillId,
        aim: Option<Aim>,
    ) -> Result<Self, Refusal> {
        let (def, map) = (&scene.content.skills[skill], &scene.world.map);
        if scene.world.battle.is_some() {
            return Err(Refusal::in_battle());
        }
        know(scene, me, skill)?;
        afford_stamina(scene, me, skill)?;
        let free = leap::open_landings(map, def.technique, me.pos).into_iter();
        let is_swing = matches!(def.technique, Technique::Swing { .. });
        let to = match aim {
            Some(Aim::At(pos)) => free.into_iter().find(|&landing| landing == pos),
            Some(Aim::Toward(way)) => {
                let (x, y) = way.offset();
                let swerve = |pos: Pos| ((pos.x - me.pos.x) * y - (pos.y - me.pos.y) * x).abs();
                let ahead = free.filter(|&pos| {
                    me.pos.direction_to(pos) == Some(way) && (is_swing || swerve(pos) == 0)
                });
                ahead.min_by_key(|&pos| (swerve(pos), Reverse(pos.distance(me.pos))))
            }
            None | Some(Aim::Anyone) if is_swing => {
                free.min_by_key(|pos| pos.crow_distance(me.pos))
            }
            _ => {
                return Err(Refusal::new(format!(
                    "Aim {} in a direction, or at a tile.",
                    def.name
                )));
            }
        };
        let why = if is_swing {
            "There are no posts to swing between here."
        } else {
            "There is nowhere to land that way."
        };
        to.map(|to| Self { skill, to }).ok_or_else(|| Refusal::new(why))
    }
}

impl Action for Leap {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        spend_stamina(stage, me, self.skill);
        let what = Happening::Leap {
            x: self.to.x,
            y: self.to.y,
            skill: self.skill,
            from: stage.actor(me).pos,
        };
        stage.report(
            what,
            Tone::Plain,
            format!("You use {}.", stage.content.skills[self.skill].name),
        );
        let took = Walk(self.to).perform(me, stage);
        party::catch_up(stage.world, 0);
        took
    }
}
