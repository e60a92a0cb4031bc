//! `designborne script`.

use std::io;
use std::path::Path;

use serde::Serialize;

use super::Failure;
use super::args::ScriptArgs;
use super::output::{Output, Recording, complain};
use crate::content::{Fault, Source};
use crate::engine::action::Command;
use crate::engine::game::{Game, State};
use crate::engine::world::{Event, EventKind};
use crate::save::{Beginning, FileKind, Save};
use crate::tools::script::{History, Observer, Overrides, Script};
use crate::ui::headless;

pub fn run(args: &ScriptArgs) -> Result<(), Failure> {
    let is_stdin = args.file.as_os_str() == "-";
    let source =
        if is_stdin { Source::read_from("<stdin>", io::stdin()) } else { Source::read(&args.file) };
    let script = Script::from_source(source?)?;
    let overrides = overrides(args);
    let (mut game, beginning, label) = script.begin(args.world.builder()?, &overrides)?;
    // Before any file is touched.
    script.check_ids(game.view())?;
    check_outputs(args, &script, &beginning)?;
    // Warnings from loading a save matter even to one who wants no log.
    if args.quiet && matches!(beginning, Beginning::Save(_)) {
        for notice in game.take_notices().iter().filter_map(Event::message) {
            complain(&notice);
        }
    }

    let recording = Recording::start(args.record.clone(), &beginning, &game)?;
    let mut printer = Printer { out: Output::new(), json: args.json, quiet: args.quiet, recording };
    let outcome = script.run_observed(&mut game, &mut printer);
    if args.json {
        printer.state(&game);
    }
    let saved = args
        .save
        .as_ref()
        .map_or(Ok(()), |path| Save::write(path, &game, &label).map_err(Failure::unwritable(path)));
    let recorded = printer.recording.finish(Some(&game));
    printer.out.finish().and(saved).and(recorded)?;
    Ok(outcome?)
}

pub fn overrides(args: &ScriptArgs) -> Overrides<'_> {
    Overrides {
        seed: args.run.seed(&args.world),
        run: args.run.request(),
        map: args.world.map.as_deref(),
        load: args.load.as_deref(),
    }
}

/// Refuses an output that would replace anything but an older file of its own kind.
pub fn check_outputs(
    args: &ScriptArgs,
    script: &Script,
    beginning: &Beginning,
) -> Result<(), Fault> {
    let input = if args.file.as_os_str() == "-" { Path::new("/dev/stdin") } else { &args.file };
    if let Some(save) = &args.save {
        FileKind::Save.check(save)?;
    }
    let Some(record) = &args.record else { return Ok(()) };
    if script.files().chain([input]).any(|file| FileKind::Recording.would_replace(record, file)) {
        return Err(clash(record, "--record would replace the script that is being run"));
    }
    FileKind::Recording.check(record)?;
    let Some(save) = &args.save else { return Ok(()) };
    if FileKind::Save.would_replace(save, record) || FileKind::Recording.would_replace(record, save)
    {
        return Err(clash(save, "--save and --record would write the same file"));
    }
    match beginning {
        Beginning::Save(start) if FileKind::Save.would_replace(save, start) => {
            Err(clash(start, "the recording starts from this save, which --save would replace"))
        }
        _ => Ok(()),
    }
}

fn clash(path: &Path, message: &str) -> Fault {
    Fault::in_file(&path.display().to_string(), message).with_help("write under another name")
}

struct Printer {
    out: Output,
    json: bool,
    quiet: bool,
    recording: Recording,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "state")]
pub struct StateLine {
    #[serde(flatten)]
    state: State,
    hash: String,
}

impl StateLine {
    pub fn of(game: &Game) -> Self {
        Self { state: game.state(), hash: game.hash() }
    }
}

impl Observer for Printer {
    fn before_command(&mut self, command: Command, game: &Game) {
        self.recording.note(command, game);
    }

    fn event(&mut self, event: Event) {
        match (&event.what, event.message()) {
            (EventKind::Look { text }, _) if !self.json => self.out.line(text),
            (EventKind::Actions { commands }, _) if !self.json => {
                self.out.line(commands.join("\n"))
            }
            (EventKind::Look { .. } | EventKind::Actions { .. }, _) => self.out.json(&event),
            _ if self.quiet => {}
            _ if self.json => self.out.json(&event),
            (_, Some(message)) => self.out.line(message),
            (_, None) => {}
        }
    }

    fn screen(&self, game: &Game, history: &History) -> String {
        headless::screen(game, history)
    }

    fn state(&mut self, game: &Game) {
        if self.out.is_open() {
            self.out.json(&StateLine::of(game));
        }
    }
}
