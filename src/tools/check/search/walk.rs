//! How the search gets about a map: on foot, by leaps, and by letting enemies come.

use super::task::Supply;
use super::{Search, Step, Task};
use crate::content::{Condition, CreatureId, Placement, Shape, Side, Thing, TileFlags};
use crate::engine::rules::ability::leap;
use crate::engine::world::Place;
use crate::grid::{DistanceField, Pos};

/// What keeps a tile from being simply walked over.
const NOTABLE: TileFlags = TileFlags::UNSAFE
    .union(TileFlags::GATE)
    .union(TileFlags::TICKS)
    .union(TileFlags::TOUCHABLE)
    .union(TileFlags::LANDMARK)
    .union(TileFlags::TURNS);

impl Search<'_> {
    /// Walks from `from` over all the plain ground that is joined to it.
    pub(super) fn spread(&mut self, from: Place) {
        let map = from.map;
        let survey = self.survey(from.map);
        self.has_moved = true;
        let progress = self.progress(map);
        let mut walking = vec![from.pos];
        let mut notable = Vec::new();
        let mut occupied = Vec::new();
        if progress.near.insert(from.pos) {
            notable.push(from.pos);
        }
        while let Some(pos) = walking.pop() {
            if !progress.stood.insert(pos) {
                continue;
            }
            occupied.extend_from_slice(survey.things_at(pos));
            let mut is_edge = false;
            for next in pos.neighbours() {
                let Some(terrain) = survey.plan.terrain(next) else { continue };
                let is_plain =
                    !terrain.tile_flags.intersects(NOTABLE) && !survey.has_placement(next);
                is_edge |= !is_plain && !terrain.tile_flags.intersects(TileFlags::OPAQUE);
                match progress.near.insert(next) {
                    true if is_plain && !survey.risky.contains(next) => walking.push(next),
                    true => notable.push(next),
                    false => {}
                }
            }
            if is_edge {
                progress.edges.push(pos);
            }
        }
        for Placement { at: pos, thing } in occupied {
            if let Thing::Item(item, amount) = thing {
                self.note_gain(Place { map, pos });
                self.obtain(Place { map, pos }, item, Supply::Once);
                self.count_more(item, amount.saturating_sub(1));
            }
        }
        for pos in notable {
            self.discover(Place { map, pos });
        }
    }

    fn discover(&mut self, at: Place) {
        let survey = self.survey(at.map);
        if let Some(kind) = survey.creature_at(at.pos) {
            self.note_gain(at);
            self.meet(at, kind, &Condition::Always);
        }
        if let Some((kind, when)) = survey.conditional_actor_at(at.pos) {
            self.queue_when(at, when.clone(), Task::Meet(kind));
        }
        if let Some(terrain) = survey.plan.terrain(at.pos) {
            self.approach(at, terrain);
        }
    }

    /// Tries each known leap from each edge tile, and follows those that lead somewhere new.
    pub(super) fn leap(&mut self) {
        for map in Vec::from_iter(self.maps.keys().copied()) {
            for skill in self.skills.clone() {
                let shape = self.atlas.definitions.skills[skill].aim;
                let progress = self.progress(map);
                let tried = progress.edges_tried.insert(skill, progress.edges.len());
                for nth in tried.unwrap_or(0)..progress.edges.len() {
                    let from = self.progress(map).edges[nth];
                    self.leap_from(Place { map, pos: from }, shape);
                }
            }
        }
    }

    fn leap_from(&mut self, from: Place, shape: Shape) {
        let survey = self.survey(from.map);
        let progress = &self.maps[&from.map];
        let is_new =
            |pos: Pos| !progress.near.contains(pos) && survey.is_free(pos, TileFlags::UNSAFE);
        // Working out landings is slow, and from most brinks there is nowhere new in range.
        if let Shape::Leap { range, leaps } = shape {
            let farthest = range.saturating_mul(leaps.max(1)).min(leap::FARTHEST);
            if !(2..=farthest.into()).flat_map(|radius| from.pos.ring(radius)).any(is_new) {
                return;
            }
        }
        // What was stood on is open now, however it was drawn.
        let tile_flags = |pos| match progress.stood.contains(pos) {
            true => survey.tile_flags(pos).difference(TileFlags::UNSAFE | TileFlags::OPAQUE),
            false => survey.tile_flags(pos),
        };
        let mut landings = leap::landings(shape, from.pos, tile_flags);
        landings.retain(|&pos| is_new(pos));
        for pos in landings {
            let progress = self.progress(from.map);
            if progress.near.insert(pos) {
                progress.leaps.push([from.pos, pos]);
                self.discover(Place { pos, ..from });
                self.settle();
            }
        }
    }

    /// Takes up the changed tiles that the player has since come near.
    pub(super) fn notice_changes(&mut self) {
        let maps = &self.maps;
        let near = self.far_changes.extract_if(.., |(at, _)| {
            maps.get(&at.map)
                .is_some_and(|it| it.near.contains(at.pos) || it.lured.contains(at.pos))
        });
        self.steps.extend(near.map(|(at, terrain)| Step::Approach(at, terrain)));
    }

    /// Meets the creatures that can cross the void to the player.
    pub(super) fn lure(&mut self) {
        let mut arriving = Vec::new();
        let crosses = |kind: &CreatureId| {
            let def = &self.atlas.definitions.creatures[*kind];
            def.void_immune && !def.is_rooted()
        };
        for (&map, progress) in &mut self.maps {
            let survey = &self.atlas.surveys[&map];
            let is_open = |pos| !survey.has(pos, TileFlags::barring(Side::Enemy));
            let mut range = None;
            for pos in survey.creature_sources().filter(|&pos| !progress.near.contains(pos)) {
                let spawned =
                    survey.spawners_at(pos).filter(|it| survey.is_live(it)).map(|it| it.creature);
                let kinds: Vec<_> =
                    spawned.chain(survey.creature_at(pos)).filter(crosses).collect();
                if kinds.is_empty() || progress.lured.contains(pos) {
                    continue;
                }
                let range = range.get_or_insert_with(|| {
                    let size = survey.plan.tiles.size();
                    let mut range = DistanceField::new(size);
                    let sources =
                        size.positions().filter(|&it| progress.near.contains(it) && is_open(it));
                    range.flood(sources, is_open);
                    range
                });
                if pos
                    .within_reach()
                    .any(|tile| range.contains(tile) && (tile == pos || !is_open(pos)))
                {
                    progress.lured.insert(pos);
                    arriving.extend(kinds.into_iter().map(|kind| (Place { map, pos }, kind)));
                }
            }
        }
        for (at, kind) in arriving {
            self.meet(at, kind, &Condition::Always);
        }
    }
}
