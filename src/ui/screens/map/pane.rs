//! The map pane: seen tiles bright, remembered ones dim.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use rustc_hash::FxHashMap;

use super::light::Light;
use super::tiles;
use crate::content::{Cycle, GroundId, Look, MapId, TileFlags};
use crate::engine::rules::View;
use crate::engine::world::Actor;
use crate::grid::Pos;
use crate::ui::animation::idle::Beat;
use crate::ui::canvas::Canvas;
use crate::ui::session::Session;
use crate::ui::theme;

/// What aiming draws on a tile.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Shown where it would hide no creature or item.
    pub glyph: Option<char>,
    pub colour: Color,
}

pub type Marks = FxHashMap<Pos, Mark>;

/// Stays still until the player nears the edge of the pane.
#[derive(Default)]
pub struct Camera {
    /// The tile at the pane's top left.
    pub corner: Pos,
    map: Option<MapId>,
}

impl Camera {
    fn follow(&mut self, view: View<'_>, focus: Pos, pane: Rect) {
        let size = view.world.map.size();
        let sight = i32::from(view.content.rules.sight);
        let is_new_map = self.map.replace(view.world.map.id) != Some(view.world.map.id);
        let axis = |corner: i32, focus: i32, pane: u16, map: u16| {
            let pane = i32::from(pane);
            let map = i32::from(map);
            let margin = (pane / 4 + 1).min(sight);
            if map <= pane {
                (map - pane) / 2
            } else if is_new_map || focus < corner + margin || focus >= corner + pane - margin {
                (focus - pane / 2).clamp(0, map - pane)
            } else {
                corner.clamp(0, map - pane)
            }
        };
        let x = axis(self.corner.x, focus.x, pane.width, size.width);
        self.corner = Pos::new(x, axis(self.corner.y, focus.y, pane.height, size.height));
    }
}

/// How each ground on screen looks. There are few, and looking up their colours is the slow part.
#[derive(Default)]
struct Grounds<'a>(Vec<(GroundId, GroundLook<'a>)>);

type GroundLook<'a> = ((char, Style), Option<&'a Cycle>);

