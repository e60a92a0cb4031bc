//! The clock of a run. When a level's turns are up, something comes looking.

use crate::content::{Placement, Thing};
use crate::engine::rules::ground::travel;
use crate::engine::rules::{Context, View};
use crate::engine::world::{RunNotice, Target};

/// The player is told when this many turns are left.
const WARNINGS: [u32; 3] = [150, 60, 20];

/// `None` outside a run.
pub fn turns_left(view: View<'_>) -> Option<u32> {
    let left = view.world.turn.until(view.world.run.as_ref()?.dawn);
    Some(u32::try_from(left).unwrap_or(u32::MAX))
}

/// To be called as a turn ends.
pub fn tick(context: &mut Context<'_>) {
    let content = context.content;
    let Some(left) = turns_left(context.view()) else { return };
    let Some(hunter) = context.view().mode().map(|mode| mode.dawn.hunter) else { return };
    if left > 1 {
        if WARNINGS.contains(&(left - 1)) {
            context.report(RunNotice::DawnNears(left - 1));
        }
        return;
    }
    if left == 1 {
        context.report(RunNotice::Dawn);
    }
    let world = &mut *context.world;
    // A forecast has left out a hunter who is not in sight.
    if world.map.actors.iter().all(|it| it.kind != hunter) && !context.dice.is_forecast() {
        let placement = Placement { at: world.map.plan().start, thing: Thing::Creature(hunter) };
        travel::place(content, &mut world.map, placement, &mut world.last_born);
    }
    let prey = Target::seen(world.player());
    for actor in world.map.actors.iter_mut().filter(|it| it.kind == hunter) {
        actor.target = Some(prey);
    }
}
