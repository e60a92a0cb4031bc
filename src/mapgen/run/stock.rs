//! Puts the creatures and the loot on a run's level, and makes sure that it can be finished.

use super::ground::{self, Ground};
use super::{Generated, Outline, PlacedPuzzle, RunLevel};
use crate::content::{
    AffixId, CapabilitySpec, Chest, CreatureId, Gift, MapPlan, Part, Placement, Prize, Region,
    Terrain, TerrainIndex, Thing, TileFlags,
};
use crate::grid::{DistanceField, Grid, Pos};
use crate::mapgen::layout::{Dice, Flaw};

/// No creature starts within this many steps of the player.
const QUIET_STEPS: u32 = 11;
/// No group is centred this near to the shrine, in tiles.
const SHRINE_PEACE: u32 = 4;
/// Every other group stands where passing by would add at most this many steps to the way down.
const NEAR_THE_WAY: u32 = 3;
/// Groups that are this many tiles apart are met one at a time.
const APART: u32 = 9;
/// The percentage of a vault's `!` that are remedies. The rest are tools.
const REMEDIES: i32 = 25;

struct Stocker<'a> {
    level: RunLevel<'a>,
    region: &'a Region,
    dice: &'a mut Dice,
    ground: Ground,
    placements: Vec<Placement>,
}

pub fn fill(
    level: RunLevel<'_>,
    region: &Region,
    outline: &Outline<'_>,
    dice: &mut Dice,
) -> Result<Generated, Flaw> {
    let ground = ground::lay(level, region, outline, dice)?;
    let mut stocker = Stocker { level, region, dice, ground, placements: Vec::new() };
    let reached = stocker.walkable(outline.start);
    let Ground { shrine, stairs, .. } = &stocker.ground;
    let porches = outline.stamps.iter().map(|it| Vec::from_iter(it.porches()));
    let is_finished = stairs.iter().chain([shrine]).all(|&it| reached.steps_to_reach(it).is_some());
    if !is_finished || porches.into_iter().any(|all| !all.iter().any(|&it| reached.contains(it))) {
        let help =
            "give its region a floor, doorway, bridge, litter, cover and stairs that are safe";
        return Err(Flaw { cause: "its stairs or a vault cannot be reached", help });
    }

    stocker.fill_vaults(outline);
    let mut free = Vec::from_iter(reached.reached().filter(|&pos| outline.canvas.may_change(pos)));
    free.retain(|&pos| pos != outline.start && outline.canvas.part(pos) != Part::Doorway);
    let puzzles = outline.puzzles.iter().map(|&id| PlacedPuzzle {
        id,
        means: stocker.scatter(&level.content.puzzles[&id].means, &mut free),
    });
    let puzzles = puzzles.collect();
    free.retain(|&pos| reached.steps_from(pos).is_some_and(|steps| steps >= QUIET_STEPS));
    let from_end = stocker.walkable(outline.end);
    let detour = |pos| {
        let through = reached.steps_from(pos)? + from_end.steps_from(pos)?;
        through.checked_sub(reached.steps_from(outline.end)?)
    };
    let is_on_the_way = |pos| detour(pos).is_some_and(|steps| steps <= NEAR_THE_WAY);
    let posts = stocker.place_groups(&mut free, is_on_the_way);
    stocker.place_loot(&posts, &mut free);
    Ok(Generated { plan: stocker.into_plan(outline.start), puzzles })
}

