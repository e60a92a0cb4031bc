//! What the key that repeats an ability remembers.

use crate::engine::action::{Aim, Command};
use crate::engine::rules::View;
use crate::engine::world::ActorId;
use crate::text::Aimed;

#[derive(Clone, Copy)]
pub struct LastAbility {
    pub aimed: Aimed,
    pub foe: Option<ActorId>,
}

impl LastAbility {
    /// For a command that is about to use a skill, or to cast or throw something, on the map.
    pub fn of(view: View<'_>, command: Command) -> Option<Self> {
        let (aimed, aim) = match command {
            _ if !view.arena().has_tiles() => return None,
            Command::Skill(skill, aim) => (Aimed::Skill(skill), aim),
            Command::Use(item) => (Aimed::Item(item), None),
            Command::UseOn(item, aim) => (Aimed::Item(item), Some(aim)),
            _ => return None,
        };
        aimed.ability(view)?;
        let at = match aim {
            Some(Aim::At(pos)) => Some(pos),
            Some(Aim::Toward(way)) => Some(view.world.player().pos.step(way)),
            _ => None,
        };
        let target = at.and_then(|pos| view.known_actor_at(pos));
        Some(Self { aimed, foe: target.filter(|it| it.is_hostile()).map(|it| it.id) })
    }
}
