//! A bag's window and the stash: two lists, between which things are moved.

use super::counter::{Counter, Entry, ShopPage, Stock};
use crate::content::{ItemId, capitalise};
use crate::engine::action::{Command, Shift};
use crate::engine::rules::item::capacity;
use crate::engine::rules::{View, layout};
use crate::engine::world::Stack;
use crate::text::items;
use crate::ui::screens::menus::listing::{item_notes, item_row, room};
use crate::ui::screens::overlay::UiAction;
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::Row;

pub enum Storage {
    Bag(ItemId),
    Stash,
}

pub fn stash(session: &Session) -> Counter<Storage> {
    Storage::Stash.window(session)
}

pub fn open_bag(bag: ItemId) -> UiAction {
    UiAction::open(move |session| Storage::Bag(bag).window(session))
}

impl Storage {
    /// Opens on what it holds, unless it is empty.
    fn window(self, session: &Session) -> Counter<Self> {
        let is_empty = self.pages(session, 0)[1].entries.is_empty();
        Counter::of(self, usize::from(!is_empty))
    }
}

fn entry(session: &Session, shift: Shift, stack: &Stack) -> Entry {
    let view = session.view();

    let detail = if stack.slot.is_some() { "worn" } else { "" };
    let row = Row { detail: detail.into(), ..item_row(view, stack) };
    let letter = if shift == Shift::Fetch { layout::stash_letter } else { layout::pack_letter };
    let row = row.keeping_letter(letter(view.world, stack));
    let mut notes = vec![(capitalise(&items::name(view.content, stack)), theme::BRIGHT)];

    notes.extend(item_notes(view, stack));
    Entry { row, notes, is_draggable: true, ..Entry::default() }
        .doing(session, Command::Shift(shift, stack.into()))
}

impl Stock for Storage {
    fn title(&self, view: View<'_>) -> String {
        match *self {
            Self::Bag(bag) => capitalise(&view.content.items[bag].name),
            Self::Stash => "Stash".into(),
        }
    }

    fn pages(&self, session: &Session, _: usize) -> Vec<ShopPage> {
        let content = session.view().content;
        let world = session.view().world;
        let pack = &world.player().pack;
        let page = |heading: String, shift, mut stacks: Vec<&Stack>| {
            stacks.sort_by_key(|stack| stack.slot.is_some());
            let entries = stacks.into_iter().map(|stack| entry(session, shift, stack)).collect();
            ShopPage { heading, entries, if_empty: "Nothing." }
        };
        let carried = || pack.stacks().iter();
        match *self {
            Self::Bag(bag) => {
                let is_loose = |it: &&Stack| {
                    it.bag.is_none() && it.item != bag && capacity::cells(content, it) > 0
                };
                let (used, all) = capacity::filling(content, pack, Some(bag));
                let inside = carried().filter(|it| it.bag == Some(bag)).collect();
                vec![
                    page(
                        "Your pack".into(),
                        Shift::Bag(Some(bag)),
                        carried().filter(is_loose).collect(),
                    ),
                    page(format!("Inside, {used}/{all}"), Shift::Unbag, inside),
                ]
            }
            Self::Stash => vec![
                page("Your pack".into(), Shift::Stash, carried().collect()),
                page("Stashed".into(), Shift::Fetch, world.stash.stacks().iter().collect()),
            ],
        }
    }

    fn footer(&self, view: View<'_>) -> [String; 2] {
        [room(view), "Enter or a drag moves it across".into()]
    }
}
