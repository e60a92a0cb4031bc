//! What is worn and held, and what it adds up to.

use crate::content::{Definitions, Family, Fitting, Slot, Talent, Upgrade, Wand};
use crate::engine::world::{Actor, Meter, Pack, Stack};

/// Puts one of the stack at `index` in its slot, in place of whatever needs the same hands.
pub fn put_on(content: &Definitions, pack: &mut Pack, index: usize) {
    let takes_both =
        |stack: &Stack| content.items[stack.item].weapon.as_ref().is_some_and(|it| it.two_handed);
    let stack = &pack.stacks()[index];
    let freed: &[Slot] = match content.items[stack.item].slot() {
        Some(Slot::Weapon) if takes_both(stack) => &[Slot::Weapon, Slot::OffHand],
        Some(Slot::OffHand) if pack.wielded().is_some_and(takes_both) => {
            &[Slot::OffHand, Slot::Weapon]
        }
        Some(slot) => &[slot],
        None => return,
    };
    pack.equip(freed, Some(index));
}

/// Without gear.
pub fn bare_talent(content: &Definitions, actor: &Actor, talent: Talent) -> u32 {
    match &actor.growth {
        Some(growth) => growth.talent(talent),
        None => content.creatures[actor.kind]
            .talents
            .get(talent)
            .map_or(talent.at_birth(), |&it| it.into()),
    }
}

pub fn talent(content: &Definitions, actor: &Actor, talent: Talent) -> u32 {
    let magic =
        actor.pack.equipped().filter_map(|it| content.items[it.item].magic.talents.get(talent));
    let change = magic.map(|&points| i32::from(points)).sum();
    bare_talent(content, actor, talent).saturating_add_signed(change).min(Talent::MOST)
}

/// How far a stat is above or below the plain 20.
pub fn stat_bonus(content: &Definitions, actor: &Actor, stat: Talent) -> i32 {
    talent(content, actor, stat) as i32 - Talent::PLAIN as i32
}

/// What one piece adds to AC, with its upgrades and its slot's factor.
pub fn piece_ac(content: &Definitions, stack: &Stack) -> u32 {
    let def = &content.items[stack.item];
    let Some(armour) = def.armour else { return 0 };
    let each = if let Some(Upgrade::Armour { ac, .. }) = def.upgrade { ac } else { 0 };
    let factor = content.figures.slot_factors.get(armour.slot).copied().unwrap_or(1);
    armour.ac.saturating_add(each.saturating_mul(stack.upgrades)).saturating_mul(factor)
}

pub fn ac(content: &Definitions, actor: &Actor) -> u32 {
    let pieces = actor.pack.equipped().map(|stack| piece_ac(content, stack));
    pieces.fold(content.creatures[actor.kind].armour, u32::saturating_add)
}

/// A shield's own points of block, with its upgrades. `None` for anything else.
pub fn piece_block(content: &Definitions, stack: &Stack) -> Option<u32> {
    let def = &content.items[stack.item];
    let shield = def.armour.filter(|armour| armour.slot == Slot::OffHand)?;
    let each = if let Some(Upgrade::Block { points, .. }) = def.upgrade { points } else { 0 };
    Some(shield.block.percent().saturating_add(each.saturating_mul(stack.upgrades)))
}

pub fn fitting<'a>(content: &'a Definitions, stack: &Stack) -> Option<&'a Fitting> {
    content.items[stack.fitting?].fitting.as_ref()
}

/// The spell that an item casts, of its own or through its fitting.
pub fn wand(content: &Definitions, stack: &Stack) -> Option<Wand> {
    content.items[stack.item].wand.or_else(|| fitting(content, stack)?.wand)
}

pub fn family<'a>(content: &'a Definitions, stack: &Stack) -> Option<&'a Family> {
    content.families.get(content.items[stack.item].weapon.as_ref()?.family?)
}

/// The weight carried, and the limit past which steps are slower.
pub fn load(content: &Definitions, actor: &Actor) -> (u32, u32) {
    let weights =
        actor.pack.stacks().iter().map(|it| content.items[it.item].weight.saturating_mul(it.count));
    let figures = &content.figures;
    let strength = talent(content, actor, Talent::Strength);
    let limit =
        figures.carrying.saturating_add(figures.carrying_a_strength.saturating_mul(strength));
    (weights.fold(0, u32::saturating_add), limit)
}

pub fn is_burdened(content: &Definitions, actor: &Actor) -> bool {
    let (weight, limit) = load(content, actor);
    weight > limit
}

/// Brings maximum HP in line with what is worn. Putting something on heals nothing.
pub fn settle(content: &Definitions, actor: &mut Actor) {
    let Some(growth) = &mut actor.growth else { return };
    let worn = actor
        .pack
        .equipped()
        .map(|it| content.items[it.item].magic.hp)
        .fold(0, u32::saturating_add);
    if worn != growth.gear_hp {
        let mut bare = Meter::full(actor.hp.max().saturating_sub(growth.gear_hp).max(1));
        growth.gear_hp = bare.raise_max(worn, content.figures.party_max_hp);
        actor.hp = Meter::new(actor.hp.now(), bare.max());
    }
}

/// Puts on a carried item, unless something is in its slot already.
pub fn wear_if_bare(content: &Definitions, actor: &mut Actor, item: crate::content::ItemId) {
    let index = actor.pack.stacks().iter().position(|stack| stack.item == item);
    let is_bare = |slot| actor.pack.in_slot(slot).is_none();
    if let Some(index) = index.filter(|_| content.items[item].slot().is_some_and(is_bare)) {
        put_on(content, &mut actor.pack, index);
    }
}
