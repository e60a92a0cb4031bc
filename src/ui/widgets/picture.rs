//! Pictures in half blocks, or in shades of plain characters where there are no blocks or no colours.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::put;
use crate::content::{Picture, Rgb};
use crate::ui::terminal::Depth;
use crate::ui::{Frame, theme};

/// Each with the brightness from which it is used. Dark land stays blank.
const SHADES: [(usize, char); 4] = [(1500, '#'), (1050, '+'), (900, ':'), (700, '.')];

/// In rows of cells.
pub fn height(picture: &Picture) -> u16 {
    u16::try_from(picture.rows.len().div_ceil(2)).unwrap_or(u16::MAX)
}

pub fn width(picture: &Picture) -> usize {
    picture.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
}

/// The character that shows two pixels, one above the other. `None` if both are clear.
pub fn half_blocks(pixels: [Option<Color>; 2]) -> Option<(char, Style)> {
    Some(match pixels {
        [None, None] => return None,
        [Some(top), None] => ('▀', Style::new().fg(top)),
        [None, Some(bottom)] => ('▄', Style::new().fg(bottom)),
        [Some(top), Some(bottom)] => {
            (if top == bottom { '█' } else { '▀' }, Style::new().fg(top).bg(bottom))
        }
    })
}

/// Draws a picture, centred in `area`. Its first and last columns are repeated out to the sides.
pub fn draw(frame: &mut Frame, picture: &Picture, area: Rect) {
    let is_shaded = frame.settings.ascii || frame.depth == Depth::None;
    let width = width(picture);
    let inks = |nth: usize| -> Vec<Option<Rgb>> {
        let ink = |pixel| picture.inks.0.iter().find(|(glyph, _)| glyph.get() == pixel);
        let pixels = picture.rows.get(nth).into_iter().flat_map(|row| row.chars());
        pixels.map(|pixel| ink(pixel).map(|&(_, ink)| ink)).collect()
    };
    for row in 0..area.height.min(height(picture)) {
        let halves = [inks(2 * usize::from(row)), inks(2 * usize::from(row) + 1)];
        let paper = Style::new().bg(sky(picture, row));
        for x in 0..area.width {
            let column = (usize::from(x) + width / 2).saturating_sub(usize::from(area.width / 2));
            let column = column.min(width.saturating_sub(1));
            let pixels = halves.each_ref().map(|half| *half.get(column)?);
            let (glyph, style) = if is_shaded {
                shaded(pixels)
            } else {
                let blocks = half_blocks(pixels.map(|pixel| pixel.map(theme::rgb)));
                blocks.map_or((' ', paper), |(glyph, style)| (glyph, paper.patch(style)))
            };
            put(frame, (area.x + x, area.y + row), glyph, style);
        }
    }
}

fn shaded(pixels: [Option<Rgb>; 2]) -> (char, Style) {
    let ink = pixels.into_iter().flatten().max_by_key(|ink| ink.brightness());
    let shade =
        SHADES.into_iter().find(|&(least, _)| ink.is_some_and(|it| it.brightness() >= least));
    (shade.map_or(' ', |(_, glyph)| glyph), Style { fg: ink.map(theme::rgb), ..Style::new() })
}

fn sky(picture: &Picture, row: u16) -> Color {
    // The last fifth is left to the ground, so that the last colour meets the horizon.
    let horizon = (usize::from(height(picture)) * 4 / 5).max(1);
    let percent = usize::from(row) * picture.sky.len().saturating_sub(1) * 100 / horizon;
    let stop = |nth| {
        picture.sky.get(nth).or(picture.sky.last()).map_or(theme::NIGHT, |&it| theme::rgb(it))
    };
    theme::blend(stop(percent / 100), stop(percent / 100 + 1), (percent % 100) as u16)
}
