//! Look mode: a cursor on the map, and a card that describes what is under it.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::cursor::Cursor;
use crate::content::TileFlags;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::text;
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::screens::story::reader::Rows;
use crate::ui::session::Session;
use crate::ui::{canvas, theme};

pub struct Look(Cursor);

impl Look {
    pub fn new(view: View<'_>, at: Option<Pos>) -> Self {
        Self(Cursor::new(view, at.unwrap_or_else(|| things(view)[0])))
    }
}

/// Enemies, others, items and landmarks, the nearest of each ground that acts, and the player.
fn things(view: View<'_>) -> Vec<Pos> {
    let world = view.world;
    let here = view.world.player().pos;
    let mut actors = world.actors_in_view();
    actors.sort_by_key(|actor| !actor.is_hostile());
    let ground = |pos| world.map.terrain(pos).map(|terrain| terrain.ground);
    let acts =
        |&pos: &Pos| world.map.tile_flags(pos).intersects(TileFlags::DEADLY | TileFlags::TICKS);
    let mut hazards: Vec<Pos> = world.sight.positions().filter(acts).collect();
    hazards.sort_by_key(|&pos| (ground(pos), pos.distance(here)));
    hazards.dedup_by_key(|pos| ground(*pos));
    let mut things: Vec<Pos> = actors.iter().map(|actor| actor.pos).collect();
    for pos in text::notable_tiles(view).into_iter().chain(hazards).chain([here]) {
        if !things.contains(&pos) {
            things.push(pos);
        }
    }
    things
}

/// The figures of all that is on the tile, with the story of the topmost if there is room.
fn rows(view: View<'_>, pos: Pos, width: u16, with_story: bool) -> Rows {
    let mut rows = Rows::new();
    for (nth, thing) in text::tile(view, pos).into_iter().enumerate() {
        let (glyph, style) = theme::icon(view, thing.look);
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
    fn draw(
        &mut self,
        frame: &mut ratatui::Frame,
        ctx: &mut crate::ui::DrawContext,
        session: &Session,
        bounds: Rect,
    ) {
        let canvas = &mut Canvas::new(frame, ctx);
        let view = session.view();
        self.0.cell = canvas.cursor;
        let outer = (bounds.width * 2 / 5).clamp(38, 48);
        let is_in_the_way = self.0.cell.x + 2 >= bounds.right().saturating_sub(outer);
        let x = if is_in_the_way { bounds.x } else { bounds.right() - outer };
        // The rule under the map has the bar of whoever is looked at.
        let bounds = Rect { height: bounds.height - 1, ..bounds };
        let mut rows = rows(view, self.0.at, outer - 4, true);
        if rows.len() + 2 > bounds.height.into() {
            rows = self::rows(view, self.0.at, outer - 4, false);
        }
        let height = (rows.len().min(999) as u16 + 2).min(bounds.height);
        let place = Rect { x, y: bounds.bottom() - height, width: outer, height };
        let whereabouts = text::bearing(view.world.player().pos, self.0.at);
        let footer = if view.world.sees(self.0.at) { "" } else { "out of sight" };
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
        let view = session.view();
        self.0.press(key, view, Intent::Look, || things(view));
        match (key.code, key.gesture()) {
            (KeyCode::Esc, _) => Reply::Close,
            (KeyCode::Enter, _) if self.0.at == view.world.player().pos => Reply::Close,
            (KeyCode::Enter, _) | (_, Some(Gesture::RightClick)) => {
                Reply::Finish(UiAction::Approach(self.0.at))
            }
            _ => Reply::Stay,
        }
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.0.at)
    }
}
