//! The way to an objective: the gates to take, and the route between them.

use super::objective::{Objective, Target};
use crate::chart::Chart;
use crate::content::{MapId, TileFlags};
use crate::engine::action::Command;
use crate::engine::rules::combat::{self, battle, reach};
use crate::engine::rules::ground::{hazard, light};
use crate::grid::{Direction, DistanceField, Grid, Pos};
use crate::tools::bot::appraise::risk;
use crate::tools::bot::view::BotView;
use crate::travel::{Detours, Leg, Planner, Route, find_legs};

/// Detours, in steps, that are worth making.
const DETOURS: Detours = Detours { foe: 4, bystander: 30, hazard: 15, trigger: 8, lock: Some(0) };
const AROUND_A_STRONG_FOE: u32 = 6;
const AROUND_A_ROOTED_FOE: u32 = 40;
const AROUND_DEATH: u32 = 5000;
/// A route into the unknown is followed for at least this many steps, even once its end is in
/// sight.
const MIN_STEPS: u32 = 5;
/// The distance that it assumes when it knows only a direction.
const FAR_OFF: i32 = 30;
/// By daylight, it goes to the brink of a chasm up to this wide, to see the other side.
const WIDEST_CHASM: u64 = 10;
/// Commands that may be given without getting any nearer.
const PATIENCE: u32 = 40;
/// The most commands that one interaction may take.
const MAX_INTERACTION: u32 = 1200;

/// The way to one objective, which may lie on another map.
pub struct Course {
    pub objective: Objective,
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

/// What comes of following a course for one command.
pub enum Progress {
    Go(Command),
    /// With the last command, if there is one.
    Arrived(Option<Command>),
    /// The objective is gone, or the player is not where they meant to be.
    Dropped,
    Failed,
}

impl Course {
    pub fn plan(bot: BotView<'_>, objective: &Objective) -> Option<Self> {
        let mut course = Self {
            objective: objective.clone(),
            legs: Vec::new(),
            route: Route::default(),
            target: None,
            map: bot.world.map.id,
            steps: 0,
            shortest: usize::MAX,
            idle: 0,
        };
        if !course.plan_route(bot) {
            course.legs = legs_to(bot, objective).filter(|legs| !legs.is_empty())?;
            return course.plan_route(bot).then_some(course);
        }
        Some(course)
    }

    /// Whether it is exploring, with no gate or target. Any news then calls for a new plan.
    pub fn is_a_search(&self) -> bool {
        self.legs.is_empty() && self.target.is_none()
    }

    pub fn next(&mut self, bot: BotView<'_>) -> Progress {
        let here = bot.me.pos;
        if bot.world.map.id != self.map {
            return Progress::Dropped;
        }
        self.route.advance(here);
        self.steps += 1;
        if let Some(&Leg { gate, trip }) = self.legs.last() {
            if here.distance(gate.pos) <= 1 {
                return self.cross(bot, gate.pos, trip);
            }
        } else if let Some(target) = self.target {
            let Some(target) = target.refreshed(bot) else { return Progress::Dropped };
            self.target = Some(target);
            if target.is_met(bot, here) {
                return match target.interact(bot) {
                    Progress::Go(_) if self.steps >= MAX_INTERACTION => Progress::Failed,
                    progress => progress,
                };
            }
            let end = self.route.end().map(|end| end.distance(target.place.pos));
            if end.is_some_and(|end| end > 1 + self.route.tiles.len() as u32 / 8) {
                self.route.tiles.clear();
            }
        } else if self.steps > 1 {
            let Some(end) = self.route.end() else { return Progress::Dropped };
            if self.steps > MIN_STEPS && !is_worth_exploring(bot, bot.chart(), &self.objective, end)
            {
                return Progress::Dropped;
            }
        }
        self.walk(bot)
    }

