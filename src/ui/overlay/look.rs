//! Look mode: a cursor on the map, and a card that describes what is under it.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::reader::Rows;
use super::{Deed, Overlay, Reply};
use crate::content::Traits;
use crate::describe;
use crate::grid::Pos;
use crate::rules::Scene;
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};
use crate::ui::session::Session;
use crate::ui::{hud, theme};

/// Tiles that the cursor jumps for a run.
const STRIDE: usize = 8;

pub struct Look {
    at: Pos,
    /// Where that tile was last drawn.
    cell: Position,
}

impl Look {
    pub fn new(scene: Scene<'_>, at: Option<Pos>) -> Self {
        let mut look = Self { at: scene.world.player().pos, cell: Position::ORIGIN };
        look.move_to(scene, at.unwrap_or_else(|| things(scene)[0]));
        look
    }

    fn move_to(&mut self, scene: Scene<'_>, pos: Pos) {
        let size = scene.world.map.size();
        let (right, bottom) = (i32::from(size.width) - 1, i32::from(size.height) - 1);
        self.at = Pos::new(pos.x.min(right).max(0), pos.y.min(bottom).max(0));
    }

    fn cycle(&mut self, scene: Scene<'_>, is_backward: bool) {
        let mut things = things(scene);
        if is_backward {
            things.reverse();
        }
        let next = things.iter().position(|&pos| pos == self.at).map_or(0, |nth| nth + 1);
        self.at = things[next % things.len()];
    }
}

/// Enemies, others, items and landmarks, the nearest of each ground that acts, and the player.
fn things(scene: Scene<'_>) -> Vec<Pos> {
    let (world, here) = (scene.world, scene.world.player().pos);
    let mut actors = world.actors_in_view();
    actors.sort_by_key(|actor| !actor.is_hostile());
    let ground = |pos| world.map.terrain(pos).map(|terrain| terrain.ground);
    let acts = |&pos: &Pos| world.map.traits(pos).any(Traits::DEADLY.with(Traits::TICKS));
    let mut hazards: Vec<Pos> = world.sight.positions().filter(acts).collect();
    hazards.sort_by_key(|&pos| (ground(pos), pos.distance(here)));
    hazards.dedup_by_key(|pos| ground(*pos));
    let mut things: Vec<Pos> = actors.iter().map(|actor| actor.pos).collect();
    for pos in describe::notable_tiles(scene).into_iter().chain(hazards).chain([here]) {
        if !things.contains(&pos) {
            things.push(pos);
        }
    }
    things
}

/// The figures of all that is on the tile, with the story of the topmost if there is room.
fn rows(scene: Scene<'_>, pos: Pos, width: u16, with_story: bool) -> Rows {
    let mut rows = Rows::new();
    for (nth, thing) in describe::tile(scene, pos).into_iter().enumerate() {
        let (glyph, style) = hud::icon(scene, thing.look);
        let title = Span::styled(thing.title, theme::BRIGHT);
        rows.push(vec![Span::styled(format!("{glyph} "), style), title]);
        let story = (nth == 0 && with_story).then_some((&**thing.story, theme::DIM));
        for (text, style) in thing.facts.iter().map(|it| (&**it, theme::TEXT)).chain(story) {
            let lines = canvas::wrap(text, width).into_iter().filter(|line| !line.is_empty());
            rows.extend(lines.map(|line| vec![Span::styled(line.into_owned(), style)]));
        }
    }
    if rows.is_empty() {
        rows.push(vec![Span::styled("You have not seen this place.", theme::DIM)]);
    }
    rows
}

impl Overlay for Look {
    fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        let scene = session.scene();
        self.cell = canvas.cursor;
        let outer = (stage.width * 2 / 5).clamp(38, 48);
        let is_in_the_way = self.cell.x + 2 >= stage.right().saturating_sub(outer);
        let x = if is_in_the_way { stage.x } else { stage.right() - outer };
        let mut rows = rows(scene, self.at, outer - 4, true);
        if rows.len() + 2 > stage.height.into() {
            rows = self::rows(scene, self.at, outer - 4, false);
        }
        let height = (rows.len().min(999) as u16 + 2).min(stage.height);
        let place = Rect { x, y: stage.bottom() - height, width: outer, height };
        let whereabouts = describe::bearing(scene.world.player().pos, self.at);
        let footer = if scene.world.sees(self.at) { "" } else { "out of sight" };
        let inner = canvas.panel(place, (outer - 4, height), &whereabouts, footer);
        for (nth, row) in (0..inner.height).zip(&rows) {
            canvas.spans(canvas::row(inner, nth), row);
        }
        let next = canvas.settings.keys.name(Intent::Look);
        canvas.key_line([
            ("arrows", "move"),
            (&*next, "next"),
            ("-", "previous"),
            ("Enter", "go there"),
            ("Esc", "back"),
        ]);
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let scene = session.scene();
        if let Some(cell) = key.click() {
            let offset = |to: u16, from: u16| i32::from(to) - i32::from(from);
            let (dx, dy) = (offset(cell.x, self.cell.x), offset(cell.y, self.cell.y));
            self.move_to(scene, Pos::new(self.at.x + dx, self.at.y + dy));
        }
        match (key.code, key.intent, key.gesture()) {
            (KeyCode::Esc, ..) => return Reply::Close,
            (KeyCode::Enter, ..) if self.at == scene.world.player().pos => return Reply::Close,
            (KeyCode::Enter, ..) | (.., Some(Gesture::RightClick)) => {
                return Reply::Finish(Deed::Approach(self.at));
            }
            (_, Some(Intent::Run(way)), _) => {
                self.move_to(scene, (0..STRIDE).fold(self.at, |pos, _| pos.step(way)));
            }
            (KeyCode::Tab | KeyCode::Char(' ' | '+'), ..)
            | (_, Some(Intent::Look), _)
            | (.., Some(Gesture::WheelDown)) => self.cycle(scene, false),
            (KeyCode::BackTab | KeyCode::Char('-'), ..) | (.., Some(Gesture::WheelUp)) => {
                self.cycle(scene, true);
            }
            _ => self.move_to(scene, key.way().map_or(self.at, |way| self.at.step(way))),
        }
        Reply::Stay
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.at)
    }
}
