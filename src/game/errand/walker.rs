//! A walk over known ground. It keeps its path for as long as that holds.

use super::Halt;
use super::chart::Chart;
use crate::action::Order;
use crate::content::Traits;
use crate::grid::{Pos, cheapest_path};
use crate::rules::{Scene, combat};
use crate::world::{Actor, ActorId};

/// Detours, in steps, that are worth making.
const AROUND_A_LOCK: u32 = 1;
const AROUND_A_BLOW: u32 = 6;
const AROUND_SOMEONE: u32 = 500;
const AROUND_DEATH: u32 = 100_000;
/// Orders in a row that may leave the player on one tile, as unlocking does.
const MOST_STALLS: u8 = 3;

#[derive(Default)]
pub struct Walker {
    /// Whom the player means to come within reach of.
    pub sought: Option<ActorId>,
    /// The next step is last.
    path: Vec<Pos>,
    /// Where the path was laid to, if to one tile.
    target: Option<Pos>,
    stalls: u8,
}

impl Walker {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn end(&self) -> Option<Pos> {
        self.path.first().copied()
    }

    /// A step toward being within `gap` of `target`, which the player is not yet.
    pub fn toward(&mut self, scene: Scene<'_>, target: Pos, gap: u32) -> Result<Order, Halt> {
        // A quarry that is still far off may move a little without a new path.
        let slack = (self.path.len() / 8) as u32;
        let is_current = self.target.is_some_and(|laid| laid.distance(target) <= slack);
        if !(self.holds(scene) && is_current) {
            let left = |pos: Pos| pos.distance(target).saturating_sub(gap);
            if !self.lay(scene, left, |pos| left(pos) == 0) {
                return Err(Halt::barred("You know no way there."));
            }
            self.target = Some(target);
        }
        self.step(scene)
    }

    /// Notes how far the player has come, and says whether the next step is still a good one.
    pub fn holds(&mut self, scene: Scene<'_>) -> bool {
        let here = scene.world.player().pos;
        if self.path.pop_if(|step| *step == here).is_some() {
            self.stalls = 0;
        }
        self.path.last().is_some_and(|&it| it.is_beside(here) && self.cost(scene, it) == Some(1))
    }

    /// Lays the cheapest path to a goal, and says whether there is one.
    pub fn lay(
        &mut self,
        scene: Scene<'_>,
        least_left: impl Fn(Pos) -> u32,
        is_goal: impl Fn(Pos) -> bool,
    ) -> bool {
        let (size, here) = (scene.world.map.size(), scene.world.player().pos);
        let path = cheapest_path(size, here, |pos| self.cost(scene, pos), least_left, is_goal);
        self.path = path.unwrap_or_default();
        self.path.reverse();
        !self.path.is_empty()
    }

    pub fn step(&mut self, scene: Scene<'_>) -> Result<Order, Halt> {
        let (chart, here) = (Chart::here(scene), scene.world.player().pos);
        let next = self.path.last().copied().unwrap_or(here);
        if let Some(other) = chart.stranger_at(next) {
            return Err(Halt::barred(format!("{} is in the way.", scene.def(other).the())));
        } else if let Some(killer) = self.killers_at(scene, next).next() {
            let name = scene.def(killer).the();
            return Err(Halt::barred(format!("The only way you know is in reach of {name}.")));
        }
        self.stalls += 1;
        let way = here.direction_to(next).filter(|_| self.stalls <= MOST_STALLS);
        way.map(Order::Move).ok_or_else(|| Halt::barred("You can get no further."))
    }

    /// Whoever stands rooted by the path, and could kill with one blow.
    pub fn rooted_killer<'a>(&self, scene: Scene<'a>) -> Option<&'a Actor> {
        let mut killers = self.path.iter().rev().flat_map(|&pos| self.killers_at(scene, pos));
        killers.find(|killer| killer.is_fixture)
    }

    fn killers_at<'a>(
        &self,
        scene: Scene<'a>,
        pos: Pos,
    ) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let sought = self.sought;
        Chart::here(scene).threats_at(pos).filter(move |foe| {
            Some(foe.id) != sought && combat::is_deadly(scene, foe, scene.world.player())
        })
    }

    fn cost(&self, scene: Scene<'_>, pos: Pos) -> Option<u32> {
        let chart = Chart::here(scene);
        if !chart.is_passable(pos) {
            return None;
        }
        let mut cost = match chart.stranger_at(pos) {
            Some(other) if other.is_fixture && !other.is_hostile() => return None,
            Some(_) => 1 + AROUND_SOMEONE,
            None if chart.map.traits(pos).any(Traits::LOCKED) => 1 + AROUND_A_LOCK,
            None => 1,
        };
        for foe in chart.threats_at(pos).filter(|foe| Some(foe.id) != self.sought) {
            let is_deadly = combat::is_deadly(scene, foe, scene.world.player());
            cost += if is_deadly { AROUND_DEATH } else { AROUND_A_BLOW };
        }
        Some(cost)
    }
}
