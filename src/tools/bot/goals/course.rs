//! The way to a lead: the gates to take, and the steps between them.

use super::lead::{Call, Lead, Target};
use crate::content::{MapId, TileFlags};
use crate::engine::action::CommandKind;
use crate::engine::rules::combat;
use crate::engine::rules::combat::{battle, reach};
use crate::engine::rules::ground::{light, travel};
use crate::grid::{Direction, DistanceField, Grid, Pos};
use crate::tools::bot::appraise::peril;
use crate::tools::bot::knowledge::Knowledge;
use crate::travel::{Chart, Detours, Leg, Planner, Route, find_legs};

/// Detours, in steps, that are worth making.
const DETOURS: Detours = Detours { foe: 4, bystander: 30, hazard: 15, trigger: 8, lock: Some(0) };
const AROUND_A_BRUTE: u32 = 6;

const AROUND_THORNS: u32 = 40;
const AROUND_DEATH: u32 = 5000;
/// Steps that a path into the unknown is kept, even if its end has come into sight.
const STRIDE: u32 = 5;
/// How far off it supposes something to be of which it knows only the bearing.
const FAR_OFF: i32 = 30;
/// Orders that may be given without getting any nearer.
const PATIENCE: u32 = 40;
/// Orders that a deed may take.
const LONGEST_DEED: u32 = 1200;

pub struct Course {
    pub lead: Lead,
    /// The gates still to take, the next last.
    legs: Vec<Leg>,
    route: Route,
    pub target: Option<Target>,
    map: MapId,
    steps: u32,
    /// The fewest tiles that have been left to walk, and the commands given since then.
    shortest: usize,
    idle: u32,
}

pub enum Progress {
    Go(CommandKind),
    /// With the last order, if there is one.
    Arrived(Option<CommandKind>),
    /// The lead is gone, or the player is not where they meant to be.
    Dropped,
    Failed,
}

impl Course {
    pub fn lay(knowledge: Knowledge<'_>, lead: &Lead) -> Option<Self> {
        let mut course = Self {
            lead: lead.clone(),
            legs: Vec::new(),
            route: Route::default(),
            target: None,
            map: knowledge.view.world.map.id,
            steps: 0,
            shortest: usize::MAX,
            idle: 0,
        };
        if !course.lay_path(knowledge) {
            course.legs = legs_to(knowledge, lead).filter(|legs| !legs.is_empty())?;
            course.lay_path(knowledge).then_some(())?;
        }
        Some(course)
    }

    /// Whether it is only looking, and should think again at any news.
    pub fn is_a_search(&self) -> bool {
        self.legs.is_empty() && self.target.is_none()
    }

    pub fn next(&mut self, knowledge: Knowledge<'_>) -> Progress {
        let map = &knowledge.view.world.map;
        let here = knowledge.me.pos;
        if map.id != self.map {
            return Progress::Dropped;
        }
        self.route.advance(here);
        self.steps += 1;
        if let Some(&Leg { gate, trip }) = self.legs.last() {
            if here.distance(gate.pos) <= 1 {
                return self.cross(knowledge, gate.pos, trip);
            }
        } else if let Some(target) = self.target {
            let Some(target) = target.refreshed(knowledge) else { return Progress::Dropped };
            self.target = Some(target);
            if target.is_met(knowledge, here) {
                return match target.call(knowledge) {
                    Call::Once(command) => Progress::Arrived(Some(command)),
                    Call::Again(command) if self.steps < LONGEST_DEED => Progress::Go(command),
                    Call::Again(_) => Progress::Failed,
                    Call::Nothing => Progress::Arrived(None),
                };
            }
            let end = self.route.end().map(|end| end.distance(target.place.pos));
            if end.is_some_and(|end| end > 1 + self.route.tiles.len() as u32 / 8) {
                self.route.tiles.clear();
            }
        } else if self.steps > 1 {
            let Some(end) = self.route.end() else { return Progress::Dropped };
            if self.steps > STRIDE && !beckons(knowledge, knowledge.chart(), &self.lead, end) {
                return Progress::Dropped;
            }
        }
        self.walk(knowledge)
    }

