//! Compares the forecast of each of the bot's commands with what then happened.

use serde::Serialize;

use crate::content::CreatureId;
use crate::engine::action::{AnyAction, Command};
use crate::engine::game::{AcceptedDanger, Forecast, Game};
use crate::engine::world::{Actor, Event, EventKind, World};
use crate::grid::Pos;

/// The farthest that a creature walks and still strikes within one of the player's moves.
const LONGEST_DASH: u32 = 4;
/// The farthest that an unseen foe can be and still lend strength to one who strikes, as in a pack.
const FARTHEST_HELP: u32 = 2 * LONGEST_DASH;

#[derive(Default, Serialize)]
pub struct Audit {
    /// How often a person who gave the same commands would have been asked about danger.
    questions: u32,
    /// The sum of the stated chances of dying, in percent.
    stated_percent: u32,
    /// Deaths for which a chance was stated.
    warned_deaths: u32,
    /// Deaths in which something unseen had a part.
    ambush_deaths: u32,
    /// The turns on which what was in sight killed with no chance stated, or took more HP than the
    /// stated worst.
    wrong_turns: Vec<u64>,
    #[serde(skip)]
    accepted: AcceptedDanger,
}

/// What was known before one command.
pub struct Expectation {
    forecast: Forecast,
    hp: u32,
    turn: u64,
    unseen_foes: Vec<(CreatureId, Pos)>,
    /// The action, and the world with the foes who were near but unseen, if there were any.
    hindsight: Option<(AnyAction, World)>,
}

impl Expectation {
    /// Whether the forecast would have covered the loss, had it known of the unseen foes nearby.
    /// One can have a part without striking, as by flanking the player or emboldening a friend.
    fn is_covered_in_hindsight(&self, game: &Game, lost: u32) -> bool {
        self.hindsight.as_ref().is_some_and(|(action, world)| {
            Forecast::of(game.view().content, world.clone(), action).worst >= lost
        })
    }
}

impl Audit {
    pub fn before(&mut self, game: &Game, command: Command) -> Expectation {
        let world = game.view().world;
        let forecast = game.forecast(command).unwrap_or_default();
        if forecast.is_grave() && self.accepted.question(game, command).is_some() {
            self.questions += 1;
            self.accepted.accept(game, command);
        }
        self.accepted.forget_if_passed(game, command);
        self.stated_percent += forecast.chance.percent();
        let known = world.in_sight();
        let unseen = || world.map.actors.iter().filter(|it| known.map.actors.get(it.id).is_none());
        let is_near = |it: &&Actor| it.pos.distance(world.player().pos) <= FARTHEST_HELP;
        let lurkers = Vec::from_iter(unseen().filter(|it| it.is_hostile()).filter(is_near));
        let action = game.plan_action(command).ok().filter(|_| !lurkers.is_empty());
        Expectation {
            forecast,
            hindsight: action.map(|action| (action, world.in_sight_with(lurkers))),
            hp: world.player().hp.now(),
            turn: world.turn.0,
            unseen_foes: unseen().map(|actor| (actor.kind, actor.pos)).collect(),
        }
    }

    pub fn after(&mut self, expected: &Expectation, game: &Game, events: &[Event]) {
        let has_died =
            events.iter().any(|it| matches!(it.what, EventKind::Death { is_player: true, .. }));
        let lost = expected.hp.saturating_sub(game.view().world.player().hp.now());
        if has_died && expected.forecast.is_deadly() {
            self.warned_deaths += 1;
        } else if was_ambush(expected, events) {
            self.ambush_deaths += u32::from(has_died);
        } else if has_died && expected.is_covered_in_hindsight(game, expected.hp) {
            self.ambush_deaths += 1;
        } else if has_died
            || lost > expected.forecast.worst && !expected.is_covered_in_hindsight(game, lost)
        {
            self.wrong_turns.push(expected.turn);
        }
    }
}

/// Whether an attacker, a caster or someone who was pushed was out of sight, on another map or not
/// yet spawned at the forecast.
fn was_ambush(expected: &Expectation, events: &[Event]) -> bool {
    let mut unseen = expected.unseen_foes.clone();
    let mut has_travelled = false;
    events.iter().any(|event| match event.what {
        EventKind::Travel { .. } => {
            has_travelled = true;
            false
        }
        EventKind::Spawn { kind, x, y } => {
            unseen.push((kind, Pos::new(x, y)));
            false
        }
        EventKind::Attack { by, from, .. } | EventKind::Cast { by, from, .. } => {
            let is_near = |pos: Pos| pos.distance(from) <= LONGEST_DASH;
            has_travelled || unseen.iter().any(|&(kind, pos)| kind == by && is_near(pos))
        }
        EventKind::Push { kind, from, .. } => unseen.contains(&(kind, from)),
        _ => false,
    })
}
