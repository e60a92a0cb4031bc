//! The map pane: seen tiles bright, remembered ones dim.

use ratatui::style::{Color, Style};
use rustc_hash::{FxHashMap, FxHashSet};

use super::light::Light;
use super::{Camera, tiles};
use crate::content::{Cycle, GroundId, Look, TileFlags};
use crate::engine::rules::View;
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::world::Actor;
use crate::grid::{Direction, Pos};
use crate::text;
use crate::ui::animation::idle::Beat;
use crate::ui::session::Session;
use crate::ui::widgets::put;
use crate::ui::{Frame, theme};

/// What aiming draws on a tile.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Shown where it would hide no creature or item.
    pub glyph: Option<char>,
    pub colour: Color,
    /// Whoever stands here is hit, and is shown in reverse video.
    pub is_hit: bool,
}

impl Mark {
    pub const fn new(glyph: Option<char>, colour: Color) -> Self {
        Self { glyph, colour, is_hit: false }
    }
}

pub type Marks = FxHashMap<Pos, Mark>;

/// How a creature or an item moves. The player holds still, to be found at a glance.
fn motion<'a>(view: View<'a>, look: &'a Look, actor: Option<&Actor>) -> Option<&'a Cycle> {
    let breathes = actor.is_some_and(|actor| !actor.id.is_player());
    look.motion.as_deref().or(view.content.rules.breathing.as_ref().filter(|_| breathes))
}

/// The look of the field that is drawn on a tile. A harmful one shows first, then one in the air.
fn field_look(view: View<'_>, pos: Pos) -> Option<&Look> {
    let fields = view.world.map.fields_at(pos).iter().map(|it| &view.content.fields[it.kind]);
    Some(
        &fields
            .max_by_key(|def| (def.tile_flags().intersects(TileFlags::HAZARD), !def.floor))?
            .look,
    )
}

/// The grounds and fields in sight that give light.
fn lamps(view: View<'_>) -> Vec<(Pos, Color)> {
    let glow = |pos| field_look(view, pos).and_then(|it| it.glow).or(view.ground(pos)?.look.glow);
    let lamp = |pos| Some((pos, theme::named(view, glow(pos)?)));
    view.world.sight.positions().filter_map(lamp).collect()
}

