//! The stairs that the player has seen, and their signs.

use crate::content::Text;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::mapgen::run::Stair;

pub struct KnownStair<'a> {
    pub pos: Pos,
    /// The reward, and then the risk.
    pub promises: Vec<&'a Text>,
}

impl KnownStair<'_> {
    pub fn sign(&self) -> String {
        Vec::from_iter(self.promises.iter().map(|text| text.to_string())).join(" ")
    }
}

/// The nearest first. There are none outside a run, nor on its last level.
pub fn known_stairs(view: View<'_>) -> Vec<KnownStair<'_>> {
    let Some(level) = view.run_level() else { return Vec::new() };
    let map = &view.world.map;
    let known = |stair: Stair| {
        let pos = map.plan().marked(stair.mark()).find(|&pos| map.seen.contains(pos))?;
        let variations = level.below(stair)?.sign?.variations(level.mode);
        Some(KnownStair { pos, promises: variations.map(|it| &it.text).collect() })
    };
    let mut stairs = Vec::from_iter(Stair::BOTH.into_iter().filter_map(known));
    stairs.sort_by_key(|stair| stair.pos.distance(view.world.player().pos));
    stairs
}

pub fn sign_at(view: View<'_>, pos: Pos) -> Option<String> {
    known_stairs(view).iter().find(|stair| stair.pos == pos).map(KnownStair::sign)
}
