//! What a test in Rust uses to play a game and look at it. It needs both scripts and the screen.

use crate::content::{Fault, LoadError, TileFlags};
use crate::engine::action::Command;
use crate::engine::game::{Game, State};
use crate::engine::world::Event;
use crate::grid::Pos;
use crate::tools::script::{History, Observer, Script, ScriptError};
use crate::ui::headless;

/// All that a script did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Transcript {
    /// In the order in which they happened.
    pub events: Vec<Event>,
    /// One for each action, as `goto`, `fight` and `repeat` worked them out. None was refused.
    pub commands: Vec<Command>,
    /// One for each `state`.
    pub states: Vec<State>,
}

impl Observer for Transcript {
    fn before_command(&mut self, command: Command, game: &Game) {
        self.commands.extend(game.plan(command).is_ok().then_some(command));
    }

    fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn state(&mut self, game: &Game) {
        self.states.push(game.state());
    }

    fn screen(&self, game: &Game, history: &History) -> String {
        headless::screen(game, history)
    }
}

impl Script {
    /// Runs every line after the opening ones.
    pub fn run(&self, game: &mut Game) -> Result<Transcript, ScriptError> {
        let mut transcript = Transcript::default();
        self.run_into(game, &mut transcript).map(|()| transcript)
    }

    /// As `run`, but adds to a transcript that the caller still has if the script fails.
    pub fn run_into(
        &self,
        game: &mut Game,
        transcript: &mut Transcript,
    ) -> Result<(), ScriptError> {
        self.check_ids(game.view())?;
        self.run_observed(game, transcript)
    }
}

/// One tile of the player's map as it is now, seen or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// The ground's id.
    pub ground: &'static str,
    /// The mark that the map's legend gives it.
    pub mark: Option<&'static str>,
    /// Whether nobody can enter it.
    pub solid: bool,
    /// Whether it blocks sight.
    pub opaque: bool,
    /// Whether it needs a key first.
    pub locked: bool,
    /// Whether it kills whoever ends a move on it.
    pub deadly: bool,
    /// Whether the player has ever seen it.
    pub seen: bool,
    /// Whether the player sees it now.
    pub in_sight: bool,
}

impl Game {
    /// Runs script lines on this game as it stands.
    pub fn run(&mut self, lines: &str) -> Result<Transcript, ScriptError> {
        let mut transcript = Transcript::default();
        self.run_into(lines, &mut transcript).map(|()| transcript)
    }

    /// As `run`, but adds to a transcript that the caller still has if a line fails.
    pub fn run_into(
        &mut self,
        lines: &str,
        transcript: &mut Transcript,
    ) -> Result<(), ScriptError> {
        let script = Script::parse("script", lines)?;
        if script.has_opening_lines() {
            let fault =
                Fault::in_file("script", "opening lines cannot change a game that has begun");
            return Err(LoadError::from(fault.with_help("start one with Script::new_game")).into());
        }
        script.run_into(self, transcript)
    }

    /// `None` outside the map.
    pub fn tile(&self, x: i32, y: i32) -> Option<Tile> {
        let world = self.view().world;
        let pos = Pos::new(x, y);
        let has = |flag| world.map.tile_flags(pos).intersects(flag);
        let mark = world.map.plan().marks.iter().find(|&&(_, at)| at == pos);
        Some(Tile {
            ground: world.map.ground(pos)?.as_str(),
            mark: mark.map(|(mark, _)| mark.as_str()),
            solid: has(TileFlags::SOLID),
            opaque: has(TileFlags::OPAQUE),
            locked: has(TileFlags::LOCKED),
            deadly: has(TileFlags::DEADLY),
            seen: world.map.seen.contains(pos),
            in_sight: world.sees(pos),
        })
    }

    /// The 80×24 screen as 24 lines of text, just after `events`. Their messages are in its log,
    /// and it shows any talk or scene that they open.
    pub fn screen(&self, events: &[Event]) -> String {
        let mut history = History::default();
        for event in events {
            history.note(event);
        }
        headless::screen(self, &history)
    }
}
