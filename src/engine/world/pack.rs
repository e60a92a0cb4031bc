//! Stacks of items, and the pack that holds them.

use serde::{Deserialize, Serialize};

use super::Turn;
use crate::content::{AffixId, Chance, Gift, ItemId, Percent, Slot};

/// Items that are alike in every way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stack {
    pub item: ItemId,
    /// For the currency, its worth.
    pub count: u32,
    pub upgrades: u32,
    /// Where it is held or worn.
    pub slot: Option<Slot>,
    pub focus: Option<Focus>,
    /// The kind of bag that it is in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bag: Option<ItemId>,
    /// What is fixed to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fitting: Option<ItemId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub affix: Option<AffixId>,
}

impl From<Gift> for Stack {
    fn from(gift: Gift) -> Self {
        Self { affix: gift.affix, ..Self::new(gift.item, gift.amount) }
    }
}

impl Stack {
    pub fn new(item: ItemId, count: u32) -> Self {
        Self {
            item,
            count,
            upgrades: 0,
            slot: None,
            focus: None,
            bag: None,
            fitting: None,
            affix: None,
        }
    }

    pub fn is_wielded(&self) -> bool {
        self.slot == Some(Slot::Weapon)
    }

    /// The same items, no longer worn, bagged or focused.
    pub fn released(self) -> Self {
        Self { slot: None, focus: None, bag: None, ..self }
    }

    /// With one more upgrade.
    pub fn upgraded(self) -> Self {
        Self { upgrades: self.upgrades.saturating_add(1), ..self }
    }

    /// With one more cast of focus on it.
    pub fn focused(self, bonus: Percent, hit: Chance, ends: Turn) -> Self {
        let bonus = self.focus.map_or(bonus, |held| held.bonus.plus(bonus));
        Self { focus: Some(Focus { bonus, hit, ends }), ..self }
    }

    /// Adds `other` to this stack, if they are alike.
    pub fn absorb(&mut self, other: Stack) -> bool {
        let alike = self.slot.is_none() && *self == Self { count: self.count, ..other };
        if alike {
            self.count = self.count.saturating_add(other.count);
        }
        alike
    }
}

/// A timed effect on one weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Focus {
    pub bonus: Percent,
    pub hit: Chance,
    /// The first turn without it.
    pub ends: Turn,
}

/// All that someone carries, in the order in which they got it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pack(Vec<Stack>);

impl Pack {
    pub fn stacks(&self) -> &[Stack] {
        &self.0
    }

    pub fn count(&self, item: ItemId) -> u32 {
        let of_kind = self.0.iter().filter(|stack| stack.item == item);
        of_kind.fold(0, |sum, stack| sum.saturating_add(stack.count))
    }

    pub fn carries(&self, item: ItemId) -> bool {
        self.count(item) > 0
    }

    #[inline]
    pub fn wielded(&self) -> Option<&Stack> {
        self.0.iter().find(|stack| stack.is_wielded())
    }

    pub fn in_slot(&self, slot: Slot) -> Option<&Stack> {
        self.0.iter().find(|stack| stack.slot == Some(slot))
    }

    /// All that is worn or held.
    #[inline]
    pub fn equipped(&self) -> impl Iterator<Item = &Stack> {
        self.0.iter().filter(|stack| stack.slot.is_some())
    }

    /// Moves the whole stack at `index` into a kind of bag, or out of any.
    pub fn put_in(&mut self, index: usize, bag: Option<ItemId>) {
        self.0[index].bag = bag;
        self.0[index].slot = None;
        self.regroup();
    }

    pub fn add(&mut self, new: Stack) {
        if !self.0.iter_mut().any(|stack| stack.absorb(new)) {
            self.0.push(new);
        }
    }

    /// Takes up to `count` from the stack at `index`.
    pub fn remove(&mut self, index: usize, count: u32) -> Stack {
        let stack = &mut self.0[index];
        let removed = Stack { count: count.min(stack.count), ..*stack };
        stack.count -= removed.count;
        if stack.count == 0 {
            self.0.remove(index);
        }
        removed.released()
    }

    /// Changes one item of the stack at `index`.
    pub fn alter_one(&mut self, index: usize, change: impl FnOnce(&mut Stack)) {
        if self.0[index].count > 1 {
            self.0[index].count -= 1;
            self.0.insert(index, Stack { count: 1, ..self.0[index] });
        }
        change(&mut self.0[index]);
        self.regroup();
    }

    pub fn alter_all(&mut self, mut change: impl FnMut(&mut Stack)) {
        for stack in &mut self.0 {
            change(stack);
        }
        self.regroup();
    }

    /// Empties `freed`, and puts one item of the stack at `index` in the first of them.
    pub fn equip(&mut self, freed: &[Slot], index: Option<usize>) {
        for stack in &mut self.0 {
            stack.slot = stack.slot.filter(|slot| !freed.contains(slot));
        }
        let Some(index) = index else { return self.regroup() };
        self.alter_one(index, |stack| {
            stack.slot = freed.first().copied();
            stack.bag = None;
        });
    }

    fn regroup(&mut self) {
        for stack in std::mem::take(&mut self.0).into_iter().filter(|stack| stack.count > 0) {
            self.add(stack);
        }
    }
}
