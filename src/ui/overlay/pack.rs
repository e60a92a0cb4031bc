//! What the player carries.

use ratatui::layout::Rect;

use super::{Deed, Menu, Open, Overlay, Reply, menu};
use crate::action::Order;
use crate::content::capitalise;
use crate::describe;
use crate::rules::{Scene, items};
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::Key;
use crate::ui::session::Session;
use crate::ui::widget::{List, Pressed, Row};
use crate::ui::{hud, theme};
use crate::world::Stack;

const DETAIL_ROWS: u16 = 6;

#[derive(Default)]
pub struct Pack {
    list: List,
}

/// An item as a row of a list, without a detail.
pub fn item_row(scene: Scene<'_>, stack: &Stack) -> Row {
    let is_one = stack.count == 1 && stack.item != scene.content.rules.currency;
    let name =
        if is_one { items::name(scene.content, stack) } else { items::some(scene.content, stack) };
    Row {
        icon: Some(hud::icon(scene, &scene.content.items[stack.item].look)),
        ..Row::new(name, "")
    }
}

/// An item's rules, then its story. Returns the rows below.
pub fn draw_item(scene: Scene<'_>, canvas: &mut Canvas<'_>, area: Rect, stack: &Stack) -> Rect {
    let facts = describe::item_facts(scene, stack);
    let rest = facts.iter().fold(area, |rest, fact| canvas.paragraph(rest, fact, theme::TEXT));
    canvas.paragraph(rest, &scene.content.items[stack.item].about, theme::DIM)
}

fn rows(scene: Scene<'_>) -> Vec<Row> {
    let row = |stack: &Stack| {
        let mut row =
            Row { detail: describe::item_summary(scene, stack), ..item_row(scene, stack) };
        row.label += if stack.is_wielded() { " (in hand)" } else { "" };
        row
    };
    scene.world.player().pack.stacks().iter().map(row).collect()
}

impl Overlay for Pack {
    fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        let (scene, rows) = (session.scene(), rows(session.scene()));
        let Some(chosen) = self.list.chosen(rows.len()) else {
            let inner = canvas.panel(stage, (30, 1), "Pack", "Esc back");
            canvas.text(inner, "You carry nothing.", theme::DIM);
            return;
        };
        let inner = canvas.panel(
            stage,
            (62, rows.len().min(99) as u16 + DETAIL_ROWS),
            "Pack",
            "Enter choose  Esc back",
        );
        let list = Rect { height: inner.height - DETAIL_ROWS, ..inner };
        self.list.draw(canvas, list, &rows, true);
        canvas.rule(canvas::row(inner, list.height), '─');
        draw_item(
            scene,
            canvas,
            canvas::below(inner, list.height + 1),
            &scene.world.player().pack.stacks()[chosen],
        );
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        match self.list.press(key, &rows(session.scene())) {
            Pressed::Picked(nth) => {
                Reply::Do(Deed::Open(Open::Item(session.scene().world.player().pack.stacks()[nth])))
            }
            Pressed::Cancelled => Reply::Close,
            Pressed::Sideways(_) | Pressed::Nothing => Reply::Stay,
        }
    }
}

/// What can be done with one carried stack.
pub fn item_menu(session: &Session, stack: &Stack) -> Menu {
    let mut menu = menu(capitalise(&item_row(session.scene(), stack).label));
    let hand = Order::Wield((!stack.is_wielded()).then(|| stack.into()));
    for order in [Order::Use(stack.into()), hand] {
        if session.game().plan(order).is_ok() {
            menu.offer_order(session, order);
        }
    }
    menu.offer(Row::new("Leave it in the pack", ""), Reply::Close);
    menu.offer_order(session, Order::Drop(stack.into()));
    menu
}
