//! Keys, the mouse, signals and the loss of the terminal, gathered into one stream.

#[cfg(not(unix))]
mod console;
#[cfg(unix)]
mod decode;
mod inbox;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use console::{Listener, discard_typed};
use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
pub use inbox::Inbox;
use ratatui::layout::Position;
#[cfg(unix)]
pub use unix::{Listener, discard_typed};

use crate::ui::keys::{Gesture, Key, Pointer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// The screen must be measured and drawn afresh.
    Resize,
    FilesChanged,
    /// Ctrl-Z.
    Stop,
    /// The process goes on after something else stopped it.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix stops a process"))]
    Continued,
    /// Ctrl-C. The player is there to be asked, if the game cannot be saved.
    Interrupt,
    /// A signal to end, or the terminal is gone.
    Quit,
}

impl Input {
    /// `None` for what the game has no use for, such as a key coming up.
    fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return None,
            Event::Key(key) => match (key.code, key.modifiers == KeyModifiers::CONTROL) {
                (KeyCode::Char('c'), true) => Self::Interrupt,
                (KeyCode::Char('z'), true) => Self::Stop,
                (KeyCode::Char('l'), true) => Self::Resize,
                _ => Self::Key(key.into()),
            },
            Event::Mouse(mouse) => {
                let gesture = match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Gesture::LeftClick,
                    MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
                    MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
                    MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
                    MouseEventKind::ScrollUp => Gesture::WheelUp,
                    MouseEventKind::ScrollDown => Gesture::WheelDown,
                    _ => return None,
                };
                Self::Key(Pointer { gesture, at: Position::new(mouse.column, mouse.row) }.into())
            }
            Event::Paste(text) => Self::Paste(text),
            Event::Resize(..) => Self::Resize,
            Event::FocusGained | Event::FocusLost => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;
    use crate::ui::keys::Intent;

    #[test]
    fn altgr_as_windows_reports_it_types_the_symbol() {
        let event = KeyEvent::new(KeyCode::Char('>'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        let Some(Input::Key(key)) = Input::of(Event::Key(event)) else { panic!("not a key") };
        assert_eq!((key.intent, key.character()), (Some(Intent::Travel), Some('>')));
    }
}
