//! A counter: the player's side on the left, the offer on the right, and details between.

use ratatui::layout::Rect;

use super::pack::{draw_item, item_row};
use super::{Deed, Overlay, Reply};
use crate::action::{Aim, Order};
use crate::content::{CreatureId, Deal, Offer, Runes, capitalise};
use crate::describe;
use crate::grid::Direction;
use crate::rules::{Scene, talk, trade};
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::{Key, KeyCode};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::{List, Pressed, Row};
use crate::world::Stack;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Yours,
    Theirs,
}

pub struct Shop {
    merchant: CreatureId,
    side: Side,
    lists: [List; 2],
}

/// One row, and what it stands for.
struct Entry<'a> {
    row: Row,
    reply: Reply,
    goods: Option<Stack>,
    deal: Option<(Deal, &'a Offer)>,
}

impl Shop {
    pub fn new(merchant: CreatureId) -> Self {
        Self { merchant, side: Side::Theirs, lists: Default::default() }
    }

    fn entries<'a>(&self, session: &'a Session, side: Side) -> Vec<Entry<'a>> {
        let scene = session.scene();
        let (shop, pack) =
            (&scene.content.shops[self.merchant], scene.world.player().pack.stacks());
        let entry = |deal, stack: Stack, offer: Option<&'a Offer>| {
            let order = Order::Trade(
                deal,
                if deal == Deal::Buy { stack.item.into() } else { (&stack).into() },
            );
            let price = offer.map(|offer| offer.price);
            let is_too_dear = deal != Deal::Sell
                && price.is_some_and(|it| trade::cost(scene, it) > scene.world.wallet);
            let mark = if offer.is_some_and(|offer| offer.twist.is_some()) { "?" } else { " " };
            let row = Row {
                detail: price.map_or(String::new(), |price| format!("{}{mark}", price.0)),
                is_disabled: is_too_dear || session.game().plan(order).is_err(),
                ..item_row(scene, &stack)
            };
            Entry {
                row,
                reply: Reply::Do(Deed::Order(order)),
                goods: Some(stack),
                deal: offer.map(|it| (deal, it)),
            }
        };
        let plain =
            |label: &str, reply| Entry { row: Row::new(label, ""), reply, goods: None, deal: None };
        let is_money = |stack: &&Stack| stack.item == scene.content.rules.currency;
        if side == Side::Yours {
            let goods = pack.iter().filter(|stack| !is_money(stack));
            return goods
                .map(|stack| {
                    entry(Deal::Sell, *stack, shop.buys.iter().find(|it| it.item == stack.item))
                })
                .collect();
        }

        // Talk comes first, so that a stray Enter costs nothing.
        let mut entries = Vec::new();
        if !talk::pool(scene, self.merchant).is_empty() {
            entries.push(plain(
                "Talk",
                Reply::Do(Deed::Order(Order::Talk(Some(Aim::Kind(self.merchant))))),
            ));
        }
        entries.extend(
            shop.sells.iter().map(|offer| entry(Deal::Buy, Stack::new(offer.item, 1), Some(offer))),
        );
        for offer in &shop.upgrades {
            let of_kind = pack.iter().filter(|stack| stack.item == offer.item);
            let mut stacks: Vec<Stack> =
                of_kind.filter(|stack| trade::can_upgrade(scene.content, stack)).copied().collect();
            // What is not carried is still listed, so that the player knows what to bring.
            if !pack.iter().any(|stack| stack.item == offer.item) {
                stacks.push(Stack::new(offer.item, 1));
            }
            entries
                .extend(stacks.into_iter().map(|stack| entry(Deal::Upgrade, stack, Some(offer))));
        }
        if let Some(money) = pack.iter().find(is_money) {
            let order = Order::Use(money.item.into());
            entries.push(plain(
                &format!("Pocket {}", Runes(money.count)),
                Reply::Do(Deed::Order(order)),
            ));
        }
        entries.push(plain("Leave", Reply::Close));
        entries
    }

    fn draw_details(
        &self,
        scene: Scene<'_>,
        canvas: &mut Canvas<'_>,
        area: Rect,
        entry: Option<&Entry<'_>>,
    ) {
        let Some((entry, stack)) = entry.and_then(|entry| Some((entry, entry.goods?))) else {
            canvas.paragraph(area, &scene.content.creatures[self.merchant].about, theme::DIM);
            return;
        };
        let Some((deal, offer)) = entry.deal else {
            let rest = canvas.paragraph(area, "Not wanted here.", theme::WARNING);
            draw_item(scene, canvas, canvas::below(rest, 1), &stack);
            return;
        };
        let heading = format!("{} for {}", capitalise(deal.verb()), offer.price);
        let mut rest = canvas.paragraph(area, &heading, theme::TITLE);
        if let Some(twist) = trade::describe_twist(offer, deal) {
            rest = canvas.paragraph(rest, &twist, theme::WARNING);
        }
        for change in describe::changes(scene, deal, &stack) {
            let style = if change.is_gain() { theme::GOOD } else { theme::WARNING };
            rest = canvas.paragraph(rest, &change.to_string(), style);
        }
        rest = canvas::below(rest, 1);
        if deal != Deal::Upgrade {
            draw_item(scene, canvas, rest, &stack);
            return;
        }
        let (now, after) = describe::upgrade_change(scene, &stack);
        rest = canvas.paragraph(rest, &format!("Now: {now}"), theme::TEXT);
        rest = canvas.paragraph(rest, &format!("Then: {after}"), theme::GOOD);
        if !scene.world.player().pack.carries(stack.item) {
            canvas.paragraph(canvas::below(rest, 1), "You carry none.", theme::DIM);
        }
    }
}

