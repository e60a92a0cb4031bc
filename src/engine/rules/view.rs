//! A game to look at.

use crate::content::{Combat, CreatureDef, Definitions, GroundDef, QuestId};
use crate::engine::world::{Actor, ActorId, World};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub content: &'a Definitions,
    pub world: &'a World,
}

impl<'a> View<'a> {
    #[inline]
    pub fn actor(self, id: ActorId) -> &'a Actor {
        &self.world.map.actors[id]
    }

    #[inline]
    pub fn def(self, actor: &Actor) -> &'a CreatureDef {
        &self.content.creatures[actor.kind]
    }

    /// `None` past the edge of the map.
    pub fn ground(self, pos: Pos) -> Option<&'a GroundDef> {
        self.world.map.terrain(pos).map(|terrain| &self.content.grounds[terrain.ground])
    }

    pub fn ground_name(self, pos: Pos) -> &'a str {
        self.ground(pos).map_or("edge of the world", |ground| &ground.name)
    }

    /// Whoever the player sees on a tile, or remembers there because they never move.
    pub fn known_actor_at(self, pos: Pos) -> Option<&'a Actor> {
        let map = &self.world.map;
        if self.world.sees(pos) { map.actor_at(pos) } else { map.known().fixture_at(pos) }
    }

    #[inline]
    pub fn is_overworld(self) -> bool {
        self.world.map.plan().setting.combat == Combat::Battle
    }

    /// Whether the rules that only the Realm has are in force.
    #[inline]
    pub fn is_in_realm(self) -> bool {
        self.world.map.plan().setting.realm && self.world.run.is_none()
    }

    /// Whether every step of a quest is done, and its reward given.
    pub fn has_finished(self, quest: QuestId) -> bool {
        self.world
            .quests
            .get(&quest)
            .is_some_and(|&done| done > self.content.quests[quest].steps.len())
    }
}
