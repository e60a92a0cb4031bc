//! Definitions that may have mistakes, as `check` needs them.

use std::collections::BTreeSet;
use std::path::Path;

use super::files::is_wanted;
use super::{Definitions, Manifest};
use crate::content::read::map;
use crate::content::{Fault, Kind, MapId, Mention, Outline, Source};

/// All that could be read of a game's files.
pub struct Draft {
    pub definitions: Definitions,
    /// Those met so far. Maps and talk have theirs found when they are first read.
    pub faults: Vec<Fault>,
    /// The maps that are the author's, not built in.
    pub own_maps: BTreeSet<MapId>,
}

impl Draft {
    /// Starts on the map that a manifest names, by its id or by its file.
    pub(super) fn start_as_written(&mut self, source: &Source, manifest: &Manifest) {
        let Some(written) = manifest.start else { return };
        let file = Path::new(written.as_str());
        let start = if is_wanted(file, "map") { super::files::map_id(file) } else { written };
        if self.definitions.knows(Kind::Map, start.cast()) {
            self.definitions.start = start;
            return;
        }
        let fields = Outline::of(&source.text, 0..source.text.len());
        let span = fields.get("start").map_or(0..0, |field| field.value.clone());
        self.faults.push(self.definitions.unknown(source, span, Kind::Map, start.cast()));
    }

    /// Adds a map file, and the maps beside it that its gates lead to.
    pub fn add_map_file(&mut self, path: &Path) -> MapId {
        let added = self.definitions.add_with_neighbours(path, &mut self.faults);
        self.own_maps.extend(added);
        super::files::map_id(path)
    }
}

impl Definitions {
    pub fn map_source(&self, id: MapId) -> Option<&Source> {
        self.maps.get(&id).map(|file| &file.source)
    }

    /// The maps whose ids stand in quotes in a map's file: all that can be told of where it
    /// leads, if it does not load.
    pub fn maps_quoted_by(&self, id: MapId, among: impl Iterator<Item = MapId>) -> Vec<MapId> {
        let text = self.map_source(id).map(|source| source.text.to_lowercase()).unwrap_or_default();
        among.filter(|other| text.contains(&format!("\"{other}\""))).collect()
    }

    /// The ids in a map's header.
    pub fn map_mentions(&self, id: MapId) -> Vec<Mention> {
        self.map_source(id).map(map::mentions).unwrap_or_default()
    }

    /// The ids in each content file.
    pub fn content_mentions(&self) -> Vec<(&Source, Vec<Mention>)> {
        // Talk has no mentions until it is parsed. Its mistakes are reported by `verify`.
        _ = self.talk();
        let files = self.files.iter().filter(|file| !file.topic.is_audio());
        files.map(|file| (&file.source, file.mentions().to_vec())).collect()
    }
}
