//! The careful walk of an automatic action: it knows only what the player does, and stops rather
//! than take a risk.

use std::collections::BTreeSet;

use super::wanderers::Wanderers;
use super::{StopReason, ambush};
use crate::chart::Chart;
use crate::engine::action::Command;
use crate::engine::game::deadly_tiles;
use crate::engine::rules::combat::reach;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, ActorId};
use crate::grid::Pos;
use crate::travel::{Detours, Planner, Route, hazards};

pub const NO_WAY: &str = "You know no way there.";

/// Detours, in steps, that are worth making.
const AROUND_A_BLOW: u32 = 6;
const AROUND_A_SHOT: u32 = 2;
const AROUND_SOMEONE: u32 = 500;
const AROUND_DEATH: u32 = 100_000;
/// Commands in a row that may leave the player on one tile, as unlocking does.
const MAX_STALLS: u8 = 3;
/// Turns to wait for someone to move on, or for the stamina to leap.
const MAX_WAITS: u8 = 60;

#[derive(Default)]
pub struct Walker {
    /// The creature that the player is walking up to. Its reach is not avoided.
    pub sought: Option<ActorId>,
    /// Whether to stop at someone in the way, rather than go far round them.
    pub is_bold: bool,
    pub route: Route,
    stalls: u8,
    waits: u8,
    /// Whether it has looked round a corner since its last step along the route.
    has_looked_out: bool,
}

impl Walker {
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// The next command toward being within `gap` steps of `target`, which the player is not yet.
    pub fn toward(&mut self, view: View<'_>, target: Pos, gap: u32) -> Result<Command, StopReason> {
        if !(self.advance(view) && self.route.leads_to(target)) {
            let left = |pos: Pos| pos.distance(target).saturating_sub(gap);
            let path = self.path(view, left, |pos| left(pos) == 0);
            self.route = Route::new(path.ok_or_else(|| StopReason::barred(NO_WAY))?, Some(target));
        }
        self.step(view)
    }

    /// Notes how far the player has come, and returns whether the next step is still a plain one.
    pub fn advance(&mut self, view: View<'_>) -> bool {
        if self.route.advance(view.world.player().pos) {
            self.stalls = 0;
            self.waits = 0;
            self.has_looked_out = false;
        }
        let planner = self.planner(view);
        self.route.is_clear(planner.chart)
            && self.route.next().and_then(|next| planner.cost(next)) == Some(1)
    }

    /// Plans a route to any goal, and returns whether there is one.
    pub fn plan(
        &mut self,
        view: View<'_>,
        least_left: impl Fn(Pos) -> u32,
        is_goal: impl Fn(Pos) -> bool,
    ) -> bool {
        self.route = Route::new(self.path(view, least_left, is_goal).unwrap_or_default(), None);
        self.route.next().is_some()
    }

    /// The path crosses a hazard only where no detour or leap would avoid it.
    fn path(
        &self,
        view: View<'_>,
        least_left: impl Fn(Pos) -> u32,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let planner = self.planner(view);
        let Planner { chart, detours, .. } = planner;
        let path = planner.path(&least_left, &is_goal)?;
        let hurts = |pos| hazards::hazard_at(chart, pos).is_some();
        if !path.iter().any(|&pos| hurts(pos)) {
            return Some(path);
        }
        let danger = |pos| {
            let is_harmless = planner.cost(pos)? < AROUND_SOMEONE && !hurts(pos);
            (planner.danger)(pos).filter(|_| is_harmless)
        };
        Planner { chart, detours, danger }.path(least_left, is_goal).or(Some(path))
    }

    pub fn crosses_a_hazard(&self, chart: Chart<'_>) -> bool {
        self.route.tiles.iter().any(|&pos| hazards::hazard_at(chart, pos).is_some())
    }

