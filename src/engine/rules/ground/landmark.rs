//! Tiles that can be searched.

use crate::content::{CapabilitySpec, Search};
use crate::engine::rules::View;
use crate::engine::world::Site;
use crate::grid::Pos;

/// What a search of this tile would turn up now.
pub fn secret(view: View<'_>, pos: Pos) -> Option<(Site, &Search)> {
    let map = &view.world.map;
    (0..=u16::MAX).zip(map.capabilities(pos)).find_map(|(nth, capability)| match capability {
        CapabilitySpec::Search(search) if view.holds(&search.when) => {
            Some((Site { pos, nth }, search)).filter(|(site, _)| !map.searched.contains(site))
        }
        _ => None,
    })
}
