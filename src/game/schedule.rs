//! The order of a turn: the player, the others by age, the grounds, then upkeep.

use crate::action::AnyAction;
use crate::behaviour::{self, Trails, Wits};
use crate::capability;
use crate::content::{Runes, Ticks};
use crate::rules::reset::ResetManager;
use crate::rules::{Scene, Stage, defeat, upkeep, weather};
use crate::world::{ActorId, Cause, Happening, Tone};

/// Performs the player's action, and runs the world for as long as it took.
pub fn play(stage: &mut Stage<'_>, action: &AnyAction, trails: &mut Trails, resets: &ResetManager) {
    let mut left = perform(stage, ActorId::PLAYER, action);
    let takes_time = left > Ticks::FREE;
    while left > Ticks::FREE && !stage.world.has_stopped() {
        let span = left.min(Ticks::TURN.minus(stage.world.clock));
        left = left.minus(span);
        run_others(stage, span, trails);
        stage.world.clock = stage.world.clock.plus(span);
        if stage.world.clock >= Ticks::TURN && !stage.world.has_stopped() {
            capability::tick_all(stage);
            weather::tick(stage);
            upkeep::tick(stage);
            end_turn(stage);
        }
    }
    let was_cut_short = takes_time && stage.world.has_stopped();
    if let Some(cause) = stage.world.fallen {
        die(stage, cause, resets);
    }
    if was_cut_short {
        end_turn(stage);
    }
}

fn end_turn(stage: &mut Stage<'_>) {
    stage.world.turn = stage.world.turn.after(1);
    stage.world.clock = Ticks::FREE;
}

/// Performs an action, and lets the ground answer if the actor ends on a new tile.
#[inline]
fn perform(stage: &mut Stage<'_>, id: ActorId, action: &AnyAction) -> Ticks {
    let before = (stage.world.map.id, stage.actor(id).pos);
    let took = action.as_action().perform(id, stage);
    let map = &stage.world.map;
    if let Some(actor) = map.actors.get(id).filter(|actor| (map.id, actor.pos) != before) {
        capability::enter(stage, id, actor.pos);
    }
    took
}

/// Lets each other actor, oldest first, begin every action that falls within `span`.
fn run_others(stage: &mut Stage<'_>, span: Ticks, trails: &mut Trails) {
    stage.world.map.actors.tidy();
    for seat in 0..stage.world.map.actors.seats() {
        while let Some(actor) =
            stage.world.map.actors.seated_mut(seat).filter(|it| !it.id.is_player())
        {
            if actor.busy >= span {
                actor.busy = actor.busy.minus(span);
                break;
            }
            let took = take_turn(stage, seat, trails).max(Ticks(1));
            if stage.world.has_stopped() {
                return;
            }
            if let Some(actor) = stage.world.map.actors.seated_mut(seat) {
                actor.busy = actor.busy.plus(took);
            }
        }
    }
}

#[inline]
fn take_turn(stage: &mut Stage<'_>, seat: usize, trails: &mut Trails) -> Ticks {
    let quarry =
        stage.world.map.actors.seated(seat).and_then(|me| behaviour::notice(me, stage.scene()));
    if let Some(me) = stage.world.map.actors.seated_mut(seat) {
        me.quarry = quarry;
    }
    let scene = Scene { content: stage.content, world: stage.world };
    let Some(me) = scene.world.map.actors.seated(seat) else { return Ticks::TURN };
    let (id, decision) =
        (me.id, behaviour::decide(me, scene, &mut Wits { dice: stage.dice, trails }));
    if let Some(me) = stage.world.map.actors.seated_mut(seat) {
        me.obeyed = decision.as_ref().map(|&(nth, _)| nth);
    }
    decision.map_or(Ticks::TURN, |(_, action)| perform(stage, id, &action))
}

fn die(stage: &mut Stage<'_>, cause: Cause, resets: &ResetManager) {
    let world = &mut *stage.world;
    world.deaths = world.deaths.saturating_add(1);
    let (kind, pos, spilled, fell_on) =
        (world.player().kind, world.player().pos, world.wallet, world.map.id);
    let text = format!("YOU DIED, {}.", defeat::describe(stage.content, cause));
    stage.report(
        Happening::Death { kind, x: pos.x, y: pos.y, cause, is_player: true },
        Tone::Harm,
        text,
    );
    if stage.world.permadeath {
        return stage.tell(Tone::Harm, "GAME OVER. This time you do not wake.");
    }
    resets.reset(stage);
    stage.world.fallen = None;
    let text = match spilled {
        Runes::NONE => "You wake, as if from a dream.".to_owned(),
        _ => format!("You wake, as if from a dream. You left {spilled} where you fell."),
    };
    stage.report(Happening::Respawn { spilled, fell_on }, Tone::Story, text);
}
