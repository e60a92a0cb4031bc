//! Look mode: a cursor on the map, and a card that describes what is under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::cursor::Cursor;
use crate::content::TileFlags;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::text;
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{Panel, draw_key_line, draw_lines, legend_key, wrap};
use crate::ui::{Frame, theme};

pub struct Look(Cursor);

impl Look {
    pub fn new(view: View<'_>, at: Option<Pos>) -> Self {
        Self(Cursor::new(view, at.unwrap_or_else(|| things(view)[0])))
    }
}

/// Enemies, others, items and landmarks, the nearest of each field and ground that acts, and the player.
fn things(view: View<'_>) -> Vec<Pos> {
    let world = view.world;
    let here = world.player().pos;
    let mut actors = world.actors_in_view();
    actors.sort_by_key(|actor| !actor.is_hostile());
    let ground = |pos| world.map.terrain(pos).map(|terrain| terrain.ground);
    let acts =
        |&pos: &Pos| world.map.tile_flags(pos).intersects(TileFlags::DEADLY | TileFlags::TICKS);
    let mut hazards: Vec<Pos> = world.sight.positions().filter(acts).collect();
    hazards.sort_by_key(|&pos| (ground(pos), pos.distance(here)));
    hazards.dedup_by_key(|pos| ground(*pos));
    let field = |pos| world.map.fields_at(pos).last().map(|field| field.kind);
    let mut fields = Vec::from_iter(world.sight.positions().filter(|&pos| field(pos).is_some()));
    fields.sort_by_key(|&pos| (field(pos), pos.distance(here)));
    fields.dedup_by_key(|pos| field(*pos));
    let mut things: Vec<Pos> = actors.iter().map(|actor| actor.pos).collect();
    for pos in text::notable_tiles(view).into_iter().chain(fields).chain(hazards).chain([here]) {
        if !things.contains(&pos) {
            things.push(pos);
        }
    }
    things
}

/// The figures of all that is on the tile, with the story of the topmost, which hints at a foe's answer.
fn lines(view: View<'_>, pos: Pos, width: u16, is_ascii: bool) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (nth, thing) in text::tile(view, pos).into_iter().enumerate() {
        let glyph = thing.look.character(is_ascii);
        let style = theme::icon(view, thing.look).1;
        lines.push(legend_key(glyph, style) + Span::styled(thing.title, theme::BRIGHT));
        let story = (nth == 0).then_some((&**thing.story, theme::DIM));
        for (text, style) in thing.facts.iter().map(|it| (&**it, theme::TEXT)).chain(story) {
            let parts = wrap(text, width).into_iter().filter(|part| !part.is_empty());
            lines.extend(parts.map(|part| Line::from(Span::styled(part.into_owned(), style))));
        }
    }
    if lines.is_empty() {
        lines.push(Span::styled("You have not seen this place.", theme::DIM).into());
    }
    lines
}

impl Overlay for Look {
    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect) {
        let view = session.view();
        self.0.cell = frame.keep_clear.unwrap_or_default();
        let card_width = (bounds.width * 2 / 5).clamp(38, 48);
        let is_in_the_way = self.0.cell.x + 2 >= bounds.right().saturating_sub(card_width);
        let side = if is_in_the_way { Flex::Start } else { Flex::End };
        let [column] = Layout::horizontal([card_width]).flex(side).areas(bounds);
        let width = card_width - 4;
        let card = lines(view, self.0.at, width, frame.settings.ascii);
        let height = (card.len().min(999) as u16).min(bounds.height - 3);
        // The last row is left free, since it has the health bar of whoever is looked at.
        let [_, place, _] =
            Layout::vertical([Fill(1), Length(height + 2), Length(1)]).areas(column);
        let title = &text::bearing(view.world.player().pos, self.0.at);
        let footer = if view.world.sees(self.0.at) { "" } else { "out of sight" };
        let inner = Panel { title, footer, width, height }.draw(frame, place);
        draw_lines(frame, inner, card);
        let next = frame.settings.keys.name(Intent::Look);
        draw_key_line(
            frame,
            [
                ("arrows", "move"),
                (&*next, "next"),
                ("-", "previous"),
                ("Enter", "go there"),
                ("Esc", "back"),
            ],
        );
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
