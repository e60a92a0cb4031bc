//! A walk over known ground. It keeps its path for as long as that holds.

use std::collections::BTreeSet;

use super::chart::Chart;
use super::stride::{find_known_way, stride};
use super::{StopReason, footing};
use crate::content::TileFlags;
use crate::engine::action::CommandKind;
use crate::engine::game::deadly_tiles;
use crate::engine::rules::combat::reach;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, ActorId};
use crate::grid::Pos;

pub const NO_WAY: &str = "You know no way there.";

/// Detours, in steps, that are worth making.
const AROUND_A_LOCK: u32 = 1;
const AROUND_A_BLOW: u32 = 6;
const AROUND_A_SHOT: u32 = 2;
const AROUND_A_HAZARD: u32 = 200;
const AROUND_SOMEONE: u32 = 500;
const AROUND_DEATH: u32 = 100_000;
/// Orders in a row that may leave the player on one tile, as unlocking does.
const MOST_STALLS: u8 = 3;
/// Turns to wait for someone to stroll on, or for the breath to leap.
const MOST_WAITS: u8 = 60;

/// What the foes in sight make worth a detour.
struct Dangers<'a> {
    /// Those who strike from a distance.
    shooters: Vec<&'a Actor>,
    deadly: BTreeSet<Pos>,
}

#[derive(Default)]
pub struct Walker {
    /// Whom the player means to come within reach of.
    pub sought: Option<ActorId>,
    /// Would rather stop at whoever blocks the way than go far round them.
    pub is_bold: bool,
    /// The next step is last.
    path: Vec<Pos>,
    /// Where the path was laid to, if to one tile.
    target: Option<Pos>,
    stalls: u8,
    waits: u8,
}

impl Walker {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn end(&self) -> Option<Pos> {
        self.path.first().copied()
    }

    /// A step toward being within `gap` of `target`, which the player is not yet.
    pub fn toward(
        &mut self,
        view: View<'_>,
        target: Pos,
        gap: u32,
    ) -> Result<CommandKind, StopReason> {
        // A quarry that is still far off may move a little without a new path.
        let slack = (self.path.len() / 8) as u32;
        let is_current = self.target.is_some_and(|laid| laid.distance(target) <= slack);
        if !(self.holds(view) && is_current) {
            let left = |pos: Pos| pos.distance(target).saturating_sub(gap);
            if !self.lay(view, left, |pos| left(pos) == 0) {
                return Err(StopReason::barred(NO_WAY));
            }
            self.target = Some(target);
        }
        self.step(view)
    }

    /// Notes how far the player has come, and says whether the next step is still a good one.
    pub fn holds(&mut self, view: View<'_>) -> bool {
        let here = view.world.player().pos;
        if self.path.pop_if(|step| *step == here).is_some() {
            self.stalls = 0;
            self.waits = 0;
        }
        let dangers = self.dangers(view);
        let is_good = |&it: &Pos| it.is_beside(here) && self.cost(view, &dangers, it) == Some(1);
        self.path.last().is_some_and(is_good)
    }

    /// Lays the cheapest path to a goal, and says whether there is one. It crosses a hazard only
    /// where no detour or leap would avoid it.
    pub fn lay(
        &mut self,
        view: View<'_>,
        least_left: impl Fn(Pos) -> u32,
        is_goal: impl Fn(Pos) -> bool,
    ) -> bool {
        let dangers = self.dangers(view);
        let cost = |pos| self.cost(view, &dangers, pos);
        let hurts = |pos| footing::hazard_at(view, pos).is_some();
        let mut path = find_known_way(view, cost, &least_left, &is_goal).unwrap_or_default();
        if path.iter().any(|&pos| hurts(pos)) {
            let harmless = |pos| cost(pos).filter(|&cost| cost < AROUND_SOMEONE && !hurts(pos));
            path = find_known_way(view, harmless, least_left, is_goal).unwrap_or(path);
        }
        self.path = path;
        !self.path.is_empty()
    }

