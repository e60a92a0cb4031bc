//! The order of a turn: the player, the others by age, the grounds, then upkeep. In a battle, only
//! the fighters act, each when its time comes.

use crate::content::{Occasion, Ticks};
use crate::engine::action::{Action, AnyAction, Stunned, Wait};
use crate::engine::behaviour::{AiContext, PathCache};
use crate::engine::rules::ability::trigger::{self, Moment};
use crate::engine::rules::combat::arena::Arena;
use crate::engine::rules::combat::{battle, pace, status};
use crate::engine::rules::ground::{travel, weather};
use crate::engine::rules::item::gear;
use crate::engine::rules::reset::{DroppedRunes, ResetManager};
use crate::engine::rules::story::{entrances, quests, timers};
use crate::engine::rules::{Context, View, run, upkeep};
use crate::engine::world::{Actor, ActorId, Cause, EventKind, Notice};
use crate::engine::{behaviour, capability};

/// What is still to happen before the player's next move. It goes one step at a time, so that a
/// forecast can follow each step's rolls apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Schedule {
    /// The others act while the player's action lasts. Time passes in spans, each of which stops at
    /// the end of a turn.
    Grid {
        span: Ticks,
        /// The time that the action still takes after this span.
        after: Ticks,
        /// The first actor who may still act in this span.
        slot: usize,
        /// The turns that have ended during the action, for which the grounds have yet to tick.
        turns_owed: u16,
    },
    /// The enemies in a battle act, if there is one, until it is one of the party's turn.
    Battle,
    Over,
}

/// Performs the player's action, and runs the world until it needs another.
pub fn play(
    context: &mut Context<'_>,
    action: &AnyAction,
    paths: &mut PathCache,
    resets: &ResetManager,
) {
    let moves = context.world.moves;
    Schedule::begin(context, action).finish(context, paths);
    if !context.world.has_stopped() {
        // A quest may move the player, or bring an ambush.
        quests::settle(context);
        follow_up(context);
        Schedule::Battle.finish(context, paths);
    }
    let next = battle::acting(context.world).id;
    context.actor(next).is_guarding = false;

    let was_cut_short = context.world.moves != moves && context.world.has_stopped();
    if let Some(cause) = context.world.fallen {
        die(context, cause, resets);
        // Waking counts as coming to the map.
        context.world.mechanisms.inside.clear();
        if !context.world.has_stopped() && !context.world.map.plan().on_enter.is_empty() {
            open(context, paths, resets);
        }
    }
    if was_cut_short {
        end_turn(context);
    }
}

/// Runs what happens as the player wakes on a map, at the start of a game or after a death.
pub fn open(context: &mut Context<'_>, paths: &mut PathCache, resets: &ResetManager) {
    follow_up(context);
    quests::settle(context);
    Schedule::Battle.finish(context, paths);
    // The map is not entered anew after this death, or a deadly welcome would never end.
    if let Some(cause) = context.world.fallen {
        die(context, cause, resets);
    }
}

impl Schedule {
    /// Performs the player's action.
    pub fn begin(context: &mut Context<'_>, action: &AnyAction) -> Self {
        let world = &mut *context.world;
        let me = battle::acting(world).id;
        let was_in_battle = world.battle.is_some();
        world.is_quiet = matches!(action, AnyAction::Wait(_) | AnyAction::Guard(_));
        timers::begin_counting(world);
        if !matches!(action, AnyAction::Answer(_) | AnyAction::Cheat(_)) {
            world.question = None;
        }

        let took = perform(context, me, action);
        if took > Ticks::FREE {
            context.world.moves = context.world.moves.wrapping_add(1);
        }
        follow_up(context);
        battle::conclude(context);
        if context.world.battle.is_some() {
            keep_busy(context, me, took);
            Self::Battle
        } else if was_in_battle {
            Self::Battle
        } else {
            Self::next_span(context, took, 0)
        }
    }

    /// Lets one actor act, and returns who. Or else it lets time pass, and returns `None`.
    pub fn step(&mut self, context: &mut Context<'_>, paths: &mut PathCache) -> Option<ActorId> {
        match *self {
            Self::Grid { span, after, slot, turns_owed } => {
                let Some((slot, id)) = next_to_act(context, slot, span) else {
                    let turns_owed = end_span(context, span, after, turns_owed);
                    *self = Self::next_span(context, after, turns_owed);
                    return None;
                };
                *self = Self::Grid { span, after, slot, turns_owed };
                act_on_grid(context, slot, paths);
                if is_interrupted(context) {
                    end_span(context, span, after, turns_owed);
                    *self = Self::Battle;
                }
                Some(id)
            }
            Self::Battle => self.step_battle(context, paths),
            Self::Over => None,
        }
    }

