use std::cmp::Reverse;

use crate::content::{AbilityId, Shape, SkillId, Ticks};
use crate::engine::action::fight::ability::know;
use crate::engine::action::{Action, Aim, Walk};
use crate::engine::rules::ability::{self, cost, leap};
use crate::engine::rules::{Context, RefusalKind, View, party};
use crate::engine::world::{Actor, ActorId, EventKind, Notice};
use crate::grid::Pos;

/// A jump or a swing. It never ends anywhere that would kill. Only what the player knows can
/// refuse it, so one that something unseen bars is tried, and falls short.
pub struct Leap {
    skill: SkillId,
    to: Pos,
}

impl Leap {
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        skill: SkillId,
        aim: Option<Aim>,
    ) -> Result<Self, RefusalKind> {
        let def = &view.content.skills[skill];
        let map = &view.world.map;
        if !view.arena().has_tiles() {
            return Err(RefusalKind::InBattle);
        }
        know(view, me, skill)?;
        cost::check(view, me, AbilityId::Skill(skill))?;
        let open = leap::open_landings(map, def.aim, me.pos);
        let supposed = leap::supposed_landings(view, def.aim);
        let is_swing = matches!(def.aim, Shape::Swing { .. });
        let is_aimed = match aim {
            Some(Aim::At(_) | Aim::Toward(_)) => true,
            None | Some(Aim::Anyone) => is_swing,
            Some(Aim::Kind(_)) => false,
        };
        if !is_aimed {
            return Err(RefusalKind::LeapUnaimed(skill));
        }
        let choose = |free: Vec<Pos>| match aim {
            Some(Aim::At(pos)) => free.into_iter().find(|&landing| landing == pos),
            Some(Aim::Toward(way)) => {
                let (x, y) = way.offset();
                let swerve = |pos: Pos| ((pos.x - me.pos.x) * y - (pos.y - me.pos.y) * x).abs();
                let ahead = free.into_iter().filter(|&pos| {
                    me.pos.direction_to(pos) == Some(way) && (is_swing || swerve(pos) == 0)
                });
                ahead.min_by_key(|&pos| (swerve(pos), Reverse(pos.distance(me.pos))))
            }
            _ => free.into_iter().min_by_key(|pos| pos.crow_distance(me.pos)),
        };
        let to = choose(open).or_else(|| choose(supposed));
        let why = if is_swing { RefusalKind::NoPosts } else { RefusalKind::NoLanding };
        to.map(|to| Self { skill, to }).ok_or(why)
    }
}

impl Action for Leap {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        cost::pay(context, me, AbilityId::Skill(self.skill));
        let def = &context.content.skills[self.skill];
        let from = context.actor(me).pos;
        if !leap::open_landings(&context.world.map, def.aim, from).contains(&self.to) {
            context.report(Notice::NoFooting);
            return Ticks::TURN;
        }
        context.report(EventKind::Leap { x: self.to.x, y: self.to.y, skill: self.skill, from });
        let took = Walk(self.to).perform(me, context);
        ability::work(context, me, AbilityId::Skill(self.skill), self.to);
        party::catch_up(context.world, 0);
        took
    }
}
