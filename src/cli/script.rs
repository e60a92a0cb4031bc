//! `designborne script`.

use std::io;
use std::path::Path;

use serde::Serialize;

use super::Failure;
use super::args::ScriptArgs;
use super::output::{Output, Recording, complain};
use crate::content::{Fault, Source};
use crate::engine::action::CommandKind;
use crate::engine::game::{Game, State};
use crate::engine::world::{Event, EventKind};
use crate::save::{Beginning, FileKind, Save};
use crate::tools::script::{Observer, Overrides, Script};

pub fn run(args: &ScriptArgs) -> Result<(), Failure> {
    let is_stdin = args.file.as_os_str() == "-";
    let source =
        if is_stdin { Source::read_from("<stdin>", io::stdin()) } else { Source::read(&args.file) };
    let script = Script::from_source(source?)?;
    let overrides = Overrides {
        seed: args.run.seed(&args.world),
        run: args.run.request(),
        map: args.world.map.as_deref(),
        load: args.load.as_deref(),
    };
    let (mut game, beginning, label) = script.begin(args.world.builder(), &overrides)?;
    // Before any file is touched.
    script.check_ids(game.view().content)?;
    check_outputs(args, &beginning)?;
    if args.quiet {
        let notices = game.take_notices();
        for notice in notices.iter().filter_map(Event::message) {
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

/// Refuses an output that would replace anything but an older file of its own kind.
fn check_outputs(args: &ScriptArgs, beginning: &Beginning) -> Result<(), Fault> {
    let script = if args.file.as_os_str() == "-" { Path::new("/dev/stdin") } else { &args.file };
    if let Some(save) = &args.save {
        FileKind::Save.check(save)?;
    }
    let Some(record) = &args.record else { return Ok(()) };
    if FileKind::Recording.would_replace(record, script) {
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
struct StateLine {
    #[serde(flatten)]
    state: State,
    hash: String,
}

impl Observer for Printer {
    fn before_command(&mut self, command: CommandKind, game: &Game) {
        self.recording.note(command, game);
    }

    fn event(&mut self, event: Event) {
        match (&event.what, event.message()) {
            (EventKind::Look { text }, _) if !self.json => self.out.line(text),
            (EventKind::Look { .. }, _) => self.out.json(&event),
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
