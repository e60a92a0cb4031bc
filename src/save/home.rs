//! The folders that the game keeps its files in.
//!
//! Each game has a folder of its own, which one process at a time may hold:
//!
//! ```text
//! games/GAME/suspended.ron, saves/NAME.ron, recordings/N.script, lock, trial
//! adventures/NAME/, NAME.zip
//! history/runs.tsv, GAME-turn-N.txt, GAME.ron
//! ```

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fmt, io};

use directories::ProjectDirs;

use super::{Label, Save, atomic};
use crate::content::Fault;

const SUSPENDED: &str = "suspended.ron";
/// An empty file in the folder of a game that tries a map.
const TRIAL: &str = "trial";
/// Past this size a recording goes on in a new part, so that it stays small enough to replay.
pub(super) const LARGEST_PART: u64 = 4 << 20;

#[derive(Clone)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl fmt::Display for Home {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.data.display().fmt(f)
    }
}

/// A kind of file in a game's folder.
#[derive(Clone, Copy)]
pub enum Shelf {
    Suspended,
    Saves,
    Recordings,
}

pub struct Listing {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub label: Result<Label, Fault>,
}

impl Listing {
    fn is_trial(&self) -> bool {
        self.path.with_file_name(TRIAL).exists()
    }

    /// The name of its mode. It is empty unless the game is a run.
    fn mode(&self) -> &str {
        self.label.as_ref().map_or("", |label| &label.mode)
    }

    /// The name of its adventure. It is empty for any other game.
    fn adventure(&self) -> &str {
        self.label.as_ref().map_or("", |label| &label.adventure)
    }

    /// Enough to tell which game Continue would open.
    pub fn brief(&self) -> String {
        let Ok(Label { hero, place, mode, calling, level, .. }) = &self.label else {
            return "damaged".to_owned();
        };
        // The hero of a game that a script began has no name.
        let where_it_is =
            if hero.is_empty() { place.to_string() } else { format!("{hero}, {place}") };
        if !mode.is_empty() {
            format!("{mode}: {calling}, level {level}")
        } else if !self.adventure().is_empty() {
            format!("{}: {where_it_is}", self.adventure())
        } else if self.is_trial() {
            where_it_is
        } else {
            format!("The campaign: {where_it_is}")
        }
    }
}

