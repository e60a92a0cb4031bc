//! Watches for whatever should interrupt an automatic action.

use rustc_hash::FxHashSet;

use super::loot;
use super::threat::{is_hunter, is_wanderer};
use super::wanderers::Wanderers;
use crate::chart::Chart;
use crate::content::{CreatureId, MapId, Percent, Side, TileFlags, capitalise, join_words};
use crate::engine::rules::combat::reach;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, ActorId, GroundItem};
use crate::grid::{BitGrid, DistanceField, Pos};
use crate::text::items;

/// A hunter or a killer this close is trouble.
const TOO_CLOSE: u32 = 2;
/// An enemy that would have to walk farther than this to strike cannot reach the player.
const FARTHEST_WALK: u16 = 30;
/// Wounds that add up to more than this share of maximum HP stop an action.
const SMALL_LOSS: Percent = Percent(20);

/// What an action counts as news, when it comes into sight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interest {
    /// Every enemy, and nothing else.
    EveryFoe,
    /// Bosses, champions, and enemies of a kind that has not been met.
    NewFoes,
    /// Those, and also people, gates and shrines. This suits an action that gathers loot itself.
    Places,
    /// Those, and also chests and items of a kind that is not carried, if they would fit.
    PlacesAndLoot,
}

pub struct Interrupts {
    interest: Interest,
    /// A run has one life, so there every enemy, item and wound is worth a stop.
    is_wary: bool,
    map: MapId,
    seen: BitGrid,
    met: FxHashSet<ActorId>,
    met_kinds: FxHashSet<CreatureId>,
    /// The enemies that were close when the action began. The player has weighed them already.
    were_close: Vec<ActorId>,
    /// The most HP that the player has had since the action began.
    best_hp: u32,
    hp: u32,
    /// How often the player had died when the action began.
    pub deaths: u32,
}

impl Interrupts {
    pub fn new(view: View<'_>, interest: Interest) -> Self {
        let world = view.world;
        let mut met = world.actors_in_view();
        met.retain(|other| !is_cut_off(view, other));
        let kinds_in_view = met.iter().map(|actor| actor.kind);
        let is_wary = world.run.is_some();
        Self {
            interest,
            is_wary,
            map: world.map.id,
            seen: world.map.seen.clone(),
            met: met.iter().map(|actor| actor.id).collect(),
            met_kinds: world.bestiary.keys().copied().chain(kinds_in_view).collect(),
            were_close: close_foes(view).filter(|_| !is_wary).map(|foe| foe.id).collect(),
            best_hp: world.player().hp.now(),
            hp: world.player().hp.now(),
            deaths: world.deaths,
        }
    }

    pub fn has_died(&self, view: View<'_>) -> bool {
        view.world.deaths != self.deaths
    }

    /// What has come into sight since the last call, if it is news.
    pub fn news(&mut self, view: View<'_>) -> Option<String> {
        let map = &view.world.map;
        if std::mem::replace(&mut self.map, map.id) != map.id {
            self.seen = map.seen.clone();
        }
        let wants_places = matches!(self.interest, Interest::Places | Interest::PlacesAndLoot);
        let mut foes = Vec::new();
        let mut things = Vec::new();
        for pos in view.world.sight.positions() {
            let is_new_tile = self.seen.insert(pos);
            match map.actor_at(pos).filter(|actor| actor.side != Side::Party) {
                Some(other) if self.met.contains(&other.id) => {}
                Some(foe) if foe.is_hostile() && !self.is_foe_news(view, foe) => {}
                // It is news once it has a way to the player, and not before.
                Some(foe) if is_cut_off(view, foe) => {}
                Some(foe) if foe.is_hostile() => {
                    self.met.insert(foe.id);
                    foes.extend((is_new_tile || !foe.is_fixture).then(|| view.def(foe).a()));
                }
                Some(other) if is_new_tile && wants_places && !other.is_calmed => {
                    self.met.insert(other.id);
                    things.push(view.def(other).a());
                }
                _ => {}
            }
            if is_new_tile && wants_places {
                things.extend(self.things_at(view, pos));
            }
        }
        foes.extend(things);
        (!foes.is_empty()).then(|| format!("You see {}.", listed(foes)))
    }

