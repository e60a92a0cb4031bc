//! A key with the modifiers held, and its name.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

const MODIFIERS: [(&str, KeyModifiers); 3] =
    [("Ctrl", KeyModifiers::CONTROL), ("Alt", KeyModifiers::ALT), ("Shift", KeyModifiers::SHIFT)];

/// A key is shown by the first of its names.
const NAMES: &[(&str, KeyCode)] = &[
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PgUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("Centre", KeyCode::KeypadBegin),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("BackTab", KeyCode::BackTab),
    ("Space", KeyCode::Char(' ')),
    ("Backspace", KeyCode::Backspace),
    ("Insert", KeyCode::Insert),
    ("Delete", KeyCode::Delete),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
    ("Center", KeyCode::KeypadBegin),
    ("Return", KeyCode::Enter),
    ("Escape", KeyCode::Esc),
];

impl Chord {
    /// Why it could never reach the game, if it could not.
    pub fn why_unbindable(self) -> Option<&'static str> {
        let is_named = NAMES.iter().any(|&(_, code)| code == self.code);
        let is_control = self.modifiers.contains(KeyModifiers::CONTROL);
        match self.code {
            KeyCode::Char('c' | 'z' | 'l') if is_control => Some("is kept by the terminal"),
            KeyCode::Char('i' | 'j' | 'm' | 'h' | '[') if is_control => {
                Some("reaches the game as another key")
            }
            KeyCode::Char(_) | KeyCode::F(1..=24) => None,
            _ => (!is_named).then_some("cannot be bound"),
        }
    }
}

impl From<KeyEvent> for Chord {
    fn from(KeyEvent { mut code, mut modifiers, .. }: KeyEvent) -> Self {
        modifiers &= KeyModifiers::CONTROL | KeyModifiers::ALT | KeyModifiers::SHIFT;
        if code == KeyCode::Tab && modifiers.contains(KeyModifiers::SHIFT) {
            code = KeyCode::BackTab;
        }
        // A character already shows its Shift, and Windows reports AltGr as Ctrl with Alt.
        if let KeyCode::Char(_) | KeyCode::BackTab = code {
            modifiers.remove(KeyModifiers::SHIFT);
            if modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
                modifiers = KeyModifiers::NONE;
            }
        }
        Self { code, modifiers }
    }
}

impl From<Chord> for KeyEvent {
    fn from(chord: Chord) -> Self {
        Self::new(chord.code, chord.modifiers)
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, _) in MODIFIERS.iter().filter(|(_, it)| self.modifiers.contains(*it)) {
            write!(f, "{name}+")?;
        }
        match NAMES.iter().find(|&&(_, code)| code == self.code) {
            Some((name, _)) => f.write_str(name),
            None => self.code.fmt(f),
        }
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut rest = text.trim();
        let mut modifiers = KeyModifiers::NONE;
        while let Some((head, tail)) = rest.split_once(['+', '-'])
            && let Some((_, held)) =
                MODIFIERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(head.trim()))
        {
            rest = tail.trim();
            modifiers |= *held;
        }
        let code = match rest.parse::<char>() {
            Ok(_) if modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
                return Err(format!("{text:?} is how AltGr arrives; write the symbol that it types"));
            }
            Ok(it) if modifiers.contains(KeyModifiers::SHIFT) && !it.is_ascii_alphabetic() => {
                return Err(format!("{text:?} depends on the keyboard; write the symbol that it types"));
            }
            Ok(it) if modifiers.contains(KeyModifiers::CONTROL) => KeyCode::Char(it.to_ascii_lowercase()),
            Ok(it) if modifiers.contains(KeyModifiers::SHIFT) => KeyCode::Char(it.to_ascii_uppercase()),
            Ok(it) if !it.is_control() => KeyCode::Char(it),
            _ => code_named(rest).ok_or_else(|| {
                format!("unknown key {text:?}; write one such as \"g\", \"F5\", \"Shift+Up\" or \"Space\"")
            })?,
        };
        let chord = Self::from(KeyEvent::new(code, modifiers));
        chord
            .why_unbindable()
            .map_or(Ok(chord), |why| Err(format!("{text:?} {why}; choose another key")))
    }
}

fn code_named(word: &str) -> Option<KeyCode> {
    let known = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    let function = || word.strip_prefix(['f', 'F'])?.parse().ok().map(KeyCode::F);
    known.map(|&(_, code)| code).or_else(function)
}
