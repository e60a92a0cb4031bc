//! What the command line asked for, and starting games accordingly.

mod recovery;
pub mod resume;
pub mod run;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use super::UiError;
use super::session::Session;
use super::session::debug::Debugger;
use crate::content::ContentBuilder;
use crate::engine::game::Game;
use crate::engine::rules::run::RunRequest;
use crate::engine::world::{RunSetup, Tone};
use crate::save::{Beginning, GameKind, Home, SaveManager, Unread};
use crate::text;
use crate::tools::adventure::Adventure;

#[derive(Default)]
#[allow(missing_docs)]
pub struct Launch {
    pub world: ContentBuilder,
    /// The `--map` that is part of `world`.
    pub map: Option<String>,
    /// The adventure that is part of `world`.
    pub adventure: Option<Adventure>,
    /// The files and folders that are reloaded as they are edited.
    pub watched: Vec<PathBuf>,
    pub seed: Option<u64>,
    /// The run that the flags ask for, if any.
    pub run: RunRequest,
    pub permadeath: bool,
    pub debug: bool,
    pub no_sound: bool,
    pub no_animation: bool,
    pub no_mouse: bool,
    pub ascii: bool,
    pub record: Option<PathBuf>,
}

#[derive(Clone)]
pub struct NewGame {
    pub hero: String,
    pub seed: Option<u64>,
    pub permadeath: bool,
    /// `None` for a game on the first map.
    pub run: Option<RunSetup>,
    pub adventure: Option<Adventure>,
}

impl NewGame {
    pub fn asked_by(launch: &Launch, hero: &str) -> Self {
        Self {
            hero: hero.to_owned(),
            seed: launch.seed,
            permadeath: launch.permadeath,
            run: None,
            adventure: launch.adventure.clone(),
        }
    }
}

impl Launch {
    /// The adventures in the data folder. None is offered over a map or another adventure.
    pub(super) fn installed_adventures(&self, home: &Home) -> Vec<PathBuf> {
        if self.map.is_some() || self.adventure.is_some() { Vec::new() } else { home.adventures() }
    }

    pub(super) fn new_game(&mut self, home: &Home, choices: &NewGame) -> Result<Session, UiError> {
        let world = match &choices.adventure {
            Some(picked) if self.adventure.is_none() => picked.laid_over(self.world.clone()),
            _ => self.world.clone(),
        };
        let game =
            Game::begin(&world.build()?, choices.seed.unwrap_or_else(fresh_seed), choices.run)?;
        let game = if choices.permadeath { game.with_permadeath() } else { game };
        let beginning = Beginning::new_on(self.map.as_deref(), &game);
        let about = game.view().world.map.plan().about.clone();
        let kind = if self.map.is_some() { GameKind::Trial } else { GameKind::Proper };
        let mut saves = SaveManager::for_new(home, &choices.hero, kind);
        let adventure = choices.adventure.as_ref().filter(|_| kind == GameKind::Proper);
        if let Some(adventure) = adventure {
            saves = saves.of_adventure(&adventure.name());
        }
        let mut session = self.open_session(game, saves, Some(beginning), world)?;
        if let Some(adventure) = adventure {
            let title = format!("{}. {}", adventure.name(), adventure.blurb());
            session.tell(Tone::Minor, title.trim_end());
        }
        if let Some(about) = about {
            session.tell(Tone::Story, &*about);
        }
        session.tell_notices();
        introduce_run(&mut session);
        Ok(session)
    }

    /// `--record` is for the first game only: a second would overwrite it.
    fn open_session(
        &mut self,
        game: Game,
        mut saves: SaveManager,
        beginning: Option<Beginning>,
        world: ContentBuilder,
    ) -> Result<Session, UiError> {
        if let Some(path) = self.record.take() {
            saves
                .record_to(&path, beginning, &game)
                .map_err(|error| UiError::Unwritable(path, error))?;
        }
        let debugger = self.debug.then(|| Debugger::new(&mut saves));
        Ok(Session::saved(game, saves, debugger, world))
    }
}

/// Tells where a new run stands, and shows its opening scene.
fn introduce_run(session: &mut Session) {
    let view = session.view();
    let Some((mode, calling)) = view.mode().zip(view.calling()) else { return };
    let opening = mode.opening.map(Unread::Scene);
    let words = format!("You are the {}. {}", calling.name, text::run::progress(view));
    session.tell(Tone::Plain, words);
    session.resume_reading(opening.as_slice());
}

/// Short enough to read out to a friend. The standard hasher is keyed at random by the system.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
