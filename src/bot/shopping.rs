//! What to sell, buy, learn and whom to hire, at the shops that the bot knows.

use std::cmp::Reverse;

use super::appraise::{gain, gear_gain, healing, is_strong_remedy, power, strong_remedies};
use super::view::View;
use super::{demands, upkeep};
use crate::action::Order;
use crate::content::{CreatureId, Deal, Effect, Level, Shop};
use crate::game::Chart;
use crate::rules::growth::{self, Lesson};
use crate::rules::{gear, party, stowage, trade};
use crate::world::{Actor, ActorId, Place, Stack};

/// What each kind of deal is worth, against gear's thousandths of power for 1,000 runes.
const FREE: u64 = u64::MAX;
const FOR_A_QUEST: u64 = 1_000_000;
const A_COMPANION: u64 = 100_000;
const A_FIRST_REMEDY: u64 = 2000;
const A_BAG: u64 = 300;
const STORES: u64 = 150;
/// Gear that gives less, in thousandths, is not worth the walk.
const LEAST_GAIN: u64 = 12;
/// Lessons that are weighed together, since one alone may be rounded away.
const A_COURSE: u32 = 8;

#[derive(Clone, Copy)]
pub struct Bargain {
    pub keeper: ActorId,
    pub place: Place,
    pub order: Order,
    pub price: u32,
    worth: u64,
}

impl Bargain {
    /// Whether, on a trip, it is worth one more map.
    pub fn is_worth_a_detour(&self) -> bool {
        self.price >= 200
            || self.price > 0 && self.worth >= A_COMPANION
            || matches!(self.order, Order::Train(..) | Order::Revive(_))
    }
}

/// The best deals that the player's runes cover, the best first.
pub fn basket(view: View<'_>) -> Vec<Bargain> {
    let mut bargains = Vec::new();
    for (keeper, place) in Chart::all(view.scene).map(Chart::up_to_date).flat_map(View::people) {
        let Some(shop) = view.content.shops.get(keeper.kind) else { continue };
        if !view.notes.wares.contains_key(&keeper.kind) {
            continue;
        }
        let mut add = |order, price, worth| {
            bargains.push(Bargain { keeper: keeper.id, place, order, price, worth });
        };
        services(view, shop, &mut add);
        purchases(view, keeper.kind, shop, &mut add);
        own_goods(view, shop, &mut add);
    }
    let here = view.scene.world.map.id;
    bargains.sort_by_key(|it| (Reverse(it.worth), it.place.map != here));
    let mut left = view.wealth();
    bargains.retain(|it| {
        let is_covered = it.price <= left;
        // It saves up for what a quest needs.
        if is_covered || it.worth == FOR_A_QUEST {
            left = left.saturating_sub(it.price);
        }
        is_covered
    });
    bargains
}

/// Whether a basket is worth a journey to another map.
pub fn is_worth_a_trip(view: View<'_>, basket: &[Bargain]) -> bool {
    let training = view.me.growth.as_ref().map_or(0, |growth| growth.training);
    let spent: u32 = basket.iter().map(|it| it.price).sum();
    let patience = if view.temper.is_wary { 1 } else { 3 };
    spent >= patience * (600 + 120 * view.me.level.get())
        || basket.iter().any(|it| match it.order {
            Order::Train(..) => training >= patience * 45,
            _ => {
                view.temper.is_wary && (A_FIRST_REMEDY..FREE).contains(&it.worth) && it.price >= 200
            }
        })
}

fn services(view: View<'_>, shop: &Shop, add: &mut impl FnMut(Order, u32, u64)) {
    let (scene, world) = (view.scene, view.scene.world);
    if let Some(order) = shop.trains.then(|| lessons(view)).flatten() {
        add(order, 0, FREE);
    }
    for (fallen, a_level) in
        world.henchmen().filter(|it| it.hp.is_empty()).filter_map(|it| Some((it, shop.revives?)))
    {
        let (price, own) = party::revival_price(fallen, a_level);
        add(Order::Revive(fallen.kind), price.minus(own).0, A_COMPANION);
    }
    if world.party.members.len() < party::limit(scene).min(view.temper.henchmen) {
        let recruits =
            party::for_hire(scene, shop).into_iter().map(|it| party::candidate(scene, it));
        let recruits =
            (1..).zip(recruits).map(|(nth, it)| (nth, party::wage(scene, it.level).0, it));
        // One who is far behind would only fall.
        let least = Level::clamped(view.me.level.get() / 3);
        let fit = recruits.filter(|(_, wage, it)| *wage <= view.wealth() && it.level >= least);
        if let Some((nth, wage, _)) = fit.max_by_key(|(.., it)| power(scene, it)) {
            add(Order::Hire(nth), wage, A_COMPANION);
        }
    }
}

