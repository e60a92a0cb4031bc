//! A generated level as a save holds it, so that no change to the generator or its vaults moves
//! a wall that the player has seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{
    Condition, Definitions, MapId, MapPlan, MarkId, Placement, Terrain, TerrainIndex, TerrainSpec,
    Thing,
};
use crate::grid::{Grid, Pos, Size};

/// In a row, this character stands for the first terrain, the next for the second, and so on.
const FIRST_TERRAIN: u32 = 'A' as u32;
/// Larger than any level that can be generated.
const MAX_SIDE: usize = 200;

pub type Floorplans = BTreeMap<MapId, Floorplan>;

/// All that chance decided about a level. Its name, music and strength stay with the content.
/// One that has been read from a file must pass `check` before it is used.
#[derive(Debug, Serialize, Deserialize)]
pub struct Floorplan {
    terrains: Vec<TerrainSpec>,
    rows: Vec<String>,
    start: Pos,
    marks: Vec<(MarkId, Pos)>,
    placements: Vec<Placement>,
    #[serde(rename = "cameos")]
    conditional_actors: Vec<(Placement, Condition)>,
}

impl Floorplan {
    /// `plan` must have been made with `content`.
    pub fn of(plan: &MapPlan, content: &Definitions) -> Self {
        // A ground's own capabilities come first, and are left for the content to give again.
        let spec = |terrain: &Terrain| {
            let own = content.grounds[terrain.ground].capabilities.len();
            TerrainSpec { ground: terrain.ground, capabilities: terrain.capabilities[own..].into() }
        };
        let size = plan.tiles.size();
        let letter = |x, y| char::from_u32(FIRST_TERRAIN + u32::from(plan.tiles[Pos::new(x, y)].0));
        let row = |y| (0..size.width.into()).filter_map(|x| letter(x, y)).collect();
        Self {
            terrains: plan.terrains.iter().map(|terrain| spec(terrain)).collect(),
            rows: (0..size.height.into()).map(row).collect(),
            start: plan.start,
            marks: plan.marks.clone(),
            placements: plan.placements.clone(),
            conditional_actors: plan.conditional_actors.clone(),
        }
    }

    /// Leaves out the creatures and items that the content no longer has.
    pub fn to_plan(&self, content: &Definitions, blank: MapPlan) -> MapPlan {
        let Self { terrains, start, marks, placements, conditional_actors, .. } = self;
        let size = self.size();
        let mut tiles = Grid::filled(size, TerrainIndex::default());
        for (pos, letter) in size.positions().zip(self.letters()) {
            tiles[pos] = TerrainIndex((letter - FIRST_TERRAIN) as u16);
        }
        let terrain = |spec: &TerrainSpec| Terrain::new(spec, &content.grounds[spec.ground]).into();
        let exists = |placement: &Placement| match placement.thing {
            Thing::Creature(kind) => content.creatures.contains(kind) && kind != content.rules.hero,
            Thing::Item(item, amount) => content.items.contains(item) && amount > 0,
            Thing::Affixed(item, _) => content.items.contains(item),
        };
        MapPlan {
            terrains: terrains.iter().map(terrain).collect(),
            tiles,
            start: *start,
            marks: marks.clone(),
            placements: placements.iter().copied().filter(exists).collect(),
            conditional_actors: conditional_actors
                .iter()
                .filter(|(it, _)| exists(it))
                .cloned()
                .collect(),
            ..blank
        }
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.chars().count())
    }

    fn size(&self) -> Size {
        Size { width: self.width() as u16, height: self.rows.len() as u16 }
    }

    fn letters(&self) -> impl Iterator<Item = u32> {
        self.rows.iter().flat_map(|row| row.chars()).map(u32::from)
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let width = self.width();
        if width.max(self.rows.len()) > MAX_SIDE || self.terrains.len() > MAX_SIDE * MAX_SIDE {
            return Err("a level is too large");
        }
        if self.rows.iter().any(|row| row.chars().count() != width) {
            return Err("the rows of a level differ in width");
        }
        let known = FIRST_TERRAIN..FIRST_TERRAIN + self.terrains.len() as u32;
        if !self.letters().all(|letter| known.contains(&letter)) {
            return Err("a tile of a level has no terrain");
        }
        let size = self.size();
        let drawn = self.placements.iter().chain(self.conditional_actors.iter().map(|(it, _)| it));
        let marked = self.marks.iter().map(|&(_, pos)| pos);
        let mut places = drawn.map(|placement| placement.at).chain(marked).chain([self.start]);
        if !places.all(|pos| size.contains(pos)) {
            return Err("something lies outside its level");
        }
        Ok(())
    }
}
