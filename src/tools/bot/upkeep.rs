//! Looking after body and pack, in quiet moments.

use super::appraise;
use super::appraise::{effects, fitness, gear_gain, healing, is_strong_remedy, power, wearing};
use super::goals::quest_items;
use super::knowledge::Knowledge;
use super::tactics::remedy;
use crate::content::{Effect, Percent, Slot};
use crate::engine::action::{CommandKind, Shift};
use crate::engine::rules::item::{capacity, gear, trade};
use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::LevelReward;
use crate::engine::world::Stack;

/// Cures, food and small remedies.
pub fn tend(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    let content = knowledge.content;
    let me = knowledge.me;
    let is_ailing = |id| me.has(id) && content.statuses[id].ailment;
    let is_low = me.hp.is_under(Percent(70)) && knowledge.habits.is_wary;
    let is_tired = me.energy.is_under(Percent(15));
    if !is_low && !is_tired && !me.hp.is_under(Percent(30)) && me.statuses.is_empty() {
        return None;
    }
    let helps = |stack: &&Stack| {
        let amount = healing(content, stack, me);
        // One that a smith could make strong is kept for him.
        let is_kept = is_strong_remedy(knowledge, stack)
            || trade::can_upgrade(content, stack) && stack.count <= 2 * knowledge.habits.stores;
        is_low && amount > 0 && !is_kept && amount <= me.hp.max() - me.hp.now()
            || effects(content, stack).any(|effect| match *effect {
                Effect::Cure(id) => is_ailing(id),
                Effect::CureAll => me.statuses.iter().any(|it| is_ailing(it.status)),
                Effect::Energy(amount) => is_tired && amount > healing(content, stack, me),
                _ => false,
            })
    };
    let mut helpful = me.pack.stacks().iter().filter(helps);
    helpful.find_map(|stack| knowledge.allowed(CommandKind::Use(stack.into()))).or_else(|| {
        let is_pressed =
            me.hp.is_under(knowledge.habits.heals_under) && knowledge.foes().next().is_some();
        is_pressed
            .then(|| remedy(knowledge, me, me.hp.max() - me.hp.now(), me.hp.share(Percent(15))))?
    })
}

/// Whatever a change in the pack, a new level or a new map calls for.
pub fn arrange(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    choose_boon(knowledge)
        .or_else(|| use_up(knowledge))
        .or_else(|| sync_map(knowledge))
        .or_else(|| lighten(knowledge))
}

fn choose_boon(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    knowledge.me.growth.as_ref().filter(|growth| growth.choices > 0)?;
    let with = |&reward: &LevelReward| {
        let mut me = knowledge.me.clone();
        growth::grant(&knowledge.content.figures, &mut me, reward);
        power(knowledge.view, &me)
    };
    LevelReward::ALL
        .into_iter()
        .map(|(_, reward)| reward)
        .max_by_key(with)
        .and_then(|it| knowledge.allowed(CommandKind::Level(it)))
}

/// Eats what does lasting good, reads what is new, and fixes fittings to a bare weapon.
fn use_up(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    let is_due = |stack: &&Stack| {
        let def = &knowledge.content.items[stack.item];
        let fits = def.fitting.as_ref().zip(knowledge.me.pack.wielded());
        fits.is_some_and(|(it, weapon)| weapon.fitting.is_none() && it.fits.contains(&weapon.item))
            || def.effects.iter().any(|effect| match effect {
                Effect::RaiseMaxHp(_) | Effect::RaiseMaxMp(_) | Effect::Exp(_) if !def.lasting => {
                    true
                }
                Effect::Show(_) | Effect::SetFlag(_) | Effect::Say(..) => {
                    !knowledge.notes.read.contains(&stack.item)
                }
                _ => false,
            })
            || stack.item == knowledge.content.rules.currency && !knowledge.habits.is_wary
    };
    let mut due = knowledge.me.pack.stacks().iter().filter(is_due);
    due.find_map(|stack| knowledge.allowed(CommandKind::Use(stack.into())))
}

fn sync_map(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    let spares = knowledge.me.pack.stacks().iter().filter(|it| it.slot.is_none());
    let spares = spares.filter(|it| knowledge.content.items[it.item].slot().is_some());
    let now = fitness(knowledge, knowledge.me);
    let better = spares.filter_map(|stack| {
        let is_asked = quest_items::asks_to_wear(knowledge, stack.item);
        let is_shield = knowledge.content.items[stack.item].slot() == Some(Slot::OffHand);
        let then =
            if is_asked { u64::MAX } else { fitness(knowledge, &wearing(knowledge, *stack)) };
        (then > now).then(|| {
            Some((
                (then, is_shield),
                knowledge.allowed(CommandKind::Shift(Shift::Wear, stack.into()))?,
            ))
        })?
    });
    better.max_by_key(|&(then, _)| then).map(|(_, command)| command)
}

