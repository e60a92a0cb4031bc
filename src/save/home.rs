//! The folders that the game keeps its files in.
//!
//! Each game has a folder of its own, which one process at a time may hold:
//!
//! ```text
//! games/GAME/suspended.ron, saves/NAME.ron, recordings/N.script
//! history/runs.tsv, GAME.txt
//! ```

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fmt, io};

use directories::ProjectDirs;

use super::{Label, Save, atomic};
use crate::content::Fault;

const SUSPENDED: &str = "suspended.ron";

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

impl Home {
    /// `$DESIGNBORNE_HOME`, or the platform's folders. Nothing is created until it is needed.
    pub fn find() -> Self {
        match (
            env::var_os("DESIGNBORNE_HOME").filter(|home| !home.is_empty()),
            ProjectDirs::from("", "", "designborne"),
        ) {
            (Some(chosen), _) => Self::at(chosen.into()),
            (None, Some(usual)) => {
                Self { data: usual.data_dir().into(), config: usual.config_dir().into() }
            }
            (None, None) => Self::at(".designborne".into()),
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
        let shelves = [Shelf::Suspended, Shelf::Saves].into_iter();
        let mut listings: Vec<Listing> = shelves.flat_map(|shelf| self.list(shelf)).collect();
        listings.sort_by_key(|listing| Reverse(listing.modified));
        listings
    }

    /// The newest suspended game that no other process is playing.
    pub fn resumable(&self) -> Option<Listing> {
        let is_free = |listing: &Listing| {
            let lock = File::open(listing.path.with_file_name("lock"));
            !lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
        };
        self.list(Shelf::Suspended).into_iter().find(is_free)
    }

    /// The folder that this suspended game lies in, unless another process has it.
    pub(super) fn reclaim(&self, save: &Path) -> Option<GameFolder> {
        let (save, games) =
            (save.canonicalize().ok()?, self.data.join("games").canonicalize().ok()?);
        let folder = save
            .parent()
            .filter(|folder| save.ends_with(SUSPENDED) && folder.parent() == Some(&games))?;
        GameFolder::lock(folder.to_owned()).ok()?
    }

    pub(super) fn claim_new(&self) -> io::Result<GameFolder> {
        let games = self.data.join("games");
        fs::create_dir_all(&games)?;
        let stamp = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-").to_string();
        let folder =
            tempfile::Builder::new().prefix(&stamp).rand_bytes(4).tempdir_in(games)?.keep();
        GameFolder::lock(folder)?.ok_or_else(|| io::ErrorKind::ResourceBusy.into())
    }
}

/// One game's folder, held against other processes until this is dropped.
pub struct GameFolder {
    folder: PathBuf,
    _lock: File,
}

impl GameFolder {
    fn lock(folder: PathBuf) -> io::Result<Option<Self>> {
        fs::create_dir_all(&folder)?;
        let lock = File::options().append(true).create(true).open(folder.join("lock"))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Ok(None);
        }
        // Drafts are what is left of saves that a crash cut short.
        let is_draft = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".draft-"))
        };
        entries(&folder)
            .chain(entries(&folder.join("saves")))
            .filter(is_draft)
            .for_each(|path| _ = fs::remove_file(path));
        Ok(Some(Self { folder, _lock: lock }))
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
        _ = fs::remove_file(self.suspended());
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
        let mut paths = (1..).map(|nth| folder.join(format!("{nth}.script")));
        let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        Ok((path.clone(), path.with_extension("ron")))
    }

    pub fn log(&self) -> PathBuf {
        self.folder.join("debug.log")
    }

    fn subfolder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.folder.join(name);
        fs::create_dir_all(&folder).map(|()| folder)
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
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
        let modified = fs::metadata(&path).and_then(|found| found.modified()).ok()?;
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
