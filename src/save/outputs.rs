//! Keeps an output that the user named from replacing a file that they did not mean.

use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use super::atomic::{self, has_contents};
use crate::content::Fault;

/// Enough of a file to tell its kind by.
const HEAD_BYTES: u64 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Save,
    Recording,
    Wav,
}

impl FileKind {
    /// Refuses `path` if writing this kind of file there would replace one of another kind.
    pub fn check(self, path: &Path) -> Result<(), Fault> {
        for file in self.written(path).iter().filter(|file| has_contents(file)) {
            let name = file.display().to_string();
            let found = Self::of(&head(file, HEAD_BYTES)?);
            if found != Some(self) {
                let wanted = self.noun();
                let message = match found {
                    Some(other) => {
                        format!("this is {}, and {wanted} would replace it", other.noun())
                    }
                    None => format!("this is not {wanted}, so it is not replaced by one"),
                };
                let help = "write under another name, or delete this file first";
                return Err(Fault::in_file(&name, &message).with_help(help));
            }
        }
        Ok(())
    }

    /// Whether writing this kind of file at `path` would replace `other`, once that is there.
    pub fn would_replace(self, path: &Path, other: &Path) -> bool {
        let is_device = fs::metadata(other).is_ok_and(|found| !found.is_file());
        !is_device && self.written(path).contains(&resolved(other))
    }

    /// The file itself, and the `.bak` to which an older one would be moved.
    fn written(self, path: &Path) -> Vec<PathBuf> {
        let path = resolved(path);
        let keeps_previous = self != Self::Wav && has_contents(&path);
        let previous = keeps_previous.then(|| atomic::previous(&path));
        [path].into_iter().chain(previous).collect()
    }

    fn of(head: &[u8]) -> Option<Self> {
        if head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WAVE") {
            return Some(Self::Wav);
        }
        // This heeds a byte-order mark, which an editor may have added.
        let (text, ..) = encoding_rs::UTF_8.decode(head);
        let is_stamp = |word: &str| word.len() == 16 && u64::from_str_radix(word, 16).is_ok();
        match Vec::from_iter(text.split_whitespace())[..] {
            ["(", "version:", _, "checksum:", ..] => Some(Self::Save),
            ["rules", stamp, ..] if is_stamp(stamp) => Some(Self::Recording),
            _ => None,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Save => "a save",
            Self::Recording => "a recording",
            Self::Wav => "a WAV file",
        }
    }
}

/// The first bytes of a file.
pub fn head(path: &Path, length: u64) -> Result<Vec<u8>, Fault> {
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(length).read_to_end(&mut head));
    read.map_err(|error| Fault::unreadable(&path.display().to_string(), &error))?;
    Ok(head)
}

/// One spelling for a file, even one that is not there yet.
fn resolved(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let by_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(by_folder).unwrap_or_else(|| path.clone())
}
