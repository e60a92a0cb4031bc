//! Ground that hurts, which nothing automatic steps onto unasked.

use super::chart::Chart;
use crate::action::{Aim, Order};
use crate::capability::Capability;
use crate::content::{CapabilitySpec, Hazard, Traits};
use crate::grid::Pos;
use crate::rules::{Scene, status};

/// The known hazard on a tile, unless the player is proof against it.
pub fn hazard_at(scene: Scene<'_>, pos: Pos) -> Option<&Hazard> {
    let chart = Chart::here(scene);
    if !chart.known.traits(pos).any(Traits::HAZARD) || !chart.knows(pos) {
        return None;
    }
    let could_afflict = |affliction| {
        status::chance_on(scene.content, scene.world.player(), affliction).percent() > 0
    };
    let mut hazards = chart.known.capabilities(pos).iter().filter_map(|it| match it {
        CapabilitySpec::Hazard(hazard) => Some(hazard),
        _ => None,
    });
    hazards.find(|hazard| hazard.damage > 0 || hazard.inflicts.is_some_and(could_afflict))
}

/// The tile that an order would put the player on.
fn destination(scene: Scene<'_>, order: Order) -> Option<Pos> {
    let pos = match order {
        Order::Move(way) => scene.world.player().pos.step(way),
        Order::Skill(skill, Some(Aim::At(pos)))
            if scene.content.skills[skill].technique.is_movement() =>
        {
            pos
        }
        _ => return None,
    };
    let is_open = scene.world.map.known().is_safe(pos)
        && scene.known_actor_at(pos).is_none_or(|other| other.makes_way());
    (is_open && scene.world.battle.is_none()).then_some(pos)
}

/// What to ask before an order that ends on a hazard.
pub fn warning(scene: Scene<'_>, order: Order) -> Option<String> {
    let pos = destination(scene, order)?;
    let harm = hazard_at(scene, pos)?.describe(pos, scene)?;
    Some(format!("You stop before the {}. {harm}", Chart::here(scene).ground_name(pos)))
}

/// The same for a step of the player's own, whose key may be held down. Whoever stands on a hazard
/// has agreed to it, and is not asked again at each step across the same ground.
pub fn hazard_warning(scene: Scene<'_>, order: Order) -> Option<String> {
    let underfoot = hazard_at(scene, scene.world.player().pos);
    let ahead = hazard_at(scene, destination(scene, order)?);
    if ahead == underfoot { None } else { warning(scene, order) }
}
