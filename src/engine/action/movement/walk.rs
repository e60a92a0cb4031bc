use crate::content::{Ticks, TileFlags};
use crate::engine::action::Action;
use crate::engine::rules::Context;
use crate::engine::rules::combat::{pace, status};
use crate::engine::rules::item::pickup;
use crate::engine::world::{ActorId, FightNotice, ItemNotice};
use crate::grid::Pos;

pub struct Wait;

impl Action for Wait {
    fn perform(&self, _: ActorId, _: &mut Context<'_>) -> Ticks {
        Ticks::TURN
    }
}

/// A step onto a neighbour that is free, or whose occupant makes way.
pub struct Walk(pub Pos);

impl Action for Walk {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let walker = context.view().actor(me);
        let from = walker.pos;
        let took = pace::step(context.content, walker);
        let is_afflicted = !walker.statuses.is_empty();
        context.world.map.move_actor(me, self.0);
        if is_afflicted {
            status::step(context, me);
        }
        if me.is_player() {
            context.world.beam = context.world.beam.and(from.direction_to(self.0));
            context.look_around();
            pay_for_step(context);
            pickup::touch_underfoot(context);
            notice_items(context, self.0);
        }
        took
    }
}

/// What a step costs the player on this map.
fn pay_for_step(context: &mut Context<'_>) {
    if context.view().is_overworld() && !context.world.cheats.endless {
        let energy = &mut context.world.player_mut().energy;
        let cost = context.content.figures.step_energy;
        let had_some = !energy.is_empty();
        energy.lose(cost);
        if had_some && energy.is_empty() {
            context.report(FightNotice::OutOfEnergy);
        }
    }
    let map = &context.world.map;
    let is_sheltered = map.tile_flags(context.world.player().pos).intersects(TileFlags::WARDED);
    let exposure = map.plan().setting.exposure.filter(|_| !is_sheltered);
    if let Some(affliction) = exposure {
        status::expose(context, ActorId::PLAYER, affliction);
    }
}

fn notice_items(context: &mut Context<'_>, pos: Pos) {
    let pile = context.world.map.items_at(pos);
    if !pile.is_empty() {
        context.report(ItemNotice::Underfoot(pile.iter().map(|item| item.stack).collect()));
    }
}
