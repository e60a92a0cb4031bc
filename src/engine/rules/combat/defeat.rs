//! Deaths and defeats, with their loot and experience.

use super::{battle, spawns};
use crate::content::{CreatureId, Exp, Occasion, Runes};
use crate::engine::rules::ability::effect;
use crate::engine::rules::ability::trigger::{self, Moment};
use crate::engine::rules::item::{affix, items, pickup, stake};
use crate::engine::rules::party::growth;
use crate::engine::rules::{Context, party};
use crate::engine::world::{ActorId, Cause, EventKind, FightNotice, Origin, Provenance, Stack};
use crate::grid::Pos;

/// Kills or calms an actor. The player's death is only recorded here, and is handled once the
/// action is over.
pub fn fall(context: &mut Context<'_>, id: ActorId, cause: Cause) {
    if id.is_player() || context.world.party.members.contains(&id) {
        return fall_in_party(context, id, cause);
    }
    let is_lost = matches!(cause, Cause::Ground(_));
    if let Some(actor) = context.world.map.actors.get_mut(id).filter(|it| !it.is_calmed && !is_lost)
    {
        actor.hp.lose(u32::MAX);
        trigger::fire(context, Moment::new(Occasion::Death, id));
    }
    let Some(actor) = context.world.map.actors.get(id) else { return };
    let stolen = actor.stolen;
    let kind = actor.kind;
    let pos = actor.pos;
    let content = context.content;
    let def = &content.creatures[kind];
    let might = def.might(actor.level);
    let is_spawn = matches!(actor.origin, Origin::Spawned(_) | Origin::Conjured);
    let leaves_nothing = actor.is_calmed || actor.is_worthless;
    let is_battle = context.view().is_overworld() && actor.is_hostile() && !is_lost;
    if is_battle && !def.fleeting {
        battle::calm(context, id);
    } else {
        context.world.map.remove_actor_for_good(id);
        context
            .report_at(pos, EventKind::Death { kind, x: pos.x, y: pos.y, cause, is_player: false });
    }
    if leaves_nothing {
        return;
    }
    let count = context.world.bestiary.entry(kind).or_default();
    *count = count.saturating_add(1);
    effect::apply(context, &def.on_defeat, ActorId::PLAYER, pos);
    if context.world.run.is_some() {
        if stolen > Runes::NONE && !is_lost {
            let pos = items::resting_place(context.world, pos);
            context.world.map.put(
                pos,
                Stack::new(content.rules.currency, stolen.0),
                Provenance::Found,
            );
        }
    } else if !is_lost {
        drop_loot(context, kind, pos, Runes(might.of(def.runes.0)).plus(stolen), is_battle);
        let full = Exp(might.of(def.exp.0));
        let exp = if is_spawn { spawns::count_kill(context, kind, full) } else { full };
        let exp = stake::with_bonus(context.view(), exp);
        if exp.0 > 0 {
            // On the grid it is not told, or every rat would add a line to the log.
            context.record(EventKind::Exp { amount: exp.0 }, is_battle);
        }
        growth::award(context, exp);
    }
}

/// In a battle, the player's fall is a death only once nobody of the party stands.
fn fall_in_party(context: &mut Context<'_>, id: ActorId, cause: Cause) {
    let is_battle = context.world.battle.is_some();
    let fallen = context.actor(id);
    fallen.hp.lose(u32::MAX);
    fallen.statuses.clear();
    fallen.is_guarding = false;
    fallen.is_fatigued = false;
    let kind = fallen.kind;
    let pos = fallen.pos;
    if !id.is_player() {
        context.report(EventKind::Death { kind, x: pos.x, y: pos.y, cause, is_player: false });
        party::lift(context.world, id);
    }
    let stands = battle::standing(context.world).any(|fighter| !fighter.is_hostile());
    if id.is_player() && stands && cause != Cause::Decree {
        context.report(FightNotice::PlayerDown);
    } else if id.is_player() || is_battle && !stands {
        context.world.fallen.get_or_insert(cause);
    }
}

/// After a battle, what can be carried goes straight to the pack.
fn drop_loot(context: &mut Context<'_>, from: CreatureId, pos: Pos, runes: Runes, is_battle: bool) {
    let content = context.content;
    let def = &content.creatures[from];
    let currency = content.rules.currency;
    let runes = Some(Stack::new(currency, runes.0)).filter(|runes| runes.count > 0);
    let won = def
        .drops
        .iter()
        .filter(|drop| context.dice.roll_for_later(drop.chance, drop.item, "drops"));
    let loot: Vec<Stack> =
        runes.into_iter().chain(won.map(|drop| Stack::new(drop.item, 1))).collect();
    let pos = items::resting_place(context.world, pos);
    for stack in loot {
        let mut stack = affix::roll(context, stack);
        context.report_at(pos, EventKind::Loot { from, item: stack.item, amount: stack.count });
        if is_battle && !content.items[stack.item].on_touch {
            if stack.item == currency {
                stack.count = party::share(context, Runes(stack.count)).0;
            }
            pickup::receive(context, stack);
        } else {
            context.world.map.put(pos, stack, Provenance::Found);
        }
    }
}
