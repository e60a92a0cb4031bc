//! Watches for whatever should interrupt an automatic action.

use rustc_hash::FxHashSet;

use crate::chart::Chart;
use crate::content::{MapId, Side, TileFlags, capitalise, join_words};
use crate::engine::rules::combat::reach;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, ActorId};
use crate::grid::{BitGrid, DistanceField, Pos};
use crate::text::items;

/// A hunter or a killer this close is trouble. Any other enemy is, once it is in reach.
const TOO_CLOSE: u32 = 2;
/// An enemy that would have to walk farther than this to strike cannot reach the player.
const FARTHEST_WALK: u16 = 30;

pub struct Interrupts {
    map: MapId,
    seen: BitGrid,
    met: FxHashSet<ActorId>,
    hp: u32,
    deaths: u32,
}

impl Interrupts {
    pub fn new(view: View<'_>) -> Self {
        let world = view.world;
        let mut met = world.actors_in_view();
        met.retain(|other| !is_cut_off(view, other));
        Self {
            map: world.map.id,
            seen: world.map.seen.clone(),
            met: met.iter().map(|actor| actor.id).collect(),
            hp: world.player().hp.now(),
            deaths: world.deaths,
        }
    }

    pub fn has_died(&self, view: View<'_>) -> bool {
        view.world.deaths != self.deaths
    }

    /// What has come into sight since the last call.
    pub fn news(&mut self, view: View<'_>, only_foes: bool) -> Option<String> {
        let map = &view.world.map;
        if std::mem::replace(&mut self.map, map.id) != map.id {
            self.seen = map.seen.clone();
        }
        let mut foes = Vec::new();
        let mut things = Vec::new();
        for pos in view.world.sight.positions() {
            let is_new_tile = self.seen.insert(pos);
            match map.actor_at(pos).filter(|actor| actor.side != Side::Party) {
                // It is news once it has a way to the player, and not before.
                Some(foe) if !self.met.contains(&foe.id) && is_cut_off(view, foe) => {}
                Some(foe) if foe.is_hostile() => {
                    let is_new = self.met.insert(foe.id) && (is_new_tile || !foe.is_fixture);
                    foes.extend(is_new.then(|| view.def(foe).a()));
                }
                Some(other) if is_new_tile && self.met.insert(other.id) => {
                    things.push(view.def(other).a());
                }
                _ => {}
            }
            if is_new_tile && !only_foes {
                let pile = map.items_at(pos).iter();
                things.extend(pile.map(|item| items::some(view.content, &item.stack)));
                let is_landmark =
                    map.tile_flags(pos).intersects(TileFlags::GATE | TileFlags::SHRINE);
                let ground = view.ground(pos).filter(|_| is_landmark);
                things.extend(ground.map(|ground| ground.name.with_article_or_some()));
            }
        }
        foes.extend(things.into_iter().filter(|_| !only_foes));
        (!foes.is_empty()).then(|| format!("You see {}.", listed(foes)))
    }

    /// A wound since the last call, or an enemy too close to turn one's back on.
    pub fn trouble(&mut self, view: View<'_>) -> Option<String> {
        let me = view.world.player();
        let hp = me.hp.now();
        let before = std::mem::replace(&mut self.hp, hp);
        // Damage from an ailment would stop a walk at every step, so it does so only at half and
        // quarter HP.
        let is_minor_ailment = || {
            me.statuses.iter().any(|it| view.content.statuses[it.status].ailment)
                && ![me.hp.max() / 2, me.hp.max() / 4]
                    .iter()
                    .any(|mark| (hp..before).contains(mark))
                && !view.world.sees_a_foe()
        };
        let is_hurt = hp < before && !is_minor_ailment();
        let is_close = |foe: &&Actor| {
            let is_pressing = foe.target.is_some() || combat::is_deadly(view, foe, me);
            let is_armed = foe.is_hostile() && view.def(foe).attacks();
            let is_coming = || is_pressing && !foe.is_fixture && can_strike_after(view, foe, 1);
            is_armed && (foe.pos.is_beside(me.pos) || is_coming())
        };
        let near = (1..=TOO_CLOSE as i32).flat_map(|radius| me.pos.ring(radius));
        let seen = near.filter(|&pos| view.world.sees(pos));
        match seen.filter_map(|pos| view.world.map.actor_at(pos)).find(is_close) {
            Some(foe) => Some(format!("{} is close.", capitalise(&view.def(foe).the()))),
            None => is_hurt.then(|| "You stop: you are hurt.".to_owned()),
        }
    }
}

fn is_cut_off(view: View<'_>, other: &Actor) -> bool {
    other.is_hostile() && !other.is_fixture && !can_reach_player(view, other)
}

/// Whether a foe has a way, over ground that the player knows, to strike or shoot at them.
pub fn can_reach_player(view: View<'_>, foe: &Actor) -> bool {
    can_strike_after(view, foe, FARTHEST_WALK)
}

fn can_strike_after(view: View<'_>, foe: &Actor, steps: u16) -> bool {
    let chart = Chart::here(view);
    let def = view.def(foe);
    let ranges = def.abilities().into_iter().filter_map(|it| view.content.ability(it).aim.range(1));
    let range = ranges.fold(reach::weapon_range(view, foe).max(1), u32::max);
    let shunned = TileFlags::shunned_by(def);
    let is_open = |pos| chart.knows(pos) && !chart.has(pos, shunned);
    let can_strike_from = |pos: Pos| {
        pos.distance(view.world.player().pos) <= range && (pos == foe.pos || is_open(pos))
    };
    let mut field = DistanceField::around(foe.pos, steps);
    let nearest = field.nearest(is_open, can_strike_from);
    nearest.and_then(|pos| field.steps_from(pos)).is_some_and(|walk| walk <= steps.into())
}

/// "a wolf (x2) and a gate".
fn listed(names: Vec<String>) -> String {
    let mut counted: Vec<(String, u32)> = Vec::new();
    for name in names {
        match counted.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => counted.push((name, 1)),
        }
    }
    let label = |(name, count)| if count > 1 { format!("{name} (x{count})") } else { name };
    join_words(counted.into_iter().map(label), "and")
}
