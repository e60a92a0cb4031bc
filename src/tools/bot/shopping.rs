//! What to sell, buy, learn and whom to hire, at the shops that the bot knows.

use std::cmp::Reverse;

use super::appraise::{gain, gear_gain, healing, is_strong_remedy, power, strong_remedies};
use super::goals::quest_items;
use super::upkeep;
use super::view::BotView;
use crate::content::{CreatureId, Deal, Effect, Level, Shop};
use crate::engine::action::{CommandKind, can_learn};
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
/// It makes poor use of most arts, so it keeps the rest of its points for training.
const ARTS_LEARNED: usize = 2;

/// One deal that a shop offers.
#[derive(Clone, Copy)]
pub struct Bargain {
    pub merchant: ActorId,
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
pub fn basket(bot: BotView<'_>) -> Vec<Bargain> {
    let mut bargains = Vec::new();
    for (merchant, place) in bot.charts().flat_map(BotView::people) {
        let Some(shop) = bot.content.shops.get(merchant.kind) else { continue };
        if !bot.notes.wares.contains_key(&merchant.kind) {
            continue;
        }
        let mut add = |command, price, worth| {
            bargains.push(Bargain { merchant: merchant.id, place, command, price, worth });
        };
        services(bot, shop, &mut add);
        purchases(bot, merchant.kind, shop, &mut add);
        own_goods(bot, shop, &mut add);
    }
    bargains.sort_by_key(|it| (Reverse(it.worth), it.place.map != bot.world.map.id));
    let mut left = bot.wealth();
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
pub fn is_worth_a_trip(bot: BotView<'_>, basket: &[Bargain]) -> bool {
    let spent: u32 = basket.iter().map(|it| it.price).sum();
    let patience = if bot.is_wary() { 1 } else { 3 };
    spent >= patience * (600 + 120 * bot.level())
        || basket.iter().any(|it| match it.command {
            CommandKind::Train(..) | CommandKind::Learn(_) => {
                training_points(bot.me) >= patience * 45
            }
            _ => bot.is_wary() && (A_FIRST_REMEDY..FREE).contains(&it.worth) && it.price >= 200,
        })
}

fn services(bot: BotView<'_>, shop: &Shop, add: &mut impl FnMut(CommandKind, u32, u64)) {
    let view = bot.view;
    if shop.trains
        && let Some(command) = art(bot).or_else(|| lessons(bot))
    {
        add(command, 0, FREE);
    }
    if let Some(per_level) = shop.revives {
        for fallen in bot.world.henchmen().filter(|it| it.hp.is_empty()) {
            let (price, own) = party::revival_price(fallen, per_level);
            add(CommandKind::Revive(fallen.kind), price.minus(own).0, A_COMPANION);
        }
    }
    if bot.world.party.members.len() < party::limit(view).min(bot.style.henchmen) {
        let recruits = party::for_hire(view, shop).into_iter().map(|it| party::candidate(view, it));
        let recruits =
            (1..).zip(recruits).map(|(nth, it)| (nth, party::wage(view, it.level).0, it));
        // A henchman far below the player's level would only die.
        let least = Level::clamped(bot.level() / 3);
        let fit = recruits.filter(|(_, wage, it)| *wage <= bot.wealth() && it.level >= least);
        if let Some((nth, wage, _)) = fit.max_by_key(|(.., it)| power(view, it)) {
            add(CommandKind::Hire(nth), wage, A_COMPANION);
        }
    }
}

fn training_points(actor: &Actor) -> u32 {
    actor.growth.as_ref().map_or(0, |growth| growth.training)
}

/// The cheapest art that it can learn now. The seed picks its discipline, so that games differ.
fn art(bot: BotView<'_>) -> Option<CommandKind> {
    let content = bot.content;
    let disciplines = Vec::from_iter(content.disciplines.ids());
    let nth = bot.world.seed.checked_rem(disciplines.len() as u64)?;
    let arts =
        content.arts.iter().filter(|(_, art)| art.discipline == Some(disciplines[nth as usize]));
    let open = arts.filter(|&(id, _)| can_learn(bot.view, bot.me, id).is_ok());
    let (id, _) = open.min_by_key(|(_, art)| art.cost)?;
    (bot.view.arts(bot.me).count() < ARTS_LEARNED).then_some(CommandKind::Learn(id))
}

/// The training that adds the most power for its points.
fn lessons(bot: BotView<'_>) -> Option<CommandKind> {
    let me = bot.me;

    let course = |lesson| {
        (1..=LESSONS_AT_ONCE)
            .rev()
            .find_map(|times| Some((times, growth::trained(bot.content, me, lesson, times).ok()?)))
    };
    let now = power(bot.view, me);
    let offers =
        Lesson::all().filter(|_| training_points(me) >= LESSONS_AT_ONCE).filter_map(|lesson| {
            let (times, pupil) = course(lesson)?;
            let worth = 100 * gain(now, power(bot.view, &pupil))
                / u64::from(training_points(me) - training_points(&pupil)).max(1);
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
fn remedy_worth(bot: BotView<'_>, stack: &Stack, price: u32) -> u64 {
    let held = strong_remedies(bot);
    let cheapness = u64::from(healing(bot.view, stack, bot.me).min(bot.me.hp.max())) * 20
        / u64::from(price.max(1));
    match is_strong_remedy(bot, stack) {
        true if held < bot.style.stores.div_ceil(2) => A_FIRST_REMEDY + cheapness,
        true if held < bot.style.stores => STORES + cheapness,
        _ => 0,
    }
}

fn purchases(
    bot: BotView<'_>,
    merchant: CreatureId,
    shop: &Shop,
    add: &mut impl FnMut(CommandKind, u32, u64),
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
        let worth = if quest_items::lacks(bot, item) {
            FOR_A_QUEST
        } else if price > bot.wealth() || def.on_touch {
            0
        } else if def.lantern.is_some() {
            let has_lantern = bot.stacks().any(|it| bot.item(it).lantern.is_some());
            if has_lantern { 0 } else { STORES }
        } else if def.bag.is_some() {
            if is_new && bags < 2 { A_BAG } else { 0 }
        } else if def.slot().is_some() && is_new && is_light {
            value_for_money(gear_gain(bot, stack), price)
        } else if (is_food || is_cure) && is_new && is_cheap && has_room && bot.is_wary() {
            STORES
        } else {
            remedy_worth(bot, &stack, price)
        };
        if worth > 0 && capacity::with(content, &me.pack, stack).is_ok() {
            add(CommandKind::Trade(Deal::Buy, item.into()), price, worth);
        }
    }
}

/// Sales and upgrades.
fn own_goods(bot: BotView<'_>, shop: &Shop, add: &mut impl FnMut(CommandKind, u32, u64)) {
    let view = bot.view;
    for (index, stack) in bot.stacks().enumerate() {
        let offer = |deal| trade::offer(view, shop, deal, stack);
        if offer(Deal::Sell).is_some() && upkeep::is_junk(bot, stack) {
            add(CommandKind::Trade(Deal::Sell, stack.into()), 0, FREE);
        }
        let Some(offer) = offer(Deal::Upgrade).filter(|_| trade::can_upgrade(bot.content, stack))
        else {
            continue;
        };
        let mut then = bot.me.clone();
        let price = offer.price.0;
        then.pack.alter_one(index, |it| it.upgrades += 1);
        let worth = match stack.slot {
            Some(_) => value_for_money(gain(power(view, bot.me), power(view, &then)), price),
            None => remedy_worth(bot, &Stack { upgrades: stack.upgrades + 1, ..*stack }, price),
        };
        if worth > 0 {
            add(CommandKind::Trade(Deal::Upgrade, stack.into()), price, worth);
        }
    }
}
