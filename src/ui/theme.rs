//! The colours of menus, panels and meters. The colours of the world come from content.

use ratatui::style::{Color, Modifier, Style};

use crate::content::{ColourId, Look, Rgb};
use crate::engine::rules::View;
use crate::engine::world::Tone;

pub const NIGHT: Color = Color::Rgb(8, 8, 8);
pub const PANEL: Color = Color::Rgb(24, 23, 31);
pub const WHITE: Color = Color::Rgb(255, 255, 255);

pub const TEXT: Style = foreground(214, 208, 196);
pub const BRIGHT: Style = foreground(255, 250, 238).add_modifier(Modifier::BOLD);
pub const DIM: Style = foreground(138, 134, 140);
pub const RULE: Style = foreground(72, 69, 86);
pub const ACCENT: Style = foreground(240, 198, 96);
pub const TITLE: Style = ACCENT.add_modifier(Modifier::BOLD);
pub const GOOD: Style = foreground(140, 214, 130);
pub const HARM: Style = foreground(255, 104, 92);
pub const ALARM: Style = HARM.add_modifier(Modifier::BOLD);
pub const WARNING: Style = foreground(255, 176, 80);
pub const SPEECH: Style = foreground(140, 206, 226);
pub const STORY: Style = foreground(198, 172, 240);
pub const PAGE: Style = foreground(232, 214, 170);
pub const HEALTH: Style = foreground(214, 66, 62);
pub const STAMINA: Style = foreground(104, 178, 96);
pub const ENERGY: Style = foreground(222, 186, 66);
pub const MANA: Style = foreground(86, 134, 232);
pub const EXPERIENCE: Style = foreground(160, 126, 220);
pub const CHOSEN_ROW: Color = Color::Rgb(62, 56, 84);
pub const DANGER: Color = Color::Rgb(84, 18, 22);
pub const MARKED: Color = Color::Rgb(104, 62, 10);
pub const HINT_CARD: Color = Color::Rgb(36, 32, 54);
pub const HINT: Style = foreground(232, 224, 250);

/// The full and the empty part of a meter.
pub const BAR: [&str; 2] = ["▆", "▁"];

/// Stands out, so that an author sees which colour is missing.
const PLACEHOLDER: Rgb = Rgb(255, 0, 255);

const fn foreground(red: u8, green: u8, blue: u8) -> Style {
    Style::new().fg(Color::Rgb(red, green, blue))
}

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => TEXT,
        Tone::Minor => DIM,
        Tone::Good => GOOD,
        Tone::Harm => HARM,
        Tone::Warning => WARNING,
        Tone::Speech => SPEECH,
        Tone::Story => STORY,
    }
}

/// A colour of the world, in the palette of the player's map.
pub fn named(view: View<'_>, colour: ColourId) -> Color {
    rgb(view.content.colour(view.world.map.plan().palette, colour).unwrap_or(PLACEHOLDER))
}

pub fn rgb(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// Turns greens toward blue and reds toward orange, which red-green blindness tells apart.
pub fn for_colour_blind(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let greenness = green.saturating_sub(red.max(blue));
    let redness = red.saturating_sub(green.max(blue));
    let blue = blue.saturating_add(greenness.saturating_mul(2)).saturating_sub(redness / 2);
    Color::Rgb(red.saturating_sub(greenness / 2), green - greenness / 4 + redness / 3, blue)
}

/// `percent` of the way from one colour to another.
pub fn blend(from: Color, to: Color, percent: u16) -> Color {
    let Color::Rgb(r0, g0, b0) = from else { return from };
    let Color::Rgb(r1, g1, b1) = to else { return from };
    let mix = |from: u8, to: u8| {
        ((u16::from(from) * (100 - percent) + u16::from(to) * percent) / 100) as u8
    };
    Color::Rgb(mix(r0, r1), mix(g0, g1), mix(b0, b1))
}

/// A creature or item, which is drawn on whatever background is there.
pub fn icon(view: View<'_>, look: &Look) -> (char, Style) {
    let style = look.colour.map_or(TEXT, |colour| Style::new().fg(named(view, colour)));
    (look.character(false), style.add_modifier(Modifier::BOLD))
}