    /// The next command along the route.
    pub fn step(&mut self, view: View<'_>) -> Result<Command, StopReason> {
        let chart = Chart::here(view);
        let next = self.route.next().unwrap_or(view.world.player().pos);
        let may_wait = self.waits < MAX_WAITS;
        let sought = self.sought.and_then(|id| view.world.map.actors.get(id));
        let is_closing_in = sought.is_some_and(Actor::is_hostile);
        if !is_closing_in
            && let Some(command) = self.give_way(view, next)?.or_else(|| self.look_out(view, next))
        {
            return Ok(command);
        }
        if let Some(other) = chart.blocker_at(next) {
            if other.is_hostile() || !may_wait {
                return Err(in_the_way(view, other));
            }
        } else if let Some(killer) = self.killers_at(view, next).next() {
            let name = view.def(killer).the();
            return Err(StopReason::barred(format!(
                "The only way you know is in reach of {name}."
            )));
        }
        let command = self.route.command(chart);
        let count = if command == Some(Command::Wait) { &mut self.waits } else { &mut self.stalls };
        *count = count.saturating_add(1);
        let command = command.filter(|_| may_wait && self.stalls <= MAX_STALLS);
        command.ok_or_else(|| StopReason::barred("You can get no further."))
    }

    /// A step to a clear tile, if a wanderer makes it unwise to spend the turn here.
    pub fn stand_aside(&mut self, view: View<'_>) -> Result<Option<Command>, StopReason> {
        if !Wanderers::in_sight(view).can_be_avoided() {
            return Ok(None);
        }
        self.give_way(view, view.world.player().pos)
    }

    /// What to do first, if a wanderer makes it unwise to end the turn on `pos`.
    fn give_way(&mut self, view: View<'_>, pos: Pos) -> Result<Option<Command>, StopReason> {
        let wanderers = Wanderers::in_sight(view);
        let Some(command) = wanderers.give_way(pos) else { return Ok(None) };
        self.waits = self.waits.saturating_add(1);
        match wanderers.nearest_to(pos) {
            Some(foe) if self.waits >= MAX_WAITS => Err(in_the_way(view, foe)),
            _ => Ok(Some(command)),
        }
    }

    /// A step aside, to see round a blind corner.
    fn look_out(&mut self, view: View<'_>, next: Pos) -> Option<Command> {
        // Each of two tiles may hide what the other shows, so one look has to do.
        if self.has_looked_out {
            return None;
        }
        let is_clear = |&pos: &Pos| Wanderers::in_sight(view).is_clear(pos);
        let lookout = ambush::lookout(Chart::here(view), next).filter(is_clear)?;
        self.has_looked_out = true;
        view.world.player().pos.direction_to(lookout).map(Command::Move)
    }

    /// An enemy that is rooted beside the route, and could kill with one blow.
    pub fn rooted_killer<'a>(&self, view: View<'a>) -> Option<&'a Actor> {
        let mut killers = self.route.tiles.iter().flat_map(|&pos| self.killers_at(view, pos));
        killers.find(|killer| killer.is_fixture)
    }

    fn killers_at<'a>(
        &self,
        view: View<'a>,
        pos: Pos,
    ) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let sought = self.sought;
        Chart::here(view).killers_at(pos).filter(move |foe| Some(foe.id) != sought)
    }

    fn planner<'a>(&self, view: View<'a>) -> Planner<'a, impl Fn(Pos) -> Option<u32> + use<'a>> {
        let chart = Chart::here(view);
        let sought = self.sought;
        let mut shooters = view.world.actors_in_view();
        shooters.retain(|other| other.is_hostile());
        // A player who closes in on a foe has accepted the danger of it.
        let is_wary = sought.is_none() && !shooters.is_empty();
        let deadly = if is_wary { deadly_tiles(view) } else { BTreeSet::new() };
        shooters.retain(|foe| {
            view.def(foe).attacks() && Some(foe.id) != sought && reach::weapon_range(view, foe) > 1
        });
        let danger = move |pos| {
            let mut detour = if deadly.contains(&pos) { AROUND_SOMEONE } else { 0 };
            for foe in chart.threats_at(pos).filter(|foe| Some(foe.id) != sought) {
                let is_deadly = combat::is_deadly(view, foe, view.world.player());
                detour += if is_deadly { AROUND_DEATH } else { AROUND_A_BLOW };
            }
            let shots = shooters.iter().filter(|foe| reach::covers(view, foe, pos)).count();
            Some(detour + AROUND_A_SHOT * shots as u32)
        };
        let foe = if self.is_bold { AROUND_A_BLOW } else { AROUND_SOMEONE };
        let detours = Detours { foe, bystander: foe, hazard: 200, trigger: 0, lock: Some(1) };
        Planner { chart, detours, danger }
    }
}

fn in_the_way(view: View<'_>, other: &Actor) -> StopReason {
    StopReason::barred(format!("{} is in the way.", view.def(other).the()))
}
