//! A map as it was drawn, before anything has happened on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    AffixId, Affliction, CapabilitySpec, ClimateId, Condition, CreatureDef, CreatureId,
    Destination, Entrance, FlagId, Gift, GroundDef, GroundId, ItemId, Level, Lock, MarkId,
    PaletteId, Side, SoundId, TerrainSpec, Text, Trigger,
};
use crate::grid::{Grid, Pos};

#[derive(Debug, Default)]
pub struct MapPlan {
    pub name: Text,
    /// Told on first arrival.
    pub about: Option<Text>,
    pub weather: Option<ClimateId>,
    pub palette: Option<PaletteId>,
    pub music: Option<SoundId>,
    /// Carried from the first turn of a game that starts here.
    pub kit: Vec<Gift>,
    /// The flag that wins a game that starts here.
    pub goal: Option<FlagId>,
    pub on_enter: Vec<Entrance>,
    pub terrains: Vec<Arc<Terrain>>,
    pub tiles: Grid<TerrainIndex>,
    /// The `@`, or else the safe free tile nearest the centre.
    pub start: Pos,
    /// In reading order, like `placements`.
    pub marks: Vec<(MarkId, Pos)>,
    pub placements: Vec<Placement>,
    /// Creatures that are there only while a condition holds. They are not among `placements`.
    pub conditional_actors: Vec<(Placement, Condition)>,
    pub setting: Setting,
}

/// The rules that differ from map to map.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setting {
    pub combat: Combat,
    /// How strong its creatures are, each within its own range.
    pub level: Level,
    /// Nothing is seen without a light.
    pub dark: bool,
    /// It has no sky to tell of.
    pub indoors: bool,
    /// A named save can be made anywhere on it.
    pub town: bool,
    /// The Realm's rules of stamina, ailments and upgrades hold on it.
    pub realm: bool,
    /// The kind that hunts down a player who kills too many of its other spawns.
    pub avenger: Option<CreatureId>,
    /// Rolled at each step.
    pub exposure: Option<Affliction>,
    /// How far anyone sees, if it is less than usual.
    pub sight: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Combat {
    #[default]
    Grid,
    /// An overworld: a blow opens a battle, and each step costs energy.
    Battle,
}

impl MapPlan {
    pub fn terrain(&self, pos: Pos) -> Option<&Arc<Terrain>> {
        self.terrains.get(usize::from(self.tiles.get(pos)?.0))
    }

    /// The placements, and then the conditional actors.
    pub fn everything_drawn(&self) -> impl Iterator<Item = Placement> {
        let conditional_actors = self.conditional_actors.iter().map(|(placement, _)| placement);
        self.placements.iter().chain(conditional_actors).copied()
    }

    pub fn marked(&self, mark: MarkId) -> impl Iterator<Item = Pos> {
        self.marks.iter().filter(move |(known, _)| *known == mark).map(|&(_, pos)| pos)
    }

    /// The top left and bottom right corners of the rectangle that a mark's tiles span.
    pub fn room(&self, mark: MarkId) -> Option<(Pos, Pos)> {
        let first = self.marked(mark).next()?;
        Some(self.marked(mark).fold((first, first), |(from, to), pos| {
            let from = Pos::new(from.x.min(pos.x), from.y.min(pos.y));
            (from, Pos::new(to.x.max(pos.x), to.y.max(pos.y)))
        }))
    }

    pub fn is_in_room(&self, mark: MarkId, pos: Pos) -> bool {
        self.room(mark).is_some_and(|(from, to)| {
            (from.x..=to.x).contains(&pos.x) && (from.y..=to.y).contains(&pos.y)
        })
    }

    /// Where a trip to `mark`, or to the map as a whole, ends.
    pub fn arrival(&self, mark: Option<MarkId>) -> Option<Pos> {
        let Some(mark) = mark else { return Some(self.start) };
        self.marked(mark).next()
    }
}

/// Which of a map's terrains a tile has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TerrainIndex(pub u16);

/// A ground with all its capabilities: its own, and those that a legend adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub ground: GroundId,
    pub capabilities: Vec<CapabilitySpec>,
    pub tile_flags: TileFlags,
}

impl Terrain {
    pub fn new(spec: &TerrainSpec, ground: &GroundDef) -> Self {
        let capabilities = [&ground.capabilities[..], &spec.capabilities[..]].concat();
        let mut tile_flags: TileFlags = capabilities.iter().map(TileFlags::of).collect();
        // A gate's sign is read from afar, before the choice of gates is made.
        let has_sign = capabilities.iter().any(|it| matches!(it, CapabilitySpec::Sign(_)));
        if has_sign && !tile_flags.intersects(TileFlags::GATE) {
            tile_flags |= TileFlags::TOUCHABLE;
        }
        if ground.triggers.iter().any(Trigger::is_trap) {
            tile_flags |= TileFlags::HAZARD;
        }
        tile_flags
            .set(TileFlags::ACTIVE, !ground.modifiers.is_empty() || !ground.triggers.is_empty());
        tile_flags.set(TileFlags::MATERIAL, ground.material.is_some());
        Self { ground: spec.ground, capabilities, tile_flags }
    }

