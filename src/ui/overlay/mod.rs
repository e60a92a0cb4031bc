//! Screens that open over the map. They change nothing themselves: they reply with a deed.

mod actions;
mod counter;
mod cursor;
mod help;
mod journal;
mod leaving;
mod level;
mod look;
mod overview;
mod pack;
mod party;
mod passage;
mod prompt;
mod reader;
mod sheet;
mod shop;
mod storage;
mod talk;
mod target;
mod vista;

pub use actions::{cast, confirm, gate_orders};
use journal::{Journal, Part};
pub use leaving::{mistake, unsaved};
use ratatui::layout::Rect;
pub use talk::{challenge, greeting, resumed};

use super::canvas::Canvas;
use super::hud::Marks;
use super::keys::{Intent, Key};
use super::session::Session;
use crate::action::Order;
use crate::content::{CreatureId, ItemId, Slot};
use crate::describe::Aimed;
use crate::describe::boons;
use crate::game::Wish;
use crate::grid::Pos;
use crate::rules::Scene;
use crate::world::{Event, Happening, Question, Stack};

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

#[derive(Clone)]
pub enum Reply {
    Stay,
    Close,
    /// Stays open.
    Do(Deed),
    /// Closes this one first.
    Back(Deed),
    /// Closes every overlay first.
    Finish(Deed),
}

#[derive(Clone)]
pub enum Deed {
    /// As if its key had been pressed on the map.
    Intent(Intent),
    /// Asks first if it is dangerous.
    Order(Order),
    Confirmed(Order),
    Open(Open),
    /// Walks to a tile of this map, or does the obvious to what is on it.
    Approach(Pos),
    /// Takes as many turns as it needs, unless something turns up.
    Wish(Wish),
    /// Plays the obvious turns of a battle.
    Routine,
    SaveAs(String),
    BackToLastSave,
    /// A line of script.
    Console(String),
    Options,
    /// Suspends the game first, and asks again if that fails.
    Leave(Exit),
    Abandon(Exit),
}

#[derive(Clone, Copy)]
pub enum Exit {
    MainMenu,
    Program,
}

#[derive(Clone, Copy)]
pub enum Open {
    Actions,
    Bestiary,
    Aim(Aimed),
    Bag(ItemId),
    Bed,
    Character,
    Dismiss(CreatureId),
    /// An item's menu that leaves the screen below it open.
    Gear(Stack),
    Party,
    QuestItems,
    Slot(Slot),
    Stash,
    Vista,
    Leaps,
    Orders,
    Spells,
    Console,
    Destinations,
    GoBack,
    Help,
    Item(Stack),
    Journal,
    LevelUp,
    /// At this tile, or at whatever matters most.
    Look(Option<Pos>),
    Menu,
    Messages,
    Overview,
    Pack,
    SaveName,
    Shop(CreatureId),
    Skills,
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
            Self::Journal => Box::new(Journal::new(session.scene(), Part::Quests)),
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
            Self::Shop(merchant) => Box::new(shop::Shop::new(merchant)),
            Self::Skills => Box::new(actions::skills(session)),
        }
    }
}

/// Whether the log is enough for an event, while a counter or some other screen is open.
pub fn is_small_talk(scene: Scene<'_>, event: &Event) -> bool {
    match event.what {
        Happening::Say { by, line, .. } => talk::is_patter(scene, by, line),
        _ => matches!(event.what, Happening::Shrine { .. }),
    }
}

/// The screens that these events call for, in order.
pub fn for_news(news: &[Event], session: &Session) -> Vec<Box<dyn Overlay>> {
    let scene = session.scene();
    let has_died = news.iter().any(|event| matches!(event.what, Happening::Death { .. }));
    let has_rested = news.iter().any(|event| event.what == Happening::Rest);
    let screen = |(nth, event): (usize, &Event)| -> Option<Box<dyn Overlay>> {
        Some(match &event.what {
            Happening::Death { cause, .. } => Box::new(passage::death(session, *cause, news)),
            Happening::Scene { id } => passage::scene_or_book(scene, *id),
            _ if has_died => return None,
            Happening::Shrine { .. } if !has_rested => Box::new(actions::shrine(session)),
            Happening::Rest if boons::waiting(scene) > 0 => Open::LevelUp.overlay(session),
            &Happening::Say { by, line, .. } if talk::is_patter(scene, by, line) => {
                Open::Shop(by).overlay(session)
            }
            &Happening::Say { by, line, ref text, at } => {
                let said = Question { speaker: by, line, at };
                Box::new(talk::Talk::of(scene, said, text, nth + 1 < news.len()))
            }
            _ => return None,
        })
    };
    let mut screens: Vec<_> = news.iter().enumerate().filter_map(screen).collect();
    if news.iter().any(|event| event.what == Happening::Won) {
        screens.extend(passage::ending(session));
    }
    screens
}
