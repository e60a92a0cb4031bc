use super::Capability;
use crate::content::{Spawner, Traits};
use crate::grid::Pos;
use crate::rules::reset::Resettable;
use crate::rules::{Scene, Stage, weather};
use crate::world::{Origin, Site};

impl Capability for Spawner {
    fn tick(&self, site: Site, stage: &mut Stage<'_>) {
        let map = &stage.world.map;
        if map.brood(site) >= self.cap.unwrap_or(stage.content.rules.spawner_cap) {
            return;
        }
        let chance = weather::spawn_chance(stage.scene(), self.creature, self.chance);
        if !stage.dice.roll_for_later(chance, self.creature, "spawns") {
            return;
        }
        let shunned = Traits::shunned_by(&stage.content.creatures[self.creature]);
        let place = if map.is_free(site.pos, shunned) && map.items_at(site.pos).is_empty() {
            Some(site.pos)
        } else {
            map.random_free_neighbour(site.pos, shunned, stage.dice)
        };
        if let Some(pos) = place {
            stage.spawn(self.creature, pos, Origin::Spawned(site));
        }
    }

    fn describe(&self, _: Pos, scene: Scene<'_>) -> Option<String> {
        let creature = scene.content.creatures[self.creature].a();
        let chance = weather::spawn_chance(scene, self.creature, self.chance);
        let cap = self.cap.unwrap_or(scene.content.rules.spawner_cap);
        Some(format!("It brings forth {creature} at {chance} a turn, up to {cap} at once."))
    }
}

/// At a death, whatever was spawned is gone, on every map.
pub struct Spawns;

impl Resettable for Spawns {
    fn reset(&self, stage: &mut Stage<'_>) {
        for map in stage.world.maps_mut() {
            let lasting = map.remove_actors().into_iter();
            for actor in lasting
                .filter(|actor| !matches!(actor.origin, Origin::Spawned(_) | Origin::Conjured))
            {
                map.add_actor(actor);
            }
        }
    }
}
