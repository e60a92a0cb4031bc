//! A counter: the player's side on the left, the other on the right, and details between.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::Span;

use crate::content::CreatureId;
use crate::engine::action::Command;
use crate::engine::rules::{View, layout};
use crate::engine::world::Places;
use crate::grid::Direction;
use crate::text;
use crate::ui::keys::{Gesture, Key, KeyCode, Pointer};
use crate::ui::screens::menus::listing::{Notes, fitted_name};
use crate::ui::screens::menus::long_notes;
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::screens::shortcut;
use crate::ui::session::Session;
use crate::ui::widgets::portrait::Face;
use crate::ui::widgets::{
    List, Panel, Pressed, Row, below, draw_line, draw_paragraph, draw_rule, indent, portrait, row,
    rule_off, spread, veil,
};
use crate::ui::{Frame, theme, widgets};

/// One row, and what it stands for.
#[derive(Default)]
pub struct Entry {
    pub row: Row,
    /// Without one, picking it crosses to the other side.
    pub reply: Option<Reply>,
    /// What `+` does: the same, as many times as can be paid for.
    pub in_bulk: Option<Command>,
    pub notes: Notes,
    pub face: Option<CreatureId>,
    /// Whether dragging it across the counter picks it.
    pub is_draggable: bool,
}

impl Entry {
    /// Makes it carry out `command`. If that would be refused, it is dim, and its second note says why.
    pub fn doing(mut self, session: &Session, command: Command) -> Self {
        if let Err(why) = session.game().plan(command) {
            self.row.is_disabled = true;
            let why = text::naming_wallet_key(&why.to_string());
            self.notes.insert(self.notes.len().min(1), (why, theme::WARNING));
        }
        Self { reply: Some(Reply::Do(UiAction::Command(command))), ..self }
    }
}

pub struct ShopPage {
    pub heading: String,
    pub entries: Vec<Entry>,
    pub if_empty: &'static str,
}

/// What is laid out on a counter.
pub trait Stock {
    fn title(&self, view: View<'_>) -> String;

    /// At least two. The first is on the left, and its row `chosen`; the rest take turns on the right.
    fn pages(&self, session: &Session, chosen: usize) -> Vec<ShopPage>;

    /// The text below the lists, on the left and on the right.
    fn footer(&self, view: View<'_>) -> [String; 2];
}

pub struct Counter<S> {
    stock: S,
    /// The page that has the keys, and the one that is up on the right.
    focus: usize,
    shown: usize,
    lists: Vec<List>,
    letters: Vec<Places<String>>,
    /// Where the two sides and the pages' headings were last drawn.
    sides: [Rect; 2],
    tabs: Vec<Rect>,
    /// Whether the button went down on the chosen row, and is still down.
    is_dragging: bool,
}

impl<S: Stock> Counter<S> {
    pub fn of(stock: S, focus: usize) -> Self {
        Self {
            stock,
            focus,
            shown: focus.max(1),
            lists: Vec::new(),
            letters: Vec::new(),
            sides: [Rect::ZERO; 2],
            tabs: Vec::new(),
            is_dragging: false,
        }
    }

    fn pages(&mut self, session: &Session) -> Vec<ShopPage> {
        let chosen = self.lists.first().and_then(|list| list.chosen(usize::MAX));
        let mut pages = self.stock.pages(session, chosen.unwrap_or(0));
        self.lists.resize(pages.len(), List::default());
        self.letters.resize_with(pages.len(), Places::default);
        for (page, letters) in pages.iter_mut().zip(&mut self.letters) {
            letter(page, letters);
        }
        self.shown = self.shown.min(pages.len() - 1);
        self.turn_to(self.focus);
        pages
    }

    fn turn_to(&mut self, page: usize) {
        self.focus = page.min(self.lists.len() - 1);
        self.shown = if self.focus > 0 { self.focus } else { self.shown };
    }

    fn chosen<'a>(&self, pages: &'a [ShopPage]) -> Option<&'a Entry> {
        let entries = &pages[self.focus].entries;
        self.lists[self.focus].chosen(entries.len()).map(|nth| &entries[nth])
    }

    fn draw_headings(&mut self, frame: &mut Frame, pages: &[ShopPage]) {
        let mut room = self.sides.map(|side| row(side, 0));
        self.tabs.clear();
        for (nth, page) in pages.iter().enumerate() {
            let room = &mut room[nth.min(1)];
            let is_tab = pages.len() > 2 && nth == self.shown;
            let heading = if is_tab { format!("[{}]", page.heading) } else { page.heading.clone() };
            let style = if nth == self.focus { theme::BRIGHT } else { theme::DIM };
            let tab = Rect { width: widgets::width(&heading).min(room.width), ..*room };
            draw_line(frame, tab, Span::styled(heading, style));
            self.tabs.push(tab);
            *room = indent(*room, tab.width + 2);
        }
    }

    /// Follows a click on a heading or across the counter, and says whether it was one.
    fn cross_to(&mut self, at: Position, pages: &[ShopPage]) -> bool {
        let side = self.sides.iter().position(|side| side.contains(at));
        let page = self.tabs.iter().position(|tab| tab.contains(at));
        let page = page.or(side.map(|side| side * self.shown)).filter(|&page| page != self.focus);
        let Some(page) = page else { return false };
        self.turn_to(page);
        self.is_dragging = self.lists[self.focus].point_at(at, pages[self.focus].entries.len());
        true
    }
}

