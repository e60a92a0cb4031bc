//! What is known of each map before anyone walks it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::{
    CapabilitySpec, Condition, CreatureId, Definitions, Destination, MapId, MapPlan, Name,
    Placement, Side, Spawner, Terrain, Thing, TileFlags,
};
use crate::engine::world::Place;
use crate::grid::{BitGrid, Pos};

/// A survey of every map.
pub struct Atlas<'a> {
    pub definitions: &'a Definitions,
    /// Maps that do not load, or use content that does not, are left out.
    pub surveys: BTreeMap<MapId, Survey<'a>>,
    ways: BTreeMap<MapId, Vec<Destination>>,
}

impl<'a> Atlas<'a> {
    pub fn of(definitions: &'a Definitions, levels: &'a BTreeMap<MapId, MapPlan>) -> Self {
        let plan = |map| levels.get(&map).or_else(|| definitions.map(map).ok().map(|plan| &**plan));
        let survey = |map| Some((map, Survey::of(definitions, plan(map)?)?));
        let surveys = definitions.map_ids().filter_map(survey).collect();
        let mut atlas = Self { definitions, surveys, ways: BTreeMap::new() };
        atlas.ways = definitions.map_ids().map(|map| (map, atlas.find_ways(map))).collect();
        atlas
    }

    /// Where a map's gates may ever lead, whether or not they can be reached.
    pub fn ways_from(&self, map: MapId) -> impl Iterator<Item = Destination> {
        self.ways.get(&map).into_iter().flatten().copied()
    }

    fn find_ways(&self, map: MapId) -> Vec<Destination> {
        if let Some(survey) = self.surveys.get(&map) {
            return survey.terrains.iter().flat_map(|(_, it)| it.destinations()).collect();
        }
        let quoted = self.definitions.maps_quoted_by(map, self.definitions.map_ids());
        let entrances = |map| {
            let marks = self.surveys.get(&map).into_iter().flat_map(|it| &it.plan.marks);
            marks.map(|&(mark, _)| Some(mark)).chain([None]).map(move |at| Destination { map, at })
        };
        quoted.into_iter().flat_map(entrances).collect()
    }

    pub fn start_of(&self, map: MapId) -> Place {
        Place { map, pos: self.surveys.get(&map).map(|it| it.plan.start).unwrap_or_default() }
    }

    /// The tile on which a trip ends. A missing mark is reported elsewhere; the start stands in.
    pub fn landing(&self, way: Destination) -> Option<Place> {
        let survey = self.surveys.get(&way.map)?;
        let plan = survey.plan;
        let aim = plan.arrival(way.at).unwrap_or(plan.start);
        let is_free = |pos| survey.is_free(pos, TileFlags::UNSAFE);
        let pos = plan.tiles.size().nearest(aim, is_free, |pos| pos.crow_distance(aim))?;
        Some(Place { map: way.map, pos })
    }
}

/// One map's plan, and the facts about it that the search asks for often.
pub struct Survey<'a> {
    definitions: &'a Definitions,
    pub plan: &'a MapPlan,
    /// Each terrain that it has or may come to have, and the first tile with it.
    pub terrains: Vec<(Pos, Arc<Terrain>)>,
    /// Tiles that a rooted killer could strike.
    pub risky: BitGrid,
    occupied: BitGrid,
}

impl<'a> Survey<'a> {
    fn of(definitions: &'a Definitions, plan: &'a MapPlan) -> Option<Self> {
        let terrains = definitions.possible_terrains(plan);
        let is_lost = |name: Name| definitions.lost.contains(&name);
        let is_sound =
            |kind: CreatureId| definitions.creatures.contains(kind) && !is_lost(kind.cast());
        let grounds_are_sound = terrains.iter().all(|(_, it)| {
            definitions.grounds.contains(it.ground)
                && !is_lost(it.ground.cast())
                && spawners(it).all(|spawner| is_sound(spawner.creature))
        });
        let things_are_sound = plan.everything_drawn().all(|it| match it.thing {
            Thing::Creature(kind) => is_sound(kind),
            Thing::Item(item, _) | Thing::Affixed(item, _) => !is_lost(item.cast()),
        });
        if !grounds_are_sound || !things_are_sound {
            return None;
        }
        let size = plan.tiles.size();
        let mut occupied = BitGrid::new(size);
        let mut posts = BitGrid::new(size);
        for it in plan.everything_drawn() {
            occupied.insert(it.at);
        }
        let mut survey = Self { definitions, plan, terrains, risky: BitGrid::new(size), occupied };
        let mut risky = BitGrid::new(size);
        for at in survey.creature_sources() {
            for (_, post) in survey.killers_from(at) {
                if posts.insert(post) {
                    for pos in post.within_reach() {
                        risky.insert(pos);
                    }
                }
            }
        }
        survey.risky = risky;
        Some(survey)
    }

    pub fn tile_flags(&self, pos: Pos) -> TileFlags {
        self.plan.terrain(pos).map_or(TileFlags::EDGE, |terrain| terrain.tile_flags)
    }

    /// Whether the tile, as drawn, has any of these flags.
    pub fn has(&self, pos: Pos, flags: TileFlags) -> bool {
        self.tile_flags(pos).intersects(flags)
    }

    /// Whether one who keeps off `shunned` ground could ever stand here.
    pub fn is_free(&self, pos: Pos, shunned: TileFlags) -> bool {
        !self.has(pos, shunned) && !self.is_barred(pos)
    }

