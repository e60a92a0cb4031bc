//! Following a quest: a journey where the way is known, and a search toward it where it is not.

use pathfinding::prelude::bfs;

use super::explore::Explore;
use super::journey::Journey;
use super::loot::is_wanted;
use super::walker::NO_WAY;
use super::{Plan, StopReason};
use crate::content::{CapabilitySpec, MapId, QuestId};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::engine::rules::ground::{landmark, travel};

use crate::chart::{Lead, Spot, lead};
use crate::engine::world::{Place, Provenance};
use crate::grid::Pos;
use crate::travel::route::itinerary;

const LOOT_RANGE: u32 = 6;

pub struct FollowQuest {
    quest: QuestId,
    /// How far the quest had come. The action ends with that step, or after one search.
    progress: Option<usize>,
    journey: Option<(Spot, Journey)>,
    search: Explore,
    nearby_loot: Option<Journey>,
    /// The loot that it has tried to fetch, so that none is tried twice.
    tried_loot: Vec<Pos>,
}

impl FollowQuest {
    pub fn new(quest: QuestId, view: View<'_>) -> Self {
        let progress = view.world.quests.get(&quest).copied();
        Self {
            quest,
            progress,
            journey: None,
            search: Explore::default(),
            nearby_loot: None,
            tried_loot: Vec::new(),
        }
    }

    /// Fetches nearby loot, once no enemy is in sight.
    fn fetch_loot(&mut self, game: &Game) -> Option<Command> {
        let view = game.view();
        loop {
            if let Some(journey) = &mut self.nearby_loot
                && let Some(command) = journey.next(game).ok().filter(|&it| game.plan(it).is_ok())
            {
                self.journey = None;
                return Some(command);
            }
            self.nearby_loot = None;
            let pos = nearby_loot(view)
                .filter(|pos| !self.tried_loot.contains(pos))
                .min_by_key(|pos| pos.distance(view.world.player().pos))?;
            self.tried_loot.push(pos);
            self.nearby_loot =
                Some(Journey::new(Spot::Tile(Place { map: view.world.map.id, pos })));
        }
    }

    fn search(&mut self, game: &Game, bearing: Option<Pos>) -> Result<Command, StopReason> {
        self.journey = None;
        self.search.bearing = bearing;
        self.search.next(game)
    }
}

impl Plan for FollowQuest {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        if view.world.quests.get(&self.quest).copied() != self.progress {
            return Err(StopReason::Done);
        } else if let Some(command) = self.fetch_loot(game) {
            return Ok(command);
        }
        // A map is only a stage on the way.
        self.journey.take_if(|(spot, _)| *spot == Spot::Map(view.world.map.id));
        let (spot, journey) = match &mut self.journey {
            Some(begun) => begun,
            None => match heading(view, self.quest) {
                Some(Lead::Known(spot)) => self.journey.insert((spot, Journey::new(spot))),
                Some(Lead::Unseen(bearing)) => return self.search(game, bearing),
                Some(Lead::Uncharted(_)) => return self.search(game, None),
                None => return Err(StopReason::barred("The journal does not say where to go.")),
            },
        };
        if is_beside_a_secret(view, *spot) {
            self.progress = None;
            return Ok(Command::Search);
        }
        let command = journey.next(game);
        let spot = *spot;
        if command == Err(StopReason::barred(NO_WAY)) && spot.map() == view.world.map.id {
            return self.search(game, spot.tile(view));
        }
        self.search = Explore::default();
        command
    }

    fn is_exploring(&self) -> bool {
        self.journey.is_none()
    }
}

/// Where spoils that the player has room for lie in sight and near, unless an enemy is in sight too.
fn nearby_loot(view: View<'_>) -> impl Iterator<Item = Pos> {
    let world = view.world;
    let me = view.world.player();
    let piles = world.map.items().filter(move |&(pos, item)| {
        item.from == Provenance::Found
            && pos.distance(me.pos) <= LOOT_RANGE
            && world.sees(pos)
            && is_wanted(view, item)
            && !world.sees_a_foe()
    });
    piles.map(|(pos, _)| pos)
}

fn is_beside_a_secret(view: View<'_>, spot: Spot) -> bool {
    let Spot::Tile(place) = spot else { return false };
    place.map == view.world.map.id
        && place.pos.is_beside(view.world.player().pos)
        && landmark::secret(view, place.pos).is_some()
}

/// The quest's lead, or else the first new map on the way to it.
fn heading(view: View<'_>, quest: QuestId) -> Option<Lead> {
    let lead = lead(view, quest)?;
    let Lead::Uncharted(goal) = lead else { return Some(lead) };
    let Some((from, gate, to)) = first_new_map(view, goal) else { return Some(lead) };
    Some(match view.world.map_by_id(from) {
        // A gate may have been seen across ground that has not.
        _ if from == view.world.map.id && itinerary::plan(view, to, None).is_none() => {
            Lead::Unseen(Some(gate))
        }
        Some(map) if map.seen.contains(gate) && !map.known().is_outdated(gate) => {
            Lead::Known(Spot::Map(to))
        }
        _ => Lead::Known(Spot::Map(from)),
    })
}

/// The first step onto a new map, along the way to `goal` that crosses the fewest maps: the map
/// that it leaves, the gate, and the new map.
fn first_new_map(view: View<'_>, goal: MapId) -> Option<(MapId, Pos, MapId)> {
    let onward = |&map: &MapId| exits(view, map).into_iter().map(|(_, to)| to);
    let maps = bfs(&view.world.map.id, onward, |&map| map == goal)?;
    let &[from, to] = maps.array_windows().find(|[_, to]| view.world.map_by_id(*to).is_none())?;
    let (gate, _) = exits(view, from).into_iter().find(|&(_, map)| map == to)?;
    Some((from, gate?, to))
}

/// Where a map leads, and by which tile if the player has been there.
fn exits(view: View<'_>, id: MapId) -> Vec<(Option<Pos>, MapId)> {
    if let Some(map) = view.world.map_by_id(id) {
        let open = |gate| {
            let ways = travel::ways(view, map, gate).into_iter();
            let ways = ways.filter(move |&way| travel::bar(view, map, gate, way).is_none());
            ways.map(move |way| (Some(gate), way.map()))
        };
        return map.gates().chain(map.shrines()).flat_map(open).collect();
    }
    let terrains = view.content.outline(id).into_iter().flat_map(|plan| &plan.terrains);
    let ways = terrains.flat_map(|it| &it.capabilities).flat_map(|capability| match capability {
        CapabilitySpec::Gate(gate) if view.holds(&gate.when) => &gate.to[..],
        _ => &[],
    });
    ways.map(|to| (None, to.map)).collect()
}
