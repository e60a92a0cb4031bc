//! Taking and dropping.

use std::cmp::Reverse;

use super::{Action, ItemRef};
use crate::content::{ItemId, Runes, Ticks};
use crate::rules::{Refusal, Scene, Stage, items, party, pickup, stowage};
use crate::world::{Actor, ActorId, Happening, Lying, Pack, Provenance, Stack, Tone};

/// The place in the pack of the stack that is meant and ranks highest.
pub(super) fn pick<Rank: Ord>(
    scene: Scene<'_>,
    me: &Actor,
    meant: ItemRef,
    rank: impl Fn(&Stack) -> Rank,
) -> Result<usize, Refusal> {
    pick_from(&me.pack, meant, rank).ok_or_else(|| {
        let wanted = Stack { upgrades: meant.upgrades.unwrap_or(0), ..Stack::new(meant.item, 1) };
        Refusal::new(format!("You carry no {}.", items::name(scene.content, &wanted)))
    })
}

pub(super) fn pick_from<Rank: Ord>(
    pack: &Pack,
    meant: ItemRef,
    rank: impl Fn(&Stack) -> Rank,
) -> Option<usize> {
    let stacks = pack.stacks().iter().enumerate().filter(|(_, stack)| meant.matches(stack));
    stacks.max_by_key(|(_, stack)| rank(stack)).map(|(index, _)| index)
}

/// Ranks highest what would be missed least.
pub(super) fn spare(stack: &Stack) -> impl Ord + use<> {
    Reverse((stack.fitting.is_some(), stack.upgrades, stack.slot.is_some(), stack.focus.is_some()))
}

/// Everything here, or everything of one kind.
pub struct Take(Option<ItemId>);

impl Take {
    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        item: Option<ItemId>,
    ) -> Result<Self, Refusal> {
        let pile = scene.world.map.items_at(me.pos);
        let would_fit = |it: &Lying| {
            item.is_none_or(|item| item == it.stack.item)
                && stowage::fitting_count(scene.content, &me.pack, it.stack) > 0
        };
        match item {
            None if pile.is_empty() => Err(Refusal::new("There is nothing here to take.")),
            Some(item) if !pile.iter().any(|lying| lying.stack.item == item) => {
                Err(Refusal::new(format!("You see no {} here.", scene.content.items[item].name)))
            }
            _ if !pile.iter().any(would_fit) => Err(Refusal::new("There is no room in your pack.")),
            _ => Ok(Self(item)),
        }
    }
}

impl Action for Take {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let at = stage.actor(me).pos;
        for lying in
            stage.world.map.take(at, |lying| self.0.is_none_or(|item| item == lying.stack.item))
        {
            let (content, item) = (stage.content, lying.stack.item);
            let count = stowage::fitting_count(content, &stage.actor(me).pack, lying.stack);
            let (mut taken, left) = (
                Stack { count, ..lying.stack },
                Stack { count: lying.stack.count - count, ..lying.stack },
            );
            if left.count > 0 {
                stage.world.map.put(
                    at,
                    left,
                    if count == 0 { lying.from } else { Provenance::Dropped },
                );
                stage.tell(
                    Tone::Warning,
                    format!("You have no room for {}.", items::some(content, &left)),
                );
            }
            if count > 0 {
                stage.world.map.spent.extend(lying.placement());
                stage.report(
                    Happening::Take { item, amount: count },
                    Tone::Good,
                    format!("You take {}.", items::some(content, &taken)),
                );
                if item == content.rules.currency
                    && matches!(lying.from, Provenance::Found | Provenance::Placed(_))
                {
                    taken.count = party::share(stage, Runes(count)).0;
                }
                pickup::receive(stage, taken);
            }
        }
        Ticks::TURN
    }
}

pub struct PutDown(usize);

impl PutDown {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let index = pick(scene, me, item, spare)?;
        items::may_put_down(scene.content, &me.pack, &me.pack.stacks()[index])?;
        Ok(Self(index))
    }
}

/// Takes from the pack as much of one stack as goes at a time.
pub(super) fn part_with(stage: &mut Stage<'_>, me: ActorId, index: usize) -> Stack {
    let content = stage.content;
    let pack = &mut stage.actor(me).pack;
    let parted = pack.remove(index, items::handful(content, &pack.stacks()[index]));
    stowage::arrange(content, pack);
    parted
}

impl Action for PutDown {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let stack = part_with(stage, me, self.0);
        let pos = items::resting_place(stage.world, stage.scene().actor(me).pos);
        stage.world.map.put(pos, stack, Provenance::Discarded);
        let text = format!("You drop {}.", items::some(stage.content, &stack));
        stage.report(Happening::Drop { item: stack.item, amount: stack.count }, Tone::Plain, text);
        Ticks::TURN
    }
}