impl<'a> Grounds<'a> {
    fn look(&mut self, view: View<'a>, ground: GroundId, is_ascii: bool) -> GroundLook<'a> {
        let known = self.0.iter().find(|(id, _)| *id == ground).map(|&(_, look)| look);
        known.unwrap_or_else(|| {
            let look = &view.content.grounds[ground].look;
            // Two grounds may share a symbol and not a glyph.
            let still = (look.character(is_ascii), tiles::ground(view, look).1);
            self.0.push((ground, (still, look.motion.as_deref())));
            (still, look.motion.as_deref())
        })
    }
}

/// How a creature or an item moves. The player holds still, to be found at a glance.
fn motion<'a>(view: View<'a>, look: &'a Look, actor: Option<&Actor>) -> Option<&'a Cycle> {
    let breathes = actor.is_some_and(|actor| !actor.id.is_player());
    look.motion.as_deref().or(view.content.rules.breathing.as_ref().filter(|_| breathes))
}

/// The grounds in sight that give light.
fn lamps(view: View<'_>) -> Vec<(Pos, Color)> {
    let lamp = |pos| Some((pos, theme::named(view, view.ground(pos)?.look.glow?)));
    view.world.sight.positions().filter_map(lamp).collect()
}

/// Keeps `focus` in view and marks it; without one, the player.
pub fn draw(
    session: &Session,
    camera: &mut Camera,
    canvas: &mut Canvas<'_, '_>,
    pane: Rect,
    focus: Option<Pos>,
    marks: &Marks,
) {
    let view = session.view();
    let sees_all = session.is_debugging();
    let world = view.world;
    let map = &view.world.map;
    let me = view.world.player();
    let known = if sees_all { map.current() } else { map.known() };
    let centre = focus.unwrap_or(me.pos);
    camera.follow(view, centre, pane);
    let beat = Beat::of(canvas.ctx);
    let light = Light::new(view, &lamps(view), beat);
    let mut grounds = Grounds::default();
    let mut is_moving = light.rain.is_some();
    let mut stir = |cycle: Option<&Cycle>, pos, still| {
        let Some(cycle) = cycle.filter(|it| !it.frames.is_empty()) else { return still };
        is_moving = true;
        beat.stir(cycle, pos, still)
    };
    let deadly_tiles = &session.outlook().deadly_tiles;
    let tile = |x: u16, y: u16| {
        Pos::new(camera.corner.x + i32::from(x - pane.x), camera.corner.y + i32::from(y - pane.y))
    };
    let mut draw_cell = |x, y, pos| {
        if (sees_all || map.seen.contains(pos))
            && let Some(terrain) = known.terrain(pos)
        {
            let is_seen = world.sees(pos);
            let tile_flags = terrain.tile_flags;
            let (still, cycle) = grounds.look(view, terrain.ground, canvas.is_ascii);
            let (glyph, style) = stir(cycle.filter(|_| is_seen), pos, still);
            let is_bare = terrain.capabilities.is_empty();
            let (mut glyph, mut style) = match style.bg {
                None if is_seen => light.on(pos, (glyph, style.bg(light.ambient)), is_bare),
                None if is_bare => tiles::thinned((glyph, style), pos),
                _ if !is_seen => (glyph, tiles::remembered(style)),
                _ if tile_flags.intersects(TileFlags::UNSAFE) => {
                    light.on(pos, (glyph, tiles::weathered(style, pos)), false)
                }
                _ => light.on(pos, (glyph, style), is_bare),
            };
            let actor = map.actor_at(pos).filter(|_| is_seen || sees_all);
            let top = || known.items_at(pos).last().map(|lying| lying.stack);
            let item = || top().map(|it| view.content.items[it.item].look_of(it.count));
            let thing = actor.map(|actor| &view.def(actor).look).or_else(item);
            let is_landmark =
                tile_flags.intersects(TileFlags::GATE | TileFlags::TICKS | TileFlags::SHRINE);
            if let Some(look) = thing {
                let still = (look.character(canvas.is_ascii), theme::icon(view, look).1);
                let (icon, ink) = stir(motion(view, look, actor).filter(|_| is_seen), pos, still);
                let ink = if is_seen { ink } else { tiles::remembered(ink) };
                let glow = look.background.filter(|_| is_seen);
                let bg = glow.map(|colour| theme::named(view, colour)).or(style.bg);
                glyph = icon;
                style = Style { bg, ..ink };
            } else if is_landmark && is_seen {
                style = style.bold();
            }
            if deadly_tiles.contains(&pos) {
                (glyph, style) = if thing.is_some() || is_landmark {
                    (glyph, theme::ALARM.bg(theme::NIGHT).reversed())
                } else {
                    (tiles::REACH, theme::HARM.bg(theme::DANGER))
                };
            }
            if let Some(mark) = marks.get(&pos) {
                style.bg = Some(theme::blend(style.bg.unwrap_or(theme::NIGHT), mark.colour, 26));
                if let Some(sign) = mark.glyph.filter(|_| thing.is_none()) {
                    glyph = sign;
                    style = style.fg(mark.colour).bold();
                }
            } else if !is_seen
                && map.plan().setting.dark
                && !tile_flags.intersects(TileFlags::DEADLY)
            {
                style = tiles::benighted(style);
            }
            canvas.put(x, y, glyph, style);
        }
        if pos == centre {
            canvas.cursor = Position { x, y };
            canvas.ctx.keep_clear = Some(canvas.cursor);
            if focus.is_some() {
                let mark = theme::ACCENT.bg(theme::NIGHT).add_modifier(Modifier::REVERSED);
                canvas.restyle(Rect::new(x, y, 1, 1), mark);
            }
        }
    };
    // Plain loops, since every key goes through each cell.
    for y in pane.top()..pane.bottom() {
        for x in pane.left()..pane.right() {
            let pos = tile(x, y);
            if sees_all || map.seen.contains(pos) || pos == centre {
                draw_cell(x, y, pos);
            }
        }
    }
    canvas.ctx.is_moving |= is_moving;
}