impl Home {
    /// `$DESIGNBORNE_HOME`, or the platform's folders. Nothing is created until it is needed.
    pub fn find() -> Self {
        if let Some(chosen) = env::var_os("DESIGNBORNE_HOME").filter(|home| !home.is_empty()) {
            Self::at(chosen.into())
        } else if let Some(usual) = ProjectDirs::from("", "", "designborne") {
            Self { data: usual.data_dir().into(), config: usual.config_dir().into() }
        } else {
            Self::at(".designborne".into())
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self { data: folder.clone(), config: folder }
    }

    pub fn config_file(&self) -> PathBuf {
        self.config.join("config.ron")
    }

    /// Lists the hints that the player has learned, in any game.
    pub fn hints_file(&self) -> PathBuf {
        self.data.join("hints.txt")
    }

    pub fn adventures_folder(&self) -> PathBuf {
        self.data.join("adventures")
    }

    /// The folders and zips that have been put there, by name.
    pub fn adventures(&self) -> Vec<PathBuf> {
        let is_adventure = |path: &PathBuf| {
            let is_hidden =
                path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
            let is_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
            !is_hidden && (is_zip || path.is_dir())
        };
        let mut paths = Vec::from_iter(entries(&self.adventures_folder()).filter(is_adventure));
        paths.sort_by_cached_key(|path| path.as_os_str().to_ascii_lowercase());
        paths
    }

    pub(super) fn history(&self) -> PathBuf {
        self.data.join("history")
    }

    /// Across all games, newest first.
    pub fn list(&self, shelf: Shelf) -> Vec<Listing> {
        let mut listings: Vec<Listing> =
            entries(&self.data.join("games")).flat_map(|game| list(&game, shelf)).collect();
        listings.sort_by_key(|listing| Reverse(listing.modified));
        listings
    }

    /// Suspended games and named saves together, newest first.
    pub fn loadable(&self) -> Vec<Listing> {
        let mut listings = self.list(Shelf::Suspended);
        listings.extend(self.list(Shelf::Saves));
        listings.sort_by_key(|listing| Reverse(listing.modified));
        listings
    }

    /// The games that Continue offers: the latest campaign, adventure and run of each mode, newest
    /// first. A map that was tried comes after any of them.
    pub fn resumable(&self) -> Vec<Listing> {
        let mut listings = self.suspended();
        listings.sort_by_cached_key(Listing::is_trial);
        let mut kinds = BTreeSet::new();
        listings.retain(|it| kinds.insert((it.mode().to_owned(), it.adventure().is_empty())));
        listings
    }

    /// The latest game of the adventure with this name.
    pub fn resumable_adventure(&self, name: &str) -> Option<Listing> {
        self.suspended().into_iter().find(|listing| listing.adventure() == &*Label::short(name))
    }

    /// A game that is open in another window is left out.
    fn suspended(&self) -> Vec<Listing> {
        let is_free = |listing: &Listing| {
            let lock = File::open(listing.path.with_file_name("lock"));
            !lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
        };
        self.list(Shelf::Suspended).into_iter().filter(is_free).collect()
    }

    /// The folder that this save lies in, if it is a suspended game.
    fn folder_of(&self, save: &Path) -> Option<PathBuf> {
        let save = save.canonicalize().ok()?;
        let games = self.data.join("games").canonicalize().ok()?;
        let folder = save.parent()?;
        (save.ends_with(SUSPENDED) && folder.parent() == Some(&games)).then(|| folder.to_owned())
    }

    /// Takes the folder of a suspended game. `None` for any other save. The error is `WouldBlock`
    /// if another process has the folder.
    pub fn reclaim(&self, save: &Path) -> Option<io::Result<GameFolder>> {
        self.folder_of(save).map(GameFolder::lock)
    }

    /// The newest part of a suspended game's recording.
    pub fn last_recording(&self, save: &Path) -> Option<PathBuf> {
        last_part(&self.folder_of(save)?).map(|(_, path)| path)
    }

    /// The newest part of a game's recording, which is usually the whole of it.
    pub fn recording_of(&self, game: &str) -> Option<PathBuf> {
        last_part(&self.data.join("games").join(game)).map(|(_, path)| path)
    }

    /// Whether the game that a save's label names has its folder here.
    pub fn has_game(&self, id: &str) -> bool {
        entries(&self.data.join("games")).any(|folder| folder.file_name() == Some(id.as_ref()))
    }

    pub(super) fn claim_new(&self) -> io::Result<GameFolder> {
        let games = self.data.join("games");
        fs::create_dir_all(&games)?;
        let stamp = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-").to_string();
        let folder =
            tempfile::Builder::new().prefix(&stamp).rand_bytes(4).tempdir_in(&games)?.keep();
        atomic::sync_folder(&games);
        let lock = open_lock(&folder)?;
        // Nobody else knows of a new folder. Where files cannot be locked, nobody can reclaim it.
        _ = lock.try_lock();
        Ok(GameFolder { folder, _lock: lock })
    }
}

/// One game's folder, held against other processes until this is dropped.
pub struct GameFolder {
    folder: PathBuf,
    _lock: File,
}

impl GameFolder {
    fn lock(folder: PathBuf) -> io::Result<Self> {
        let lock = open_lock(&folder)?;
        lock.try_lock()?;
        // Drafts are what is left of saves that a crash cut short.
        let is_draft = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".draft-"))
        };
        for path in entries(&folder).chain(entries(&folder.join("saves"))).filter(is_draft) {
            _ = fs::remove_file(path);
        }
        Ok(Self { folder, _lock: lock })
    }

    pub fn id(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn suspended(&self) -> PathBuf {
        self.folder.join(SUSPENDED)
    }

    /// Once the game is over, there is nothing to continue.
    pub fn forget_suspended(&self) {
        _ = fs::remove_file(atomic::previous(&self.suspended()));
        if fs::remove_file(self.suspended()).is_ok() {
            atomic::sync_folder(&self.folder);
        }
    }

    /// Copies a save that cannot be opened, and the one before it, before new saves replace them.
    pub fn set_aside(&self) -> io::Result<()> {
        for path in [self.suspended(), atomic::previous(&self.suspended())] {
            if path.exists() {
                fs::copy(&path, path.with_added_extension("old"))?;
            }
        }
        Ok(())
    }

    pub fn mark_as_trial(&self) -> io::Result<()> {
        File::create(self.folder.join(TRIAL)).map(drop)
    }

    /// Whether it began as a trial, or has ever been played under `--debug`.
    pub fn is_practice(&self) -> bool {
        self.folder.join(TRIAL).exists() || self.log().exists()
    }

    /// The file for the save with this name. The same name replaces; a similar one does not.
    pub fn named(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.subfolder("saves")?;
        let is_another = |path: &Path| {
            path.exists() && !Save::read_label(path).is_ok_and(|label| &*label.name == name)
        };
        let mut paths = (1..).map(|nth| folder.join(format!("{}-{nth}.ron", file_name(name))));
        paths.find(|path| !is_another(path)).ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }

    /// A name for the next recording, and one for the save that it may start from.
    pub fn next_recording(&self) -> io::Result<(PathBuf, PathBuf)> {
        let folder = self.subfolder("recordings")?;
        let next = last_part(&self.folder).map_or(1, |(number, _)| u64::from(number) + 1);
        let path = folder.join(format!("{next}.script"));
        Ok((path.clone(), path.with_extension("ron")))
    }

    pub fn log(&self) -> PathBuf {
        self.folder.join("debug.log")
    }

    pub fn ability_keys(&self) -> PathBuf {
        self.folder.join("ability_keys.ron")
    }

    fn subfolder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.folder.join(name);
        fs::create_dir_all(&folder)?;
        atomic::sync_folder(&self.folder);
        Ok(folder)
    }
}