    fn cross(&mut self, knowledge: Knowledge<'_>, gate: Pos, trip: CommandKind) -> Progress {
        let CommandKind::Travel(Some(to), _) = trip else { return Progress::Failed };
        if knowledge.view.world.map.tile_flags(gate).intersects(TileFlags::LOCKED) {
            return Progress::Go(CommandKind::Unlock(knowledge.me.pos.direction_to(gate)));
        }
        self.legs.pop();
        self.map = to;
        self.steps = 0;
        self.shortest = usize::MAX;
        self.route.tiles.clear();
        let is_over = self.legs.is_empty()
            && matches!(self.lead, Lead::Enter(_) | Lead::Beyond(_) | Lead::OpenRoad);
        if is_over { Progress::Arrived(Some(trip)) } else { Progress::Go(trip) }
    }

    fn walk(&mut self, knowledge: Knowledge<'_>) -> Progress {
        let view = knowledge.view;
        let is_deadly = |step| {
            knowledge.foes().any(|foe| {
                reach::covers(view, foe, step) && combat::is_deadly(view, foe, knowledge.me)
            })
        };
        let is_clear =
            self.route.is_clear(knowledge.chart()) && !self.route.next().is_some_and(is_deadly);
        if (knowledge.notes.has_news || !is_clear) && !self.lay_path(knowledge) {
            return Progress::Failed;
        }
        let left = self.route.tiles.len();
        self.idle = if left < self.shortest { 0 } else { self.idle + 1 };
        self.shortest = self.shortest.min(left);
        if self.idle > PATIENCE {
            return Progress::Failed;
        }
        if left == 0 && !self.is_a_search() {
            return self.next(knowledge);
        }
        self.route.command(knowledge.chart()).map_or(Progress::Failed, Progress::Go)
    }

    /// Lays the path to the next gate, or else to the lead itself, if that is on this map.
    fn lay_path(&mut self, knowledge: Knowledge<'_>) -> bool {
        let chart = knowledge.chart();
        let here = knowledge.me.pos;
        let gate = self.legs.last().map(|leg| leg.gate.pos);
        let (targets, limit): (Vec<Target>, _) = match (&self.lead, self.target) {
            _ if gate.is_some() => (Vec::new(), None),
            (_, Some(target)) => (vec![target], None),
            (Lead::Near(all, _) | Lead::Any(all), None) => {
                let local = all.iter().filter(|it| it.place.map == chart.map.id);
                let limit = if let Lead::Near(_, limit) = self.lead { Some(limit) } else { None };
                (local.filter_map(|it| it.refreshed(knowledge)).collect(), limit)
            }
            _ => (Vec::new(), None),
        };
        let is_open_ended = gate.is_none() && is_sought_on(&self.lead, chart.map.id);
        if gate.is_none() && targets.is_empty() && !is_open_ended {
            return false;
        }
        let gaps = targets.iter().map(|it| (it.place.pos, it.gap(chart)));
        let ends: Vec<(Pos, u32)> = gate.map(|gate| (gate, 1)).into_iter().chain(gaps).collect();
        let left =
            |pos: Pos| ends.iter().map(|&(end, gap)| pos.distance(end).saturating_sub(gap)).min();
        let is_goal = |pos| {
            left(pos).map_or_else(
                || pos != here && beckons(knowledge, chart, &self.lead, pos),
                |left| left == 0,
            )
        };
        let dangers = dangers(knowledge, &targets);
        let danger =
            |pos: Pos| limit.is_none_or(|limit| pos.distance(here) <= limit).then(|| dangers[pos]);
        let planner = Planner { chart, detours: DETOURS, danger };
        let pull = |pos: Pos| match self.lead {
            Lead::Bearing(way) => {
                let (x, y) = way.offset();
                pos.crow_distance(Pos::new(here.x + FAR_OFF * x, here.y + FAR_OFF * y)).isqrt()
                    as u32
            }
            _ => 0,
        };
        let guess = |pos| left(pos).unwrap_or_else(|| pull(pos));
        let Some(path) = planner.path(guess, is_goal) else {
            return false;
        };
        let total = path.iter().filter_map(|&pos| planner.cost(pos)).fold(0, u32::saturating_add);
        let is_needed = matches!(self.lead, Lead::Any(_) | Lead::Sweep(_)) || gate.is_some();
        let is_deadly = total >= AROUND_DEATH && knowledge.habits.is_wary;
        if limit.is_some_and(|limit| total > limit) || is_deadly && !is_needed {
            return false;
        }
        let end = path.last().copied().unwrap_or(here);
        self.target = targets.into_iter().find(|it| it.is_met(knowledge, end));
        self.route = Route::new(path, None);
        true
    }
}

