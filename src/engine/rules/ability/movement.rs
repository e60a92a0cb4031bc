//! Pushes, pulls, swaps, dashes and blinks. The ground answers whoever they move, as it does a step.

use std::cmp::Reverse;

use super::effect::{self, Agent};
use super::trigger::{self, Moment};
use super::{area, modifier};
use crate::content::{Effect, LONGEST_REACH, Occasion, Quality, Side, TileFlags};
use crate::engine::rules::combat::{harm, ranks};
use crate::engine::rules::ground::{field, hazard};
use crate::engine::rules::{Context, View, combat};
use crate::engine::world::{Actor, ActorId, EventKind, FightNotice, Rank, Source};
use crate::grid::{Direction, Pos};

/// How far a blink that is not aimed goes.
const ESCAPE_RANGE: u32 = 5;

/// Bosses, rooted things and peaceful people do not budge.
pub fn budges(view: View<'_>, actor: &Actor) -> bool {
    let is_held =
        [Quality::Rooted, Quality::Steadfast].iter().any(|&it| modifier::is(view, actor, it));
    let is_peaceful = actor.side == Side::Neutral;
    !(view.def(actor).boss || actor.is_fixture || is_peaceful || is_held)
}

/// Tells the player if it does not budge.
fn can_be_moved(context: &mut Context<'_>, who: ActorId) -> bool {
    let budges = budges(context.view(), context.view().actor(who));
    if !budges {
        context.report_about(who, FightNotice::StoodFirm);
    }
    budges
}

fn can_move(context: &Context<'_>, who: ActorId) -> bool {
    let view = context.view();
    harm::is_up(context, who) && !modifier::is(view, view.actor(who), Quality::Rooted)
}

/// The ground that counts as a wall for a creature.
fn walls(view: View<'_>, actor: &Actor) -> TileFlags {
    TileFlags::shunned_by(view.def(actor)).difference(TileFlags::DEADLY)
}

/// Moves a creature without a step. Whoever stands on `to` takes its place.
fn displace(context: &mut Context<'_>, who: ActorId, to: Pos) {
    let moves_player = who.is_player() || context.world.player().pos == to;
    context.world.map.move_actor(who, to);
    // Being moved spoils what it had wound up.
    context.actor(who).wind_up = None;
    if moves_player {
        context.look_around();
    }
}

fn report_push(context: &mut Context<'_>, who: ActorId, from: Pos, is_pull: bool) {
    let Actor { kind, pos, .. } = *context.view().actor(who);
    let is_seen = context.view().arena().is_seen(from);
    context.record(EventKind::Push { kind, x: pos.x, y: pos.y, from, is_pull }, is_seen);
}

/// Moves a creature so many tiles away from the agent, or from the middle of its burst.
pub fn push(context: &mut Context<'_>, agent: Agent, who: ActorId, tiles: u8) {
    if !can_be_moved(context, who) {
        return;
    }
    let view = context.view();
    let actor = view.actor(who);
    let start = actor.pos;
    if !view.arena().has_tiles() {
        if ranks::change(context, who, Rank::Back) {
            report_push(context, who, start, false);
        } else {
            collide(context, agent, who, None);
        }
        return;
    }
    let pusher = view.world.map.actors.get(agent.by).map(|it| it.pos);
    let way = agent.centre.into_iter().chain(pusher).find_map(|from| from.direction_to(start));
    // A spring in the floor throws whoever steps on it onward.
    let Some(way) = way.or(actor.facing) else { return };
    let (end, obstacle) = slide(view, actor, way, tiles);
    if end != start {
        displace(context, who, end);
    }
    report_push(context, who, start, false);
    if obstacle.is_some() {
        collide(context, agent, who, obstacle);
    }
}

/// Where a pushed creature ends, and the tile that stopped it, if any did.
pub fn slide(view: View<'_>, actor: &Actor, way: Direction, tiles: u8) -> (Pos, Option<Pos>) {
    let map = &view.world.map;
    let is_slippery = |pos| map.fields_at(pos).iter().any(|it| view.content.fields[it.kind].slides);
    let is_fatal =
        |pos| map.tile_flags(pos).intersects(TileFlags::DEADLY) && !view.def(actor).void_immune;
    let mut pos = actor.pos;
    let mut left = tiles.min(LONGEST_REACH);
    while left > 0 || is_slippery(pos) && pos != actor.pos {
        let next = pos.step(way);
        if !map.is_free(next, walls(view, actor)) {
            return (pos, Some(next));
        }
        pos = next;
        left = left.saturating_sub(1);
        if is_fatal(pos) {
            break;
        }
    }
    (pos, None)
}

