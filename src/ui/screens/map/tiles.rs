//! How a tile looks when it is seen, remembered or in the dark.

use ratatui::style::{Color, Style};

use crate::content::Look;
use crate::engine::rules::View;
use crate::engine::rules::combat::awareness::Awareness;
use crate::grid::Pos;
use crate::ui::animation::idle::grain;
use crate::ui::theme;

/// Marks a tile that the player could step to and die on.
pub const DEADLY: char = '×';
/// Marks a tile that a foe is about to strike.
pub const MARKED: char = '◊';
/// Floats over a sleeper.
pub const SNORE: char = 'z';
/// What remembered tiles fade toward.
const MEMORY: Color = Color::Rgb(44, 46, 58);
/// The background of remembered tiles.
const DUSK: Color = Color::Rgb(18, 18, 18);

/// It has no background unless its look names one.
pub fn ground_style(view: View<'_>, look: &Look) -> Style {
    let bg = look.background.map(|colour| theme::named(view, colour));
    Style { fg: theme::icon(view, look).1.fg, bg, ..Style::new() }
}

/// A foe that hunts is underlined, and one that sleeps is faint and slanted.
pub fn of_awareness(style: Style, awareness: Awareness) -> Style {
    match awareness {
        Awareness::Hunting => style.underlined(),
        Awareness::Unaware => style,
        Awareness::Asleep => Style {
            fg: style.fg.map(|ink| theme::blend(ink, MEMORY, 25)),
            ..style.not_bold().italic()
        },
    }
}

/// Varies the shade from tile to tile, so that stone, leaves and water have a texture.
pub fn textured(style: Style, pos: Pos) -> Style {
    let darken = |colour| theme::blend(colour, theme::NIGHT, (grain(pos) % 3) as u16 * 11);
    Style { fg: style.fg.map(darken), bg: style.bg.map(darken), ..style }
}

pub fn remembered(style: Style) -> Style {
    let fade = |ink| theme::blend(ink, MEMORY, 58);
    let shade = style.bg.map_or(DUSK, |paper| theme::blend(paper, DUSK, 62));
    Style { fg: style.fg.map(fade), ..Style::new().bg(shade) }
}

/// On a dark map, remembered tiles are barely visible.
pub fn darkened(style: Style) -> Style {
    let ink = style.fg.map(|ink| theme::blend(ink, theme::NIGHT, 45));
    Style { fg: ink, ..style.bg(theme::NIGHT) }
}
