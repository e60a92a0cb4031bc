//! Lays an author's files over the built-in ones.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{ContentFile, Topic};
use super::{
    AdventureFiles, BuiltinFiles, Content, CustomFiles, Definitions, Draft, Manifest, MapFile,
    files, like, overlooked_in,
};
use crate::content::read::map::tidy_header;
use crate::content::read::vault::is_vault;
use crate::content::{Fault, Kind, LoadError, MapId, MapPlan, Name, Source, checksum};

/// Gathers layers of maps and content. In each later layer the same id replaces, and a new id adds.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ContentBuilder {
    layers: Vec<Layer>,
    start: Option<String>,
}

#[derive(Clone, Debug)]
enum Layer {
    Adventure(PathBuf),
    MapsFolder(PathBuf),
    ContentFolder(PathBuf),
    ContentFile(PathBuf),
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

    /// Adds the files of an adventure's folder or zip, and starts where its manifest says.
    pub(crate) fn adventure_files(mut self, path: &Path) -> Self {
        self.layers.push(Layer::Adventure(path.to_owned()));
        self
    }

    pub(crate) fn has_start(&self) -> bool {
        self.start.is_some() || self.layers.iter().any(|it| matches!(it, Layer::Adventure(_)))
    }

    /// What is overlooked in the folders that it reads.
    pub(crate) fn overlooked(&self) -> Vec<Fault> {
        let of_layer = |layer: &Layer| match layer {
            Layer::Adventure(path) => {
                AdventureFiles::open(path).map(|it| it.overlooked()).unwrap_or_default()
            }
            Layer::MapsFolder(folder) => overlooked_in(folder, "map"),
            Layer::ContentFolder(folder) => overlooked_in(folder, "ron"),
            Layer::ContentFile(_) | Layer::Map { .. } | Layer::Content { .. } => Vec::new(),
        };
        self.layers.iter().flat_map(of_layer).collect()
    }

    pub(crate) fn content_file(mut self, path: &Path) -> Self {
        self.layers.push(Layer::ContentFile(path.to_owned()));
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

    /// Reads every layer. The error lists each fault that was found, not only the first.
    pub fn build(&self) -> Result<Content, LoadError> {
        if self.layers.is_empty() && self.start.is_none() {
            let builtin = BuiltinFiles::get()?;
            return builtin.campaign.get_or_init(|| self.build_afresh()).clone();
        }
        self.build_afresh()
    }

    fn build_afresh(&self) -> Result<Content, LoadError> {
        let Draft { definitions, mut faults, .. } = self.draft()?;
        // An author's files are parsed at once, so that their mistakes show before play begins.
        let mut later = definitions.later_faults(|source| !source.is_builtin);
        later.retain(|fault| !faults.contains(fault));
        faults.extend(later);
        LoadError::unless_empty(faults)?;
        definitions.outline(definitions.start)?;
        Ok(Content(Arc::new(definitions)))
    }

    /// Like `build`, but checks the game's own maps, talk and sound too if someone may have broken
    /// them: by editing the checkout, or by laying files over them.
    pub(crate) fn build_verified(&self) -> Result<Content, LoadError> {
        let content = self.build()?;
        if BuiltinFiles::checkout().is_some() || !content.0.is_builtin() {
            content.0.verify()?;
        }
        Ok(content)
    }

    /// Reads all that can be read, whatever its faults.
    pub(crate) fn draft(&self) -> Result<Draft, LoadError> {
        let builtin = BuiltinFiles::get()?;
        let mut read = ReadFiles { content: builtin.content.clone(), ..ReadFiles::default() };
        for layer in &self.layers {
            if let Err(fault) = read.add(layer) {
                read.faults.push(fault);
            }
        }
        let ReadFiles { mut content, maps: added_maps, manifest, mut faults } = read;
        // A save's copy of a file need not be laid twice, or carried twice by the next save.
        let mut met = BTreeSet::new();
        content.reverse();
        content.retain(|file| {
            file.source.is_builtin
                || met.insert((file.topic.name(), checksum([&*file.source.text])))
        });
        content.reverse();
        let own_maps =
            added_maps.iter().filter(|(_, it)| !is_vault(it)).map(|&(id, _)| id).collect();
        let maps = [builtin.maps.clone(), added_maps].concat();
        like::resolve(&mut content);

        let definitions = Definitions::read(&content, maps, &mut faults)?;
        let mut draft = Draft { definitions, faults, own_maps };
        if let Some((source, manifest)) = manifest {
            draft.start_as_written(&source, &manifest);
        }
        match &self.start {
            Some(start) if names_a_file(start, &draft.definitions) => {
                draft.definitions.start = draft.add_map_file(Path::new(start));
            }
            Some(start) => draft.definitions.start = MapId::new(start),
            None => {}
        }
        Ok(draft)
    }
}

fn names_a_file(start: &str, definitions: &Definitions) -> bool {
    let is_known = definitions.knows(Kind::Map, Name::new(start));
    !is_known && (start.contains(['.', '/', '\\']) || Path::new(start).exists())
}

/// What the layers have given so far.
#[derive(Default)]
struct ReadFiles {
    content: Vec<Arc<ContentFile>>,
    maps: Vec<(MapId, Source)>,
    manifest: Option<(Source, Manifest)>,
    faults: Vec<Fault>,
}

impl ReadFiles {
    fn add(&mut self, layer: &Layer) -> Result<(), Fault> {
        match layer {
            Layer::Adventure(root) => {
                let adventure = AdventureFiles::open(root)?;
                for path in adventure.maps() {
                    self.add_map(files::map_id(path), adventure.read(path));
                }
                for (path, within) in adventure.content() {
                    self.add_content(within, adventure.read(path));
                }
                self.manifest = adventure.manifest()?;
            }
            Layer::MapsFolder(folder) => {
                for path in files::under_folder(folder, "map")? {
                    self.add_map(files::map_id(&path), Source::read(&path));
                }
            }
            Layer::ContentFolder(folder) => {
                for path in files::under_folder(folder, "ron")? {
                    let within = path.strip_prefix(folder).unwrap_or(&path);
                    self.add_content(within, Source::read(&path));
                }
            }
            Layer::ContentFile(path) => {
                let whole = std::path::absolute(path).unwrap_or_default();
                let folder =
                    Path::new(whole.parent().and_then(Path::file_name).unwrap_or_default());
                let name = Path::new(path.file_name().unwrap_or_default());
                let within = if Topic::of(folder).is_some() { folder } else { name };
                self.add_content(within, Source::read(path));
            }
            Layer::Map { id, bytes } => {
                self.add_map(MapId::new(id), Source::decode(&format!("{id}.map"), bytes));
            }
            Layer::Content { path, bytes } => {
                self.add_content(path, Source::decode(&path.display().to_string(), bytes));
            }
        }
        Ok(())
    }

