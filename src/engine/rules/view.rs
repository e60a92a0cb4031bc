//! A game to look at.

use crate::content::{Combat, Condition, CreatureDef, Definitions, GroundDef, QuestId};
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

    /// "you guard", "the bandit guards".
    pub fn does(self, actor: &Actor, verb: &str) -> String {
        let verb = match verb {
            _ if actor.id.is_player() => verb.to_owned(),
            "are" => "is".to_owned(),
            _ => format!("{verb}s"),
        };
        format!("{} {verb}", self.def(actor).the())
    }

    #[inline]
    pub fn is_overworld(self) -> bool {
        self.world.map.plan().setting.combat == Combat::Battle
    }

    /// Whether every step of a quest is done, and its reward given.
    pub fn has_finished(self, quest: QuestId) -> bool {
        self.world
            .quests
            .get(&quest)
            .is_some_and(|&done| done > self.content.quests[quest].steps.len())
    }

    pub fn holds(self, condition: &Condition) -> bool {
        match condition {
            Condition::Always => true,
            Condition::Flag(flag) => self.world.flags.contains(flag),
            Condition::Carries(item) => self.world.player().pack.carries(*item),
            Condition::Not(inner) => !self.holds(inner),
            Condition::All(inner) => inner.iter().all(|each| self.holds(each)),
            Condition::Any(inner) => inner.iter().any(|each| self.holds(each)),
            Condition::Holds(item, count) => self.world.player().pack.count(*item) >= *count,
            Condition::Wears(item) => {
                self.world.player().pack.equipped().any(|it| it.item == *item)
            }
            Condition::Affords(price) => self.world.wallet >= *price,
            Condition::Level(level) => self.world.player().level >= *level,
            Condition::Deaths(deaths) => self.world.deaths >= *deaths,
            Condition::Henchmen(count) => self.world.party.members.len() >= usize::from(*count),
            Condition::Defeated(kind, count) => {
                self.world.bestiary.get(kind).unwrap_or(&0) >= count
            }
            Condition::Visited(map) => self.world.map_by_id(*map).is_some(),
            Condition::Done(quest) => self.has_finished(*quest),
            Condition::Ground(mark, ground) => {
                let map = &self.world.map;
                let mut marked =
                    map.plan().marked(*mark).filter_map(|pos| map.terrain(pos)).peekable();
                marked.peek().is_some() && marked.all(|terrain| terrain.ground == *ground)
            }
        }
    }
}