    pub fn crosses_a_hazard(&self, view: View<'_>) -> bool {
        self.path.iter().any(|&pos| footing::hazard_at(view, pos).is_some())
    }

    pub fn step(&mut self, view: View<'_>) -> Result<CommandKind, StopReason> {
        let chart = Chart::here(view);
        let here = view.world.player().pos;
        let next = self.path.last().copied().unwrap_or(here);
        let may_wait = self.waits < MOST_WAITS;
        let command = if let Some(other) = chart.stranger_at(next).filter(|it| !it.makes_way()) {
            let barred = || StopReason::barred(format!("{} is in the way.", view.def(other).the()));
            Some(
                (may_wait && !other.is_hostile())
                    .then_some(CommandKind::Wait)
                    .ok_or_else(barred)?,
            )
        } else if let Some(killer) = self.killers_at(view, next).next() {
            let name = view.def(killer).the();
            return Err(StopReason::barred(format!(
                "The only way you know is in reach of {name}."
            )));
        } else {
            stride(view, next)
        };
        let count =
            if command == Some(CommandKind::Wait) { &mut self.waits } else { &mut self.stalls };
        *count = count.saturating_add(1);
        let command = command.filter(|_| may_wait && self.stalls <= MOST_STALLS);
        command.ok_or_else(|| StopReason::barred("You can get no further."))
    }

    fn dangers<'a>(&self, view: View<'a>) -> Dangers<'a> {
        let mut shooters = view.world.actors_in_view();
        // Whoever closes in on a foe means to come within its reach.
        let is_wary = self.sought.is_none() && shooters.iter().any(|it| it.is_hostile());
        shooters.retain(|foe| {
            let is_armed = foe.is_hostile() && view.def(foe).attacks();
            is_armed && Some(foe.id) != self.sought && reach::weapon_range(view, foe) > 1
        });
        Dangers { shooters, deadly: if is_wary { deadly_tiles(view) } else { BTreeSet::new() } }
    }

    /// Whoever stands rooted by the path, and could kill with one blow.
    pub fn rooted_killer<'a>(&self, view: View<'a>) -> Option<&'a Actor> {
        let mut killers = self.path.iter().rev().flat_map(|&pos| self.killers_at(view, pos));
        killers.find(|killer| killer.is_fixture)
    }

    fn killers_at<'a>(
        &self,
        view: View<'a>,
        pos: Pos,
    ) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let sought = self.sought;
        Chart::here(view).threats_at(pos).filter(move |foe| {
            Some(foe.id) != sought && combat::is_deadly(view, foe, view.world.player())
        })
    }

    fn cost(&self, view: View<'_>, dangers: &Dangers<'_>, pos: Pos) -> Option<u32> {
        let chart = Chart::here(view);
        if !chart.is_passable(pos) {
            return None;
        }
        let mut cost = match chart.stranger_at(pos) {
            Some(other) if other.is_fixture && !other.is_hostile() => return None,
            Some(other) if other.makes_way() => 1,
            Some(_) if self.is_bold => 1 + AROUND_A_BLOW,
            Some(_) => 1 + AROUND_SOMEONE,
            None if footing::hazard_at(view, pos).is_some() => 1 + AROUND_A_HAZARD,
            None if chart.known.tile_flags(pos).intersects(TileFlags::LOCKED) => 1 + AROUND_A_LOCK,
            None => 1,
        };
        for foe in chart.threats_at(pos).filter(|foe| Some(foe.id) != self.sought) {
            let is_deadly = combat::is_deadly(view, foe, view.world.player());
            cost += if is_deadly { AROUND_DEATH } else { AROUND_A_BLOW };
        }
        let shots = dangers.shooters.iter().filter(|foe| reach::covers(view, foe, pos)).count();
        cost += AROUND_A_SHOT * shots as u32;
        if dangers.deadly.contains(&pos) {
            cost += AROUND_SOMEONE;
        }
        Some(cost)
    }
}