/// A creature is stopped hard by whatever is on `obstacle`. In a battle, there is no such tile.
fn collide(context: &mut Context<'_>, agent: Agent, who: ActorId, obstacle: Option<Pos>) {
    let tactics = &context.content.tactics;
    let crash = Agent::new(agent.by, Source::Collision);
    let at = context.actor(who).pos;
    let bystander = obstacle.and_then(|pos| context.world.map.actor_at(pos));
    let bystander = bystander.filter(|it| it.side != Side::Neutral).map(|it| it.id);
    effect::apply_from(context, &tactics.collision, crash, who, at);
    match (bystander, obstacle, tactics.impact) {
        (Some(other), Some(pos), _) => {
            effect::apply_from(context, &tactics.bystander, crash, other, pos);
        }
        (None, Some(pos), Some(impact)) => field::lay(context, impact, pos),
        _ => {}
    }
    if agent.by != who {
        let moment = Moment::between(Occasion::Slam, agent.by, who);
        trigger::fire(context, Moment { at: Some(at), ..moment });
    }
}

/// Draws a creature toward the agent, or the middle of its burst, until something is in the way.
pub fn pull(context: &mut Context<'_>, agent: Agent, who: ActorId, tiles: u8) {
    if who == agent.by || !can_be_moved(context, who) {
        return;
    }
    let view = context.view();
    let map = &view.world.map;
    let actor = view.actor(who);
    let start = actor.pos;
    if !view.arena().has_tiles() {
        if ranks::change(context, who, Rank::Front) {
            report_push(context, who, start, true);
        }
        return;
    }
    let Some(toward) = agent.centre.or(map.actors.get(agent.by).map(|it| it.pos)) else { return };
    let length = tiles.min(start.distance(toward).min(LONGEST_REACH.into()) as u8);
    let end = run_along(view, actor, &area::line(map, start, toward, length)).0;
    if end != start {
        displace(context, who, end);
        report_push(context, who, start, true);
    }
}

/// The last tile of `path` that a creature gets to, and the one that stops it. Void ends the run.
fn run_along(view: View<'_>, actor: &Actor, path: &[Pos]) -> (Pos, Option<Pos>) {
    let map = &view.world.map;
    let mut pos = actor.pos;
    for &next in path {
        if !map.is_free(next, walls(view, actor)) {
            return (pos, Some(next));
        }
        pos = next;
        if map.tile_flags(pos).intersects(TileFlags::shunned_by(view.def(actor))) {
            break;
        }
    }
    (pos, None)
}

/// The agent and the creature trade places, if each could walk to where the other stands.
pub fn swap(context: &mut Context<'_>, agent: Agent, who: ActorId) {
    if who == agent.by || !can_move(context, agent.by) || !can_be_moved(context, who) {
        return;
    }
    let view = context.view();
    let me = view.actor(agent.by);
    let other = view.actor(who);
    let from = other.pos;
    if !view.arena().has_tiles() {
        return ranks::swap(context, agent.by, who);
    }
    let is_walled = view.world.map.tile_flags(me.pos).intersects(walls(view, other));
    if is_walled || !on_foot(view, me, me.pos.distance(from)).contains(&from) {
        return context.report_about(who, FightNotice::StoodFirm);
    }
    displace(context, agent.by, from);
    context.actor(who).wind_up = None;
    report_push(context, who, from, true);
}

/// The agent runs straight at `to`. `on_reach` falls on whoever it meets. Unless it is `headlong`,
/// it stops short of a wall or the void.
pub fn dash(context: &mut Context<'_>, agent: Agent, to: Pos, on_reach: &[Effect], headlong: bool) {
    if !can_move(context, agent.by) {
        return;
    }
    let view = context.view();
    let map = &view.world.map;
    let me = view.actor(agent.by);
    let start = me.pos;
    let met = if view.arena().has_tiles() {
        let mut path = area::line(map, start, to, start.distance(to).min(255) as u8);
        if !headlong {
            let is_fatal = |&pos: &Pos| {
                map.tile_flags(pos).intersects(TileFlags::DEADLY) && map.occupant(pos).is_none()
            };
            path.truncate(path.iter().position(is_fatal).unwrap_or(path.len()));
        }
        let (end, obstacle) = run_along(view, me, &path);
        if end != start {
            move_self(context, agent.by, end);
        }
        obstacle
    } else {
        ranks::change(context, agent.by, Rank::Front);
        Some(to).filter(|&to| to != start)
    };
    let Some(met) = met else { return };
    match context.world.map.actor_at(met).filter(|it| it.side != Side::Neutral) {
        Some(other) => {
            let other = other.id;
            trigger::fire(context, Moment::between(Occasion::Approached, other, agent.by));
            let view = context.view();
            if harm::is_up(context, agent.by)
                && !modifier::is(view, view.actor(agent.by), Quality::Stunned)
            {
                effect::apply_from(context, on_reach, Agent { aim: None, ..agent }, other, met);
            }
        }
        None if headlong => collide(context, agent, agent.by, Some(met)),
        None => {}
    }
}

fn move_self(context: &mut Context<'_>, who: ActorId, to: Pos) {
    let Actor { kind, pos: from, .. } = *context.view().actor(who);
    displace(context, who, to);
    context.actor(who).facing = from.direction_to(to);
    context.report_at(to, EventKind::Dash { kind, x: to.x, y: to.y, from });
}

