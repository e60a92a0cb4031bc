//! The game's own files. A release has them built in, and a debug build reads the checkout.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rust_embed::Embed;

use super::Content;
use super::files::{self, ContentFile};
use crate::content::read::vault::is_vault;
use crate::content::{Fault, LoadError, MapId, Source};

#[derive(Embed)]
#[folder = "maps"]
struct EmbeddedMaps;

#[derive(Embed)]
#[folder = "content"]
struct EmbeddedContent;

static CURRENT: Mutex<Option<Arc<BuiltinFiles>>> = Mutex::new(None);

pub struct BuiltinFiles {
    pub(super) maps: Vec<(MapId, Source)>,
    pub(super) content: Vec<Arc<ContentFile>>,
    /// These files with nothing laid over them.
    pub(super) campaign: OnceLock<Result<Content, LoadError>>,
}

impl BuiltinFiles {
    /// They are read once, and shared until `forget` is called.
    pub fn get() -> Result<Arc<Self>, Fault> {
        let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(files) = &*current {
            return Ok(Arc::clone(files));
        }
        let files = Self::read(Self::checkout().as_deref())?;
        Ok(Arc::clone(current.insert(Arc::new(files))))
    }

    /// To be called when a file may have changed. Games in progress keep what they have.
    pub fn forget() {
        if Self::checkout().is_some() {
            *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = None;
        }
    }

    /// The folder that holds `maps` and `content`, in a debug build. Tests point it at a copy.
    pub fn checkout() -> Option<PathBuf> {
        let copy = std::env::var_os("DESIGNBORNE_CHECKOUT");
        cfg!(debug_assertions).then(|| copy.unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into())
    }

    /// Each is named by its path, such as `maps/town.map`.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let maps = self.maps.iter().map(|(_, source)| source);
        maps.chain(self.content.iter().map(|file| &file.source))
    }

    /// Whether a drawn map, rather than a vault, has this id.
    pub fn has_map(&self, map: MapId) -> bool {
        self.maps.iter().any(|(id, source)| *id == map && !is_vault(source))
    }

    fn read(checkout: Option<&Path>) -> Result<Self, Fault> {
        let maps = read_folder::<EmbeddedMaps>(checkout, "maps", "map")?.into_iter();
        let content = read_folder::<EmbeddedContent>(checkout, "content", "ron")?.into_iter();
        let content = content.map(|(path, source)| ContentFile::new(&path, source));
        Ok(Self {
            maps: maps.map(|(path, source)| (files::map_id(&path), source)).collect(),
            content: content.collect::<Result<_, _>>()?,
            campaign: OnceLock::new(),
        })
    }
}

/// The files of one folder, each with its path within it, in the order of `under_folder`.
fn read_folder<E: Embed>(
    checkout: Option<&Path>,
    folder: &str,
    extension: &str,
) -> Result<Vec<(PathBuf, Source)>, Fault> {
    let name = |path: &Path| format!("{folder}/{}", path.display()).replace('\\', "/");
    let mut found = Vec::new();
    // `rust-embed` can read the checkout too, but it skips an unreadable file in silence.
    if let Some(root) = checkout.map(|checkout| checkout.join(folder)) {
        for path in files::under_folder(&root, extension)? {
            let within = path.strip_prefix(&root).unwrap_or(&path);
            let source = Source { name: name(within), is_builtin: true, ..Source::read(&path)? };
            found.push((within.to_owned(), source));
        }
        return Ok(found);
    }
    for key in E::iter() {
        let path = PathBuf::from(&*key);
        let is_wanted = files::is_wanted(&path, extension) && path.iter().count() <= 2;
        if is_wanted && let Some(file) = E::get(&key) {
            let source = Source::embedded(&name(&path), file.data)?;
            found.push((path, source));
        }
    }
    found.sort_by_cached_key(|(path, _)| (path.iter().count(), path.clone()));
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_has_the_files_of_the_checkout_in_the_same_order() {
        let listed = |checkout| {
            let files = BuiltinFiles::read(checkout).unwrap();
            Vec::from_iter(
                files.sources().map(|it| (it.name.clone(), it.text.clone(), it.is_builtin)),
            )
        };
        let embedded = listed(None);
        assert!(embedded.len() > 100);
        assert!(embedded == listed(Some(Path::new(env!("CARGO_MANIFEST_DIR")))));
    }

    #[test]
    fn the_campaign_is_built_once_and_has_no_mistakes() {
        let content = Content::builtin().unwrap();
        assert!(Arc::ptr_eq(&content.0, &Content::builtin().unwrap().0));
        content.0.verify().unwrap();
        assert_eq!(content.warnings(), []);
    }
}
