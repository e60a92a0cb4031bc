//! Items that are used, moved and traded.

use super::{LogLine, does};
use crate::content::{CreatureId, Deal, Definitions, Runes};
use crate::engine::rules::View;
use crate::engine::world::Tone::{Good, Harm, Plain, Warning};
use crate::engine::world::{ItemNotice, Stack};
use crate::text::{items, refusal};

pub fn used(view: View<'_>, by: Option<CreatureId>, stack: &Stack) -> LogLine {
    let some = items::some(view.content, stack);
    let Some(by) = by else { return (Good, format!("You use {some} on the spot.")) };
    if stack.item == view.content.rules.currency {
        let bonus = items::stake_bonus(view).map(|it| format!(" It earns you {it}."));
        (Good, format!("You put {some} in your wallet.{}", bonus.unwrap_or_default()))
    } else {
        (Plain, format!("{} {some}.", does(view, by, "use")))
    }
}

/// `change` is how much the wallet gained or lost.
pub fn trade(deal: Deal, goods: &str, change: Runes, is_honest: bool) -> LogLine {
    match (deal, is_honest) {
        (Deal::Buy, true) => (Good, format!("You buy {goods} for {change}.")),
        (Deal::Sell, true) => (Good, format!("You sell {goods} for {change}.")),
        (Deal::Upgrade, true) => (Good, format!("For {change}, you now have {goods}.")),
        (Deal::Sell, false) if change == Runes::NONE => {
            (Harm, format!("You lose {goods}, and get nothing."))
        }
        (Deal::Sell, false) => (Harm, format!("You lose {goods}, and {change} with it.")),
        (Deal::Buy | Deal::Upgrade, false) => (Harm, format!("You pay {change}, and get nothing.")),
    }
}

pub fn notice(content: &Definitions, notice: &ItemNotice) -> LogLine {
    use ItemNotice::*;
    let some = |stack| items::some(content, &stack);
    let name = |item| &content.items[item].name;
    match *notice {
        Received(stack) => (Good, format!("You receive {}.", some(stack))),
        HandedOver(stack) => (Plain, format!("You part with {}.", some(stack))),
        Paid(price) => (Plain, format!("You pay {price}.")),
        TooDear(shortfall) => (Warning, refusal::too_dear(shortfall)),
        Overflowed(stack) => {
            (Warning, format!("Your pack is full. At your feet: {}.", some(stack)))
        }
        LeftBehind(stack) => (Warning, format!("You have no room for {}.", some(stack))),
        Underfoot(ref pile) => (Plain, format!("At your feet: {}.", items::list(content, pile))),
        Bagged { stack, bag } => (Plain, format!("You put {} in the {}.", some(stack), name(bag))),
        Unbagged(stack) => (Plain, format!("You take out {}.", some(stack))),
        Stashed(stack) => (Plain, format!("You stash {}.", some(stack))),
        Fetched(stack) => (Plain, format!("You fetch {}.", some(stack))),
        Fitted { fitting, weapon } => {
            (Plain, format!("You fix the {} to the {}.", name(fitting), name(weapon)))
        }
    }
}
