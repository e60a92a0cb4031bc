//! One way that things could go, and the steps that split it into more.

use super::Threat;
use crate::content::{Definitions, Side, Ticks};
use crate::engine::action::AnyAction;
use crate::engine::behaviour::PathCache;
use crate::engine::game::schedule::Schedule;
use crate::engine::rules::Context;
use crate::engine::world::{Actor, ActorId, Cause, Dice, Probability, World};

/// How many actors one forecast may copy in all, which keeps it quick in any crowd.
const MOST_COPIES: usize = 400_000;

#[derive(Clone)]
pub struct Future {
    pub world: Box<World>,
    pub schedule: Schedule,
    pub probability: Probability,
    pub hurt_by: Vec<Threat>,
}

impl Future {
    /// The present, before the action.
    pub fn new(mut world: World) -> Self {
        // Henchmen who are already down must not count as new falls.
        let map = &world.map;
        world.party.members.retain(|&id| map.actors.get(id).is_some());
        // With no foe in sight, where the townsfolk stroll is not worth following.
        if !world.map.actors.iter().any(Actor::is_hostile) {
            for actor in world.map.actors.iter_mut().filter(|it| it.side == Side::Neutral) {
                actor.busy = Ticks(u16::MAX);
            }
        }
        Self {
            world: Box::new(world),
            schedule: Schedule::Over,
            probability: Probability::CERTAIN,
            hurt_by: Vec::new(),
        }
    }

    pub fn hp(&self) -> u32 {
        self.world.player().hp.now()
    }

    pub fn fallen_henchmen(&self) -> impl Iterator<Item = ActorId> {
        self.world.henchmen().filter(|it| it.hp.is_empty()).map(|it| it.id)
    }
}

/// Plays futures on.
pub struct Explorer<'a> {
    content: &'a Definitions,
    /// Shared by the futures whose map is still as it was at `revision`.
    paths: PathCache,
    revision: u32,
    copies_left: usize,
}

impl<'a> Explorer<'a> {
    pub fn new(content: &'a Definitions, world: &World) -> Self {
        Self {
            content,
            paths: PathCache::default(),
            revision: world.map.revision(),
            copies_left: MOST_COPIES,
        }
    }

    /// Each way that the action itself could go. `None` if there are too many.
    pub fn begin(&mut self, present: &Future, action: &AnyAction) -> Option<Vec<Future>> {
        self.split(present, |schedule, context, _| {
            *schedule = Schedule::begin(context, action);
            Threat::OwnAction
        })
    }

    /// Each way that the next step could go. `None` if there are too many.
    pub fn step(&mut self, future: &Future) -> Option<Vec<Future>> {
        self.split(future, |schedule, context, paths| {
            let acted = schedule.step(context, paths);
            let actor = acted.and_then(|id| future.world.map.actors.get(id));
            actor.map_or(Threat::Surroundings, |actor| Threat::Foe(actor.id, actor.kind))
        })
    }

    /// `play` returns what is to blame if the player is hurt.
    fn split(
        &mut self,
        from: &Future,
        play: impl Fn(&mut Schedule, &mut Context<'_>, &mut PathCache) -> Threat,
    ) -> Option<Vec<Future>> {
        let mut own_paths = PathCache::default();
        let is_unchanged = from.world.map.revision() == self.revision;
        let paths = if is_unchanged { &mut self.paths } else { &mut own_paths };
        let ways = Dice::each_way(from.probability, |dice| {
            self.copies_left = self.copies_left.checked_sub(from.world.map.actors.slots())?;
            let mut future = from.clone();
            let world = &mut future.world;
            let mut context =
                Context { content: self.content, world, dice, events: &mut Vec::new() };
            let blamed = play(&mut future.schedule, &mut context, paths);
            if future.world.map.id != from.world.map.id {
                // The player knows nothing of who waits on another map.
                future.world.forget_all_but_the_party();
            }
            let has_fallen = future.world.fallen != from.world.fallen;
            if has_fallen && let Some(Cause::Ground(ground)) = future.world.fallen {
                future.hurt_by.push(Threat::Ground(ground));
            } else if has_fallen || future.hp() < from.hp() {
                future.hurt_by.push(blamed);
            }
            Some(future)
        })?;
        let futures =
            ways.into_iter().map(|(future, probability)| Future { probability, ..future });
        Some(futures.collect())
    }
}
