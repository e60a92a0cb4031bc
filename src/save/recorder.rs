//! Writes a game down as it goes. A recording is a script.

use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};

use super::syncer::Syncer;
use super::{Recorded, Unread, atomic};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::world::RunSetup;

/// Actions between checks of the hash. The gap grows with the game, as the cost of a hash does.
const CHECKPOINT: u64 = 200;

/// The comments in a game's own recording that Continue reads.
pub(super) const SAVED: &str = "# saved on turn ";
pub(super) const UNREAD: &str = "# unread: ";
pub(super) const CRASHED: &str = "# crashed";

/// How to get the game as it was when the recording began.
pub enum Beginning {
    /// A new game, on this map's id or file if not on the usual one.
    New(Option<String>),
    Save(PathBuf),
}

impl Beginning {
    /// Files are named in full, so that the recording plays from any folder.
    pub fn loaded_from(path: &Path) -> Self {
        Self::Save(path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    pub fn new_on(map: Option<&str>, game: &Game) -> Self {
        let is_file = |map: &&str| game.view().content.start.as_str() != map.to_lowercase();
        let in_full = map.filter(is_file).and_then(|file| path::absolute(file).ok());
        Self::New(in_full.map(|path| path.display().to_string()).or(map.map(str::to_owned)))
    }
}

pub struct Recorder {
    path: PathBuf,
    out: BufWriter<File>,
    since_checkpoint: u64,
    /// Only a game's own recording is synced.
    syncer: Option<Syncer>,
}

impl Recorder {
    /// A recording that was at `path` stays beside it.
    pub fn create(path: &Path, beginning: &Beginning, game: &Game) -> io::Result<Self> {
        atomic::set_aside(path)?;
        let mut out = BufWriter::new(File::create(path)?);
        let view = game.view();
        writeln!(out, "rules {}", view.content.stamp())?;
        match beginning {
            Beginning::Save(save) => writeln!(out, "load {}", quoted(&save.display().to_string()))?,
            Beginning::New(map) => {
                writeln!(out, "seed {}", view.world.seed)?;
                if let Some(map) = map {
                    writeln!(out, "start {}", quoted(map))?;
                }
                if let Some(run) = &view.world.run {
                    let RunSetup { mode, calling, depth } = run.setup;
                    writeln!(out, "mode {mode}\ncalling {calling}\ndepth {depth}")?;
                } else if view.world.permadeath {
                    writeln!(out, "permadeath")?;
                }
            }
        }
        Ok(Self { path: path.to_owned(), out, since_checkpoint: 0, syncer: None })
    }

    /// Goes on with a recording, after its last whole line.
    pub(super) fn reopen(recorded: &Recorded) -> io::Result<Self> {
        let mut file = File::options().write(true).open(&recorded.path)?;
        file.set_len(recorded.length())?;
        file.seek(SeekFrom::End(0))?;
        let path = recorded.path.clone();
        Ok(Self { path, out: BufWriter::new(file), since_checkpoint: 0, syncer: None })
    }

    /// From now on, what is flushed reaches the disk within a few seconds.
    pub(super) fn synced(self) -> io::Result<Self> {
        let syncer = Syncer::start(self.out.get_ref().try_clone()?)?;
        Ok(Self { syncer: Some(syncer), ..self })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// To be called before the command is carried out, so that a crash in it is on record.
    pub fn note(&mut self, command: Command, game: &Game) -> io::Result<()> {
        if self.since_checkpoint >= CHECKPOINT + game.view().world.map.actors.slots() as u64 {
            self.checkpoint(game)?;
        }
        self.since_checkpoint += 1;
        writeln!(self.out, "{}{command}", if game.plan(command).is_err() { "try " } else { "" })
    }

    fn checkpoint(&mut self, game: &Game) -> io::Result<()> {
        self.since_checkpoint = 0;
        writeln!(self.out, "expect hash == {}", game.hash())
    }

    /// Marks the place from which a save of this game is brought up to date.
    pub(super) fn note_save(&mut self, game: &Game) -> io::Result<()> {
        self.since_checkpoint = 0;
        writeln!(self.out, "expect hash == {}  {SAVED}{}", game.hash(), game.turn())?;
        self.sync()
    }

    pub(super) fn note_unread(&mut self, pages: &[Unread]) -> io::Result<()> {
        writeln!(self.out, "{UNREAD}{}", ron::to_string(pages).map_err(io::Error::other)?)
    }

    pub(super) fn note_crash(&mut self) -> io::Result<()> {
        writeln!(self.out, "{CRASHED}")
    }

    /// Hands what has been noted to the system, where killing the program cannot lose it.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.out.buffer().is_empty() {
            return Ok(());
        }
        self.out.flush()?;
        self.syncer.as_ref().map_or(Ok(()), Syncer::request)
    }

    /// Waits until what has been noted is on the disk.
    pub(super) fn sync(&mut self) -> io::Result<()> {
        self.out.flush()?;
        self.out.get_ref().sync_data()
    }

    pub fn finish(&mut self, game: &Game) -> io::Result<()> {
        self.checkpoint(game)?;
        self.flush()
    }
}

/// In quotes, a `#` does not start a comment.
fn quoted(name: &str) -> String {
    if name.contains('#') { format!("\"{name}\"") } else { name.to_owned() }
}
