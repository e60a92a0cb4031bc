//! The order of a turn: the player, the others by age, the grounds, then upkeep. In a battle, only
//! the fighters act, each when its time comes.

use crate::action::{AnyAction, Wait};
use crate::behaviour::{self, Trails, Wits};
use crate::capability;
use crate::content::{Runes, Ticks};
use crate::rules::reset::ResetManager;
use crate::rules::{Scene, Stage, battle, defeat, gear, pace, quests, travel, upkeep, weather};
use crate::world::{ActorId, Cause, Happening, Tone};

/// Performs the player's action, and runs the world until it needs another.
pub fn play(stage: &mut Stage<'_>, action: &AnyAction, trails: &mut Trails, resets: &ResetManager) {
    let world = &mut *stage.world;
    let (me, was_in_battle) = (battle::acting(world).id, world.battle.is_some());
    (world.nested, world.is_quiet) =
        (0, matches!(action, AnyAction::Wait(_) | AnyAction::Guard(_)));
    world.question =
        world.question.filter(|_| matches!(action, AnyAction::Answer(_) | AnyAction::Cheat(_)));

    let took = perform(stage, me, action);
    let takes_time = took > Ticks::FREE;
    stage.world.moves = stage.world.moves.wrapping_add(takes_time.into());
    tidy_up(stage);
    battle::conclude(stage);
    if stage.world.battle.is_some() {
        stage.world.map.actors.get_mut(me).into_iter().for_each(|it| it.busy = it.busy.plus(took));
    } else if !was_in_battle {
        run_grid(stage, took, trails);
    }
    run_battle(stage, trails);
    if !stage.world.has_stopped() {
        // A quest may move the player, or bring an ambush.
        quests::settle(stage);
        tidy_up(stage);
        run_battle(stage, trails);
    }
    let next = battle::acting(stage.world).id;
    stage.actor(next).is_guarding = false;

    let was_cut_short = takes_time && stage.world.has_stopped();
    if let Some(cause) = stage.world.fallen {
        die(stage, cause, resets);
    }
    if was_cut_short {
        end_turn(stage);
    }
}

/// Follows up what an action or a quest may have changed: gear, light and where the player is.
fn tidy_up(stage: &mut Stage<'_>) {
    gear::settle(stage.content, stage.world.player_mut());
    if stage.world.battle.is_none()
        && let Some(place) = stage.world.bound_for.take().filter(|_| !stage.world.has_stopped())
    {
        travel::go(stage, place);
        quests::dress(stage);
    }
    if stage.world.map.plan().setting.dark || stage.world.beam.is_some() {
        stage.look_around();
    }
}

fn run_grid(stage: &mut Stage<'_>, mut left: Ticks, trails: &mut Trails) {
    while left > Ticks::FREE && !is_interrupted(stage) {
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
}

#[inline]
fn is_interrupted(stage: &Stage<'_>) -> bool {
    stage.world.has_stopped() || stage.world.battle.is_some()
}

/// Runs a battle, if there is one, until it is over or one of the party is to act.
fn run_battle(stage: &mut Stage<'_>, trails: &mut Trails) {
    loop {
        battle::conclude(stage);
        let Some(next) = battle::next(stage.world) else { return };
        let (id, span) = (next.id, next.busy.min(Ticks::TURN.minus(stage.world.clock)));
        if next.busy > Ticks::FREE {
            pass_battle_time(stage, span);
        } else if let Some(seat) = stage.world.map.actors.seat(id).filter(|_| next.is_hostile()) {
            let took = take_turn(stage, seat, trails).max(Ticks(1));
            stage
                .world
                .map
                .actors
                .get_mut(id)
                .into_iter()
                .for_each(|it| it.busy = it.busy.plus(took));
        } else {
            return;
        }
    }
}

fn pass_battle_time(stage: &mut Stage<'_>, span: Ticks) {
    let fighters: Vec<ActorId> = battle::standing(stage.world).map(|actor| actor.id).collect();
    for id in fighters {
        stage.actor(id).busy = stage.actor(id).busy.minus(span);
    }
    stage.world.clock = stage.world.clock.plus(span);
    if stage.world.clock >= Ticks::TURN {
        upkeep::tick(stage);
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
    let Some(actor) = map.actors.get(id) else { return took };
    let took = pace::hurried(stage.content, actor, took);
    if (map.id, actor.pos) != before {
        capability::enter(stage, id, actor.pos);
    }
    took
}

/// Lets each other actor, oldest first, begin every action that falls within `span`.
fn run_others(stage: &mut Stage<'_>, span: Ticks, trails: &mut Trails) {
    stage.world.map.actors.tidy();
    let moves = stage.world.moves;
    for seat in 0..stage.world.map.actors.seats() {
        while let Some(actor) =
            stage.world.map.actors.seated_mut(seat).filter(|it| !it.id.is_player())
        {
            // An announced blow falls right after the player's next move, however quick either is.
            match actor.poise {
                Some(poise) if poise.since == moves => break,
                Some(_) => actor.busy = Ticks::FREE,
                None => {}
            }
            if actor.busy >= span {
                actor.busy = actor.busy.minus(span);
                break;
            }
            let took = take_turn(stage, seat, trails).max(Ticks(1));
            if let Some(actor) = stage.world.map.actors.seated_mut(seat) {
                // In the battle that it has just opened, the party gets one answer and not two.
                let has_opened = stage.world.battle.is_some();
                actor.busy = if has_opened { actor.busy.max(took) } else { actor.busy.plus(took) };
            }
            if is_interrupted(stage) {
                return;
            }
        }
    }
}

#[inline]
fn take_turn(stage: &mut Stage<'_>, seat: usize, trails: &mut Trails) -> Ticks {
    let quarry =
        stage.world.map.actors.seated(seat).and_then(|me| behaviour::notice(me, stage.scene()));
    let world = &mut *stage.world;
    let Some(me) = world.map.actors.seated_mut(seat) else { return Ticks::TURN };
    (me.quarry, me.is_guarding) = (quarry, false);
    if world.sight.contains(me.pos) && (me.is_hostile() || me.is_calmed) {
        world.bestiary.entry(me.kind).or_default();
    }
    let scene = Scene { content: stage.content, world: stage.world };
    let Some(me) = scene.world.map.actors.seated(seat) else { return Ticks::TURN };
    let (id, mut wits) =
        (me.id, Wits { dice: stage.dice, trails, beat: me.beat.into(), is_in_sequence: false });
    let decision = match me.poise {
        Some(poise) if poise.since == scene.world.moves => {
            Some((me.obeyed.unwrap_or(0), Wait.into()))
        }
        Some(_) => Some((me.obeyed.unwrap_or(0), behaviour::unleash(me, scene, wits.dice))),
        None => behaviour::decide(me, scene, &mut wits),
    };
    let steps = u16::from(wits.is_in_sequence);
    if let Some(me) = stage.world.map.actors.seated_mut(seat) {
        (me.obeyed, me.beat) =
            (decision.as_ref().map(|&(nth, _)| nth), me.beat.wrapping_add(steps));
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
    quests::dress(stage);
    let text = match spilled {
        Runes::NONE => "You wake, as if from a dream.".to_owned(),
        _ => format!("You wake, as if from a dream. You left {spilled} where you fell."),
    };
    stage.report(Happening::Respawn { spilled, fell_on }, Tone::Story, text);
}
