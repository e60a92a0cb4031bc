//! Who trades in what, at which price, and how far an item can be upgraded.

use crate::content::{
    Chance, Deal, Definitions, ItemId, Offer, Percent, Runes, Shelf, Shop, Upgrade,
};
use crate::engine::rules::{View, combat, party};
use crate::engine::world::{Actor, Stack};
use crate::mapgen::layout::Dice;

/// Those beside `customer` who keep a shop.
pub fn merchants<'a>(
    view: View<'a>,
    customer: &Actor,
) -> impl Iterator<Item = (&'a Actor, &'a Shop)> {
    let peaceful = view.world.map.actors_beside(customer.pos).filter(|actor| !actor.is_hostile());
    peaceful.filter_map(move |actor| Some((actor, view.content.shops.get(actor.kind)?)))
}

/// `value × above / below`, to the nearest rune.
fn share(value: Runes, above: u32, below: u64) -> Runes {
    Runes(
        u32::try_from((u64::from(value.0) * u64::from(above) + below / 2) / below)
            .unwrap_or(u32::MAX),
    )
}

/// value × 2 × (1 − charisma / 200), which is never under the value.
pub fn asking_price(charisma: u32, value: Runes) -> Runes {
    share(value, 200 - charisma, 100)
}

/// value / 2 × (1 + charisma / 200), which is never over the value.
pub fn bidding_price(charisma: u32, value: Runes) -> Runes {
    share(value, 200 + charisma, 400)
}

/// What a shop asks or bids for one of a stack. A fixed price comes first.
pub fn offer(view: View<'_>, shop: &Shop, deal: Deal, stack: &Stack) -> Option<Offer> {
    let Stack { item, upgrades, affix, .. } = *stack;
    if let Some(fixed) = shop.offers(deal).iter().find(|offer| offer.item == item) {
        return Some(fixed.clone());
    }
    let def = &view.content.items[item];
    let charisma = party::charisma(view);
    let price = match (deal, def.value?) {
        (Deal::Buy, value) if shelved(view, shop).any(|it| it == item) => {
            asking_price(charisma, value)
        }
        (Deal::Sell, value) if shop.buys_anything && !def.essential => {
            let share = affix.map_or(Percent::WHOLE, |affix| view.content.affixes[affix].value);
            bidding_price(charisma, Runes(share.of(value.0)))
        }
        (Deal::Upgrade, _)
            if let Some(first) = shop.sharpens
                && def.upgrade.is_some()
                && def.weapon.is_some() =>
        {
            let nth = upgrades.saturating_add(1);
            asking_price(charisma, Runes(first.0.saturating_mul(nth.saturating_mul(nth))))
        }
        (Deal::Upgrade, value) if def.upgrade.is_some() && def.slot().is_some() => {
            let share = Percent(shop.improves?.0.saturating_mul(upgrades.saturating_add(1)));
            asking_price(charisma, Runes(share.of(value.0)))
        }
        _ => return None,
    };
    Some(Offer { item, price, twist: None })
}

fn shelved(view: View<'_>, shop: &Shop) -> impl Iterator<Item = ItemId> {
    let shelves = shop.shelves.iter().filter(move |shelf| view.holds(&shelf.when));
    shelves.flat_map(move |shelf| on_shelf(view, shelf))
}

fn on_shelf(view: View<'_>, shelf: &Shelf) -> Vec<ItemId> {
    let mut items = shelf.items.clone();
    if let Some((stock, run)) = shelf.stock.zip(view.world.run.as_ref()) {
        items =
            Dice::new(view.world.seed, &format!("shops of {}", view.world.map.id)).shuffled(items);
        items.truncate(stock);
        items.retain(|item| !run.sold.contains(item));
    }
    items
}

/// All that a shop has for sale today.
pub fn wares(view: View<'_>, shop: &Shop) -> Vec<Offer> {
    let items = shop.sells.iter().map(|offer| offer.item).chain(shelved(view, shop));
    items.filter_map(|item| offer(view, shop, Deal::Buy, &Stack::new(item, 1))).collect()
}

/// What the player would really be asked for.
pub fn cost(view: View<'_>, price: Runes) -> Runes {
    if view.world.cheats.endless { Runes::NONE } else { price }
}

pub fn can_upgrade(content: &Definitions, stack: &Stack) -> bool {
    match content.items[stack.item].upgrade {
        None => false,
        Some(Upgrade::Effects(_)) => stack.upgrades == 0,
        Some(Upgrade::Damage(_)) => true,
        Some(Upgrade::Hit(_)) => combat::weapon_arms(content, &stack.released())
            .is_some_and(|arms| arms.hit < Chance::CERTAIN),
        Some(Upgrade::Armour { most, .. } | Upgrade::Block { most, .. }) => stack.upgrades < most,
    }
}
