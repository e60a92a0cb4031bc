//! Looking after body and pack, in quiet moments.

use super::appraise::{
    Purpose, effects, fitness, gear_gain, healing, is_strong_remedy, power, purpose, wearing,
};
use super::discipline::{promise, prospects};
use super::goals::quest_items;
use super::tactics::remedy;
use super::view::BotView;
use crate::content::{Percent, Slot};
use crate::engine::action::party::outfit::Outfit;
use crate::engine::action::{Command, Shift};
use crate::engine::rules::item::{capacity, gear, trade};
use crate::engine::rules::party::growth::{self, LevelReward};
use crate::engine::world::Stack;

/// Cures, food and small remedies.
pub fn tend(bot: BotView<'_>) -> Option<Command> {
    let content = bot.content;
    let me = bot.me;
    let is_ailing = |id| me.has(id) && content.statuses[id].ailment;
    if bot.world.run.is_some() {
        // Remedies are few, so it drinks between fights only when the next could be its last.
        let room = me.hp.max() - me.hp.now();
        return me.hp.is_under(Percent(35)).then(|| remedy(bot, me, room, 0))?;
    }
    let is_low = me.hp.is_under(Percent(70)) && bot.is_wary();
    let is_tired = me.energy.is_under(Percent(40));
    if !is_low && !is_tired && !me.hp.is_under(Percent(30)) && me.statuses.is_empty() {
        return None;
    }
    let helps = |stack: &&Stack| {
        let amount = healing(bot.view, stack, me);
        // A remedy that a smith could upgrade is saved for that.
        let is_kept = is_strong_remedy(bot, stack)
            || trade::can_upgrade(content, stack) && stack.count <= 2 * bot.stores();
        is_low && amount > 0 && !is_kept && amount <= me.hp.max() - me.hp.now()
            || effects(content, stack).filter_map(purpose).any(|purpose| match purpose {
                Purpose::Cure(id) => is_ailing(id),
                Purpose::CureAll => me.statuses.iter().any(|it| is_ailing(it.status)),
                Purpose::Energy(energy) => is_tired && energy > amount,
                _ => false,
            })
    };
    let mut helpful = bot.stacks().filter(helps);
    helpful.find_map(|stack| bot.allowed(Command::Use(stack.into()))).or_else(|| {
        let is_pressed = me.hp.is_under(bot.style.heals_under) && bot.foes().next().is_some();
        is_pressed.then(|| remedy(bot, me, me.hp.max() - me.hp.now(), me.hp.share(Percent(15))))?
    })
}

/// Whatever a change in the pack, a new level or a new map calls for.
pub fn arrange(bot: BotView<'_>) -> Option<Command> {
    choose_reward(bot)
        .or_else(|| use_up(bot))
        .or_else(|| equip_best(bot))
        .or_else(|| hand_down(bot))
        .or_else(|| lighten(bot))
}

fn choose_reward(bot: BotView<'_>) -> Option<Command> {
    bot.me.growth.as_ref().filter(|growth| growth.choices > 0)?;
    let with = |&reward: &LevelReward| {
        let mut me = bot.me.clone();
        growth::grant(&bot.content.figures, &mut me, reward);
        prospects(bot.view, &me)
    };
    LevelReward::ALL
        .into_iter()
        .map(|(_, reward)| reward)
        .max_by_key(with)
        .and_then(|it| bot.allowed(Command::Level(it)))
}

/// Eats what does lasting good, reads what is new, and fixes fittings to a bare weapon.
fn use_up(bot: BotView<'_>) -> Option<Command> {
    let is_due = |stack: &&Stack| {
        let def = bot.item(stack);
        let fits = def.fitting.as_ref().zip(bot.me.pack.wielded());
        fits.is_some_and(|(it, weapon)| weapon.fitting.is_none() && it.fits.contains(&weapon.item))
            || def.effects.iter().filter_map(purpose).any(|purpose| match purpose {
                Purpose::Growth => !def.lasting,
                Purpose::Story => !bot.notes.read.contains(&stack.item),
                _ => false,
            })
            || stack.item == bot.content.rules.currency && !bot.is_wary()
    };
    let mut due = bot.stacks().filter(is_due);
    due.find_map(|stack| bot.allowed(Command::Use(stack.into())))
}

/// Puts on the spare gear that would help most, if any would.
fn equip_best(bot: BotView<'_>) -> Option<Command> {
    let spares = bot.stacks().filter(|it| it.slot.is_none());
    let spares = spares.filter(|it| bot.item(it).slot().is_some());
    let now = fitness(bot, bot.me);
    let better = spares.filter_map(|stack| {
        let is_asked = quest_items::asks_to_wear(bot, stack.item);
        let is_shield = bot.item(stack).slot() == Some(Slot::OffHand);
        let then = if is_asked { u64::MAX } else { fitness(bot, &wearing(bot, *stack)) };
        if then <= now {
            return None;
        }
        let command = bot.allowed(Command::Shift(Shift::Wear, stack.into()))?;
        Some(((then, is_shield), command))
    });
    better.max_by_key(|&(then, _)| then).map(|(_, command)| command)
}

/// Gives gear that it would only sell to the henchman whom it would help most.
fn hand_down(bot: BotView<'_>) -> Option<Command> {
    let mut gifts = Vec::new();
    for stack in bot.stacks().filter(|it| bot.item(it).slot().is_some() && is_junk(bot, it)) {
        for henchman in bot.world.henchmen() {
            if let Ok(gift) = Outfit::give(bot.view, bot.me, stack.into(), henchman.kind) {
                let gain =
                    power(bot.view, &gift.henchman).saturating_sub(power(bot.view, henchman));
                gifts.push((gain, Command::Give(stack.into(), henchman.kind)));
            }
        }
    }
    let (_, best) =
        gifts.into_iter().filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain)?;
    bot.allowed(best)
}

