//! The picture above the main menu.

use std::sync::LazyLock;

use ratatui::layout::Rect;

use crate::content::Picture;
use crate::ui::canvas::Canvas;
use crate::ui::widgets::picture;
use crate::ui::{canvas, theme};

static DUSK: LazyLock<Picture> =
    LazyLock::new(|| ron::from_str(include_str!("dusk.ron")).expect("the picture is well formed"));

/// Draws it, and returns a place of this size for the menu.
pub fn draw(canvas: &mut Canvas<'_, '_>, (width, height): (u16, u16)) -> Rect {
    let whole = canvas.area();
    let tall = picture::height(&DUSK);
    let area = canvas::below(whole, whole.height.saturating_sub(tall + 2 + height) / 2);
    canvas.picture(&DUSK, area);
    let rest = canvas::below(area, tall);
    canvas.centred(rest, "Designborne: death is a dream that you wake from.", theme::STORY);
    Rect { x: whole.width.saturating_sub(width) / 2, y: rest.y + 2, width, height }
}
