//! The form for a new game: name, seed, permadeath.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table};

use crate::tools::adventure::Adventure;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::launch::NewGame;
use crate::ui::widgets::{Field, Panel, below, draw_line, indent, row};
use crate::ui::{Frame, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Name,
    Seed,
    Permadeath,
    Begin,
}

const ENTRIES: [(Entry, &str, &str); 4] = [
    (Entry::Name, "Name", "What your saves are filed under."),
    (Entry::Seed, "Seed", "Leave it empty for a game that nobody has had."),
    (Entry::Permadeath, "Permadeath", "When on, the first death ends the game. No saves."),
    (Entry::Begin, "Begin", "Wake up."),
];

pub struct NewGameForm {
    name: Field,
    seed: Field,
    permadeath: bool,
    adventure: Option<Adventure>,
    focus: Entry,
    /// Where its lines were last drawn.
    area: Rect,
}

impl NewGameForm {
    pub fn new(suggested: &NewGame) -> Self {
        let seed = suggested.seed.map_or(String::new(), |seed| seed.to_string());
        let name = Field::new(&suggested.hero, 24);
        let seed = Field::new(&seed, 20);
        Self {
            name,
            seed,
            permadeath: suggested.permadeath,
            adventure: suggested.adventure.clone(),
            focus: Entry::Name,
            area: Rect::ZERO,
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let footer = "↑↓ move  Enter begin  Esc back";
        let inner =
            Panel { title: "New game", footer, width: 50, height: 6 }.draw(frame, frame.area());
        self.area = Rect { height: ENTRIES.len() as u16, ..inner };
        let rows = ENTRIES.map(|(entry, label, _)| {
            let has_focus = entry == self.focus;
            let marker = Span::styled(if has_focus { ">" } else { "" }, theme::TITLE);
            let label = Span::styled(label, if has_focus { theme::BRIGHT } else { theme::TEXT });
            let value = match entry {
                Entry::Seed if self.seed.text.is_empty() && !has_focus => {
                    Span::styled("any", theme::DIM)
                }
                Entry::Permadeath if self.permadeath => Span::styled("[x] on", theme::TEXT),
                Entry::Permadeath => Span::styled("[ ] off", theme::TEXT),
                Entry::Name | Entry::Seed | Entry::Begin => Span::default(),
            };
            Row::new([marker, label, value])
        });
        let widths = [Constraint::Length(1), Constraint::Length(11), Constraint::Fill(1)];
        frame.render_widget(Table::new(rows, widths), self.area);
        frame.cursor = row(inner, self.focus as u16).as_position();
        for (entry, field) in [(Entry::Name, &self.name), (Entry::Seed, &self.seed)] {
            field.draw(frame, indent(row(inner, entry as u16), 14), entry == self.focus);
        }
        let (.., advice) = ENTRIES[self.focus as usize];
        draw_line(frame, below(inner, 5), Span::styled(advice, theme::DIM));
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.focus, Entry::Name | Entry::Seed)
    }

    /// Once it is done: the game to start, or `None` if the player backed out.
    pub fn press(&mut self, key: Key) -> Option<Option<NewGame>> {
        if let Some(at) = key.click() {
            if !self.area.contains(at) {
                return (key.is_right_click()).then_some(None);
            }
            self.focus = ENTRIES[usize::from(at.y - self.area.y)].0;
            return if self.takes_text() { None } else { self.press(KeyCode::Enter.into()) };
        }
        let moved = |by: usize| ENTRIES[(self.focus as usize + by) % ENTRIES.len()].0;
        match (key.code, self.focus) {
            (KeyCode::Esc, _) => return Some(None),
            (KeyCode::Down | KeyCode::Tab, _) => self.focus = moved(1),
            (KeyCode::Up | KeyCode::BackTab, _) => self.focus = moved(ENTRIES.len() - 1),
            (
                KeyCode::Enter | KeyCode::Left | KeyCode::Right | KeyCode::Char(' '),
                Entry::Permadeath,
            ) => self.permadeath ^= true,
            (KeyCode::Enter, _) if self.name.text.trim().is_empty() => self.focus = Entry::Name,
            (KeyCode::Enter, _) => {
                let hero = self.name.text.trim().to_owned();
                let seed = self.seed.text.parse().ok();
                let permadeath = self.permadeath;
                let adventure = self.adventure.clone();
                return Some(Some(NewGame { hero, seed, permadeath, run: None, adventure }));
            }
            (_, Entry::Name) => self.name.press(key),
            (_, Entry::Seed) => self.seed.press_digit(key),
            _ => {}
        }
        None
    }
}
