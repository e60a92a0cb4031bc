//! Buying, selling and upgrading.

use super::inventory::{part_with, pick, spare};
use crate::content::{CreatureId, Deal, ItemId, Offer, Runes, Shop, Ticks, Trick};
use crate::engine::action::{Action, ItemRef};
use crate::engine::rules::item::{capacity, items, pickup, trade};
use crate::engine::rules::{Context, Refusal, View};
use crate::engine::world::{Actor, ActorId, EventKind, Pack, Stack, Tone};

pub struct Trade {
    merchant: CreatureId,
    item: ItemId,
    goods: Goods,
    offer: Offer,
}

/// What changes hands, with its place in the pack.
#[derive(Clone, Copy)]
enum Goods {
    Bought,
    Sold(usize),
    Upgraded(usize),
}

impl Goods {
    fn deal(self) -> Deal {
        match self {
            Self::Bought => Deal::Buy,
            Self::Sold(_) => Deal::Sell,
            Self::Upgraded(_) => Deal::Upgrade,
        }
    }
}

impl Trade {
    pub fn plan(view: View<'_>, me: &Actor, deal: Deal, meant: ItemRef) -> Result<Self, Refusal> {
        let content = view.content;
        let item = meant.item;
        let def = &content.items[item];
        let rank = |it: &Stack| (trade::can_upgrade(content, it), it.slot.is_some(), it.upgrades);
        let best = pick(view, me, meant, rank);
        let upgrades = best.as_ref().map_or(0, |&index| me.pack.stacks()[index].upgrades);
        let offers = trade::merchants(view, me)
            .map(|(who, shop)| (who, trade::offer(view, shop, deal, item, upgrades)));
        let (merchant, offer) = match offers.min_by_key(|(who, offer)| (offer.is_none(), who.pos)) {
            None => return Err(Refusal::new("Nobody in reach trades.")),
            Some(_) if deal == Deal::Sell && def.essential => {
                return Err(Refusal::new(format!("The {} cannot be sold.", def.name)));
            }
            Some((who, None)) => {
                let verb = ["sell", "buy", "upgrade"][deal as usize];
                return Err(Refusal::new(format!(
                    "{} does not {verb} {}.",
                    view.def(who).the(),
                    def.plural()
                )));
            }
            Some((who, Some(offer))) => (who.kind, offer),
        };
        let goods = match deal {
            Deal::Buy if def.on_touch => Goods::Bought,
            Deal::Buy => {
                capacity::with(content, &me.pack, Stack::new(item, 1)).map(|_| Goods::Bought)?
            }
            Deal::Sell => {
                let index = pick(view, me, meant, spare)?;
                items::may_put_down(content, &me.pack, &me.pack.stacks()[index])?;
                Goods::Sold(index)
            }
            Deal::Upgrade => {
                let index = best?;
                if !trade::can_upgrade(content, &me.pack.stacks()[index]) {
                    return Err(Refusal::new(format!("Your {} can be made no better.", def.name)));
                }
                capacity::attempt(content, &me.pack, |pack| upgrade(pack, index))?;
                Goods::Upgraded(index)
            }
        };
        // A price with a twist is not known until it is rolled, so it cannot be refused.
        let cost = trade::cost(view, offer.price);
        let wallet = view.world.wallet;
        if deal != Deal::Sell && offer.twist.is_none() && cost > wallet {
            return Err(Refusal::new(too_dear(view, cost)));
        }
        Ok(Self { merchant, item, goods, offer })
    }
}

fn upgrade(pack: &mut Pack, index: usize) {
    pack.alter_one(index, |stack| *stack = stack.upgraded());
}

/// Someone in reach who offers a service, and its terms. `what` completes "Nobody in reach …".
pub fn service<'a, Terms>(
    view: View<'a>,
    me: &Actor,
    what: &str,
    terms: impl Fn(&'a Shop) -> Option<Terms>,
) -> Result<(CreatureId, Terms), Refusal> {
    let offered = trade::merchants(view, me).find_map(|(who, shop)| Some((who.kind, terms(shop)?)));
    offered.ok_or_else(|| Refusal::new(format!("Nobody in reach {what}.")))
}

