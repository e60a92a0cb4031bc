//! The map screen: the map, the side panel, the last messages and the keys that matter now.

mod ability_bar;
mod boss;
mod camera;
mod hints;
mod key_line;
mod light;
pub mod meters;
mod mist;
mod pane;
mod sidebar;
#[cfg(test)]
mod tests;
mod tiles;

pub use camera::Camera;
pub use hints::{Hints, with_keys};
pub use pane::{Mark, Marks};
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::widgets::Borders;

use crate::grid::Pos;
use crate::ui::screens::overlay::Overlay;
use crate::ui::session::Session;
use crate::ui::widgets::{below, draw_rule, put, row, rule};
use crate::ui::{Frame, animation, theme};

#[derive(Default)]
pub struct Hud {
    camera: Camera,
    /// Read on first use. A game that leaves no files has none.
    hints: Option<Hints>,
}

impl Hud {
    /// The tile that was last drawn in this cell.
    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        self.camera.pane.contains(cell).then(|| self.camera.tile_at(cell))
    }

    fn hints(&mut self, session: &Session) -> Option<&mut Hints> {
        let home = session.sinks.saves.as_ref()?.home();
        Some(self.hints.get_or_insert_with(|| Hints::load(home.hints_file())))
    }

    /// Asking for it counts as showing it.
    pub fn hint<'a>(&mut self, session: &'a Session) -> Option<&'a str> {
        self.hints(session)?.current(session.view())
    }

    /// A hint that the side panel has no room for goes over the map, or else waits.
    fn draw_side_panel(
        &mut self,
        frame: &mut Frame,
        session: &Session,
        area: Rect,
        has_hints: bool,
    ) {
        let view = session.view();
        let hints = if has_hints { self.hints(session) } else { None };
        let hint = hints.and_then(|hints| hints.next(view));
        let hint = hint.map(|(_, text)| with_keys(text, &frame.settings.keys));
        let is_shown = sidebar::draw(frame, session, area, hint.as_deref())
            || hint.is_some_and(|text| hints::draw_over_map(frame, view, &self.camera, &text));
        if is_shown {
            self.hint(session);
        }
    }

    /// Returns the area over which overlays may open, which leaves the messages in view.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        session: &Session,
        overlay: Option<&dyn Overlay>,
    ) -> Rect {
        use Constraint::{Fill, Length};
        let whole = frame.area();
        let log_height = (whole.height / 6).clamp(4, 8);
        let side_width = (whole.width / 4).clamp(24, 32);
        let [upper, lower, _key_line] =
            whole.layout(&Layout::vertical([Fill(1), Length(log_height + 1), Length(1)]));
        let [map, side] = upper.layout(&Layout::horizontal([Fill(1), Length(side_width + 2)]));

        let view = session.view();
        let is_uncovered = overlay.is_none();
        let focus = overlay.and_then(Overlay::focus);
        let marks = overlay.map(|it| it.marks(view)).unwrap_or_default();
        let centre = focus.unwrap_or(view.world.player().pos);
        self.camera.follow(view, centre, map);
        let camera = &self.camera;
        mist::draw(frame, view, camera);
        pane::draw(frame, session, camera, &marks);
        if let Some(cell) = camera.cell_of(centre) {
            frame.cursor = cell;
            frame.keep_clear = Some(cell);
            if focus.is_some() {
                frame.buffer[cell].set_style(theme::ACCENT.bg(theme::NIGHT).reversed());
            }
        }
        animation::map::draw(frame, session, camera);

        frame.render_widget(rule(Borders::LEFT), Rect { width: 1, ..side });
        let mut log = draw_rule(frame, lower).inner(Margin::new(1, 0));
        put(frame, (side.x, lower.y), '┴', theme::RULE);
        let is_rule_taken =
            boss::draw(frame, view, Rect { width: map.width, ..row(lower, 0) }, focus);
        if is_uncovered {
            // The bar has the rule and the first row of the messages, or what a boss leaves of them.
            let taken = u16::from(is_rule_taken);
            let room = below(Rect { height: 2, ..lower }, taken);
            log = below(log, (taken + ability_bar::draw(frame, session, room)).saturating_sub(1));
        }

        let side = Rect { x: side.x + 2, width: side_width, ..side };
        self.draw_side_panel(frame, session, side, frame.settings.hints && is_uncovered);
        session.sinks.log.draw(frame, log);
        if is_uncovered {
            key_line::draw(frame, session, &frame.settings.keys);
        }
        Rect { height: upper.height + 1, ..upper }
    }
}
