//! Closing with an enemy in sight, and striking until it falls.

use super::walker::Walker;
use super::{Plan, StopReason};
use crate::content::CreatureId;
use crate::engine::action::{Aim, Command};
use crate::engine::game::{Forecast, Game};
use crate::engine::rules::combat::reach;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;

pub struct Fight {
    kind: Option<CreatureId>,
    walker: Walker,
}

impl Fight {
    pub fn new(kind: Option<CreatureId>) -> Self {
        Self { kind, walker: Walker::default() }
    }

    /// Picks whoever is in reach and weakest, or else the nearest that can be walked up to.
    fn begin(&mut self, view: View<'_>) -> Result<Command, StopReason> {
        let me = view.world.player();
        let mut foes = view.world.actors_in_view();
        foes.retain(|foe| foe.is_hostile() && self.kind.is_none_or(|kind| kind == foe.kind));
        foes.sort_by_key(|foe| {
            let gap = foe.pos.distance(me.pos);
            (gap > 1 && foe.is_fixture && combat::is_deadly(view, foe, me), gap, foe.hp.now())
        });
        let mut first_refusal = None;
        for foe in foes {
            self.walker.reset();
            self.walker.sought = Some(foe.id);
            match self.engage(view, foe) {
                Err(stop @ StopReason::Barred(_)) => _ = first_refusal.get_or_insert(stop),
                outcome => return outcome,
            }
        }
        let name = self.kind.map_or("enemy", |kind| &view.content.creatures[kind].name);
        Err(first_refusal
            .unwrap_or_else(|| StopReason::barred(format!("No {name} is in sight to fight."))))
    }

    fn engage(&mut self, view: View<'_>, foe: &Actor) -> Result<Command, StopReason> {
        let me = view.world.player();
        match me.pos.direction_to(foe.pos).filter(|_| foe.pos.is_beside(me.pos)) {
            Some(way) => Ok(Command::Attack(Aim::Toward(way))),
            None if view.arena().reaches(me, foe, reach::weapon_range(view, me)).is_ok() => {
                Ok(Command::Attack(Aim::At(foe.pos)))
            }
            None => self.walker.toward(view, foe.pos, 1),
        }
    }
}

/// Whether the worst that the next action could bring leaves the player above half of their HP and
/// the party standing. No fight of a run is so. With a boss, a champion or an announced blow in
/// sight, only a step that can bring no harm is.
pub fn is_riskless(view: View<'_>, command: Command, forecast: &Forecast) -> bool {
    let is_safe_step = matches!(command, Command::Move(_)) && forecast.worst == 0;
    let hp = view.world.player().hp;
    let needs_thought = |foe: &&Actor| {
        let def = view.def(foe);
        foe.is_hostile() && (def.boss || def.champion || foe.wind_up.is_some())
    };
    view.world.run.is_none()
        && !forecast.is_grave()
        && forecast.falls.is_empty()
        && (forecast.worst == 0 || hp.now().saturating_sub(forecast.worst) > hp.max() / 2)
        && (is_safe_step || !view.world.actors_in_view().iter().any(needs_thought))
}

impl Plan for Fight {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        let Some(id) = self.walker.sought else { return self.begin(view) };
        match view.world.map.actors.get(id).filter(|foe| foe.is_hostile()) {
            Some(foe) if view.world.sees(foe.pos) => self.engage(view, foe),
            Some(foe) => {
                Err(StopReason::Ended(format!("You lose sight of {}.", view.def(foe).the())))
            }
            None => Err(StopReason::Done),
        }
    }
}
