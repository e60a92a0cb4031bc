//! What lies where on a map, and how it came there.

use serde::{Deserialize, Serialize};

use super::Map;
use crate::content::{Gift, Placement};
use crate::engine::world::Stack;
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroundItem {
    pub stack: Stack,
    pub from: Provenance,
}

impl GroundItem {
    /// Its entry in the map's file, if the map placed it.
    pub fn placement(&self) -> Option<Placement> {
        let Provenance::Placed(at) = self.from else { return None };
        let Stack { item, count: amount, affix, .. } = self.stack;
        Some(Placement { at, thing: Gift { item, amount, affix }.into() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Provenance {
    /// Drawn on the map, on this tile.
    Placed(Pos),
    Dropped,
    /// Put down on purpose.
    Discarded,
    /// Left by an enemy, or spilled from a chest.
    Found,
    /// Spilled from the wallet at a death.
    Lost,
}

impl Map {
    #[inline]
    pub fn items_at(&self, pos: Pos) -> &[GroundItem] {
        self.items.get(&pos).map_or(&[], Vec::as_slice)
    }

    /// In reading order.
    pub fn items(&self) -> impl Iterator<Item = (Pos, &GroundItem)> {
        self.items.iter().flat_map(|(&pos, pile)| pile.iter().map(move |item| (pos, item)))
    }

    pub fn put(&mut self, pos: Pos, stack: Stack, from: Provenance) {
        self.remember(pos);
        let pile = self.items.entry(pos).or_default();
        if !pile.iter_mut().any(|item| item.from == from && item.stack.absorb(stack)) {
            pile.push(GroundItem { stack, from });
        }
        self.forget_if_unchanged(pos);
    }

    pub fn take(&mut self, pos: Pos, wanted: impl Fn(&GroundItem) -> bool) -> Vec<GroundItem> {
        self.remember(pos);
        let (taken, left): (Vec<_>, Vec<_>) =
            self.items.remove(&pos).unwrap_or_default().into_iter().partition(wanted);
        if !left.is_empty() {
            self.items.insert(pos, left);
        }
        self.forget_if_unchanged(pos);
        taken
    }

    /// Removes items from the map and from memory. It is for rules that the player knows of.
    pub fn remove_items(&mut self, unwanted: impl Fn(&GroundItem) -> bool) {
        self.memory.forget_items(&unwanted);
        self.items.retain(|_, pile| {
            pile.retain(|item| !unwanted(item));
            !pile.is_empty()
        });
    }
}
