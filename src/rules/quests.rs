//! Keeps quests, and the maps that answer to them, in step with what has happened.

use super::story::next_step;
use super::{Stage, effect, story, terrain, travel};
use crate::content::{CapabilitySpec, Condition, QuestId, Traits};
use crate::grid::Pos;
use crate::world::{ActorId, Happening, QuestNews, Tone};

/// To be called after each command, out of battle.
pub fn settle(stage: &mut Stage<'_>) {
    let openings = stage.content.openings();
    // Quests only move forward, so this ends.
    while !stage.world.has_stopped()
        && stage.world.battle.is_none()
        && openings.iter().any(|(id, begins)| advance(stage, *id, begins))
    {}
    dress(stage);
}

/// Finishes whatever the deed that won the game has finished.
pub fn wind_up(stage: &mut Stage<'_>) {
    let openings = stage.content.openings();
    while openings
        .iter()
        .any(|(id, begins)| stage.world.quests.contains_key(id) && advance(stage, *id, begins))
    {
    }
}

/// Brings the player's map in line with the story.
pub fn dress(stage: &mut Stage<'_>) {
    turn_tiles(stage);
    if stage.world.battle.is_none() {
        cue_cameos(stage);
    }
}

/// Returns whether the quest moved on. One past its last step, it is finished.
fn advance(stage: &mut Stage<'_>, id: QuestId, begins: &Condition) -> bool {
    let done = stage.world.quests.get(&id).copied();
    if done.is_none() && !stage.scene().holds(begins) {
        return false;
    }
    let def = &stage.content.quests[id];
    let (phase, effects) = match done.map(|done| (done, def.steps.get(done))) {
        None => (QuestNews::Begun, &[][..]),
        Some((_, Some(step))) if stage.scene().holds(&step.until) => {
            (QuestNews::Step, &step.effects[..])
        }
        Some((done, None)) if done == def.steps.len() => (QuestNews::Done, &def.rewards[..]),
        _ => return false,
    };
    stage.world.quests.insert(id, done.map_or(0, |done| done + 1));
    let open = next_step(stage.scene(), id).filter(|step| !stage.scene().holds(&step.until));
    let text = match (phase, open) {
        (QuestNews::Begun, Some(step)) => format!("New quest: {}. {}", def.name, step.text),
        (QuestNews::Step, Some(step)) => format!("{}: {}", def.name, step.text),
        (QuestNews::Done, _) => format!("Quest done: {}.", def.name),
        _ => String::new(),
    };
    let text = story::fill(stage.scene(), &text);
    stage.report(Happening::Quest { id, phase }, Tone::Story, text);
    effect::apply(stage, effects, ActorId::PLAYER, stage.world.player().pos);
    true
}

fn turn_tiles(stage: &mut Stage<'_>) {
    let (scene, map) = (stage.scene(), &stage.world.map);
    let turned = |pos: Pos| {
        map.capabilities(pos).iter().find_map(|capability| match capability {
            CapabilitySpec::Turns(turns) if scene.holds(&turns.when) => {
                Some((pos, turns.into.clone()))
            }
            _ => None,
        })
    };
    let changes: Vec<_> = map.notable(Traits::TURNS).filter_map(turned).collect();
    changes.into_iter().for_each(|(pos, spec)| terrain::change(stage, pos, &spec));
}

/// Brings on and takes off those who are on this map only while a condition holds.
fn cue_cameos(stage: &mut Stage<'_>) {
    for nth in 0..stage.world.map.plan().cameos.len() {
        let map = &stage.world.map;
        let (placement, when) = &map.plan().cameos[nth];
        let (placement, present) =
            (*placement, map.actors.iter().find(|it| it.placement() == Some(*placement)));
        match (present.map(|actor| actor.id), stage.scene().holds(when)) {
            (Some(id), false) => _ = stage.world.map.remove_actor(id),
            (None, true) if !map.spent.contains(&placement) => {
                let world = &mut *stage.world;
                travel::place(stage.content, &mut world.map, placement, &mut world.last_born);
            }
            _ => {}
        }
    }
}
