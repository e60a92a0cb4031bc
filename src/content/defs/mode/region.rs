//! How a few levels of a run look, and who lives in them.

use serde::Deserialize;

use super::NonEmpty;
use crate::content::{CreatureId, FieldId, GroundId, PaletteId, Part, SoundId, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub name: Text,
    pub about: Text,
    /// Names for its levels.
    pub levels: NonEmpty<Text>,
    pub layout: RegionLayout,
    pub palette: Option<PaletteId>,
    pub music: Option<SoundId>,
    pub grounds: RegionGrounds,
    /// Creatures that are placed together, each list with its weight.
    pub groups: NonEmpty<(u16, NonEmpty<CreatureId>)>,
    #[serde(default)]
    pub patches: Vec<Patch>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum RegionLayout {
    Ruins,
    Halls,
    Caves,
    Floes,
    Works,
    Plots,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionGrounds {
    pub wall: GroundId,
    pub floor: GroundId,
    pub doorway: GroundId,
    pub water: GroundId,
    pub shallows: GroundId,
    pub bridge: GroundId,
    pub pillar: GroundId,
    pub furniture: GroundId,
    pub litter: GroundId,
    pub hazard: GroundId,
    pub barrel: GroundId,
    pub pit: GroundId,
    pub cover: GroundId,
    pub chest: GroundId,
    pub open_chest: GroundId,
    pub shrine: GroundId,
    pub down: GroundId,
}

impl RegionGrounds {
    pub fn of(&self, part: Part) -> GroundId {
        match part {
            Part::Wall => self.wall,
            Part::Doorway => self.doorway,
            Part::Water => self.water,
            Part::Shallows => self.shallows,
            Part::Bridge => self.bridge,
            Part::Pillar => self.pillar,
            Part::Furniture => self.furniture,
            Part::Litter => self.litter,
            Part::Hazard => self.hazard,
            Part::Barrel => self.barrel,
            Part::Pit => self.pit,
            Part::Cover => self.cover,
            Part::Chest => self.chest,
            Part::Down => self.down,
            Part::Floor
            | Part::Passage
            | Part::Loot
            | Part::Runes
            | Part::Monster
            | Part::Up
            | Part::Exit => self.floor,
        }
    }
}

/// Ground, or a field, that lies here and there on the floor.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub ground: Option<GroundId>,
    pub field: Option<FieldId>,
    pub count: u8,
    /// In tiles.
    pub size: u8,
}