/// Whatever adds most power for its points.
fn lessons(view: View<'_>) -> Option<Order> {
    let (content, me) = (view.content, view.me);
    let points = |it: &Actor| it.growth.as_ref().map_or(0, |growth| growth.training);
    let course = |lesson| {
        (1..=A_COURSE)
            .rev()
            .find_map(|times| Some((times, growth::trained(content, me, lesson, times).ok()?)))
    };
    let now = power(view.scene, me);
    let offers = Lesson::all().filter(|_| points(me) >= A_COURSE).filter_map(|lesson| {
        let (times, pupil) = course(lesson)?;
        let worth = 100 * gain(now, power(view.scene, &pupil))
            / u64::from(points(me) - points(&pupil)).max(1);
        (worth > 0).then_some((worth, Order::Train(lesson, times)))
    });
    offers.max_by_key(|&(worth, _)| worth).map(|(_, order)| order)
}

fn value_for_money(gain: u64, price: u32) -> u64 {
    if gain < LEAST_GAIN {
        0
    } else {
        (gain * 1000 / u64::from(price.max(1))).clamp(1, A_FIRST_REMEDY - 1)
    }
}

/// What one more strong remedy is worth, if this is one.
fn remedy_worth(view: View<'_>, stack: &Stack, price: u32) -> u64 {
    let (held, wanted) = (strong_remedies(view), view.temper.stores);
    let cheapness = u64::from(healing(view.content, stack, view.me).min(view.me.hp.max())) * 20
        / u64::from(price.max(1));
    match is_strong_remedy(view, stack) {
        true if held < wanted.div_ceil(2) => A_FIRST_REMEDY + cheapness,
        true if held < wanted => STORES + cheapness,
        _ => 0,
    }
}

fn purchases(
    view: View<'_>,
    keeper: CreatureId,
    shop: &Shop,
    add: &mut impl FnMut(Order, u32, u64),
) {
    let (content, me) = (view.content, view.me);
    let (weight, limit) = gear::load(content, me);
    let bags = me.pack.stacks().iter().filter(|it| content.items[it.item].bag.is_some()).count();
    let has_room = upkeep::free_cells(view) > 1;
    for &item in &view.notes.wares[&keeper] {
        let Some(offer) = trade::offer(view.scene, shop, Deal::Buy, item, 0) else { continue };
        let (def, stack, price) = (&content.items[item], Stack::new(item, 1), offer.price.0);
        let is_new = !me.pack.carries(item);
        let is_food = def.effects.iter().any(|it| matches!(it, Effect::Energy(100..)));
        let is_cure = def.effects.iter().any(|it| matches!(it, Effect::CureAll));
        let is_cheap = price.saturating_mul(10) <= view.wealth();
        let worth = match () {
            _ if demands::lacks(view, item) => FOR_A_QUEST,
            _ if price > view.wealth() || def.on_touch => 0,
            _ if def.lantern.is_some() => {
                let has_light =
                    me.pack.stacks().iter().any(|it| content.items[it.item].lantern.is_some());
                if has_light { 0 } else { STORES }
            }
            _ if def.bag.is_some() => {
                if is_new && bags < 2 {
                    A_BAG
                } else {
                    0
                }
            }
            _ if def.slot().is_some() && is_new && weight + def.weight <= limit + limit / 8 => {
                value_for_money(gear_gain(view, stack), price)
            }
            _ if (is_food || is_cure) && is_new && is_cheap && has_room && view.temper.is_wary => {
                STORES
            }
            _ => remedy_worth(view, &stack, price),
        };
        if worth > 0 && stowage::with(content, &me.pack, stack).is_ok() {
            add(Order::Trade(Deal::Buy, item.into()), price, worth);
        }
    }
}

/// Sales and upgrades.
fn own_goods(view: View<'_>, shop: &Shop, add: &mut impl FnMut(Order, u32, u64)) {
    let (scene, me) = (view.scene, view.me);
    for (index, stack) in me.pack.stacks().iter().enumerate() {
        let offer = |deal| trade::offer(scene, shop, deal, stack.item, stack.upgrades);
        if offer(Deal::Sell).is_some() && upkeep::is_junk(view, stack) {
            add(Order::Trade(Deal::Sell, stack.into()), 0, FREE);
        }
        let Some(offer) = offer(Deal::Upgrade).filter(|_| trade::can_upgrade(view.content, stack))
        else {
            continue;
        };
        let (mut then, price) = (me.clone(), offer.price.0);
        then.pack.alter_one(index, |it| it.upgrades += 1);
        let worth = match stack.slot {
            Some(_) => value_for_money(gain(power(scene, me), power(scene, &then)), price),
            None => remedy_worth(view, &Stack { upgrades: stack.upgrades + 1, ..*stack }, price),
        };
        if worth > 0 {
            add(Order::Trade(Deal::Upgrade, stack.into()), price, worth);
        }
    }
}
