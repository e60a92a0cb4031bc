//! Which tiles would hurt a creature, so that it can keep off them.

use crate::content::{CapabilitySpec, Effect, Hazard, Modifier, Percent, Quality, TileFlags};
use crate::engine::rules::View;
use crate::engine::rules::ability::modifier;
use crate::engine::rules::combat::status;
use crate::engine::world::Actor;
use crate::grid::Pos;

/// Whether the ground or a field on a tile would do this creature any harm. Void does not count.
pub fn hurts(view: View<'_>, actor: &Actor, pos: Pos) -> bool {
    let map = &view.world.map;
    if !map.tile_flags(pos).intersects(TileFlags::HAZARD) {
        return false;
    }
    let mut hurts = map.capabilities(pos).iter().any(|capability| {
        matches!(capability, CapabilitySpec::Hazard(hazard) if is_felt(view, actor, hazard))
    });
    modifier::for_each_on_tile(view.content, view.world, actor, pos, |holder| {
        for trigger in holder.triggers.iter().filter(|it| it.is_trap()) {
            let may_fire =
                trigger.when.needs_dice() || view.holds_for(&trigger.when, actor, None, None);
            let harms = Effect::all(&trigger.effects).into_iter().any(|it| harms(view, actor, it));
            hurts |= may_fire && harms;
        }
    });
    hurts
}

/// Whether a creature keeps off a tile by its own choice.
pub fn avoids(view: View<'_>, actor: &Actor, pos: Pos) -> bool {
    hurts(view, actor, pos) && !is_heedless(view, actor)
}

pub fn is_heedless(view: View<'_>, actor: &Actor) -> bool {
    [Quality::Reckless, Quality::Afraid].iter().any(|&quality| modifier::is(view, actor, quality))
}

/// The HP that a hazard takes from a creature.
pub fn damage(view: View<'_>, actor: &Actor, hazard: &Hazard) -> u32 {
    modifier::element(view, actor, hazard.element).of(hazard.damage)
}

fn is_felt(view: View<'_>, actor: &Actor, hazard: &Hazard) -> bool {
    let may_ail =
        hazard.inflicts.is_some_and(|it| status::chance_on(view, actor, it).percent() > 0);
    !modifier::flies(view, actor) && (damage(view, actor, hazard) > 0 || may_ail)
}

fn harms(view: View<'_>, actor: &Actor, effect: &Effect) -> bool {
    if let Effect::Wound(wound) = effect {
        modifier::element(view, actor, wound.element).0 > 0
    } else if let Some(status) = effect.status() {
        !modifier::is_immune(view, actor, status)
    } else {
        effect.is_harmful()
    }
}

/// Whether it is proof against some element or flies, so that a hazard may be no detour for it.
pub fn is_proof(view: View<'_>, actor: &Actor) -> bool {
    let is_immunity = |it: &Modifier| matches!(it, Modifier::Element(_, Percent(0)));
    modifier::flies(view, actor) || view.def(actor).modifiers.iter().any(is_immunity)
}
