//! Giving way to wanderers: foes that hunt nobody, and strike whoever stays beside them.
//!
//! A wanderer either moves or strikes in its turn. A player who never ends a step beside one, and
//! always has such a step to take, is never struck.

use std::cmp::Reverse;

use super::ambush::is_blind;
use super::threat::{has_costly_blow, is_wanderer};
use crate::chart::Chart;
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::engine::world::Actor;
use crate::grid::Pos;
use crate::travel::hazards::plain_steps;

/// What the wanderers could do to a player on some tile. The safest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TileDanger {
    /// How many could strike.
    strikers: usize,
    /// The tiles within a step that none could reach, even after a step of its own.
    sure_exits: Reverse<usize>,
    /// The tiles within a step that none could reach from where it stands.
    open_exits: Reverse<usize>,
}

impl TileDanger {
    /// Whether the player is safe there this turn, and is sure of a safe tile for the next.
    fn is_clear(self) -> bool {
        self.strikers == 0 && self.sure_exits.0 > 0
    }
}

/// The wanderers in sight whose blows are costly.
pub struct Wanderers<'a> {
    chart: Chart<'a>,
    foes: Vec<&'a Actor>,
}

impl<'a> Wanderers<'a> {
    pub fn in_sight(view: View<'a>) -> Self {
        let mut foes = view.world.actors_in_view();
        foes.retain(|foe| is_wanderer(view, foe) && has_costly_blow(view, foe));
        Self { chart: Chart::here(view), foes }
    }

    /// A wait or a step aside, if that is safer than ending the turn on `pos`.
    pub fn give_way(&self, pos: Pos) -> Option<Command> {
        let here = self.chart.view.world.player().pos;
        if self.is_clear(pos) {
            return None;
        } else if self.is_clear(here) {
            return Some(Command::Wait);
        }
        // A seen foe is a greater risk than a blind side, so blind sides count only among clear tiles.
        let is_preferred = |tile| self.is_clear(tile) && !is_blind(self.chart, tile);
        let rank = |&tile: &Pos| (!is_preferred(tile), self.danger(tile));
        let best = self.within_a_step(here).min_by_key(rank)?;
        let command = here.direction_to(best).map_or(Command::Wait, Command::Move);
        let danger = self.danger(best);
        // A cornered player gains nothing by staying, so the walk goes on or stops as it would have.
        (danger.strikers == 0 && danger < self.danger(pos)).then_some(command)
    }

    pub fn nearest_to(&self, pos: Pos) -> Option<&'a Actor> {
        self.foes.iter().copied().min_by_key(|foe| foe.pos.distance(pos))
    }

    /// Whether the player could end this turn on a clear tile.
    pub fn can_be_avoided(&self) -> bool {
        self.within_a_step(self.chart.view.world.player().pos).any(|pos| self.is_clear(pos))
    }

    pub fn is_clear(&self, pos: Pos) -> bool {
        self.danger(pos).is_clear()
    }

    fn danger(&self, pos: Pos) -> TileDanger {
        let count_within =
            |tile: Pos, gap| self.foes.iter().filter(|foe| foe.pos.distance(tile) <= gap).count();
        let exits = |gap| self.within_a_step(pos).filter(|&it| count_within(it, gap) == 0).count();
        TileDanger {
            strikers: count_within(pos, 1),
            sure_exits: Reverse(exits(2)),
            open_exits: Reverse(exits(1)),
        }
    }

    fn within_a_step(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::once(pos).chain(plain_steps(self.chart, pos))
    }
}