/// Keeps a cell free, and the load under the limit.
fn lighten(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    let content = knowledge.content;
    let me = knowledge.me;
    let is_burdened = gear::is_burdened(content, me);
    if !is_burdened && free_cells(knowledge) > 0 {
        return None;
    }
    let loose = me
        .pack
        .stacks()
        .iter()
        .filter(|it| capacity::cells(content, it) > 0 && !is_kept(knowledge, it));
    let loose = loose.filter(|it| !is_burdened || content.items[it.item].weight > 0);
    let worth = |it: &&Stack| {
        content.items[it.item].value.map_or(0, |value| value.0).saturating_mul(it.count)
    };
    loose.min_by_key(worth).and_then(|stack| knowledge.allowed(CommandKind::Drop(stack.into())))
}

pub fn free_cells(knowledge: Knowledge<'_>) -> i64 {
    let content = knowledge.content;
    let pack = &knowledge.me.pack;
    capacity::holders(content, pack).into_iter().map(|it| capacity::room(content, pack, it)).sum()
}

/// Whether it would neither sell nor drop this.
fn is_kept(knowledge: Knowledge<'_>, stack: &Stack) -> bool {
    let content = knowledge.content;
    let def = &knowledge.content.items[stack.item];
    let skill = def.weapon.as_ref().and_then(|weapon| weapon.skill);
    let is_tool =
        def.lantern.is_some() || skill.is_some_and(|it| content.skills[it].technique.is_movement());
    let is_first = knowledge.me.pack.count(stack.item) <= 1;
    stack.slot.is_some()
        || def.essential
        || stack.item == content.rules.currency
        || quest_items::asks_for(knowledge, stack.item)
        || is_tool && is_first
        || def.bag.is_some()
        || is_strong_remedy(knowledge, stack)
        || is_first && is_best_spare(knowledge, stack)
}

/// The dark takes the shield's hand, so the best gear for each hand is kept even while it is off.
fn is_best_spare(knowledge: Knowledge<'_>, stack: &Stack) -> bool {
    let content = knowledge.content;
    let is_two_handed =
        |it: &Stack| content.items[it.item].weapon.as_ref().is_some_and(|it| it.two_handed);
    let slot = content.items[stack.item].slot();
    let is_rival = |it: &&Stack| {
        content.items[it.item].slot() == slot && is_two_handed(it) == is_two_handed(stack)
    };
    let merit = |it: &Stack| {
        (appraise::power(knowledge.view, &wearing(knowledge, *it)), it.slot.is_some(), it.item)
    };
    let rivals = knowledge.me.pack.stacks().iter().filter(is_rival);
    match slot {
        Some(Slot::Weapon) if is_two_handed(stack) => gear_gain(knowledge, *stack) > 0,
        Some(Slot::Weapon | Slot::OffHand) => rivals.map(merit).all(|rival| rival <= merit(stack)),
        _ => gear_gain(knowledge, *stack) > 0,
    }
}

/// Whether it is carried only to be sold.
pub fn is_junk(knowledge: Knowledge<'_>, stack: &Stack) -> bool {
    let content = knowledge.content;
    let def = &knowledge.content.items[stack.item];
    let dearer_wands = knowledge.me.pack.stacks().iter().map(|it| &content.items[it.item]);
    let dearer_wands = dearer_wands.filter(|it| it.wand.is_some() && it.value > def.value);
    let is_useful = !def.effects.is_empty() || def.wand.is_some() && dearer_wands.count() < 2;
    !is_useful && !is_kept(knowledge, stack)
}

/// Whether it would pick this up.
pub fn is_wanted(knowledge: Knowledge<'_>, stack: Stack) -> bool {
    let content = knowledge.content;
    let def = &knowledge.content.items[stack.item];
    let (weight, limit) = gear::load(content, knowledge.me);
    let is_light = weight.saturating_add(def.weight.saturating_mul(stack.count)) <= limit;
    let is_carried = knowledge.me.pack.carries(stack.item);
    let is_wanted = match () {
        _ if def.on_touch || stack.item == content.rules.currency => return true,
        _ if def.essential => !is_carried || quest_items::asks_for(knowledge, stack.item),
        _ if is_light && (free_cells(knowledge) > 1 || is_carried && def.slot().is_none()) => true,
        _ => {
            quest_items::asks_for(knowledge, stack.item)
                || gear_gain(knowledge, stack) > 0
                || def.bag.is_some()
        }
    };
    is_wanted && capacity::fitting_count(content, &knowledge.me.pack, stack) > 0
}
