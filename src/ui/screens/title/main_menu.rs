//! The choices under the picture: a row for each way to play, and one row for all the rest.

use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Pick, art, lists};
use crate::grid::Direction;
use crate::save::Home;
use crate::ui::keys::Key;
use crate::ui::launch::resume::Resume;
use crate::ui::launch::{Launch, run};
use crate::ui::widgets::{List, Pressed, Row, abridged, draw_line, row, shortened, width};
use crate::ui::{Frame, Next, theme};

/// The marker and the letter before a label.
const LEAD: u16 = 5;
/// The rows that adventures may take from the picture.
const MOST_ADVENTURES: usize = 3;

const LONGEST_LABEL: u16 = 24;
const MOTTO: &str = "Designborne: death is a dream that you wake from.";

pub struct MainMenu {
    rows: Vec<Row>,
    picks: Vec<Pick>,
    /// How many of the rows are ways to play.
    games: usize,
    list: List,
    /// Where each row was last drawn.
    areas: Vec<Rect>,
}

impl MainMenu {
    pub fn new(home: &Home, launch: &Launch) -> Self {
        let mut menu = Self {
            rows: Vec::new(),
            picks: Vec::new(),
            games: 0,
            list: List::default(),
            areas: Vec::new(),
        };
        let mut letters = "cut".chars();
        for listing in home.resumable() {
            let pick = Pick::Go(Next::Resume(Resume::of(listing.path.clone())));
            menu.offer(letters.next(), "Continue", &listing.brief(), pick);
        }
        let content = launch.world.build().ok().filter(|_| launch.map.is_none());
        let about = content.and_then(|content| content.0.rules.about.clone()).unwrap_or_default();
        let about = launch
            .adventure
            .as_ref()
            .map_or(about.to_string(), |it| format!("{}. {}", it.name(), it.blurb()));
        menu.offer(Some('n'), "New game", &about, Pick::NewGameForm);
        let mut letters = "abfgi".chars();
        for offer in run::offers(launch) {
            let letter = if offer.request.is_daily { Some('d') } else { letters.next() };
            menu.offer(letter, &offer.name, &offer.about, Pick::NewRunForm(offer.request));
        }
        let adventures = launch.installed_adventures(home);
        let shown =
            if adventures.len() > MOST_ADVENTURES { MOST_ADVENTURES - 1 } else { adventures.len() };
        for (path, digit) in adventures[..shown].iter().zip('1'..) {
            let Row { label, detail, .. } = lists::adventure_row(path);
            menu.offer(Some(digit), &label, &detail, Pick::Adventure(path.clone()));
        }
        if shown < adventures.len() {
            let detail = format!("{} in all.", adventures.len());
            menu.offer(Some('m'), "More adventures", &detail, Pick::Adventures);
        }
        menu.games = menu.rows.len();
        for (letter, label, pick) in [
            ('l', "Load", Pick::Saves),
            ('r', "Replays", Pick::Replays),
            ('s', "Scores", Pick::Scores),
            ('o', "Options", Pick::Go(Next::Options)),
            ('e', "Exit", Pick::Go(Next::Exit)),
        ] {
            menu.offer(Some(letter), label, "", pick);
        }
        menu
    }

    fn offer(&mut self, shortcut: Option<char>, label: &str, detail: &str, pick: Pick) {
        self.rows.push(Row { shortcut, is_unlettered: true, ..Row::new(label, detail) });
        self.picks.push(pick);
    }

    pub fn draw(&mut self, frame: &mut Frame, has_focus: bool) {
        let (games, others) = self.rows.split_at(self.games);
        let label_width =
            games.iter().map(|it| width(&it.label)).max().unwrap_or(0).min(LONGEST_LABEL) + 2;
        let detail_width = games.iter().map(|it| width(&it.detail)).max().unwrap_or(0).min(100);
        let other_widths = Vec::from_iter(others.iter().map(|it| LEAD + width(&it.label) + 1));
        let wanted = (LEAD + label_width + detail_width + 1).max(other_widths.iter().sum());
        let detail_room = frame.area().width.saturating_sub(LEAD + label_width);
        let chosen = self.list.chosen(self.rows.len()).filter(|_| has_focus);
        // A description that its row cannot hold takes the place of the motto while it is chosen.
        let cut = chosen.map(|nth| &*self.rows[nth].detail).filter(|it| width(it) > detail_room);
        let area = art::draw(frame, cut.unwrap_or(MOTTO), wanted, games.len().min(99) as u16 + 2);
        let last = row(area, area.height.saturating_sub(1));
        self.areas = (0..games.len()).map(|nth| row(area, nth as u16)).collect();
        self.areas.extend(Layout::horizontal(other_widths).flex(Flex::Start).split(last).iter());

        for (nth, (entry, &area)) in self.rows.iter().zip(&self.areas).enumerate() {
            let is_chosen = chosen == Some(nth);
            let letter = entry.shortcut.map_or("   ".to_owned(), |it| format!("{it}) "));
            let room = if nth < self.games { usize::from(label_width) } else { 0 };
            let style = if is_chosen { theme::BRIGHT } else { theme::TEXT };
            let detail = abridged(&entry.detail, detail_room);
            let line = Line::from_iter([
                Span::styled(if is_chosen { "> " } else { "  " }, theme::TITLE),
                Span::styled(letter, theme::ACCENT),
                Span::styled(format!("{:room$}", shortened(&entry.label, LONGEST_LABEL)), style),
                Span::styled(detail, if is_chosen { theme::SPEECH } else { theme::DIM }),
            ]);
            draw_line(frame, area, line);
            if is_chosen {
                frame.buffer.set_style(area, Style::new().bg(theme::CHOSEN_ROW));
                frame.cursor = area.as_position();
            }
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Pick> {
        if let Some(at) = key.click() {
            let nth = self.areas.iter().position(|area| area.contains(at))?;
            self.list = List::choosing(nth);
            return Some(self.picks[nth].clone());
        }
        match self.list.press(key, &self.rows) {
            Pressed::Picked(nth) => return Some(self.picks[nth].clone()),
            Pressed::Sideways(way) => {
                let step = if way == Direction::West { -1 } else { 1 };
                let next = self.list.chosen(self.rows.len())?.saturating_add_signed(step);
                self.list = List::choosing(next.max(self.games));
            }
            Pressed::Cancelled | Pressed::Nothing => {}
        }
        None
    }
}
