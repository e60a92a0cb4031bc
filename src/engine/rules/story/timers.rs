//! Timers count turns on every map, and through a death.

use crate::content::{Text, Timer};
use crate::engine::rules::ability::effect;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActorId, Place, RunningTimer, World};
use crate::grid::Pos;

pub fn start(world: &mut World, timer: &Timer, at: Pos) {
    let running = RunningTimer {
        def: timer.clone(),
        started_at: Place { map: world.map.id, pos: at },
        turns_left: timer.turns.get(),
        is_counting: false,
    };
    world.mechanisms.timers.insert(timer.id, running);
}

/// To be called as the player acts, so that a timer of 3 turns leaves them 3 moves.
pub fn begin_counting(world: &mut World) {
    for timer in world.mechanisms.timers.values_mut() {
        timer.is_counting = true;
    }
}

pub fn tick(context: &mut Context<'_>) {
    let here = context.world.map.id;
    let mut due = Vec::new();
    for (&id, timer) in &mut context.world.mechanisms.timers {
        timer.turns_left = timer.turns_left.saturating_sub(timer.is_counting.into());
        // Only the player's map can change, so a timer that changes another waits for them there.
        if timer.turns_left == 0 && (timer.started_at.map == here || !timer.def.changes_tiles()) {
            due.push(id);
        }
    }
    for id in due {
        // An earlier timer's effects may have stopped this one, or started it again.
        let timers = &mut context.world.mechanisms.timers;
        if timers.get(&id).is_some_and(|it| it.turns_left == 0)
            && let Some(timer) = timers.remove(&id)
        {
            run_out(context, &timer);
        }
    }
}

fn run_out(context: &mut Context<'_>, timer: &RunningTimer) {
    let map = &context.world.map;
    let Place { map: started_on, pos } = timer.started_at;
    let is_here = started_on == map.id && map.size().contains(pos);
    let at = if is_here { pos } else { context.world.player().pos };
    context.world.nesting.count = 0;
    match timer.def.label {
        Some(_) => effect::apply(context, &timer.def.effects, ActorId::PLAYER, at),
        None => effect::apply_secret(context, &timer.def.effects, ActorId::PLAYER, at),
    }
}

/// The label and the turns left of each timer that the player is shown.
pub fn shown(view: View<'_>) -> impl Iterator<Item = (&Text, u32)> {
    let running = view.world.mechanisms.timers.values().filter(|it| it.turns_left > 0);
    running.filter_map(|it| Some((it.def.label.as_ref()?, it.turns_left)))
}
