//! Henchmen: hiring them, keeping them by the player, and sharing with them.

pub mod growth;
pub mod schooling;

use super::combat::birth;
use super::item::gear;
use super::{Context, RefusalKind, View};
use crate::content::{CreatureId, Figures, Level, Percent, Runes, Shop, Talent, Ticks, TileFlags};
use crate::engine::world::{Actor, ActorId, EventKind, Origin, PartyNotice, Stance, World};
use crate::grid::{DistanceField, Pos};

/// A henchman who is farther off than this catches up.
const CATCH_UP_DISTANCE: u32 = 10;
/// Ground that henchmen keep off.
pub const SHUNNED: TileFlags = TileFlags::UNSAFE.union(TileFlags::HAZARD);

pub fn charisma(view: View<'_>) -> u32 {
    gear::talent(view.content, view.world.player(), Talent::Charisma)
}

/// How many would follow the player.
pub fn limit(view: View<'_>) -> usize {
    limit_at(&view.content.figures, charisma(view))
}

pub fn limit_at(figures: &Figures, charisma: u32) -> usize {
    (1 + charisma / figures.charisma_a_henchman.max(1)).min(figures.max_henchmen) as usize
}

pub fn member(world: &World, kind: CreatureId) -> Result<&Actor, RefusalKind> {
    let found = world.henchmen().find(|actor| actor.kind == kind);
    found.ok_or(RefusalKind::NotInParty(kind))
}

/// Those on a shop's list who are in town now, and not of the party already. `hire 1` is the first.
/// Whoever was dismissed stays, so that nothing they were given is lost.
pub fn for_hire(view: View<'_>, shop: &Shop) -> Vec<CreatureId> {
    let has_served = |kind| view.world.party.offstage.iter().any(|actor| actor.kind == kind);
    let is_in_town = |kind| view.holds(&view.content.creatures[kind].for_hire) || has_served(kind);
    let listed = shop.hires.iter().copied();
    listed.filter(|&kind| is_in_town(kind) && member(view.world, kind).is_err()).collect()
}

/// Someone for hire as they are now: a former henchman keeps what they have learned.
pub fn candidate(view: View<'_>, kind: CreatureId) -> Actor {
    let world = view.world;
    let known = world.henchmen().chain(&world.party.offstage).find(|actor| actor.kind == kind);
    known.cloned().unwrap_or_else(|| {
        let mut recruit = birth::create(
            view.content,
            world.last_born.next(),
            kind,
            world.player().pos,
            Origin::Party,
            Level::FIRST,
        );
        if let Some(growth) = recruit.growth.as_mut().filter(|_| world.run.is_none()) {
            growth.training = view.content.figures.henchman_reserve;
        }
        recruit
    })
}

/// The wage for each level × (1 − charisma / 200).
pub fn wage(view: View<'_>, level: Level) -> Runes {
    let plain = u64::from(view.content.figures.wage_a_level.0) * u64::from(level.get());
    Runes(u32::try_from((plain * u64::from(200 - charisma(view)) + 100) / 200).unwrap_or(u32::MAX))
}

pub fn enlist(context: &mut Context<'_>, kind: CreatureId) {
    let mut recruit = candidate(context.view(), kind);
    let world = &mut *context.world;
    let id = recruit.id;
    world.last_born = world.last_born.max(id);
    world.party.recall(id);
    recruit.restore();
    if let Some(growth) = &mut recruit.growth {
        growth.stance = Stance::Follow;
    }
    world.party.offstage.push(recruit);
    world.party.members.push(id);
    gather(world);
    context.report(EventKind::Party { who: kind, joins: true });
}

pub fn stance(actor: &Actor) -> Stance {
    actor.growth.as_ref().map_or(Stance::Follow, |growth| growth.stance)
}

/// Takes a henchman off the map.
pub fn lift(world: &mut World, id: ActorId) {
    let lifted = world.map.remove_actor(id);
    world.party.offstage.extend(lifted.map(|actor| Actor { busy: Ticks::FREE, ..actor }));
}

pub fn lift_all(world: &mut World) {
    for id in world.party.members.clone() {
        lift(world, id);
    }
}

/// The free tile that is fewest steps from the player, and within the leash.
fn place_by_player(world: &World) -> Option<Pos> {
    let map = &world.map;
    let here = world.player().pos;
    let is_open = |pos: Pos| map.is_safe(pos) && pos.distance(here) < CATCH_UP_DISTANCE;
    DistanceField::from_source(map.size(), here).nearest(is_open, |pos| map.is_free(pos, SHUNNED))
}

/// Sets down each henchman who waits offstage, as far as there is room.
pub fn gather(world: &mut World) {
    for index in 0..world.party.members.len() {
        let id = world.party.members[index];
        let is_waiting = world.party.offstage.iter().any(|it| it.id == id && !it.hp.is_empty());
        if is_waiting
            && world.battle.is_none()
            && let Some(pos) = place_by_player(world)
            && let Some(actor) = world.party.recall(id)
        {
            world.map.add_actor(Actor { pos, ..actor });
        }
    }
}

/// Brings to the player's side those who are not told to hold, and are more than `slack` away.
pub fn catch_up(world: &mut World, slack: u32) {
    let here = world.player().pos;
    let lags = |it: &&Actor| {
        !it.id.is_player() && stance(it) != Stance::Hold && it.pos.distance(here) > slack
    };
    let lagging: Vec<ActorId> = world.company().filter(lags).map(|actor| actor.id).collect();
    for id in lagging {
        lift(world, id);
    }
    gather(world);
}

pub fn tick(world: &mut World) {
    if !world.party.members.is_empty() && world.battle.is_none() {
        catch_up(world, CATCH_UP_DISTANCE);
    }
}

/// Shares out runes that were found among those on their feet, by level. Returns the player's part.
pub fn share(context: &mut Context<'_>, found: Runes) -> Runes {
    let sharers: Vec<(ActorId, u64)> =
        context.world.company().map(|it| (it.id, it.level.get().into())).collect();
    let levels = sharers.iter().map(|&(_, level)| level).sum::<u64>();
    let mut left = found;
    for &(id, level) in &sharers[1..] {
        let part = Runes((u64::from(found.0) * level / levels) as u32);
        left = left.minus(part);
        if let Some(growth) = &mut context.actor(id).growth {
            growth.purse = growth.purse.plus(part);
        }
    }
    if left < found {
        context.report(PartyNotice::Share(left));
    }
    left
}

/// The price of a revival, and the part of it that the fallen one's own purse covers.
pub fn revival_price(fallen: &Actor, a_level: Runes) -> (Runes, Runes) {
    let price = Runes(Percent(100 * fallen.level.get()).of(a_level.0));
    (price, fallen.growth.as_ref().map_or(Runes::NONE, |growth| growth.purse.min(price)))
}
