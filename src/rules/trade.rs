//! Who trades in what, at which price, and how far an item can be upgraded.

use super::{Scene, combat};
use crate::content::{Chance, Deal, ItemId, Library, Offer, Runes, Shop, Trick, Upgrade};
use crate::world::{Actor, Stack};

/// Those beside `customer` who keep a shop.
pub fn merchants<'a>(
    scene: Scene<'a>,
    customer: &Actor,
) -> impl Iterator<Item = (&'a Actor, &'a Shop)> {
    let peaceful = scene.world.map.actors_beside(customer.pos).filter(|actor| !actor.is_hostile());
    peaceful.filter_map(move |actor| Some((actor, scene.content.shops.get(actor.kind)?)))
}

pub fn offer(shop: &Shop, deal: Deal, item: ItemId) -> Option<&Offer> {
    shop.offers(deal).iter().find(|offer| offer.item == item)
}

/// What the player would really be asked for.
pub fn cost(scene: Scene<'_>, price: Runes) -> Runes {
    if scene.world.cheats.endless { Runes::NONE } else { price }
}

pub fn can_upgrade(content: &Library, stack: &Stack) -> bool {
    match content.items[stack.item].upgrade {
        None => false,
        Some(Upgrade::Effects(_)) => stack.upgrades == 0,
        Some(Upgrade::Damage(_)) => true,
        Some(Upgrade::Hit(_)) => combat::weapon_blow(content, &stack.released())
            .is_some_and(|blow| blow.hit < Chance::CERTAIN),
    }
}

/// The odds that are shown beside a price: "25%: costs 150".
pub fn describe_twist(offer: &Offer, deal: Deal) -> Option<String> {
    let twist = offer.twist.as_ref()?;
    let outcome = match (twist.turn, deal) {
        (Trick::Price(price), Deal::Sell) => format!("pays {}", price.0),
        (Trick::Price(price), _) => format!("costs {}", price.0),
        (Trick::Cheat, Deal::Sell) => "takes it and pays nothing".to_owned(),
        (Trick::Cheat, _) => "takes the runes and gives nothing".to_owned(),
        (Trick::Rob(most), Deal::Sell) => format!("takes it and steals up to {}", most.0),
        (Trick::Rob(most), _) => format!("gives nothing and steals up to {} more", most.0),
    };
    Some(format!("{}: {outcome}", twist.chance))
}