/// Keeps a cell free, and the load under the limit.
fn lighten(bot: BotView<'_>) -> Option<Command> {
    // In a run nobody buys anything, so spare gear only takes room.
    let mut junk = bot.stacks().filter(|it| bot.world.run.is_some() && is_junk(bot, it));
    if let Some(command) = junk.find_map(|stack| bot.allowed(Command::Drop(stack.into()))) {
        return Some(command);
    }
    let is_burdened = gear::is_burdened(bot.content, bot.me);
    if !is_burdened && free_cells(bot) > 0 {
        return None;
    }
    let loose = bot.stacks().filter(|it| capacity::cells(bot.content, it) > 0 && !is_kept(bot, it));
    let loose = loose.filter(|it| !is_burdened || bot.item(it).weight > 0);
    let worth =
        |it: &&Stack| bot.item(it).value.map_or(0, |value| value.0).saturating_mul(it.count);
    loose.min_by_key(worth).and_then(|stack| bot.allowed(Command::Drop(stack.into())))
}

pub fn free_cells(bot: BotView<'_>) -> i64 {
    let pack = &bot.me.pack;
    capacity::holders(bot.content, pack)
        .into_iter()
        .map(|it| capacity::room(bot.content, pack, it))
        .sum()
}

/// Whether it would neither sell nor drop this.
fn is_kept(bot: BotView<'_>, stack: &Stack) -> bool {
    let def = bot.item(stack);
    let skill = def.weapon.as_ref().and_then(|weapon| weapon.skill);
    let is_tool =
        def.lantern.is_some() || skill.is_some_and(|it| bot.content.skills[it].aim.is_movement());
    let is_first = bot.me.pack.count(stack.item) <= 1;
    stack.slot.is_some()
        || def.essential
        || stack.item == bot.content.rules.currency
        || quest_items::asks_for(bot, stack.item)
        || is_tool && is_first
        || def.bag.is_some()
        || is_strong_remedy(bot, stack)
        || is_first && is_best_spare(bot, stack)
}

/// A lantern needs the shield's hand, so the best gear for each hand is kept even when not in use.
fn is_best_spare(bot: BotView<'_>, stack: &Stack) -> bool {
    let is_two_handed = |it: &Stack| bot.item(it).weapon.as_ref().is_some_and(|it| it.two_handed);
    let slot = bot.item(stack).slot();
    let is_rival =
        |it: &&Stack| bot.item(it).slot() == slot && is_two_handed(it) == is_two_handed(stack);
    let merit = |it: &Stack| (promise(bot.view, &wearing(bot, *it)), it.slot.is_some(), it.item);
    let rivals = bot.stacks().filter(is_rival);
    match slot {
        Some(Slot::Weapon) if is_two_handed(stack) => gear_gain(bot, *stack) > 0,
        Some(Slot::Weapon | Slot::OffHand) => rivals.map(merit).all(|rival| rival <= merit(stack)),
        _ => gear_gain(bot, *stack) > 0,
    }
}

/// Whether it is carried only to be sold.
pub fn is_junk(bot: BotView<'_>, stack: &Stack) -> bool {
    let def = bot.item(stack);
    let better_wands = bot.stacks().map(|it| bot.item(it));
    let better_wands = better_wands.filter(|it| it.wand.is_some() && it.value > def.value);
    let is_useful = !def.effects.is_empty() || def.wand.is_some() && better_wands.count() < 2;
    !is_useful && !is_kept(bot, stack)
}

/// Whether something that works at a touch would do any good.
fn is_needed_now(bot: BotView<'_>, stack: &Stack) -> bool {
    let me = bot.me;
    let is_needed = |purpose| match purpose {
        Purpose::Energy(_) => me.energy.is_under(Percent(70)),
        Purpose::Status(_) => bot.foes().next().is_some(),
        _ => true,
    };
    healing(bot.view, stack, me) > 0 && me.hp.is_under(Percent(85))
        || effects(bot.content, stack).filter_map(purpose).any(is_needed)
}

/// Whether it would pick this up.
pub fn is_wanted(bot: BotView<'_>, stack: Stack) -> bool {
    let content = bot.content;
    let def = bot.item(&stack);
    let (weight, limit) = gear::load(content, bot.me);
    let is_light = weight.saturating_add(def.weight.saturating_mul(stack.count)) <= limit;
    let is_carried = bot.me.pack.carries(stack.item);
    if stack.item == content.rules.currency {
        return true;
    } else if def.on_touch {
        return bot.world.run.is_some() || is_needed_now(bot, &stack);
    }
    let is_asked = quest_items::asks_for(bot, stack.item);
    let is_wanted = if def.essential {
        !is_carried || is_asked
    } else if bot.world.run.is_some() && def.slot().is_some() {
        is_light && gear_gain(bot, stack) > 0
    } else if bot.world.run.is_some() && healing(bot.view, &stack, bot.me) > 0 {
        true
    } else if !bot.style.uses_abilities && bot.world.run.is_some() {
        false
    } else {
        is_light && (free_cells(bot) > 1 || is_carried && def.slot().is_none())
            || is_asked
            || gear_gain(bot, stack) > 0
            || def.bag.is_some()
    };
    is_wanted && capacity::fitting_count(content, &bot.me.pack, stack) > 0
}
