//! The room that text takes, and the parts of an area.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::ui::buffer::is_plain;

pub fn width(text: &str) -> u16 {
    u16::try_from(if is_plain(text) { text.len() } else { text.width() }).unwrap_or(u16::MAX)
}

pub fn wrap(text: &str, width: u16) -> Vec<std::borrow::Cow<'_, str>> {
    if text.len() <= width.into() && is_plain(text) {
        return vec![text.trim_end().into()];
    }
    textwrap::wrap(text, usize::from(width.max(1)))
}

pub fn row(area: Rect, nth: u16) -> Rect {
    let rest = below(area, nth);
    Rect { height: rest.height.min(1), ..rest }
}

/// `area` without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// `area` without its first columns.
pub fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}
