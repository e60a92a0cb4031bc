//! The picture above the main menu.

use std::sync::LazyLock;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::content::Picture;
use crate::ui::widgets::picture::{self, Painting};
use crate::ui::widgets::{below, draw_line};
use crate::ui::{DrawContext, theme};

static DUSK: LazyLock<Picture> =
    LazyLock::new(|| ron::from_str(include_str!("dusk.ron")).expect("the picture is well formed"));

/// Draws it, and returns a place of this size for the menu.
pub fn draw(frame: &mut Frame, ctx: &DrawContext, width: u16, height: u16) -> Rect {
    let whole = frame.area();
    let tall = picture::height(&DUSK);
    let area = below(whole, whole.height.saturating_sub(tall + 2 + height) / 2);
    frame.render_widget(Painting::new(&DUSK, ctx), area);
    let rest = below(area, tall);
    let motto = Span::styled("Designborne: death is a dream that you wake from.", theme::STORY);
    draw_line(frame, rest, motto.into_centered_line());
    Rect { x: whole.width.saturating_sub(width) / 2, y: rest.y + 2, width, height }
}
