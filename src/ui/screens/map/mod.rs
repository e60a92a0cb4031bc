//! The map screen: the map, the side panel, the last messages and the keys that matter now.

mod boss;
mod hints;
mod key_line;
mod light;
pub mod meters;
mod pane;
mod sidebar;
#[cfg(test)]
mod tests;
mod tiles;

pub use hints::{Hints, with_keys};
pub use pane::{Mark, Marks};
use ratatui::layout::{Position, Rect};

use crate::grid::Pos;
use crate::ui::canvas::Canvas;
use crate::ui::session::Session;
use crate::ui::{animation, canvas};

/// What an overlay asks of the map under it.
#[derive(Default)]
pub struct Highlights {
    /// The tile to keep in view and mark, in place of the player's.
    pub focus: Option<Pos>,
    pub marks: Marks,
}

#[derive(Default)]
pub struct Hud {
    camera: pane::Camera,
    map_pane: Rect,
    /// Read on first use. A game that leaves no files has none.
    hints: Option<hints::Hints>,
}

impl Hud {
    /// The tile that was last drawn in this cell.
    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        let pane = self.map_pane;
        let corner = self.camera.corner;
        pane.contains(cell).then(|| {
            Pos::new(corner.x + i32::from(cell.x - pane.x), corner.y + i32::from(cell.y - pane.y))
        })
    }

    pub fn hint<'a>(&mut self, session: &'a Session) -> Option<&'a str> {
        let home = session.sinks.saves.as_ref()?.home();
        let hints = self.hints.get_or_insert_with(|| hints::Hints::load(home.hints_file()));
        hints.current(session.view())
    }

    /// Returns the area over which overlays may open, which leaves the messages in view.
    pub fn draw(
        &mut self,
        session: &Session,
        canvas: &mut Canvas<'_, '_>,
        overlay: Option<Highlights>,
    ) -> Rect {
        let whole = canvas.area();
        let side_width = (whole.width / 4).clamp(24, 32);
        let log_height = (whole.height / 6).clamp(4, 8);
        let upper = Rect { height: whole.height - log_height - 2, ..whole };
        let map = Rect { width: whole.width - side_width - 2, ..upper };
        let divider = Rect { x: map.right(), width: 1, ..upper };
        let log = Rect { x: 1, y: upper.bottom() + 1, width: whole.width - 2, height: log_height };

        let view = session.view();
        self.map_pane = map;
        let is_uncovered = overlay.is_none();
        let Highlights { focus, marks } = overlay.unwrap_or_default();
        pane::draw(session, &mut self.camera, canvas, map, focus, &marks);
        animation::field::draw(canvas, session, map, self.camera.corner);
        canvas.rule(divider, '│');
        canvas.rule(canvas::row(whole, upper.height), '─');
        canvas.rule(Rect { y: upper.bottom(), height: 1, ..divider }, '┴');
        boss::draw(view, canvas, Rect { y: upper.bottom(), height: 1, ..map }, focus);
        let hint = if canvas.settings.hints && is_uncovered { self.hint(session) } else { None };
        let side = Rect { x: divider.x + 2, width: side_width - 1, ..upper };
        sidebar::draw(session, canvas, side, hint);
        for (nth, row) in (0..).zip(session.sinks.log.rows(log.width, log.height.into(), true)) {
            canvas.spans(canvas::row(log, nth), &row);
        }
        if is_uncovered {
            key_line::draw(view, canvas);
        }
        Rect { height: upper.height + 1, ..upper }
    }
}
