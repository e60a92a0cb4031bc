//! The picture behind the main menu.

use ratatui::layout::Rect;

use crate::ui::canvas::{self, Canvas};
use crate::ui::theme;

/// Draws it, and returns a place of this size for the menu.
pub fn draw(canvas: &mut Canvas<'_>, (width, height): (u16, u16)) -> Rect {
    let whole = canvas.area();
    let area = canvas::below(whole, whole.height.saturating_sub(height + 4) / 2);
    canvas.centred(area, "D E S I G N B O R N E", theme::TITLE);
    canvas.centred(canvas::row(area, 1), "Death is a dream that you wake from.", theme::STORY);
    Rect { x: whole.width.saturating_sub(width) / 2, y: area.y + 4, width, height }
}
