//! The picture of the title screen.

use std::sync::LazyLock;

use ratatui::layout::Rect;

use crate::content::Picture;
use crate::ui::widgets::picture;
use crate::ui::widgets::{below, draw_centred, wrap};
use crate::ui::{Frame, theme};

static DUSK: LazyLock<Picture> =
    LazyLock::new(|| ron::from_str(include_str!("dusk.ron")).expect("the picture is well formed"));

/// Draws it over two lines of caption. Returns a place of this size for the menu, or as near it as
/// the window allows.
pub fn draw(frame: &mut Frame, caption: &str, width: u16, height: u16) -> Rect {
    let whole = frame.area();
    // The foot of the picture is plain ground, which gives way to the menu.
    let tall = picture::height(&DUSK).min(whole.height.saturating_sub(height + 2));
    let area = below(whole, whole.height.saturating_sub(tall + 2 + height) / 2);
    picture::draw(frame, &DUSK, Rect { height: tall, ..area });
    let rest = below(area, tall);
    let mut free_rows = rest;
    for line in wrap(caption, whole.width).iter().take(2) {
        free_rows = draw_centred(frame, free_rows, line, theme::STORY);
    }
    let x = whole.width.saturating_sub(width) / 2;
    Rect { x, y: rest.y + 2, width, height }.intersection(whole)
}
