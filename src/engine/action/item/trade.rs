//! Buying, selling and upgrading.

use super::inventory::{least_valued, pick, remove_from_pack};
use crate::content::{CreatureId, Deal, ItemId, Offer, Runes, Shop, Ticks, Trick};
use crate::engine::action::{Action, ItemRef, Warning};
use crate::engine::rules::item::{capacity, items, pickup, trade};
use crate::engine::rules::{Context, RefusalKind, Service, View};
use crate::engine::world::{Actor, ActorId, EventKind, ItemNotice, Notice, Pack, Shortfall, Stack};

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
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        deal: Deal,
        meant: ItemRef,
    ) -> Result<Self, RefusalKind> {
        let content = view.content;
        let item = meant.item;
        let def = &content.items[item];
        let rank = |it: &Stack| (trade::can_upgrade(content, it), it.slot.is_some(), it.upgrades);
        let best = pick(me, meant, rank);
        let held = best.as_ref().map_or(Stack::new(item, 1), |&index| me.pack.stacks()[index]);
        let offers = trade::merchants(view, me)
            .map(|(who, shop)| (who, trade::offer(view, shop, deal, &held)));
        let (merchant, offer) = match offers.min_by_key(|(who, offer)| (offer.is_none(), who.pos)) {
            None => return Err(RefusalKind::NoService(Service::Trade)),
            Some(_) if deal == Deal::Sell && def.essential => {
                return Err(RefusalKind::NotSellable(item));
            }
            Some((who, None)) => {
                return Err(RefusalKind::NotTraded { merchant: who.kind, deal, item });
            }
            Some((who, Some(offer))) => (who.kind, offer),
        };
        let goods = match deal {
            Deal::Buy if def.on_touch => Goods::Bought,
            Deal::Buy => {
                capacity::with(content, &me.pack, Stack::new(item, 1)).map(|_| Goods::Bought)?
            }
            Deal::Sell => {
                let index = pick(me, meant, least_valued)?;
                items::may_put_down(content, &me.pack, &me.pack.stacks()[index])?;
                Goods::Sold(index)
            }
            Deal::Upgrade => {
                let index = best?;
                if !trade::can_upgrade(content, &me.pack.stacks()[index]) {
                    return Err(RefusalKind::FullyUpgraded(item));
                }
                capacity::attempt(content, &me.pack, |pack| upgrade(pack, index))?;
                Goods::Upgraded(index)
            }
        };
        // A price with a twist is not known until it is rolled, so it cannot be refused.
        if deal != Deal::Sell && offer.twist.is_none() {
            afford(view, offer.price)?;
        }
        Ok(Self { merchant, item, goods, offer })
    }
}

fn upgrade(pack: &mut Pack, index: usize) {
    pack.alter_one(index, |stack| *stack = stack.upgraded());
}

/// Someone in reach who offers a service, and its terms.
pub fn service<'a, Terms>(
    view: View<'a>,
    me: &Actor,
    wanted: Service,
    terms: impl Fn(&'a Shop) -> Option<Terms>,
) -> Result<(CreatureId, Terms), RefusalKind> {
    let offered = trade::merchants(view, me).find_map(|(who, shop)| Some((who.kind, terms(shop)?)));
    offered.ok_or(RefusalKind::NoService(wanted))
}

/// What the player would really pay, if the wallet covers it.
pub fn afford(view: View<'_>, price: Runes) -> Result<Runes, RefusalKind> {
    let cost = trade::cost(view, price);
    if cost > view.world.wallet {
        Err(RefusalKind::TooDear(shortfall(view, cost)))
    } else {
        Ok(cost)
    }
}

pub fn pay(context: &mut Context<'_>, cost: Runes) {
    context.world.wallet = context.world.wallet.minus(cost);
}

fn shortfall(view: View<'_>, cost: Runes) -> Shortfall {
    let has_runes_in_pack = view.world.player().pack.carries(view.content.rules.currency);
    Shortfall { cost, wallet: view.world.wallet, has_runes_in_pack }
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
            context.report(ItemNotice::TooDear(shortfall(context.view(), cost)));
            return Ticks::TURN;
        }
        if let Some(twist) = twist {
            context.report(Notice::Speech(twist.text.clone()));
        }
        let settled = match deal {
            Deal::Sell if honest => before.plus(price),
            Deal::Sell => before,
            Deal::Buy | Deal::Upgrade => before.minus(cost),
        };
        context.world.wallet = settled.minus(theft);
        let runes = i64::from(context.world.wallet.0) - i64::from(before.0);

        let new = Stack::new(self.item, 1);
        let stack = match self.goods {
            Goods::Sold(index) => remove_from_pack(context, me, index),
            Goods::Upgraded(index) if honest => {
                let pack = &mut context.actor(me).pack;
                let upgrades = pack.stacks()[index].upgrades.saturating_add(1);
                upgrade(pack, index);
                capacity::arrange(content, pack);
                Stack { upgrades, ..new }
            }
            Goods::Bought | Goods::Upgraded(_) => new,
        };
        context.report(EventKind::Trade { deal, item: self.item, runes, stack, is_honest: honest });
        if honest && deal == Deal::Buy {
            pickup::receive(context, new);
            if let Some(run) = &mut context.world.run {
                run.sold.push(self.item);
            }
        }
        Ticks::TURN
    }

    fn warning(&self, me: ActorId, view: View<'_>) -> Option<Warning> {
        let Goods::Sold(index) = self.goods else { return None };
        let stack = &view.actor(me).pack.stacks()[index];
        stack.slot.map(|_| Warning::SellsEquipped(*stack))
    }
}
