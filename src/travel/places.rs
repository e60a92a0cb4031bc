//! The places that the player knows of.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use crate::chart::{Chart, Spot, known_exits};
use crate::content::{CapabilitySpec, MapId, Name, Side, TileFlags, capitalise, join_words};
use crate::engine::rules::ground::travel;
use crate::engine::rules::item::pickup;
use crate::engine::rules::{Refusal, View};
use crate::engine::world::{Actor, GroundItem, Provenance};
use crate::grid::Pos;
use crate::text::items;
use crate::text::run::stairs::sign_at;

pub struct KnownPlace {
    pub spot: Spot,
    /// What a script calls it.
    pub name: Name,
    pub label: String,
}

/// The player's lost runes, a map, or the nearest known creature, item or ground.
pub fn place_named(view: View<'_>, name: Name) -> Result<Spot, Refusal> {
    let listed = known_places(view).into_iter().find(|place| place.name == name);
    let listed = listed.map(|place| place.spot);
    let is_lost_runes = lost_runes(view).any(|place| Some(place.spot) == listed);
    let chart = Chart::here(view);
    let is_it = |pos| {
        chart.stranger_at(pos).is_some_and(|other| other.kind == name.cast())
            || chart.known.items_at(pos).iter().any(|item| item.stack.item == name.cast())
            || chart.has_ground(pos, name)
    };
    let nearby = nearest_known(view, is_it).filter(|_| !is_lost_runes);
    nearby
        .map(|pos| Spot::at(view, pos))
        .or(listed)
        .ok_or_else(|| Refusal::new(format!("You know of no place that answers to \"{name}\".")))
}

fn nearest_known(view: View<'_>, is_wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
    let chart = Chart::here(view);
    let here = view.world.player().pos;
    let wanted = chart.map.size().positions().filter(|&pos| chart.knows(pos) && is_wanted(pos));
    wanted.min_by_key(|&pos| (pos.distance(here), pos.crow_distance(here)))
}

/// Every known place, in this order: lost runes; what is on this map, its shrine first; the other
/// maps, nearest first, each with its shrine; their people; and minor things.
pub fn known_places(view: View<'_>) -> Vec<KnownPlace> {
    let here = Chart::here(view);
    let whole_map = |id: MapId| KnownPlace {
        spot: Spot::Map(id),
        name: id.cast(),
        label: view.content.map_name(id),
    };
    let mut local: Vec<KnownPlace> = landmarks(here).chain(people(here)).collect();
    local.extend(water(view));
    local.extend(chests(here));
    let found = here.known.items().filter(|(_, it)| {
        it.from != Provenance::Lost && !pickup::is_spare_key(view, it.stack.item)
    });
    local.extend(found.map(|(pos, item)| pile(here, pos, item)));
    let me = view.world.player().pos;
    local.sort_by_key(|place| {
        place.spot.tile(view).map(|pos| (!here.has(pos, TileFlags::SHRINE), pos.distance(me)))
    });
    let minor: Vec<KnownPlace> = local.extract_if(.., |place| is_minor(view, place)).collect();
    let mut places: Vec<KnownPlace> = lost_runes(view).chain(local).collect();
    let mut far_people = Vec::new();
    for id in others_nearest_first(view) {
        places.push(whole_map(id));
        if let Some(map) = view.world.map_by_id(id) {
            let chart = Chart::of(view, map);
            let shrines = chart.known.notable(TileFlags::SHRINE);
            places.extend(shrines.filter_map(|pos| ground(chart, pos)));
            far_people.extend(people(chart));
        }
    }
    places.extend(far_people);
    places.extend(minor);
    let mut listed = rustc_hash::FxHashSet::default();
    places.retain(|place| listed.insert((place.spot.map().as_str(), place.label.clone())));
    places
}

/// Those that the player is shown. In a run the next level is left out, since the stair matters.
pub fn listed_places(view: View<'_>) -> Vec<KnownPlace> {
    let mut places = known_places(view);
    places.retain(|place| view.world.run.is_none() || place.spot.map() == view.world.map.id);
    places
}

fn is_beaten_minor_foe(view: View<'_>, actor: &Actor) -> bool {
    actor.is_calmed && !view.def(actor).boss
}

/// Beaten creatures, fresh food, shrubs and barrels, of which an overworld has pages.
fn is_minor(view: View<'_>, place: &KnownPlace) -> bool {
    match place.spot {
        Spot::Actor(_, id) => {
            view.world.map.actors.get(id).is_some_and(|it| is_beaten_minor_foe(view, it))
        }
        Spot::Tile(place) if Chart::here(view).has_chest(place.pos) => {
            !Chart::here(view).has_treasure(place.pos)
        }
        Spot::Tile(_) | Spot::Map(_) => {
            view.content.items.get(place.name.cast()).is_some_and(|it| it.on_touch)
        }
    }
}

/// How many gates away each map is that the known gates lead to from `start`.
fn gates_from(view: View<'_>, start: MapId) -> BTreeMap<MapId, u32> {
    let mut gates = BTreeMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(map) = queue.pop_front() {
        let count = gates[&map] + 1;
        for next in known_exits(view, map) {
            if *gates.entry(next).or_insert(count) == count && !queue.contains(&next) {
                queue.push_back(next);
            }
        }
    }
    gates
}