/// The tiles within `range` that a creature could also walk to, past anyone in the way. So no blink
/// or swap crosses a gap that the story has put there, or strands anyone.
fn on_foot(view: View<'_>, actor: &Actor, range: u32) -> Vec<Pos> {
    let map = &view.world.map;
    let shunned = TileFlags::shunned_by(view.def(actor));
    let bound = range.min(LONGEST_REACH.into()) + 2;
    let steps = |pos: &Pos| {
        let is_open =
            |it: &Pos| it.distance(actor.pos) <= bound && !map.tile_flags(*it).intersects(shunned);
        Vec::from_iter(pos.neighbours().filter(is_open))
    };
    let tiles = pathfinding::directed::bfs::bfs_reach(actor.pos, steps);
    tiles.filter(|pos| pos.distance(actor.pos) <= range).collect()
}

/// The agent appears on `to`, or as near it as it can. Aimed at its own tile, it gets clear of foes.
pub fn blink(context: &mut Context<'_>, who: ActorId, to: Pos) {
    if !harm::is_up(context, who) {
        return;
    } else if !context.view().arena().has_tiles() {
        ranks::change(context, who, Rank::Back);
        return;
    }
    let view = context.view();
    let map = &view.world.map;
    let me = view.actor(who);
    let is_escape = to == me.pos;
    let range = if is_escape { ESCAPE_RANGE } else { me.pos.distance(to) };
    let mut tiles = on_foot(view, me, range);
    tiles.retain(|&pos| map.is_free(pos, TileFlags::BLOCKING | TileFlags::GATE));
    let end = if is_escape {
        let foes = view.arena().in_range(me, LONGEST_REACH.into());
        let foes = Vec::from_iter(foes.into_iter().filter(|it| it.side.opposes(me.side)));
        let gap = |pos: Pos| foes.iter().map(|foe| foe.pos.crow_distance(pos)).min();
        tiles.retain(|&pos| view.world.sees(pos) && !hazard::hurts(view, me, pos));
        tiles.into_iter().max_by_key(|&pos| (gap(pos), pos.crow_distance(me.pos)))
    } else {
        tiles.into_iter().min_by_key(|&pos| (pos.crow_distance(to), pos.crow_distance(me.pos)))
    };
    match end {
        Some(end) => move_self(context, who, end),
        None => context.report_about(who, |_| FightNotice::NowhereToStep),
    }
}

/// The agent takes so many steps, each to the safest tile. In a battle, it guards instead.
pub fn retreat(context: &mut Context<'_>, who: ActorId, from: Pos, steps: u8) {
    if !can_move(context, who) {
        return;
    } else if !context.view().arena().has_tiles() {
        context.actor(who).is_guarding = true;
        return;
    }
    for nth in 0..steps.min(LONGEST_REACH) {
        match safest_step(context.view(), context.view().actor(who), from) {
            Some(pos) => displace(context, who, pos),
            None if nth == 0 => return context.report_about(who, |_| FightNotice::NowhereToStep),
            None => return,
        }
    }
}

fn safest_step(view: View<'_>, me: &Actor, from: Pos) -> Option<Pos> {
    let map = &view.world.map;
    let danger = |pos: Pos| {
        let threats = || combat::threats_at(view, me, pos);
        let harm: u64 = threats().map(|foe| combat::blow_at(view, foe, me).expected()).sum();
        let is_deadly = threats().any(|foe| combat::is_deadly(view, foe, me));
        let is_warded = map.tile_flags(pos).intersects(TileFlags::WARDED);
        (is_deadly, hazard::hurts(view, me, pos), harm, Reverse(pos.distance(from)), !is_warded)
    };
    let shunned = TileFlags::UNSAFE | TileFlags::barring(me.side);
    me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned)).min_by_key(|&pos| danger(pos))
}

/// Sets off what follows from a step that a creature has just taken from `from`.
pub fn after_step(context: &mut Context<'_>, who: ActorId, from: Pos) {
    trigger::fire(context, Moment { at: Some(from), ..Moment::new(Occasion::Step, who) });
    let view = context.view();
    let Some(me) = view.world.map.actors.get(who).filter(|it| view.world.sees(it.pos)) else {
        return;
    };
    let mut moments = Vec::new();
    for foe in view.arena().targets(me, 1) {
        if foe.pos.is_beside(from) {
            moments.push(Moment::between(Occasion::StepPast, who, foe.id));
        } else {
            moments.push(Moment::between(Occasion::Approached, foe.id, who));
            moments.push(Moment::between(Occasion::StepUp, who, foe.id));
        }
    }
    let nearest =
        view.arena().targets(me, combat::reach::weapon_range(view, me)).into_iter().next();
    if let Some(foe) = nearest.filter(|foe| foe.pos.distance(me.pos) > foe.pos.distance(from)) {
        moments.push(Moment::between(Occasion::StepAway, who, foe.id));
    }
    for moment in moments {
        trigger::fire(context, moment);
    }
}
