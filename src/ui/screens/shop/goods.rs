//! Buying, selling and upgrading, with what each deal would change.

use super::counter::{Entry, ShopPage};
use super::stay_and_do;
use crate::content::{Deal, Offer, Shop, capitalise};
use crate::engine::action::Command;
use crate::engine::rules::item::trade;
use crate::engine::rules::{View, layout};
use crate::engine::world::Stack;
use crate::text;
use crate::text::items;
use crate::ui::screens::menus::listing::{Notes, change_notes, item_notes, item_row};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::Row;

pub fn pack(session: &Session, shop: &Shop) -> ShopPage {
    let view = session.view();
    let stacks = view.world.player().pack.stacks().iter();
    let mut goods: Vec<_> = stacks.filter(|it| it.item != view.content.rules.currency).collect();
    // What is worn comes last, out of the way of a run of sales.
    goods.sort_by_key(|stack| stack.slot.is_some() && super::is_market(shop));
    let entries = goods.into_iter().map(|stack| entry(session, shop, Deal::Sell, stack)).collect();
    ShopPage { heading: "Your pack".into(), entries, if_empty: "You carry nothing." }
}

pub fn wares(session: &Session, shop: &Shop) -> ShopPage {
    let wares = trade::wares(session.view(), shop).into_iter();
    let entries =
        wares.map(|it| entry(session, shop, Deal::Buy, &Stack::new(it.item, 1))).collect();
    ShopPage { heading: "On offer".into(), entries, if_empty: "" }
}

pub fn upgrades(session: &Session, shop: &Shop) -> ShopPage {
    let view = session.view();
    let pack = &view.world.player().pack;
    let is_taken = |stack: &Stack| {
        trade::can_upgrade(view.content, stack)
            && trade::offer(view, shop, Deal::Upgrade, stack).is_some()
    };
    // What is not carried is still listed, so that the player knows what to bring.
    let lacking = shop.upgrades.iter().filter(|offer| !pack.carries(offer.item));
    let mut stacks: Vec<Stack> = pack.stacks().iter().copied().filter(is_taken).collect();
    stacks.extend(lacking.map(|offer| Stack::new(offer.item, 1)));
    // A row stays where it is as its item gets better.
    stacks
        .sort_by_key(|it| (shop.upgrades.iter().position(|offer| offer.item == it.item), it.item));
    let entries = stacks.iter().map(|stack| entry(session, shop, Deal::Upgrade, stack)).collect();
    ShopPage {
        heading: "Upgrades".into(),
        entries,
        if_empty: "You carry nothing that can be bettered.",
    }
}

fn entry(session: &Session, shop: &Shop, deal: Deal, stack: &Stack) -> Entry {
    let view = session.view();
    let command =
        Command::Trade(deal, if deal == Deal::Buy { stack.item.into() } else { stack.into() });
    let offer = trade::offer(view, shop, deal, stack);
    let price = offer.as_ref().map(|offer| offer.price);
    let is_too_costly =
        deal != Deal::Sell && price.is_some_and(|it| trade::cost(view, it) > view.world.wallet);
    let mark = match offer.as_ref().and_then(|offer| offer.twist.as_ref()) {
        Some(_) => "?",
        // The prices line up with those that are marked.
        None if super::has_twists(shop) => " ",
        None => "",
    };
    let refusal = session.game().plan(command).err();
    let mut row = Row {
        detail: price.map_or(String::new(), |price| format!("{}{mark}", price.0)),
        is_disabled: is_too_costly || refusal.is_some(),
        ..item_row(view, stack)
    };
    if stack.slot.is_some() && super::is_market(shop) {
        row.label.insert(0, '•');
    }
    let mut notes = match &offer {
        Some(offer) => terms(view, deal, stack, offer),
        None => vec![("Not wanted here.".into(), theme::WARNING)],
    };
    let obstacle = refusal.filter(|_| offer.is_some() && !is_too_costly);
    notes.extend(obstacle.map(|why| (why.to_string(), theme::WARNING)));
    notes.push(Default::default());
    if deal == Deal::Upgrade {
        let (now, after) = text::upgrade_change(view, stack);
        notes.extend([
            (format!("Now: {now}"), theme::TEXT),
            (format!("Then: {after}"), theme::GOOD),
        ]);
    } else {
        notes.extend(item_notes(view, stack));
    }
    if deal == Deal::Sell {
        row = row.keeping_letter(layout::pack_letter(view.world, stack));
    }
    Entry { row, reply: stay_and_do(command), notes, is_draggable: true, ..Entry::default() }
}

fn terms(view: View<'_>, deal: Deal, stack: &Stack, offer: &Offer) -> Notes {
    let mut notes = vec![
        (capitalise(&items::name(view.content, stack)), theme::BRIGHT),
        (format!("{} for {}", capitalise(deal.verb()), offer.price), theme::TITLE),
    ];
    notes.extend(stack.slot.map(|_| ("You have it on.".to_owned(), theme::SPEECH)));
    notes.extend(items::describe_twist(offer, deal).map(|twist| (twist, theme::WARNING)));
    notes.extend(change_notes(view, deal, stack));
    notes
}
