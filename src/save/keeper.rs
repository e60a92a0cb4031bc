//! Looks after the files of one game in play: its recording, its saves and its summary.
//!
//! No failure here stops the game. Each is noted once, for the player to be told.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::home::GameFolder;
use super::{Beginning, Home, Label, Recorder, Save, history};
use crate::action::Order;
use crate::game::Game;

pub struct Keeper {
    home: Home,
    /// Claimed when first needed, so that starting a game touches no disk.
    folder: Option<GameFolder>,
    label: Label,
    began: Instant,
    /// Whether the seed alone gives the game as it stands.
    is_pristine: bool,
    /// Whether the suspended file is the game as it stands.
    is_suspended: bool,
    recording: Recording,
    /// The one that `--record` asked for.
    copy: Option<Recorder>,
    troubles: Vec<String>,
}

enum Recording {
    NotBegun,
    Running(Recorder),
    Ended(Option<PathBuf>),
}

impl Keeper {
    pub fn for_new(home: &Home, hero: &str) -> Self {
        Self {
            home: home.clone(),
            folder: None,
            label: Label { hero: hero.into(), ..Label::default() },
            began: Instant::now(),
            is_pristine: true,
            is_suspended: false,
            recording: Recording::NotBegun,
            copy: None,
            troubles: Vec::new(),
        }
    }

    /// A suspended game goes on in its own folder. Any other save starts a new one, so that it
    /// overwrites nothing.
    pub fn for_loaded(home: &Home, path: &Path, mut label: Label) -> Self {
        let folder = home.reclaim(path);
        if !label.name.is_empty() {
            label.last_save = std::path::absolute(path).ok().filter(|path| path.to_str().is_some());
        }
        Self { folder, label, is_pristine: false, ..Self::for_new(home, "") }
    }

    /// Records to this file too.
    pub fn record_to(
        &mut self,
        path: &Path,
        beginning: Option<Beginning>,
        game: &Game,
    ) -> io::Result<()> {
        let beginning = match beginning {
            Some(beginning) => beginning,
            None => self.begin_recording(game)?,
        };
        self.copy = Some(Recorder::create(path, &beginning, game)?);
        Ok(())
    }

    /// To be called before each order.
    pub fn note(&mut self, order: Order, game: &Game) {
        self.is_suspended = false;
        let begun = match self.recording {
            Recording::NotBegun => self.begin_recording(game).map(drop),
            _ => Ok(()),
        };
        self.each_recorder(begun, |recorder| recorder.note(order, game));
    }

    pub fn flush(&mut self) {
        self.each_recorder(Ok(()), Recorder::flush);
    }

    fn each_recorder(
        &mut self,
        so_far: io::Result<()>,
        mut work: impl FnMut(&mut Recorder) -> io::Result<()>,
    ) {
        let own = so_far.and_then(|()| match &mut self.recording {
            Recording::Running(recorder) => work(recorder),
            _ => Ok(()),
        });
        if let Err(error) = own {
            self.recording = Recording::Ended(None);
            self.troubles.push(format!("This game cannot be recorded: {error}."));
        }
        if let Some(Err(error)) = self.copy.as_mut().map(work) {
            let path = self.copy.take().map(|copy| copy.path().to_owned()).unwrap_or_default();
            self.troubles.push(format!("Cannot write {}: {error}.", path.display()));
        }
    }

    /// Any game but a new one on the built-in files starts from a save beside its recording.
    fn begin_recording(&mut self, game: &Game) -> io::Result<Beginning> {
        let (script, save) = self.folder()?.next_recording()?;
        let content = game.scene().content;
        let (own, anywhere) = if self.is_pristine && content.is_builtin() {
            let start = || Beginning::New(Some(content.start.to_string()));
            (start(), start())
        } else {
            Save::write(&save, game, &self.label_now(""))?;
            (Beginning::Save(save.file_name().unwrap_or_default().into()), Beginning::Save(save))
        };
        self.recording = Recording::Running(Recorder::create(&script, &own, game)?);
        Ok(anywhere)
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The file that replays the game up to now.
    pub fn recording(&self) -> Option<&Path> {
        match &self.recording {
            Recording::Running(recorder) => Some(recorder.path()),
            Recording::Ended(path) => path.as_deref(),
            Recording::NotBegun => None,
        }
    }

    fn end_recording(&mut self, game: &Game) {
        self.each_recorder(Ok(()), |recorder| recorder.finish(game));
        self.recording = Recording::Ended(self.recording().map(Path::to_owned));
    }

    /// To be called when the game changes by other means than an order.
    pub fn switch(&mut self, old: &Game, new: &Game) {
        self.end_recording(old);
        (self.recording, self.is_pristine, self.is_suspended) = (Recording::NotBegun, false, false);
        if let Some(path) = self.copy.take().map(|copy| copy.path().to_owned()) {
            let restarted = self.record_to(&path, None, new);
            self.each_recorder(restarted, |_| Ok(()));
        }
    }

    /// Whether it worked.
    pub fn suspend(&mut self, game: &Game) -> bool {
        let written = self
            .folder()
            .map(GameFolder::suspended)
            .and_then(|path| Save::write(&path, game, &self.label_now("")));
        self.is_suspended = self.report("The game cannot be suspended", written).is_some();
        self.is_suspended
    }

    pub fn save_as(&mut self, name: &str, game: &Game) -> bool {
        let path = self.folder().and_then(|folder| folder.named(name));
        let written =
            path.and_then(|path| Save::write(&path, game, &self.label_now(name)).map(|()| path));
        let Some(path) = self.report("The game cannot be saved", written) else { return false };
        self.label.last_save = Some(path).filter(|path| path.to_str().is_some());
        self.is_suspended = false;
        true
    }

    pub fn last_save(&self) -> Option<&Path> {
        self.label.last_save.as_deref()
    }

    /// For a game that is over. Returns the path of its summary.
    pub fn close_the_book(&mut self, game: &Game) -> Option<PathBuf> {
        self.end_recording(game);
        let folder = self.folder().map(GameFolder::forget_suspended);
        let written =
            folder.and_then(|()| history::close_the_book(&self.home, game, &self.label_now("")));
        self.report("The summary cannot be written", written)
    }

    /// On leaving a game, for whatever reason.
    pub fn leave(&mut self, game: &Game) {
        if !game.is_over() && !self.is_suspended {
            self.suspend(game);
        }
        self.end_recording(game);
    }

    pub fn debug_log(&mut self) -> io::Result<PathBuf> {
        self.folder().map(GameFolder::log)
    }

    /// What has gone wrong since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.troubles)
    }

    fn report<T>(&mut self, what: &str, outcome: io::Result<T>) -> Option<T> {
        outcome
            .map_err(|error| self.troubles.push(format!("{what} in {}: {error}.", self.home)))
            .ok()
    }

    fn folder(&mut self) -> io::Result<&GameFolder> {
        let folder = self.folder.take().map_or_else(|| self.home.claim_new(), Ok)?;
        Ok(self.folder.insert(folder))
    }

    fn label_now(&self, name: &str) -> Label {
        Label {
            game: self.folder.as_ref().map(GameFolder::id).unwrap_or_default().into(),
            name: name.into(),
            seconds_played: self
                .label
                .seconds_played
                .saturating_add(self.began.elapsed().as_secs()),
            saved_at: jiff::Timestamp::now().as_second(),
            ..self.label.clone()
        }
    }
}