impl Overlay for Shop {
    fn draw(&mut self, session: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        let scene = session.scene();
        let (shop, name) =
            (&scene.content.shops[self.merchant], &scene.content.creatures[self.merchant].name);
        let inner =
            canvas.panel(stage, (104, 17), &capitalise(name), "←→ side  Enter choose  Esc leave");
        let width = ((inner.width - 4) / 3).max(27);
        let body = Rect { height: inner.height - 2, ..inner };
        let columns = [Rect { width, ..body }, canvas::indent(body, body.width - width)];
        let middle = Rect { x: body.x + width + 2, width: body.width - 2 * width - 4, ..body };
        let theirs = if shop.sells.is_empty() && !shop.upgrades.is_empty() {
            "Upgrades"
        } else {
            "On offer"
        };
        for (side, heading) in [(Side::Yours, "Your pack"), (Side::Theirs, theirs)] {
            let (entries, area, has_focus) =
                (self.entries(session, side), columns[side as usize], side == self.side);
            let rows: Vec<Row> = entries.iter().map(|entry| entry.row.clone()).collect();
            canvas.text(area, heading, if has_focus { theme::BRIGHT } else { theme::DIM });
            canvas.rule(canvas::row(area, 1), '─');
            self.lists[side as usize].draw(canvas, canvas::below(area, 2), &rows, has_focus);
            if has_focus {
                let chosen = self.lists[side as usize].chosen(rows.len());
                self.draw_details(scene, canvas, middle, chosen.map(|nth| &entries[nth]));
            }
        }
        canvas.rule(canvas::row(inner, body.height), '─');
        let foot = canvas::row(inner, body.height + 1);
        let rest = canvas.text(foot, &format!("Wallet: {}", scene.world.wallet), theme::TITLE);
        if shop.sells.iter().chain(&shop.buys).any(|offer| offer.twist.is_some()) {
            canvas.right(rest, "? the deal may turn", theme::DIM);
        }
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let entries = self.entries(session, self.side);
        let rows: Vec<Row> = entries.iter().map(|entry| entry.row.clone()).collect();
        match self.lists[self.side as usize].press(key, &rows) {
            Pressed::Picked(nth) => return entries[nth].reply.clone(),
            Pressed::Cancelled => return Reply::Close,
            Pressed::Sideways(way) => {
                self.side = if way == Direction::West { Side::Yours } else { Side::Theirs }
            }
            Pressed::Nothing if key.code == KeyCode::Tab => {
                self.side = if self.side == Side::Theirs { Side::Yours } else { Side::Theirs };
            }
            Pressed::Nothing => {}
        }
        Reply::Stay
    }
}
