//! A cursor on the map, for looking and for aiming.

use ratatui::layout::Position;

use crate::engine::rules::View;
use crate::grid::Pos;
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};

/// Tiles that the cursor jumps for a run.
const STRIDE: usize = 8;

pub struct Cursor {
    pub at: Pos,
    /// Where that tile was last drawn.
    pub cell: Position,
}

impl Cursor {
    pub fn new(view: View<'_>, at: Pos) -> Self {
        Self { at: on_map(view, at), cell: Position::ORIGIN }
    }

    /// Follows a click or a direction, or goes round the `stops`, as `opener` does too.
    pub fn press(
        &mut self,
        key: Key,
        view: View<'_>,
        opener: Intent,
        stops: impl FnOnce() -> Vec<Pos>,
    ) {
        let to = match (key.code, key.intent, key.gesture()) {
            _ if let Some(cell) = key.click() => {
                let offset = |to: u16, from: u16| i32::from(to) - i32::from(from);
                let dx = offset(cell.x, self.cell.x);
                let dy = offset(cell.y, self.cell.y);
                Pos::new(self.at.x + dx, self.at.y + dy)
            }
            (_, Some(Intent::Run(way)), _) => (0..STRIDE).fold(self.at, |pos, _| pos.step(way)),
            (KeyCode::Tab | KeyCode::Char(' ' | '+'), ..) | (.., Some(Gesture::WheelDown)) => {
                self.next(stops())
            }
            (_, Some(intent), _) if intent == opener => self.next(stops()),
            (KeyCode::BackTab | KeyCode::Char('-'), ..) | (.., Some(Gesture::WheelUp)) => {
                self.next(stops().into_iter().rev().collect())
            }
            _ => key.way().map_or(self.at, |way| self.at.step(way)),
        };
        self.at = on_map(view, to);
    }

    fn next(&self, stops: Vec<Pos>) -> Pos {
        let next = stops.iter().position(|&pos| pos == self.at).map_or(0, |nth| nth + 1);
        stops.get(next).or(stops.first()).copied().unwrap_or(self.at)
    }
}

fn on_map(view: View<'_>, pos: Pos) -> Pos {
    let size = view.world.map.size();
    let right = i32::from(size.width) - 1;
    let bottom = i32::from(size.height) - 1;
    Pos::new(pos.x.min(right).max(0), pos.y.min(bottom).max(0))
}
