//! Ground that creates creatures.

use super::Capability;
use crate::content::{Spawner, TileFlags};
use crate::engine::rules::Context;
use crate::engine::rules::ground::weather;
use crate::engine::rules::reset::Resettable;
use crate::engine::world::{Origin, Site};

impl Capability for Spawner {
    fn tick(&self, site: Site, context: &mut Context<'_>) {
        let map = &context.world.map;
        if map.spawn_count(site) >= self.cap.unwrap_or(context.content.rules.spawner_cap) {
            return;
        }
        let chance = weather::spawn_chance(context.view(), self.creature, self.chance);
        if !context.dice.roll_for_later(chance, self.creature, "spawns") {
            return;
        }
        let shunned = TileFlags::shunned_by(&context.content.creatures[self.creature]);
        let place = if map.is_free(site.pos, shunned) && map.items_at(site.pos).is_empty() {
            Some(site.pos)
        } else {
            map.random_free_neighbour(site.pos, shunned, context.dice)
        };
        if let Some(pos) = place {
            context.spawn(self.creature, pos, Origin::Spawned(site));
        }
    }
}

/// At a death, whatever was spawned is gone, on every map.
pub struct Spawns;

impl Resettable for Spawns {
    fn reset(&self, context: &mut Context<'_>) {
        for map in context.world.maps_mut() {
            let actors = map.remove_actors().into_iter();
            for actor in actors
                .filter(|actor| !matches!(actor.origin, Origin::Spawned(_) | Origin::Conjured))
            {
                map.add_actor(actor);
            }
        }
    }
}