/// The other known maps, by how many gates away they are. Of two as near, a new one comes first.
fn others_nearest_first(view: View<'_>) -> Vec<MapId> {
    let here = view.world.map.id;
    let gates = gates_from(view, here);
    let visited = Chart::all(view).map(|chart| chart.map.id);
    let mut maps =
        Vec::from_iter(visited.flat_map(|id| known_exits(view, id).into_iter().chain([id])));
    maps.retain(|&id| id != here);
    maps.sort_by_key(|&id| {
        (gates.get(&id).copied().unwrap_or(u32::MAX), view.world.map_by_id(id).is_some(), id)
    });
    maps.dedup();
    maps
}

/// Of these places, the gate of this map that leads onward: to a new map, or else farthest from
/// where the player wakes. One that is barred comes last.
pub fn way_onward(view: View<'_>, places: &[KnownPlace]) -> Option<Spot> {
    let chart = Chart::here(view);
    let gates = gates_from(view, view.world.home.map);
    let depth = |map| (view.world.map_by_id(map).is_none(), gates.get(&map).copied());
    let ranked = places.iter().filter_map(|place| match place.spot {
        Spot::Tile(gate) if gate.map == chart.map.id && chart.has(gate.pos, TileFlags::GATE) => {
            let deepest = chart.ways(gate.pos).into_iter().map(|way| depth(way.map())).max()?;
            Some((travel::is_barred(view, chart.map, gate.pos), Reverse(deepest), place.spot))
        }
        _ => None,
    });
    ranked.min_by_key(|&(is_barred, depth, _)| (is_barred, depth)).map(|(.., spot)| spot)
}

fn lost_runes(view: View<'_>) -> impl Iterator<Item = KnownPlace> {
    Chart::all(view).flat_map(move |chart| {
        // The player knows where they fell, whether or not they saw the runes spill.
        let lost = chart.map.items().filter(|(_, item)| item.from == Provenance::Lost);
        lost.map(move |(pos, item)| KnownPlace {
            label: format!("Your {}", items::some(view.content, &item.stack)),
            ..pile(chart, pos, item)
        })
    })
}

fn ground(chart: Chart<'_>, pos: Pos) -> Option<KnownPlace> {
    Some(KnownPlace {
        spot: Spot::Tile(chart.place(pos)),
        name: chart.known.terrain(pos)?.ground.cast(),
        label: capitalise(chart.ground_name(pos)),
    })
}

fn landmarks(chart: Chart<'_>) -> impl Iterator<Item = KnownPlace> {
    chart.landmarks().filter_map(move |pos| {
        let mut place = ground(chart, pos)?;
        let ways = chart.ways(pos);
        if let Some(sign) = sign_at(chart.view, pos) {
            place.label = format!("Down: {}", sign.trim_end_matches('.'));
        } else if chart.has(pos, TileFlags::GATE) && (1..=2).contains(&ways.len()) {
            let names = ways.iter().map(|way| chart.view.content.map_name(way.map()));
            place.label += &format!(" to {}", join_words(names, "or"));
        }
        Some(place)
    })
}

fn people(chart: Chart<'_>) -> impl Iterator<Item = KnownPlace> {
    let view = chart.view;
    // A beaten common enemy is not worth listing on another map.
    let is_far = !chart.is_here();
    let actors =
        chart.map.actors.iter().filter(move |it| !(is_far && is_beaten_minor_foe(view, it)));
    // Whoever has a map's picture knows its people. Elsewhere, a newcomer has to be seen first.
    let has_picture = view.content.vistas.contains(chart.map.id);
    let is_newcomer = move |it: &Actor| it.is_fixture && chart.stranger_at(it.pos).is_none();
    let peaceful =
        actors.filter(move |it| it.side == Side::Neutral && (has_picture || !is_newcomer(it)));
    peaceful.filter(move |actor| chart.whereabouts(actor).is_some()).map(move |actor| KnownPlace {
        spot: Spot::Actor(chart.map.id, actor.id),
        name: actor.kind.cast(),
        label: capitalise(&view.def(actor).name),
    })
}

/// The chests that are still shut, and what can be picked or broken for food.
fn chests(chart: Chart<'_>) -> impl Iterator<Item = KnownPlace> {
    let tiles = chart.map.size().positions();
    let shut = tiles.filter(move |&pos| chart.has_treasure(pos) || chart.has_chest(pos));
    shut.filter_map(move |pos| {
        let mut place = ground(chart, pos)?;
        if chart.has(pos, TileFlags::LOCKED) {
            place.label += " (locked)";
        }
        Some(place)
    })
}

/// Whether the player knows that they could stand on the tile and drink.
pub fn is_water(view: View<'_>, pos: Pos) -> bool {
    let chart = Chart::here(view);
    let is_drinkable = |it: &CapabilitySpec| matches!(it, CapabilitySpec::Drinkable(_));
    chart.known.is_safe(pos) && chart.known.capabilities(pos).iter().any(is_drinkable)
}

fn water(view: View<'_>) -> Option<KnownPlace> {
    ground(Chart::here(view), nearest_known(view, |pos| is_water(view, pos))?)
}

fn pile(chart: Chart<'_>, pos: Pos, item: &GroundItem) -> KnownPlace {
    KnownPlace {
        spot: Spot::Tile(chart.place(pos)),
        name: item.stack.item.cast(),
        label: capitalise(&items::some(chart.view.content, &item.stack)),
    }
}