    fn cross(&mut self, bot: BotView<'_>, gate: Pos, trip: Command) -> Progress {
        let Command::Travel(Some(to), _) = trip else { return Progress::Failed };
        if bot.chart().has(gate, TileFlags::LOCKED) {
            return Progress::Go(Command::Unlock(bot.me.pos.direction_to(gate)));
        }
        self.legs.pop();
        self.map = to;
        self.steps = 0;
        self.shortest = usize::MAX;
        self.route.tiles.clear();
        let is_over = self.legs.is_empty()
            && matches!(
                self.objective,
                Objective::Enter(_) | Objective::Beyond(_) | Objective::OpenRoad
            );
        if is_over { Progress::Arrived(Some(trip)) } else { Progress::Go(trip) }
    }

    fn walk(&mut self, bot: BotView<'_>) -> Progress {
        let is_deadly = |step| {
            bot.foes().any(|foe| {
                reach::covers(bot.view, foe, step) && combat::is_deadly(bot.view, foe, bot.me)
            })
        };
        let is_barred = |step| is_deadly(step) || self.shuns(bot, step);
        let is_clear =
            self.route.is_clear(bot.chart()) && !self.route.next().is_some_and(is_barred);
        if (bot.notes.has_news || !is_clear) && !self.plan_route(bot) {
            return Progress::Failed;
        }
        let left = self.route.tiles.len();
        self.idle = if left < self.shortest { 0 } else { self.idle + 1 };
        self.shortest = self.shortest.min(left);
        if self.idle > PATIENCE {
            return Progress::Failed;
        }
        if left == 0 && !self.is_a_search() {
            return self.next(bot);
        }
        self.route.command(bot.chart()).map_or(Progress::Failed, Progress::Go)
    }

    /// With one life, it crosses harmful ground only when it has nothing else left to try.
    fn shuns(&self, bot: BotView<'_>, pos: Pos) -> bool {
        bot.world.run.is_some()
            && !matches!(self.objective, Objective::Sweep(_))
            && hazard::hurts(bot.view, bot.me, pos)
    }

