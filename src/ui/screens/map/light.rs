//! What light and weather do to the ground in sight.
//!
//! Only a lantern's small light follows the player. A wider one would change the colour of every
//! tile at each step, and the whole view would be sent to the terminal again.

use ratatui::style::{Color, Style};
use rustc_hash::FxHashMap;

use crate::content::{Cycle, Rgb, Sky, TileFlags};
use crate::engine::rules::View;
use crate::engine::rules::ground::{light, weather};
use crate::grid::{FieldOfView, Pos};
use crate::ui::animation::idle::Beat;
use crate::ui::theme;

pub const RAINDROP: char = '\'';
const RAIN: Color = Color::Rgb(126, 170, 226);
const OVERCAST: Color = Color::Rgb(14, 28, 58);
const SUN: Color = Color::Rgb(255, 208, 96);
const FLAME: Color = Color::Rgb(255, 184, 84);
const DEFAULT_AMBIENT: Rgb = Rgb(32, 30, 28);
const GLOW_RADIUS: u8 = 4;
const TILES_PER_LAMP: usize = 41;
/// Further lamps give no light, so that a map full of them still draws quickly.
const MAX_LAMPS: usize = 24;

pub struct Light<'a> {
    /// The background of ground that has none of its own.
    pub ambient: Color,
    sky: Option<Sky>,
    /// How rain falls.
    pub rain: Option<&'a Cycle>,
    beat: Beat,
    /// The colour and strength of the brightest glow on each tile that has one.
    glows: FxHashMap<Pos, (Color, u16)>,
    /// On a dark map, where the player stands and the radius of their light.
    lantern: Option<(Pos, u8)>,
}

impl<'a> Light<'a> {
    pub fn new(view: View<'a>, lamps: &[(Pos, Color)], beat: Beat) -> Self {
        let content = view.content;
        let map = &view.world.map;
        let mut palettes = map.plan().palette.into_iter().chain([content.rules.palette]);
        let ambient = palettes.find_map(|id| content.palettes[id].light).unwrap_or(DEFAULT_AMBIENT);
        let mut glows = FxHashMap::default();
        let mut reach = FieldOfView::default();
        glows.reserve(lamps.len().min(MAX_LAMPS) * TILES_PER_LAMP);
        for &(lamp, colour) in lamps.iter().take(MAX_LAMPS) {
            let shine = |pos: Pos| {
                // A cell is about twice as tall as it is wide.
                let gap = (pos.x - lamp.x).pow(2) + 3 * (pos.y - lamp.y).pow(2);
                let strength = [(4, 24), (12, 14), (21, 7)].into_iter().find(|&(to, _)| gap <= to);
                if let Some((_, strength)) = strength
                    && glows.get(&pos).is_none_or(|&(_, other)| other < strength)
                {
                    glows.insert(pos, (colour, strength));
                }
            };
            reach.cast(
                lamp,
                GLOW_RADIUS,
                |pos| map.tile_flags(pos).intersects(TileFlags::OPAQUE),
                shine,
            );
        }
        let phase = weather::phase(view);
        let sky = phase.and_then(|it| it.sky);
        let rain = phase.and_then(|it| it.motion.as_ref());
        let me = view.world.player();
        let radius = light::lantern(content, me)
            .map_or(0, |it| if view.world.beam.is_some() { it.beam } else { it.aura });
        let lantern = map.plan().setting.dark.then_some((me.pos, radius));
        Self { ambient: theme::rgb(ambient), sky, rain, beat, glows, lantern }
    }

    /// A ground in sight, as it is lit. Rain shows only on `is_bare` ground, so that it hides nothing.
    pub fn on(&self, pos: Pos, (glyph, style): (char, Style), is_bare: bool) -> (char, Style) {
        let wash = |style: Style, colour, percent| Style {
            fg: style.fg.map(|ink| theme::blend(ink, colour, percent)),
            bg: style.bg.map(|paper| theme::blend(paper, colour, percent)),
            ..style
        };
        let style = self.glows.get(&pos).map_or(style, |&(glow, by)| wash(style, glow, by));
        let style = match self.lantern {
            None => style,
            Some((_, 0)) => wash(style, theme::NIGHT, 35),
            Some((at, reach)) => {
                let far = ((at.crow_distance(pos) * 100).isqrt() * 10 / u64::from(reach)).min(100);
                wash(wash(style, FLAME, 30 - far as u16 / 5), theme::NIGHT, far as u16 * 2 / 5)
            }
        };
        match self.sky {
            None => (glyph, style),
            Some(Sky::Sun) => {
                let is_in_shaft = (pos.x + pos.y).rem_euclid(13) < 4;
                (glyph, wash(style, SUN, if is_in_shaft { 17 } else { 8 }))
            }
            Some(Sky::Rain) => {
                let style = wash(style, OVERCAST, 42);
                let drop = || self.beat.raindrop(self.rain, pos, (RAINDROP, style.fg(RAIN)));
                is_bare.then(drop).flatten().unwrap_or((glyph, style))
            }
        }
    }
}
