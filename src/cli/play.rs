//! `designborne play` and `designborne replay`.

use std::path::{Path, PathBuf};

use super::args::{PlayArgs, ReplayArgs, WorldArgs};
use super::{Failure, output};
use crate::ui::{self, Launch, Next, UiError};

const NO_SOUND: &str = "DESIGNBORNE_NO_SOUND";
const NO_ANIMATION: &str = "DESIGNBORNE_NO_ANIMATION";

pub fn run(args: PlayArgs) -> Result<(), Failure> {
    let PlayArgs {
        new,
        load,
        record,
        permadeath,
        debug,
        plain,
        ascii,
        no_sound,
        no_animation,
        world,
    } = args;
    let first = match load {
        Some(save) => Next::Load(save),
        None if new || world.map.is_some() => Next::Quick,
        None => {
            // The menu needs no files, but a mistake in them should not wait for a game to begin.
            world.builder().build_quickly()?;
            Next::Title
        }
    };
    let launch = Launch {
        permadeath,
        debug,
        ascii,
        no_sound: no_sound || is_set(NO_SOUND),
        no_animation: no_animation || is_set(NO_ANIMATION),
        record,
        watched: folders_in_use(&world),
        ..launch(&world)
    };
    part(if plain { ui::plain::run(launch, first) } else { ui::run(launch, first) })
}

pub fn replay(args: ReplayArgs) -> Result<(), Failure> {
    let no_animation = args.no_animation || is_set(NO_ANIMATION);
    let launch = Launch {
        no_sound: is_set(NO_SOUND),
        no_animation,
        ascii: args.ascii,
        ..launch(&args.world)
    };
    part(ui::run(launch, Next::Replay(args.file)))
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn launch(world: &WorldArgs) -> Launch {
    Launch { world: world.builder(), map: world.map.clone(), seed: world.seed, ..Launch::default() }
}

fn part(outcome: Result<Vec<String>, UiError>) -> Result<(), Failure> {
    let parting_words = outcome.map_err(|error| match error {
        UiError::Crashed(_) => Failure::Crash(error.to_string()),
        _ => Failure::Unusable(error.to_string()),
    })?;
    parting_words.iter().for_each(output::complain);
    Ok(())
}

/// Those that the flags name, and the folders directly within them.
fn folders_in_use(world: &WorldArgs) -> Vec<PathBuf> {
    let file = world.map.as_ref().and_then(|map| Path::new(map).canonicalize().ok());
    let named = || world.maps.iter().chain(&world.content);
    let within =
        named().flat_map(|folder| folder.read_dir()).flatten().flatten().map(|entry| entry.path());
    let folders = named()
        .cloned()
        .chain(within)
        .chain(file.and_then(|file| file.parent().map(Path::to_owned)));
    folders.filter(|path| path.is_dir()).collect()
}
