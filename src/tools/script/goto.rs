//! The walk of a `goto` or a `fight`. It knows the whole map, and fights whatever is in its way.

use rustc_hash::FxHashMap;

use crate::chart::Chart;
use crate::engine::action::{Aim, Command};
use crate::engine::game::routine;
use crate::engine::rules::combat::{battle, reach};
use crate::engine::rules::{Refusal, View, combat};
use crate::engine::world::{Actor, ActorId};
use crate::grid::Pos;
use crate::travel::{Detours, Planner, Route};

/// Detours, in steps, that are worth making.
const DETOURS: Detours = Detours { foe: 4, bystander: 500, hazard: 1000, trigger: 0, lock: None };
const AROUND_A_KILLER: u32 = 6;
const AROUND_A_ROOTED_KILLER: u32 = 100_000;

#[derive(Clone, Copy)]
pub enum Goal {
    Onto(Pos),
    Beside(Pos),
    /// Beside someone, wherever they go.
    Actor(ActorId),
}

impl Goal {
    /// The next command along `route`, which is planned again whenever it has to be.
    /// `None` on arrival, or if the creature that was sought is gone.
    pub fn next(self, route: &mut Route, view: View<'_>) -> Result<Option<Command>, Refusal> {
        if let Some(command) = routine(view) {
            return Ok(Some(command));
        }
        let chart = Chart::here(view).omniscient();
        let me = view.world.player();
        let (target, gap) = match self {
            Self::Onto(pos) => (pos, 0),
            Self::Beside(pos) => (pos, 1),
            Self::Actor(id) => match chart.map.actors.get(id) {
                Some(actor) => (actor.pos, 1),
                None => return Ok(None),
            },
        };
        if me.pos.distance(target) <= gap {
            return Ok(None);
        }
        route.advance(me.pos);

        let is_deadly = route.next().and_then(|pos| chart.killers_at(pos).next()).is_some();
        if route.leads_to(target) && route.is_clear(chart) && !is_deadly {
            return Ok(route.command(chart));
        }
        let path =
            path(chart, target, gap).ok_or_else(|| Refusal::new("There is no safe way there."))?;
        let rooted_killer_at = |pos| chart.killers_at(pos).find(|foe| view.def(foe).is_rooted());
        // A player who walks up to a creature accepts the danger of the last step.
        let checked = path.len() - usize::from(matches!(self, Self::Actor(_)));
        let killer = path[..checked].iter().find_map(|&pos| rooted_killer_at(pos));
        let Some(killer) = killer.filter(|_| !view.world.cheats.god) else {
            *route = Route::new(path, Some(target));
            return Ok(route.command(chart));
        };
        *route = Route::new(path, None);
        match rooted_killer_at(me.pos) {
            Some(foe) => Ok(attack(me, foe)),
            None => {
                let name = view.def(killer).the();
                Err(Refusal::new(format!("There is no safe way there: it is in reach of {name}.")))
            }
        }
    }
}

pub fn attack(me: &Actor, foe: &Actor) -> Option<Command> {
    me.pos.direction_to(foe.pos).map(|way| Command::Attack(Aim::Toward(way)))
}

fn path(chart: Chart<'_>, target: Pos, gap: u32) -> Option<Vec<Pos>> {
    let view = chart.view;
    let mut dangers = FxHashMap::<Pos, u32>::default();
    for foe in chart.map.actors.iter() {
        let is_sought = gap > 0 && foe.pos == target;
        if !is_sought && combat::is_deadly(view, foe, view.world.player()) {
            let is_rooted = view.def(foe).is_rooted();
            let detour = if is_rooted { AROUND_A_ROOTED_KILLER } else { AROUND_A_KILLER };
            for pos in reach::covered(view, foe) {
                *dangers.entry(pos).or_default() += detour;
            }
        }
    }
    // Walking into a boss on an overworld would start its battle.
    let is_waiting_boss = |it: &Actor| view.def(it).boss && battle::is_challenge(view, it, it);
    let danger = |pos| match chart.blocker_at(pos) {
        Some(other) if is_waiting_boss(other) => None,
        _ => Some(dangers.get(&pos).copied().unwrap_or(0)),
    };
    let left = |pos: Pos| pos.distance(target).saturating_sub(gap);
    Planner { chart, detours: DETOURS, danger }.path(left, |pos| left(pos) == 0)
}
