//! Parts of an area, for things that are laid out one after another. None reaches outside it.

use ratatui::layout::Rect;

/// Row `nth` of `area`. It is empty if the area has no such row.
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
