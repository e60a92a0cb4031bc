//! Moving things between body, pack, bags and stash. The new arrangement is worked out in planning.

use super::inventory::{pick, pick_from, spare};
use super::{Action, ItemRef, Shift};
use crate::content::{ItemId, Slot, Ticks, Traits, subject};
use crate::rules::{Refusal, Scene, Stage, items, stowage};
use crate::world::{Actor, ActorId, Happening, Pack, Stack, Tone};

pub struct Repack {
    pack: Pack,
    stash: Option<Pack>,
    /// None for a change of weapons, which tells of itself.
    news: Option<(Happening, String)>,
    time: Ticks,
}

impl Repack {
    fn told(pack: Pack, text: String) -> Self {
        Self { pack, stash: None, news: Some((Happening::Message, text)), time: Ticks::FREE }
    }

    pub(super) fn wield(
        scene: Scene<'_>,
        me: &Actor,
        item: Option<ItemRef>,
    ) -> Result<Self, Refusal> {
        let rank =
            |it: &Stack| (it.upgrades, it.fitting.is_some(), it.focus.is_some(), it.is_wielded());
        let index = item.map(|item| pick(scene, me, item, rank)).transpose()?;
        if let Some(def) =
            item.map(|it| &scene.content.items[it.item]).filter(|def| def.weapon.is_none())
        {
            return Err(Refusal::new(format!("The {} no weapon.", subject(&def.name, "is"))));
        }
        Ok(Self {
            pack: items::wielding(scene.content, &me.pack, index)?,
            stash: None,
            news: None,
            time: Ticks::FREE,
        })
    }

    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        shift: Shift,
        item: ItemRef,
    ) -> Result<Self, Refusal> {
        match shift {
            Shift::Wear => Self::wear(scene, me, item),
            Shift::Remove => Self::remove(scene, me, item),
            Shift::Bag(bag) => Self::bag(scene, me, item, bag),
            Shift::Unbag => Self::unbag(scene, me, item),
            Shift::Stash | Shift::Fetch if !scene.world.map.has_in_reach(me.pos, Traits::STASH) => {
                Err(Refusal::new("There is no stash in reach."))
            }
            Shift::Stash => Self::stash(scene, me, item),
            Shift::Fetch => Self::fetch(scene, me, item),
        }
    }

    fn wear(scene: Scene<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let index = pick(scene, me, item, |stack| (stack.upgrades, stack.slot.is_some()))?;
        let (stack, def) = (&me.pack.stacks()[index], &scene.content.items[item.item]);
        let verb = match def.slot() {
            None => return Err(Refusal::new(format!("The {} cannot be worn.", def.name))),
            Some(Slot::Weapon) => return Self::wield(scene, me, Some(item)),
            Some(_) if stack.slot.is_some() => {
                return Err(Refusal::new(format!("You have the {} on already.", def.name)));
            }
            Some(Slot::OffHand) => "take up",
            Some(_) => "put on",
        };
        let news = (
            Happening::Wear { item: item.item, on: true },
            format!("You {verb} the {}.", items::name(scene.content, stack)),
        );
        Ok(Self {
            pack: items::wielding(scene.content, &me.pack, Some(index))?,
            stash: None,
            news: Some(news),
            time: Ticks::TURN,
        })
    }

    fn remove(scene: Scene<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let stack = &me.pack.stacks()[pick(scene, me, item, |stack| stack.slot.is_some())?];
        let name = items::name(scene.content, stack);
        match stack.slot {
            None => Err(Refusal::new(format!("You do not have the {name} on."))),
            Some(Slot::Weapon) => Self::wield(scene, me, None),
            Some(slot) => Ok(Self {
                pack: stowage::attempt(scene.content, &me.pack, |pack| pack.equip(&[slot], None))?,
                stash: None,
                news: Some((
                    Happening::Wear { item: item.item, on: false },
                    format!("You put away the {name}."),
                )),
                time: Ticks::TURN,
            }),
        }
    }

    /// The pack with the stack at `index` in a holder, if that has room.
    fn moved(scene: Scene<'_>, me: &Actor, index: usize, holder: stowage::Holder) -> Option<Pack> {
        let mut pack = me.pack.clone();
        pack.put_in(index, holder);
        (stowage::room(scene.content, &pack, holder) >= 0).then_some(pack)
    }

    fn bag(
        scene: Scene<'_>,
        me: &Actor,
        item: ItemRef,
        meant: Option<ItemId>,
    ) -> Result<Self, Refusal> {
        let (content, index) =
            (scene.content, pick(scene, me, item, |it| (it.slot.is_none(), it.bag.is_none()))?);
        let stack = &me.pack.stacks()[index];
        let name = items::name(content, stack);
        if stowage::cells(content, stack) == 0 {
            return Err(Refusal::new(format!("The {} no room.", subject(&name, "takes"))));
        } else if content.items[stack.item].bag.is_some() {
            return Err(Refusal::new("A bag does not go in a bag."));
        }
        let bags = stowage::holders(content, &me.pack).into_iter().flatten();
        let mut bags =
            bags.filter(|&bag| meant.is_none_or(|meant| meant == bag) && stack.bag != Some(bag));
        let (bag, pack) = bags
            .find_map(|bag| Some((bag, Self::moved(scene, me, index, Some(bag))?)))
            .ok_or_else(|| {
                Refusal::new(format!("You have no such bag with room for the {name}."))
            })?;
        Ok(Self::told(
            pack,
            format!("You put {} in the {}.", items::some(content, stack), content.items[bag].name),
        ))
    }

    fn unbag(scene: Scene<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let index = pick(scene, me, item, |stack| stack.bag.is_some())?;
        let stack = &me.pack.stacks()[index];
        if stack.bag.is_none() {
            return Err(Refusal::new(format!(
                "The {} in no bag.",
                subject(&items::name(scene.content, stack), "is")
            )));
        }
        let pack = Self::moved(scene, me, index, None)
            .ok_or_else(|| Refusal::new("There is no room in your pack."))?;
        Ok(Self::told(pack, format!("You take out {}.", items::some(scene.content, stack))))
    }

    fn stash(scene: Scene<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let (content, index) = (scene.content, pick(scene, me, item, spare)?);
        let (held, mut stash) = (me.pack.stacks()[index], scene.world.stash.clone());
        items::may_put_down(content, &me.pack, &held)?;
        let stack = Stack { count: items::handful(content, &held), ..held.released() };
        stash.add(stack);
        let pack = stowage::attempt(content, &me.pack, |pack| _ = pack.remove(index, stack.count))?;
        Ok(Self {
            stash: Some(stash),
            ..Self::told(pack, format!("You stash {}.", items::some(content, &stack)))
        })
    }

    fn fetch(scene: Scene<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let (content, mut stash) = (scene.content, scene.world.stash.clone());
        let index = pick_from(&stash, item, |stack| stack.upgrades).ok_or_else(|| {
            Refusal::new(format!("The stash holds no {}.", content.items[item.item].name))
        })?;
        let stack = stash.remove(index, items::handful(content, &stash.stacks()[index]));
        let pack = stowage::with(content, &me.pack, stack)?;
        Ok(Self {
            stash: Some(stash),
            ..Self::told(pack, format!("You fetch {}.", items::some(content, &stack)))
        })
    }

    /// Fixes the fitting at `index` to the best weapon that takes it. The one before comes off.
    pub(super) fn fit(scene: Scene<'_>, me: &Actor, index: usize) -> Result<Self, Refusal> {
        let (content, fitting) = (scene.content, me.pack.stacks()[index].item);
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
        let pack = stowage::attempt(content, &me.pack, |pack| {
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
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        stage.actor(me).pack.clone_from(&self.pack);
        self.stash.iter().for_each(|stash| stage.world.stash.clone_from(stash));
        match &self.news {
            Some((what, text)) => stage.report(what.clone(), Tone::Plain, text),
            None => items::announce_weapon(stage, me),
        }
        self.time
    }
}
