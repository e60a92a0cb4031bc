//! How one thing looks.

use ratatui::style::{Color, Modifier, Style};

use crate::content::Look;
use crate::rules::Scene;
use crate::ui::theme;

/// What remembered tiles fade toward.
const MEMORY: Color = Color::Rgb(34, 38, 58);

fn glyph(look: &Look) -> char {
    look.symbol.unwrap_or(look.glyph).get()
}

/// A creature or item, which is drawn on whatever background is there.
pub fn icon(scene: Scene<'_>, look: &Look) -> (char, Style) {
    let style =
        look.colour.map_or(theme::TEXT, |colour| Style::new().fg(theme::named(scene, colour)));
    (glyph(look), style.add_modifier(Modifier::BOLD))
}

pub fn ground(scene: Scene<'_>, look: &Look) -> (char, Style) {
    let (glyph, style) = icon(scene, look);
    let background = look.background.map_or(theme::NIGHT, |colour| theme::named(scene, colour));
    (glyph, Style { fg: style.fg, ..Style::new().bg(background) })
}

pub fn remembered(style: Style) -> Style {
    let fade = |ink| theme::blend(ink, MEMORY, 62);
    let shade = |paper| theme::blend(paper, theme::NIGHT, 60);
    Style { fg: style.fg.map(fade), bg: style.bg.map(shade), ..Style::new() }
}
