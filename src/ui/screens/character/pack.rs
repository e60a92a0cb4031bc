//! What the player carries.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::content::{Slot, capitalise};
use crate::engine::action::{Command, Shift};
use crate::engine::rules::item::{capacity, gear};
use crate::engine::rules::{View, layout};
use crate::engine::world::Stack;
use crate::text;
use crate::text::Aimed;
use crate::ui::keys::Key;
use crate::ui::screens::look::target::aim;
use crate::ui::screens::menus::actions::{cast, command_row};
use crate::ui::screens::menus::listing::{item_notes, item_row, pack_row};
use crate::ui::screens::menus::long_notes;
use crate::ui::screens::overlay::{Menu, Overlay, Reply, UiAction, menu};
use crate::ui::screens::shop::storage::open_bag;
use crate::ui::session::Session;
use crate::ui::widgets::{List, Panel, Pressed, Row, draw_line, rule_off};
use crate::ui::{Frame, theme};

const DETAIL_ROWS: u16 = 5;

#[derive(Default)]
pub struct Pack {
    list: List,
    only_quest_items: bool,
}

impl Pack {
    pub fn of_quest_items() -> Self {
        Self { only_quest_items: true, ..Self::default() }
    }

    fn stacks<'a>(&self, view: View<'a>) -> Vec<&'a Stack> {
        let stacks = view.world.player().pack.stacks().iter();
        let stacks =
            stacks.filter(|it| !self.only_quest_items || view.content.items[it.item].essential);
        // What is worn is seldom wanted in a hurry.
        let (mut loose, worn): (Vec<_>, Vec<_>) =
            stacks.partition(|it| matches!(it.slot, None | Some(Slot::Weapon | Slot::OffHand)));
        loose.extend(worn);
        loose
    }
}

fn rows(view: View<'_>, stacks: &[&Stack]) -> Vec<Row> {
    let row = |&stack: &&Stack| {
        let mut row = Row { detail: text::item_summary(view, stack), ..pack_row(view, stack) };
        row.label += &match (stack.slot, stack.bag) {
            (Some(Slot::Weapon | Slot::OffHand), _) => " (in hand)".to_owned(),
            (Some(_), _) => " (worn)".to_owned(),
            (_, Some(bag)) => format!(" ({})", view.content.items[bag].name),
            _ => String::new(),
        };
        row
    };
    stacks.iter().map(row).collect()
}

impl Overlay for Pack {
    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect) {
        let view = session.view();
        let stacks = self.stacks(view);
        let rows = rows(view, &stacks);
        let title = if self.only_quest_items { "Quest items" } else { "Pack" };
        let Some(chosen) = self.list.chosen(rows.len()) else {
            let inner =
                Panel { title, footer: "Esc back", width: 30, height: 1 }.draw(frame, bounds);
            draw_line(frame, inner, Span::styled("You carry nothing.", theme::DIM));
            return;
        };
        let height = rows.len().min(99) as u16 + 1 + DETAIL_ROWS;
        let width = rows.iter().map(Row::width).max().unwrap_or(0).clamp(62, 76);
        let inner =
            Panel { title, footer: "Enter choose  Esc back", width, height }.draw(frame, bounds);
        let [list, details] = rule_off(frame, inner, DETAIL_ROWS);
        self.list.draw(frame, list, &rows, true);

        long_notes::draw(frame, details, &item_notes(view, stacks[chosen]));
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let stacks = self.stacks(session.view());
        if let Some(nth) = self.list.chosen(stacks.len()).filter(|_| long_notes::is_read_on(key)) {
            return long_notes::read(item_notes(session.view(), stacks[nth]));
        }
        match self.list.press(key, &rows(session.view(), &stacks)) {
            Pressed::Picked(nth) => {
                let stack = *stacks[nth];
                Reply::Do(UiAction::open(move |session| item_menu(session, &stack, Reply::Finish)))
            }
            Pressed::Cancelled => Reply::Close,
            Pressed::Sideways(_) | Pressed::Nothing => Reply::Stay,
        }
    }
}

/// Puts it on, or takes it off.
pub fn toggle(view: View<'_>, stack: &Stack) -> Command {
    match (view.content.items[stack.item].weapon.is_some(), stack.slot.is_some()) {
        (true, is_held) => Command::Wield((!is_held).then(|| stack.into())),
        (false, true) => Command::Shift(Shift::Remove, stack.into()),
        (false, false) => Command::Shift(Shift::Wear, stack.into()),
    }
}

/// What can be done with one carried stack. `then` says what becomes of the screen below.
pub fn item_menu(session: &Session, stack: &Stack, then: fn(UiAction) -> Reply) -> Menu {
    let view = session.view();
    let def = &view.content.items[stack.item];
    let mut menu = menu(capitalise(&item_row(view, stack).label));
    let is_allowed = |command| session.game().plan(command).is_ok();
    let offer = |menu: &mut Menu, command| {
        let then = if matches!(command, Command::Shift(..)) { Reply::Back } else { then };
        menu.offer(command_row(session, command), then(UiAction::Command(command)));
    };
    let usage = Command::Use(stack.into());
    let aimed = Aimed::Item(stack.into());
    if Aimed::spells(view).iter().any(|it| it.item == stack.item) {
        let detail = text::choice(session.game(), usage).detail;
        let verb = if gear::wand(view.content, stack).is_some() { "Cast" } else { "Throw" };
        menu.offer(Row::new(verb, detail), Reply::Finish(cast(view, stack)));
    } else if is_allowed(usage) {
        offer(&mut menu, usage);
        let is_remedy = !def.effects.is_empty() && !def.lasting;
        if def.lantern.is_some() {
            menu.offer("Point it", Reply::Finish(aim(aimed)));
        } else if is_remedy && view.world.company().count() > 1 {
            menu.offer("Use it on a henchman", Reply::Finish(aim(aimed)));
        }
    } else if def.fitting.is_some() {
        offer(&mut menu, usage);
    }
    if def.slot().is_some() {
        offer(&mut menu, toggle(view, stack));
    }
    if def.bag.is_some() {
        menu.offer("Open it", Reply::Back(open_bag(stack.item)));
    }
    let holders = capacity::holders(view.content, &view.world.player().pack);
    for holder in holders.into_iter().filter(|&it| it != stack.bag && stack.slot.is_none()) {
        let command =
            Command::Shift(holder.map_or(Shift::Unbag, |_| Shift::Bag(holder)), stack.into());
        if is_allowed(command) {
            offer(&mut menu, command);
        }
    }
    let is_worn = stack.slot.is_some_and(|slot| slot != Slot::Weapon);
    menu.offer(if is_worn { "Keep it on" } else { "Leave it in the pack" }, Reply::Close);
    offer(&mut menu, Command::Drop(stack.into()));
    menu
}

/// What is carried that could fill a slot.
pub fn slot_menu(session: &Session, slot: Slot) -> Menu {
    let view = session.view();
    let mut menu = menu(capitalise(&text::slot_name(slot)));
    let stacks = view.world.player().pack.stacks().iter();
    let mut fitting =
        stacks.filter(|it| view.content.items[it.item].slot() == Some(slot)).peekable();
    if fitting.peek().is_none() {
        menu.say("You carry nothing that goes there.", theme::DIM);
    }
    for stack in fitting {
        let command = toggle(view, stack);
        let row =
            command_row(session, command).keeping_letter(layout::pack_letter(view.world, stack));
        menu.offer(row, Reply::Back(UiAction::Command(command)));
    }
    menu.offer(Row::new("Leave it bare", "").keeping_letter(None), Reply::Close);
    menu
}
