//! An adventure: maps, content and tests that are handed over together, as a folder or a zip.

use std::path::{Path, PathBuf};

use super::check;
use crate::content::{AdventureFiles, Content, ContentBuilder, LoadError, Manifest, printable};

/// A folder that holds `maps/`, `content/` and `tests/`, or a zip of one.
#[derive(Clone, Debug)]
pub struct Adventure {
    path: PathBuf,
    manifest: Manifest,
}

impl Adventure {
    /// Fails only if there is no adventure at `path`. Mistakes in its files show when its
    /// [`content`](Self::content) is built or checked.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        let manifest = AdventureFiles::open(path)?.manifest().ok().flatten();
        Ok(Self { path: path.to_owned(), manifest: manifest.map(|it| it.1).unwrap_or_default() })
    }

    /// From its `adventure.ron`, or else from the name of its folder or zip.
    pub fn name(&self) -> String {
        let written = self.manifest.name.as_deref().filter(|name| !name.trim().is_empty());
        written.map_or_else(|| Self::name_of(&self.path), str::to_owned)
    }

    pub(crate) fn name_of(path: &Path) -> String {
        let whole = path.canonicalize().unwrap_or_default();
        let path = if path.file_name().is_some() { path } else { &whole };
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        printable(&name.unwrap_or_default().to_string_lossy())
    }

    /// Who made it and what it is, in a line.
    pub(crate) fn blurb(&self) -> String {
        let author = self.manifest.author.as_deref().filter(|author| !author.is_empty());
        let about = self.manifest.about.as_deref().unwrap_or_default();
        author.map_or_else(
            || about.to_owned(),
            |author| format!("By {author}. {about}").trim().to_owned(),
        )
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The built-in files with the adventure's laid over them, starting on its first map.
    pub fn content(&self) -> ContentBuilder {
        self.laid_over(Content::builder())
    }

    pub(crate) fn laid_over(&self, under: ContentBuilder) -> ContentBuilder {
        let files = under.adventure_files(&self.path);
        if self.manifest.start.is_some() {
            return files;
        }
        match files.draft() {
            Ok(draft) => files.start(check::find_start(&draft).as_str()),
            Err(_) => files,
        }
    }
}
