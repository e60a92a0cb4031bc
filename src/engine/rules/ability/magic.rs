//! Casting a spell, from a wand, an altar or a monster's own will.

use super::effect;
use super::effect::Agent;
use crate::content::SpellId;
use crate::engine::rules::{Context, View};
use crate::engine::world::{Actor, ActorId, EventKind, Source};

pub fn cost(view: View<'_>, caster: &Actor, spell: SpellId) -> u32 {
    let is_free = view.world.cheats.endless && !caster.is_hostile();
    if is_free { 0 } else { view.content.spells[spell].mp }
}

/// The target, and whoever else of its side a spreading spell takes in.
pub fn affected<'a>(view: View<'a>, spell: SpellId, target: &'a Actor) -> Vec<&'a Actor> {
    let def = &view.content.spells[spell];
    let others = if !def.spreads {
        Vec::new()
    } else if def.range.is_none() && !target.is_hostile() {
        view.arena().party()
    } else {
        view.arena().beside(target)
    };
    let others =
        others.into_iter().filter(|other| other.side == target.side && other.id != target.id);
    [target].into_iter().chain(others).collect()
}

pub fn cast(context: &mut Context<'_>, by: ActorId, spell: SpellId, target: ActorId) {
    let caster = context.view().actor(by);
    let victim = context.view().actor(target);
    let what =
        EventKind::Cast { by: caster.kind, spell, from: caster.pos, at: victim.pos, price: None };
    context.report_at(caster.pos, what);
    work(context, by, spell, target);
}

/// The spell's effects alone.
pub fn work(context: &mut Context<'_>, by: ActorId, spell: SpellId, target: ActorId) {
    let view = context.view();
    let def = &context.content.spells[spell];
    let affected = affected(view, spell, view.actor(target));
    let affected: Vec<_> = affected.into_iter().map(|actor| (actor.id, actor.pos)).collect();
    for (who, at) in affected {
        effect::apply_from(
            context,
            &def.effects,
            Agent { by, source: Source::Spell(spell) },
            who,
            at,
        );
    }
}
