//! `use`, which does whatever an item is for.

use super::inventory::{part_with, pick};
use super::repack::Repack;
use crate::content::{Definitions, Effect, Runes, SpellId, Ticks};
use crate::engine::action::{Action, Aim, AnyAction, Cast, ItemRef};
use crate::engine::rules::ability::effect;
use crate::engine::rules::ability::effect::Agent;
use crate::engine::rules::combat::status;
use crate::engine::rules::item::{gear, items};
use crate::engine::rules::{Context, Refusal, View};
use crate::engine::world::{ActiveStatus, Actor, ActorId, EventKind, Stack, Tone};
use crate::grid::Direction;

/// The spell that an item hurls at a foe, and its range.
pub fn aimed_spell(content: &Definitions, stack: &Stack) -> Option<(SpellId, u32)> {
    let thrown =
        content.items[stack.item].effects_at(stack.upgrades).iter().find_map(
            |effect| match effect {
                Effect::Cast(spell) => Some(*spell),
                _ => None,
            },
        );
    let spell = gear::wand(content, stack).map(|wand| wand.spell).or(thrown)?;
    Some((spell, content.spells[spell].range?.into()))
}

/// In a battle, the whole party uses the player's pack.
pub fn plan(
    view: View<'_>,
    me: &Actor,
    item: ItemRef,
    aim: Option<Aim>,
) -> Result<AnyAction, Refusal> {
    let content = view.content;
    let owner = view.world.player();
    let index =
        pick(view, owner, item, |it| (it.fitting.is_some(), it.upgrades, it.slot.is_some()))?;
    let stack = &owner.pack.stacks()[index];
    let def = &content.items[item.item];
    let effects = def.effects_at(stack.upgrades);
    let target = || match aimed_spell(content, stack) {
        Some((_, range)) => Aim::foe(aim, view, me, range).map(|foe| foe.id),
        None => Aim::friend(aim, view, me).map(|friend| friend.id),
    };
    let is_for_peace = def.lantern.is_some()
        || def.fitting.is_some()
        || effects.iter().any(|it| matches!(it, Effect::Teleport(_)));
    if is_for_peace && view.world.battle.is_some() {
        Err(Refusal::in_battle())
    } else if let Some(wand) = gear::wand(content, stack) {
        Ok(Cast::plan(view, me, wand.spell, aim, wand.time)?.into())
    } else if !effects.is_empty() || item.item == content.rules.currency {
        Ok(UseItem { owner: owner.id, index, target: target()? }.into())
    } else if def.fitting.is_some() {
        Ok(Repack::fit(view, me, index)?.into())
    } else if def.lantern.is_some() && stack.slot.is_some() {
        Ok(RaiseLantern::plan(view, aim).into())
    } else {
        let why = match def.slot() {
            _ if def.weapon.is_some() => "is for wielding",
            Some(_) => "is for wearing",
            None => "does nothing by itself",
        };
        Err(Refusal::new(format!("The {} {why}.", def.name)))
    }
}

pub struct UseItem {
    pub owner: ActorId,
    /// In the owner's pack.
    pub index: usize,
    pub target: ActorId,
}

impl Action for UseItem {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let content = context.content;
        let held = context.actor(self.owner).pack.stacks()[self.index];
        let def = &content.items[held.item];
        let stack = if def.lasting {
            Stack { count: 1, ..held }
        } else {
            part_with(context, self.owner, self.index)
        };
        let what = EventKind::Use { item: stack.item };
        if stack.item == content.rules.currency {
            context.world.wallet = context.world.wallet.plus(Runes(stack.count));
            context.report(
                what,
                Tone::Good,
                format!("You put {} in your wallet.", Runes(stack.count)),
            );
        } else {
            context.narrate(
                me,
                what,
                Tone::Plain,
                "use",
                &format!(" {}.", items::some(content, &stack)),
            );
        }
        let at = context.actor(self.target).pos;
        effect::apply_from(
            context,
            def.effects_at(stack.upgrades),
            Agent { by: me, name: &def.name },
            self.target,
            at,
        );
        Ticks::TURN
    }

    fn warning(&self, _: ActorId, view: View<'_>) -> Option<String> {
        let target = view.actor(self.target);
        let stack = view.actor(self.owner).pack.stacks()[self.index];
        let def = &view.content.items[stack.item];
        waste(view, &format!("The {}", def.name), def.effects_at(stack.upgrades), target)
    }
}

/// A warning, if none of these effects would do `target` any good.
pub fn waste(view: View<'_>, subject: &str, effects: &[Effect], target: &Actor) -> Option<String> {
    let is_ailment = |it: &ActiveStatus| view.content.statuses[it.status].ailment;
    // In a fight, food is eaten for its healing, and the energy in it counts for nothing.
    let is_for_healing =
        view.world.battle.is_some() && matches!(effects, [Effect::Heal(_) | Effect::Hp(_), ..]);
    let is_wasted = |effect: &Effect| match *effect {
        Effect::Heal(_) | Effect::Hp(_) => status::room(view.world, target) == 0,
        Effect::Refresh(_) => target.stamina.is_full(),
        Effect::Energy(_) => is_for_healing || target.energy.is_full(),
        Effect::Mp(_) => target.mp.is_full(),
        Effect::Cure(status) => !target.has(status),
        Effect::CureAll => !target.statuses.iter().any(is_ailment),
        _ => false,
    };
    let why = match target.id.is_player() {
        _ if view.world.battle.is_some() => "it can do no good now".to_owned(),
        true => "you have no need of it now".to_owned(),
        false => format!("{} has no need of it now", view.def(target).the()),
    };
    (!effects.is_empty() && effects.iter().all(is_wasted))
        .then(|| format!("{subject} would be wasted: {why}."))
}

/// Raises the lantern to point this way, or lowers it.
pub struct RaiseLantern(Option<Direction>);

impl RaiseLantern {
    fn plan(view: View<'_>, aim: Option<Aim>) -> Self {
        Self(match aim {
            Some(Aim::Toward(way)) => Some(way),
            Some(Aim::At(pos)) => view.world.player().pos.direction_to(pos),
            _ => view.world.beam.xor(Some(Direction::North)),
        })
    }
}

impl Action for RaiseLantern {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        context.world.beam = self.0;
        let text = if self.0.is_some() {
            "You raise the light. Its beam points the way you walk."
        } else {
            "You lower the light."
        };
        context.tell(Tone::Plain, text);
        Ticks::FREE
    }
}
