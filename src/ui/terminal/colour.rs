//! The nearest of the terminal's colours to each that is wanted.

use ratatui::style::Color;

use super::depth::Depth;

/// A colour as a terminal is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Default,
    Basic(u8),
    Indexed(u8),
    Rgb(u8, u8, u8),
}

impl Depth {
    pub fn foreground(self, colour: Color) -> Ink {
        match (self, colour) {
            // The greys of the 256 colours are the same everywhere, and shorter to ask for.
            (Self::TrueColour, Color::Rgb(grey @ 8..=238, green, blue))
                if grey % 10 == 8 && [green, blue] == [grey; 2] =>
            {
                Ink::Indexed(232 + grey / 10)
            }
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
    use ratatui::layout::Rect;

    use super::super::painter::Painter;
    use super::*;
    use crate::content::Content;
    use crate::engine::game::Game;
    use crate::ui::buffer::Buffer;
    use crate::ui::canvas::Canvas;
    use crate::ui::keys::KeyCode;
    use crate::ui::screens::play::Play;
    use crate::ui::session::Session;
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
                let (Some(ink), Some(paper)) = (colour(look.colour.unwrap()), paper) else {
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
    fn a_step_on_open_ground_writes_under_1200_bytes() {
        let mut rows = vec![".".repeat(61); 41];
        rows[20].replace_range(30..31, "@");
        let content =
            Content::builder().map("field", rows.join("\n")).start("field").build().unwrap();
        for (width, height) in [(80, 24), (100, 30)] {
            let mut play = Play::new(Session::new(Game::new(&content, 0).unwrap()));
            let mut painter = Painter::new();
            let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
            painter.configure(Depth::TrueColour, false);
            let bytes = ".lhlhjkjkub".chars().map(|key| {
                play.press(KeyCode::Char(key).into());
                let mut canvas = Canvas::new(&mut frame);
                play.draw(&mut canvas);
                let cursor = canvas.cursor;
                painter.paint(&mut frame, cursor).len()
            });
            let steps: Vec<usize> = bytes.skip(1).collect();
            assert!(steps.iter().all(|&bytes| bytes < 1200), "{width}x{height}: {steps:?}");
        }
    }

    #[test]
    fn each_depth_keeps_to_its_own_colours() {
        let red = Color::Rgb(255, 95, 95);
        assert_eq!(Depth::Palette256.foreground(red), Ink::Indexed(203));
        assert_eq!(Depth::Palette16.foreground(red), Ink::Basic(9));
        assert_eq!(Depth::None.background(red), Ink::Default);
        assert_eq!(Depth::TrueColour.background(Color::Rgb(18, 18, 18)), Ink::Indexed(233));
    }
}
