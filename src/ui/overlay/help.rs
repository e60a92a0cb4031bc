//! The keys, and the few rules that a newcomer needs.

use ratatui::text::Span;

use super::reader::{Reader, Rows};
use crate::ui::session::Session;
use crate::ui::{canvas, theme};

const KEYS: [(&str, &str); 12] = [
    ("arrows hjkl yubn 1-9", "move; into something: attack, talk, unlock, touch"),
    (". 5", "wait a turn"),
    ("Enter", "everything you can do here, with costs and odds"),
    ("g", "take what lies here"),
    ("d", "drink until full"),
    ("i", "pack: use, wield, drop"),
    ("s", "weapon skills"),
    (">", "unlock a gate, or travel through it"),
    ("x", "look around"),
    ("m", "earlier messages"),
    ("?", "this page"),
    ("Esc", "back, or the menu"),
];

const RULES: [&str; 3] = [
    "HP does not return by itself. Drink where there is water, or use what you carry. Enemies cannot step on a floor.",
    "When you die you wake at the start with all that you carry. Your wallet spills where you fell, and a second death loses it.",
    "A name marked ! in the side panel could kill you with one blow. The game asks before any step that deadly.",
];

pub fn help() -> Reader {
    Reader::new("Help", rows)
}

fn rows(_: &Session, width: u16) -> Rows {
    let key_row = |(keys, meaning)| {
        vec![Span::styled(format!("{keys:22}"), theme::ACCENT), Span::styled(meaning, theme::TEXT)]
    };
    let mut rows: Rows = KEYS.map(key_row).into();
    for rule in RULES {
        rows.push(Vec::new());
        rows.extend(
            canvas::wrap(rule, width).into_iter().map(|line| vec![Span::styled(line, theme::TEXT)]),
        );
    }
    rows
}
