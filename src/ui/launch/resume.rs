//! Opens a saved game, and says what must be asked first. The menu and `--plain` both ask it.

use std::io;
use std::path::{Path, PathBuf};

use super::Launch;
use super::recovery::{self, Progress, Recovered};
use crate::content::{ContentBuilder, Fault, LoadError};
use crate::engine::game::Game;
use crate::engine::world::{Event, Tone};
use crate::save::{self, GameFolder, Home, Label, Recorded, Save, SaveManager, Unread};
use crate::ui::UiError;
use crate::ui::session::Session;

/// A save to open, and the answers that the player has given so far.
#[derive(Clone)]
pub struct Resume {
    path: PathBuf,
    origin: Origin,
    new_files: NewFiles,
}

/// What the game is read from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Save,
    Backup,
    Recording,
}

/// What to do with the files that `--map`, `--maps` and `--content` name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NewFiles {
    Ask,
    LayOver,
    LeaveOut,
}

pub enum Resumed {
    Game(Box<Session>),
    Asks(ResumeQuestion),
}

/// What the player must decide before a save can be opened.
pub struct ResumeQuestion {
    pub title: &'static str,
    pub text: String,
    /// The safest is first.
    pub answers: Vec<Answer>,
}

impl ResumeQuestion {
    /// One with nothing to decide.
    pub fn notice(title: &'static str, text: impl ToString) -> Self {
        Self { title, text: text.to_string(), answers: Vec::new() }
    }
}

pub struct Answer {
    /// What is typed under `--plain`.
    pub word: &'static str,
    pub label: &'static str,
    pub then: Resume,
}

/// A game as its own files give it.
struct Found {
    recovered: Recovered,
    label: Label,
    /// What was done about things in the save that no longer exist.
    notices: Vec<Event>,
}

impl Resume {
    /// A save that was picked in a menu.
    pub fn of(path: PathBuf) -> Self {
        Self { path, origin: Origin::Save, new_files: NewFiles::Ask }
    }

    pub fn open(&self, launch: &mut Launch, home: &Home) -> Result<Resumed, UiError> {
        // The lock comes first, so that no other window plays on while the files are read.
        let folder = home.reclaim(&self.path);
        let recorded = home.last_recording(&self.path).and_then(Recorded::read);
        let found = match self.find(launch, recorded.as_ref()) {
            Ok(found) => found,
            Err(error) => return self.offer_rescue(error, recorded.is_some()).map(Resumed::Asks),
        };
        self.guard_permadeath(&found, home, folder.as_ref())?;
        if self.new_files == NewFiles::Ask && brings_new_files(launch, &found.recovered.game) {
            return Ok(Resumed::Asks(self.ask_about_files()));
        }
        let session = self.begin(launch, home, found, folder.and_then(Result::ok), recorded)?;
        Ok(Resumed::Game(Box::new(session)))
    }

    /// Opens the save that `--load` names. The other flags were typed beside it, so they apply.
    pub fn load(path: &Path, launch: &mut Launch, home: &Home) -> Result<Session, UiError> {
        let this = Self { new_files: NewFiles::LayOver, ..Self::of(path.to_owned()) };
        let folder = home.reclaim(path);
        let recorded = home.last_recording(path).and_then(Recorded::read);
        let mut found = this.find(launch, recorded.as_ref())?;
        this.guard_permadeath(&found, home, folder.as_ref())?;
        // Any save but a suspended game starts a game of its own, and stays as it is.
        if launch.permadeath && folder.is_none() {
            found.recovered.game = found.recovered.game.with_permadeath();
        }
        this.begin(launch, home, found, folder.and_then(Result::ok), recorded)
    }

    fn file(&self) -> PathBuf {
        match self.origin {
            Origin::Backup => save::backup_of(&self.path),
            Origin::Save | Origin::Recording => self.path.clone(),
        }
    }

    fn find(&self, launch: &Launch, recorded: Option<&Recorded>) -> Result<Found, LoadError> {
        if self.origin == Origin::Recording {
            let recorded = recorded.ok_or_else(|| self.fault("its recording cannot be read"))?;
            let label = Save::read_label(&self.path)
                .or_else(|_| Save::read_label(&save::backup_of(&self.path)));
            let recovered = recovery::rebuild(recorded)?;
            return Ok(Found { recovered, label: label.unwrap_or_default(), notices: Vec::new() });
        }
        let save = Save::read(&self.file())?;
        let label = save.label.clone();
        // A recording was made on the save's own files, so new ones must wait until it has played.
        let may_lay_now = self.new_files == NewFiles::LayOver && recorded.is_none();
        let files = if may_lay_now { launch.world.clone() } else { ContentBuilder::default() };
        let mut game = match save.into_game(files) {
            // The new files may mend what is wrong with its own.
            Err(_) if self.new_files == NewFiles::LayOver => {
                Save::read(&self.file())?.into_game(launch.world.clone())?
            }
            outcome => outcome?,
        };
        let notices = game.take_notices();
        let recovered = match recorded {
            Some(recorded) => recovery::catch_up(game, recorded),
            None => Recovered::unrecorded(game),
        };
        Ok(Found { recovered, label, notices })
    }

