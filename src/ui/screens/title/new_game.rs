//! The form for a new game: name, seed, permadeath.

use ratatui::layout::{Position, Rect};

use crate::ui::canvas::Canvas;
use crate::ui::keys::{Gesture, Key, KeyCode};
use crate::ui::launch::NewGame;
use crate::ui::widgets::Field;
use crate::ui::{canvas, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Name,
    Seed,
    Permadeath,
    Begin,
}

const LINES: [(Line, &str, &str); 4] = [
    (Line::Name, "Name", "What your saves are filed under."),
    (Line::Seed, "Seed", "Leave it empty for a game that nobody has had."),
    (Line::Permadeath, "Permadeath", "When on, the first death ends the game. No saves."),
    (Line::Begin, "Begin", "Wake up."),
];

pub struct NewGameForm {
    name: Field,
    seed: Field,
    permadeath: bool,
    focus: Line,
    /// Where its lines were last drawn.
    area: Rect,
}

impl NewGameForm {
    pub fn new(suggested: &NewGame) -> Self {
        let seed = suggested.seed.map_or(String::new(), |seed| seed.to_string());
        let name = Field::new(&suggested.hero, 24);
        let seed = Field::new(&seed, 20);
        Self { name, seed, permadeath: suggested.permadeath, focus: Line::Name, area: Rect::ZERO }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_, '_>) {
        let inner =
            canvas.panel(canvas.area(), (50, 6), "New game", "↑↓ move  Enter begin  Esc back");
        self.area = Rect { height: LINES.len() as u16, ..inner };
        for (nth, (line, label, advice)) in (0..).zip(LINES) {
            let area = canvas::row(inner, nth);
            let has_focus = line == self.focus;
            if has_focus {
                canvas.cursor = Position::new(area.x, area.y);
                canvas.text(canvas::row(inner, 5), advice, theme::DIM);
            }
            let rest = canvas.text(area, if has_focus { "> " } else { "  " }, theme::TITLE);
            canvas.text(rest, label, if has_focus { theme::BRIGHT } else { theme::TEXT });
            let value = canvas::indent(rest, 12);
            match line {
                Line::Name => self.name.draw(canvas.frame, value, has_focus),
                Line::Seed if self.seed.text.is_empty() && !has_focus => {
                    _ = canvas.text(value, "any", theme::DIM)
                }
                Line::Seed => self.seed.draw(canvas.frame, value, has_focus),
                Line::Permadeath => {
                    _ = canvas.text(
                        value,
                        if self.permadeath { "[x] on" } else { "[ ] off" },
                        theme::TEXT,
                    )
                }
                Line::Begin => {}
            }
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.focus, Line::Name | Line::Seed)
    }

    /// Once it is done: the game to start, or `None` if the player backed out.
    pub fn press(&mut self, key: Key) -> Option<Option<NewGame>> {
        if let Some(at) = key.click() {
            if !self.area.contains(at) {
                return (key.gesture() == Some(Gesture::RightClick)).then_some(None);
            }
            self.focus = LINES[usize::from(at.y - self.area.y)].0;
            return if self.takes_text() { None } else { self.press(KeyCode::Enter.into()) };
        }
        let moved = |by: usize| LINES[(self.focus as usize + by) % LINES.len()].0;
        match (key.code, self.focus) {
            (KeyCode::Esc, _) => return Some(None),
            (KeyCode::Down | KeyCode::Tab, _) => self.focus = moved(1),
            (KeyCode::Up | KeyCode::BackTab, _) => self.focus = moved(LINES.len() - 1),
            (
                KeyCode::Enter | KeyCode::Left | KeyCode::Right | KeyCode::Char(' '),
                Line::Permadeath,
            ) => self.permadeath ^= true,
            (KeyCode::Enter, _) if self.name.text.trim().is_empty() => self.focus = Line::Name,
            (KeyCode::Enter, _) => {
                let hero = self.name.text.trim().to_owned();
                let seed = self.seed.text.parse().ok();
                return Some(Some(NewGame { hero, seed, permadeath: self.permadeath }));
            }
            (_, Line::Name) => self.name.press(key),
            (_, Line::Seed) => {
                let mut edited = self.seed.clone();
                edited.press(key);
                if edited.text.is_empty() || edited.text.parse::<u64>().is_ok() {
                    self.seed = edited;
                }
            }
            _ => {}
        }
        None
    }
}
