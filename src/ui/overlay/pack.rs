//! What the player carries.

use ratatui::layout::Rect;

use super::actions::{cast, order_row};
use super::listing::{item_notes, item_row, pack_row};
use super::{Deed, Menu, Open, Overlay, Reply, menu};
use crate::action::{Order, Shift};
use crate::content::{Slot, capitalise};
use crate::describe::{self, Aimed};
use crate::rules::{Scene, layout, stowage};
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::Key;
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::{List, Pressed, Row};
use crate::world::Stack;

const DETAIL_ROWS: u16 = 6;

#[derive(Default)]
pub struct Pack {
    list: List,
    only_quest_items: bool,
}

impl Pack {
    pub fn of_quest_items() -> Self {
        Self { only_quest_items: true, ..Self::default() }
    }

    fn stacks<'a>(&self, scene: Scene<'a>) -> Vec<&'a Stack> {
        let stacks = scene.world.player().pack.stacks().iter();
        let stacks =
            stacks.filter(|it| !self.only_quest_items || scene.content.items[it.item].essential);
        // What is worn is seldom wanted in a hurry.
        let (mut loose, worn): (Vec<_>, Vec<_>) =
            stacks.partition(|it| matches!(it.slot, None | Some(Slot::Weapon | Slot::OffHand)));
        loose.extend(worn);
        loose
    }
}

fn rows(scene: Scene<'_>, stacks: &[&Stack]) -> Vec<Row> {
    let row = |&stack: &&Stack| {
        let mut row =
            Row { detail: describe::item_summary(scene, stack), ..pack_row(scene, stack) };
        row.label += &match (stack.slot, stack.bag) {
            (Some(Slot::Weapon | Slot::OffHand), _) => " (in hand)".to_owned(),
            (Some(_), _) => " (worn)".to_owned(),
            (_, Some(bag)) => format!(" ({})", scene.content.items[bag].name),
            _ => String::new(),
        };
        row
    };
    stacks.iter().map(row).collect()
}

impl Overlay for Pack {
    fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        let (scene, stacks) = (session.scene(), self.stacks(session.scene()));
        let (rows, title) =
            (rows(scene, &stacks), if self.only_quest_items { "Quest items" } else { "Pack" });
        let Some(chosen) = self.list.chosen(rows.len()) else {
            let inner = canvas.panel(stage, (30, 1), title, "Esc back");
            canvas.text(inner, "You carry nothing.", theme::DIM);
            return;
        };
        let inner = canvas.panel(
            stage,
            (62, rows.len().min(99) as u16 + DETAIL_ROWS),
            title,
            "Enter choose  Esc back",
        );
        let list = Rect { height: inner.height - DETAIL_ROWS, ..inner };
        self.list.draw(canvas, list, &rows, true);
        canvas.rule(canvas::row(inner, list.height), '─');
        canvas
            .paragraphs(canvas::below(inner, list.height + 1), &item_notes(scene, stacks[chosen]));
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let stacks = self.stacks(session.scene());
        match self.list.press(key, &rows(session.scene(), &stacks)) {
            Pressed::Picked(nth) => Reply::Do(Deed::Open(Open::Item(*stacks[nth]))),
            Pressed::Cancelled => Reply::Close,
            Pressed::Sideways(_) | Pressed::Nothing => Reply::Stay,
        }
    }
}

/// Puts it on, or takes it off.
pub fn toggle(scene: Scene<'_>, stack: &Stack) -> Order {
    match (scene.content.items[stack.item].weapon.is_some(), stack.slot.is_some()) {
        (true, is_held) => Order::Wield((!is_held).then(|| stack.into())),
        (false, true) => Order::Shift(Shift::Remove, stack.into()),
        (false, false) => Order::Shift(Shift::Wear, stack.into()),
    }
}

/// What can be done with one carried stack. `then` says what becomes of the screen below.
pub fn item_menu(session: &Session, stack: &Stack, then: fn(Deed) -> Reply) -> Menu {
    let (scene, def) = (session.scene(), &session.scene().content.items[stack.item]);
    let mut menu = menu(capitalise(&item_row(scene, stack).label));
    let is_allowed = |order| session.game().plan(order).is_ok();
    let offer = |menu: &mut Menu, order| {
        let then = if matches!(order, Order::Shift(..)) { Reply::Back } else { then };
        menu.offer(order_row(session, order), then(Deed::Order(order)));
    };
    let (usage, aimed) = (Order::Use(stack.into()), Aimed::Item(stack.into()));
    if Aimed::spells(scene).iter().any(|it| it.item == stack.item) {
        let detail = describe::choice(session.game(), usage).detail;
        menu.offer(Row::new("Cast", detail), Reply::Finish(cast(scene, stack)));
    } else if is_allowed(usage) {
        offer(&mut menu, usage);
        let is_remedy = !def.effects.is_empty() && !def.lasting;
        if def.lantern.is_some() {
            menu.offer_aim(Row::new("Point it", ""), aimed);
        } else if is_remedy && scene.world.company().count() > 1 {
            menu.offer_aim(Row::new("Use it on a henchman", ""), aimed);
        }
    } else if def.fitting.is_some() {
        offer(&mut menu, usage);
    }
    if def.slot().is_some() {
        offer(&mut menu, toggle(scene, stack));
    }
    if def.bag.is_some() {
        menu.offer(Row::new("Open it", ""), Reply::Back(Deed::Open(Open::Bag(stack.item))));
    }
    let holders = stowage::holders(scene.content, &scene.world.player().pack);
    for holder in holders.into_iter().filter(|&it| it != stack.bag && stack.slot.is_none()) {
        let order = Order::Shift(holder.map_or(Shift::Unbag, |_| Shift::Bag(holder)), stack.into());
        if is_allowed(order) {
            offer(&mut menu, order);
        }
    }
    let is_worn = stack.slot.is_some_and(|slot| slot != Slot::Weapon);
    menu.offer(
        Row::new(if is_worn { "Keep it on" } else { "Leave it in the pack" }, ""),
        Reply::Close,
    );
    offer(&mut menu, Order::Drop(stack.into()));
    menu
}

/// What is carried that could fill a slot.
pub fn slot_menu(session: &Session, slot: Slot) -> Menu {
    let (scene, mut menu) = (session.scene(), menu(capitalise(&describe::slot_name(slot))));
    let stacks = scene.world.player().pack.stacks().iter();
    let mut fitting =
        stacks.filter(|it| scene.content.items[it.item].slot() == Some(slot)).peekable();
    if fitting.peek().is_none() {
        menu.say("You carry nothing that goes there.", theme::DIM);
    }
    for stack in fitting {
        let order = toggle(scene, stack);
        let row = order_row(session, order).keeping_letter(layout::pack_letter(scene.world, stack));
        menu.offer(row, Reply::Back(Deed::Order(order)));
    }
    menu.offer(Row::new("Leave it bare", "").keeping_letter(None), Reply::Close);
    menu
}
