//! Idle animation, such as water and flames, from the frames that content gives. On beat 0
//! everything has its usual look.

use ratatui::style::{Modifier, Style};

use crate::content::{self, Cycle};
use crate::grid::Pos;
use crate::ui::{Frame, theme};

/// Rain that is any thicker hides the ground.
const TILES_A_DROP: u32 = 12;

/// A number that looks random and is always the same for a tile. Animation uses it in place of
/// the game's generator, which it must not disturb.
pub fn grain(pos: Pos) -> u32 {
    let mixed = (pos.x as u32).wrapping_mul(0x9e37_79b1) ^ (pos.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16
}

/// The moment of idle animation that a frame shows.
#[derive(Clone, Copy)]
pub struct Beat {
    count: usize,
    is_ascii: bool,
}

impl Beat {
    pub fn of(frame: &Frame) -> Self {
        Self { count: frame.beat, is_ascii: frame.settings.ascii }
    }

    /// How many times a cycle has gone round on this tile, and its frame if it is not being held.
    fn position_in(self, cycle: &Cycle, pos: Pos) -> (usize, Option<&content::Frame>) {
        if self.count == 0 {
            return (0, None);
        }
        let hold = cycle.hold as usize;
        let length = (hold + cycle.frames.len()).max(1);
        // A wave is two tiles wide, and runs eastward on a slant.
        let lag = if cycle.rolls { (pos.x / 2 + pos.y).unsigned_abs() } else { grain(pos) >> 3 };
        let count = self.count + length - lag as usize % length;
        (count / length, (count % length).checked_sub(hold).and_then(|nth| cycle.frames.get(nth)))
    }

    /// A creature, item or ground as it looks now.
    pub fn animate(self, cycle: &Cycle, pos: Pos, usual: (char, Style)) -> (char, Style) {
        self.position_in(cycle, pos).1.map_or(usual, |frame| self.apply(frame, usual))
    }

    /// The drop on a tile, if it has one now. Each falls somewhere new.
    pub fn raindrop(
        self,
        cycle: Option<&Cycle>,
        pos: Pos,
        usual: (char, Style),
    ) -> Option<(char, Style)> {
        let (round, frame) = cycle.map_or((0, None), |cycle| self.position_in(cycle, pos));
        let is_wet =
            grain(Pos::new(pos.x, pos.y - (round % 4096) as i32)).is_multiple_of(TILES_A_DROP);
        is_wet.then(|| frame.map_or(usual, |frame| self.apply(frame, usual)))
    }

    fn apply(self, frame: &content::Frame, (glyph, style): (char, Style)) -> (char, Style) {
        let light = frame.light.percent();
        let toward = if light < 0 { theme::NIGHT } else { theme::WHITE };
        let percent = light.unsigned_abs();
        let fg = style.fg.map(|ink| theme::blend(ink, toward, percent));
        // The background brightens toward the glyph's colour, since white would wash it out.
        let glow = if light < 0 { theme::NIGHT } else { style.fg.unwrap_or(toward) };
        let bg = style.bg.map(|paper| theme::blend(paper, glow, percent / 4));
        let mut style = Style { fg, bg, ..style };
        // Bold shows the change on a terminal without colour.
        if light != 0 {
            style.add_modifier.set(Modifier::BOLD, light > 0);
        }
        (frame.character(self.is_ascii).unwrap_or(glyph), style)
    }
}
