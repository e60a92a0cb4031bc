//! The map screen: the map, the side panel, the last messages and the keys that matter now.

mod key_line;
mod map;
mod sidebar;
mod tiles;

use ratatui::layout::Rect;
pub use tiles::icon;

use super::canvas::{self, Canvas};
use super::session::Session;

#[derive(Default)]
pub struct Hud {
    camera: map::Camera,
}

impl Hud {
    /// Returns the area over which overlays may open, which leaves the messages in view.
    pub fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, has_focus: bool) -> Rect {
        let whole = canvas.area();
        let side_width = (whole.width / 4).clamp(24, 32);
        let log_height = (whole.height / 6).clamp(4, 8);
        let upper = Rect { height: whole.height - log_height - 2, ..whole };
        let map = Rect { width: whole.width - side_width - 2, ..upper };
        let divider = Rect { x: map.right(), width: 1, ..upper };
        let log = Rect { x: 1, y: upper.bottom() + 1, width: whole.width - 2, height: log_height };

        let scene = session.scene();
        map::draw(session, &mut self.camera, canvas, map);
        canvas.rule(divider, '│');
        canvas.rule(canvas::row(whole, upper.height), '─');
        canvas.rule(Rect { y: upper.bottom(), height: 1, ..divider }, '┴');
        sidebar::draw(session, canvas, Rect { x: divider.x + 2, width: side_width - 1, ..upper });
        for (nth, row) in (0..).zip(session.audience.log.rows(log.width, log.height.into(), true)) {
            canvas.spans(canvas::row(log, nth), &row);
        }
        if has_focus {
            key_line::draw(scene, canvas);
        }
        Rect { height: upper.height + 1, ..upper }
    }
}