    /// How long the others still have on the grid.
    pub fn time_left(self) -> Ticks {
        match self {
            Self::Grid { span, after, .. } => span.plus(after),
            Self::Battle | Self::Over => Ticks::FREE,
        }
    }

    /// Whether the actor in `slot` will begin another action before the player's next move.
    pub fn lets_act(self, slot: usize, actor: &Actor) -> bool {
        match self {
            Self::Grid { after, slot: next, .. } if slot < next => actor.busy < after,
            _ => actor.busy < self.time_left(),
        }
    }

    pub fn finish(mut self, context: &mut Context<'_>, paths: &mut PathCache) {
        while self != Self::Over {
            self.step(context, paths);
        }
    }

    fn next_span(context: &mut Context<'_>, left: Ticks, turns_owed: u16) -> Self {
        if left == Ticks::FREE || is_interrupted(context) {
            return Self::Battle;
        }
        context.world.map.actors.tidy();
        let span = left.min(Ticks::TURN.minus(context.world.clock));
        Self::Grid { span, after: left.minus(span), slot: 0, turns_owed }
    }

    fn step_battle(&mut self, context: &mut Context<'_>, paths: &mut PathCache) -> Option<ActorId> {
        battle::conclude(context);
        let next = Arena::of(context.world)
            .next_to_act()
            .filter(|it| it.is_hostile() || it.busy > Ticks::FREE);
        let Some(next) = next else {
            // A stunned player has no move to make, so the turn goes on without one.
            let view = context.view();
            let loses_move = status::is_stunned(view.content, battle::acting(view.world))
                && !view.world.has_stopped();
            *self = if loses_move { Self::begin(context, &Stunned.into()) } else { Self::Over };
            return None;
        };
        let id = next.id;
        if next.busy > Ticks::FREE {
            pass_battle_time(context, next.busy.min(Ticks::TURN.minus(context.world.clock)));
            return None;
        }
        let slot = context.world.map.actors.slot(id)?;
        let took = take_turn(context, slot, paths).max(Ticks(1));
        keep_busy(context, id, took);
        Some(id)
    }
}

/// Follows up what an action or a quest may have changed: gear, light and where the player is.
fn follow_up(context: &mut Context<'_>) {
    settle(context);
    run::bank_runes(context);
    gear::settle(context.content, context.world.player_mut());
    // An arrival may send the player on again, so two maps that send them to each other must tire.
    const MOST_TRIPS: usize = 8;
    for _ in 0..MOST_TRIPS {
        if context.world.battle.is_none()
            && let Some(place) = context.world.bound_for.take()
            && !context.world.has_stopped()
        {
            travel::go(context, place);
            entrances::settle(context);
            quests::sync_map(context);
        }
    }
    if context.world.map.plan().setting.dark || context.world.beam.is_some() {
        context.look_around();
    }
}

fn is_interrupted(context: &Context<'_>) -> bool {
    context.world.has_stopped() || context.world.battle.is_some()
}

fn keep_busy(context: &mut Context<'_>, id: ActorId, time: Ticks) {
    if let Some(actor) = context.world.map.actors.get_mut(id) {
        actor.busy = actor.busy.plus(time);
    }
}

/// The first actor from `first_slot` on who begins an action within `span`. Those before it have
/// used the span up.
fn next_to_act(
    context: &mut Context<'_>,
    first_slot: usize,
    span: Ticks,
) -> Option<(usize, ActorId)> {
    let moves = context.world.moves;
    let actors = &mut context.world.map.actors;
    for slot in first_slot..actors.slots() {
        let Some(actor) = actors.in_slot_mut(slot).filter(|it| !it.id.is_player()) else {
            continue;
        };
        // An announced blow falls right after the player's next move, however quick either is.
        match actor.wind_up {
            Some(wind_up) if wind_up.since == moves => continue,
            Some(_) => actor.busy = Ticks::FREE,
            None => {}
        }
        if actor.busy < span {
            return Some((slot, actor.id));
        }
        actor.busy = actor.busy.minus(span);
    }
    None
}

fn act_on_grid(context: &mut Context<'_>, slot: usize, paths: &mut PathCache) {
    let took = take_turn(context, slot, paths).max(Ticks(1));
    if let Some(actor) = context.world.map.actors.in_slot_mut(slot) {
        // If it has just opened a battle, adding the time would give the party two turns in a row.
        let has_opened = context.world.battle.is_some();
        actor.busy = if has_opened { actor.busy.max(took) } else { actor.busy.plus(took) };
    }
}

