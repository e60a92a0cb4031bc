use super::Action;
use crate::content::{Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Stage, items, pace, pickup, status};
use crate::world::{ActorId, Tone};

pub struct Wait;

impl Action for Wait {
    fn perform(&self, _: ActorId, _: &mut Stage<'_>) -> Ticks {
        Ticks::TURN
    }
}

/// A step onto a neighbour that is free, or whose occupant makes way.
pub struct Walk(pub Pos);

impl Action for Walk {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let walker = stage.scene().actor(me);
        let (from, took, is_afflicted) =
            (walker.pos, pace::step(stage.content, walker), !walker.statuses.is_empty());
        stage.world.map.move_actor(me, self.0);
        if is_afflicted {
            status::step(stage, me);
        }
        if me.is_player() {
            stage.world.beam = stage.world.beam.and(from.direction_to(self.0));
            stage.look_around();
            toil(stage);
            pickup::touch_underfoot(stage);
            notice_items(stage, self.0);
        }
        took
    }
}

/// What a step costs the player on this map.
fn toil(stage: &mut Stage<'_>) {
    if stage.scene().is_overworld() && !stage.world.cheats.endless {
        let (energy, cost) =
            (&mut stage.world.player_mut().energy, stage.content.figures.step_energy);
        let had_some = !energy.is_empty();
        energy.lose(cost);
        if had_some && energy.is_empty() {
            stage.tell(
                Tone::Warning,
                "Your energy is spent. Eat or rest, or your stamina will stay low.",
            );
        }
    }
    let map = &stage.world.map;
    let is_sheltered = map.traits(stage.world.player().pos).any(Traits::WARDED);
    let exposure = map.plan().setting.exposure.filter(|_| !is_sheltered);
    exposure.into_iter().for_each(|affliction| status::expose(stage, ActorId::PLAYER, affliction));
}

fn notice_items(stage: &mut Stage<'_>, pos: Pos) {
    let pile = stage.world.map.items_at(pos);
    if !pile.is_empty() {
        let names = pile.iter().map(|lying| items::some(stage.content, &lying.stack));
        stage.tell(
            Tone::Plain,
            format!("At your feet: {}.", crate::content::join_words(names, "and")),
        );
    }
}
