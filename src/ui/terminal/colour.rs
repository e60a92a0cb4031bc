//! The nearest of the terminal's colours to each that is wanted.

use ratatui::style::Color;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    Palette256,
    Palette16,
    None,
}

impl Depth {
    pub fn foreground(self, colour: Color) -> Color {
        let Color::Rgb(red, green, blue) = colour else { return Color::Reset };
        match self {
            Self::TrueColour => colour,
            Self::Palette256 => Color::Indexed(nearest_of_256([red, green, blue])),
            Self::Palette16 => Color::Indexed(nearest_of_16([red, green, blue])),
            Self::None => Color::Reset,
        }
    }

    /// Every background is dark, and of sixteen colours only black is dark enough.
    pub fn background(self, colour: Color) -> Color {
        if self == Self::Palette16 { Color::Indexed(0) } else { self.foreground(colour) }
    }
}

fn nearest_of_256(wanted: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let gap = |to: [u8; 3]| {
        (0..3).map(|nth| u32::from(wanted[nth].abs_diff(to[nth])).pow(2)).sum::<u32>()
    };
    // From the second level on, they are 40 apart.
    let cube = wanted.map(|part| if part < 48 { 0 } else { (part.saturating_sub(36) / 40).max(1) });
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
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    if (most - least) * 4 < most || most < 96 {
        return [8, 7, 15][usize::from(most > 130) + usize::from(most > 225)];
    }
    let is_on = |part: u16| u8::from(part * 2 > most + least - (most - least) / 4);
    is_on(red) | is_on(green) << 1 | is_on(blue) << 2 | u8::from(most > 200) << 3
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::ui::theme;

    #[test]
    fn no_ink_of_any_palette_vanishes_into_its_light_at_any_depth() {
        let content = Content::builtin().unwrap().0;
        let looks = (content.creatures.iter().map(|(_, def)| &def.look))
            .chain(content.items.iter().map(|(_, def)| &def.look))
            .chain(content.grounds.iter().map(|(_, def)| &def.look));
        for look in looks {
            for (id, palette) in content.palettes.iter() {
                let colour = |name| content.colour(Some(id), name);
                let light = palette.light.or(content.palettes[content.rules.palette].light);
                // A colour of one region's palette is not drawn in the others.
                let paper = look.background.map_or(light, colour);
                let (Some(ink), Some(paper)) = (look.colour.and_then(colour), paper) else {
                    continue;
                };
                let ink = theme::rgb(ink);
                let paper = theme::rgb(paper);
                for depth in [Depth::TrueColour, Depth::Palette256, Depth::Palette16] {
                    assert_ne!(depth.foreground(ink), depth.background(paper), "{look:?} in {id}");
                }
            }
        }
    }

    #[test]
    fn each_depth_keeps_to_its_own_colours() {
        let red = Color::Rgb(255, 95, 95);
        assert_eq!(Depth::Palette256.foreground(red), Color::Indexed(203));
        assert_eq!(Depth::Palette16.foreground(red), Color::Indexed(9));
        assert_eq!(Depth::None.background(red), Color::Reset);
        assert_eq!(Depth::TrueColour.background(red), red);
    }
}