    /// The tiles whose terrain, as drawn, is `wanted`.
    pub fn tiles_with(&self, wanted: impl Fn(&Terrain) -> bool) -> impl Iterator<Item = Pos> {
        let wanted: Vec<bool> = self.plan.terrains.iter().map(|it| wanted(it)).collect();
        // Most maps have no such terrain, and their tiles need not be read.
        let tiles =
            self.plan.tiles.iter().take(if wanted.contains(&true) { usize::MAX } else { 0 });
        tiles.filter(move |(_, index)| wanted[usize::from(index.0)]).map(|(pos, _)| pos)
    }

    pub fn spawners_at(&self, pos: Pos) -> impl Iterator<Item = &'a Spawner> + use<'a> {
        self.plan.terrain(pos).into_iter().flat_map(|it| spawners(it))
    }

    pub fn things_at(&self, pos: Pos) -> &'a [Placement] {
        if !self.occupied.contains(pos) {
            return &[];
        }
        let all = &self.plan.placements;
        &all[all.partition_point(|it| it.at < pos)..all.partition_point(|it| it.at <= pos)]
    }

    pub fn creature_at(&self, pos: Pos) -> Option<CreatureId> {
        self.things_at(pos).iter().find_map(creature_of)
    }

    /// Whether anything is drawn here, if only for a part of the story.
    pub fn has_placement(&self, pos: Pos) -> bool {
        self.occupied.contains(pos)
    }

    /// The creature that is here only while a condition holds, and that condition.
    pub fn conditional_actor_at(&self, pos: Pos) -> Option<(CreatureId, &'a Condition)> {
        if !self.has_placement(pos) {
            return None;
        }
        let all = &self.plan.conditional_actors;
        let (placement, when) = &all[all.binary_search_by_key(&pos, |it| it.0.at).ok()?];
        Some((creature_of(placement)?, when))
    }

    /// Whether it neither moves nor can be fought.
    pub fn bars(&self, kind: CreatureId) -> bool {
        let def = &self.definitions.creatures[kind];
        def.side == Side::Neutral && def.is_rooted()
    }

    /// Whether a creature blocks this tile permanently.
    pub fn is_barred(&self, pos: Pos) -> bool {
        self.creature_at(pos).is_some_and(|kind| self.bars(kind))
    }

    /// The tiles on which a creature is drawn or may be spawned.
    pub fn creature_sources(&self) -> impl Iterator<Item = Pos> {
        let placed = self.plan.placements.iter().filter(|it| creature_of(it).is_some());
        placed.map(|it| it.at).chain(self.tiles_with(|it| spawners(it).next().is_some()))
    }

    /// Where a spawner at `at` could put a creature.
    pub fn room_for(&self, spawner: &Spawner, at: Pos) -> impl Iterator<Item = Pos> {
        let shunned = TileFlags::shunned_by(&self.definitions.creatures[spawner.creature]);
        let fits = move |pos: &Pos| self.is_free(*pos, shunned);
        let stays = self.cap(spawner) == 1 && fits(&at) && self.things_at(at).is_empty();
        at.within_reach().take(if stays { 1 } else { usize::MAX }).filter(fits)
    }

    pub fn is_live(&self, spawner: &Spawner) -> bool {
        spawner.chance.percent() > 0 && self.cap(spawner) > 0
    }

    fn cap(&self, spawner: &Spawner) -> u32 {
        spawner.cap.unwrap_or(self.definitions.rules.spawner_cap)
    }

    /// Whether it is a rooted enemy whose blow kills a new player.
    fn is_killer(&self, kind: CreatureId) -> bool {
        let def = &self.definitions.creatures[kind];
        let hero = &self.definitions.creatures[self.definitions.rules.hero];
        let is_deadly = def.damage >= hero.hp.get() && def.hit.percent() > 0;
        is_deadly && def.side == Side::Enemy && def.attacks() && def.is_rooted()
    }

    /// The killers that are drawn or spawned at `at`, with each tile on which one could stand.
    fn killers_from(&self, at: Pos) -> impl Iterator<Item = (CreatureId, Pos)> {
        let placed = self.creature_at(at).filter(|&kind| self.is_killer(kind));
        let deadly =
            self.spawners_at(at).filter(|it| self.is_live(it) && self.is_killer(it.creature));
        let spawned =
            deadly.flat_map(move |it| self.room_for(it, at).map(|pos| (it.creature, pos)));
        placed.map(|kind| (kind, at)).into_iter().chain(spawned)
    }

    /// A killer that could strike `pos`, and the tile that it comes from.
    pub fn threat_to(&self, pos: Pos) -> Option<(CreatureId, Pos)> {
        (0..=2).flat_map(|radius| pos.ring(radius)).find_map(|source| {
            let mut killers = self.killers_from(source);
            killers.find(|(_, post)| post.distance(pos) <= 1).map(|(kind, _)| (kind, source))
        })
    }
}

pub fn spawners(terrain: &Terrain) -> impl Iterator<Item = &Spawner> {
    terrain.capabilities.iter().filter_map(|capability| match capability {
        CapabilitySpec::Spawner(spawner) => Some(spawner),
        _ => None,
    })
}

fn creature_of(placement: &Placement) -> Option<CreatureId> {
    match placement.thing {
        Thing::Creature(kind) => Some(kind),
        Thing::Item(..) | Thing::Affixed(..) => None,
    }
}
