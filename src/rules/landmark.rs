use super::Scene;
use crate::content::{CapabilitySpec, Search};
use crate::grid::Pos;
use crate::world::Site;

/// What a search of this tile would turn up now.
pub fn secret(scene: Scene<'_>, pos: Pos) -> Option<(Site, &Search)> {
    let map = &scene.world.map;
    (0..=u16::MAX).zip(map.capabilities(pos)).find_map(|(nth, capability)| match capability {
        CapabilitySpec::Search(search) if scene.holds(&search.when) => {
            Some((Site { pos, nth }, search)).filter(|(site, _)| !map.searched.contains(site))
        }
        _ => None,
    })
}
