//! `designborne script`.

use std::io;

use serde::Serialize;

use super::Failure;
use super::args::ScriptArgs;
use super::output::Output;
use crate::action::Order;
use crate::content::Source;
use crate::game::{Game, State};
use crate::script::{Observer, Script, ScriptError};
use crate::world::{Event, Happening};

pub fn run(args: &ScriptArgs) -> Result<(), Failure> {
    let is_stdin = args.file.as_os_str() == "-";
    let source =
        if is_stdin { Source::read_from("<stdin>", io::stdin()) } else { Source::read(&args.file) };
    let mut script = Script::from_source(source?)?;
    // Flags override the script's opening lines.
    script.preamble.seed = args.world.seed.or(script.preamble.seed);
    script.preamble.start.take_if(|_| args.world.map.is_some());
    let mut game = script.new_game(args.world.builder())?;

    let mut printer = Printer { out: Output::new(), json: args.json, quiet: args.quiet };
    let outcome = script.run_observed(&mut game, &mut printer);
    if args.json && !matches!(outcome, Err(ScriptError::Invalid(_))) {
        printer.state(&game);
    }
    printer.out.finish()?;
    Ok(outcome?)
}

struct Printer {
    out: Output,
    json: bool,
    quiet: bool,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "state")]
struct StateLine {
    #[serde(flatten)]
    state: State,
    hash: String,
}

impl Observer for Printer {
    fn ordered(&mut self, _: Order, _: bool, _: &Game) {}

    fn event(&mut self, event: Event) {
        match (&event.what, event.message()) {
            (Happening::Look { text }, _) if !self.json => self.out.line(text),
            (Happening::Look { .. }, _) => self.out.json(&event),
            _ if self.quiet => {}
            _ if self.json => self.out.json(&event),
            (_, Some(message)) => self.out.line(message),
            (_, None) => {}
        }
    }

    fn state(&mut self, game: &Game) {
        if self.out.is_open() {
            self.out.json(&StateLine { state: game.state(), hash: game.hash() });
        }
    }
}
