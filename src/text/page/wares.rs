//! What is carried, and what is on offer.

use crate::content::{Deal, Shop, capitalise};
use crate::engine::action::Command;
use crate::engine::action::party::learn::can_learn;
use crate::engine::rules::item::trade;
use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::Lesson;
use crate::engine::rules::{View, party};
use crate::engine::world::Stack;
use crate::text::ability::Describer;
use crate::text::character::{arts, lesson, sheet};
use crate::text::possible::name_for;
use crate::text::{
    changes, codex, item_facts, item_summary, items, refusal, slot_name, upgrade_change,
};

pub(super) fn pack(view: View<'_>) -> Vec<String> {
    let content = view.content;
    let name = |stack: &Stack| format!("{} ({})", items::some(content, stack), name_for(stack));
    let line = |stack: &Stack| {
        let place = match (stack.slot, stack.bag) {
            _ if stack.is_wielded() => ", in hand".to_owned(),
            (Some(slot), _) => format!(", on the {}", slot_name(slot)),
            (None, Some(bag)) => format!(", in the {}", content.items[bag].name),
            (None, None) => String::new(),
        };
        capitalise(
            format!("{}{place}. {}", name(stack), item_facts(view, stack).join(" ")).trim_end(),
        )
    };
    let mut lines: Vec<String> = view.world.player().pack.stacks().iter().map(line).collect();
    let stashed: Vec<String> = view.world.stash.stacks().iter().map(name).collect();
    lines.extend((!stashed.is_empty()).then(|| format!("In your stash: {}.", stashed.join(", "))));
    lines
}

pub(super) fn wares(view: View<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for (merchant, shop) in trade::merchants(view, view.world.player()) {
        let name = capitalise(&view.def(merchant).the());
        lines.push(format!("{name} offers these. Your wallet holds {}.", view.world.wallet));
        lines.extend(goods(view, shop).chain(cures(view, shop)).chain(hires(view, shop)));
        lines.extend(shop.bed.map(|fee| format!("rest: {fee}. Fills every meter.")));
        lines.extend(shop.trains.then(|| lessons(view)).into_iter().flatten());
    }
    lines
}

fn goods(view: View<'_>, shop: &Shop) -> impl Iterator<Item = String> {
    let pack = &view.world.player().pack;
    let carried = || pack.stacks().iter().copied();
    let to_buy = trade::wares(view, shop).into_iter().map(|it| (Deal::Buy, Stack::new(it.item, 1)));
    let to_sell = carried().map(|stack| (Deal::Sell, stack));
    // What is not carried is still listed, so that the player knows what to bring.
    let lacking =
        shop.upgrades.iter().filter(|it| !pack.carries(it.item)).map(|it| Stack::new(it.item, 1));
    let to_better = carried().filter(move |it| trade::can_upgrade(view.content, it)).chain(lacking);
    let deals = to_buy.chain(to_sell).chain(to_better.map(|stack| (Deal::Upgrade, stack)));
    deals.filter_map(move |(deal, stack)| {
        let offer = trade::offer(view, shop, deal, &stack)?;
        let twist =
            items::describe_twist(&offer, deal).map_or(String::new(), |odds| format!(" ({odds})"));
        let what = match (deal, item_summary(view, &stack)) {
            (Deal::Upgrade, _) => {
                let (before, after) = upgrade_change(view, &stack);
                format!(", from {before} to {after}")
            }
            (Deal::Buy, summary) if !summary.is_empty() => format!(", {summary}"),
            _ => String::new(),
        };
        let changes: String =
            changes(view, deal, &stack).iter().map(|it| format!(" {it}.")).collect();
        Some(format!(
            "{}: {}{twist}{what}.{changes}",
            Command::Trade(deal, name_for(&stack)),
            offer.price
        ))
    })
}

fn cures(view: View<'_>, shop: &Shop) -> impl Iterator<Item = String> {
    let spells = shop.spells.iter().map(move |it| {
        format!(
            "{}: {}, {}.",
            Command::Pray(it.spell, None),
            it.price,
            Describer::of_player(view).ability(&view.content.spells[it.spell])
        )
    });
    let revivals = view.world.henchmen().filter(|it| it.hp.is_empty()).filter_map(|fallen| {
        let (price, own) = party::revival_price(fallen, shop.revives?);
        Some(format!("{}: {}.", Command::Revive(fallen.kind), price.minus(own)))
    });
    spells.chain(revivals)
}

fn hires(view: View<'_>, shop: &Shop) -> impl Iterator<Item = String> {
    let recruits = (1..).zip(party::for_hire(view, shop)).map(move |(nth, kind)| {
        let recruit = party::candidate(view, kind);
        let figures = sheet::fighting(view, &recruit).into_iter().take(2);
        let figures: String = figures.map(|(name, value)| format!(" {name} {value}.")).collect();
        let name = view.def(&recruit).full_name();
        let wage = party::wage(view, recruit.level);
        format!(
            "{}: {wage}. {name}, level {}, {} HP.{figures}",
            Command::Hire(nth),
            recruit.level,
            recruit.hp.max()
        )
    });
    let members = view.world.henchmen().filter(|_| !shop.hires.is_empty());
    recruits.chain(members.map(|it| format!("{}: free.", Command::Dismiss(it.kind))))
}

fn lessons(view: View<'_>) -> Vec<String> {
    let content = view.content;
    let me = view.world.player();
    let lines = Lesson::all().map(|lesson| {
        let purpose = lesson::purpose(lesson);
        let (now, then) = lesson::step(view, lesson);
        let outlook: String =
            lesson::outlook(view, lesson).iter().map(|it| format!(" {it}.")).collect();
        let cost = growth::lesson_cost(content, me, lesson);
        format!("train {}: costs {cost}, from {now} to {then}. {purpose}{outlook}", lesson.name())
    });
    let points = me.training();
    [format!("Training points: {points}.")]
        .into_iter()
        .chain(lines)
        .chain(arts_to_learn(view))
        .collect()
}

fn arts_to_learn(view: View<'_>) -> Vec<String> {
    let me = view.world.player();
    let mut lines = Vec::new();
    for mut school in arts::schools(view) {
        school.arts.retain(|&art| view.arts(me).all(|known| known != art));
        if !school.arts.is_empty() {
            lines.push(format!("{} arts. {}", school.name, school.about));
        }
        for art in school.arts {
            let facts = codex::Entry::Art(art).facts(view).join(" ");
            let obstacle = match can_learn(view, me, art) {
                Ok(()) => String::new(),
                Err(why) => format!(" Not now. {}", refusal(view, why)),
            };
            lines.push(format!("{}: {facts}{obstacle}", Command::Learn(art)));
        }
    }
    lines
}
