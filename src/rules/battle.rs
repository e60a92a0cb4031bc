//! Battles: who is in one, whose turn it is, and how one begins and ends.

use super::{Scene, Stage, gear, pace};
use crate::content::{Chance, Percent, Talent, Ticks};
use crate::world::{Actor, ActorId, Battle, BattlePhase, Fighter, Happening, Tone, World};

/// With those who are summoned. More would not fit on the screen.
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

/// Whose turn it is. A tie goes to the party, and then to the elder.
pub fn next(world: &World) -> Option<&Actor> {
    standing(world).min_by_key(|actor| (actor.busy, actor.is_hostile(), actor.id))
}

/// Whom the player's commands move.
#[inline]
pub fn acting(world: &World) -> &Actor {
    let fighter = world.battle.as_ref().and_then(|_| next(world));
    fighter.filter(|actor| !actor.is_hostile()).unwrap_or_else(|| world.player())
}

/// The coming turns, if everyone only attacks.
pub fn turn_order(scene: Scene<'_>) -> impl Iterator<Item = &Actor> {
    let mut clocks: Vec<(u32, &Actor)> =
        standing(scene.world).map(|it| (it.busy.0.into(), it)).collect();
    std::iter::from_fn(move || {
        let (time, actor) =
            clocks.iter_mut().min_by_key(|(time, it)| (*time, it.is_hostile(), it.id))?;
        *time += u32::from(pace::hurried(scene.content, actor, pace::blow(scene.content, actor)).0);
        Some(*actor)
    })
}

/// Whether, out of battle, a blow between these two would be a challenge and not a blow.
pub fn is_challenge(scene: Scene<'_>, one: &Actor, other: &Actor) -> bool {
    let is_proud = |actor| scene.def(actor).boss || scene.def(actor).champion;
    scene.is_overworld() && scene.world.battle.is_none() && (is_proud(one) || is_proud(other))
}

/// On an overworld, opens a battle between the party and whichever of the two is its enemy.
pub fn engage(stage: &mut Stage<'_>, one: ActorId, other: ActorId) {
    let scene = stage.scene();
    if !scene.is_overworld() || scene.world.battle.is_some() || scene.world.has_stopped() {
        return;
    }
    let (one, other) = (scene.actor(one), scene.actor(other));
    if !one.side.opposes(other.side) {
        return;
    }
    let foe = if one.is_hostile() { one } else { other };
    let (map, figures) = (&scene.world.map, &scene.content.figures);
    let nearby = (1..=figures.battle_radius.into()).flat_map(|radius| foe.pos.ring(radius));
    let would_help = |ally: &&Actor| {
        ally.is_hostile() && !is_challenge(scene, ally, ally) && scene.def(ally).attacks()
    };
    let allies = nearby
        .filter_map(|pos| map.actor_at(pos))
        .filter(would_help)
        .take(figures.battle_allies.into());
    let allies: Vec<ActorId> = allies.map(|it| it.id).collect();
    let fighters: Vec<ActorId> = scene.world.company().chain([foe]).map(|it| it.id).collect();
    let text = format!("Battle is joined with {}.", scene.def(foe).the());
    stage.world.battle = Some(Battle::default());
    for id in fighters {
        join(stage, id);
    }
    // Allies may come from out of sight, so the party has a turn before any of them.
    let first_turn = friends(stage.world).map(|it| it.busy).min().unwrap_or_default();
    for id in allies {
        join(stage, id);
        stage.actor(id).busy = stage.actor(id).busy.max(first_turn);
    }
    stage.report(Happening::Battle { phase: BattlePhase::Start }, Tone::Warning, text);
}

/// The blow that opens a battle fell before it, so what it took cannot be healed there.
pub fn begin_wounded(world: &mut World, id: ActorId, damage: u32) {
    let fighters = world.battle.iter_mut().flat_map(|battle| &mut battle.fighters);
    fighters.filter(|it| it.id == id).for_each(|it| it.ceiling = it.ceiling.saturating_sub(damage));
}

pub fn has_room_for_a_foe(world: &World) -> bool {
    foes(world).count() < MOST_FOES
}

/// The quick are ready first.
pub fn join(stage: &mut Stage<'_>, id: ActorId) {
    let (content, world) = (stage.content, &mut *stage.world);
    let (Some(battle), actor) = (&mut world.battle, &mut world.map.actors[id]) else { return };
    if battle.fighter(id).is_none() {
        battle.fighters.push(Fighter { id, ceiling: actor.hp.now() });
        actor.busy = pace::hurried(content, actor, pace::blow(content, actor)).scaled(Percent(50));
        world.bestiary.entry(actor.kind).or_default();
    }
}

pub fn calm(stage: &mut Stage<'_>, id: ActorId) {
    let mut actor = stage.actor(id).clone();
    let (def, what) = (
        &stage.content.creatures[actor.kind],
        Happening::Calm { kind: actor.kind, x: actor.pos.x, y: actor.pos.y },
    );
    actor.restore();
    stage
        .world
        .map
        .transform(Actor { is_calmed: true, quarry: None, busy: Ticks::FREE, ..actor }.fitted(def));
    stage.report(what, Tone::Good, format!("{} is beaten. The fury drains away.", def.the()));
}

/// Each two points of speed over 20 add one.
pub fn flee_chance(scene: Scene<'_>, runner: &Actor) -> Chance {
    let edge = gear::edge(scene.content, runner, Talent::Speed) / 2;
    Chance::capped(scene.content.figures.flee.percent().saturating_add_signed(edge))
}

/// Ends the battle if one side is down.
pub fn conclude(stage: &mut Stage<'_>) {
    if stage.world.battle.is_none() {
        return;
    }
    if foes(stage.world).next().is_none() || stage.world.has_won {
        close(stage, BattlePhase::Won, "The battle is won.");
    } else if stage.world.fallen.is_some() {
        close(stage, BattlePhase::Lost, "The battle is lost.");
    }
}

/// The enemies lose the trail, and a boss takes the time to mend.
pub fn escape(stage: &mut Stage<'_>) {
    let foes: Vec<ActorId> = foes(stage.world).map(|it| it.id).collect();
    close(stage, BattlePhase::Fled, "You get away.");
    let content = stage.content;
    for id in foes {
        let foe = stage.actor(id);
        (foe.quarry, foe.busy) =
            (None, Ticks(Ticks::TURN.0 * u16::from(content.figures.head_start)));
        if content.creatures[foe.kind].boss {
            foe.restore();
        }
    }
}

fn close(stage: &mut Stage<'_>, phase: BattlePhase, text: &str) {
    for Fighter { id, .. } in stage.world.battle.take().unwrap_or_default().fighters {
        if let Some(actor) = stage.world.map.actors.get_mut(id) {
            (actor.busy, actor.poise, actor.is_guarding) = (Ticks::FREE, None, false);
        }
    }
    let tone = if phase == BattlePhase::Lost { Tone::Harm } else { Tone::Good };
    stage.report(Happening::Battle { phase }, tone, text);
    if stage.world.player().hp.is_empty() && stage.world.fallen.is_none() {
        stage.world.player_mut().hp.gain(1);
        stage.tell(Tone::Plain, "They help you to your feet.");
    }
}
