//! Walking somewhere, one order at a time, by a way that does not kill.

use rustc_hash::FxHashMap;

use super::stride::{find_way, stride};
use crate::content::TileFlags;
use crate::engine::action::{Aim, CommandKind};
use crate::engine::rules::combat::{battle, reach};
use crate::engine::rules::{Refusal, View, combat};
use crate::engine::world::{Actor, ActorId};
use crate::grid::Pos;

/// Detours, in steps, that are worth making.
const AROUND_A_FOE: u32 = 4;
const AROUND_A_KILLER: u32 = 6;
const AROUND_A_STROLLER: u32 = 500;
const AROUND_A_HAZARD: u32 = 1000;
const AROUND_A_ROOTED_KILLER: u32 = 100_000;
/// A way of more steps than this is too slow to plan again at every blow against a foe that bars it.
const LONG_WAY: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Onto(Pos),
    Beside(Pos),
    /// Beside someone, wherever they go.
    Actor(ActorId),
}

/// A walk in progress. It keeps its path for as long as that holds.
pub struct Route {
    goal: Goal,
    planned_for: Option<Pos>,
    /// The next step is last.
    path: Vec<Pos>,
}

impl Route {
    pub fn new(goal: Goal) -> Self {
        Self { goal, planned_for: None, path: Vec::new() }
    }

    /// By the last plan.
    pub fn steps_left(&self) -> usize {
        self.path.len()
    }

    /// The next thing to do, or `None` on arrival, or if whoever was sought is gone.
    pub fn next(&mut self, view: View<'_>) -> Result<Option<CommandKind>, Refusal> {
        if let Some(command) = crate::engine::game::routine(view) {
            return Ok(Some(command));
        }
        let map = &view.world.map;
        let me = view.world.player();
        let (target, gap) = match self.goal {
            Goal::Onto(pos) => (pos, 0),
            Goal::Beside(pos) => (pos, 1),
            Goal::Actor(id) => match map.actors.get(id) {
                Some(actor) => (actor.pos, 1),
                None => return Ok(None),
            },
        };
        if me.pos.distance(target) <= gap {
            return Ok(None);
        }
        if self.path.last() == Some(&me.pos) {
            self.path.pop();
        }
        let is_clear = |&step: &Pos| {
            let is_unthreatened =
                combat::threats_at(view, me, step).all(|foe| !combat::is_deadly(view, foe, me));
            let is_fought = |other: &Actor| {
                other.makes_way() || other.is_hostile() && self.path.len() > LONG_WAY
            };
            step.is_beside(me.pos)
                && map.is_safe(step)
                && map.actor_at(step).is_none_or(is_fought)
                && is_unthreatened
        };
        // A quarry that is still far off may move a little without a new plan.
        let slack = (self.path.len() / 8) as u32;
        let is_current = self.planned_for.is_some_and(|planned| planned.distance(target) <= slack);
        if !(is_current && self.path.last().is_some_and(is_clear)) {
            self.path = find_path(view, target, gap)
                .ok_or_else(|| Refusal::new("There is no safe way there."))?;
            self.planned_for = Some(target);
            if let Some(killer) = self.rooted_killer_on_path(view) {
                let name = view.def(killer).the();
                let why = || {
                    Refusal::new(format!("There is no safe way there: it is in reach of {name}."))
                };
                let upon_us =
                    rooted_killer_at(view, me.pos).and_then(|it| me.pos.direction_to(it.pos));
                self.planned_for = None;
                return upon_us
                    .map(|way| Some(CommandKind::Attack(Aim::Toward(way))))
                    .ok_or_else(why);
            }
        }
        let Some(&step) = self.path.last() else { return Ok(None) };
        let is_barred = map.actor_at(step).is_some_and(|it| !it.is_hostile() && !it.makes_way());
        Ok(if is_barred { Some(CommandKind::Wait) } else { stride(view, step) })
    }

    fn rooted_killer_on_path<'a>(&self, view: View<'a>) -> Option<&'a Actor> {
        // Whoever walks up to a creature means to come within its reach.
        let risked = usize::from(matches!(self.goal, Goal::Actor(_)));
        let steps = self.path.iter().skip(risked).filter(|_| !view.world.cheats.god);
        steps.rev().find_map(|&step| rooted_killer_at(view, step))
    }
}

fn rooted_killer_at(view: View<'_>, pos: Pos) -> Option<&Actor> {
    let me = view.world.player();
    combat::threats_at(view, me, pos)
        .find(|foe| view.def(foe).is_rooted() && combat::is_deadly(view, foe, me))
}

fn find_path(view: View<'_>, target: Pos, gap: u32) -> Option<Vec<Pos>> {
    let map = &view.world.map;
    let me = view.world.player();
    let mut detours = FxHashMap::<Pos, u32>::default();
    for killer in map.actors.iter().filter(|other| combat::is_deadly(view, other, me)) {
        let detour =
            if view.def(killer).is_rooted() { AROUND_A_ROOTED_KILLER } else { AROUND_A_KILLER };
        let is_sought = gap > 0 && killer.pos == target;
        for pos in reach::covered(view, killer).filter(|_| !is_sought) {
            *detours.entry(pos).or_default() += detour;
        }
    }
    let cost = |pos| {
        let step = match map.actor_at(pos) {
            _ if !map.is_safe(pos) => return None,
            Some(other) if other.makes_way() => 1,
            Some(other) if !other.is_hostile() && !other.is_fixture => 1 + AROUND_A_STROLLER,
            Some(other)
                if !other.is_hostile()
                    || battle::is_challenge(view, other, other) && view.def(other).boss =>
            {
                return None;
            }
            Some(_) => 1 + AROUND_A_FOE,
            None => 1,
        };
        let hazard =
            if map.tile_flags(pos).intersects(TileFlags::HAZARD) { AROUND_A_HAZARD } else { 0 };
        Some(step + hazard + detours.get(&pos).copied().unwrap_or(0))
    };
    let least_left = |pos: Pos| pos.distance(target).saturating_sub(gap);
    find_way(view, cost, least_left, |pos| least_left(pos) == 0)
}
