//! `designborne play` and `designborne replay`.

use std::path::{Path, PathBuf};

use super::args::{PlayArgs, ReplayArgs, WorldArgs};
use super::{Failure, output};
use crate::content::BuiltinFiles;
use crate::engine::rules::run::RunRequest;
use crate::save::FileKind;
use crate::ui::{self, Launch, Next, UiError};

const NO_SOUND: &str = "DESIGNBORNE_NO_SOUND";
const NO_ANIMATION: &str = "DESIGNBORNE_NO_ANIMATION";

pub fn run(args: PlayArgs) -> Result<(), Failure> {
    let world = &args.world;
    if let Some(path) = &args.record {
        FileKind::Recording.check(path)?;
    }
    // A mistake in the files should show before the terminal is taken. A save brings its own.
    if args.load.is_none() {
        world.builder().build_verified()?;
    }
    let run = args.run.request();
    let first = match args.load {
        Some(save) => Next::Load(save),
        None if args.new || world.map.is_some() || run != RunRequest::default() => Next::Quick,
        None => Next::Title,
    };
    let launch = Launch {
        permadeath: args.permadeath,
        debug: args.debug,
        ascii: args.ascii,
        no_sound: args.no_sound || is_set(NO_SOUND),
        no_animation: args.no_animation || is_set(NO_ANIMATION),
        record: args.record,
        watched: folders_in_use(world),
        run,
        ..launch(world)
    };
    launch.check_run()?;
    finish(if args.plain { ui::plain::run(launch, first) } else { ui::run(launch, first) })
}

pub fn replay(args: ReplayArgs) -> Result<(), Failure> {
    let no_animation = args.no_animation || is_set(NO_ANIMATION);
    let launch = Launch {
        no_sound: is_set(NO_SOUND),
        no_animation,
        ascii: args.ascii,
        ..launch(&args.world)
    };
    finish(ui::run(launch, Next::Replay(args.file)))
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn launch(world: &WorldArgs) -> Launch {
    Launch { world: world.builder(), map: world.map.clone(), seed: world.seed, ..Launch::default() }
}

fn finish(outcome: Result<Vec<String>, UiError>) -> Result<(), Failure> {
    let last_messages = outcome.map_err(|error| match error {
        UiError::Crashed(_) => Failure::Crash(error.to_string()),
        _ => Failure::Unusable(error.to_string()),
    })?;
    for message in &last_messages {
        output::complain(message);
    }
    Ok(())
}

/// The folders to watch: the checkout's, those that the flags name, and those directly in them.
fn folders_in_use(world: &WorldArgs) -> Vec<PathBuf> {
    let mut folders = [&world.maps[..], &world.content[..]].concat();
    if let Some(checkout) = BuiltinFiles::checkout() {
        folders.extend([checkout.join("maps"), checkout.join("content")]);
    }
    for entries in folders.clone().iter().flat_map(|folder| folder.read_dir()) {
        folders.extend(entries.flatten().map(|entry| entry.path()));
    }
    let file = world.map.as_ref().and_then(|map| Path::new(map).canonicalize().ok());
    folders.extend(file.and_then(|file| file.parent().map(Path::to_owned)));
    folders.retain(|path| path.is_dir());
    folders
}
