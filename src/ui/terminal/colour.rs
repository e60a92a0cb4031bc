//! How many colours the terminal has, and the nearest of them to each that is wanted.

use std::env;

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    Palette256,
    Palette16,
    None,
}

/// A colour as a terminal is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Default,
    Basic(u8),
    Indexed(u8),
    Rgb(u8, u8, u8),
}

impl Depth {
    pub fn detect() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let (term, colorterm) = (variable("TERM"), variable("COLORTERM"));
        if !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
            Self::None
        } else if matches!(&*colorterm, "truecolor" | "24bit")
            || term.ends_with("direct")
            || cfg!(windows)
        {
            Self::TrueColour
        } else if term.contains("256") {
            Self::Palette256
        } else {
            Self::Palette16
        }
    }

    pub fn foreground(self, colour: Color) -> Ink {
        match (self, colour) {
            (Self::TrueColour, Color::Rgb(red, green, blue)) => Ink::Rgb(red, green, blue),
            (Self::Palette256, Color::Rgb(red, green, blue)) => {
                Ink::Indexed(nearest_of_256([red, green, blue]))
            }
            (Self::Palette16, Color::Rgb(red, green, blue)) => {
                Ink::Basic(nearest_of_16([red, green, blue]))
            }
            _ => Ink::Default,
        }
    }

    /// Every background is dark, and sixteen colours have only one dark enough.
    pub fn background(self, colour: Color) -> Ink {
        if self == Self::Palette16 { Ink::Basic(0) } else { self.foreground(colour) }
    }
}

fn nearest_of_256(wanted: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let gap = |to: [u8; 3]| {
        (0..3).map(|nth| u32::from(wanted[nth].abs_diff(to[nth])).pow(2)).sum::<u32>()
    };
    let cube = wanted.map(|part| {
        (0..6).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(part)).unwrap_or(0_u8)
    });
    let mean = wanted.iter().map(|&part| u32::from(part)).sum::<u32>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if gap([8 + 10 * grey; 3]) < gap(cube.map(|level| LEVELS[usize::from(level)])) {
        232 + grey
    } else {
        16 + 36 * cube[0] + 6 * cube[1] + cube[2]
    }
}

/// Keeps the hue, and is never black, which would vanish.
fn nearest_of_16(wanted: [u8; 3]) -> u8 {
    let [red, green, blue] = wanted.map(u16::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if (most - least) * 4 < most || most < 80 {
        return [8, 7, 15][usize::from(most > 130) + usize::from(most > 225)];
    }
    let is_on = |part: u16| u8::from(part * 2 > most + least - (most - least) / 4);
    is_on(red) | is_on(green) << 1 | is_on(blue) << 2 | u8::from(most > 200) << 3
}
