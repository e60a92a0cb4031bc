//! Screens that open over the map. They change nothing themselves: they reply with a `UiAction`.

pub mod run;

use ratatui::layout::Rect;

use super::map::Marks;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::save::Unread;
use crate::ui::Frame;
use crate::ui::keys::Key;
use crate::ui::session::Session;

pub use super::ui_action::{Reply, UiAction};

pub trait Overlay {
    /// `bounds` is the part of the screen that leaves the messages in view.
    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect);

    fn press(&mut self, key: Key, session: &Session) -> Reply;

    /// The tile that it is about, which the map keeps in view and marks.
    fn focus(&self) -> Option<Pos> {
        None
    }

    /// What it draws on the map's tiles.
    fn marks(&self, _: View<'_>) -> Marks {
        Marks::default()
    }

    /// Whether pasted text is typed into it.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether any letter, capitals too, may pick one of its rows.
    fn has_lettered_rows(&self) -> bool {
        false
    }

    /// The page of the story that it shows, if the player must not miss it.
    fn unread(&self) -> Option<Unread> {
        None
    }

    /// Whether the keys for the pack's slots do anything in it.
    fn takes_slot_keys(&self) -> bool {
        false
    }

    /// Whether it closes whatever else is open.
    fn is_interruption(&self) -> bool {
        false
    }
}

pub type Menu = crate::ui::widgets::Menu<Reply>;

pub fn menu(title: impl Into<String>) -> Menu {
    Menu::new(title, Reply::Close)
}

impl Overlay for Menu {
    fn draw(&mut self, frame: &mut Frame, _: &Session, bounds: Rect) {
        self.draw(frame, bounds);
    }

    fn has_lettered_rows(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        self.press(key).unwrap_or(Reply::Stay)
    }
}
