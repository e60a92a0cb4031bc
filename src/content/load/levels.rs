//! What is known of generated levels before any is generated, and the vaults that go into them.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::Definitions;
use crate::content::read::vault;
use crate::content::{
    CapabilitySpec, Condition, Destination, Fault, Gate, Kind, LevelDef, LoadError, MapId, MapPlan,
    MarkId, Mention, Part, Section, SectionId, Setting, Source, Terrain, TerrainSpec, Vault,
    VaultId,
};
use crate::grid::Pos;

/// Where a level is defined.
pub(super) struct LevelSlot {
    section: SectionId,
    depth: usize,
    outline: OnceLock<Result<Arc<MapPlan>, LoadError>>,
}

pub(super) struct Dungeons {
    pub sections: BTreeMap<SectionId, Arc<Section>>,
    pub levels: BTreeMap<MapId, LevelSlot>,
}

impl Dungeons {
    pub fn new(sections: BTreeMap<SectionId, Arc<Section>>) -> Self {
        let mut levels = BTreeMap::new();
        for (&section, def) in &sections {
            for (depth, &(id, _)) in def.levels.0.iter().enumerate() {
                levels.insert(id, LevelSlot { section, depth, outline: OnceLock::new() });
            }
        }
        Self { sections, levels }
    }
}

/// All that one level is generated from.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub id: MapId,
    pub section_id: SectionId,
    pub section: &'a Section,
    pub level: &'a LevelDef,
    depth: usize,
}

impl Recipe<'_> {
    pub fn mark(part: Part) -> Option<MarkId> {
        match part {
            Part::Up => Some(MarkId::new("stairs_up")),
            Part::Down => Some(MarkId::new("stairs_down")),
            _ => None,
        }
    }

    /// Where a stair or a way out leads.
    pub fn way(&self, part: Part) -> Option<Destination> {
        let (depth, arrival) = match part {
            Part::Up if self.depth > 0 => (self.depth - 1, Part::Down),
            Part::Down => (self.depth + 1, Part::Up),
            Part::Up | Part::Exit => return Some(self.section.entrance),
            _ => return None,
        };
        let &(map, _) = self.section.levels.0.get(depth)?;
        Some(Destination { map, at: Self::mark(arrival) })
    }

    /// The terrain of a part, with its gate if it has one.
    pub fn terrain(&self, part: Part) -> TerrainSpec {
        let way = self.way(part);
        let ground = self.section.grounds.of(part, way.is_some());
        let gate = way.map(|way| {
            CapabilitySpec::Gate(Gate { to: vec![way], when: Condition::Always, refusal: None })
        });
        TerrainSpec { ground, capabilities: Vec::from_iter(gate) }
    }

    /// The level's plan, with nothing drawn on it.
    pub fn blank_plan(&self) -> MapPlan {
        MapPlan {
            name: self.level.name.clone(),
            about: self.level.about.clone(),
            palette: self.section.palette,
            music: self.section.music,
            setting: Setting {
                level: self.level.level,
                dark: self.level.dark,
                indoors: true,
                realm: true,
                ..Setting::default()
            },
            ..MapPlan::default()
        }
    }
}

impl Definitions {
    /// `None` for a drawn map, which replaces a level of the same id.
    pub fn recipe(&self, id: MapId) -> Option<Recipe<'_>> {
        let slot = self.dungeons.levels.get(&id).filter(|_| !self.maps.contains_key(&id))?;
        let section = &self.dungeons.sections[&slot.section];
        let depth = slot.depth;
        let level = &section.levels.0[depth].1;
        Some(Recipe { id, section_id: slot.section, section, level, depth })
    }

    /// What is true of a map under every seed: its header, its gates and the names of its marks.
    /// That of a generated level has no tiles.
    pub fn outline(&self, id: MapId) -> Result<&Arc<MapPlan>, LoadError> {
        let Some(recipe) = self.recipe(id) else { return self.map(id) };
        let outline = self.dungeons.levels[&id].outline.get_or_init(|| {
            let hall = recipe.level.hall.map(|hall| self.vault(hall)).transpose()?;
            let has_exit = hall.is_some_and(|it| it.parts.iter().any(|it| *it.1 == Part::Exit));
            let parts = [Part::Up, Part::Down].into_iter().chain(has_exit.then_some(Part::Exit));
            let parts = parts.filter(|&part| recipe.way(part).is_some());
            let fittings = hall.iter().flat_map(|hall| &hall.fittings).map(|(_, entry)| entry);
            let specs = parts.clone().map(|part| recipe.terrain(part));
            let specs =
                specs.chain(fittings.clone().map(|it| it.over(recipe.section.grounds.floor)));
            let marks = parts.filter_map(Recipe::mark).chain(fittings.filter_map(|it| it.mark));
            Ok(Arc::new(MapPlan {
                terrains: specs
                    .map(|it| Terrain::new(&it, &self.grounds[it.ground]).into())
                    .collect(),
                marks: marks.map(|mark| (mark, Pos::default())).collect(),
                ..recipe.blank_plan()
            }))
        });
        outline.as_ref().map_err(LoadError::clone)
    }

    pub fn vault_ids(&self) -> impl Iterator<Item = VaultId> {
        self.vaults.keys().copied()
    }

    pub fn vault(&self, id: VaultId) -> Result<&Vault, LoadError> {
        let Some(file) = self.vaults.get(&id) else {
            return Err(match self.definition(Kind::Vault, id.cast()) {
                Some((source, it)) => {
                    self.unknown(source, it.span.clone(), it.kind, it.name).into()
                }
                None => Fault::in_file(id.as_str(), "unknown vault").into(),
            });
        };
        file.get(|source| vault::read(source, self))
    }

    pub fn vault_source(&self, id: VaultId) -> Option<&Source> {
        self.vaults.get(&id).map(|file| &file.source)
    }

    /// The ids in each vault's header.
    pub fn vault_mentions(&self) -> impl Iterator<Item = (&Source, Vec<Mention>)> {
        self.vaults.values().map(|file| (&file.source, vault::mentions(&file.source)))
    }
}