/// Whether a lead that names no tile can be met on this map.
fn is_sought_on(lead: &Lead, map: MapId) -> bool {
    match *lead {
        Lead::Frontier(on) => on.is_none_or(|on| on == map),
        Lead::Bearing(_) | Lead::Road(_) => true,
        Lead::Sweep(on) => on == map,
        _ => false,
    }
}

fn beckons(knowledge: Knowledge<'_>, chart: Chart<'_>, lead: &Lead, pos: Pos) -> bool {
    match lead {
        Lead::Sweep(map) => {
            knowledge.notes.maps.get(map).is_some_and(|page| !page.swept.contains(pos))
        }
        Lead::Road(road) if chart.map.terrain(pos).is_none_or(|it| it.ground != *road) => false,
        _ => {
            let is_unknown = |tile| !chart.knows(tile) && chart.map.size().contains(tile);
            pos.neighbours().any(is_unknown) || overlooks(knowledge, chart, pos, is_unknown)
        }
    }
}

/// Whether a lantern held here would show the far side of a chasm.
fn overlooks(
    knowledge: Knowledge<'_>,
    chart: Chart<'_>,
    pos: Pos,
    is_unknown: impl Fn(Pos) -> bool,
) -> bool {
    let is_dark = chart.is_here() && chart.map.plan().setting.dark;
    let Some(lantern) = is_dark.then(|| light::lantern(knowledge.content, knowledge.me)).flatten()
    else {
        return false;
    };
    Direction::ALL.into_iter().any(|way| {
        let line = std::iter::successors(Some(pos.step(way)), |tile| Some(tile.step(way)));
        let mut lit =
            line.take_while(|tile| tile.crow_distance(pos) <= u64::from(lantern.aura).pow(2));
        let is_chasm = |tile| {
            chart.map.tile_flags(tile).intersects(TileFlags::DEADLY)
                && !chart.map.tile_flags(tile).intersects(TileFlags::OPAQUE)
        };
        lit.find(|&tile| is_unknown(tile) || !is_chasm(tile)).is_some_and(&is_unknown)
    })
}

