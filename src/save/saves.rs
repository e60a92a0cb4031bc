//! Looks after the files of one game in play: its recording, its saves and its summary.
//!
//! The game on disk is its suspended save and what its recording holds beyond that save. Each
//! action goes to the recording at once, and the save is written only now and then.
//!
//! No failure here stops the game. Each is noted once, for the player to be told.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::home::{self, GameFolder};
use super::{Beginning, Home, Label, Recorded, Recorder, Save, Unread, atomic, history};
use crate::content::QuestId;
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::text::run::story::LastTurns;

/// Actions between saves, which bounds what Continue must play again. The gap grows with the game,
/// as the cost of a save does.
const SAVE_INTERVAL: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    /// A campaign, an adventure or a run, played from its start.
    Proper,
    /// A map that is being tried, or a run from a save file. It does not take Continue from the others.
    Trial,
}

pub struct SaveManager {
    home: Home,
    kind: GameKind,
    /// Claimed when first needed, so that starting a game touches no disk.
    folder: Option<GameFolder>,
    label: Label,
    began: Instant,
    /// Whether the seed alone gives the game as it stands.
    is_pristine: bool,
    /// Whether the suspended file is the game as it stands.
    is_suspended: bool,
    actions_since_save: usize,
    /// As the recording last noted it.
    unread: Vec<Unread>,
    recording: Recording,
    /// The one that `--record` asked for.
    copy: Option<Recorder>,
    problems: Vec<String>,
}

enum Recording {
    NotBegun,
    Running(Recorder),
    Ended(Option<PathBuf>),
}

impl SaveManager {
    pub fn for_new(home: &Home, hero: &str, kind: GameKind) -> Self {
        Self {
            home: home.clone(),
            kind,
            folder: None,
            label: Label { hero: hero.into(), ..Label::default() },
            began: Instant::now(),
            is_pristine: true,
            is_suspended: false,
            actions_since_save: 0,
            unread: Vec::new(),
            recording: Recording::NotBegun,
            copy: None,
            problems: Vec::new(),
        }
    }

    pub fn of_adventure(mut self, name: &str) -> Self {
        self.label.adventure = Label::short(name);
        self
    }

    /// A suspended game goes on in its own folder. Any other save starts a new one, so that it
    /// overwrites nothing.
    pub fn for_loaded(
        home: &Home,
        path: &Path,
        mut label: Label,
        folder: Option<GameFolder>,
        game: &Game,
    ) -> Self {
        let is_campaign = game.view().world.home.map == game.view().content.rules.start;
        let kind = if is_campaign { GameKind::Proper } else { GameKind::Trial };
        if !label.name.is_empty() {
            label.last_save = std::path::absolute(path).ok().filter(|path| path.to_str().is_some());
        }
        Self { folder, label, is_pristine: false, ..Self::for_new(home, "", kind) }
    }