/// Windows refuses to lock a file that is open only for appending.
fn open_lock(game: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(game.join("lock"))
}

/// The number and path of the newest part of a game's recording.
fn last_part(game: &Path) -> Option<(u32, PathBuf)> {
    let numbered = |path: PathBuf| {
        let number = path.file_name()?.to_str()?.strip_suffix(".script")?.parse().ok()?;
        Some((number, path))
    };
    entries(&game.join("recordings")).filter_map(numbered).max()
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|found| found.modified()).ok()
}

pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn list(game: &Path, shelf: Shelf) -> Vec<Listing> {
    let of_type = |folder, extension| {
        entries(&game.join(folder)).filter(move |path| path.extension() == Some(extension))
    };
    let paths: Vec<PathBuf> = match shelf {
        Shelf::Suspended => vec![game.join(SUSPENDED)],
        Shelf::Saves => of_type("saves", "ron".as_ref()).collect(),
        Shelf::Recordings => of_type("recordings", "script".as_ref()).collect(),
    };
    let listing = |path: PathBuf| {
        let written = modified(&path)?;
        // A game that was killed was last played when its recording was last written.
        let played = match shelf {
            Shelf::Suspended => last_part(game).and_then(|(_, part)| modified(&part)),
            Shelf::Saves | Shelf::Recordings => None,
        };
        let modified = played.map_or(written, |played| played.max(written));
        let label = match shelf {
            Shelf::Recordings => Save::read_label(&game.join(SUSPENDED)),
            Shelf::Suspended | Shelf::Saves => Save::read_label(&path),
        };
        Some(Listing { path, modified, label })
    };
    paths.into_iter().filter_map(listing).collect()
}

/// In characters.
pub const LONGEST_SAVE_NAME: usize = 40;

/// Safe on every file system.
fn file_name(name: &str) -> String {
    name.chars()
        .take(LONGEST_SAVE_NAME)
        .map(|c| if c.is_ascii_alphanumeric() { c } else { '-' })
        .collect()
}
