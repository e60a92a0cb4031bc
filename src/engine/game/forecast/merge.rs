//! Keeps the number of futures small, by letting the worst of those that are alike stand for all.
//!
//! Six wanderers in sight can walk in 262,144 ways, and hardly any of them differ for the player.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::future::Future;
use crate::content::{Definitions, Ticks};
use crate::engine::game::schedule::Schedule;
use crate::engine::rules::View;
use crate::engine::rules::combat::{pace, reach};
use crate::engine::world::{Actor, World};
use crate::grid::Pos;

/// Past this many futures, finer differences between them are given up.
const MOST_FUTURES: usize = 128;

/// What two futures must share to count as one.
#[derive(Clone, Copy)]
enum MergeRule {
    /// Everything but the exact tile of whoever is too far off to matter.
    Close,
    /// The player, who is alive, and the place and state of each foe that has yet to act.
    Threats,
    /// Who is alive, and the player's HP to within this many.
    Rough(u32),
}

pub fn merged(content: &Definitions, futures: Vec<Future>) -> Vec<Future> {
    if futures.len() < 2 {
        return futures;
    }
    let mut futures = merged_by(content, futures, MergeRule::Close);
    if futures.len() > MOST_FUTURES {
        futures = merged_by(content, futures, MergeRule::Threats);
    }
    let most_hp = futures.iter().map(Future::hp).max().unwrap_or(0);
    let mut hp_step = 1_u32;
    while futures.len() > MOST_FUTURES && hp_step < most_hp {
        futures = merged_by(content, futures, MergeRule::Rough(hp_step));
        hp_step = hp_step.saturating_mul(2);
    }
    futures
}

fn merged_by(content: &Definitions, futures: Vec<Future>, rule: MergeRule) -> Vec<Future> {
    let mut kept: Vec<Future> = Vec::new();
    let mut index_of = FxHashMap::default();
    for mut future in futures {
        match index_of.entry(merge_key(content, &future, rule)) {
            Entry::Vacant(entry) => {
                entry.insert(kept.len());
                kept.push(future);
            }
            Entry::Occupied(entry) => {
                let twin = &mut kept[*entry.get()];
                if safety(&future) < safety(twin) {
                    std::mem::swap(twin, &mut future);
                }
                twin.probability += future.probability;
                twin.hurt_by.append(&mut future.hurt_by);
                twin.hurt_by.sort();
                twin.hurt_by.dedup();
            }
        }
    }
    kept
}

/// Orders futures, worst first: the party is more hurt, or else its foes are less hurt or nearer.
fn safety(future: &Future) -> impl Ord + use<> {
    let world = &future.world;
    let hp = |actor: &Actor| u64::from(actor.hp.now());
    let foes = || world.map.actors.iter().filter(|actor| actor.is_hostile());
    let party_hp: u64 = world.company().map(hp).sum();
    let foes_hp: u64 = foes().map(hp).sum();
    let distances: u64 = foes().map(|foe| foe.pos.crow_distance(world.player().pos)).sum();
    (future.hp(), party_hp, Reverse(foes_hp), distances)
}

fn merge_key(content: &Definitions, future: &Future, rule: MergeRule) -> u64 {
    let world = &future.world;
    let mut hasher = FxHasher::default();
    (future.schedule, world.clock, world.fallen, world.map.id).hash(&mut hasher);
    match rule {
        MergeRule::Close => {
            (&world.battle, world.flags.len(), world.map.revision()).hash(&mut hasher);
            world.mechanisms.hash(&mut hasher);
            for field in world.map.fields() {
                field.hash(&mut hasher);
            }
            hash_actors(View { content, world }, future.schedule, &mut hasher);
        }
        MergeRule::Threats => {
            (world.player(), &world.battle).hash(&mut hasher);
            for actor in world.map.actors.iter() {
                actor.id.hash(&mut hasher);
                if actor.is_hostile() && is_still_to_act(world, future.schedule, actor) {
                    (actor.pos, actor.busy, &actor.statuses, actor.target).hash(&mut hasher);
                }
            }
        }
        MergeRule::Rough(hp_step) => {
            (future.hp().div_ceil(hp_step), world.battle.is_some()).hash(&mut hasher);
            (world.player().pos, &world.player().statuses).hash(&mut hasher);
            for actor in world.map.actors.iter() {
                actor.id.hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}

fn hash_actors(view: View<'_>, schedule: Schedule, hasher: &mut impl Hasher) {
    let world = view.world;
    let time_left = schedule.time_left();
    // Nobody farther off than this can come up to the party, or bar the way of one who can.
    let steps = |actor| time_left.0.div_ceil(step_time(view, actor).0.max(1));
    let near = u32::from(world.map.actors.iter().map(steps).max().unwrap_or(0)).max(1);
    for actor in world.map.actors.iter() {
        if world.company().any(|member| member.pos.distance(actor.pos) <= near) {
            actor.hash(hasher);
        } else {
            // Whether it could still shoot or cast depends on its distance and its line of fire.
            if is_still_to_act(world, schedule, actor) {
                let here = world.player().pos;
                let has_line = reach::line_of_fire(&world.map, actor, here).is_ok();
                (actor.pos.distance(here), world.sees(actor.pos), has_line).hash(hasher);
            }
            Actor { pos: Pos::default(), obeyed: None, facing: None, ..actor.clone() }.hash(hasher);
        }
    }
}

fn is_still_to_act(world: &World, schedule: Schedule, actor: &Actor) -> bool {
    world.map.actors.slot(actor.id).is_some_and(|slot| schedule.lets_act(slot, actor))
}

fn step_time(view: View<'_>, actor: &Actor) -> Ticks {
    pace::scaled_time(view, actor, pace::step(view, actor))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Content, Game};

    /// Where the foe stands in each future that is left, of two that differ only in that.
    fn places_kept(next_slot: usize) -> Vec<i32> {
        let content = Content::builder().map("yard", "@..t").start("yard").build().unwrap();
        let game = Game::new(&content, 0).unwrap();
        let view = game.view();
        let foe = view.world.actors_in_view()[0].id;
        let schedule = Schedule::Grid {
            span: Ticks::TURN,
            after: Ticks::FREE,
            slot: next_slot,
            turns_owed: 0,
        };
        let futures = [2, 1].map(|x| {
            let mut future = Future { schedule, ..Future::new(view.world.clone()) };
            future.world.map.move_actor(foe, Pos::new(x, 0));
            future
        });
        let kept = merged_by(view.content, futures.into(), MergeRule::Threats);
        kept.iter().map(|it| it.world.map.actors.get(foe).unwrap().pos.x).collect()
    }

    #[test]
    fn in_a_crowd_the_place_of_a_foe_matters_until_it_has_acted() {
        assert_eq!(places_kept(0), [2, 1]);
        assert_eq!(places_kept(usize::MAX), [1]);
    }
}
