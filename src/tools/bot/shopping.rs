//! What to sell, buy, learn and whom to hire, at the shops that the bot knows.

use std::cmp::Reverse;

use super::appraise::{gain, gear_gain, healing, is_strong_remedy, power, strong_remedies};
use super::discipline::{self, prospects};
use super::goals::quest_items;
use super::upkeep;
use super::view::BotView;
use crate::content::{CreatureId, Deal, Effect, Level, Shop, Slot};
use crate::engine::action::Command;
use crate::engine::rules::item::{capacity, gear, trade};
use crate::engine::rules::party;
use crate::engine::rules::party::growth::{self, Lesson};
use crate::engine::world::{Actor, ActorId, Place, Stack};

/// The priority of each kind of deal. For gear, it is the thousandths of power gained for 1,000
/// runes.
const FREE: u64 = u64::MAX;
const FOR_A_QUEST: u64 = 1_000_000;
const A_COMPANION: u64 = 100_000;
const A_FIRST_REMEDY: u64 = 2000;
const A_BAG: u64 = 300;
const STORES: u64 = 150;
/// Gear that gives less, in thousandths, is not worth the walk.
const LEAST_GAIN: u64 = 12;
/// It judges this many lessons together, because the gain from one may round to nothing.
const LESSONS_AT_ONCE: u32 = 8;

/// What the deals that add no power count as when it weighs a walk, in thousandths of power.
const GAIN_OF_A_SALE: u64 = 3;
const GAIN_OF_STORES: u64 = 20;
const GAIN_OF_A_FIRST_REMEDY: u64 = 140;
const GAIN_OF_A_COMPANION: u64 = 300;
const GAIN_OF_A_QUEST: u64 = 1000;
/// One level's training points count as this much.
const GAIN_OF_A_LEVEL: u64 = 80;

/// Why a deal is worth making.
#[derive(Clone, Copy)]
enum Merit {
    Sale,
    Training,
    Quest,
    Companion,
    /// With the HP that it heals for 20 runes.
    FirstRemedy(u64),
    Stores(u64),
    Bag,
    /// With the thousandths of power that it adds, and the slot that it would fill.
    Gear(u64, Option<Slot>),
}

impl Merit {
    /// Its priority. 0 is not worth the price.
    fn worth(self, price: u32) -> u64 {
        match self {
            Self::Sale | Self::Training => FREE,
            Self::Quest => FOR_A_QUEST,
            Self::Companion => A_COMPANION,
            Self::FirstRemedy(cheapness) => A_FIRST_REMEDY + cheapness,
            Self::Stores(cheapness) => STORES + cheapness,
            Self::Bag => A_BAG,
            Self::Gear(..LEAST_GAIN, _) => 0,
            Self::Gear(gain, _) => {
                (gain * 1000 / u64::from(price.max(1))).clamp(1, A_FIRST_REMEDY - 1)
            }
        }
    }

    fn gain(self, bot: BotView<'_>) -> u64 {
        match self {
            Self::Sale => GAIN_OF_A_SALE,
            Self::Training => {
                let a_level = bot.content.figures.training_a_level.saturating_add(bot.level());
                GAIN_OF_A_LEVEL * u64::from(training_points(bot.me)) / u64::from(a_level)
            }
            Self::Quest => GAIN_OF_A_QUEST,
            Self::Companion => GAIN_OF_A_COMPANION,
            Self::FirstRemedy(_) => {
                GAIN_OF_A_FIRST_REMEDY
                    * u64::from(bot.stores().div_ceil(2).saturating_sub(strong_remedies(bot)))
            }
            Self::Stores(_) | Self::Bag => GAIN_OF_STORES,
            Self::Gear(gain, _) => gain,
        }
    }
}

/// One deal that a shop offers.
#[derive(Clone, Copy)]
pub struct Bargain {
    pub merchant: ActorId,
    pub place: Place,
    pub command: Command,
    pub price: u32,
    /// In thousandths of power.
    pub gain: u64,
    merit: Merit,
    worth: u64,
}

