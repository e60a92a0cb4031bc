//! Look mode: a cursor on the map, and a card that describes what is under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::cursor::Cursor;
use crate::content::TileFlags;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::text::{self, Description};
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};
use crate::ui::screens::menus::listing::Notes;
use crate::ui::screens::menus::long_notes::{self, READ_ON, whole_sentences};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{Panel, below, draw_key_line, draw_lines, legend_key, wrap};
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

/// A thing's figures. The topmost has its story too, which hints at a foe's answer.
fn notes(thing: &Description<'_>, is_topmost: bool) -> Notes {
    let mut notes = Vec::from_iter(thing.facts.iter().map(|it| (it.clone(), theme::TEXT)));
    if is_topmost && !thing.story.is_empty() {
        notes.push((thing.story.to_string(), theme::DIM));
    }
    notes
}

/// As many whole sentences about the tile as fit in `room`, and whether that is all of them.
fn lines(view: View<'_>, pos: Pos, room: Rect, is_ascii: bool) -> (Vec<Line<'static>>, bool) {
    let mut lines = Vec::new();
    for (nth, thing) in text::tile(view, pos).iter().enumerate() {
        let key = legend_key(thing.look.character(is_ascii), theme::icon(view, thing.look).1);
        let indent = key.width() as u16;
        let title = wrap(&thing.title, room.width - indent);
        if lines.len() + title.len() > room.height.into() {
            return (lines, false);
        }
        let mut key = Some(key);
        for part in title {
            let lead = key.take().unwrap_or_else(|| " ".repeat(indent.into()).into());
            lines.push(lead + Span::styled(part.into_owned(), theme::BRIGHT));
        }
        let all = notes(thing, nth == 0);
        let shown = whole_sentences(&all, below(room, lines.len() as u16));
        for (text, style) in &shown {
            let parts = wrap(text, room.width).into_iter();
            lines.extend(parts.map(|part| Line::from(Span::styled(part.into_owned(), *style))));
        }
        if shown != all {
            return (lines, false);
        }
    }
    if lines.is_empty() {
        lines.push(Span::styled("You have not seen this place.", theme::DIM).into());
    }
    (lines, true)
}

/// All that the card would say if it had room.
fn whole_card(view: View<'_>, pos: Pos) -> Notes {
    let mut card = Notes::new();
    for (nth, thing) in text::tile(view, pos).iter().enumerate() {
        card.push((thing.title.clone(), theme::BRIGHT));
        card.extend(notes(thing, nth == 0));
    }
    card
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
        let room = Rect::new(0, 0, width, bounds.height - 3);
        let (card, is_whole) = lines(view, self.0.at, room, frame.settings.ascii);
        let height = card.len() as u16;
        // The last row is left free, since it has the health bar of whoever is looked at.
        let [_, place, _] =
            Layout::vertical([Fill(1), Length(height + 2), Length(1)]).areas(column);
        let title = &text::bearing(view.world.player().pos, self.0.at);
        let footer = match (view.world.sees(self.0.at), is_whole) {
            (true, true) => "",
            (false, true) => "out of sight",
            (true, false) => READ_ON,
            (false, false) => &format!("out of sight  {READ_ON}"),
        };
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
        if long_notes::is_read_on(key) {
            return long_notes::read(whole_card(view, self.0.at));
        }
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
