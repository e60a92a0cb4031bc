//! Notices what the player should see before another of their keys is obeyed.

use crate::content::MapId;
use crate::engine::world::{ActorId, World};

/// Why keys that were typed ahead are dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFlush {
    /// A wound, a new map, or an enemy that comes into view or into reach.
    Danger,
    /// A question or a page that they did not ask for.
    Prompt,
}

/// The parts of a game whose change could surprise the player.
pub struct Situation {
    prompts: u64,
    map: MapId,
    hp: u32,
    /// Those in view, and whether each is beside the player.
    foes: Vec<(ActorId, bool)>,
}

impl Situation {
    /// `prompts` counts the screens that have opened unasked.
    pub fn of(world: &World, prompts: u64) -> Self {
        let me = world.player();
        let foes = world.actors_in_view().into_iter();
        let foes =
            foes.filter(|it| it.is_hostile()).map(|it| (it.id, it.pos.distance(me.pos) <= 1));
        Self { prompts, map: world.map.id, hp: me.hp.now(), foes: foes.collect() }
    }

    pub fn since(&self, before: &Self) -> Option<InputFlush> {
        let is_new = |&(foe, is_beside): &(ActorId, bool)| {
            !before.foes.iter().any(|&(old, was_beside)| old == foe && (was_beside || !is_beside))
        };
        if self.prompts != before.prompts {
            return Some(InputFlush::Prompt);
        }
        (self.hp < before.hp || self.map != before.map || self.foes.iter().any(is_new))
            .then_some(InputFlush::Danger)
    }
}
