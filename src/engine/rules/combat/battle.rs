//! Battles: who is in one, and how one begins and ends.

use super::{pace, ranks};
use crate::content::{Chance, Percent, Runes, Talent, Ticks};
use crate::engine::rules::combat::arena::Arena;
use crate::engine::rules::item::gear;
use crate::engine::rules::{Context, View};
use crate::engine::world::{
    Actor, ActorId, Battle, BattlePhase, EventKind, FightNotice, Fighter, World,
};

/// The most enemies in a battle, summoned ones included. More would not fit on the screen.
const MOST_FOES: usize = 6;

pub fn is_standing(world: &World, actor: &Actor) -> bool {
    let is_in = world.battle.as_ref().is_some_and(|battle| battle.fighter(actor.id).is_some());
    is_in && !actor.hp.is_empty() && !actor.is_calmed
}

/// The party, then the enemies. Nobody, outside a battle.
pub fn standing(world: &World) -> impl Iterator<Item = &Actor> {
    let fighters = world.battle.iter().flat_map(|battle| &battle.fighters);
    fighters
        .filter_map(|fighter| world.map.actors.get(fighter.id))
        .filter(|it| is_standing(world, it))
}

pub fn foes(world: &World) -> impl Iterator<Item = &Actor> {
    standing(world).filter(|it| it.is_hostile())
}

pub fn friends(world: &World) -> impl Iterator<Item = &Actor> {
    standing(world).filter(|it| !it.is_hostile())
}

/// The actor that the player's commands move: the player, or in a battle whoever's turn it is.
#[inline]
pub fn acting(world: &World) -> &Actor {
    let fighter = Arena::of(world).next_to_act();
    fighter.filter(|actor| !actor.is_hostile()).unwrap_or_else(|| world.player())
}

/// Whether an attack between these two would only start a battle, as with a boss or a champion.
pub fn is_challenge(view: View<'_>, one: &Actor, other: &Actor) -> bool {
    let must_be_challenged = |actor| view.def(actor).boss || view.def(actor).champion;
    view.is_overworld()
        && view.world.battle.is_none()
        && (must_be_challenged(one) || must_be_challenged(other))
}

/// On an overworld, opens a battle between the party and whichever of the two is its enemy.
pub fn engage(context: &mut Context<'_>, one: ActorId, other: ActorId) {
    let view = context.view();
    if !view.is_overworld() || view.world.battle.is_some() || view.world.has_stopped() {
        return;
    }
    let one = view.actor(one);
    let other = view.actor(other);
    if !one.side.opposes(other.side) {
        return;
    }
    let foe = if one.is_hostile() { one } else { other };
    let map = &view.world.map;
    let figures = &view.content.figures;
    let nearby = (1..=figures.battle_radius.into()).flat_map(|radius| foe.pos.ring(radius));
    let would_help = |ally: &&Actor| {
        ally.is_hostile() && !is_challenge(view, ally, ally) && view.def(ally).attacks()
    };
    let allies = nearby
        .filter_map(|pos| map.actor_at(pos))
        .filter(would_help)
        .take(figures.battle_allies.into());
    let allies: Vec<ActorId> = allies.map(|it| it.id).collect();
    let fighters: Vec<ActorId> = view.world.company().chain([foe]).map(|it| it.id).collect();
    let foe = Some(foe.kind);
    context.world.battle = Some(Battle::default());
    for id in fighters {
        join(context, id);
    }
    // Allies may come from out of sight, so the party has a turn before any of them.
    let first_turn = friends(context.world).map(|it| it.busy).min().unwrap_or_default();
    for id in allies {
        join(context, id);
        context.actor(id).busy = context.actor(id).busy.max(first_turn);
    }
    context.report(EventKind::Battle { phase: BattlePhase::Start, foe });
}

/// Lowers a fighter's healing ceiling by the blow that opened the battle.
pub fn begin_wounded(world: &mut World, id: ActorId, damage: u32) {
    let fighters = world.battle.iter_mut().flat_map(|battle| &mut battle.fighters);
    for it in fighters.filter(|it| it.id == id) {
        it.ceiling = it.ceiling.saturating_sub(damage);
    }
}

pub fn has_room_for_a_foe(world: &World) -> bool {
    foes(world).count() < MOST_FOES
}

/// Adds a fighter to the battle, if there is one. Its first turn comes after half a blow's time.
pub fn join(context: &mut Context<'_>, id: ActorId) {
    let view = context.view();
    let Some(actor) = view.world.map.actors.get(id) else { return };
    let fighter = Fighter { id, ceiling: actor.hp.now(), rank: ranks::at_start(view, actor) };
    let busy = pace::scaled_time(view, actor, pace::blow(view.content, actor)).scaled(Percent(50));
    let world = &mut *context.world;
    if let Some(battle) = world.battle.as_mut().filter(|battle| battle.fighter(id).is_none()) {
        battle.fighters.push(fighter);
        let actor = &mut world.map.actors[id];
        actor.busy = busy;
        actor.is_asleep = false;
        // What it had marked on the map means nothing in the ranks.
        actor.wind_up = actor.wind_up.filter(|it| it.aim.is_none());
        world.bestiary.entry(actor.kind).or_default();
    }
}

pub fn calm(context: &mut Context<'_>, id: ActorId) {
    let mut actor = context.actor(id).clone();
    let def = &context.content.creatures[actor.kind];
    let what = EventKind::Calm { kind: actor.kind, x: actor.pos.x, y: actor.pos.y };
    actor.restore();
    context.world.map.transform(
        Actor { is_calmed: true, target: None, stolen: Runes::NONE, busy: Ticks::FREE, ..actor }
            .fitted(def),
    );
    context.report(what);
}

/// Each two points of speed over 20 add one.
pub fn flee_chance(view: View<'_>, runner: &Actor) -> Chance {
    let bonus = gear::stat_bonus(view.content, runner, Talent::Speed) / 2;
    Chance::capped(view.content.figures.flee.percent().saturating_add_signed(bonus))
}

/// Ends the battle if one side is down.
pub fn conclude(context: &mut Context<'_>) {
    if context.world.battle.is_none() {
        return;
    }
    if foes(context.world).next().is_none() || context.world.has_won {
        close(context, BattlePhase::Won);
    } else if context.world.has_stopped() {
        close(context, BattlePhase::Lost);
    }
}

/// Ends the battle by flight. The enemies forget the party and wait, and a boss heals fully.
pub fn escape(context: &mut Context<'_>) {
    let foes: Vec<ActorId> = foes(context.world).map(|it| it.id).collect();
    close(context, BattlePhase::Fled);
    let content = context.content;
    for id in foes {
        let foe = context.actor(id);
        foe.target = None;
        foe.busy = Ticks(Ticks::TURN.0 * u16::from(content.figures.head_start));
        if content.creatures[foe.kind].boss {
            foe.restore();
        }
    }
}

fn close(context: &mut Context<'_>, phase: BattlePhase) {
    for Fighter { id, .. } in context.world.battle.take().unwrap_or_default().fighters {
        if let Some(actor) = context.world.map.actors.get_mut(id) {
            actor.busy = Ticks::FREE;
            actor.wind_up = None;
            actor.is_guarding = false;
        }
    }
    context.report(EventKind::Battle { phase, foe: None });
    if context.world.player().hp.is_empty() && context.world.fallen.is_none() {
        context.world.player_mut().hp.gain(1);
        context.report(FightNotice::PlayerHelpedUp);
    }
}
