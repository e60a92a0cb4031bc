//! A list with one chosen row. It holds only the choice; the rows are handed to it each time.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, ListState};

use super::{abridged, clip, width};
use crate::engine::rules::layout;
use crate::grid::Direction;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::{Frame, theme};

/// The letters that pick rows. Those that move the cursor (h, j, k and l) are left out.
const LETTERS: &str = "abcdefgimnopqrstuvwxyzABCDEFGIMNOPQRSTUVWXYZ";

/// The columns of the marker and the letter, before each label.
const LEAD: u16 = 5;

/// A detail of up to this many columns is a figure, such as a price or a cost.
const LONGEST_FIGURE: u16 = 12;

#[derive(Clone, Default)]
pub struct Row {
    pub label: String,
    pub detail: String,
    pub is_disabled: bool,
    /// In place of the letter that its place would give it.
    pub shortcut: Option<char>,
    /// Whether it goes without a letter, unless it has a `shortcut`.
    pub is_unlettered: bool,
}

/// A row with no detail.
impl From<&str> for Row {
    fn from(label: &str) -> Self {
        Self::new(label, "")
    }
}

impl Row {
    pub fn new(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { label: label.into(), detail: detail.into(), ..Self::default() }
    }

    /// The columns that it would like.
    pub fn width(&self) -> u16 {
        let gap = if self.detail.is_empty() { 0 } else { 2 };
        width(&self.label).saturating_add(width(&self.detail)).saturating_add(LEAD + gap)
    }

    /// The columns that are left for its label in `room`.
    pub fn label_room(&self, room: u16) -> u16 {
        let gap = u16::from(!self.detail.is_empty());
        room.saturating_sub(width(&self.detail).saturating_add(LEAD + gap))
    }

    /// Gives it the letter that its item keeps, wherever the row is in the list.
    pub fn keeping_letter(self, place: Option<usize>) -> Self {
        Self { shortcut: place.and_then(|it| LETTERS.chars().nth(it)), is_unlettered: true, ..self }
    }

    /// The row in `room` columns, after `lead`, which holds the marker and the letter.
    fn line<'a>(&'a self, lead: [Span<'a>; 2], is_chosen: bool, room: u16) -> Line<'a> {
        let mut line = Line::from_iter(lead);
        let usual = if is_chosen { theme::BRIGHT } else { theme::TEXT };
        let label_style = if self.is_disabled { theme::DIM } else { usual };
        let detail_style = if self.is_disabled { theme::DIM } else { theme::SPEECH };

        // A short detail, such as a price, is kept whole. A long one is cut before the label is.
        let room = room.saturating_sub(line.width() as u16);
        let gap = u16::from(!self.detail.is_empty());
        let label_room = room.saturating_sub(width(&self.detail).min(room / 3) + gap);
        let label = clip(Span::styled(&self.label, label_style), label_room);
        let room = room - label.width() as u16;
        // After a gap of one column, a long detail would read as part of the label.
        let is_figure = width(&self.detail) <= LONGEST_FIGURE && width(&self.detail) < room;
        let detail_room = room.saturating_sub(if is_figure { 1 } else { 2 });
        let detail = Span::styled(abridged(&self.detail, detail_room), detail_style);
        let detail = clip(detail, detail_room);
        line.extend(label);
        line.push_span(" ".repeat(usize::from(room) - detail.width()));
        line.extend(detail);
        line
    }
}

/// Each row's letter. A row that takes none by its place does not move those of the rows below.
fn letters_of(rows: &[Row]) -> Vec<Option<char>> {
    let mut by_place = LETTERS.chars().take(layout::LETTERS);
    let letter = |row: &Row| {
        let placed = if row.is_unlettered { None } else { by_place.next() };
        row.shortcut.or(placed)
    };
    rows.iter().map(letter).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Picked(usize),
    Cancelled,
    /// Left or right, for screens with lists side by side.
    Sideways(Direction),
    Nothing,
}

#[derive(Clone, Copy, Default)]
pub struct List {
    chosen: usize,
    top: usize,
    /// Where it was last drawn.
    area: Rect,
}

impl List {
    pub fn choosing(chosen: usize) -> Self {
        Self { chosen, ..Self::default() }
    }

    /// `None` only for an empty list.
    pub fn chosen(&self, rows: usize) -> Option<usize> {
        Some(self.chosen.min(rows.checked_sub(1)?))
    }