impl Bargain {
    /// Whether making one of the two deals would leave little reason for the other.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        match [self.merit, other.merit] {
            [Merit::Gear(_, Some(slot)), Merit::Gear(_, Some(other))] => slot == other,
            [Merit::FirstRemedy(_), Merit::FirstRemedy(_)] => true,
            _ => self.command == other.command,
        }
    }
}

/// The best deals that the player's runes cover, the best first.
pub fn basket(bot: BotView<'_>) -> Vec<Bargain> {
    let mut bargains = Vec::new();
    for (merchant, place) in bot.charts().flat_map(BotView::people) {
        let Some(shop) = bot.content.shops.get(merchant.kind) else { continue };
        if !bot.notes.wares.contains_key(&merchant.kind) {
            continue;
        }
        let mut add = |command, price, merit: Merit| {
            let worth = merit.worth(price);
            if worth > 0 {
                let gain = merit.gain(bot);
                bargains.push(Bargain {
                    merchant: merchant.id,
                    place,
                    command,
                    price,
                    gain,
                    merit,
                    worth,
                });
            }
        };
        services(bot, shop, &mut add);
        purchases(bot, merchant.kind, shop, &mut add);
        own_goods(bot, shop, &mut add);
    }
    bargains.sort_by_key(|it| (Reverse(it.worth), it.place.map != bot.world.map.id));
    let mut left = bot.wealth();
    let mut budgeted = Vec::new();
    bargains.retain(|it| {
        // Several shops may offer one deal, and it pays only once.
        if budgeted.contains(&it.command) {
            return true;
        }
        let is_covered = it.price <= left;
        // It saves up for what a quest needs.
        if is_covered || it.worth == FOR_A_QUEST {
            left = left.saturating_sub(it.price);
        }
        budgeted.extend(is_covered.then_some(it.command));
        is_covered
    });
    bargains
}

fn services(bot: BotView<'_>, shop: &Shop, add: &mut impl FnMut(Command, u32, Merit)) {
    let view = bot.view;
    if shop.trains
        && let Some(command) = discipline::next_art(bot).or_else(|| lessons(bot))
    {
        add(command, 0, Merit::Training);
    }
    if let Some(per_level) = shop.revives {
        for fallen in bot.world.henchmen().filter(|it| it.hp.is_empty()) {
            let (price, own) = party::revival_price(fallen, per_level);
            add(Command::Revive(fallen.kind), price.minus(own).0, Merit::Companion);
        }
    }
    let wanted = if discipline::is_leader(view) { usize::MAX } else { bot.style.henchmen };
    if bot.world.party.members.len() < party::limit(view).min(wanted) {
        let recruits = party::for_hire(view, shop).into_iter().map(|it| party::candidate(view, it));
        let recruits =
            (1..).zip(recruits).map(|(nth, it)| (nth, party::wage(view, it.level).0, it));
        // A henchman far below the player's level would only die.
        let least = Level::clamped(bot.level() / 3);
        let fit = recruits.filter(|(_, wage, it)| *wage <= bot.wealth() && it.level >= least);
        if let Some((nth, wage, _)) = fit.max_by_key(|(.., it)| power(view, it)) {
            add(Command::Hire(nth), wage, Merit::Companion);
        }
    }
}

fn training_points(actor: &Actor) -> u32 {
    actor.growth.as_ref().map_or(0, |growth| growth.training)
}

/// The training that adds the most to its prospects for its points.
fn lessons(bot: BotView<'_>) -> Option<Command> {
    let me = bot.me;

    let course = |lesson| {
        (1..=LESSONS_AT_ONCE)
            .rev()
            .find_map(|times| Some((times, growth::trained(bot.content, me, lesson, times).ok()?)))
    };
    let now = prospects(bot.view, me);
    let offers =
        Lesson::all().filter(|_| training_points(me) >= LESSONS_AT_ONCE).filter_map(|lesson| {
            let (times, pupil) = course(lesson)?;
            let worth = 100 * gain(now, prospects(bot.view, &pupil))
                / u64::from(training_points(me) - training_points(&pupil)).max(1);
            (worth > 0).then_some((worth, Command::Train(lesson, times)))
        });
    offers.max_by_key(|&(worth, _)| worth).map(|(_, command)| command)
}

