//! Taking and dropping.

use std::cmp::Reverse;

use crate::content::{ItemId, Runes, Ticks};
use crate::engine::action::{Action, ItemRef};
use crate::engine::rules::item::{capacity, items, pickup};
use crate::engine::rules::{Context, RefusalKind, View, party};
use crate::engine::world::{Actor, ActorId, EventKind, ItemNotice, Pack, Provenance, Stack};

/// The place in the pack of the stack that is meant and ranks highest.
pub fn pick<Rank: Ord>(
    me: &Actor,
    meant: ItemRef,
    rank: impl Fn(&Stack) -> Rank,
) -> Result<usize, RefusalKind> {
    pick_from(&me.pack, meant, rank).ok_or_else(|| {
        let wanted = Stack { upgrades: meant.upgrades.unwrap_or(0), ..Stack::new(meant.item, 1) };
        RefusalKind::NotCarried(wanted)
    })
}

pub fn pick_from<Rank: Ord>(
    pack: &Pack,
    meant: ItemRef,
    rank: impl Fn(&Stack) -> Rank,
) -> Option<usize> {
    let stacks = pack.stacks().iter().enumerate().filter(|(_, stack)| meant.matches(stack));
    stacks.max_by_key(|(_, stack)| rank(stack)).map(|(index, _)| index)
}

/// Ranks the plainest stack highest, so that it is the one dropped or sold.
pub fn least_valued(stack: &Stack) -> impl Ord + use<> {
    Reverse((stack.fitting.is_some(), stack.upgrades, stack.slot.is_some(), stack.focus.is_some()))
}

/// Everything here, or everything of one kind.
pub struct Take {
    item: Option<ItemId>,
    /// A spare key is left behind, unless it is named or is all that there is to take.
    spare_key: Option<ItemId>,
}

impl Take {
    pub fn plan(view: View<'_>, me: &Actor, item: Option<ItemId>) -> Result<Self, RefusalKind> {
        let pile = view.world.map.items_at(me.pos).iter().map(|it| it.stack);
        let meant: Vec<Stack> = pile.filter(|it| item.is_none_or(|item| item == it.item)).collect();
        let fitting =
            meant.iter().filter(|&&it| capacity::fitting_count(view.content, &me.pack, it) > 0);
        let (spare_keys, others): (Vec<ItemId>, Vec<ItemId>) =
            fitting.map(|it| it.item).partition(|&it| pickup::is_spare_key(view, it));
        if meant.is_empty() {
            Err(RefusalKind::NothingToTake(item))
        } else if spare_keys.is_empty() && others.is_empty() {
            Err(RefusalKind::PackFull)
        } else {
            Ok(Self { item, spare_key: spare_keys.first().copied().filter(|_| !others.is_empty()) })
        }
    }

    fn takes(&self, item: ItemId) -> bool {
        self.item.is_none_or(|it| it == item) && self.spare_key != Some(item)
    }
}

impl Action for Take {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let at = context.actor(me).pos;
        for ground_item in
            context.world.map.take(at, |ground_item| self.takes(ground_item.stack.item))
        {
            let content = context.content;
            let item = ground_item.stack.item;
            let count =
                capacity::fitting_count(content, &context.actor(me).pack, ground_item.stack);
            let mut taken = Stack { count, ..ground_item.stack };
            let left = Stack { count: ground_item.stack.count - count, ..ground_item.stack };
            if left.count > 0 {
                context.world.map.put(
                    at,
                    left,
                    if count == 0 { ground_item.from } else { Provenance::Dropped },
                );
                context.report(ItemNotice::LeftBehind(left));
            }
            if count > 0 {
                context.world.map.spent.extend(ground_item.placement());
                context.report(EventKind::Take { item, amount: count, stack: taken });
                // In a run a henchman has nothing to spend a share on.
                if item == content.rules.currency
                    && context.world.run.is_none()
                    && matches!(ground_item.from, Provenance::Found | Provenance::Placed(_))
                {
                    taken.count = party::share(context, Runes(count)).0;
                }
                pickup::receive(context, taken);
            }
        }
        Ticks::TURN
    }
}

pub struct PutDown(usize);

impl PutDown {
    pub fn plan(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, RefusalKind> {
        let index = pick(me, item, least_valued)?;
        items::may_put_down(view.content, &me.pack, &me.pack.stacks()[index])?;
        Ok(Self(index))
    }
}

/// Takes from the pack as much of one stack as goes at a time.
pub fn remove_from_pack(context: &mut Context<'_>, me: ActorId, index: usize) -> Stack {
    let content = context.content;
    let pack = &mut context.actor(me).pack;
    let parted = pack.remove(index, items::handful(content, &pack.stacks()[index]));
    capacity::arrange(content, pack);
    parted
}

impl Action for PutDown {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let stack = remove_from_pack(context, me, self.0);
        let pos = items::resting_place(context.world, context.view().actor(me).pos);
        context.world.map.put(pos, stack, Provenance::Discarded);
        context.report(EventKind::Drop { item: stack.item, amount: stack.count, stack });
        Ticks::TURN
    }
}