    /// A permadeath game is played in one window, and only from where it last stood.
    fn guard_permadeath(
        &self,
        found: &Found,
        home: &Home,
        folder: Option<&io::Result<GameFolder>>,
    ) -> Result<(), LoadError> {
        if !found.recovered.game.view().world.permadeath {
            return Ok(());
        }
        let is_behind =
            matches!(found.recovered.progress, Progress::Short { .. } | Progress::Nowhere);
        let why = match folder {
            Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {
                "this permadeath game is being played in another window".to_owned()
            }
            Some(Err(error)) => format!("this permadeath game cannot be locked: {error}"),
            Some(Ok(_)) if is_behind && self.origin != Origin::Save => {
                "that would take this permadeath game back to an earlier turn".to_owned()
            }
            None if home.has_game(&found.label.game) => {
                "this is a copy of a permadeath game, which goes on only by Continue".to_owned()
            }
            Some(Ok(_)) | None => return Ok(()),
        };
        Err(self.fault(&why))
    }

    fn offer_rescue(
        &self,
        error: LoadError,
        has_recording: bool,
    ) -> Result<ResumeQuestion, UiError> {
        let answer =
            |word, label, origin| Answer { word, label, then: Self { origin, ..self.clone() } };
        let mut answers = Vec::new();
        if self.origin != Origin::Backup && save::backup_of(&self.path).exists() {
            answers.push(answer("backup", "Open the save before it", Origin::Backup));
        }
        if self.origin != Origin::Recording && has_recording {
            answers.push(answer("recording", "Rebuild it from its recording", Origin::Recording));
        }
        if answers.is_empty() {
            return Err(error.into());
        }
        Ok(ResumeQuestion { title: "That cannot be opened", text: error.to_string(), answers })
    }

    fn ask_about_files(&self) -> ResumeQuestion {
        let answer = |word, label, new_files| Answer {
            word,
            label,
            then: Self { new_files, ..self.clone() },
        };
        ResumeQuestion {
            title: "Use the new files?",
            text: "The command line names maps or content that this game lacks.\n\
                   Once laid over it, they stay for good."
                .to_owned(),
            answers: vec![
                answer("keep", "Keep the game as it is", NewFiles::LeaveOut),
                answer("lay", "Lay the new files over it", NewFiles::LayOver),
            ],
        }
    }

    fn begin(
        &self,
        launch: &mut Launch,
        home: &Home,
        found: Found,
        folder: Option<GameFolder>,
        recorded: Option<Recorded>,
    ) -> Result<Session, UiError> {
        let warning = found.recovered.warning();
        let Recovered { mut game, mut unread, progress } = found.recovered;
        let files = match self.new_files {
            NewFiles::LeaveOut => ContentBuilder::default(),
            NewFiles::Ask | NewFiles::LayOver => launch.world.clone(),
        };
        let world = files.over(game.view().content.custom_files());
        let is_reconciled = self.new_files == NewFiles::LayOver && brings_new_files(launch, &game);
        if is_reconciled {
            game = game.reconciled(&world.build()?).map_err(|why| self.fault(&why.to_string()))?;
        }

        let is_in_own_folder = folder.is_some();
        if let Some(folder) = folder.as_ref().filter(|_| self.origin != Origin::Save) {
            folder.set_aside().map_err(|error| UiError::Unwritable(self.path.clone(), error))?;
        }
        let mut saves = SaveManager::for_loaded(home, &self.file(), found.label, folder, &game);
        // `--record` needs a save to start from, which only a new part has.
        let goes_on = is_in_own_folder && progress == Progress::End && !is_reconciled;
        if let Some(recorded) = recorded.filter(|_| goes_on && launch.record.is_none()) {
            saves.append_to(&recorded, &unread);
        }
        if is_in_own_folder && game.is_over() && !unread.contains(&Unread::Ending) {
            unread.push(Unread::Ending);
        }

        let is_permadeath = game.view().world.permadeath;
        let mut session = launch.open_session(game, saves, None, world)?;
        session.tell(Tone::Story, "You take up the dream where you left it.");
        for notice in found.notices.into_iter().filter_map(|event| event.message) {
            session.tell(notice.tone, notice.text);
        }
        if let Some(warning) = warning {
            session.tell(Tone::Warning, warning);
        }
        if launch.permadeath && !is_permadeath {
            session.tell(Tone::Warning, "--permadeath is for new games. This one stays as it was.");
        }
        session.resume_reading(&unread);
        Ok(session)
    }

    fn fault(&self, message: &str) -> LoadError {
        Fault::in_file(&self.file().display().to_string(), message).into()
    }
}

/// Whether the command line's files would change this game.
fn brings_new_files(launch: &Launch, game: &Game) -> bool {
    let own = game.view().content;
    let laid_over = launch.world.clone().over(own.custom_files()).build();
    !laid_over.is_ok_and(|content| content.0.stamp() == own.stamp())
}
