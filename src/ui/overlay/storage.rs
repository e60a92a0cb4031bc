//! A bag's window and the stash: two lists, between which things are moved.

use super::counter::{Counter, Entry, Page, Stall};
use super::listing::{item_notes, item_row, room};
use super::{Deed, Reply};
use crate::action::{Order, Shift};
use crate::content::{ItemId, capitalise};
use crate::rules::{Scene, items, layout, stowage};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::Row;
use crate::world::Stack;

pub enum Storage {
    Bag(ItemId),
    Stash,
}

impl Storage {
    /// Opens on what it holds, unless it is empty.
    pub fn window(self, session: &Session) -> Counter<Self> {
        let is_empty = self.pages(session, 0)[1].entries.is_empty();
        Counter::of(self, usize::from(!is_empty))
    }
}

fn entry(session: &Session, shift: Shift, stack: &Stack) -> Entry {
    let (scene, order) = (session.scene(), Order::Shift(shift, stack.into()));
    let refusal = session.game().plan(order).err();
    let detail = if stack.slot.is_some() { "worn" } else { "" };
    let row =
        Row { is_disabled: refusal.is_some(), detail: detail.into(), ..item_row(scene, stack) };
    let letter = if shift == Shift::Fetch { layout::stash_letter } else { layout::pack_letter };
    let row = row.keeping_letter(letter(scene.world, stack));
    let mut notes = vec![(capitalise(&items::name(scene.content, stack)), theme::BRIGHT)];
    notes.extend(refusal.map(|why| (why.to_string(), theme::WARNING)));
    notes.extend(item_notes(scene, stack));
    let reply = Some(Reply::Do(Deed::Order(order)));
    Entry { row, reply, notes, face: None, is_loose: true }
}

impl Stall for Storage {
    fn title(&self, scene: Scene<'_>) -> String {
        match *self {
            Self::Bag(bag) => capitalise(&scene.content.items[bag].name),
            Self::Stash => "Stash".into(),
        }
    }

    fn pages(&self, session: &Session, _: usize) -> Vec<Page> {
        let (content, world) = (session.scene().content, session.scene().world);
        let pack = &world.player().pack;
        let page = |heading: String, shift, mut stacks: Vec<&Stack>| {
            stacks.sort_by_key(|stack| stack.slot.is_some());
            let entries = stacks.into_iter().map(|stack| entry(session, shift, stack)).collect();
            Page { heading, entries, if_empty: "Nothing." }
        };
        let carried = || pack.stacks().iter();
        match *self {
            Self::Bag(bag) => {
                let is_loose = |it: &&Stack| {
                    it.bag.is_none() && it.item != bag && stowage::cells(content, it) > 0
                };
                let (used, all) = stowage::filling(content, pack, Some(bag));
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

    fn foot(&self, scene: Scene<'_>) -> [String; 2] {
        [room(scene), "Enter or a drag moves it across".into()]
    }
}
