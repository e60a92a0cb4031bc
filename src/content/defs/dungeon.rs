//! Sections of generated levels, and the hand-drawn vaults that are mixed into them.

use serde::Deserialize;

use super::{Destination, LegendEntry};
use crate::content::read::ron::Entries;
use crate::content::{
    CreatureId, Definitions, GroundId, ItemId, Level, MapId, ModeId, PaletteId, RegionId,
    SectionId, SoundId, Text, VaultId,
};
use crate::grid::{Grid, Pos, Size};

/// A stack of levels with one look and one way of being laid out.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub layout: Layout,
    pub palette: Option<PaletteId>,
    pub music: Option<SoundId>,
    /// Where the first stair, and the way out of a hall, lead.
    pub entrance: Destination,
    pub grounds: SectionGrounds,
    /// From the top down.
    pub levels: Entries<MapId, LevelDef>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Layout {
    Rooms,
    Channels,
    Tombs,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SectionGrounds {
    pub wall: GroundId,
    pub floor: GroundId,
    pub passage: GroundId,
    pub doorway: GroundId,
    pub water: GroundId,
    pub shallows: GroundId,
    pub bridge: GroundId,
    pub pillar: GroundId,
    pub furniture: GroundId,
    pub litter: GroundId,
    pub hazard: GroundId,
    pub barrel: GroundId,
    pub chest: GroundId,
    /// What an opened chest leaves.
    pub open_chest: GroundId,
    pub up: GroundId,
    pub down: GroundId,
    pub exit: GroundId,
}

impl SectionGrounds {
    /// On the last level, floor stands in for the stairs down.
    pub fn of(&self, part: Part, has_way_down: bool) -> GroundId {
        match part {
            Part::Wall => self.wall,
            Part::Passage => self.passage,
            Part::Doorway => self.doorway,
            Part::Water => self.water,
            Part::Shallows => self.shallows,
            Part::Bridge => self.bridge,
            Part::Pillar => self.pillar,
            Part::Furniture => self.furniture,
            Part::Litter | Part::Cover => self.litter,
            Part::Hazard | Part::Pit => self.hazard,
            Part::Barrel => self.barrel,
            Part::Chest => self.chest,
            Part::Up => self.up,
            Part::Down if has_way_down => self.down,
            Part::Exit => self.exit,
            Part::Floor | Part::Loot | Part::Runes | Part::Monster | Part::Down => self.floor,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelDef {
    pub name: Text,
    pub about: Option<Text>,
    pub size: LevelSize,
    /// The level of its monsters.
    pub level: Level,
    #[serde(default)]
    pub dark: bool,
    /// How many of each thing it has, outside its vaults.
    #[serde(default)]
    pub counts: Counts,
    pub monsters: Weights<CreatureId>,
    /// What lies about, and what barrels hold.
    pub loot: Weights<ItemId>,
    /// What chests hold.
    pub treasure: Weights<ItemId>,
    /// The mean worth of a pile.
    pub runes: u16,
    /// Whether it has a vault to rest in.
    #[serde(default)]
    pub rest: bool,
    /// The vault at its far end.
    pub hall: Option<VaultId>,
}

pub type Weights<T> = Entries<T, u16>;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Counts {
    pub monsters: u8,
    pub loot: u8,
    pub chests: u8,
    pub barrels: u8,
    pub hazards: u8,
    pub vaults: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "(u16, u16)")]
pub struct LevelSize(pub Size);

impl TryFrom<(u16, u16)> for LevelSize {
    type Error = &'static str;

    fn try_from((width, height): (u16, u16)) -> Result<Self, Self::Error> {
        if (40..=120).contains(&width) && (21..=60).contains(&height) {
            Ok(Self(Size { width, height }))
        } else {
            Err("no level can be laid out at this size; write (40, 21) to (120, 60)")
        }
    }
}

/// What a tile of a level is for. The section gives it a ground, and the level fills it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Wall,
    Floor,
    Passage,
    Doorway,
    Water,
    Shallows,
    Bridge,
    Pillar,
    Furniture,
    Litter,
    Hazard,
    Barrel,
    Chest,
    Loot,
    Runes,
    Monster,
    Pit,
    Cover,
    Up,
    Down,
    Exit,
}

impl Part {
    /// The glyphs of vaults. They win over the common legend, and lose to a vault's own.
    pub const GLYPHS: [(char, Self); 17] = [
        ('#', Self::Wall),
        ('.', Self::Floor),
        ('D', Self::Doorway),
        ('w', Self::Water),
        ('~', Self::Shallows),
        (':', Self::Bridge),
        ('O', Self::Pillar),
        ('F', Self::Furniture),
        (',', Self::Litter),
        ('^', Self::Hazard),
        ('b', Self::Barrel),
        ('C', Self::Chest),
        ('!', Self::Loot),
        ('$', Self::Runes),
        ('M', Self::Monster),
        ('>', Self::Down),
        ('=', Self::Exit),
    ];

    /// The glyphs that only a mode's vaults have.
    pub const MODE_GLYPHS: [(char, Self); 2] = [('+', Self::Pit), ('"', Self::Cover)];

    /// Whether it can be walked on, perhaps at a price.
    pub fn is_open(self) -> bool {
        use Part::*;
        !matches!(self, Wall | Water | Pit | Pillar | Furniture | Barrel | Chest)
    }

    pub fn is_safe(self) -> bool {
        self.is_open() && self != Self::Hazard
    }
}

/// The `vault` field of a map file, which makes the file a piece of a level.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VaultUse {
    /// Where it may turn up. Empty means anywhere.
    pub sections: Vec<SectionId>,
    /// A mode's vault is in no dungeon.
    pub mode: Option<ModeId>,
    pub regions: Vec<RegionId>,
    pub weight: Option<u16>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Role {
    #[default]
    Extra,
    /// One is on each level that asks for `rest`.
    Rest,
    /// Only where a level names it.
    Hall,
    /// The two stairs of a mode's level.
    Stairs,
    /// The same, with a boss.
    Arena,
    /// Where a region of a mode begins.
    Camp,
    /// Only where a puzzle names it.
    Puzzle,
}

#[derive(Debug)]
pub struct Vault {
    pub usage: VaultUse,
    /// The part of each tile. A tile with a fitting has the part that is most like it.
    pub parts: Grid<Part>,
    /// The tiles that come from a legend, and so are the same in every section.
    pub fittings: Vec<(Pos, LegendEntry)>,
    /// The ways in, along its edge.
    pub doors: Vec<Pos>,
}

impl Vault {
    pub fn boss(&self, content: &Definitions) -> Option<CreatureId> {
        let mut creatures = self.fittings.iter().filter_map(|(_, entry)| entry.actor);
        creatures.find(|&kind| content.creatures[kind].boss)
    }
}
