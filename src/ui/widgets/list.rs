//! A list with one chosen row. It holds only the choice; the rows are handed to it each time.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::letters;
use crate::grid::Direction;
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Gesture, Key, KeyCode};
use crate::ui::{canvas, theme};

#[derive(Clone, Default)]
pub struct Row {
    pub icon: Option<(char, Style)>,
    pub label: String,
    pub detail: String,
    pub is_disabled: bool,
    /// In place of the letter that its place would give it.
    pub shortcut: Option<char>,
    /// Whether it goes without a letter, unless it has a `shortcut`.
    pub is_unlettered: bool,
}

impl Row {
    pub fn new(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { label: label.into(), detail: detail.into(), ..Self::default() }
    }

    /// The columns that it would like.
    pub fn width(&self) -> u16 {
        let gap = if self.detail.is_empty() { 0 } else { 2 };
        let lead = if self.icon.is_some() { 7 } else { 5 };
        canvas::width(&self.label)
            .saturating_add(canvas::width(&self.detail))
            .saturating_add(lead + gap)
    }

    /// With the letter that its thing keeps, wherever the row stands.
    pub fn keeping_letter(self, place: Option<usize>) -> Self {
        Self { shortcut: place.and_then(letters::kept), is_unlettered: true, ..self }
    }
}

/// Each row's letter. A row that takes none by its place does not move those of the rows below.
fn letters_of(rows: &[Row]) -> Vec<Option<char>> {
    let mut by_place = (0..).map(letters::nth);
    let letter = |row: &Row| {
        let placed = if row.is_unlettered { None } else { by_place.next().flatten() };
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

    /// For rows that need no closer look, so that one click picks.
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
        let is_level = (self.area.top()..self.area.bottom()).contains(&at.y);
        match self.row_at(at, rows) {
            Some(nth) => {
                let was_chosen = self.chosen(rows) == Some(nth);
                self.chosen = nth;
                if is_right || was_chosen { Pressed::Picked(nth) } else { Pressed::Nothing }
            }
            None if is_right => Pressed::Cancelled,
            None if is_level && at.x < self.area.left() => Pressed::Sideways(Direction::West),
            None if is_level && at.x >= self.area.right() => Pressed::Sideways(Direction::East),
            None => Pressed::Nothing,
        }
    }

    pub fn press(&mut self, key: Key, rows: &[Row]) -> Pressed {
        if let Some(at) = key.click() {
            return self.click(at, key.gesture() == Some(Gesture::RightClick), rows.len());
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
        match (key.code, key.way(), chosen) {
            (KeyCode::Esc, ..) | (KeyCode::Enter, _, None) => return Pressed::Cancelled,
            (KeyCode::Enter, _, Some(nth)) => return Pressed::Picked(nth),
            (KeyCode::Home, ..) => self.chosen = 0,
            (KeyCode::End, ..) => self.chosen = rows.len().saturating_sub(1),
            (KeyCode::PageUp, _, Some(nth)) => self.chosen = nth.saturating_sub(page),
            (KeyCode::PageDown, _, Some(nth)) => self.chosen = (nth + page).min(rows.len() - 1),
            (_, Some(Direction::North), Some(nth)) => {
                self.chosen = (nth + rows.len() - 1) % rows.len()
            }
            (_, Some(Direction::South), Some(nth)) => self.chosen = (nth + 1) % rows.len(),
            (_, Some(way @ (Direction::East | Direction::West)), _) => {
                return Pressed::Sideways(way);
            }
            (.., Some(nth)) if let Some(turn) = key.wheel() => {
                self.top = self.top.saturating_add_signed(turn);
                self.chosen = nth.saturating_add_signed(turn).min(rows.len() - 1);
            }
            _ => {}
        }
        Pressed::Nothing
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, rows: &[Row], has_focus: bool) {
        let chosen = self.chosen(rows.len()).unwrap_or(0);
        let height = usize::from(area.height.max(1));
        self.area = area;
        if has_focus {
            canvas.cursor = area.as_position();
        }
        self.top = self
            .top
            .min(rows.len().saturating_sub(height))
            .clamp((chosen + 1).saturating_sub(height), chosen);
        let letters = letters_of(rows);
        for (line, (nth, row)) in (0..area.height).zip(rows.iter().enumerate().skip(self.top)) {
            let line_area = canvas::row(area, line);
            let is_chosen = has_focus && nth == chosen;
            let hides_more =
                (line == 0 && nth > 0, line + 1 == area.height && nth + 1 < rows.len());
            let marker = match hides_more {
                _ if is_chosen => "> ",
                (true, _) => "↑ ",
                (_, true) => "↓ ",
                _ => "  ",
            };
            if is_chosen {
                canvas.tint(line_area, theme::CHOSEN_ROW);
                canvas.cursor = Position::new(line_area.x, line_area.y);
            }
            let rest = canvas.text(line_area, marker, theme::TITLE);
            let letter = letters[nth].filter(|_| has_focus).map(|it| format!("{it}) "));
            let mut rest = canvas.text(rest, letter.as_deref().unwrap_or("   "), theme::ACCENT);
            if let Some((glyph, style)) = row.icon {
                rest = canvas.text(rest, &format!("{glyph} "), style);
            }
            let style = match (row.is_disabled, is_chosen) {
                (true, _) => theme::DIM,
                (_, true) => theme::BRIGHT,
                _ => theme::TEXT,
            };
            // A short detail, such as a price, is kept whole; a long one gives way to the label.
            let label_room =
                rest.width.saturating_sub(canvas::width(&row.detail).min(rest.width / 3) + 1);
            let after = canvas.text(
                Rect { width: label_room + u16::from(row.detail.is_empty()), ..rest },
                &row.label,
                style,
            );
            let detail_style = if row.is_disabled { theme::DIM } else { theme::SPEECH };
            canvas.right(canvas::indent(rest, after.x - rest.x + 1), &row.detail, detail_style);
        }
    }
}
