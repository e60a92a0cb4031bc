//! What the player pressed, and what they mean by it.

pub use crossterm::event::KeyCode;
use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::layout::Position;

use crate::grid::Direction;

/// A press of a key or of a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// `Null` for the mouse.
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
    pub pointer: Option<Pointer>,
    /// What it is bound to.
    pub intent: Option<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub gesture: Gesture,
    pub at: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    LeftClick,
    RightClick,
    /// The left button comes up, as at the end of a drag.
    Release,
    WheelUp,
    WheelDown,
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        KeyEvent::from(code).into()
    }
}

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, mut modifiers, .. }: KeyEvent) -> Self {
        // A character already shows its Shift, and Windows reports AltGr as Ctrl with Alt.
        if let KeyCode::Char(_) = code {
            modifiers.remove(KeyModifiers::SHIFT);
            if modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
                modifiers = KeyModifiers::NONE;
            }
        }
        let key = Self { code, modifiers, pointer: None, intent: None };
        Self { intent: intent(key), ..key }
    }
}

impl Key {
    /// The character typed, unless Ctrl or Alt was held.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())
    }
}

/// What the player means by a key on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Step(Direction),
    Run(Direction),
    Wait,
    Actions,
    Take,
    Drink,
    Pack,
    /// Uses or wields the stack at this place in the pack.
    Slot(u8),
    Skills,
    Fight,
    Travel,
    Explore,
    Look,
    Overview,
    Messages,
    Help,
    Menu,
    Console,
}

fn intent(key: Key) -> Option<Intent> {
    use Direction::*;
    use KeyCode::*;
    Some(match key.code {
        _ if !key.modifiers.is_empty() => return None,
        Up | Char('k' | '8') => Intent::Step(North),
        Down | Char('j' | '2') => Intent::Step(South),
        Left | Char('h' | '4') => Intent::Step(West),
        Right | Char('l' | '6') => Intent::Step(East),
        Home | Char('y' | '7') => Intent::Step(NorthWest),
        PageUp | Char('u' | '9') => Intent::Step(NorthEast),
        End | Char('b' | '1') => Intent::Step(SouthWest),
        PageDown | Char('n' | '3') => Intent::Step(SouthEast),
        KeypadBegin | Char('.' | '5') => Intent::Wait,
        Enter => Intent::Actions,
        Char('g' | ',') => Intent::Take,
        Char('d') => Intent::Drink,
        Char('i') => Intent::Pack,
        Char('s') => Intent::Skills,
        Char('>' | '<') => Intent::Travel,
        Char('x') => Intent::Look,
        Char('f') => Intent::Fight,
        Char('o') => Intent::Explore,
        Tab => Intent::Overview,
        Char('m') => Intent::Messages,
        Char('?') => Intent::Help,
        Char('`' | ':') => Intent::Console,
        Esc => Intent::Menu,
        _ => return None,
    })
}
