//! Routes that several creatures share.

use crate::content::{MapId, TileFlags};
use crate::engine::world::Map;
use crate::grid::{DistanceField, Pos};

/// Enough fields for each set of shunned ground toward each member of a party.
const KEPT: usize = 12;
/// How far from its goal a field reaches.
const RADIUS: u16 = 30;

/// Distance fields that followers of one target share. Only a cache: it changes no decision.
#[derive(Clone, Default)]
pub struct PathCache(Vec<(Key, DistanceField)>);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    map: MapId,
    revision: u32,
    goal: Pos,
    shunned: TileFlags,
}

impl PathCache {
    /// Steps to `goal` around `shunned` ground and fixtures, known at least as far out as `from`.
    pub fn toward(
        &mut self,
        map: &Map,
        goal: Pos,
        shunned: TileFlags,
        from: Pos,
    ) -> &DistanceField {
        let key = Key { map: map.id, revision: map.revision(), goal, shunned };
        let index = self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            if self.0.len() == KEPT {
                self.0.remove(0);
            }
            self.0.push((key, DistanceField::around(goal, RADIUS)));
            self.0.len() - 1
        });
        let field = &mut self.0[index].1;
        let has_fixture = |pos| map.actor_at(pos).is_some_and(|actor| actor.is_fixture);
        field.flood_to(from, |pos| !map.tile_flags(pos).intersects(shunned) && !has_fixture(pos));
        field
    }
}
