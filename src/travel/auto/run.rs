//! Running: straight across open ground, and round the bends of a corridor.

use super::{Plan, StopReason};
use crate::chart::Chart;
use crate::content::{TileFlags, capitalise};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::grid::{Direction, Pos};
use crate::travel::hazards;

pub struct Run {
    heading: Direction,
    start: Pos,
    /// The tile from which the last step was taken.
    from: Option<Pos>,
}

impl Run {
    pub fn new(heading: Direction, view: View<'_>) -> Self {
        Self { heading, start: view.world.player().pos, from: None }
    }

    /// The way on from `here`, or why there is none.
    fn steer(&self, view: View<'_>, from: Pos, here: Pos) -> Result<Direction, StopReason> {
        let chart = Chart::here(view);
        let end = |why: &str| Err(StopReason::Ended(why.to_owned()));
        if here == from {
            return end("You can get no further.");
        } else if here == self.start {
            return end("You have come full circle.");
        } else if !chart.known.items_at(here).is_empty() {
            return Err(StopReason::Done);
        }
        let mut fresh = here.within_reach().filter(|&pos| pos == here || pos.distance(from) > 1);
        if let Some(name) = fresh.find_map(|pos| of_note(view, pos)) {
            return end(&format!("You stop by {name}."));
        }
        if is_narrow(chart, here) {
            let is_onward = |&way: &Direction| {
                is_exit(chart, here, way) && here.step(way).crow_distance(from) > 1
            };
            return match Direction::ALL.into_iter().filter(is_onward).collect::<Vec<_>>()[..] {
                [] => Ok(self.heading),
                [only] => Ok(only),
                _ => end("The way forks."),
            };
        } else if is_narrow(chart, from) && from != self.start {
            return end("The way opens out.");
        }
        let is_side_door = |way: Direction| {
            let pos = here.step(way);
            way != self.heading && pos != from && is_open(chart, pos) && is_doorway(chart, pos, way)
        };
        if Direction::STRAIGHT.into_iter().any(is_side_door) {
            return end("You stop by an opening.");
        }
        Ok(self.heading)
    }
}

impl Plan for Run {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        let chart = Chart::here(view);
        let me = view.world.player();
        if let Some(from) = self.from {
            self.heading = self.steer(view, from, me.pos)?;
        }
        let ahead = me.pos.step(self.heading);

        let why = if let Some(other) = chart.stranger_at(ahead) {
            format!("{} is in the way.", view.def(other).the())
        } else if !chart.known.is_safe(ahead) {
            format!("You stop at the {}.", view.ground_name(ahead))
        } else if let Some(harm) = hazards::hazard_at(chart, ahead).filter(|_| self.from.is_some())
        {
            format!("You stop before the {}.", harm.name(chart, ahead))
        } else if let Some(killer) = chart.killers_at(ahead).next() {
            format!("You stop short of the reach of {}.", view.def(killer).the())
        } else {
            self.from = Some(me.pos);
            return Ok(Command::Move(self.heading));
        };
        Err(if self.from.is_some() {
            StopReason::Ended(capitalise(&why))
        } else {
            StopReason::barred(why)
        })
    }
}

/// The name of a person or feature on the tile that a run should stop beside.
fn of_note(view: View<'_>, pos: Pos) -> Option<String> {
    let chart = Chart::here(view);
    let noted = TileFlags::GATE | TileFlags::TOUCHABLE | TileFlags::LOCKED;
    let person = chart.stranger_at(pos).filter(|other| !other.is_hostile());
    let is_noted = || chart.has(pos, noted) && !crate::text::hides_a_touch(view, pos);
    let ground = || is_noted().then(|| view.ground_name(pos));
    person.map(|other| view.def(other).the()).or_else(|| ground().map(|it| format!("the {it}")))
}

fn is_open(chart: Chart<'_>, pos: Pos) -> bool {
    chart.knows(pos) && chart.known.is_safe(pos)
}

/// The two tiles that a diagonal step passes between.
fn flanks(pos: Pos, way: Direction) -> [Pos; 2] {
    let to = pos.step(way);
    [Pos::new(to.x, pos.y), Pos::new(pos.x, to.y)]
}

/// Whether the tile is part of no open square of four.
fn is_narrow(chart: Chart<'_>, pos: Pos) -> bool {
    let mut diagonals = Direction::ALL.into_iter().filter(|it| !Direction::STRAIGHT.contains(it));
    !diagonals.any(|way| {
        is_open(chart, pos.step(way)) && flanks(pos, way).iter().all(|&it| is_open(chart, it))
    })
}

/// Whether the tile has walls on both sides, for one who enters it going `way`.
fn is_doorway(chart: Chart<'_>, pos: Pos, way: Direction) -> bool {
    let (dx, dy) = way.offset();
    let posts = [Pos::new(pos.x + dy, pos.y + dx), Pos::new(pos.x - dy, pos.y - dx)];
    posts.iter().all(|&post| !is_open(chart, post)) && is_open(chart, pos.step(way))
}

/// A diagonal counts only where no straight step leads round to it.
fn is_exit(chart: Chart<'_>, pos: Pos, way: Direction) -> bool {
    is_open(chart, pos.step(way))
        && (Direction::STRAIGHT.contains(&way)
            || flanks(pos, way).iter().all(|&it| !is_open(chart, it)))
}
