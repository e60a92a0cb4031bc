use crate::content::{Chance, Quality, Ticks, TileFlags};
use crate::engine::action::Action;
use crate::engine::rules::ability::{modifier, movement};
use crate::engine::rules::combat::{awareness, pace, status};
use crate::engine::rules::item::pickup;
use crate::engine::rules::{Context, View};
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
        let to = stumble(context, me, self.0);
        let walker = context.view().actor(me);
        let from = walker.pos;
        let took = pace::step(context.view(), walker);
        let made_way = context.world.map.occupant(to);
        context.world.map.move_actor(me, to);
        // A friend who steps aside takes care, so that walking past one never hurts them.
        context.world.map.arrivals.retain(|&id| Some(id) != made_way);
        context.actor(me).facing = from.direction_to(to);
        status::step(context, me);
        if me.is_player() {
            context.world.beam = context.world.beam.and(from.direction_to(to));
            context.look_around();
            pay_for_step(context);
            pickup::touch_underfoot(context);
            notice_items(context, to);
            let noise = awareness::step_noise(context.view(), context.world.player());
            awareness::be_heard(context, me, to, noise);
        }
        movement::after_step(context, me, from);
        took
    }
}

/// Half the steps of a confused player go astray, though never into the void.
fn stumble(context: &mut Context<'_>, me: ActorId, to: Pos) -> Pos {
    let view = View { content: context.content, world: context.world };
    let walker = view.actor(me);
    if me.is_player()
        && modifier::is(view, walker, Quality::Confused)
        && context.dice.roll(Chance::capped(50), walker.kind, "stumbles")
    {
        return view
            .world
            .map
            .random_free_neighbour(walker.pos, TileFlags::UNSAFE, context.dice)
            .unwrap_or(to);
    }
    to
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
