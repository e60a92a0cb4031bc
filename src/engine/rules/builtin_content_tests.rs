//! What must hold of the built-in shops, items and creatures, taken all together.

use std::collections::{BTreeMap, BTreeSet};

use super::View;
use super::item::trade;
use crate::content::{
    Combat, Content, CreatureId, Deal, Effect, ItemDef, ItemId, Offer, Runes, Side, Talent, Thing,
    Trick,
};
use crate::engine::game::Game;

/// The listed price, and the one that a twist may put in its place. Other twists only cheat.
fn prices(offer: Offer) -> impl Iterator<Item = Runes> {
    let twisted = offer.twist.and_then(|twist| match twist.turn {
        Trick::Price(price) => Some(price),
        Trick::Cheat | Trick::Rob(_) => None,
    });
    twisted.into_iter().chain([offer.price])
}

/// The items that some shop buys for more than some shop sells them for, with the luckiest twists,
/// any upgrades, every shelf open, and charisma changed at will between the two.
fn profitable(content: &Content) -> Vec<ItemId> {
    let mut asked = BTreeMap::<_, BTreeSet<_>>::new();
    let mut bid = BTreeMap::<_, BTreeSet<_>>::new();
    let mut world = Game::new(content, 0).unwrap().view().world.clone();
    for charisma in 0..=Talent::MOST {
        world.player_mut().growth.as_mut().unwrap().set_talent(Talent::Charisma, charisma);
        let view = View { content: &content.0, world: &world };
        for (_, shop) in view.content.shops.iter() {
            for &item in shop.shelves.iter().flat_map(|shelf| &shelf.items) {
                let price =
                    view.content.items[item].value.map(|it| trade::asking_price(charisma, it));
                asked.entry(item).or_default().extend(price);
            }
            for offer in &shop.sells {
                asked.entry(offer.item).or_default().extend(prices(offer.clone()));
            }
            for item in view.content.items.ids() {
                let offers = [0, 9].map(|upgrades| {
                    trade::offer(
                        view,
                        shop,
                        Deal::Sell,
                        &crate::engine::world::Stack {
                            upgrades,
                            ..crate::engine::world::Stack::new(item, 1)
                        },
                    )
                });
                bid.entry(item).or_default().extend(offers.into_iter().flatten().flat_map(prices));
            }
        }
    }
    assert!(asked.len() > 40, "only {} items are for sale", asked.len());
    let pays = |item: &ItemId| {
        asked[item].first().zip(bid[item].last()).is_some_and(|(ask, bid)| bid > ask)
    };
    asked.keys().copied().filter(pays).collect()
}

#[test]
fn no_round_of_buying_and_selling_makes_a_profit_at_any_charisma() {
    let content = Content::builtin().unwrap();
    assert_eq!(profitable(&content), [] as [ItemId; 0]);
    for (id, item) in content.0.items.iter().filter(|(_, item)| item.value.is_some()) {
        let gives = item.effects.iter().any(|effect| matches!(effect, Effect::Give(_)));
        assert!(!gives, "{id} can be bought and turned into something else");
    }
}

#[test]
fn a_fixed_price_that_undercuts_the_town_would_be_caught() {
    let cheap = "{\"blacksmith\": (sells: [(item: \"broadsword\", price: 150,
        twist: (chance: 1, turn: Price(101)))])}";
    let content = Content::builder().content("shops/cheap.ron", cheap).build().unwrap();
    assert_eq!(profitable(&content), [ItemId::new("broadsword")]);
}

/// All that an item does, without its words, look, weight or price. `None` for a mere token.
fn workings(item: &ItemDef) -> Option<String> {
    let weapon = item.weapon.as_ref().map(|it| {
        (it.family, it.damage, it.hit, it.skill, it.time, it.two_handed, it.range, it.reach)
    });
    let ItemDef { effects, on_touch, armour, magic, wand, lantern, bag, fitting, .. } = item;
    let is_held = item.slot().is_some() || wand.is_some() || bag.is_some() || fitting.is_some();
    let all = (
        effects,
        on_touch,
        weapon,
        armour,
        magic,
        wand,
        lantern,
        bag,
        fitting,
        &item.triggers,
        &item.modifiers,
    );
    (is_held || !effects.is_empty()).then(|| format!("{all:?}"))
}

#[test]
fn at_least_60_items_do_something_and_no_two_differ_only_by_name() {
    let content = Content::builtin().unwrap();
    let mut met = BTreeMap::new();
    for (id, item) in content.0.items.iter() {
        let nature = workings(item).unwrap_or_else(|| item.about.to_string());
        assert_eq!(met.insert(nature, id), None, "is the same as {id}");
    }
    assert!(content.0.items.iter().filter_map(|(_, item)| workings(item)).count() >= 60);
}

#[test]
fn the_dungeons_monsters_have_their_levels() {
    let content = Content::builtin().unwrap();
    for (id, levels) in [
        ("rat", (1, 1)),
        ("bat", (1, 1)),
        ("giant_rat", (2, 5)),
        ("giant_bat", (2, 5)),
        ("skeleton", (1, 5)),
        ("ghoul", (5, 10)),
        ("zombie", (10, 20)),
        ("wraith", (20, 40)),
        ("ghost", (30, 70)),
        ("vampire", (60, 90)),
        ("lich", (100, 100)),
    ] {
        let (least, most) = content.0.creatures[CreatureId::new(id)].levels;
        assert_eq!((least.get(), most.get()), levels, "{id}");
    }
}

#[test]
fn every_enemy_has_lore_and_nobody_is_born_over_the_limit_of_hp() {
    let content = Content::builtin().unwrap();
    for (id, def) in content.0.creatures.iter() {
        assert!(def.side != Side::Enemy || !def.lore.is_empty(), "{id} has no lore");
        assert!(def.hp.get() <= if def.side == Side::Party { 1000 } else { 10_000 }, "{id}");
    }
}

#[test]
fn every_enemy_on_an_overworld_has_something_to_say_once_beaten() {
    let content = Content::builtin().unwrap().0;
    let plans = content.map_ids().filter_map(|id| content.map(id).ok());
    let placed =
        plans.filter(|it| it.setting.combat == Combat::Battle).flat_map(|it| &it.placements);
    let kinds: BTreeSet<CreatureId> = placed
        .filter_map(|it| if let Thing::Creature(kind) = it.thing { Some(kind) } else { None })
        .filter(|&kind| {
            content.creatures[kind].side == Side::Enemy && !content.creatures[kind].fleeting
        })
        .collect();
    let mute =
        kinds.iter().filter(|&&kind| content.talk().unwrap().get(kind).is_none_or(Vec::is_empty));
    assert!(kinds.len() >= 5);
    assert_eq!(Vec::from_iter(mute), [] as [&CreatureId; 0]);
}
