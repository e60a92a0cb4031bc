//! What the player pressed, and what they mean by it.

mod chord;
mod map;
mod table;
#[cfg(test)]
mod tests;

pub use chord::Chord;
pub use crossterm::event::KeyCode;
use crossterm::event::{KeyEvent, KeyModifiers};
pub use map::Keymap;
use ratatui::layout::Position;
pub use table::{ACTIONS, Action};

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
#[allow(missing_docs)]
pub enum Gesture {
    LeftClick,
    RightClick,
    /// The pointer moves with the left button held.
    Drag,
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

/// The key gets the intent that it has in the default bindings.
impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let Chord { code, modifiers } = event.into();
        Keymap::usual().interpret(Self { code, modifiers, pointer: None, intent: None })
    }
}

impl From<Pointer> for Key {
    fn from(pointer: Pointer) -> Self {
        Self { pointer: Some(pointer), ..KeyCode::Null.into() }
    }
}

impl Key {
    pub fn chord(self) -> Chord {
        Chord { code: self.code, modifiers: self.modifiers }
    }

    pub fn gesture(self) -> Option<Gesture> {
        self.pointer.map(|pointer| pointer.gesture)
    }

    /// Where either button was pressed.
    pub fn click(self) -> Option<Position> {
        let is_click =
            |it: &Pointer| matches!(it.gesture, Gesture::LeftClick | Gesture::RightClick);
        self.pointer.filter(is_click).map(|pointer| pointer.at)
    }

    pub fn is_right_click(self) -> bool {
        self.gesture() == Some(Gesture::RightClick)
    }

    /// Whether it turns the page of something that is only there to be read.
    pub fn goes_on(self) -> bool {
        matches!(self.code, KeyCode::Enter | KeyCode::Char(' ')) || self.click().is_some()
    }

    /// Rows that the wheel was turned, downward.
    pub fn wheel(self) -> Option<isize> {
        match self.gesture()? {
            Gesture::WheelUp => Some(-1),
            Gesture::WheelDown => Some(1),
            _ => None,
        }
    }

    /// Its direction in a list or a page. The arrow keys always have one, however they are bound.
    pub fn way(self) -> Option<Direction> {
        match (self.code, self.intent) {
            (KeyCode::Up, _) => Some(Direction::North),
            (KeyCode::Down, _) => Some(Direction::South),
            (KeyCode::Left, _) => Some(Direction::West),
            (KeyCode::Right, _) => Some(Direction::East),
            (_, Some(Intent::Step(way))) => Some(way),
            _ => None,
        }
    }

    /// The same key without Alt, if Alt was held.
    pub fn without_alt(self) -> Option<Self> {
        let modifiers = self.modifiers - KeyModifiers::ALT;
        (modifiers != self.modifiers).then(|| KeyEvent::new(self.code, modifiers).into())
    }

    /// The character typed, unless Ctrl or Alt was held.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())
    }
}

/// What the player means by a key on the map. Each has a row in `ACTIONS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Step(Direction),
    Run(Direction),
    /// Makes the next step a run.
    AskToRun,
    Wait,
    /// Waits until stamina is back.
    CatchBreath,
    Heal,
    /// Carries on whatever was interrupted.
    Resume,
    Actions,
    Take,
    Drink,
    Pack,
    /// Uses or wields the stack at this place in the pack.
    Slot(u8),
    Skills,
    /// Uses the ability at this place in the bar.
    Ability(u8),
    /// Uses the last ability again.
    Repeat,
    Character,
    Party,
    Orders,
    Guard,
    Search,
    Rest,
    Fire,
    Cast,
    Leap,
    Lantern,
    Fight,
    Travel,
    Explore,
    Look,
    Overview,
    Journal,
    Bestiary,
    Messages,
    Help,
    Menu,
    Console,
    Mute,
}
