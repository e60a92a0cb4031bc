//! What is carried, and what is on offer.

use super::word;
use crate::action::Order;
use crate::content::{Deal, Shop, capitalise};
use crate::describe::{
    changes, item_facts, item_summary, lesson, sheet, slot_name, spell_summary, upgrade_change,
};
use crate::rules::growth::{self, Lesson};
use crate::rules::{Scene, items, party, trade};
use crate::world::Stack;

pub(super) fn pack(scene: Scene<'_>) -> Vec<String> {
    let content = scene.content;
    let name = |stack: &Stack| format!("{} ({})", items::some(content, stack), word(stack));
    let line = |stack: &Stack| {
        let place = match (stack.slot, stack.bag) {
            _ if stack.is_wielded() => ", in hand".to_owned(),
            (Some(slot), _) => format!(", on the {}", slot_name(slot)),
            (None, Some(bag)) => format!(", in the {}", content.items[bag].name),
            (None, None) => String::new(),
        };
        capitalise(
            format!("{}{place}. {}", name(stack), item_facts(scene, stack).join(" ")).trim_end(),
        )
    };
    let mut lines: Vec<String> = scene.world.player().pack.stacks().iter().map(line).collect();
    let stashed: Vec<String> = scene.world.stash.stacks().iter().map(name).collect();
    lines.extend((!stashed.is_empty()).then(|| format!("In your stash: {}.", stashed.join(", "))));
    lines
}

pub(super) fn wares(scene: Scene<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for (merchant, shop) in trade::merchants(scene, scene.world.player()) {
        let name = capitalise(&scene.def(merchant).the());
        lines.push(format!("{name} offers these. Your wallet holds {}.", scene.world.wallet));
        lines.extend(goods(scene, shop).chain(cures(scene, shop)).chain(hires(scene, shop)));
        lines.extend(shop.bed.map(|fee| format!("rest: {fee}. Fills every meter.")));
        lines.extend(shop.trains.then(|| lessons(scene)).into_iter().flatten());
    }
    lines
}

fn goods(scene: Scene<'_>, shop: &Shop) -> impl Iterator<Item = String> {
    let pack = &scene.world.player().pack;
    let carried = || pack.stacks().iter().copied();
    let to_buy =
        trade::wares(scene, shop).into_iter().map(|it| (Deal::Buy, Stack::new(it.item, 1)));
    let to_sell = carried().map(|stack| (Deal::Sell, stack));
    // What is not carried is still listed, so that the player knows what to bring.
    let lacking =
        shop.upgrades.iter().filter(|it| !pack.carries(it.item)).map(|it| Stack::new(it.item, 1));
    let to_better =
        carried().filter(move |it| trade::can_upgrade(scene.content, it)).chain(lacking);
    let deals = to_buy.chain(to_sell).chain(to_better.map(|stack| (Deal::Upgrade, stack)));
    deals.filter_map(move |(deal, stack)| {
        let offer = trade::offer(scene, shop, deal, stack.item, stack.upgrades)?;
        let twist =
            trade::describe_twist(&offer, deal).map_or(String::new(), |odds| format!(" ({odds})"));
        let what = match (deal, item_summary(scene, &stack)) {
            (Deal::Upgrade, _) => {
                let (before, after) = upgrade_change(scene, &stack);
                format!(", from {before} to {after}")
            }
            (Deal::Buy, summary) if !summary.is_empty() => format!(", {summary}"),
            _ => String::new(),
        };
        let changes: String =
            changes(scene, deal, &stack).iter().map(|it| format!(" {it}.")).collect();
        Some(format!(
            "{}: {}{twist}{what}.{changes}",
            Order::Trade(deal, word(&stack)),
            offer.price
        ))
    })
}

fn cures(scene: Scene<'_>, shop: &Shop) -> impl Iterator<Item = String> {
    let spells = shop.spells.iter().map(move |it| {
        format!(
            "{}: {}, {}.",
            Order::Pray(it.spell, None),
            it.price,
            spell_summary(scene, it.spell)
        )
    });
    let revivals = scene.world.henchmen().filter(|it| it.hp.is_empty()).filter_map(|fallen| {
        let (price, own) = party::revival_price(fallen, shop.revives?);
        Some(format!("{}: {}.", Order::Revive(fallen.kind), price.minus(own)))
    });
    spells.chain(revivals)
}

fn hires(scene: Scene<'_>, shop: &Shop) -> impl Iterator<Item = String> {
    let recruits = (1..).zip(party::for_hire(scene, shop)).map(move |(nth, kind)| {
        let recruit = party::candidate(scene, kind);
        let figures = sheet::fighting(scene, &recruit).into_iter().take(2);
        let figures: String = figures.map(|(name, value)| format!(" {name} {value}.")).collect();
        let (name, wage) = (scene.def(&recruit).full_name(), party::wage(scene, recruit.level));
        format!(
            "{}: {wage}. {name}, level {}, {} HP.{figures}",
            Order::Hire(nth),
            recruit.level,
            recruit.hp.max()
        )
    });
    let members = scene.world.henchmen().filter(|_| !shop.hires.is_empty());
    recruits.chain(members.map(|it| format!("{}: free.", Order::Dismiss(it.kind))))
}

fn lessons(scene: Scene<'_>) -> Vec<String> {
    let (content, me) = (scene.content, scene.world.player());
    let lines = Lesson::all().map(|lesson| {
        let (purpose, (now, then)) = (lesson::purpose(lesson), lesson::step(scene, lesson));
        let outlook: String =
            lesson::outlook(scene, lesson).iter().map(|it| format!(" {it}.")).collect();
        let cost = growth::lesson_cost(content, me, lesson);
        format!("train {}: costs {cost}, from {now} to {then}. {purpose}{outlook}", lesson.name())
    });
    let points = me.training();
    [format!("Training points: {points}.")].into_iter().chain(lines).collect()
}
