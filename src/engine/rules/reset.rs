//! The reset manager, and the parts of a death's reset that belong to no capability.

use super::ground::travel;
use super::item::items;
use super::{Context, View};
use crate::content::{ItemId, Runes, Ticks, TileFlags};
use crate::engine::world::{GroundItem, Origin, Provenance, Stack};

/// Something that a death puts back as it was.
pub trait Resettable: Send + Sync {
    fn reset(&self, context: &mut Context<'_>);
}

/// Runs each registered reset after a death, in the order of registration.
#[derive(Clone, Default)]
pub struct ResetManager {
    registered: Vec<&'static dyn Resettable>,
}

impl ResetManager {
    pub fn register(&mut self, resettable: &'static dyn Resettable) {
        self.registered.push(resettable);
    }

    pub fn reset(&self, context: &mut Context<'_>) {
        for resettable in &self.registered {
            resettable.reset(context);
        }
    }
}

/// All dropped runes vanish, and then the wallet spills where the player fell.
pub struct DroppedRunes;

impl DroppedRunes {
    /// How many a death would erase.
    pub fn total(view: View<'_>) -> Runes {
        let maps = std::iter::once(&view.world.map).chain(view.world.elsewhere.values());
        let items = maps.flat_map(|map| map.items()).map(|(_, item)| item);
        let dropped = items.filter(|item| is_dropped(item, view.content.rules.currency));
        Runes(dropped.fold(0, |sum, item| sum.saturating_add(item.stack.count)))
    }
}

fn is_dropped(item: &GroundItem, currency: ItemId) -> bool {
    item.stack.item == currency && item.placement().is_none()
}

impl Resettable for DroppedRunes {
    fn reset(&self, context: &mut Context<'_>) {
        let world = &mut *context.world;
        let currency = context.content.rules.currency;
        for map in world.maps_mut() {
            map.remove_items(|item| is_dropped(item, currency));
        }
        let spilled = std::mem::take(&mut world.wallet);
        if spilled > Runes::NONE {
            let pos = items::resting_place(world, world.last_safe);
            world.map.put(pos, Stack::new(currency, spilled.0), Provenance::Lost);
        }
    }
}

/// Those who were drawn on a map, and still live, return to their posts whole.
pub struct Posts;

impl Resettable for Posts {
    fn reset(&self, context: &mut Context<'_>) {
        for map in context.world.maps_mut() {
            let mut actors = map.remove_actors();
            // The placed choose first, so that nobody else keeps them from their posts.
            actors.sort_by_key(|actor| !matches!(actor.origin, Origin::Placed(_)));
            for mut actor in actors {
                let mut shunned = TileFlags::empty();
                if let Origin::Placed(post) = actor.origin {
                    actor.pos = post;
                    actor.target = None;
                    actor.busy = Ticks::FREE;
                    actor.restore();
                    let def = &context.content.creatures[actor.kind];
                    actor.is_asleep = !actor.is_calmed && travel::starts_asleep(def, map, post);
                    shunned = TileFlags::shunned_by(def);
                }
                // Everyone stood somewhere a moment ago, so some tile is free.
                let place = |shunned| map.nearest_free(actor.pos, shunned);
                actor.pos =
                    place(shunned).or_else(|| place(TileFlags::empty())).unwrap_or(actor.pos);
                map.add_actor(actor);
            }
        }
    }
}

/// The party wakes at the start, the fallen too, with full meters and no timed effects.
pub struct Waking;

impl Resettable for Waking {
    fn reset(&self, context: &mut Context<'_>) {
        context.world.each_of_party(|actor| {
            actor.restore();
            actor.pack.alter_all(|stack| stack.focus = None);
        });
        context.world.question = None;
        context.world.bound_for = None;
        travel::carry(context, context.world.home);
    }
}
