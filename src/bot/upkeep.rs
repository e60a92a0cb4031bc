//! Looking after body and pack, in quiet moments.

use super::appraise::{
    self, effects, fitness, gear_gain, healing, is_strong_remedy, power, wearing,
};
use super::demands;
use super::tactics::remedy;
use super::view::View;
use crate::action::{Order, Shift};
use crate::content::{Effect, Percent, Slot};
use crate::rules::growth::{self, Boon};
use crate::rules::{gear, stowage, trade};
use crate::world::Stack;

/// Cures, food and small remedies.
pub fn tend(view: View<'_>) -> Option<Order> {
    let (content, me) = (view.content, view.me);
    let is_ailing = |id| me.has(id) && content.statuses[id].ailment;
    let is_low = me.hp.is_under(Percent(70)) && view.temper.is_wary;
    let is_tired = me.energy.is_under(Percent(15));
    if !is_low && !is_tired && !me.hp.is_under(Percent(30)) && me.statuses.is_empty() {
        return None;
    }
    let helps = |stack: &&Stack| {
        let amount = healing(content, stack, me);
        // One that a smith could make strong is kept for him.
        let is_kept = is_strong_remedy(view, stack)
            || trade::can_upgrade(content, stack) && stack.count <= 2 * view.temper.stores;
        is_low && amount > 0 && !is_kept && amount <= me.hp.max() - me.hp.now()
            || effects(content, stack).any(|effect| match *effect {
                Effect::Cure(id) => is_ailing(id),
                Effect::CureAll => me.statuses.iter().any(|it| is_ailing(it.status)),
                Effect::Energy(amount) => is_tired && amount > healing(content, stack, me),
                _ => false,
            })
    };
    let mut helpful = me.pack.stacks().iter().filter(helps);
    helpful.find_map(|stack| view.allowed(Order::Use(stack.into()))).or_else(|| {
        let is_pressed = me.hp.is_under(view.temper.heals_under) && view.foes().next().is_some();
        is_pressed.then(|| remedy(view, me, me.hp.max() - me.hp.now(), me.hp.share(Percent(15))))?
    })
}

/// Whatever a change in the pack, a new level or a new map calls for.
pub fn arrange(view: View<'_>) -> Option<Order> {
    choose_boon(view).or_else(|| use_up(view)).or_else(|| dress(view)).or_else(|| lighten(view))
}

fn choose_boon(view: View<'_>) -> Option<Order> {
    view.me.growth.as_ref().filter(|growth| growth.choices > 0)?;
    let with = |&boon: &Boon| {
        let mut me = view.me.clone();
        growth::grant(&view.content.figures, &mut me, boon);
        power(view.scene, &me)
    };
    Boon::ALL
        .into_iter()
        .map(|(_, boon)| boon)
        .max_by_key(with)
        .and_then(|it| view.allowed(Order::Level(it)))
}

/// Eats what does lasting good, reads what is new, and fixes fittings to a bare weapon.
fn use_up(view: View<'_>) -> Option<Order> {
    let is_due = |stack: &&Stack| {
        let def = &view.content.items[stack.item];
        let fits = def.fitting.as_ref().zip(view.me.pack.wielded());
        fits.is_some_and(|(it, weapon)| weapon.fitting.is_none() && it.fits.contains(&weapon.item))
            || def.effects.iter().any(|effect| match effect {
                Effect::RaiseMaxHp(_) | Effect::RaiseMaxMp(_) | Effect::Exp(_) if !def.lasting => {
                    true
                }
                Effect::Show(_) | Effect::SetFlag(_) | Effect::Say(..) => {
                    !view.notes.read.contains(&stack.item)
                }
                _ => false,
            })
            || stack.item == view.content.rules.currency && !view.temper.is_wary
    };
    let mut due = view.me.pack.stacks().iter().filter(is_due);
    due.find_map(|stack| view.allowed(Order::Use(stack.into())))
}

fn dress(view: View<'_>) -> Option<Order> {
    let spares = view.me.pack.stacks().iter().filter(|it| it.slot.is_none());
    let spares = spares.filter(|it| view.content.items[it.item].slot().is_some());
    let now = fitness(view, view.me);
    let better = spares.filter_map(|stack| {
        let is_asked = demands::asks_to_wear(view, stack.item);
        let is_shield = view.content.items[stack.item].slot() == Some(Slot::OffHand);
        let then = if is_asked { u64::MAX } else { fitness(view, &wearing(view, *stack)) };
        (then > now).then(|| {
            Some(((then, is_shield), view.allowed(Order::Shift(Shift::Wear, stack.into()))?))
        })?
    });
    better.max_by_key(|&(then, _)| then).map(|(_, order)| order)
}

