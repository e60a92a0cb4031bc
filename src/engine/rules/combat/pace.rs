//! How long actions take.

use crate::content::{Definitions, Modifier, Percent, Talent, Ticks};
use crate::engine::rules::ability::modifier;
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Stack};

/// Any action's length, for someone hastened or slowed.
pub fn scaled_time(view: View<'_>, actor: &Actor, plain: Ticks) -> Ticks {
    if plain == Ticks::FREE {
        return plain;
    }
    plain.scaled(modifier::scale(view, actor, None, Modifier::Time))
}

pub fn step(view: View<'_>, actor: &Actor) -> Ticks {
    let pace = view.def(actor).pace.scaled(modifier::scale(view, actor, None, Modifier::Pace));
    let pace = pace.max(Ticks::QUICKEST);
    let is_slowed = actor.id.is_player() && gear::is_burdened(view.content, actor);
    if is_slowed { pace.scaled(view.content.figures.burdened_time) } else { pace }
}

/// The weapon's time × 200 / (180 + speed), and longer with fatigue.
pub fn blow_with(content: &Definitions, actor: &Actor, weapon: Option<&Stack>) -> Ticks {
    let speed = 180 + gear::talent(content, actor, Talent::Speed);
    let time = u32::from(combat::arms(content, actor, weapon).time.0);
    let time = Ticks(((400 * time + speed) / (2 * speed)).min(5000) as u16).max(Ticks::QUICKEST);
    // A quick weapon strikes again before the end of the turn has noticed an empty meter.
    let is_fatigued = actor.is_fatigued || actor.stamina.max() > 0 && actor.stamina.is_empty();
    time.scaled(if is_fatigued { content.figures.fatigued_time } else { Percent::WHOLE })
}

pub fn blow(content: &Definitions, actor: &Actor) -> Ticks {
    blow_with(content, actor, actor.pack.wielded())
}
