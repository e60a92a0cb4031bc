//! The ends of journeys, and the ways between maps.

use std::collections::BTreeSet;

use super::Chart;
use crate::content::{MapId, TileFlags};
use crate::engine::rules::View;
use crate::engine::world::{ActorId, Place};
use crate::grid::Pos;

/// Where a journey ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Tile(Place),
    Actor(MapId, ActorId),
    /// Wherever its gate lets out.
    Map(MapId),
}

impl Spot {
    /// A tile of the player's map, or whoever is known to stand on it.
    pub fn at(view: View<'_>, pos: Pos) -> Self {
        let map = view.world.map.id;
        let other = Chart::here(view).stranger_at(pos);
        other.map_or(Self::Tile(Place { map, pos }), |other| Self::Actor(map, other.id))
    }

    pub fn map(self) -> MapId {
        match self {
            Self::Tile(Place { map, .. }) | Self::Actor(map, _) | Self::Map(map) => map,
        }
    }

    /// Where on its map the player believes it to be.
    pub fn tile(self, view: View<'_>) -> Option<Pos> {
        match self {
            Self::Tile(place) => Some(place.pos),
            Self::Actor(map, id) => {
                let chart = Chart::of(view, view.world.map_by_id(map)?);
                chart.whereabouts(chart.map.actors.get(id)?)
            }
            Self::Map(_) => None,
        }
    }
}

/// The maps to which the seen gates of one map lead.
pub fn known_exits(view: View<'_>, from: MapId) -> Vec<MapId> {
    let Some(map) = view.world.map_by_id(from) else { return Vec::new() };
    let gates = map.known().notable(TileFlags::GATE);
    let ways = gates.flat_map(|pos| Chart::of(view, map).ways(pos));
    let exits: BTreeSet<MapId> = ways.map(|way| way.map()).filter(|&to| to != from).collect();
    Vec::from_iter(exits)
}
