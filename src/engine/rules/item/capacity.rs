//! Room in the pack and in its bags. A change is tried on a copy, so a refusal loses nothing.

use super::gear;
use crate::content::{Definitions, ItemId, Slot};
use crate::engine::rules::RefusalKind;
use crate::engine::world::{Pack, Stack};

/// The pack itself (`None`), or all the carried bags of one kind.
pub type Holder = Option<ItemId>;

/// Worn things, runes and quest items take none.
pub fn cells(content: &Definitions, stack: &Stack) -> u32 {
    let def = &content.items[stack.item];
    if stack.slot.is_some() || def.essential || stack.item == content.rules.currency {
        return 0;
    }
    def.stack.map_or(1, |limit| stack.count.div_ceil(limit.get()))
}

/// A cell's worth of each stack that is in no bag. One that fills several is split into numbered parts.
pub fn laid_out(content: &Definitions, pack: &Pack) -> Vec<(usize, Stack)> {
    let split = |stack: &Stack| {
        let stack = *stack;
        let limit = content.items[stack.item].stack;
        let most = limit.map_or(stack.count, |limit| limit.get());
        let cells = 0..cells(content, &stack).min(u8::MAX.into());
        cells
            .map(move |nth| Stack { count: most.min(stack.count - nth * most), ..stack })
            .enumerate()
    };
    pack.stacks().iter().filter(|stack| stack.bag.is_none()).flat_map(split).collect()
}

/// The cells that a holder has in use, and in all.
pub fn filling(content: &Definitions, pack: &Pack, holder: Holder) -> (u32, u32) {
    let held = pack.stacks().iter().filter(|stack| stack.bag == holder);
    let used = held.map(|stack| cells(content, stack)).fold(0, u32::saturating_add);
    let of_bags =
        |bag| u32::from(content.items[bag].bag.unwrap_or(0)).saturating_mul(pack.count(bag));
    (used, holder.map_or(content.figures.pack_cells, of_bags))
}

pub fn room(content: &Definitions, pack: &Pack, holder: Holder) -> i64 {
    let (used, all) = filling(content, pack, holder);
    i64::from(all) - i64::from(used)
}

/// The pack first, then each kind of bag that is carried or still has something in it.
pub fn holders(content: &Definitions, pack: &Pack) -> Vec<Holder> {
    let mut holders = vec![None];
    for stack in pack.stacks() {
        let holder = content.items[stack.item].bag.map(|_| stack.item).or(stack.bag);
        holders.extend(Some(holder).filter(|holder| !holders.contains(holder)));
    }
    holders
}

fn overflow(content: &Definitions, pack: &Pack) -> i64 {
    holders(content, pack).into_iter().map(|holder| (-room(content, pack, holder)).max(0)).sum()
}

/// Moves stacks out of overfull holders, the newest first, for as long as another has room.
pub fn arrange(content: &Definitions, pack: &mut Pack) {
    let next_move = |pack: &Pack| {
        let holders = holders(content, pack);
        pack.stacks().iter().enumerate().rev().find_map(|(index, stack)| {
            let size = i64::from(cells(content, stack));
            let must_go = size > 0
                && content.items[stack.item].bag.is_none()
                && room(content, pack, stack.bag) < 0;
            let fitting =
                holders.iter().find(|&&holder| must_go && room(content, pack, holder) >= size);
            Some((index, *fitting?))
        })
    };
    while let Some((index, holder)) = next_move(pack) {
        pack.put_in(index, holder);
    }
}

/// The pack after a change, if everything still fits, or fits no worse than before.
pub fn attempt(
    content: &Definitions,
    pack: &Pack,
    change: impl FnOnce(&mut Pack),
) -> Result<Pack, RefusalKind> {
    let mut changed = pack.clone();
    change(&mut changed);
    if overflow(content, &changed) > 0 {
        arrange(content, &mut changed);
        if overflow(content, &changed) > overflow(content, pack) {
            return Err(RefusalKind::PackFull);
        }
    }
    Ok(changed)
}

/// The pack with one more stack in it. A weapon that comes into empty hands is wielded.
pub fn with(content: &Definitions, pack: &Pack, new: Stack) -> Result<Pack, RefusalKind> {
    let is_alike = |held: &Stack| {
        (held.item, held.upgrades, held.fitting) == (new.item, new.upgrades, new.fitting)
    };
    let has_hands = |two_handed: bool| {
        pack.wielded().is_none() && !(two_handed && pack.in_slot(Slot::OffHand).is_some())
    };
    let is_wielded =
        content.items[new.item].weapon.as_ref().is_some_and(|it| has_hands(it.two_handed));
    let into = |bag| {
        attempt(content, pack, |pack| {
            pack.add(Stack { bag, ..new });
            if let Some(index) = pack.stacks().iter().position(is_alike).filter(|_| is_wielded) {
                gear::put_on(content, pack, index);
            }
        })
    };
    let beside_its_like =
        pack.stacks().iter().find(|held| is_alike(held)).and_then(|held| held.bag);
    into(beside_its_like).or_else(|full| {
        let mut others = holders(content, pack).into_iter().filter(|&it| it != beside_its_like);
        let may_hold = |holder: Holder| holder.is_none() || content.items[new.item].bag.is_none();
        others.find_map(|holder| into(holder).ok().filter(|_| may_hold(holder))).ok_or(full)
    })
}

/// How many of a stack would fit.
pub fn fitting_count(content: &Definitions, pack: &Pack, stack: Stack) -> u32 {
    let fits = |count| {
        content.items[stack.item].on_touch || with(content, pack, Stack { count, ..stack }).is_ok()
    };
    if fits(stack.count) {
        return stack.count;
    }
    let mut enough = 0;
    let mut too_many = stack.count;
    while too_many - enough > 1 {
        let middle = enough + (too_many - enough) / 2;
        if fits(middle) {
            enough = middle;
        } else {
            too_many = middle;
        }
    }
    enough
}
