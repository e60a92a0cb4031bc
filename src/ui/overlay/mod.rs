//! Screens that open over the map. They change nothing themselves: they reply with a deed.

mod actions;
mod counter;
mod cursor;
mod deed;
mod help;
mod journal;
mod leaving;
mod level;
mod listing;
mod look;
mod news;
mod overview;
mod pack;
mod party;
mod passage;
mod prompt;
mod reader;
mod run;
mod sheet;
mod shop;
mod storage;
mod talk;
mod target;
mod vista;

pub use actions::{cast, confirm, gate_orders};
pub use deed::{Deed, Exit, Open, Reply};
use journal::{Journal, Part};
pub use leaving::{mistake, unsaved};
pub use listing::letter_of_item;
pub use news::{for_news, is_small_talk};
use ratatui::layout::Rect;
pub use talk::{challenge, greeting, resumed};

use super::canvas::Canvas;
use super::hud::Marks;
use super::keys::Key;
use super::session::Session;
use crate::grid::Pos;
use crate::rules::Scene;
use crate::save::Unread;

pub trait Overlay {
    /// `stage` is the part of the screen that leaves the messages in view.
    fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, stage: Rect);

    fn press(&mut self, key: Key, session: &Session) -> Reply;

    /// The tile that it is about, which the map keeps in view and marks.
    fn focus(&self) -> Option<Pos> {
        None
    }

    /// What it draws on the map's tiles.
    fn marks(&self, _: Scene<'_>) -> Marks {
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

type Menu = super::widget::Menu<Reply>;

fn menu(title: impl Into<String>) -> Menu {
    Menu::new(title, Reply::Close)
}

impl Overlay for Menu {
    fn draw(&mut self, _: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        self.draw(canvas, stage);
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        self.press(key).unwrap_or(Reply::Stay)
    }
}

impl Open {
    pub fn overlay(self, session: &Session) -> Box<dyn Overlay> {
        match self {
            Self::Actions => Box::new(actions::here(session)),
            Self::Aim(aimed) => Box::new(target::Target::new(session.scene(), aimed)),
            Self::Bed => Box::new(actions::bed(session)),
            Self::Leaps => Box::new(actions::leaps(session)),
            Self::Orders => Box::new(actions::orders(session)),
            Self::Spells => Box::new(actions::spells(session)),
            Self::Bestiary => Box::new(Journal::new(session.scene(), Part::Bestiary)),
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
            Self::Vista => Box::new(vista::Panorama::default()),
            Self::Look(at) => Box::new(look::Look::new(session.scene(), at)),
            Self::Menu => Box::new(leaving::game_menu(session)),
            Self::Console => Box::new(prompt::console()),
            Self::GoBack => Box::new(leaving::go_back(session)),
            Self::SaveName => Box::new(prompt::save_name(session)),
            Self::Messages => Box::new(reader::Reader::messages()),
            Self::Overview => Box::new(overview::Overview::new(session)),
            Self::Pack => Box::new(pack::Pack::default()),
            Self::Run => Box::new(run::WhichWay),
            Self::Shop(merchant) => Box::new(shop::Shop::new(merchant)),
            Self::Skills => Box::new(actions::skills(session)),
        }
    }
}
