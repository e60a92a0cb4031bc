//! Moving things between body, pack, bags and stash. The new arrangement is worked out in planning.

use super::inventory::{least_valued, pick, pick_from};
use crate::content::{ItemId, Slot, Ticks, TileFlags};
use crate::engine::action::{Action, ItemRef, Shift};
use crate::engine::rules::item::{capacity, items};
use crate::engine::rules::{Context, RefusalKind, View};
use crate::engine::world::{Actor, ActorId, EventKind, ItemNotice, Pack, Stack};

pub struct Repack {
    pack: Pack,
    stash: Option<Pack>,
    /// `None` for a change of weapons, whose event is made once it is done.
    event: Option<EventKind>,
    time: Ticks,
}

impl Repack {
    /// A move that takes no time.
    fn free(pack: Pack, notice: ItemNotice) -> Self {
        Self { pack, stash: None, event: Some(notice.into()), time: Ticks::FREE }
    }

    pub fn wield(view: View<'_>, me: &Actor, item: Option<ItemRef>) -> Result<Self, RefusalKind> {
        let rank =
            |it: &Stack| (it.upgrades, it.fitting.is_some(), it.focus.is_some(), it.is_wielded());
        let index = item.map(|item| pick(me, item, rank)).transpose()?;
        if let Some(ItemRef { item, .. }) = item
            && view.content.items[item].weapon.is_none()
        {
            return Err(RefusalKind::NotAWeapon(item));
        }
        Ok(Self {
            pack: items::wielding(view.content, &me.pack, index)?,
            stash: None,
            event: None,
            time: Ticks::FREE,
        })
    }

    pub fn plan(
        view: View<'_>,
        me: &Actor,
        shift: Shift,
        item: ItemRef,
    ) -> Result<Self, RefusalKind> {
        match shift {
            Shift::Wear => Self::wear(view, me, item),
            Shift::Remove => Self::remove(view, me, item),
            Shift::Bag(bag) => Self::bag(view, me, item, bag),
            Shift::Unbag => Self::unbag(view, me, item),
            Shift::Stash | Shift::Fetch
                if !view.world.map.has_in_reach(me.pos, TileFlags::STASH) =>
            {
                Err(RefusalKind::NoStash)
            }
            Shift::Stash => Self::stash(view, me, item),
            Shift::Fetch => Self::fetch(view, me, item),
        }
    }