    fn add_map(&mut self, id: MapId, source: Result<Source, Fault>) {
        match source {
            Ok(source) => self.maps.push((id, tidy_header(source))),
            Err(fault) => self.faults.push(fault),
        }
    }

    fn add_content(&mut self, within: &Path, source: Result<Source, Fault>) {
        match source.and_then(|source| ContentFile::new(within, source)) {
            Ok(file) => self.content.push(file),
            Err(fault) => self.faults.push(fault),
        }
    }
}

impl Definitions {
    /// Adds the map in `path`, and the maps beside it that its gates lead to. Returns their ids.
    pub(super) fn add_with_neighbours(
        &mut self,
        path: &Path,
        faults: &mut Vec<Fault>,
    ) -> Vec<MapId> {
        let first = files::map_id(path);
        let mut added = Vec::new();
        let folder = path.parent().unwrap_or(Path::new(""));
        // A file may be readable in a folder that cannot be listed.
        let beside = files::in_folder(folder, "map").unwrap_or_default();
        let mut beside: BTreeMap<MapId, PathBuf> =
            beside.into_iter().map(|path| (files::map_id(&path), path)).collect();
        beside.insert(first, path.to_owned());

        let mut waiting = vec![first];
        let mut met = vec![first];
        while let Some(id) = waiting.pop() {
            match beside.remove(&id).map(|path| Source::read(&path).map(tidy_header)) {
                Some(Ok(source)) if is_vault(&source) => {
                    _ = self.vaults.insert(id.cast(), MapFile::new(source))
                }
                Some(Ok(source)) => {
                    self.maps.insert(id, MapFile::new(source));
                    added.push(id);
                }
                Some(Err(fault)) => faults.push(fault),
                None => {}
            }
            if !self.maps.contains_key(&id) {
                continue;
            }
            let named = match self.map(id) {
                Ok(plan) => self.maps_named_by(plan),
                Err(error) => {
                    faults.extend_from_slice(error.faults());
                    self.maps_quoted_by(id, beside.keys().copied())
                }
            };
            for next in named {
                if !met.contains(&next) {
                    met.push(next);
                    waiting.push(next);
                }
            }
        }
        added
    }

    /// Where a map's gates lead, with those that its creatures leave behind them.
    fn maps_named_by(&self, plan: &MapPlan) -> Vec<MapId> {
        let terrains = self.possible_terrains(plan);
        terrains.iter().flat_map(|(_, terrain)| terrain.destinations()).map(|way| way.map).collect()
    }
}
