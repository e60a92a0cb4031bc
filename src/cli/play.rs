//! `designborne play` and `designborne replay`.

use std::path::PathBuf;

use super::args::{PlayArgs, ReplayArgs, WorldArgs};
use super::{Failure, output};
use crate::content::{BuiltinFiles, LoadError};
use crate::engine::rules::run::RunRequest;
use crate::save::FileKind;
use crate::ui::{self, Launch, Next, UiError};

const NO_SOUND: &str = "DESIGNBORNE_NO_SOUND";
const NO_ANIMATION: &str = "DESIGNBORNE_NO_ANIMATION";

pub fn run(mut args: PlayArgs) -> Result<(), Failure> {
    match args.named.take() {
        Some(map) if map.extension().is_some_and(|it| it.eq_ignore_ascii_case("map")) => {
            args.world.map = Some(map.display().to_string())
        }
        Some(adventure) => args.world.adventure = Some(adventure),
        None => {}
    }
    let world = &args.world;
    let launch = launch(world)?;
    if let Some(path) = &args.record {
        FileKind::Recording.check(path)?;
    }
    // A mistake in the files should show before the terminal is taken. A save brings its own.
    if args.load.is_none() {
        launch.world.build_verified()?;
    }
    let run = args.run.request();
    let first = match args.load {
        Some(save) => Next::Load(save),
        None if args.new || world.map.is_some() || run != RunRequest::default() => Next::Quick,
        None => launch.adventure.clone().map_or(Next::Title, Next::Adventure),
    };
    let launch = Launch {
        permadeath: args.permadeath,
        debug: args.debug,
        ascii: args.ascii,
        no_sound: args.no_sound || is_set(NO_SOUND),
        no_animation: args.no_animation || is_set(NO_ANIMATION),
        record: args.record,
        watched: paths_in_use(world, &launch),
        run,
        ..launch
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
        ..launch(&args.world)?
    };
    finish(ui::run(launch, Next::Replay(args.file)))
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn launch(world: &WorldArgs) -> Result<Launch, LoadError> {
    Ok(Launch {
        world: world.builder()?,
        adventure: world.adventure()?,
        map: world.map.clone(),
        seed: world.seed,
        ..Launch::default()
    })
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

/// The files and folders to watch: the checkout's, and those that the command line names.
fn paths_in_use(world: &WorldArgs, launch: &Launch) -> Vec<PathBuf> {
    let mut paths = [&world.maps[..], &world.content[..]].concat();
    if let Some(checkout) = BuiltinFiles::checkout() {
        paths.extend([checkout.join("maps"), checkout.join("content")]);
    }
    paths.extend(launch.adventure.as_ref().map(|adventure| adventure.path().to_owned()));
    paths.extend(world.map.as_ref().map(PathBuf::from));
    paths.retain(|path| path.exists());
    paths
}