    /// Plans the route to the next gate, or else to the objective, if that is on this map.
    fn plan_route(&mut self, bot: BotView<'_>) -> bool {
        let chart = bot.chart();
        let here = bot.me.pos;
        let gate = self.legs.last().map(|leg| leg.gate.pos);
        let targets: Vec<Target> = match &self.objective {
            _ if gate.is_some() => Vec::new(),
            _ if let Some(target) = self.target => vec![target],
            Objective::Near(all, _) | Objective::Any(all) => {
                let local = all.iter().filter(|it| it.place.map == chart.map.id);
                local.filter_map(|it| it.refreshed(bot)).collect()
            }
            _ => Vec::new(),
        };
        // The limit is only for choosing a target. One that is chosen is followed however far.
        let limit = match self.objective {
            Objective::Near(_, limit) if self.target.is_none() => limit,
            Objective::Nook(limit) => limit,
            _ => u32::MAX,
        };
        if gate.is_none() && targets.is_empty() && !is_sought_on(&self.objective, chart.map.id) {
            return false;
        }
        let gaps = targets.iter().map(|it| (it.place.pos, it.gap(chart)));
        let mut ends: Vec<(Pos, u32)> = gaps.collect();
        ends.extend(gate.map(|gate| (gate, 1)));
        let left =
            |pos: Pos| ends.iter().map(|&(end, gap)| pos.distance(end).saturating_sub(gap)).min();
        let is_ahead = |pos: Pos| match self.objective {
            Objective::Ahead(way) => {
                let (x, y) = way.offset();
                (pos.x - here.x) * x + (pos.y - here.y) * y > 0
            }
            _ => true,
        };
        let is_goal = |pos| match left(pos) {
            Some(left) => left == 0,
            None => {
                pos != here && is_ahead(pos) && is_worth_exploring(bot, chart, &self.objective, pos)
            }
        };
        let dangers = dangers(bot, &targets);
        let danger =
            |pos: Pos| (pos.distance(here) <= limit && !self.shuns(bot, pos)).then(|| dangers[pos]);
        let planner = Planner { chart, detours: DETOURS, danger };
        let bearing_distance = |pos: Pos| match self.objective {
            Objective::Bearing(way) | Objective::Ahead(way) => {
                let (x, y) = way.offset();
                pos.crow_distance(Pos::new(here.x + FAR_OFF * x, here.y + FAR_OFF * y)).isqrt()
                    as u32
            }
            _ => 0,
        };
        let guess = |pos| left(pos).unwrap_or_else(|| bearing_distance(pos));
        let Some(path) = planner.path(guess, is_goal) else {
            return false;
        };
        let total = path.iter().filter_map(|&pos| planner.cost(pos)).fold(0, u32::saturating_add);
        let is_needed =
            matches!(self.objective, Objective::Any(_) | Objective::Sweep(_)) || gate.is_some();
        let is_deadly = total >= AROUND_DEATH && bot.is_wary();
        if total > limit || is_deadly && !is_needed {
            return false;
        }
        let end = path.last().copied().unwrap_or(here);
        self.target = targets.into_iter().find(|it| it.is_met(bot, end));
        self.route = Route::new(path, None);
        true
    }
}

/// Whether an objective that names no tile could be found on this map.
fn is_sought_on(objective: &Objective, map: MapId) -> bool {
    match *objective {
        Objective::Frontier(on) => on.is_none_or(|on| on == map),
        Objective::Nook(_) | Objective::Bearing(_) | Objective::Ahead(_) | Objective::Road(_) => {
            true
        }
        Objective::Sweep(on) => on == map,
        _ => false,
    }
}

/// Whether an exploring course could end on this tile.
fn is_worth_exploring(bot: BotView<'_>, chart: Chart<'_>, objective: &Objective, pos: Pos) -> bool {
    match objective {
        Objective::Sweep(map) => {
            bot.notes.maps.get(map).is_some_and(|map_notes| !map_notes.swept.contains(pos))
        }
        Objective::Road(road) if chart.map.terrain(pos).is_none_or(|it| it.ground != *road) => {
            false
        }
        _ => {
            pos.neighbours().any(|tile| chart.is_unexplored(tile))
                || sees_across_chasm(bot, chart, pos)
        }
    }
}

/// Whether the far side of a chasm would come into sight here.
fn sees_across_chasm(bot: BotView<'_>, chart: Chart<'_>, pos: Pos) -> bool {
    let sight = if chart.map.plan().setting.dark {
        light::lantern(bot.content, bot.me).map(|lantern| u64::from(lantern.aura))
    } else {
        bot.view.is_overworld().then_some(WIDEST_CHASM)
    };
    let Some(sight) = sight.filter(|_| chart.is_here()) else { return false };
    Direction::ALL.into_iter().any(|way| {
        let line = std::iter::successors(Some(pos.step(way)), |tile| Some(tile.step(way)));
        let mut lit = line.take_while(|tile| tile.crow_distance(pos) <= sight.pow(2));
        let is_chasm = |tile| {
            chart.map.tile_flags(tile) & (TileFlags::DEADLY | TileFlags::OPAQUE)
                == TileFlags::DEADLY
        };
        lit.find(|&tile| chart.is_unexplored(tile) || !is_chasm(tile))
            .is_some_and(|tile| chart.is_unexplored(tile))
    })
}

/// The gates to take to an objective that cannot be walked to on this map.
fn legs_to(bot: BotView<'_>, objective: &Objective) -> Option<Vec<Leg>> {
    let world = bot.world;
    let is_new = |map| world.map_by_id(map).is_none();
    let is_wanted_trip = |from, to| match *objective {
        Objective::Enter(map) => to == map,
        Objective::Beyond(on) => is_new(to) && on.is_none_or(|on| on == from),
        Objective::OpenRoad => is_new(to) && from == world.map.id,
        _ => false,
    };
    let is_unlocked =
        |leg: &Leg| world.map.terrain(leg.gate.pos).is_some_and(|it| it.lock().is_none());
    let is_goal = |map, legs: &[Leg]| {
        legs.first().is_some_and(|last| is_wanted_trip(last.gate.map, map))
            && (*objective != Objective::OpenRoad || matches!(legs, [leg] if is_unlocked(leg)))
    };
    // The part of this map that the player can walk to was searched already, by `plan_route`.
    let has_goal = |chart: Chart<'_>, field: &DistanceField| {
        let is_tried = chart.is_here() && field.steps_to_reach(bot.me.pos).is_some();
        !is_tried
            && match objective {
                Objective::Any(all) => all.iter().any(|it| {
                    it.place.map == chart.map.id && field.steps_to_reach(it.place.pos).is_some()
                }),
                _ => {
                    is_sought_on(objective, chart.map.id)
                        && field.reached().any(|pos| is_worth_exploring(bot, chart, objective, pos))
                }
            }
    };
    // A search that fails floods every map, so the hopeless ones are not begun.
    let has_wanted_gate = |chart: Chart<'_>| {
        let mut ways = chart.landmarks().flat_map(|gate| chart.ways(gate));
        ways.any(|way| is_wanted_trip(chart.map.id, way.map()))
    };
    let has_hope = match *objective {
        Objective::Near(..)
        | Objective::Nook(_)
        | Objective::Ahead(_)
        | Objective::Bearing(_)
        | Objective::Road(_) => false,
        Objective::Frontier(on) => on != Some(world.map.id),
        Objective::Any(_) | Objective::Sweep(_) => true,
        _ => bot.charts().any(has_wanted_gate),
    };
    let chart_of = |view, map| Chart::of(view, map).up_to_date();
    has_hope.then(|| find_legs(chart_of, bot.view, is_goal, has_goal))?
}