impl Stocker<'_> {
    /// Judges by the real grounds, which may not be what their parts suggest.
    fn walkable(&self, start: Pos) -> DistanceField {
        let content = self.level.content;
        let is_harmful = |capability: &CapabilitySpec| {
            matches!(*capability, CapabilitySpec::Field(kind)
                if content.fields[kind].triggers.iter().any(|it| it.is_trap()))
        };
        let is_walkable = |pos| {
            self.ground.specs.get(pos).is_some_and(|spec| {
                let flags = Terrain::new(spec, &content.grounds[spec.ground]).tile_flags;
                !flags.intersects(TileFlags::UNSAFE | TileFlags::HAZARD)
                    && !spec.capabilities.iter().any(is_harmful)
            })
        };
        let mut reached = DistanceField::new(self.ground.specs.size());
        reached.flood([start], is_walkable);
        reached
    }

    fn draw(&mut self, prize: Prize) -> Option<Gift> {
        let RunLevel { content, mode, .. } = self.level;
        let one = |item| Gift { item, amount: 1, affix: None };
        match prize {
            Prize::Remedy => self.dice.weighted(&mode.remedies.0).map(one),
            Prize::Tool => self.dice.weighted(&mode.tools.0).map(one),
            Prize::Runes => {
                let mean = i32::from(mode.pile);
                let amount = self.dice.within(mean / 2..=mean * 3 / 2).max(1) as u32;
                Some(Gift { amount, ..one(content.rules.currency) })
            }
            Prize::Gear => {
                let table = &mode.gear[self.level.stage().min(mode.gear.len() - 1)];
                let item = self.dice.weighted(&table.0)?;
                let fitting = content.affixes.iter().filter(|it| it.1.is_for(&content.items[item]));
                let fitting: Vec<AffixId> = fitting.map(|(id, _)| id).collect();
                let has_affix = self.dice.chance(mode.affix_chance.percent() as i32);
                Some(Gift { affix: self.dice.pick(&fitting).filter(|_| has_affix), ..one(item) })
            }
        }
    }

    fn put(&mut self, at: Pos, gift: Option<Gift>) {
        self.placements.extend(gift.map(|gift| Placement { at, thing: gift.into() }));
    }

    fn put_prize(&mut self, at: Pos, prize: Prize) {
        let gift = self.draw(prize);
        self.put(at, gift);
    }

    fn put_creature(&mut self, at: Pos, kind: Option<CreatureId>) {
        self.placements.extend(kind.map(|kind| Placement { at, thing: Thing::Creature(kind) }));
    }

    fn draw_group(&mut self) -> Vec<CreatureId> {
        let groups = self.region.groups.iter().map(|(weight, group)| (&group[..], *weight));
        self.dice.weighted(&Vec::from_iter(groups)).unwrap_or_default().to_vec()
    }

    fn fill_vaults(&mut self, outline: &Outline<'_>) {
        for stamp in &outline.stamps {
            // Guards come from one group, so that they work together.
            let mut guards = self.draw_group().into_iter().cycle();
            for (pos, part) in stamp.parts() {
                match part {
                    Part::Monster => self.put_creature(pos, guards.next()),
                    Part::Runes => self.put_prize(pos, Prize::Runes),
                    Part::Loot if self.dice.chance(REMEDIES) => self.put_prize(pos, Prize::Remedy),
                    Part::Loot => self.put_prize(pos, Prize::Tool),
                    Part::Chest => self.fill_chest(pos),
                    _ => {}
                }
            }
            for (pos, entry) in stamp.fittings() {
                let amount = entry.amount.map_or(1, u32::from);
                self.put(pos, entry.item.map(|item| Gift { item, amount, affix: None }));
                if let Some(prize) = entry.prize {
                    self.put_prize(pos, prize);
                }
                self.put_creature(pos, if entry.guard { guards.next() } else { entry.actor });
            }
        }
    }

    fn fill_chest(&mut self, pos: Pos) {
        let gifts = [Prize::Gear, Prize::Tool].into_iter().filter_map(|prize| self.draw(prize));
        if let Ok(holds) = Vec::from_iter(gifts).try_into() {
            let chest = Chest { holds, leaves: self.region.grounds.open_chest, verb: None };
            self.ground.specs[pos].capabilities.push(CapabilitySpec::Chest(chest));
        }
    }

    /// Lays each gift on a free tile, and returns the tiles.
    fn scatter(&mut self, gifts: &[Gift], free: &mut Vec<Pos>) -> Vec<Pos> {
        let mut tiles = Vec::new();
        for &gift in gifts {
            let Some(pos) = self.dice.pick(free) else { break };
            free.retain(|&it| it != pos);
            self.put(pos, Some(gift));
            tiles.push(pos);
        }
        tiles
    }

    /// Returns the centre of each group.
    fn place_groups(
        &mut self,
        free: &mut Vec<Pos>,
        is_on_the_way: impl Fn(Pos) -> bool,
    ) -> Vec<Pos> {
        let level = self.level;
        let mut groups = Vec::from_iter(level.variations().map(|it| it.guests.clone()));
        let largest = level.def().largest_group.map_or(usize::MAX, |it| it.get().into());
        let mut left = level.count(|it| it.monsters);
        while left > 0 {
            let mut group = self.draw_group();
            group.truncate(left.min(largest));
            left -= group.len().max(1);
            groups.push(group);
        }
        let may_sleep = level.variations().all(|it| !it.awake);
        let mut posts = Vec::new();
        for group in groups.into_iter().filter(|group| !group.is_empty()) {
            let bars_the_way = posts.len() % 2 == 0;
            let fitting = free.iter().copied().filter(|&pos| is_on_the_way(pos) == bars_the_way);
            let post = self.lonely_tile(&Vec::from_iter(fitting));
            let Some(post) = post.or_else(|| self.lonely_tile(free)) else { break };
            let sleeps = self.dice.chance(level.mode.sleep_chance.percent() as i32) && may_sleep;
            for kind in group {
                let Some(pos) = self.take_near(post, free) else { break };
                self.put_creature(pos, Some(kind));
                self.ground.specs[pos]
                    .capabilities
                    .extend(sleeps.then_some(CapabilitySpec::Asleep));
            }
            posts.push(post);
        }
        posts
    }

    /// Of a few free tiles, one that is well apart from every creature so far.
    fn lonely_tile(&mut self, free: &[Pos]) -> Option<Pos> {
        let tried = Vec::from_iter((0..14).filter_map(|_| self.dice.pick(free)));
        let creatures = self.placements.iter().filter(|it| matches!(it.thing, Thing::Creature(_)));
        let elbow_room =
            |pos: &Pos| creatures.clone().map(|it| it.at.distance(*pos).min(APART)).min();
        let shrine = self.ground.shrine;
        tried.into_iter().max_by_key(|pos| (pos.distance(shrine) > SHRINE_PEACE, elbow_room(pos)))
    }

    /// Takes out of `free` one of the tiles that are fewest steps from `post`.
    fn take_near(&mut self, post: Pos, free: &mut Vec<Pos>) -> Option<Pos> {
        let is_creature = |it: &&Placement| matches!(it.thing, Thing::Creature(_));
        let taken = Vec::from_iter(self.placements.iter().filter(is_creature).map(|it| it.at));
        let mut near = DistanceField::around(post, 3);
        near.flood([], |pos| free.contains(&pos) || taken.contains(&pos));
        let mut tiles = Vec::from_iter(near.reached().filter(|pos| free.contains(pos)));
        tiles.sort_by_key(|&pos| near.steps_from(pos));
        tiles.truncate(9);
        let pos = self.dice.pick(&tiles).or_else(|| self.dice.pick(free))?;
        free.retain(|&it| it != pos);
        Some(pos)
    }

    /// Shares the loot out among the groups, the best first.
    fn place_loot(&mut self, posts: &[Pos], free: &mut Vec<Pos>) {
        let level = self.level;
        let counts = [
            (Prize::Gear, level.count(|it| it.gear)),
            (Prize::Remedy, level.count(|it| it.remedies)),
            (Prize::Tool, level.count(|it| it.tools)),
            (Prize::Runes, level.count(|it| it.runes)),
        ];
        let mut posts = posts.iter().copied().cycle();
        for prize in counts.into_iter().flat_map(|(prize, count)| std::iter::repeat_n(prize, count))
        {
            let post = posts.next().or_else(|| self.dice.pick(free));
            if let Some(pos) = post.and_then(|post| self.take_near(post, free)) {
                self.put_prize(pos, prize);
            }
        }
    }

    fn into_plan(mut self, start: Pos) -> MapPlan {
        let content = self.level.content;
        let mut tiles = Grid::filled(self.ground.specs.size(), TerrainIndex::default());
        let mut known = Vec::new();
        for (pos, spec) in self.ground.specs.iter() {
            let nth = known.iter().position(|&it| it == spec).unwrap_or_else(|| {
                known.push(spec);
                known.len() - 1
            });
            tiles[pos] = TerrainIndex(nth as u16);
        }
        let terrains = known.iter().map(|it| Terrain::new(it, &content.grounds[it.ground]).into());
        self.placements.sort();
        MapPlan {
            terrains: terrains.collect(),
            tiles,
            start,
            marks: self.ground.marks,
            placements: self.placements,
            ..self.level.blank_plan()
        }
    }
}