    pub fn lock(&self) -> Option<&Lock> {
        self.capabilities.iter().find_map(|capability| match capability {
            CapabilitySpec::Lock(lock) => Some(lock),
            _ => None,
        })
    }

    /// Whether it has a gate, and that gate no destination.
    pub fn leads_nowhere(&self) -> bool {
        let is_gate = |it: &CapabilitySpec| matches!(it, CapabilitySpec::Gate(_));
        self.capabilities.iter().any(is_gate) && self.destinations().next().is_none()
    }

    pub fn destinations(&self) -> impl Iterator<Item = Destination> {
        self.capabilities.iter().flat_map(|capability| match capability {
            CapabilitySpec::Gate(gate) => gate.to.iter().copied(),
            _ => [].iter().copied(),
        })
    }
}

bitflags::bitflags! {
    /// A summary of a tile's capabilities, for the questions that are asked on every step.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct TileFlags: u32 {
        const SOLID = 1;
        const OPAQUE = 1 << 1;
        /// Closed to enemies.
        const WARDED = 1 << 2;
        const DEADLY = 1 << 3;
        const LOCKED = 1 << 4;
        const GATE = 1 << 5;
        /// Does something every turn.
        const TICKS = 1 << 6;
        /// Does something when it is touched.
        const TOUCHABLE = 1 << 7;
        const SHRINE = 1 << 8;
        /// Hurts, but does not kill.
        const HAZARD = 1 << 9;
        const POST = 1 << 10;
        const BED = 1 << 11;
        const STASH = 1 << 12;
        /// Can be searched.
        const LANDMARK = 1 << 13;
        /// Becomes another ground once a condition holds.
        const TURNS = 1 << 14;
        const OUTSIDE = 1 << 15;
        /// Its ground has modifiers or triggers.
        const ACTIVE = 1 << 16;
        /// Its ground is of a material that fields may meet.
        const MATERIAL = 1 << 17;
        /// A field lies on it now.
        const FIELD = 1 << 18;
        /// A field lies on it from the start.
        const DRAWN_FIELD = 1 << 19;
    }
}

impl TileFlags {
    /// What lies past the edge of a map.
    pub const EDGE: Self = Self::SOLID.union(Self::OPAQUE).union(Self::OUTSIDE);
    pub const BLOCKING: Self = Self::SOLID.union(Self::LOCKED);
    /// Does something to whoever enters.
    pub const RESPONSIVE: Self = Self::DEADLY.union(Self::HAZARD).union(Self::TOUCHABLE);
    /// Where the player cannot stand and live.
    pub const UNSAFE: Self = Self::BLOCKING.union(Self::DEADLY);

    fn of(capability: &CapabilitySpec) -> Self {
        match capability {
            CapabilitySpec::Solid => Self::SOLID,
            CapabilitySpec::Opaque => Self::OPAQUE,
            CapabilitySpec::Ward => Self::WARDED,
            CapabilitySpec::Void => Self::DEADLY,
            CapabilitySpec::Lock(_) => Self::LOCKED,
            CapabilitySpec::Shrine(_) => Self::SHRINE | Self::TOUCHABLE,
            CapabilitySpec::Gate(_) | CapabilitySpec::Waygate => Self::GATE | Self::WARDED,
            CapabilitySpec::Spawner(_) => Self::TICKS,
            CapabilitySpec::Touch(_) => Self::TOUCHABLE,
            CapabilitySpec::Drinkable(_) => Self::empty(),
            CapabilitySpec::Chest(_) => Self::TOUCHABLE,
            CapabilitySpec::Hazard(_) => Self::HAZARD,
            CapabilitySpec::Search(_) => Self::LANDMARK,
            CapabilitySpec::Turns(_) => Self::TURNS,
            CapabilitySpec::Bed => Self::BED,
            CapabilitySpec::Stash => Self::STASH,
            CapabilitySpec::Post => Self::POST,
            CapabilitySpec::Field(_) => Self::DRAWN_FIELD,
            CapabilitySpec::Asleep | CapabilitySpec::Sign(_) => Self::empty(),
        }
    }

    /// What someone on `side` cannot enter.
    #[inline]
    pub fn barring(side: Side) -> Self {
        if side == Side::Enemy { Self::BLOCKING | Self::WARDED } else { Self::BLOCKING }
    }

    /// What `creature` cannot enter, or would die of.
    pub fn shunned_by(creature: &CreatureDef) -> Self {
        let deadly = if creature.void_immune { Self::empty() } else { Self::DEADLY };
        match creature.side {
            Side::Enemy if creature.phasing => Self::OUTSIDE | Self::WARDED | deadly,
            side => Self::barring(side) | deadly,
        }
    }
}

/// Something that an author put on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Placement {
    pub at: Pos,
    pub thing: Thing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Thing {
    Creature(CreatureId),
    Item(ItemId, u32),
    /// One piece of gear that has an affix.
    Affixed(ItemId, AffixId),
}

impl From<Gift> for Thing {
    fn from(Gift { item, amount, affix }: Gift) -> Self {
        affix.map_or(Self::Item(item, amount), |affix| Self::Affixed(item, affix))
    }
}
