//! `use`, which does whatever an item is for.

use super::inventory::{pick, remove_from_pack};
use super::repack::Repack;
use crate::content::{AbilityId, Definitions, Effect, Runes, SpellId, Ticks};
use crate::engine::action::{Action, Aim, AnyAction, ItemRef, UseAbility, Warning};
use crate::engine::rules::ability::effect::Agent;
use crate::engine::rules::ability::{effect, judge};
use crate::engine::rules::combat::reach;
use crate::engine::rules::item::gear;
use crate::engine::rules::{Context, RefusalKind, View};
use crate::engine::world::{Actor, ActorId, EventKind, Notice, Source, Stack};
use crate::grid::{Direction, Pos};

/// The spell that an item casts or hurls, if that is pointed at a foe or a tile.
pub fn aimed_spell(content: &Definitions, stack: &Stack) -> Option<SpellId> {
    let thrown = cast_by(content.items[stack.item].effects_at(stack.upgrades));
    let spell = gear::wand(content, stack).map(|wand| wand.spell).or(thrown)?;
    content.spells[spell].aim.needs_target().then_some(spell)
}

fn cast_by(effects: &[Effect]) -> Option<SpellId> {
    effects.iter().find_map(|it| if let Effect::Cast(spell) = *it { Some(spell) } else { None })
}

/// In a battle, the whole party uses the player's pack.
pub fn plan(
    view: View<'_>,
    me: &Actor,
    item: ItemRef,
    aim: Option<Aim>,
) -> Result<AnyAction, RefusalKind> {
    let content = view.content;
    let owner = view.world.player();
    let index = pick(owner, item, |it| (it.fitting.is_some(), it.upgrades, it.slot.is_some()))?;
    let stack = &owner.pack.stacks()[index];
    let def = &content.items[item.item];
    let effects = def.effects_at(stack.upgrades);
    let target = || match aimed_spell(content, stack) {
        Some(spell) => {
            Aim::point(aim, view, me, &content.spells[spell], reach::weapon_range(view, me))
        }
        None => Aim::friend(aim, view, me).map(|friend| friend.pos),
    };
    let needs_grid = def.lantern.is_some()
        || def.fitting.is_some()
        || !effects.iter().all(judge::works_in_battle);
    let unmet =
        cast_by(effects).filter(|&it| !view.holds_for(&content.spells[it].when, me, None, None));
    if needs_grid && !view.arena().has_tiles() {
        Err(RefusalKind::InBattle)
    } else if let Some(wand) = gear::wand(content, stack) {
        Ok(UseAbility::plan(view, me, AbilityId::Spell(wand.spell), aim)?.taking(wand.time).into())
    } else if let Some(spell) = unmet {
        Err(RefusalKind::ConditionUnmet(AbilityId::Spell(spell)))
    } else if !effects.is_empty() || item.item == content.rules.currency {
        Ok(UseItem { owner: owner.id, index, aim: target()? }.into())
    } else if def.fitting.is_some() {
        Ok(Repack::fit(view, me, index)?.into())
    } else if def.lantern.is_some() && stack.slot.is_some() {
        Ok(RaiseLantern::plan(view, aim).into())
    } else {
        Err(RefusalKind::NotUsable(item.item))
    }
}

pub struct UseItem {
    pub owner: ActorId,
    /// In the owner's pack.
    pub index: usize,
    pub aim: Pos,
}

impl Action for UseItem {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let content = context.content;
        let held = context.actor(self.owner).pack.stacks()[self.index];
        let def = &content.items[held.item];
        let stack = if def.lasting {
            Stack { count: 1, ..held }
        } else {
            remove_from_pack(context, self.owner, self.index)
        };
        if stack.item == content.rules.currency {
            context.world.wallet = context.world.wallet.plus(Runes(stack.count));
        }
        context.report_about(me, |by| EventKind::Use { item: stack.item, stack, by: Some(by) });
        let agent = Agent { aim: Some(self.aim), ..Agent::new(me, Source::Item(stack.item)) };
        let who = context.world.map.occupant(self.aim).unwrap_or(me);
        effect::apply_from(context, def.effects_at(stack.upgrades), agent, who, self.aim);
        Ticks::TURN
    }

    fn warning(&self, _: ActorId, view: View<'_>) -> Option<Warning> {
        let target = view.world.map.actor_at(self.aim)?;
        let stack = view.actor(self.owner).pack.stacks()[self.index];
        let def = &view.content.items[stack.item];
        judge::is_wasted(view, def.effects_at(stack.upgrades), target)
            .then_some(Warning::WastedItem(stack.item, target.id))
    }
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
        context.report(if self.0.is_some() {
            Notice::LanternRaised
        } else {
            Notice::LanternLowered
        });
        Ticks::FREE
    }
}
