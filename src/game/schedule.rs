//! The order of a turn: the player, the others by age, the grounds, then upkeep. In a battle, only
//! the fighters act, each when its time comes.

use crate::action::{AnyAction, Wait};
use crate::behaviour::{self, Trails, Wits};
use crate::capability;
use crate::content::{Runes, Ticks};
use crate::rules::reset::{DroppedRunes, ResetManager};
use crate::rules::{Scene, Stage, battle, defeat, gear, pace, quests, travel, upkeep, weather};
use crate::world::{ActorId, Cause, Happening, Tone};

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
        seat: usize,
    },
    /// The enemies in a battle act, if there is one, until it is one of the party's turn.
    Battle,
    Over,
}

/// Performs the player's action, and runs the world until it needs another.
pub fn play(stage: &mut Stage<'_>, action: &AnyAction, trails: &mut Trails, resets: &ResetManager) {
    let moves = stage.world.moves;
    Schedule::begin(stage, action).finish(stage, trails);
    if !stage.world.has_stopped() {
        // A quest may move the player, or bring an ambush.
        quests::settle(stage);
        tidy_up(stage);
        Schedule::Battle.finish(stage, trails);
    }
    let next = battle::acting(stage.world).id;
    stage.actor(next).is_guarding = false;

    let was_cut_short = stage.world.moves != moves && stage.world.has_stopped();
    if let Some(cause) = stage.world.fallen {
        die(stage, cause, resets);
    }
    if was_cut_short {
        end_turn(stage);
    }
}

impl Schedule {
    /// Performs the player's action.
    pub fn begin(stage: &mut Stage<'_>, action: &AnyAction) -> Self {
        let world = &mut *stage.world;
        let me = battle::acting(world).id;
        let was_in_battle = world.battle.is_some();
        world.nested = 0;
        world.is_quiet = matches!(action, AnyAction::Wait(_) | AnyAction::Guard(_));
        if !matches!(action, AnyAction::Answer(_) | AnyAction::Cheat(_)) {
            world.question = None;
        }

        let took = perform(stage, me, action);
        if took > Ticks::FREE {
            stage.world.moves = stage.world.moves.wrapping_add(1);
        }
        tidy_up(stage);
        battle::conclude(stage);
        if stage.world.battle.is_some() {
            keep_busy(stage, me, took);
            Self::Battle
        } else if was_in_battle {
            Self::Over
        } else {
            Self::next_span(stage, took)
        }
    }

    /// Lets one actor act, and returns who. Or else it lets time pass, and returns `None`.
    pub fn step(&mut self, stage: &mut Stage<'_>, trails: &mut Trails) -> Option<ActorId> {
        match *self {
            Self::Grid { span, after, seat } => {
                let Some((seat, id)) = next_to_act(stage, seat, span) else {
                    end_span(stage, span, after);
                    *self = Self::next_span(stage, after);
                    return None;
                };
                *self = Self::Grid { span, after, seat };
                act_on_grid(stage, seat, trails);
                if is_interrupted(stage) {
                    end_span(stage, span, after);
                    *self = Self::Battle;
                }
                Some(id)
            }
            Self::Battle => self.step_battle(stage, trails),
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

    fn finish(mut self, stage: &mut Stage<'_>, trails: &mut Trails) {
        while self != Self::Over {
            self.step(stage, trails);
        }
    }

    fn next_span(stage: &mut Stage<'_>, left: Ticks) -> Self {
        if left == Ticks::FREE || is_interrupted(stage) {
            return Self::Battle;
        }
        stage.world.map.actors.tidy();
        let span = left.min(Ticks::TURN.minus(stage.world.clock));
        Self::Grid { span, after: left.minus(span), seat: 0 }
    }

    fn step_battle(&mut self, stage: &mut Stage<'_>, trails: &mut Trails) -> Option<ActorId> {
        battle::conclude(stage);
        let next = battle::next(stage.world).filter(|it| it.is_hostile() || it.busy > Ticks::FREE);
        let Some(next) = next else {
            *self = Self::Over;
            return None;
        };
        let id = next.id;
        if next.busy > Ticks::FREE {
            pass_battle_time(stage, next.busy.min(Ticks::TURN.minus(stage.world.clock)));
            return None;
        }
        let seat = stage.world.map.actors.seat(id)?;
        let took = take_turn(stage, seat, trails).max(Ticks(1));
        keep_busy(stage, id, took);
        Some(id)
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

fn is_interrupted(stage: &Stage<'_>) -> bool {
    stage.world.has_stopped() || stage.world.battle.is_some()
}

fn keep_busy(stage: &mut Stage<'_>, id: ActorId, time: Ticks) {
    if let Some(actor) = stage.world.map.actors.get_mut(id) {
        actor.busy = actor.busy.plus(time);
    }
}

/// The first actor from `first_seat` on who begins an action within `span`. Those before it have
/// used the span up.
fn next_to_act(stage: &mut Stage<'_>, first_seat: usize, span: Ticks) -> Option<(usize, ActorId)> {
    let moves = stage.world.moves;
    let actors = &mut stage.world.map.actors;
    for seat in first_seat..actors.seats() {
        let Some(actor) = actors.seated_mut(seat).filter(|it| !it.id.is_player()) else { continue };
        // An announced blow falls right after the player's next move, however quick either is.
        match actor.poise {
            Some(poise) if poise.since == moves => continue,
            Some(_) => actor.busy = Ticks::FREE,
            None => {}
        }
        if actor.busy < span {
            return Some((seat, actor.id));
        }
        actor.busy = actor.busy.minus(span);
    }
    None
}

fn act_on_grid(stage: &mut Stage<'_>, seat: usize, trails: &mut Trails) {
    let took = take_turn(stage, seat, trails).max(Ticks(1));
    if let Some(actor) = stage.world.map.actors.seated_mut(seat) {
        // In the battle that it has just opened, the party gets one answer and not two.
        let has_opened = stage.world.battle.is_some();
        actor.busy = if has_opened { actor.busy.max(took) } else { actor.busy.plus(took) };
    }
}

/// Moves the clock on, and ends the turn if that completes it.
fn end_span(stage: &mut Stage<'_>, span: Ticks, after: Ticks) {
    stage.world.clock = stage.world.clock.plus(span);
    if stage.world.clock < Ticks::TURN || stage.world.has_stopped() {
        return;
    }
    let mut newest = stage.world.last_born;
    capability::tick_all(stage);
    // What spawns during a slow action waits until the player has seen it.
    while newest < stage.world.last_born {
        newest = newest.next();
        keep_busy(stage, newest, after);
    }
    weather::tick(stage);
    upkeep::tick(stage);
    end_turn(stage);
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
    let erased = DroppedRunes::total(stage.scene());
    resets.reset(stage);
    stage.world.fallen = None;
    quests::dress(stage);
    let text = match spilled {
        Runes::NONE => "You wake, as if from a dream.".to_owned(),
        _ => format!("You wake, as if from a dream. You left {spilled} where you fell."),
    };
    stage.report(Happening::Respawn { spilled, erased, fell_on }, Tone::Story, text);
}