/// Keeps a cell free, and the load under the limit.
fn lighten(view: View<'_>) -> Option<Order> {
    let (content, me) = (view.content, view.me);
    let is_burdened = gear::is_burdened(content, me);
    if !is_burdened && free_cells(view) > 0 {
        return None;
    }
    let loose =
        me.pack.stacks().iter().filter(|it| stowage::cells(content, it) > 0 && !is_kept(view, it));
    let loose = loose.filter(|it| !is_burdened || content.items[it.item].weight > 0);
    let worth = |it: &&Stack| {
        content.items[it.item].value.map_or(0, |value| value.0).saturating_mul(it.count)
    };
    loose.min_by_key(worth).and_then(|stack| view.allowed(Order::Drop(stack.into())))
}

pub fn free_cells(view: View<'_>) -> i64 {
    let (content, pack) = (view.content, &view.me.pack);
    stowage::holders(content, pack).into_iter().map(|it| stowage::room(content, pack, it)).sum()
}

/// Whether it would neither sell nor drop this.
fn is_kept(view: View<'_>, stack: &Stack) -> bool {
    let (content, def) = (view.content, &view.content.items[stack.item]);
    let skill = def.weapon.as_ref().and_then(|weapon| weapon.skill);
    let is_tool =
        def.lantern.is_some() || skill.is_some_and(|it| content.skills[it].technique.is_movement());
    let is_first = view.me.pack.count(stack.item) <= 1;
    stack.slot.is_some()
        || def.essential
        || stack.item == content.rules.currency
        || demands::asks_for(view, stack.item)
        || is_tool && is_first
        || def.bag.is_some()
        || is_strong_remedy(view, stack)
        || is_first && is_best_spare(view, stack)
}

/// The dark takes the shield's hand, so the best gear for each hand is kept even while it is off.
fn is_best_spare(view: View<'_>, stack: &Stack) -> bool {
    let content = view.content;
    let is_two_handed =
        |it: &Stack| content.items[it.item].weapon.as_ref().is_some_and(|it| it.two_handed);
    let slot = content.items[stack.item].slot();
    let is_rival = |it: &&Stack| {
        content.items[it.item].slot() == slot && is_two_handed(it) == is_two_handed(stack)
    };
    let merit =
        |it: &Stack| (appraise::power(view.scene, &wearing(view, *it)), it.slot.is_some(), it.item);
    let rivals = view.me.pack.stacks().iter().filter(is_rival);
    match slot {
        Some(Slot::Weapon) if is_two_handed(stack) => gear_gain(view, *stack) > 0,
        Some(Slot::Weapon | Slot::OffHand) => rivals.map(merit).all(|rival| rival <= merit(stack)),
        _ => gear_gain(view, *stack) > 0,
    }
}

/// Whether it is carried only to be sold.
pub fn is_junk(view: View<'_>, stack: &Stack) -> bool {
    let (content, def) = (view.content, &view.content.items[stack.item]);
    let dearer_wands = view.me.pack.stacks().iter().map(|it| &content.items[it.item]);
    let dearer_wands = dearer_wands.filter(|it| it.wand.is_some() && it.value > def.value);
    let is_useful = !def.effects.is_empty() || def.wand.is_some() && dearer_wands.count() < 2;
    !is_useful && !is_kept(view, stack)
}

/// Whether it would pick this up.
pub fn is_wanted(view: View<'_>, stack: Stack) -> bool {
    let (content, def) = (view.content, &view.content.items[stack.item]);
    let (weight, limit) = gear::load(content, view.me);
    let is_light = weight.saturating_add(def.weight.saturating_mul(stack.count)) <= limit;
    let is_carried = view.me.pack.carries(stack.item);
    let is_wanted = match () {
        _ if def.on_touch || stack.item == content.rules.currency => return true,
        _ if def.essential => !is_carried || demands::asks_for(view, stack.item),
        _ if is_light && (free_cells(view) > 1 || is_carried && def.slot().is_none()) => true,
        _ => demands::asks_for(view, stack.item) || gear_gain(view, stack) > 0 || def.bag.is_some(),
    };
    is_wanted && stowage::fitting_count(content, &view.me.pack, stack) > 0
}
