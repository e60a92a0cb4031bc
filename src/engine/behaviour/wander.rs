//! Ways of walking that have nobody to reach.

use super::follow::step_toward;
use super::{AiContext, Behaviour};
use crate::content::{Chance, Circle, LONGEST_REACH, Potter, TileFlags};
use crate::engine::action::{AnyAction, Walk};
use crate::engine::rules::View;
use crate::engine::rules::ground::hazard;
use crate::engine::world::{Actor, Origin};
use crate::grid::Pos;

/// Hazards, if one that it would keep off is beside it.
fn feared(view: View<'_>, me: &Actor) -> TileFlags {
    let is_near = view.world.map.has_hazards()
        && me.pos.neighbours().any(|pos| hazard::avoids(view, me, pos));
    if is_near { TileFlags::HAZARD } else { TileFlags::empty() }
}

pub struct Wander;

/// Steps to a random neighbour that it may enter, even one that will kill it.
impl Behaviour for Wander {
    fn reason(&self, me: &Actor) -> String {
        format!("Wander: {}", if me.target.is_some() { "no path" } else { "no quarry" })
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let step = view.world.map.random_free_neighbour(
            me.pos,
            TileFlags::barring(me.side) | feared(view, me),
            ai.dice,
        )?;
        Some(Walk(step).into())
    }
}

pub struct Flit;

/// As `Wander`, but never to its death.
impl Behaviour for Flit {
    fn reason(&self, _: &Actor) -> String {
        "Flit: anywhere safe".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let step = view.world.map.random_free_neighbour(
            me.pos,
            TileFlags::shunned_by(view.def(me)) | feared(view, me),
            ai.dice,
        )?;
        Some(Walk(step).into())
    }
}

pub struct Flee;

/// Backs away from a player in sight. Cornered, it offers nothing.
impl Behaviour for Flee {
    fn reason(&self, _: &Actor) -> String {
        "Flee: room to run".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, _: &mut AiContext<'_>) -> Option<AnyAction> {
        let world = view.world;
        let shunned = TileFlags::shunned_by(view.def(me));
        let threat = Some(world.player().pos).filter(|_| world.sees(me.pos))?;
        let away = me.pos.neighbours().filter(|&pos| {
            world.map.is_free(pos, shunned)
                && pos.distance(threat) > me.pos.distance(threat)
                && !hazard::avoids(view, me, pos)
        });
        away.max_by_key(|pos| pos.crow_distance(threat)).map(|pos| Walk(pos).into())
    }
}

/// Stands still for a player who is near, unless they wait for it to pass, and keeps out of
/// doorways, where it would bar the way.
impl Behaviour for Potter {
    fn reason(&self, _: &Actor) -> String {
        "Potter: about its business".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let Origin::Placed(post) = me.origin else { return None };
        let map = &view.world.map;
        let is_wanted = !me.is_hostile()
            && me.pos.distance(view.world.player().pos) <= 2
            && !view.world.is_quiet;
        if is_wanted || !ai.dice.roll(Chance::capped(30), me.kind, "stirs") {
            return None;
        }
        let shunned = TileFlags::shunned_by(view.def(me)) | TileFlags::GATE | TileFlags::HAZARD;
        let step = map.random_free_neighbour(me.pos, shunned, ai.dice)?;
        let is_walled = |pos: Pos| !map.is_safe(pos);
        let is_narrow = [(1, 0), (0, 1)].into_iter().any(|(x, y)| {
            is_walled(Pos::new(step.x + x, step.y + y))
                && is_walled(Pos::new(step.x - x, step.y - y))
        });
        let is_homeward = step.distance(post) <= self.0.into()
            || step.crow_distance(post) < me.pos.crow_distance(post);
        (is_homeward && !is_narrow).then(|| Walk(step).into())
    }
}

/// Keeps its distance from whom it hunts, and as far from its fellows as that allows.
impl Behaviour for Circle {
    fn reason(&self, _: &Actor) -> String {
        "Circle: keeps its distance".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, _: &mut AiContext<'_>) -> Option<AnyAction> {
        let map = &view.world.map;
        let prey = me.target.filter(|it| it.turns_unseen == 0 && !it.is_noise)?.last_known;
        let radius = u32::from(self.0);
        if me.pos.distance(prey) > radius + 1 {
            return None;
        }
        let shunned = TileFlags::shunned_by(view.def(me)) | feared(view, me);
        let crowding = |pos| map.actors_beside(pos).filter(|it| it.id != me.id).count();
        let free = me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned));
        let step =
            free.filter(|pos| pos.distance(prey) == radius).min_by_key(|&pos| crowding(pos))?;
        Some(Walk(step).into())
    }
}

pub struct Rouse;

/// Runs to the nearest of its side who is not hunting. Beside one, it offers nothing.
impl Behaviour for Rouse {
    fn reason(&self, _: &Actor) -> String {
        "Rouse: runs for help".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let map = &view.world.map;
        me.target.filter(|it| !it.is_noise)?;
        let is_idle = |it: &&Actor| it.side == me.side && it.target.is_none();
        let rings = (1..=LONGEST_REACH.into()).flat_map(|radius| me.pos.ring(radius));
        let ally = rings.filter_map(|pos| map.actor_at(pos)).find(is_idle)?;
        if ally.pos.is_beside(me.pos) { None } else { step_toward(me, view, ai, ally.pos, 1) }
    }
}