/// Why one more strong remedy is worth having, if this is one and it is.
fn remedy_merit(bot: BotView<'_>, stack: &Stack, price: u32) -> Option<Merit> {
    let held = strong_remedies(bot);
    let cheapness = u64::from(healing(bot.view, stack, bot.me).min(bot.me.hp.max())) * 20
        / u64::from(price.max(1));
    match is_strong_remedy(bot, stack) {
        true if held < bot.stores().div_ceil(2) => Some(Merit::FirstRemedy(cheapness)),
        true if held < bot.stores() => Some(Merit::Stores(cheapness)),
        _ => None,
    }
}

fn purchases(
    bot: BotView<'_>,
    merchant: CreatureId,
    shop: &Shop,
    add: &mut impl FnMut(Command, u32, Merit),
) {
    let content = bot.content;
    let me = bot.me;
    let (weight, limit) = gear::load(content, me);
    let bags = bot.stacks().filter(|it| bot.item(it).bag.is_some()).count();
    let has_room = upkeep::free_cells(bot) > 1;
    for &item in &bot.notes.wares[&merchant] {
        let Some(offer) = trade::offer(bot.view, shop, Deal::Buy, &Stack::new(item, 1)) else {
            continue;
        };
        let def = &content.items[item];
        let stack = Stack::new(item, 1);
        let price = offer.price.0;
        let is_new = !me.pack.carries(item);
        let is_food = def.effects.iter().any(|it| matches!(it, Effect::Energy(100..)));
        let is_cure = def.effects.iter().any(|it| matches!(it, Effect::CureAll));
        let is_cheap = price.saturating_mul(10) <= bot.wealth();
        let is_light = weight + def.weight <= limit + limit / 8;
        let merit = if quest_items::lacks(bot, item) {
            Some(Merit::Quest)
        } else if price > bot.wealth() || def.on_touch {
            None
        } else if def.lantern.is_some() {
            let has_lantern = bot.stacks().any(|it| bot.item(it).lantern.is_some());
            (!has_lantern).then_some(Merit::Stores(0))
        } else if def.bag.is_some() {
            (is_new && bags < 2).then_some(Merit::Bag)
        } else if def.slot().is_some() && is_new && is_light {
            Some(Merit::Gear(gear_gain(bot, stack), def.slot()))
        } else if (is_food || is_cure) && is_new && is_cheap && has_room && bot.is_wary() {
            Some(Merit::Stores(0))
        } else {
            remedy_merit(bot, &stack, price)
        };
        if let Some(merit) = merit
            && capacity::with(content, &me.pack, stack).is_ok()
        {
            add(Command::Trade(Deal::Buy, item.into()), price, merit);
        }
    }
}

/// Sales and upgrades.
fn own_goods(bot: BotView<'_>, shop: &Shop, add: &mut impl FnMut(Command, u32, Merit)) {
    let view = bot.view;
    for (index, stack) in bot.stacks().enumerate() {
        let offer = |deal| trade::offer(view, shop, deal, stack);
        if offer(Deal::Sell).is_some() && upkeep::is_junk(bot, stack) {
            add(Command::Trade(Deal::Sell, stack.into()), 0, Merit::Sale);
        }
        let Some(offer) = offer(Deal::Upgrade).filter(|_| trade::can_upgrade(bot.content, stack))
        else {
            continue;
        };
        let mut then = bot.me.clone();
        let price = offer.price.0;
        then.pack.alter_one(index, |it| it.upgrades += 1);
        let merit = match stack.slot {
            Some(_) => Some(Merit::Gear(gain(power(view, bot.me), power(view, &then)), None)),
            None => remedy_merit(bot, &Stack { upgrades: stack.upgrades + 1, ..*stack }, price),
        };
        if let Some(merit) = merit {
            add(Command::Trade(Deal::Upgrade, stack.into()), price, merit);
        }
    }
}
