//! The bottom row of the screen, which lists keys.

use ratatui::text::{Line, Span};

use super::{fill, indent, row, width};
use crate::ui::{Frame, theme};

/// Takes each key with what it does. A key that does not fit is left out.
pub fn draw_key_line<'k>(frame: &mut Frame, keys: impl IntoIterator<Item = (&'k str, &'k str)>) {
    let area = row(frame.area(), frame.area().height.saturating_sub(1));
    let mut room = area.width.saturating_sub(1);
    let mut line = Line::default();
    for (key, meaning) in keys {
        let needed = width(key) + 1 + width(meaning);
        if needed <= room {
            line.push_span(Span::styled(key, theme::ACCENT));
            line.push_span(Span::styled(format!(" {meaning}  "), theme::DIM));
            room = room.saturating_sub(needed + 2);
        }
    }
    fill(frame, area, theme::PANEL);
    frame.render_widget(line, indent(area, 1));
}
