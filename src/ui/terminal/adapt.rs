//! One pass over the finished frame, which fits it to the terminal and to the player's options.
//! Screens can therefore draw in true colour and Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::ascii::StandIns;
use crate::content::Definitions;
use crate::ui::{Frame, theme, widgets};

/// `content` is that of the game on screen, if there is one.
pub fn adapt(frame: &mut Frame, content: Option<&Definitions>) {
    let tinted = |colour| match frame.settings.colour_blind {
        true => theme::for_colour_blind(colour),
        false => colour,
    };
    let convert = |(fg, bg)| {
        let bg = if bg == Color::Reset { theme::NIGHT } else { bg };
        (frame.depth.foreground(tinted(fg)), frame.depth.background(tinted(bg)))
    };
    // Most cells have the colours of the cell before, so the last conversion is kept.
    let mut wanted = (Color::Reset, Color::Reset);
    let mut converted = convert(wanted);
    for cell in &mut frame.buffer.content {
        if wanted != (cell.fg, cell.bg) {
            wanted = (cell.fg, cell.bg);
            converted = convert(wanted);
        }
        (cell.fg, cell.bg) = converted;
    }
    if frame.settings.ascii {
        to_ascii(frame.buffer, &content.map(StandIns::of).unwrap_or_default());
    }
}

fn to_ascii(buffer: &mut Buffer, stand_ins: &StandIns) {
    for nth in 0..buffer.content.len() {
        let cell = &mut buffer.content[nth];
        if cell.symbol().is_ascii() {
            continue;
        }
        let is_wide = widgets::width(cell.symbol()) > 1;
        let stand_in = cell.set_char(stand_ins.get(cell.symbol())).clone();
        // A wide character also covered the next cell.
        if is_wide && let Some(next) = buffer.content.get_mut(nth + 1) {
            *next = stand_in;
        }
    }
}
