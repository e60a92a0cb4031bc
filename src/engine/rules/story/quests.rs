//! Keeps quests, and the maps that answer to them, in step with what has happened.

use super::next_step;
use crate::content::{CapabilitySpec, QuestId, TileFlags};
use crate::engine::rules::ability::effect;
use crate::engine::rules::ground::{terrain, travel};
use crate::engine::rules::{Context, story};
use crate::engine::world::{ActorId, EventKind, QuestNews};
use crate::grid::Pos;

/// To be called after each command, out of battle.
pub fn settle(context: &mut Context<'_>) {
    let quests = &context.content.quests;
    // Quests only move forward, so this ends. A run has none.
    while !context.world.has_stopped()
        && context.world.run.is_none()
        && context.world.battle.is_none()
        && quests.ids().any(|id| advance(context, id))
    {}
    sync_map(context);
}

/// Advances the open quests one last time, when the game is won.
pub fn finish_on_win(context: &mut Context<'_>) {
    let quests = &context.content.quests;
    while quests.ids().any(|id| context.world.quests.contains_key(&id) && advance(context, id)) {}
}

/// Brings the player's map in line with the story.
pub fn sync_map(context: &mut Context<'_>) {
    turn_tiles(context);
    if context.world.battle.is_none() {
        sync_conditional_actors(context);
    }
}

/// Returns whether the quest moved on. One past its last step, it is finished.
fn advance(context: &mut Context<'_>, id: QuestId) -> bool {
    let done = context.world.quests.get(&id).copied();
    if done.is_none() && !context.view().holds(&context.content.quests[id].begins) {
        return false;
    }
    let def = &context.content.quests[id];
    let (phase, effects) = match done {
        None => (QuestNews::Begun, &[][..]),
        Some(done) if done == def.steps.len() => (QuestNews::Done, &def.rewards[..]),
        Some(done) => match def.steps.get(done) {
            Some(step) if context.view().holds(&step.until) => (QuestNews::Step, &step.effects[..]),
            _ => return false,
        },
    };
    context.world.quests.insert(id, done.map_or(0, |done| done + 1));
    if done.is_none() {
        context.world.quests_begun.insert(id, context.world.turn);
    }
    let open = next_step(context.view(), id).filter(|step| !context.view().holds(&step.until));
    let next_step = open.map(|step| story::fill(context.view(), &step.text));
    context.report(EventKind::Quest { id, phase, next_step });
    effect::apply(context, effects, ActorId::PLAYER, context.world.player().pos);
    true
}

fn turn_tiles(context: &mut Context<'_>) {
    let view = context.view();
    let map = &context.world.map;
    let turned = |pos: Pos| {
        map.capabilities(pos).iter().find_map(|capability| match capability {
            CapabilitySpec::Turns(turns) if view.holds(&turns.when) => {
                Some((pos, turns.into.clone()))
            }
            _ => None,
        })
    };
    let changes: Vec<_> = map.notable(TileFlags::TURNS).filter_map(turned).collect();
    for (pos, spec) in changes {
        terrain::change(context, pos, &spec);
    }
}

/// Brings on and takes off those who are on this map only while a condition holds.
fn sync_conditional_actors(context: &mut Context<'_>) {
    for nth in 0..context.world.map.plan().conditional_actors.len() {
        let map = &context.world.map;
        let (placement, when) = &map.plan().conditional_actors[nth];
        let placement = *placement;
        let is_wanted = context.view().holds(when);
        let present = map.actors.iter().find(|it| it.placement() == Some(placement));
        if let Some(actor) = present {
            if !is_wanted {
                context.world.map.remove_actor(actor.id);
            }
        } else if is_wanted && !map.spent.contains(&placement) {
            let world = &mut *context.world;
            travel::place(context.content, &mut world.map, placement, &mut world.last_born);
        }
    }
}