    /// Goes on with the recording that the game was brought to the end of, so that continuing
    /// needs no new copy of the save. Where it cannot, a new part begins as usual.
    pub fn append_to(&mut self, recorded: &Recorded, unread: &[Unread]) {
        if recorded.length() < home::LARGEST_PART
            && let Ok(recorder) = Recorder::reopen(recorded).and_then(Recorder::synced)
        {
            self.recording = Recording::Running(recorder);
            self.unread = unread.to_vec();
        }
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

    /// To be called before each command.
    pub fn note(&mut self, command: Command, game: &Game) {
        self.begin(game);
        self.is_suspended = false;
        self.actions_since_save += 1;
        self.each_recorder(|recorder| recorder.note(command, game));
    }

    /// A game is on disk from its first screen, so that Continue cannot pass it over.
    fn begin(&mut self, game: &Game) {
        if matches!(self.recording, Recording::NotBegun) && !game.is_over() {
            self.suspend(game);
        }
    }

    /// Writes down all that has happened, and the pages that the player has yet to read.
    pub fn keep_up(&mut self, game: &Game, unread: Vec<Unread>) {
        if unread != self.unread {
            self.own_recorder(|recorder| recorder.note_unread(&unread));
            self.unread = unread;
        }
        self.begin(game);
        self.each_recorder(Recorder::flush);
        let has_nothing_left = game.view().world.fallen.is_some() || self.unread.is_empty();
        if let Some(folder) = self.folder.as_ref().filter(|_| game.is_over() && has_nothing_left) {
            folder.forget_suspended();
        }
    }

    pub fn is_save_due(&self, game: &Game) -> bool {
        self.actions_since_save >= SAVE_INTERVAL + game.view().world.map.actors.slots()
    }

    /// After a panic. Continue then leaves out the last action, which would only panic again.
    pub fn note_crash(&mut self) {
        self.own_recorder(Recorder::note_crash);
        self.each_recorder(Recorder::flush);
    }

    fn own_recorder(&mut self, work: impl FnOnce(&mut Recorder) -> io::Result<()>) {
        if let Recording::Running(recorder) = &mut self.recording
            && let Err(error) = work(recorder)
        {
            self.give_up_recording(&error);
        }
    }

    fn give_up_recording(&mut self, error: &io::Error) {
        self.recording = Recording::Ended(None);
        self.problems.push(format!("This game cannot be recorded: {error}."));
    }

    fn each_recorder(&mut self, mut work: impl FnMut(&mut Recorder) -> io::Result<()>) {
        self.own_recorder(&mut work);
        if let Some(Err(error)) = self.copy.as_mut().map(work) {
            let path = self.copy.take().map(|copy| copy.path().to_owned()).unwrap_or_default();
            self.problems.push(format!("Cannot write {}: {error}.", path.display()));
        }
    }

    /// Any game but a new one on the built-in files starts from a save beside its recording.
    fn begin_recording(&mut self, game: &Game) -> io::Result<Beginning> {
        let (script, save) = self.folder()?.next_recording()?;
        let content = game.view().content;
        let (own, anywhere) = if self.is_pristine && content.is_builtin() {
            let map = game.view().world.run.is_none().then(|| content.start.to_string());
            let start = || Beginning::New(map.clone());
            (start(), start())
        } else {
            Save::write(&save, game, &self.label_now(""))?;
            (Beginning::Save(save.file_name().unwrap_or_default().into()), Beginning::Save(save))
        };
        let mut recorder = Recorder::create(&script, &own, game)?.synced()?;
        if !self.unread.is_empty() {
            recorder.note_unread(&self.unread)?;
        }
        recorder.note_save(game)?;
        atomic::sync_folder(script.parent().unwrap_or(&script));
        self.recording = Recording::Running(recorder);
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
        self.each_recorder(|recorder| recorder.finish(game));
        self.recording = Recording::Ended(self.recording().map(Path::to_owned));
    }

    /// To be called when the game changes by other means than a command.
    pub fn switch(&mut self, old: &Game, new: &Game) {
        self.end_recording(old);
        self.recording = Recording::NotBegun;
        self.is_pristine = false;
        self.write_suspended(new);
        if let Some(path) = self.copy.take().map(|copy| copy.path().to_owned())
            && let Err(error) = self.record_to(&path, None, new)
        {
            self.problems.push(format!("Cannot write {}: {error}.", path.display()));
        }
        self.ensure_recording(new);
    }

    /// Saves the game for Continue. Returns whether that worked.
    pub fn suspend(&mut self, game: &Game) -> bool {
        // A running recording is marked before the save is written, and a new part begins after
        // it. Either way a kill between the two leaves a pair that gives the whole game.
        self.own_recorder(|recorder| recorder.note_save(game));
        self.write_suspended(game);
        self.ensure_recording(game);
        self.is_suspended
    }

    /// Whether the game can be left with nothing lost.
    pub fn ensure_suspended(&mut self, game: &Game) -> bool {
        game.is_over() || self.is_suspended || self.suspend(game)
    }

    fn write_suspended(&mut self, game: &Game) {
        let written = self
            .folder()
            .map(GameFolder::suspended)
            .and_then(|path| Save::write(&path, game, &self.label_now("")));
        self.is_suspended = self.report("The game cannot be suspended", written).is_some();
        self.actions_since_save = 0;
    }

    fn ensure_recording(&mut self, game: &Game) {
        if matches!(self.recording, Recording::NotBegun)
            && let Err(error) = self.begin_recording(game)
        {
            self.give_up_recording(&error);
        }
    }

    pub fn save_as(&mut self, name: &str, game: &Game) -> bool {
        let path = self.folder().and_then(|folder| folder.named(name));
        let written =
            path.and_then(|path| Save::write(&path, game, &self.label_now(name)).map(|()| path));
        let Some(path) = self.report("The game cannot be saved", written) else { return false };
        self.label.last_save = Some(path).filter(|path| path.to_str().is_some());
        // The suspended game's label names the last save.
        self.suspend(game);
        true
    }

    pub fn last_save(&self) -> Option<&Path> {
        self.label.last_save.as_deref()
    }

    pub fn picked_quest(&self) -> Option<QuestId> {
        Some(&*self.label.picked_quest).filter(|id| !id.is_empty()).map(QuestId::new)
    }

    /// Returns whether the choice is on disk.
    pub fn pick_quest(&mut self, quest: Option<QuestId>, game: &Game) -> bool {
        self.label.picked_quest = Label::short(quest.map_or("", |id| id.as_str()));
        self.suspend(game)
    }

    /// For a game that is over. Returns the path of its summary.
    pub fn close_the_book(&mut self, game: &Game, last_turns: &LastTurns) -> Option<PathBuf> {
        if game.view().world.fallen.is_some() {
            self.each_recorder(|recorder| recorder.finish(game));
            self.own_recorder(Recorder::sync);
        } else if !self.is_suspended {
            // A won game stays until its last pages have been read.
            self.suspend(game);
        }
        let written = self.folder().map(drop).and_then(|()| {
            let label = self.label_now("");
            history::write_summary(&self.home, game, &label, last_turns, self.counts(game))
        });
        self.report("The summary cannot be written", written)
    }

    /// Whether a run was played with no debugging, and on the game's own files from its start.
    pub fn counts(&self, game: &Game) -> bool {
        let view = game.view();
        let is_practice = self.folder.as_ref().is_none_or(GameFolder::is_practice);
        !is_practice && !view.world.cheats.used && view.content.is_builtin()
    }

    /// On leaving a game, for whatever reason.
    pub fn leave(&mut self, game: &Game) {
        self.ensure_suspended(game);
        self.end_recording(game);
    }

    pub fn debug_log(&mut self) -> io::Result<PathBuf> {
        self.folder().map(GameFolder::log)
    }

    pub fn ability_keys(&mut self) -> io::Result<PathBuf> {
        self.folder().map(GameFolder::ability_keys)
    }

    /// What has gone wrong since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    fn report<T>(&mut self, what: &str, outcome: io::Result<T>) -> Option<T> {
        outcome
            .map_err(|error| self.problems.push(format!("{what} in {}: {error}.", self.home)))
            .ok()
    }

    fn folder(&mut self) -> io::Result<&GameFolder> {
        let folder = self.folder.take().map_or_else(|| self.claim_folder(), Ok)?;
        Ok(self.folder.insert(folder))
    }

    fn claim_folder(&self) -> io::Result<GameFolder> {
        let folder = self.home.claim_new()?;
        if self.kind == GameKind::Trial {
            folder.mark_as_trial()?;
        }
        Ok(folder)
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
