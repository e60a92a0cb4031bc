//! Fields that lie on tiles, and the table of what meets what.

use serde::Deserialize;

use super::{Modifier, Trigger};
use crate::content::{Effect, FieldId, GroundId, Look, Name, SoundId, Text, TileFlags};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FieldDef {
    pub name: Text,
    pub look: Look,
    #[serde(default)]
    pub about: Text,
    /// Without an end, it stays. With 0, it meets what is on the tile and is gone at once.
    pub turns: Option<u16>,
    /// It lies on the ground, where no gust moves it and no flier touches it.
    #[serde(default)]
    pub floor: bool,
    #[serde(default)]
    pub opaque: bool,
    /// Whoever is pushed onto it slides on.
    #[serde(default)]
    pub slides: bool,
    /// Solid ground of this material can be walked on under it.
    pub bridges: Option<Name>,
    /// Enemies cannot enter it.
    #[serde(default)]
    pub wards: bool,
    /// How far it lights a dark map.
    pub light: Option<u8>,
    /// It drifts a tile a turn, and lasts this many turns less with each tile.
    pub thins: Option<u16>,
    /// What is heard when it is laid.
    pub sound: Option<SoundId>,
    /// These are held by whoever stands in it.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

impl FieldDef {
    /// What it adds to its tile.
    pub fn tile_flags(&self) -> TileFlags {
        let mut flags = TileFlags::FIELD;
        flags.set(TileFlags::OPAQUE, self.opaque);
        flags.set(TileFlags::WARDED, self.wards);
        flags.set(TileFlags::HAZARD, self.triggers.iter().any(Trigger::is_trap));
        flags
    }
}

/// One row of the table: what happens when a field comes to something.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub field: FieldId,
    /// A field that is met is used up.
    pub meets: Met,
    #[serde(default)]
    pub spreads: Spread,
    /// The field that is left, in place of the one that came.
    pub leaves: Option<FieldId>,
    /// The ground that is left, until the player's next death.
    pub ground: Option<GroundId>,
    /// These happen on the tile, to whoever stands there.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Met {
    Field(FieldId),
    /// Any ground of this `material`.
    Ground(Name),
    /// While it rains, the field does not creep, and it burns down twice as fast.
    Rain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Spread {
    /// Only on the tile where it is laid.
    #[default]
    No,
    /// It reaches such things beside it, one tile a turn.
    Creeps,
    /// It also runs through all that are joined, at once.
    AtOnce,
}