fn legs_to(knowledge: Knowledge<'_>, lead: &Lead) -> Option<Vec<Leg>> {
    let world = knowledge.view.world;
    let is_goal = |map, legs: &[Leg]| match *lead {
        Lead::Enter(goal) => map == goal,
        Lead::OpenRoad => {
            let is_open =
                |leg: &Leg| world.map.terrain(leg.gate.pos).is_some_and(|it| it.lock().is_none());
            world.map_by_id(map).is_none() && matches!(legs, [leg] if is_open(leg))
        }
        Lead::Beyond(from) => {
            let last = legs.first().map(|leg| leg.gate.map);
            world.map_by_id(map).is_none() && (from.is_none() || from == last)
        }
        _ => false,
    };
    // What is on this side of this map has been tried already, by a search that knows more.
    let has_goal = |chart: Chart<'_>, field: &DistanceField| {
        let is_tried = chart.is_here() && field.steps_to_reach(knowledge.me.pos).is_some();
        !is_tried
            && match lead {
                Lead::Any(all) => all.iter().any(|it| {
                    it.place.map == chart.map.id && field.steps_to_reach(it.place.pos).is_some()
                }),
                _ => {
                    is_sought_on(lead, chart.map.id)
                        && field.reached().any(|pos| beckons(knowledge, chart, lead, pos))
                }
            }
    };
    // A search that fails floods every map, so the hopeless ones are not begun.
    let has_gate_to = |is_it: &dyn Fn(MapId, MapId) -> bool| {
        Chart::all(knowledge.view).map(Chart::up_to_date).any(|chart| {
            let ways = |gate| travel::ways(knowledge.view, chart.map, gate);
            chart.landmarks().flat_map(ways).any(|way| is_it(chart.map.id, way.map()))
        })
    };
    let is_new = |map| world.map_by_id(map).is_none();
    let has_hope = match *lead {
        Lead::Near(..) | Lead::Bearing(_) | Lead::Road(_) => false,
        Lead::Enter(map) => has_gate_to(&|_, to| to == map),
        Lead::Beyond(on) => has_gate_to(&|from, to| is_new(to) && on.is_none_or(|on| on == from)),
        Lead::OpenRoad => has_gate_to(&|from, to| is_new(to) && from == world.map.id),
        Lead::Frontier(Some(map)) => map != world.map.id,
        Lead::Any(_) | Lead::Frontier(None) | Lead::Sweep(_) => true,
    };
    let chart_of = |view, map| Chart::of(view, map).up_to_date();
    has_hope.then(|| find_legs(chart_of, knowledge.view, is_goal, has_goal))?
}

/// What each tile costs for the enemies that are known to be near it.
fn dangers(knowledge: Knowledge<'_>, targets: &[Target]) -> Grid<u32> {
    let view = knowledge.view;
    let chart = knowledge.chart();
    let mut dangers = Grid::filled(chart.map.size(), 0_u32);
    let mut avoid = |pos, detour| {
        if let Some(sum) = dangers.get_mut(pos) {
            *sum = sum.saturating_add(detour);
        }
    };
    let known = knowledge.page.foes.iter().filter_map(|(&id, &(kind, pos))| {
        // A champion keeps to its post, in sight or not.
        let posted = chart
            .map
            .actors
            .get(id)
            .filter(|it| it.pos == pos && knowledge.content.creatures[kind].champion);
        chart.stranger_at(pos).or(posted)
    });
    let is_sought = |id| targets.iter().any(|it| it.creature() == Some(id));
    for foe in known.filter(|foe| foe.is_hostile() && view.def(foe).attacks() && !is_sought(foe.id))
    {
        let is_proud = battle::is_challenge(view, foe, foe);
        let is_brute =
            knowledge.habits.is_wary && peril(knowledge, foe) > knowledge.habits.appetite;
        let (detour, berth) = match foe.is_fixture {
            true if combat::is_deadly(view, foe, knowledge.me) => (AROUND_DEATH, 0),
            true if !is_proud => (
                1 + 40 * combat::blow_at(view, foe, knowledge.me).damage / knowledge.me.hp.max(),
                0,
            ),
            _ if is_brute && is_proud && !view.def(foe).boss => (AROUND_DEATH, 2),
            _ if is_brute => (AROUND_A_BRUTE, if is_proud { 2 } else { 4 }),
            _ => (1, 0),
        };
        let near = (2..=berth).flat_map(|radius| foe.pos.ring(radius));
        for pos in reach::covered(view, foe).chain(near) {
            avoid(pos, detour);
        }
        if is_proud && view.def(foe).boss {
            avoid(foe.pos, AROUND_DEATH);
        }
    }
    // What sprouts beside a spawner strikes a tile further.
    let is_thorny = |kind| {
        let def = &knowledge.content.creatures[kind];
        knowledge.habits.is_wary && def.damage >= knowledge.me.hp.max() / 4 && def.is_rooted()
    };
    for (lair, _) in knowledge.page.lairs.iter().filter(|&(_, &kind)| is_thorny(kind)) {
        for pos in (0..=2).flat_map(|radius| lair.ring(radius)) {
            avoid(pos, AROUND_THORNS);
        }
    }
    dangers
}