    fn is_foe_news(&self, view: View<'_>, foe: &Actor) -> bool {
        let def = view.def(foe);
        self.is_wary
            || self.interest == Interest::EveryFoe
            || def.boss
            || def.champion
            || !self.met_kinds.contains(&foe.kind)
    }

    /// What is worth a stop on a tile that is seen for the first time.
    fn things_at(&self, view: View<'_>, pos: Pos) -> Vec<String> {
        let chart = Chart::here(view);
        let wants_loot = self.interest == Interest::PlacesAndLoot;
        let is_news = |item: &&GroundItem| {
            let id = item.stack.item;
            let is_common = id == view.content.rules.currency
                || view.content.items[id].on_touch
                || view.world.player().pack.carries(id);
            self.is_wary || wants_loot && !is_common && loot::fits(view, item)
        };
        let pile = chart.map.items_at(pos).iter().filter(is_news);
        let mut things: Vec<_> = pile.map(|item| items::some(view.content, &item.stack)).collect();
        if chart.has(pos, TileFlags::GATE | TileFlags::SHRINE)
            || wants_loot && chart.has_treasure(pos)
        {
            things.extend(view.ground(pos).map(|ground| ground.name.with_article_or_some()));
        }
        things
    }

    /// A wound since the last call, if it matters.
    pub fn wound(&mut self, view: View<'_>) -> Option<String> {
        let me = view.world.player();
        let hp = me.hp.now();
        let max = me.hp.max();
        let before = std::mem::replace(&mut self.hp, hp);
        self.best_hp = self.best_hp.max(hp);
        if hp >= before {
            return None;
        }
        let is_ailing = me.statuses.iter().any(|it| view.content.statuses[it.status].ailment);
        let matters = if view.world.sees_a_foe() {
            self.is_wary || hp <= max / 2 || self.best_hp - hp > SMALL_LOSS.of(max)
        } else if is_ailing {
            // An ailment would stop a walk at every step, so it does so only at these marks.
            [max / 2, max / 4].iter().any(|mark| (hp..before).contains(mark))
        } else {
            // The forecast cannot judge what the player cannot see.
            true
        };
        matters.then(|| "You stop: you are hurt.".to_owned())
    }

    /// An enemy that has come too close to turn one's back on.
    pub fn close_foe(&self, view: View<'_>) -> Option<String> {
        let foe = close_foes(view).find(|foe| !self.were_close.contains(&foe.id))?;
        Some(is_close_message(view, foe))
    }
}

pub fn is_close_message(view: View<'_>, foe: &Actor) -> String {
    format!("{} is close.", capitalise(&view.def(foe).the()))
}

/// The hunters and killers in sight that could strike now, or after one step. A wanderer is left out
/// while there is room to give way to it.
fn close_foes(view: View<'_>) -> impl Iterator<Item = &Actor> {
    let me = view.world.player();
    let is_close = move |foe: &&Actor| {
        let is_armed = foe.is_hostile() && view.def(foe).attacks();
        let is_avoidable = || is_wanderer(view, foe) && Wanderers::in_sight(view).can_be_avoided();
        let is_killer = || combat::is_deadly(view, foe, me) && !is_avoidable();
        if foe.pos.is_beside(me.pos) {
            return is_armed && (is_hunter(view, foe) || is_killer());
        }
        let is_coming = foe.target.is_some() && is_hunter(view, foe);
        is_armed && !foe.is_fixture && (is_coming || is_killer()) && can_strike_after(view, foe, 1)
    };
    let near = (1..=TOO_CLOSE as i32).flat_map(move |radius| me.pos.ring(radius));
    let seen = near.filter(move |&pos| view.world.sees(pos));
    seen.filter_map(move |pos| view.world.map.actor_at(pos)).filter(is_close)
}

/// Whether a foe has no way, over ground that the player knows, to strike or shoot at them.
fn is_cut_off(view: View<'_>, other: &Actor) -> bool {
    other.is_hostile() && !other.is_fixture && !can_strike_after(view, other, FARTHEST_WALK)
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
