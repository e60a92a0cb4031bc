//! The names of items, and the odds of a crooked offer.

use crate::content::{Deal, Definitions, Offer, Runes, Text, Trick, join_words};
use crate::engine::rules::View;
use crate::engine::rules::item::stake;
use crate::engine::world::Stack;

/// "+12% EXP", if the wallet holds enough to earn any.
pub fn stake_bonus(view: View<'_>) -> Option<String> {
    let bonus = stake::bonus(view);
    (bonus.0 > 0).then(|| format!("+{bonus} EXP"))
}

/// "240 runes, +12% EXP".
pub fn wallet(view: View<'_>) -> String {
    match stake_bonus(view) {
        Some(bonus) => format!("{}, {bonus}", view.world.wallet),
        None => view.world.wallet.to_string(),
    }
}

fn with_changes(content: &Definitions, name: String, stack: &Stack) -> String {
    let name = if stack.upgrades == 0 { name } else { format!("{name} +{}", stack.upgrades) };
    match stack.fitting {
        Some(fitting) => format!("{name} ({})", content.items[fitting].name),
        None => name,
    }
}

/// "keen broadsword", or "broadsword of embers".
fn with_affix(content: &Definitions, name: &str, stack: &Stack) -> Text {
    match stack.affix.map(|affix| &content.affixes[affix].name) {
        Some(affix) if affix.starts_with("of ") => format!("{name} {affix}").as_str().into(),
        Some(affix) => format!("{affix} {name}").as_str().into(),
        None => name.into(),
    }
}

/// One of them: "broadsword +2".
pub fn name(content: &Definitions, stack: &Stack) -> String {
    let name = with_affix(content, &content.items[stack.item].name, stack);
    with_changes(content, name.to_string(), stack)
}

/// "a broadsword +2", "3 healing vials", "50 runes".
pub fn some(content: &Definitions, stack: &Stack) -> String {
    let def = &content.items[stack.item];
    match stack.count {
        count if stack.item == content.rules.currency => Runes(count).to_string(),
        1 if stack.affix.is_none() => with_changes(content, def.name.with_article(), stack),
        1 => with_changes(content, with_affix(content, &def.name, stack).with_article(), stack),
        count => with_changes(
            content,
            format!("{count} {}", with_affix(content, &def.plural(), stack)),
            stack,
        ),
    }
}

/// "a broadsword, 3 healing vials and 50 runes".
pub fn list<'a>(content: &Definitions, stacks: impl IntoIterator<Item = &'a Stack>) -> String {
    join_words(stacks.into_iter().map(|stack| some(content, stack)), "and")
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
