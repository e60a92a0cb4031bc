//! Taking, dropping, using and wielding.

use std::cmp::Reverse;

use super::{Action, ItemRef};
use crate::content::{Effect, ItemId, Runes, Ticks};
use crate::rules::{Refusal, Scene, Stage, effect, items};
use crate::world::{Actor, ActorId, Happening, Provenance, Stack, Tone};

/// The place in the pack of the stack that is meant and ranks highest.
pub(super) fn pick<Rank: Ord>(
    scene: Scene<'_>,
    me: &Actor,
    meant: ItemRef,
    rank: impl Fn(&Stack) -> Rank,
) -> Result<usize, Refusal> {
    let stacks = me.pack.stacks().iter().enumerate().filter(|(_, stack)| meant.matches(stack));
    stacks.max_by_key(|(_, stack)| rank(stack)).map(|(index, _)| index).ok_or_else(|| {
        let wanted = Stack { upgrades: meant.upgrades.unwrap_or(0), ..Stack::new(meant.item, 1) };
        Refusal::new(format!("You carry no {}.", items::name(scene.content, &wanted)))
    })
}

/// Ranks highest what would be missed least.
pub(super) fn spare(stack: &Stack) -> impl Ord + use<> {
    Reverse((stack.upgrades, stack.slot.is_some(), stack.focus.is_some()))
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
        match item {
            None if pile.is_empty() => Err(Refusal::new("There is nothing here to take.")),
            Some(item) if !pile.iter().any(|lying| lying.stack.item == item) => {
                Err(Refusal::new(format!("You see no {} here.", scene.content.items[item].name)))
            }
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
            let Stack { item, count, .. } = lying.stack;
            stage.world.map.spent.extend(lying.placement());
            let text = format!("You take {}.", items::some(stage.content, &lying.stack));
            stage.report(Happening::Take { item, amount: count }, Tone::Good, text);
            items::receive(stage, me, lying.stack);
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
    pack.remove(index, items::handful(content, &pack.stacks()[index]))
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

pub struct UseItem(usize);

impl UseItem {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor, item: ItemRef) -> Result<Self, Refusal> {
        let index = pick(scene, me, item, |stack| stack.upgrades)?;
        let (stack, def) = (&me.pack.stacks()[index], &scene.content.items[item.item]);
        if def.effects_at(stack.upgrades).is_empty() && item.item != scene.content.rules.currency {
            let why =
                if def.weapon.is_some() { "is for wielding" } else { "does nothing by itself" };
            return Err(Refusal::new(format!("The {} {why}.", def.name)));
        }
        Ok(Self(index))
    }
}

impl Action for UseItem {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let (stack, content) = (part_with(stage, me, self.0), stage.content);
        let what = Happening::Use { item: stack.item };
        if stack.item == content.rules.currency {
            stage.world.wallet = stage.world.wallet.plus(Runes(stack.count));
            stage.report(
                what,
                Tone::Good,
                format!("You put {} in your wallet.", Runes(stack.count)),
            );
        } else {
            stage.report(what, Tone::Plain, format!("You use {}.", items::some(content, &stack)));
        }
        let at = stage.actor(me).pos;
        effect::apply(stage, content.items[stack.item].effects_at(stack.upgrades), me, at);
        Ticks::TURN
    }

    fn warning(&self, me: ActorId, scene: Scene<'_>) -> Option<String> {
        let (me, stack) = (scene.actor(me), &scene.actor(me).pack.stacks()[self.0]);
        let is_wasted = |effect: &Effect| match effect {
            Effect::Heal(_) => me.hp.is_full(),
            Effect::Refresh(_) => me.stamina.is_full(),
            _ => false,
        };
        let def = &scene.content.items[stack.item];
        let effects = def.effects_at(stack.upgrades);
        (!effects.is_empty() && effects.iter().all(is_wasted))
            .then(|| format!("The {} would be wasted: you have no need of it now.", def.name))
    }
}

pub struct Wield(Option<usize>);

impl Wield {
    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        item: Option<ItemRef>,
    ) -> Result<Self, Refusal> {
        let Some(item) = item else { return Ok(Self(None)) };
        let index = pick(scene, me, item, |stack| {
            (stack.upgrades, stack.focus.is_some(), stack.is_wielded())
        })?;
        let def = &scene.content.items[item.item];
        match def.weapon {
            Some(_) => Ok(Self(Some(index))),
            None => Err(Refusal::new(format!("The {} is no weapon.", def.name))),
        }
    }
}

impl Action for Wield {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        items::wield(stage, me, self.0);
        Ticks::FREE
    }
}
