//! Screens that open over the map. They change nothing themselves: they reply with a `UiAction`.

mod run;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::character::{level, pack, party, sheet};
use super::look::{inspect, overview, target, vista};
use super::map::Marks;
pub use super::menus::actions::{cast, confirm, gate_commands};
pub use super::menus::leaving::{mistake, unsaved};
pub use super::menus::listing::letter_of_item;
use super::menus::{actions, help, leaving, prompt};
use super::shop;
use super::shop::storage;
use super::story::journal::{Journal, Tab};
pub use super::story::news::{needs_no_screen, screens_for_events};
use super::story::reader;
pub use super::story::talk::{challenge, greeting, resumed};
pub use super::ui_action::{Exit, Open, Reply, UiAction};
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::save::Unread;
use crate::ui::DrawContext;
use crate::ui::keys::Key;
use crate::ui::session::Session;

pub trait Overlay {
    /// `bounds` is the part of the screen that leaves the messages in view.
    fn draw(&mut self, frame: &mut Frame, ctx: &mut DrawContext, session: &Session, bounds: Rect);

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
    fn draw(&mut self, frame: &mut Frame, ctx: &mut DrawContext, _: &Session, bounds: Rect) {
        self.draw(frame, ctx, bounds);
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        self.press(key).unwrap_or(Reply::Stay)
    }
}

impl Open {
    pub fn overlay(self, session: &Session) -> Box<dyn Overlay> {
        match self {
            Self::Actions => Box::new(actions::here(session)),
            Self::Aim(aimed) => Box::new(target::Aiming::new(session.view(), aimed)),
            Self::Bed => Box::new(actions::bed(session)),
            Self::Leaps => Box::new(actions::leaps(session)),
            Self::Orders => Box::new(actions::party_orders(session)),
            Self::Spells => Box::new(actions::spells(session)),
            Self::Bestiary => Box::new(Journal::new(session.view(), Tab::Bestiary)),
            Self::Journal => Box::new(Journal::of_quests(session)),
            Self::LevelUp => Box::new(level::LevelUp::new(session)),
            Self::Destinations => Box::new(actions::destinations(session)),
            Self::Help => Box::new(help::help()),
            Self::Item(stack) => Box::new(pack::item_menu(session, &stack, Reply::Finish)),
            Self::Gear(stack) => Box::new(pack::item_menu(session, &stack, Reply::Back)),
            Self::Slot(slot) => Box::new(pack::slot_menu(session, slot)),
            Self::QuestItems => Box::new(pack::Pack::of_quest_items()),
            Self::Bag(bag) => Box::new(storage::Storage::Bag(bag).window(session)),
            Self::Stash => Box::new(storage::Storage::Stash.window(session)),
            Self::Character => Box::new(sheet::Sheet::new()),
            Self::Party => Box::new(party::Party::default()),
            Self::Dismiss(who) => Box::new(party::dismissal(session, who)),
            Self::Vista => Box::new(vista::VistaScreen::default()),
            Self::Look(at) => Box::new(inspect::Look::new(session.view(), at)),
            Self::Menu => Box::new(leaving::game_menu(session)),
            Self::Console => Box::new(prompt::console()),
            Self::GoBack => Box::new(leaving::go_back(session)),
            Self::SaveName => Box::new(prompt::save_name(session)),
            Self::Messages => Box::new(reader::Reader::messages()),
            Self::Overview => Box::new(overview::Overview::new(session)),
            Self::Pack => Box::new(pack::Pack::default()),
            Self::Run => Box::new(run::RunPrompt),
            Self::Shop(merchant) => Box::new(shop::Shop::new(merchant)),
            Self::Skills => Box::new(actions::skills(session)),
        }
    }
}
