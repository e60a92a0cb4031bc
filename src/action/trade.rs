//! Buying, selling and upgrading.

use super::inventory::{part_with, pick, spare};
use super::{Action, ItemRef};
use crate::content::{CreatureId, Deal, ItemId, Offer, Runes, Shop, Ticks, Trick};
use crate::rules::{Refusal, Scene, Stage, items, pickup, stowage, trade};
use crate::world::{Actor, ActorId, Happening, Pack, Stack, Tone};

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
    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        deal: Deal,
        meant: ItemRef,
    ) -> Result<Self, Refusal> {
        let (content, item) = (scene.content, meant.item);
        let def = &content.items[item];
        let rank = |it: &Stack| (trade::can_upgrade(content, it), it.slot.is_some(), it.upgrades);
        let best = pick(scene, me, meant, rank);
        let upgrades = best.as_ref().map_or(0, |&index| me.pack.stacks()[index].upgrades);
        let offers = trade::merchants(scene, me)
            .map(|(who, shop)| (who, trade::offer(scene, shop, deal, item, upgrades)));
        let (merchant, offer) = match offers.min_by_key(|(who, offer)| (offer.is_none(), who.pos)) {
            None => return Err(Refusal::new("Nobody in reach trades.")),
            Some(_) if deal == Deal::Sell && def.essential => {
                return Err(Refusal::new(format!("The {} cannot be sold.", def.name)));
            }
            Some((who, None)) => {
                let verb = ["sell", "buy", "upgrade"][deal as usize];
                return Err(Refusal::new(format!(
                    "{} does not {verb} {}.",
                    scene.def(who).the(),
                    def.plural()
                )));
            }
            Some((who, Some(offer))) => (who.kind, offer),
        };
        let goods = match deal {
            Deal::Buy if def.on_touch => Goods::Bought,
            Deal::Buy => {
                stowage::with(content, &me.pack, Stack::new(item, 1)).map(|_| Goods::Bought)?
            }
            Deal::Sell => {
                let index = pick(scene, me, meant, spare)?;
                items::may_put_down(content, &me.pack, &me.pack.stacks()[index])?;
                Goods::Sold(index)
            }
            Deal::Upgrade => {
                let index = best?;
                if !trade::can_upgrade(content, &me.pack.stacks()[index]) {
                    return Err(Refusal::new(format!("Your {} can be made no better.", def.name)));
                }
                stowage::attempt(content, &me.pack, |pack| upgrade(pack, index))?;
                Goods::Upgraded(index)
            }
        };
        // A price with a twist is not known until it is rolled, so it cannot be refused.
        let (cost, wallet) = (trade::cost(scene, offer.price), scene.world.wallet);
        if deal != Deal::Sell && offer.twist.is_none() && cost > wallet {
            return Err(Refusal::new(too_dear(scene, cost)));
        }
        Ok(Self { merchant, item, goods, offer })
    }
}

fn upgrade(pack: &mut Pack, index: usize) {
    pack.alter_one(index, |stack| *stack = stack.upgraded());
}

/// Someone in reach who offers a service, and its terms. `what` completes "Nobody in reach …".
pub(super) fn service<'a, Terms>(
    scene: Scene<'a>,
    me: &Actor,
    what: &str,
    terms: impl Fn(&'a Shop) -> Option<Terms>,
) -> Result<(CreatureId, Terms), Refusal> {
    let offered =
        trade::merchants(scene, me).find_map(|(who, shop)| Some((who.kind, terms(shop)?)));
    offered.ok_or_else(|| Refusal::new(format!("Nobody in reach {what}.")))
}

/// What the player would really pay, if the wallet covers it.
pub(super) fn afford(scene: Scene<'_>, price: Runes) -> Result<Runes, Refusal> {
    let cost = trade::cost(scene, price);
    if cost > scene.world.wallet { Err(Refusal::new(too_dear(scene, cost))) } else { Ok(cost) }
}

pub(super) fn pay(stage: &mut Stage<'_>, cost: Runes) {
    stage.world.wallet = stage.world.wallet.minus(cost);
}

fn too_dear(scene: Scene<'_>, cost: Runes) -> String {
    let carries_more = scene.world.player().pack.carries(scene.content.rules.currency);
    let advice = if carries_more { " Use the runes in your pack first." } else { "" };
    format!("That costs {cost}, and your wallet holds {}.{advice}", scene.world.wallet.0)
}

impl Action for Trade {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let (content, deal) = (stage.content, self.goods.deal());
        let offer = &self.offer;
        let twist = offer
            .twist
            .as_ref()
            .filter(|twist| stage.dice.roll(twist.chance, self.merchant, "cheats"));
        let (price, honest, theft) = match twist.map(|twist| twist.turn) {
            None => (offer.price, true, Runes::NONE),
            Some(Trick::Price(price)) => (price, true, Runes::NONE),
            Some(Trick::Cheat) => (offer.price, false, Runes::NONE),
            Some(Trick::Rob(most)) => (offer.price, false, trade::cost(stage.scene(), most)),
        };
        let (before, cost) = (stage.world.wallet, trade::cost(stage.scene(), price));
        if deal != Deal::Sell && cost > before {
            let why = too_dear(stage.scene(), cost);
            stage.tell(Tone::Warning, why);
            return Ticks::TURN;
        }
        if let Some(twist) = twist {
            stage.tell(Tone::Speech, &*twist.text);
        }
        let settled = match deal {
            Deal::Sell if honest => before.plus(price),
            Deal::Sell => before,
            Deal::Buy | Deal::Upgrade => before.minus(cost),
        };
        stage.world.wallet = settled.minus(theft);
        let runes = i64::from(stage.world.wallet.0) - i64::from(before.0);
        let change = Runes(stage.world.wallet.0.abs_diff(before.0));

        let new = Stack::new(self.item, 1);
        let text = match self.goods {
            Goods::Sold(index) => {
                let sold = items::some(content, &part_with(stage, me, index));
                match runes {
                    _ if honest => format!("You sell {sold} for {change}."),
                    0 => format!("You lose {sold}, and get nothing."),
                    _ => format!("You lose {sold}, and {change} with it."),
                }
            }
            _ if !honest => format!("You pay {change}, and get nothing."),
            Goods::Bought => format!("You buy {} for {change}.", items::some(content, &new)),
            Goods::Upgraded(index) => {
                let pack = &mut stage.actor(me).pack;
                let upgrades = pack.stacks()[index].upgrades.saturating_add(1);
                upgrade(pack, index);
                stowage::arrange(content, pack);
                format!(
                    "For {change}, you now have {}.",
                    items::some(content, &Stack { upgrades, ..new })
                )
            }
        };
        let tone = if honest { Tone::Good } else { Tone::Harm };
        stage.report(Happening::Trade { deal, item: self.item, runes }, tone, text);
        if honest && deal == Deal::Buy {
            pickup::receive(stage, new);
        }
        Ticks::TURN
    }

    fn warning(&self, me: ActorId, scene: Scene<'_>) -> Option<String> {
        let Goods::Sold(index) = self.goods else { return None };
        let stack = &scene.actor(me).pack.stacks()[index];
        let name = items::name(scene.content, stack);
        stack.slot.map(|_| format!("You are using the {name}, and a sale cannot be taken back."))
    }
}
