//! The level that is shown for a creature: one scale of strength, worked out from its figures.

use crate::content::{Effect, Level, Percent};
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;

/// The damage a turn times the HP of a creature of level 1.
const POWER_OF_LEVEL_ONE: u128 = 550;
/// What striking from a distance adds to a creature's damage.
const WITH_RANGE: Percent = Percent(125);

/// The party's levels count their growth, and a run has no levels. For anyone else it is the square
/// root of their power, so that levels add up: two of level 10 are a match for one of about 20.
pub fn shown_level(view: View<'_>, actor: &Actor) -> Level {
    if actor.growth.is_some() || view.world.run.is_some() {
        return actor.level;
    }
    let armour = u128::from(gear::ac(view.content, actor)) + 200;
    let toughness = u128::from(actor.hp.max()) * armour / 200;
    let power = toughness * u128::from(damage_a_turn(view, actor));
    // Twice the root, so that halving it rounds to the nearest.
    let level = (4 * power / POWER_OF_LEVEL_ONE).isqrt().div_ceil(2);
    Level::clamped(u32::try_from(level).unwrap_or(u32::MAX))
}

/// Its mean damage, if one attack in three is its strongest. Weather and statuses are left out, so
/// that a creature's level holds still.
fn damage_a_turn(view: View<'_>, actor: &Actor) -> u32 {
    let def = view.def(actor);
    let arms = combat::arms(view.content, actor, actor.pack.wielded());
    let landed = Percent(arms.hit.percent()).of(arms.base.saturating_add(arms.bonus));
    let plain = landed.saturating_mul(100) / u32::from(arms.time.0.max(1));
    let of_effect = |effect: &Effect| match effect {
        Effect::Strike(strike) => strike.damage.of(plain),
        Effect::Wound(wound) => wound.damage,
        _ => 0,
    };
    let of_ability = |id| {
        let effects = Effect::all(&view.content.ability(id).effects);
        effects.into_iter().map(of_effect).fold(0, u32::saturating_add)
    };
    let strongest = def.abilities().into_iter().map(of_ability).fold(plain, u32::max);
    let mean = plain + (strongest - plain) / 3;
    def.might(actor.level).of(if arms.range > 1 { WITH_RANGE.of(mean) } else { mean })
}