/// The detour that each tile is worth, because of the known enemies near it.
fn dangers(bot: BotView<'_>, targets: &[Target]) -> Grid<u32> {
    let view = bot.view;
    let chart = bot.chart();
    let mut dangers = Grid::filled(chart.map.size(), 0_u32);
    let mut avoid = |pos, detour| {
        if let Some(sum) = dangers.get_mut(pos) {
            *sum = sum.saturating_add(detour);
        }
    };
    let known = bot.map_notes.foes.iter().filter_map(|(&id, &(kind, pos))| {
        // A champion keeps to its post, in sight or not.
        let posted = chart
            .map
            .actors
            .get(id)
            .filter(|it| it.pos == pos && bot.content.creatures[kind].champion);
        chart.stranger_at(pos).or(posted)
    });
    let is_sought = |id| targets.iter().any(|it| it.creature() == Some(id));
    for foe in known.filter(|foe| foe.is_hostile() && view.def(foe).attacks() && !is_sought(foe.id))
    {
        let starts_battle = battle::is_challenge(view, foe, foe);
        let is_too_strong = bot.is_wary() && risk(bot, foe) > bot.style.max_risk;
        let (detour, margin) = if foe.is_fixture && combat::is_deadly(view, foe, bot.me) {
            (AROUND_DEATH, 0)
        } else if foe.is_fixture && !starts_battle {
            (
                1 + AROUND_A_ROOTED_FOE * combat::blow_at(view, foe, bot.me).damage
                    / bot.me.hp.max(),
                0,
            )
        } else if !is_too_strong {
            (1, 0)
        } else if starts_battle {
            (if view.def(foe).boss { AROUND_A_STRONG_FOE } else { AROUND_DEATH }, 2)
        } else {
            (AROUND_A_STRONG_FOE, 4)
        };
        let near = (2..=margin).flat_map(|radius| foe.pos.ring(radius));
        for pos in reach::covered(view, foe).chain(near) {
            avoid(pos, detour);
        }
        if starts_battle && view.def(foe).boss {
            avoid(foe.pos, AROUND_DEATH);
        }
    }
    // A rooted creature appears beside its spawner, so it reaches two tiles from there.
    let is_rooted_threat = |kind| {
        let def = &bot.content.creatures[kind];
        bot.is_wary() && def.damage >= bot.me.hp.max() / 4 && def.is_rooted()
    };
    for (spawner, _) in bot.map_notes.spawners.iter().filter(|&(_, &kind)| is_rooted_threat(kind)) {
        for pos in (0..=2).flat_map(|radius| spawner.ring(radius)) {
            avoid(pos, AROUND_A_ROOTED_FOE);
        }
    }
    dangers
}
