//! Casting a spell, from a wand, an altar or a monster's own will.

use super::effect::{self, Agent};
use super::{Scene, Stage, battle};
use crate::content::SpellId;
use crate::world::{Actor, ActorId, Happening, Tone};

pub fn cost(scene: Scene<'_>, caster: &Actor, spell: SpellId) -> u32 {
    let is_free = scene.world.cheats.endless && !caster.is_hostile();
    if is_free { 0 } else { scene.content.spells[spell].mp }
}

/// The target, and whoever else of its side a spreading spell takes in.
pub fn affected<'a>(scene: Scene<'a>, spell: SpellId, target: &'a Actor) -> Vec<&'a Actor> {
    let (def, world) = (&scene.content.spells[spell], scene.world);
    let others: Vec<&Actor> = match def.range {
        _ if !def.spreads => Vec::new(),
        _ if world.battle.is_some() => battle::standing(world).collect(),
        None if !target.is_hostile() => world.company().collect(),
        _ => world.map.actors_beside(target.pos).collect(),
    };
    let others =
        others.into_iter().filter(|other| other.side == target.side && other.id != target.id);
    [target].into_iter().chain(others).collect()
}

pub fn cast(stage: &mut Stage<'_>, by: ActorId, spell: SpellId, target: ActorId) {
    let (caster, victim) = (stage.scene().actor(by), stage.scene().actor(target));
    let what = Happening::Cast { by: caster.kind, spell, from: caster.pos, at: victim.pos };
    stage.narrate(
        by,
        what,
        Tone::Plain,
        "cast",
        &format!(" {}.", stage.content.spells[spell].name),
    );
    work(stage, by, spell, target);
}

/// The spell's effects alone.
pub fn work(stage: &mut Stage<'_>, by: ActorId, spell: SpellId, target: ActorId) {
    let (scene, def) = (stage.scene(), &stage.content.spells[spell]);
    let affected = affected(scene, spell, scene.actor(target));
    let affected: Vec<_> = affected.into_iter().map(|actor| (actor.id, actor.pos)).collect();
    for (who, at) in affected {
        effect::apply_from(stage, &def.effects, Agent { by, name: &def.name }, who, at);
    }
}
