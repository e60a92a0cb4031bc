//! A creature's face, two pixels to a cell, as well as the terminal can show it.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType};

use super::picture::half_blocks;
use super::put;
use crate::content::{CreatureId, Pixels, Portrait, Rgb};
use crate::engine::rules::View;
use crate::ui::terminal::Depth;
use crate::ui::{Frame, theme};

/// In cells, at its smallest.
pub const WIDTH: u16 = Portrait::SIDE as u16;
pub const HEIGHT: u16 = WIDTH / 2;
/// The beats for which the usual frame is held, before the others have one each.
const HOLD: usize = 8;
/// From dark to bright.
const SHADES: [char; 8] = ['.', ':', '-', '=', '+', '*', '#', '@'];

/// A colour that a whole face is drawn toward, and by how many percent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wash(pub Color, pub u16);

/// A portrait, as large as fits in the middle of its area, on the background that is there.
pub struct Face<'a> {
    pub view: View<'a>,
    pub kind: CreatureId,
    pub wash: Option<Wash>,
}

impl Face<'_> {
    pub fn draw(self, frame: &mut Frame, area: Rect) {
        let Self { view, kind, wash } = self;
        let scale = (area.width / WIDTH).min(area.height / HEIGHT).max(1);
        let width = (WIDTH * scale).min(area.width);
        let height = (HEIGHT * scale).min(area.height);
        let x = area.x + (area.width - width) / 2;
        let y = area.y + (area.height - height) / 2;
        let area = Rect { x, y, width, height };
        let def = &view.content.creatures[kind];
        let pixels = view.content.portrait(kind).and_then(|portrait| {
            let moves = portrait.frames() > 1 && frame.settings.animation && wash.is_none();
            frame.is_moving |= moves;
            // Faces in a row do not blink together.
            let own = || (frame.beat + usize::from(area.x)) % (HOLD + portrait.frames() - 1);
            let beat = if moves && frame.beat > 0 { own() } else { 0 };
            portrait.pixels((beat + 1).saturating_sub(HOLD), &def.inks)
        });
        let Some(pixels) = pixels else {
            return placeholder(frame, area, theme::icon(view, &def.look), wash);
        };
        let range = brightness_range(&pixels);
        for Position { x, y } in area.positions() {
            let pixel = |half: u16| {
                pixels[usize::from((2 * (y - area.y) + half) / scale)]
                    [usize::from((x - area.x) / scale)]
            };
            if let Some((glyph, style)) = cell(frame, [pixel(0), pixel(1)], range, wash) {
                put(frame, (x, y), glyph, style);
            }
        }
    }
}

fn washed(colour: Color, wash: Option<Wash>) -> Color {
    wash.map_or(colour, |Wash(toward, percent)| theme::blend(colour, toward, percent))
}

fn brightness_range(pixels: &Pixels) -> (usize, usize) {
    let all = || pixels.as_flattened().iter().flatten().map(|&it| it.brightness());
    (all().min().unwrap_or(0), all().max().unwrap_or(0))
}

/// The glyph and colours for two pixels. `None` leaves the cell bare.
fn cell(
    frame: &Frame,
    halves: [Option<Rgb>; 2],
    (darkest, brightest): (usize, usize),
    wash: Option<Wash>,
) -> Option<(char, Style)> {
    let colour = |it| washed(theme::rgb(it), wash);
    let shade = |it: Rgb| {
        (SHADES.len() - 1)
            - (brightest - it.brightness()) * (SHADES.len() - 1) / (brightest - darkest).max(1)
    };
    let brighter = halves.into_iter().flatten().max_by_key(|&it| it.brightness())?;
    if frame.settings.ascii {
        let sum: usize = halves.into_iter().flatten().map(shade).sum();
        return Some((SHADES[sum / 2], Style::new().fg(colour(brighter))));
    }
    // With no paper to colour, the darkest inks are left bare, so that eyes and outlines show.
    let has_paper = matches!(frame.depth, Depth::TrueColour | Depth::Palette256);
    let shown = halves.map(|half| half.filter(|&it| has_paper || shade(it) > 1).map(colour));
    match shown {
        [Some(top), Some(_)] if !has_paper => Some(('█', Style::new().fg(top))),
        _ => half_blocks(shown),
    }
}

/// The creature's glyph in a hatched frame, for one that has no portrait.
fn placeholder(frame: &mut Frame, area: Rect, (glyph, style): (char, Style), wash: Option<Wash>) {
    let ink = washed(style.fg.unwrap_or(theme::PANEL), wash);
    let faded = |percent| Style::new().fg(theme::blend(ink, theme::PANEL, percent));
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(faded(45));
    let middle = Position::new(area.x + area.width / 2, area.y + area.height.saturating_sub(1) / 2);
    for at in block.inner(area).positions() {
        if at.y != middle.y || at.x.abs_diff(middle.x) > 1 {
            put(frame, at, '░', faded(80));
        }
    }
    frame.render_widget(block, area);
    if area.contains(middle) {
        put(frame, middle, glyph, style.fg(ink));
    }
}
