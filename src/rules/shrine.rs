//! Shrines, and the ways that they and the waygate open.

use super::{Scene, Stage};
use crate::content::{CapabilitySpec, MapId, Traits};
use crate::grid::Pos;
use crate::world::{Happening, Place, Tone};

pub fn is_lit(scene: Scene<'_>) -> bool {
    scene.world.lit.contains(&scene.world.map.id)
}

/// At a shrine or in a town, and out of battle.
pub fn is_place_to_save(scene: Scene<'_>) -> bool {
    scene.world.battle.is_none()
        && (scene.world.map.plan().setting.town || in_reach(scene).is_some())
}

pub fn in_reach(scene: Scene<'_>) -> Option<Pos> {
    let map = &scene.world.map;
    scene.world.player().pos.within_reach().find(|&pos| map.traits(pos).any(Traits::SHRINE))
}

/// A map's shrines are lit together.
pub fn light(stage: &mut Stage<'_>, at: Pos) {
    let text = if is_lit(stage.scene()) {
        String::new()
    } else {
        stage.world.lit.push(stage.world.map.id);
        format!("The {} takes light at your touch.", stage.scene().ground_name(at))
    };
    stage.report(Happening::Shrine { x: at.x, y: at.y }, Tone::Story, text);
}

/// The shrines that a waygate on `from` reaches now, in the order in which they were lit.
pub fn waygate_places(scene: Scene<'_>, from: MapId) -> impl Iterator<Item = Place> {
    scene.world.lit.iter().filter(move |&&map| map != from).filter_map(move |&id| {
        let map = scene.world.map_by_id(id)?;
        let is_reachable = |&pos: &Pos| {
            let mut capabilities = map.capabilities(pos).iter();
            capabilities.any(|it| matches!(it, CapabilitySpec::Shrine(shrine) if scene.holds(&shrine.reached_when)))
        };
        Some(Place { map: id, pos: map.shrines().find(is_reachable)? })
    })
}
