//! What to sell, buy, learn and whom to hire, at the shops that the bot knows.

use std::cmp::Reverse;

use super::appraise::{gain, gear_gain, healing, is_strong_remedy, power, strong_remedies};
use super::goals::quest_items;
use super::knowledge::Knowledge;
use super::upkeep;
use crate::content::{CreatureId, Deal, Effect, Level, Shop};
use crate::engine::action::CommandKind;
use crate::engine::rules::item::{capacity, gear, trade};
use crate::engine::rules::party;
use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::Lesson;
use crate::engine::world::{Actor, ActorId, Place, Stack};
use crate::travel::Chart;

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
    pub saves: ActorId,
    pub place: Place,
    pub command: CommandKind,
    pub price: u32,
    worth: u64,
}

impl Bargain {
    /// Whether, on a trip, it is worth one more map.
    pub fn is_worth_a_detour(&self) -> bool {
        self.price >= 200
            || self.price > 0 && self.worth >= A_COMPANION
            || matches!(self.command, CommandKind::Train(..) | CommandKind::Revive(_))
    }
}

/// The best deals that the player's runes cover, the best first.
pub fn basket(knowledge: Knowledge<'_>) -> Vec<Bargain> {
    let mut bargains = Vec::new();
    for (saves, place) in
        Chart::all(knowledge.view).map(Chart::up_to_date).flat_map(Knowledge::people)
    {
        let Some(shop) = knowledge.content.shops.get(saves.kind) else { continue };
        if !knowledge.notes.wares.contains_key(&saves.kind) {
            continue;
        }
        let mut add = |command, price, worth| {
            bargains.push(Bargain { saves: saves.id, place, command, price, worth });
        };
        services(knowledge, shop, &mut add);
        purchases(knowledge, saves.kind, shop, &mut add);
        own_goods(knowledge, shop, &mut add);
    }
    let here = knowledge.view.world.map.id;
    bargains.sort_by_key(|it| (Reverse(it.worth), it.place.map != here));
    let mut left = knowledge.wealth();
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
pub fn is_worth_a_trip(knowledge: Knowledge<'_>, basket: &[Bargain]) -> bool {
    let training = knowledge.me.growth.as_ref().map_or(0, |growth| growth.training);
    let spent: u32 = basket.iter().map(|it| it.price).sum();
    let patience = if knowledge.habits.is_wary { 1 } else { 3 };
    spent >= patience * (600 + 120 * knowledge.me.level.get())
        || basket.iter().any(|it| match it.command {
            CommandKind::Train(..) => training >= patience * 45,
            _ => {
                knowledge.habits.is_wary
                    && (A_FIRST_REMEDY..FREE).contains(&it.worth)
                    && it.price >= 200
            }
        })
}

fn services(knowledge: Knowledge<'_>, shop: &Shop, add: &mut impl FnMut(CommandKind, u32, u64)) {
    let view = knowledge.view;
    let world = knowledge.view.world;
    if let Some(command) = shop.trains.then(|| lessons(knowledge)).flatten() {
        add(command, 0, FREE);
    }
    for (fallen, a_level) in
        world.henchmen().filter(|it| it.hp.is_empty()).filter_map(|it| Some((it, shop.revives?)))
    {
        let (price, own) = party::revival_price(fallen, a_level);
        add(CommandKind::Revive(fallen.kind), price.minus(own).0, A_COMPANION);
    }
    if world.party.members.len() < party::limit(view).min(knowledge.habits.henchmen) {
        let recruits = party::for_hire(view, shop).into_iter().map(|it| party::candidate(view, it));
        let recruits =
            (1..).zip(recruits).map(|(nth, it)| (nth, party::wage(view, it.level).0, it));
        // One who is far behind would only fall.
        let least = Level::clamped(knowledge.me.level.get() / 3);
        let fit = recruits.filter(|(_, wage, it)| *wage <= knowledge.wealth() && it.level >= least);
        if let Some((nth, wage, _)) = fit.max_by_key(|(.., it)| power(view, it)) {
            add(CommandKind::Hire(nth), wage, A_COMPANION);
        }
    }
}

/// Whatever adds most power for its points.
fn lessons(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    let content = knowledge.content;
    let me = knowledge.me;
    let points = |it: &Actor| it.growth.as_ref().map_or(0, |growth| growth.training);
    let course = |lesson| {
        (1..=A_COURSE)
            .rev()
            .find_map(|times| Some((times, growth::trained(content, me, lesson, times).ok()?)))
    };
    let now = power(knowledge.view, me);
    let offers = Lesson::all().filter(|_| points(me) >= A_COURSE).filter_map(|lesson| {
        let (times, pupil) = course(lesson)?;
        let worth = 100 * gain(now, power(knowledge.view, &pupil))
            / u64::from(points(me) - points(&pupil)).max(1);
        (worth > 0).then_some((worth, CommandKind::Train(lesson, times)))
    });
    offers.max_by_key(|&(worth, _)| worth).map(|(_, command)| command)
}

fn value_for_money(gain: u64, price: u32) -> u64 {
    if gain < LEAST_GAIN {
        0
    } else {
        (gain * 1000 / u64::from(price.max(1))).clamp(1, A_FIRST_REMEDY - 1)
    }
}

/// What one more strong remedy is worth, if this is one.
fn remedy_worth(knowledge: Knowledge<'_>, stack: &Stack, price: u32) -> u64 {
    let held = strong_remedies(knowledge);
    let wanted = knowledge.habits.stores;
    let cheapness =
        u64::from(healing(knowledge.content, stack, knowledge.me).min(knowledge.me.hp.max())) * 20
            / u64::from(price.max(1));
    match is_strong_remedy(knowledge, stack) {
        true if held < wanted.div_ceil(2) => A_FIRST_REMEDY + cheapness,
        true if held < wanted => STORES + cheapness,
        _ => 0,
    }
}

fn purchases(
    knowledge: Knowledge<'_>,
    saves: CreatureId,
    shop: &Shop,
    add: &mut impl FnMut(CommandKind, u32, u64),
) {
    let content = knowledge.content;
    let me = knowledge.me;
    let (weight, limit) = gear::load(content, me);
    let bags = me.pack.stacks().iter().filter(|it| content.items[it.item].bag.is_some()).count();
    let has_room = upkeep::free_cells(knowledge) > 1;
    for &item in &knowledge.notes.wares[&saves] {
        let Some(offer) = trade::offer(knowledge.view, shop, Deal::Buy, item, 0) else { continue };
        let def = &content.items[item];
        let stack = Stack::new(item, 1);
        let price = offer.price.0;
        let is_new = !me.pack.carries(item);
        let is_food = def.effects.iter().any(|it| matches!(it, Effect::Energy(100..)));
        let is_cure = def.effects.iter().any(|it| matches!(it, Effect::CureAll));
        let is_cheap = price.saturating_mul(10) <= knowledge.wealth();
        let worth = match () {
            _ if quest_items::lacks(knowledge, item) => FOR_A_QUEST,
            _ if price > knowledge.wealth() || def.on_touch => 0,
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
                value_for_money(gear_gain(knowledge, stack), price)
            }
            _ if (is_food || is_cure)
                && is_new
                && is_cheap
                && has_room
                && knowledge.habits.is_wary =>
            {
                STORES
            }
            _ => remedy_worth(knowledge, &stack, price),
        };
        if worth > 0 && capacity::with(content, &me.pack, stack).is_ok() {
            add(CommandKind::Trade(Deal::Buy, item.into()), price, worth);
        }
    }
}

/// Sales and upgrades.
fn own_goods(knowledge: Knowledge<'_>, shop: &Shop, add: &mut impl FnMut(CommandKind, u32, u64)) {
    let view = knowledge.view;
    let me = knowledge.me;
    for (index, stack) in me.pack.stacks().iter().enumerate() {
        let offer = |deal| trade::offer(view, shop, deal, stack.item, stack.upgrades);
        if offer(Deal::Sell).is_some() && upkeep::is_junk(knowledge, stack) {
            add(CommandKind::Trade(Deal::Sell, stack.into()), 0, FREE);
        }
        let Some(offer) =
            offer(Deal::Upgrade).filter(|_| trade::can_upgrade(knowledge.content, stack))
        else {
            continue;
        };
        let mut then = me.clone();
        let price = offer.price.0;
        then.pack.alter_one(index, |it| it.upgrades += 1);
        let worth = match stack.slot {
            Some(_) => value_for_money(gain(power(view, me), power(view, &then)), price),
            None => {
                remedy_worth(knowledge, &Stack { upgrades: stack.upgrades + 1, ..*stack }, price)
            }
        };
        if worth > 0 {
            add(CommandKind::Trade(Deal::Upgrade, stack.into()), price, worth);
        }
    }
}
