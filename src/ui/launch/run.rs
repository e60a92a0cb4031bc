//! What can be chosen before a run, for the title screen and `--plain` alike.

use super::{Launch, NewGame};
use crate::content::{CallingId, Content, Fault, LoadError, Mode, ModeId};
use crate::engine::game::Game;
use crate::engine::rules::run::RunRequest;
use crate::engine::world::RunSetup;
use crate::mapgen::run::Depth;
use crate::save::{Home, daily_seed};
use crate::text::run::{Section, build};

/// A run that has yet to begin, and the choices that are open.
#[derive(Clone)]
pub struct RunChoices {
    content: Content,
    pub setup: RunSetup,
    /// `None` for any.
    pub seed: Option<u64>,
    pub deepest: Depth,
    /// The daily run leaves nothing to choose.
    pub is_daily: bool,
}

impl RunChoices {
    /// Checks a request. `None` if it asks for no run.
    pub fn of(
        request: &RunRequest,
        launch: &Launch,
        home: &Home,
    ) -> Result<Option<Self>, LoadError> {
        if *request == RunRequest::default() {
            return Ok(None);
        }
        let content = launch.world.build()?;
        let is_daily = request.is_daily;
        let seed = is_daily.then(daily_seed).or(launch.seed);
        let setup = request.setup(&content.0, seed.unwrap_or_default());
        let Some(mut setup) = setup.map_err(|error| error.fault(&content.0))? else {
            return Ok(None);
        };
        let mode = &content.0.modes[&setup.mode];
        if request.calling.is_none() && !is_daily {
            setup.calling = mode.callings[0];
        }
        let deepest = home.unlocked_depth(setup.mode, mode);
        if setup.depth > deepest {
            let fault = Fault::in_file("--depth", &format!("depth {} is locked", setup.depth));
            let help = format!("each win unlocks the next depth: win at depth {deepest} first");
            return Err(fault.with_help(help).into());
        }
        Ok(Some(Self { content, setup, seed, deepest, is_daily }))
    }

    pub fn mode(&self) -> &Mode {
        &self.content.0.modes[&self.setup.mode]
    }

    pub fn callings(&self) -> Vec<CallingId> {
        if self.is_daily { vec![self.setup.calling] } else { self.mode().callings.to_vec() }
    }

    pub fn name_of(&self, calling: CallingId) -> &str {
        &self.content.0.callings[&calling].name
    }

    /// The figures are those of a real first turn, so this generates a level.
    pub fn describe(&self, calling: CallingId) -> Vec<Section> {
        let setup = RunSetup { calling, depth: Depth(0), ..self.setup };
        let game = Game::begin(&self.content, 0, Some(setup));
        game.map(|game| build::calling(game.view())).unwrap_or_default()
    }

    pub fn into_game(self, hero: &str) -> NewGame {
        NewGame {
            hero: hero.to_owned(),
            seed: self.seed,
            permadeath: true,
            run: Some(self.setup),
            adventure: None,
        }
    }
}

/// A way to begin a run, as a menu offers it.
pub struct RunOffer {
    /// What is typed under `--plain`.
    pub word: String,
    pub name: String,
    pub about: String,
    pub request: RunRequest,
}

/// Each mode, and then the daily run. There are none while a map is being tried.
pub fn offers(launch: &Launch) -> Vec<RunOffer> {
    let content = launch.world.build().ok().filter(|_| launch.map.is_none());
    let Some(content) = content else { return Vec::new() };
    let modes = &content.0.modes;
    let offer = |id: &ModeId| RunOffer {
        word: id.to_string(),
        name: modes[id].name.to_string(),
        about: modes[id].about.to_string(),
        request: RunRequest { mode: Some(id.to_string()), ..RunRequest::default() },
    };
    let daily = modes.values().next().map(|mode| RunOffer {
        word: "daily".to_owned(),
        name: "Daily run".to_owned(),
        about: format!("{} that everybody gets today.", mode.name),
        request: RunRequest { is_daily: true, ..RunRequest::default() },
    });
    modes.keys().map(offer).chain(daily).collect()
}

impl Launch {
    /// Whether the flags say all that a run needs, so that nothing has to be asked.
    pub(in crate::ui) fn names_a_calling(&self) -> bool {
        self.run.calling.is_some() || self.run.is_daily
    }

    /// The fault in the flags that ask for a run, if any.
    pub(crate) fn check_run(&self) -> Result<(), LoadError> {
        RunChoices::of(&self.run, self, &Home::find()).map(drop)
    }
}