pub fn draw(frame: &mut Frame, session: &Session, camera: &Camera, marks: &Marks) {
    let view = session.view();
    let sees_all = session.is_debugging();
    let map = &view.world.map;
    let known = if sees_all { map.current() } else { map.known() };
    let deadly_tiles = &session.outlook().deadly_tiles;
    let marked = FxHashSet::from_iter(text::marked_tiles(view).into_iter().map(|(_, pos)| pos));
    let sleepers = view.world.actors_in_view().into_iter().filter(|it| it.is_asleep);
    let snores = FxHashSet::from_iter(sleepers.map(|it| it.pos.step(Direction::North)));
    let is_ascii = frame.settings.ascii;
    let beat = Beat::of(frame);
    let light = Light::new(view, &lamps(view), beat);

    let mut is_moving = light.rain.is_some();
    let mut animate = |cycle: Option<&Cycle>, pos, still| {
        let Some(cycle) = cycle.filter(|it| !it.frames.is_empty()) else { return still };
        is_moving = true;
        beat.animate(cycle, pos, still)
    };
    // Looking up a ground's colours is the slow part, so it is done once for each kind.
    let mut grounds: FxHashMap<GroundId, _> = FxHashMap::default();

    for cell in camera.pane.positions() {
        let pos = camera.tile_at(cell);
        if !sees_all && !map.seen.contains(pos) {
            continue;
        }
        let Some(terrain) = known.terrain(pos) else { continue };
        let is_seen = view.world.sees(pos);
        let tile_flags = terrain.tile_flags;
        let (still, cycle) = *grounds.entry(terrain.ground).or_insert_with(|| {
            let look = &view.content.grounds[terrain.ground].look;
            ((look.character(is_ascii), tiles::ground_style(view, look)), look.motion.as_deref())
        });
        let (glyph, style) = animate(cycle.filter(|_| is_seen), pos, still);
        let is_hidden =
            tile_flags.intersects(TileFlags::TOUCHABLE) && text::hides_a_touch(view, pos);
        let is_bare = terrain.capabilities.is_empty()
            || is_hidden && view.content.grounds[terrain.ground].capabilities.is_empty();
        let (mut glyph, mut style) = match style.bg {
            // Light has nothing to fall on outside the walls.
            None if glyph == ' ' => (glyph, style),
            None if is_seen => light.on(pos, (glyph, style.bg(light.ambient)), is_bare),
            _ if !is_seen => (glyph, tiles::remembered(style)),
            _ if tile_flags.intersects(TileFlags::UNSAFE) => {
                light.on(pos, (glyph, tiles::textured(style, pos)), false)
            }
            _ => light.on(pos, (glyph, style), is_bare),
        };

        let field = field_look(view, pos).filter(|_| is_seen || sees_all);
        if let Some(look) = field {
            let own = tiles::ground_style(view, look);
            let still = (look.character(is_ascii), Style { bg: own.bg.or(style.bg), ..own });
            let (sign, ink) = animate(look.motion.as_deref(), pos, still);
            style = ink;
            // No field hides ground that kills.
            if !tile_flags.intersects(TileFlags::DEADLY) {
                glyph = sign;
            }
        }

        let actor = map.actor_at(pos).filter(|_| is_seen || sees_all);
        let top = || known.items_at(pos).last().map(|item| item.stack);
        let item = || top().map(|it| view.content.items[it.item].look_of(it.count));
        let thing = actor.map(|actor| &view.def(actor).look).or_else(item);
        let is_landmark =
            tile_flags.intersects(TileFlags::GATE | TileFlags::TICKS | TileFlags::SHRINE);
        if let Some(look) = thing {
            let still = (look.character(is_ascii), theme::icon(view, look).1);
            let (icon, ink) = animate(motion(view, look, actor).filter(|_| is_seen), pos, still);
            let ink = if is_seen { ink } else { tiles::remembered(ink) };
            let glow = look.background.filter(|_| is_seen && field.is_none());
            let bg = glow.map(|colour| theme::named(view, colour)).or(style.bg);
            glyph = icon;
            style = Style { bg, ..ink };
        } else if is_landmark && is_seen {
            style = style.bold();
        }

        if let Some(foe) = actor.filter(|it| it.is_hostile()) {
            style = tiles::of_awareness(style, Awareness::of(view, foe));
        }
        let mut matters = TileFlags::DEADLY | TileFlags::HAZARD;
        matters.set(TileFlags::TOUCHABLE, !is_hidden);
        let is_open = thing.is_none() && !is_landmark && !tile_flags.intersects(matters);
        if marked.contains(&pos) {
            style = style.bg(theme::MARKED);
            // The mark is more urgent than a harmless field.
            if is_open {
                glyph = tiles::MARKED;
                style = style.patch(theme::WARNING).bold();
            } else if actor.is_some_and(|it| !it.is_hostile()) {
                style = style.underlined();
            }
        } else if is_open && field.is_none() && snores.contains(&pos) {
            glyph = tiles::SNORE;
            style = style.patch(theme::SPEECH).italic();
        }

        if deadly_tiles.contains(&pos) {
            (glyph, style) = if thing.is_some() || is_landmark {
                (glyph, theme::ALARM.bg(theme::NIGHT).reversed())
            } else {
                (tiles::DEADLY, theme::HARM.bg(theme::DANGER))
            };
        }
        if let Some(mark) = marks.get(&pos) {
            style.bg = Some(theme::blend(style.bg.unwrap_or(theme::NIGHT), mark.colour, 26));
            if let Some(sign) = mark.glyph.filter(|_| thing.is_none()) {
                glyph = sign;
                style = style.fg(mark.colour).bold();
            } else if mark.is_hit {
                style = style.fg(mark.colour).bg(theme::NIGHT).reversed();
            }
        } else if !is_seen && map.plan().setting.dark && !tile_flags.intersects(TileFlags::DEADLY) {
            style = tiles::darkened(style);
        }
        // Where the terminal has too few colours to fade a tile, it is drawn faint.
        let shown = |style: Style| style.fg.map(|ink| frame.depth.foreground(ink));
        if !is_seen && shown(style) == shown(still.1) {
            style = style.dim();
        }
        put(frame, cell, glyph, style);
    }
    frame.is_moving |= is_moving;
}