/// Letters the rows that bring none of their own. Each keeps its letter as others come and go, and
/// as the figures in its label change.
fn letter(page: &mut ShopPage, letters: &mut Places<String>) {
    let rows = page.entries.iter_mut().map(|entry| &mut entry.row);
    let rows: Vec<&mut Row> = rows.filter(|row| !row.is_unlettered).collect();
    let labels: Vec<String> = rows.iter().map(|row| row.label.clone()).collect();
    let words = |label: &String| label.replace(|it: char| !it.is_alphabetic(), "");
    let places = letters.assign(&labels, layout::LETTERS, |old, new| words(old) == words(new));
    for (row, place) in rows.into_iter().zip(places) {
        *row = std::mem::take(row).keeping_letter(Some(place));
    }
}

fn rows(page: &ShopPage) -> Vec<Row> {
    page.entries.iter().map(|entry| entry.row.clone()).collect()
}

fn fitted_rows(view: View<'_>, page: &ShopPage, width: u16) -> Vec<Row> {
    let fitted = |Entry { row, is_draggable, .. }: &Entry| match is_draggable {
        true => Row {
            label: fitted_name(view.content, &row.label, row.label_room(width)),
            ..row.clone()
        },
        false => row.clone(),
    };
    page.entries.iter().map(fitted).collect()
}

impl<S: Stock> Overlay for Counter<S> {
    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect) {
        let view = session.view();
        let pages = self.pages(session);
        let longest = pages.iter().map(|page| page.entries.len()).max().unwrap_or(0);
        let mut footer = "←→ side  Enter choose  Esc leave".to_owned();
        if view.world.player().pack.carries(view.content.rules.currency) {
            footer.insert_str(0, &format!("{} fill wallet  ", text::WALLET_KEY));
        }
        let panel = Panel {
            title: &self.stock.title(view),
            footer: &footer,
            width: 112,
            height: (longest.min(99) as u16 + 4).max(bounds.height * 2 / 3).clamp(17, 32),
        };
        veil(frame, bounds);
        let inner = panel.draw(frame, bounds);
        let [body, footer] = rule_off(frame, inner, 1);
        let width = ((body.width - 4) / 3).max(27);
        let [left, mut details, right] =
            Layout::horizontal([Length(width), Fill(1), Length(width)]).spacing(2).areas(body);
        self.sides = [left, right];
        self.draw_headings(frame, &pages);
        for (nth, side) in [(0, left), (self.shown, right)] {
            let list = draw_rule(frame, below(side, 1));
            self.lists[nth].draw(
                frame,
                list,
                &fitted_rows(view, &pages[nth], width),
                nth == self.focus,
            );
            if pages[nth].entries.is_empty() {
                draw_paragraph(frame, indent(list, 2), pages[nth].if_empty, theme::DIM);
            }
        }
        if let Some(entry) = self.chosen(&pages) {
            if let Some(kind) = entry.face {
                let [face, rest] = Layout::vertical([Length(portrait::HEIGHT), Fill(1)])
                    .spacing(u16::from(body.height > 15))
                    .areas(details);
                Face { view, kind, wash: None }.draw(frame, face);
                details = rest;
            }
            long_notes::draw(frame, details, &entry.notes);
        }

        let [left, right] = self.stock.footer(view);
        draw_line(
            frame,
            footer,
            spread(Span::styled(left, theme::TITLE), Span::styled(right, theme::DIM), footer.width),
        );
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let pages = self.pages(session);
        if let Some(action) = shortcut::fill_wallet(session.view(), key) {
            return Reply::Do(action);
        }
        if let Some(entry) = self.chosen(&pages) {
            if long_notes::is_read_on(key) {
                return long_notes::read(entry.notes.clone());
            } else if let Some(command) = entry.in_bulk.filter(|_| key.character() == Some('+')) {
                return Reply::Do(UiAction::Command(command));
            }
        }
        match key.pointer {
            Some(Pointer { gesture: Gesture::Release, at }) => {
                let is_across = self.sides[usize::from(self.focus == 0)].contains(at);
                let is_dropped = std::mem::take(&mut self.is_dragging) && is_across;
                let entry = self.chosen(&pages).filter(|entry| is_dropped && entry.is_draggable);
                return entry.and_then(|entry| entry.reply.clone()).unwrap_or(Reply::Stay);
            }
            Some(Pointer { gesture: Gesture::LeftClick, at }) if self.cross_to(at, &pages) => {
                return Reply::Stay;
            }
            Some(Pointer { gesture: Gesture::RightClick, at }) => _ = self.cross_to(at, &pages),
            _ => {}
        }
        let rows = rows(&pages[self.focus]);
        let list = &mut self.lists[self.focus];
        match list.press(key, &rows) {
            Pressed::Picked(nth) => match &pages[self.focus].entries[nth].reply {
                Some(reply) => return reply.clone(),
                None => self.turn_to(if self.focus == 0 { self.shown } else { 0 }),
            },
            Pressed::Cancelled => return Reply::Close,

            Pressed::Sideways(Direction::West) => self.turn_to(self.focus.saturating_sub(1)),
            Pressed::Sideways(_) => self.turn_to(self.focus + 1),
            Pressed::Nothing if key.code == KeyCode::Tab => {
                self.turn_to((self.focus + 1) % pages.len())
            }
            Pressed::Nothing if let Some(at) = key.click() => {
                self.is_dragging = list.point_at(at, rows.len());
            }
            Pressed::Nothing => {}
        }
        Reply::Stay
    }
}