/// Moves the clock on, and ends the turn if that completes it. Returns the turns still owed.
fn end_span(context: &mut Context<'_>, span: Ticks, after: Ticks, turns_owed: u16) -> u16 {
    context.world.clock = context.world.clock.plus(span);
    if context.world.has_stopped() {
        return 0;
    }
    let ends_turn = context.world.clock >= Ticks::TURN;
    let mut turns_owed = turns_owed + u16::from(ends_turn);
    // Nothing spawns until the player's action is over, so that they see it before it can matter.
    if after == Ticks::FREE {
        for _ in 0..std::mem::take(&mut turns_owed) {
            capability::tick_all(context);
        }
    }
    if ends_turn {
        weather::tick(context);
        upkeep::tick(context);
        settle(context);
        end_turn(context);
    }
    turns_owed
}

fn pass_battle_time(context: &mut Context<'_>, span: Ticks) {
    let fighters: Vec<ActorId> = battle::standing(context.world).map(|actor| actor.id).collect();
    for id in fighters {
        context.actor(id).busy = context.actor(id).busy.minus(span);
    }
    context.world.clock = context.world.clock.plus(span);
    if context.world.clock >= Ticks::TURN {
        upkeep::tick(context);
        settle(context);
        end_turn(context);
    }
}

fn end_turn(context: &mut Context<'_>) {
    context.world.turn = context.world.turn.after(1);
    context.world.clock = Ticks::FREE;
}

/// Performs an action, and all that follows from it.
fn perform(context: &mut Context<'_>, id: ActorId, action: &AnyAction) -> Ticks {
    context.world.nesting.count = 0;
    let before = context.world.map.id;
    let took = action.perform(id, context);
    let actor = context.world.map.actors.get(id);
    let took = actor.map_or(took, |actor| pace::scaled_time(context.view(), actor, took));
    match action {
        AnyAction::Wait(_) => trigger::fire(context, Moment::new(Occasion::Wait, id)),
        AnyAction::Guard(_) => trigger::fire(context, Moment::new(Occasion::Guard, id)),
        _ if context.world.map.id != before => context.world.map.note_arrival(id),
        _ => {}
    }
    settle(context);
    took
}

/// Lets the ground answer whoever has been moved, and brings the player's sight up to date.
fn settle(context: &mut Context<'_>) {
    capability::answer_arrivals(context);
    entrances::settle(context);
    if context.world.is_sight_stale {
        context.look_around();
    }
}

fn take_turn(context: &mut Context<'_>, slot: usize, paths: &mut PathCache) -> Ticks {
    let target =
        context.world.map.actors.in_slot(slot).and_then(|me| behaviour::notice(me, context.view()));
    let world = &mut *context.world;
    let Some(me) = world.map.actors.in_slot_mut(slot) else { return Ticks::TURN };
    let was_hunting = me.target.is_some_and(|it| !it.is_noise);
    let is_asleep = me.is_asleep;
    let id = me.id;
    me.target = target.filter(|_| !is_asleep);
    me.is_guarding = false;
    if world.sight.contains(me.pos) && (me.is_hostile() || me.is_calmed) {
        world.bestiary.entry(me.kind).or_default();
    }
    if is_asleep {
        return Ticks::TURN;
    } else if !was_hunting && target.is_some_and(|it| !it.is_noise) {
        trigger::fire(context, Moment::new(Occasion::Notice, id));
    }
    let view = View { content: context.content, world: context.world };
    let Some(me) = view.world.map.actors.get(id).filter(|it| !it.hp.is_empty()) else {
        return Ticks::TURN;
    };
    let mut ai =
        AiContext { dice: context.dice, paths, beat: me.beat.into(), is_in_sequence: false };
    let decision = match me.wind_up {
        Some(wind_up) if wind_up.since == view.world.moves => {
            Some((me.obeyed.unwrap_or(0), Wait.into()))
        }
        _ => behaviour::next_action(me, view, &mut ai),
    };
    let steps = u16::from(ai.is_in_sequence);
    if let Some(me) = context.world.map.actors.in_slot_mut(slot) {
        me.obeyed = decision.as_ref().map(|&(nth, _)| nth);
        me.beat = me.beat.wrapping_add(steps);
    }
    decision.map_or(Ticks::TURN, |(_, action)| perform(context, id, &action))
}

fn die(context: &mut Context<'_>, cause: Cause, resets: &ResetManager) {
    let world = &mut *context.world;
    world.deaths = world.deaths.saturating_add(1);
    let kind = world.player().kind;
    let pos = world.player().pos;
    let spilled = world.wallet;
    let fell_on = world.map.id;
    context.report(EventKind::Death { kind, x: pos.x, y: pos.y, cause, is_player: true });
    if context.world.permadeath || context.world.has_lost {
        return context.report(Notice::GameOver);
    }
    let erased = DroppedRunes::total(context.view());
    resets.reset(context);
    context.world.fallen = None;
    quests::sync_map(context);
    context.report(EventKind::Respawn { spilled, erased, fell_on });
}
