//! Gives living creatures the figures that an author has just changed.
//!
//! Most figures are read from the content at each use. These are the few that a creature takes at
//! birth and then keeps.

use crate::content::{Definitions, Level, Talent};
use crate::engine::rules::combat::birth;
use crate::engine::world::{Actor, Meter, World};

pub fn apply_new_figures(old: &Definitions, new: &Definitions, world: &mut World) {
    for map in world.maps_mut() {
        let old_depth = map.plan().setting.level;
        let new_depth = new.map(map.id).map_or(old_depth, |plan| plan.setting.level);
        for actor in map.actors.iter_mut() {
            refit(actor, (old, old_depth), (new, new_depth));
        }
    }
    for henchman in &mut world.party.offstage {
        refit(henchman, (old, Level::FIRST), (new, Level::FIRST));
    }
}

/// Compares two newborns of its kind, and changes the actor by the difference.
fn refit(actor: &mut Actor, old: (&Definitions, Level), new: (&Definitions, Level)) {
    if !new.0.creatures.contains(actor.kind) {
        return;
    }
    let newborn = |(content, depth)| {
        birth::create(content, actor.id, actor.kind, actor.pos, actor.origin, depth)
    };
    let was = newborn(old);
    let now = newborn(new);
    resize(&mut actor.hp, was.hp, now.hp);
    resize(&mut actor.stamina, was.stamina, now.stamina);
    resize(&mut actor.energy, was.energy, now.energy);
    resize(&mut actor.mp, was.mp, now.mp);
    match (&mut actor.growth, &was.growth, &now.growth) {
        (Some(growth), Some(was), Some(now)) => {
            for (_, talent) in Talent::ALL {
                let points = growth.talent(talent) + now.talent(talent);
                growth.set_talent(talent, points.saturating_sub(was.talent(talent)));
            }
        }
        // The party's levels and packs are their own doing, and stay.
        (Some(_), ..) => {}
        (None, ..) => {
            if was.level != now.level {
                actor.level = now.level;
            }
            if was.pack != now.pack {
                actor.pack = now.pack;
            }
        }
    }
}

/// The meter stays as full as it was, and one that was not empty does not become so.
fn resize(meter: &mut Meter, was: Meter, now: Meter) {
    if was.max() == now.max() {
        return;
    }
    let max = meter.max().saturating_add(now.max()).saturating_sub(was.max());
    let max = max.max(now.max().min(1));
    let scaled = u64::from(meter.now()) * u64::from(max);
    let filled = if meter.max() == 0 { max } else { scaled.div_ceil(meter.max().into()) as u32 };
    *meter = Meter::new(filled, max);
}
