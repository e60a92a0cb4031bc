//! Moving things between body, pack, bags and stash. The new arrangement is worked out in planning.

use super::inventory::{pick, pick_from, spare};
use crate::content::{ItemId, Slot, Ticks, TileFlags, subject};
use crate::engine::action::{Action, ItemRef, Shift};
use crate::engine::rules::item::{capacity, items};
use crate::engine::rules::{Context, Refusal, View};
use crate::engine::world::{Actor, ActorId, EventKind, Pack, Stack, Tone};

pub struct Repack {
    pack: Pack,
    stash: Option<Pack>,
    /// None for a change of weapons, which tells of itself.
    news: Option<(EventKind, String)>,
    time: Ticks,
}

impl Repack {
    fn told(pack: Pack, text: String) -> Self {
        Self { pack, stash: None, news: Some((EventKind::Message, text)), time: Ticks::FREE }
    }

    pub fn wield(view: View<'_>, me: &Actor, item: Option<ItemRef>) -> Result<Self, Refusal> {
        let rank =
            |it: &Stack| (it.upgrades, it.fitting.is_some(), it.focus.is_some(), it.is_wielded());
        let index = item.map(|item| pick(view, me, item, rank)).transpose()?;
        if let Some(def) =
            item.map(|it| &view.content.items[it.item]).filter(|def| def.weapon.is_none())
        {
            return Err(Refusal::new(format!("The {} no weapon.", subject(&def.name, "is"))));
        }
        Ok(Self {
            pack: items::wielding(view.content, &me.pack, index)?,
            stash: None,
            news: None,
            time: Ticks::FREE,
        })
    }

    pub fn plan(view: View<'_>, me: &Actor, shift: Shift, item: ItemRef) -> Result<Self, Refusal> {
        match shift {
            Shift::Wear => Self::wear(view, me, item),
            Shift::Remove => Self::remove(view, me, item),
            Shift::Bag(bag) => Self::bag(view, me, item, bag),
            Shift::Unbag => Self::unbag(view, me, item),
            Shift::Stash | Shift::Fetch
                if !view.world.map.has_in_reach(me.pos, TileFlags::STASH) =>
            {
                Err(Refusal::new("There is no stash in reach."))
            }
            Shift::Stash => Self::stash(view, me, item),
            Shift::Fetch => Self::fetch(view, me, item),
        }
    }

    fn wear(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let index = pick(view, me, item, |stack| (stack.upgrades, stack.slot.is_some()))?;
        let stack = &me.pack.stacks()[index];
        let def = &view.content.items[item.item];
        let verb = match def.slot() {
            None => return Err(Refusal::new(format!("The {} cannot be worn.", def.name))),
            Some(Slot::Weapon) => return Self::wield(view, me, Some(item)),
            Some(_) if stack.slot.is_some() => {
                return Err(Refusal::new(format!("You have the {} on already.", def.name)));
            }
            Some(Slot::OffHand) => "take up",
            Some(_) => "put on",
        };
        let news = (
            EventKind::Wear { item: item.item, on: true },
            format!("You {verb} the {}.", items::name(view.content, stack)),
        );
        Ok(Self {
            pack: items::wielding(view.content, &me.pack, Some(index))?,
            stash: None,
            news: Some(news),
            time: Ticks::TURN,
        })
    }