    fn wear(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, RefusalKind> {
        let index = pick(me, item, |stack| (stack.upgrades, stack.slot.is_some()))?;
        let stack = &me.pack.stacks()[index];
        match view.content.items[item.item].slot() {
            None => return Err(RefusalKind::NotWearable(item.item)),
            Some(Slot::Weapon) => return Self::wield(view, me, Some(item)),
            Some(_) if stack.slot.is_some() => return Err(RefusalKind::AlreadyWorn(item.item)),
            Some(_) => {}
        }
        Ok(Self {
            pack: items::wielding(view.content, &me.pack, Some(index))?,
            stash: None,
            event: Some(EventKind::Wear { item: item.item, on: true, stack: *stack }),
            time: Ticks::TURN,
        })
    }

    fn remove(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, RefusalKind> {
        let stack = &me.pack.stacks()[pick(me, item, |stack| stack.slot.is_some())?];

        match stack.slot {
            None => Err(RefusalKind::NotWorn(*stack)),
            Some(Slot::Weapon) => Self::wield(view, me, None),
            Some(slot) => Ok(Self {
                pack: capacity::attempt(view.content, &me.pack, |pack| pack.equip(&[slot], None))?,
                stash: None,
                event: Some(EventKind::Wear { item: item.item, on: false, stack: *stack }),
                time: Ticks::TURN,
            }),
        }
    }

    /// The pack with the stack at `index` in a holder, if that has room.
    fn moved(view: View<'_>, me: &Actor, index: usize, holder: capacity::Holder) -> Option<Pack> {
        let mut pack = me.pack.clone();
        pack.put_in(index, holder);
        (capacity::room(view.content, &pack, holder) >= 0).then_some(pack)
    }

    fn bag(
        view: View<'_>,
        me: &Actor,
        item: ItemRef,
        meant: Option<ItemId>,
    ) -> Result<Self, RefusalKind> {
        let content = view.content;
        let index = pick(me, item, |it| (it.slot.is_none(), it.bag.is_none()))?;
        let stack = &me.pack.stacks()[index];

        if capacity::cells(content, stack) == 0 {
            return Err(RefusalKind::TakesNoRoom(*stack));
        } else if content.items[stack.item].bag.is_some() {
            return Err(RefusalKind::BagInBag);
        }
        let bags = capacity::holders(content, &me.pack).into_iter().flatten();
        let mut bags =
            bags.filter(|&bag| meant.is_none_or(|meant| meant == bag) && stack.bag != Some(bag));
        let (bag, pack) = bags
            .find_map(|bag| Some((bag, Self::moved(view, me, index, Some(bag))?)))
            .ok_or(RefusalKind::NoBagWithRoom(*stack))?;
        Ok(Self::free(pack, ItemNotice::Bagged { stack: *stack, bag }))
    }

    fn unbag(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, RefusalKind> {
        let index = pick(me, item, |stack| stack.bag.is_some())?;
        let stack = &me.pack.stacks()[index];
        if stack.bag.is_none() {
            return Err(RefusalKind::NotBagged(*stack));
        }
        let pack = Self::moved(view, me, index, None).ok_or(RefusalKind::PackFull)?;
        Ok(Self::free(pack, ItemNotice::Unbagged(*stack)))
    }

    fn stash(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, RefusalKind> {
        let content = view.content;
        let index = pick(me, item, least_valued)?;
        let held = me.pack.stacks()[index];
        let mut stash = view.world.stash.clone();
        items::may_put_down(content, &me.pack, &held)?;
        let stack = Stack { count: items::handful(content, &held), ..held.released() };
        stash.add(stack);
        let pack =
            capacity::attempt(content, &me.pack, |pack| _ = pack.remove(index, stack.count))?;
        Ok(Self { stash: Some(stash), ..Self::free(pack, ItemNotice::Stashed(stack)) })
    }

    fn fetch(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, RefusalKind> {
        let content = view.content;
        let mut stash = view.world.stash.clone();
        let index = pick_from(&stash, item, |stack| stack.upgrades)
            .ok_or(RefusalKind::NotStashed(item.item))?;
        let stack = stash.remove(index, items::handful(content, &stash.stacks()[index]));
        let pack = capacity::with(content, &me.pack, stack)?;
        Ok(Self { stash: Some(stash), ..Self::free(pack, ItemNotice::Fetched(stack)) })
    }

    /// Fixes the fitting at `index` to the best weapon that takes it. The one before comes off.
    pub fn fit(view: View<'_>, me: &Actor, index: usize) -> Result<Self, RefusalKind> {
        let content = view.content;
        let fitting = me.pack.stacks()[index].item;
        let def = &content.items[fitting];
        let takes_it = |it: &&Stack| {
            it.fitting != Some(fitting)
                && def.fitting.as_ref().is_some_and(|of| of.fits.contains(&it.item))
        };
        let weapon = *me
            .pack
            .stacks()
            .iter()
            .filter(takes_it)
            .max_by_key(|it| (it.is_wielded(), it.upgrades))
            .ok_or(RefusalKind::NothingFits(fitting))?;
        let pack = capacity::attempt(content, &me.pack, |pack| {
            pack.remove(index, 1);
            let place = pack.stacks().iter().position(|stack| *stack == weapon);
            if let Some(place) = place {
                pack.alter_one(place, |stack| stack.fitting = Some(fitting));
            }
            if let Some(old) = weapon.fitting {
                pack.add(Stack::new(old, 1));
            }
        })?;
        let notice = ItemNotice::Fitted { fitting, weapon: weapon.item };
        Ok(Self { time: Ticks::TURN, ..Self::free(pack, notice) })
    }
}

impl Action for Repack {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        context.actor(me).pack.clone_from(&self.pack);
        if let Some(stash) = &self.stash {
            context.world.stash.clone_from(stash);
        }
        match &self.event {
            Some(event) => context.report(event.clone()),
            None => items::announce_weapon(context, me),
        }
        self.time
    }
}
