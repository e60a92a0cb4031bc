//! Where the next step of a quest points.

use std::cmp::Reverse;

use super::{Chart, Spot, known_exits};
use crate::content::{MapId, Name, QuestId};
use crate::engine::rules::{View, story};

use crate::grid::Pos;

#[derive(Clone, Copy)]
pub enum Lead {
    Known(Spot),
    /// On the player's map, but not yet found. It lies toward this tile, if it is there at all.
    Unseen(Option<Pos>),
    /// No gate that the player has seen leads to its map.
    Uncharted(MapId),
}

impl Lead {
    pub fn spot(self) -> Option<Spot> {
        if let Self::Known(spot) = self { Some(spot) } else { None }
    }
}

/// The open quest that began last. Of those that began together, a main quest comes first.
pub fn newest_quest(view: View<'_>) -> Option<QuestId> {
    let quests = &view.content.quests;
    let open = quests.ids().filter(|&id| story::next_step(view, id).is_some());
    open.min_by_key(|&id| (Reverse(view.world.quests_begun.get(&id).copied()), quests[id].side))
}

/// `None` if the quest has no next step, or that names no map.
pub fn lead(view: View<'_>, quest: QuestId) -> Option<Lead> {
    let step = story::next_step(view, quest)?;
    let id = step.map?;
    let here = view.world.player().pos;
    let Some(map) = view.world.map_by_id(id) else {
        let is_known = Chart::all(view).any(|chart| known_exits(view, chart.map.id).contains(&id));
        return Some(if is_known { Lead::Known(Spot::Map(id)) } else { Lead::Uncharted(id) });
    };
    let mut sought =
        step.seek.map(|name| sought(Chart::of(view, map).omniscient(), name)).unwrap_or_default();
    sought.sort_by_key(|&(_, pos)| (pos.distance(here), pos));
    let is_as_seen = |pos| map.seen.contains(pos) && !map.known().is_outdated(pos);
    let is_known = |spot: &Spot| spot.tile(view).is_some_and(is_as_seen);
    Some(match sought.iter().map(|&(spot, _)| spot).find(is_known) {
        Some(spot) => Lead::Known(spot),
        None if id == view.world.map.id => Lead::Unseen(sought.first().map(|&(_, pos)| pos)),
        None => Lead::Known(Spot::Map(id)),
    })
}

/// The creatures of that name, or else the tiles. A beaten creature counts only once all of its
/// kind are beaten.
fn sought(chart: Chart<'_>, name: Name) -> Vec<(Spot, Pos)> {
    let map = chart.map;
    let of_kind = || map.actors.iter().filter(|actor| actor.kind == name.cast());
    let is_settled = of_kind().all(|actor| actor.is_calmed);
    let actors = of_kind().filter(|actor| is_settled || !actor.is_calmed);
    let actors: Vec<_> = actors.map(|actor| (Spot::Actor(map.id, actor.id), actor.pos)).collect();
    if !actors.is_empty() {
        return actors;
    }
    let tiles = chart.marks_and_items(name).chain(chart.tiles_of(name));
    tiles.map(|pos| (Spot::Tile(chart.place(pos)), pos)).collect()
}