    fn remove(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let stack = &me.pack.stacks()[pick(view, me, item, |stack| stack.slot.is_some())?];
        let name = items::name(view.content, stack);
        match stack.slot {
            None => Err(Refusal::new(format!("You do not have the {name} on."))),
            Some(Slot::Weapon) => Self::wield(view, me, None),
            Some(slot) => Ok(Self {
                pack: capacity::attempt(view.content, &me.pack, |pack| pack.equip(&[slot], None))?,
                stash: None,
                news: Some((
                    EventKind::Wear { item: item.item, on: false },
                    format!("You put away the {name}."),
                )),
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
    ) -> Result<Self, Refusal> {
        let content = view.content;
        let index = pick(view, me, item, |it| (it.slot.is_none(), it.bag.is_none()))?;
        let stack = &me.pack.stacks()[index];
        let name = items::name(content, stack);
        if capacity::cells(content, stack) == 0 {
            return Err(Refusal::new(format!("The {} no room.", subject(&name, "takes"))));
        } else if content.items[stack.item].bag.is_some() {
            return Err(Refusal::new("A bag does not go in a bag."));
        }
        let bags = capacity::holders(content, &me.pack).into_iter().flatten();
        let mut bags =
            bags.filter(|&bag| meant.is_none_or(|meant| meant == bag) && stack.bag != Some(bag));
        let (bag, pack) =
            bags.find_map(|bag| Some((bag, Self::moved(view, me, index, Some(bag))?))).ok_or_else(
                || Refusal::new(format!("You have no such bag with room for the {name}.")),
            )?;
        Ok(Self::told(
            pack,
            format!("You put {} in the {}.", items::some(content, stack), content.items[bag].name),
        ))
    }

    fn unbag(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let index = pick(view, me, item, |stack| stack.bag.is_some())?;
        let stack = &me.pack.stacks()[index];
        if stack.bag.is_none() {
            return Err(Refusal::new(format!(
                "The {} in no bag.",
                subject(&items::name(view.content, stack), "is")
            )));
        }
        let pack = Self::moved(view, me, index, None)
            .ok_or_else(|| Refusal::new("There is no room in your pack."))?;
        Ok(Self::told(pack, format!("You take out {}.", items::some(view.content, stack))))
    }

    fn stash(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let content = view.content;
        let index = pick(view, me, item, spare)?;
        let held = me.pack.stacks()[index];
        let mut stash = view.world.stash.clone();
        items::may_put_down(content, &me.pack, &held)?;
        let stack = Stack { count: items::handful(content, &held), ..held.released() };
        stash.add(stack);
        let pack =
            capacity::attempt(content, &me.pack, |pack| _ = pack.remove(index, stack.count))?;
        Ok(Self {
            stash: Some(stash),
            ..Self::told(pack, format!("You stash {}.", items::some(content, &stack)))
        })
    }

    fn fetch(view: View<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let content = view.content;
        let mut stash = view.world.stash.clone();
        let index = pick_from(&stash, item, |stack| stack.upgrades).ok_or_else(|| {
            Refusal::new(format!("The stash holds no {}.", content.items[item.item].name))
        })?;
        let stack = stash.remove(index, items::handful(content, &stash.stacks()[index]));
        let pack = capacity::with(content, &me.pack, stack)?;
        Ok(Self {
            stash: Some(stash),
            ..Self::told(pack, format!("You fetch {}.", items::some(content, &stack)))
        })
    }

    /// Fixes the fitting at `index` to the best weapon that takes it. The one before comes off.
    pub fn fit(view: View<'_>, me: &Actor, index: usize) -> Result<Self, Refusal> {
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
            .ok_or_else(|| {
                Refusal::new(format!("You carry nothing that the {} fits.", def.name))
            })?;
        let pack = capacity::attempt(content, &me.pack, |pack| {
            pack.remove(index, 1);
            let place = pack.stacks().iter().position(|stack| *stack == weapon);
            place
                .into_iter()
                .for_each(|place| pack.alter_one(place, |stack| stack.fitting = Some(fitting)));
            weapon.fitting.into_iter().for_each(|old| pack.add(Stack::new(old, 1)));
        })?;
        let text = format!("You fix the {} to the {}.", def.name, content.items[weapon.item].name);
        Ok(Self { time: Ticks::TURN, ..Self::told(pack, text) })
    }
}

impl Action for Repack {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        context.actor(me).pack.clone_from(&self.pack);
        self.stash.iter().for_each(|stash| context.world.stash.clone_from(stash));
        match &self.news {
            Some((what, text)) => context.report(what.clone(), Tone::Plain, text),
            None => items::announce_weapon(context, me),
        }
        self.time
    }
}
