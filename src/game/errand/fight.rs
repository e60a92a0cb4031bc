//! Closing with an enemy in sight, and striking until it falls.

use super::walker::Walker;
use super::{Halt, Plan};
use crate::action::{Aim, Order};
use crate::content::CreatureId;
use crate::game::Game;
use crate::rules::{Scene, combat, reach};
use crate::world::Actor;

pub struct Fight {
    kind: Option<CreatureId>,
    walker: Walker,
}

impl Fight {
    pub fn new(kind: Option<CreatureId>) -> Self {
        Self { kind, walker: Walker::default() }
    }

    /// Picks whoever is in reach and weakest, or else the nearest that can be walked up to.
    fn begin(&mut self, scene: Scene<'_>) -> Result<Order, Halt> {
        let me = scene.world.player();
        let mut foes = scene.world.actors_in_view();
        foes.retain(|foe| foe.is_hostile() && self.kind.is_none_or(|kind| kind == foe.kind));
        foes.sort_by_key(|foe| {
            let gap = foe.pos.distance(me.pos);
            (gap > 1 && foe.is_fixture && combat::is_deadly(scene, foe, me), gap, foe.hp.now())
        });
        let mut first_halt = None;
        for foe in foes {
            self.walker.forget();
            self.walker.sought = Some(foe.id);
            match self.engage(scene, foe) {
                Err(halt @ Halt::Barred(_)) => _ = first_halt.get_or_insert(halt),
                outcome => return outcome,
            }
        }
        let name = self.kind.map_or("enemy", |kind| &scene.content.creatures[kind].name);
        Err(first_halt.unwrap_or_else(|| Halt::barred(format!("No {name} is in sight to fight."))))
    }

    fn engage(&mut self, scene: Scene<'_>, foe: &Actor) -> Result<Order, Halt> {
        let me = scene.world.player();
        match me.pos.direction_to(foe.pos).filter(|_| foe.pos.is_beside(me.pos)) {
            Some(way) => Ok(Order::Attack(Aim::Toward(way))),
            None if reach::check(scene, me, foe, reach::weapon_range(scene, me)).is_ok() => {
                Ok(Order::Attack(Aim::At(foe.pos)))
            }
            None => self.walker.toward(scene, foe.pos, 1),
        }
    }
}

impl Plan for Fight {
    fn next(&mut self, game: &Game) -> Result<Order, Halt> {
        let scene = game.scene();
        let Some(id) = self.walker.sought else { return self.begin(scene) };
        match scene.world.map.actors.get(id).filter(|foe| foe.is_hostile()) {
            Some(foe) if scene.world.sees(foe.pos) => self.engage(scene, foe),
            Some(foe) => Err(Halt::Ended(format!("You lose sight of {}.", scene.def(foe).the()))),
            None => Err(Halt::Done),
        }
    }
}
