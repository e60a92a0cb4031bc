//! Lays an author's files over the built-in ones.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::files::{self, ContentFile};
use super::{Content, CustomFiles, Library, MapFile};
use crate::content::{Effect, Fault, LoadError, MapId, MapPlan, Source, Terrain, Thing, checksum};

/// Gathers layers of maps and content. In each later layer the same id replaces, and a new id adds.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ContentBuilder {
    layers: Vec<Layer>,
    start: Option<String>,
}

#[derive(Clone, Debug)]
enum Layer {
    MapsFolder(PathBuf),
    ContentFolder(PathBuf),
    Map { id: String, bytes: Vec<u8> },
    Content { path: PathBuf, bytes: Vec<u8> },
}

impl ContentBuilder {
    /// Adds every `.map` file in a folder, as `--maps` does.
    pub fn maps_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.layers.push(Layer::MapsFolder(folder.into()));
        self
    }

    /// Adds every `.ron` file in a folder, as `--content` does.
    pub fn content_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.layers.push(Layer::ContentFolder(folder.into()));
        self
    }

    /// Adds the text of one map file.
    pub fn map(mut self, id: &str, text: impl AsRef<[u8]>) -> Self {
        self.layers.push(Layer::Map { id: id.to_owned(), bytes: text.as_ref().to_vec() });
        self
    }

    /// Adds the text of one content file, under a name such as `creatures.ron`.
    pub fn content(mut self, name: &str, text: impl AsRef<[u8]>) -> Self {
        self.layers.push(Layer::Content { path: name.into(), bytes: text.as_ref().to_vec() });
        self
    }

    /// Starts new games on the map with this id, or in this file, as `--map` does.
    pub fn start(mut self, map: &str) -> Self {
        self.start = Some(map.to_owned());
        self
    }

    /// Puts the files that a save carries under all of these.
    pub(crate) fn over(mut self, carried: CustomFiles) -> Self {
        let bytes = |lines: Vec<String>| lines.join("\n").into_bytes();
        let maps =
            carried.maps.into_iter().map(|(id, lines)| Layer::Map { id, bytes: bytes(lines) });
        let content = carried.content.into_iter().map(|(topic, lines)| Layer::Content {
            path: format!("{topic}.ron").into(),
            bytes: bytes(lines),
        });
        self.layers.splice(0..0, maps.chain(content));
        self
    }

    pub fn build(&self) -> Result<Content, LoadError> {
        let mut content = files::builtin_content()?;
        let mut maps: BTreeMap<MapId, Source> = files::builtin_maps()?.into_iter().collect();
        let (builtin_files, mut added_maps, mut faults) = (content.len(), Vec::new(), Vec::new());
        for layer in &self.layers {
            layer.read(&mut content, &mut added_maps, &mut faults)?;
        }
        LoadError::unless_empty(faults)?;
        // A save's copy of a file need not be laid twice, or carried twice by the next save.
        let mut met = BTreeSet::new();
        content.reverse();
        content.retain(|file| {
            file.source.is_builtin
                || met.insert((file.topic.name(), checksum([&*file.source.text])))
        });
        content.reverse();
        let has_own_content = content.len() > builtin_files;
        let own_maps: Vec<MapId> = added_maps.iter().map(|&(id, _)| id).collect();
        maps.extend(added_maps);

        let mut library = Library::read(content, maps)?;
        match &self.start {
            Some(start) if names_a_file(start, &library) => {
                library.start_in_file(Path::new(start))?
            }
            Some(start) => library.start = MapId::new(start),
            None => {}
        }
        // An author's files are read at once, so that their mistakes show before play begins.
        // `cargo run` is how the built-in ones are edited.
        if has_own_content || !own_maps.is_empty() || cfg!(debug_assertions) {
            library.verify()?;
        }
        library.map(library.start)?;
        Ok(Content(Arc::new(library)))
    }
}

fn names_a_file(start: &str, library: &Library) -> bool {
    let is_known = library.maps.contains_key(&MapId::new(start));
    !is_known && (start.contains(['.', '/', '\\']) || Path::new(start).exists())
}

impl Layer {
    fn read(
        &self,
        content: &mut Vec<ContentFile>,
        maps: &mut Vec<(MapId, Source)>,
        faults: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        match self {
            Self::MapsFolder(folder) => {
                for path in files::under_folder(folder, "map")? {
                    match Source::read(&path) {
                        Ok(source) => maps.push((files::map_id(&path), source)),
                        Err(fault) => faults.push(fault),
                    }
                }
            }
            Self::ContentFolder(folder) => {
                for path in files::under_folder(folder, "ron")? {
                    let within = path.strip_prefix(folder).unwrap_or(&path);
                    match Source::read(&path).and_then(|source| ContentFile::new(within, source)) {
                        Ok(file) => content.push(file),
                        Err(fault) => faults.push(fault),
                    }
                }
            }
            Self::Map { id, bytes } => {
                maps.push((MapId::new(id), Source::decode(&format!("{id}.map"), bytes)?));
            }
            Self::Content { path, bytes } => {
                let source = Source::decode(&path.display().to_string(), bytes)?;
                content.push(ContentFile::new(path, source)?);
            }
        }
        Ok(())
    }
}

impl Library {
    /// Adds the map in `path` as the start, and the maps beside it that its gates lead to.
    fn start_in_file(&mut self, path: &Path) -> Result<(), LoadError> {
        self.start = files::map_id(path);
        let folder = path.parent().unwrap_or(Path::new(""));
        // A file may be readable in a folder that cannot be listed.
        let beside = files::in_folder(folder, "map").unwrap_or_default();
        let mut beside: BTreeMap<MapId, PathBuf> =
            beside.into_iter().map(|path| (files::map_id(&path), path)).collect();
        beside.insert(self.start, path.to_owned());

        let (mut waiting, mut met) = (vec![self.start], vec![self.start]);
        while let Some(id) = waiting.pop() {
            if let Some(path) = beside.remove(&id) {
                self.maps
                    .insert(id, MapFile { source: Source::read(&path)?, plan: OnceLock::new() });
            }
            if !self.maps.contains_key(&id) {
                continue;
            }
            for next in self.maps_named_by(self.map(id)?) {
                if !met.contains(&next) {
                    met.push(next);
                    waiting.push(next);
                }
            }
        }
        Ok(())
    }

    /// Where a map's gates lead, with those that its creatures leave behind them.
    fn maps_named_by(&self, plan: &MapPlan) -> Vec<MapId> {
        let placed = |kind| plan.placements.iter().any(|it| it.thing == Thing::Creature(kind));
        let legacies =
            self.creatures.iter().filter(|(kind, def)| !def.on_defeat.is_empty() && placed(*kind));
        let later =
            legacies.flat_map(|(_, def)| &def.on_defeat).filter_map(|effect| match effect {
                Effect::Become(spec) => Some(Terrain::new(spec, &self.grounds[spec.ground]).into()),
                _ => None,
            });
        let terrains: Vec<Arc<Terrain>> = plan.terrains.iter().cloned().chain(later).collect();
        terrains
            .iter()
            .flat_map(|terrain| terrain.destinations())
            .map(|destination| destination.map)
            .collect()
    }
}