/// What the player would really pay, if the wallet covers it.
pub fn afford(view: View<'_>, price: Runes) -> Result<Runes, Refusal> {
    let cost = trade::cost(view, price);
    if cost > view.world.wallet { Err(Refusal::new(too_dear(view, cost))) } else { Ok(cost) }
}

pub fn pay(context: &mut Context<'_>, cost: Runes) {
    context.world.wallet = context.world.wallet.minus(cost);
}

fn too_dear(view: View<'_>, cost: Runes) -> String {
    let carries_more = view.world.player().pack.carries(view.content.rules.currency);
    let advice = if carries_more { " Use the runes in your pack first." } else { "" };
    format!("That costs {cost}, and your wallet holds {}.{advice}", view.world.wallet.0)
}

impl Action for Trade {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let content = context.content;
        let deal = self.goods.deal();
        let offer = &self.offer;
        let twist = offer
            .twist
            .as_ref()
            .filter(|twist| context.dice.roll(twist.chance, self.merchant, "cheats"));
        let (price, honest, theft) = match twist.map(|twist| twist.turn) {
            None => (offer.price, true, Runes::NONE),
            Some(Trick::Price(price)) => (price, true, Runes::NONE),
            Some(Trick::Cheat) => (offer.price, false, Runes::NONE),
            Some(Trick::Rob(most)) => (offer.price, false, trade::cost(context.view(), most)),
        };
        let before = context.world.wallet;
        let cost = trade::cost(context.view(), price);
        if deal != Deal::Sell && cost > before {
            let why = too_dear(context.view(), cost);
            context.tell(Tone::Warning, why);
            return Ticks::TURN;
        }
        if let Some(twist) = twist {
            context.tell(Tone::Speech, &*twist.text);
        }
        let settled = match deal {
            Deal::Sell if honest => before.plus(price),
            Deal::Sell => before,
            Deal::Buy | Deal::Upgrade => before.minus(cost),
        };
        context.world.wallet = settled.minus(theft);
        let runes = i64::from(context.world.wallet.0) - i64::from(before.0);
        let change = Runes(context.world.wallet.0.abs_diff(before.0));

        let new = Stack::new(self.item, 1);
        let text = match self.goods {
            Goods::Sold(index) => {
                let sold = items::some(content, &part_with(context, me, index));
                match runes {
                    _ if honest => format!("You sell {sold} for {change}."),
                    0 => format!("You lose {sold}, and get nothing."),
                    _ => format!("You lose {sold}, and {change} with it."),
                }
            }
            _ if !honest => format!("You pay {change}, and get nothing."),
            Goods::Bought => format!("You buy {} for {change}.", items::some(content, &new)),
            Goods::Upgraded(index) => {
                let pack = &mut context.actor(me).pack;
                let upgrades = pack.stacks()[index].upgrades.saturating_add(1);
                upgrade(pack, index);
                capacity::arrange(content, pack);
                format!(
                    "For {change}, you now have {}.",
                    items::some(content, &Stack { upgrades, ..new })
                )
            }
        };
        let tone = if honest { Tone::Good } else { Tone::Harm };
        context.report(EventKind::Trade { deal, item: self.item, runes }, tone, text);
        if honest && deal == Deal::Buy {
            pickup::receive(context, new);
        }
        Ticks::TURN
    }

    fn warning(&self, me: ActorId, view: View<'_>) -> Option<String> {
        let Goods::Sold(index) = self.goods else { return None };
        let stack = &view.actor(me).pack.stacks()[index];
        let name = items::name(view.content, stack);
        stack.slot.map(|_| format!("You are using the {name}, and a sale cannot be taken back."))
    }
}