    /// Like `press`, but a single click picks a row.
    pub fn press_as_menu(&mut self, key: Key, rows: &[Row]) -> Pressed {
        self.chosen = key.click().and_then(|at| self.row_at(at, rows.len())).unwrap_or(self.chosen);
        self.press(key, rows)
    }

    /// Chooses the row under the pointer, and says whether there is one.
    pub fn point_at(&mut self, at: Position, rows: usize) -> bool {
        self.row_at(at, rows).map(|nth| self.chosen = nth).is_some()
    }

    fn row_at(&self, at: Position, rows: usize) -> Option<usize> {
        let nth = self.area.contains(at).then(|| self.top + usize::from(at.y - self.area.y));
        nth.filter(|&nth| nth < rows)
    }

    /// A left click chooses a row, and picks it if it was chosen. A right click picks it at once,
    /// and anywhere else goes back.
    fn click(&mut self, at: Position, is_right: bool, rows: usize) -> Pressed {
        match self.row_at(at, rows) {
            Some(nth) => {
                let was_chosen = self.chosen(rows) == Some(nth);
                self.chosen = nth;
                if is_right || was_chosen { Pressed::Picked(nth) } else { Pressed::Nothing }
            }
            None if is_right => Pressed::Cancelled,

            None => Pressed::Nothing,
        }
    }

    pub fn press(&mut self, key: Key, rows: &[Row]) -> Pressed {
        if let Some(at) = key.click() {
            return self.click(at, key.is_right_click(), rows.len());
        }
        let chosen = self.chosen(rows.len());
        let by_letter = key
            .character()
            .and_then(|letter| letters_of(rows).iter().position(|&it| it == Some(letter)));
        if let Some(nth) = by_letter {
            self.chosen = nth;
            return Pressed::Picked(nth);
        }
        let page = usize::from(self.area.height.max(1));
        let Some(nth) = chosen else {
            return match key.way() {
                _ if matches!(key.code, KeyCode::Esc | KeyCode::Enter) => Pressed::Cancelled,
                Some(way @ (Direction::East | Direction::West)) => Pressed::Sideways(way),
                _ => Pressed::Nothing,
            };
        };
        let last = rows.len() - 1;
        match key.code {
            KeyCode::Esc => return Pressed::Cancelled,
            KeyCode::Enter => return Pressed::Picked(nth),
            KeyCode::Home => self.chosen = 0,
            KeyCode::End => self.chosen = last,
            KeyCode::PageUp => self.chosen = nth.saturating_sub(page),
            KeyCode::PageDown => self.chosen = (nth + page).min(last),
            _ => match key.way() {
                Some(Direction::North) => self.chosen = nth.checked_sub(1).unwrap_or(last),
                Some(Direction::South) => self.chosen = (nth + 1) % rows.len(),
                Some(way @ (Direction::East | Direction::West)) => return Pressed::Sideways(way),
                _ if let Some(turn) = key.wheel() => {
                    self.top = self.top.saturating_add_signed(turn);
                    self.chosen = nth.saturating_add_signed(turn).min(last);
                }
                _ => {}
            },
        }
        Pressed::Nothing
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, rows: &[Row], has_focus: bool) {
        let chosen = self.chosen(rows.len()).unwrap_or(0);
        let height = usize::from(area.height.max(1));
        let last_top = rows.len().saturating_sub(height);
        self.area = area;
        self.top = self.top.min(last_top).clamp((chosen + 1).saturating_sub(height), chosen);

        let end = (self.top + height).min(rows.len());
        let letters = letters_of(rows);
        let lines = (self.top..end).map(|nth| {
            let is_chosen = has_focus && nth == chosen;
            let marker = if is_chosen {
                "> "
            } else if nth == self.top && nth > 0 {
                "↑ "
            } else if nth + 1 == end && end < rows.len() {
                "↓ "
            } else {
                "  "
            };
            let letter = letters[nth].filter(|_| has_focus);
            let letter = letter.map_or("   ".to_owned(), |it| format!("{it}) "));
            let lead = [Span::styled(marker, theme::TITLE), Span::styled(letter, theme::ACCENT)];
            rows[nth].line(lead, is_chosen, area.width)
        });
        let list = widgets::List::new(lines).highlight_style(Style::new().bg(theme::CHOSEN_ROW));
        let chosen_line = chosen - self.top;
        let mut state = ListState::default().with_selected(has_focus.then_some(chosen_line));
        widgets::StatefulWidget::render(
            list,
            area.intersection(frame.area()),
            frame.buffer,
            &mut state,
        );
        if has_focus {
            frame.cursor = Position::new(area.x, area.y + chosen_line as u16);
        }
    }
}
