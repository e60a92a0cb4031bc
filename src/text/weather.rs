//! What the weather does, and what it will be.

use crate::content::{CreatureId, capitalise};
use crate::engine::rules::View;
use crate::engine::rules::ground::weather;

/// A change that is farther off than this many turns is not worth planning for.
const SOON: u32 = 20;

/// "Rainy in 2 turns", if the weather will change soon.
pub fn next_change(view: View<'_>) -> Option<String> {
    let (now, turns) = weather::forecast(view)?;
    let turns = turns.filter(|&turns| turns <= SOON)?;
    let phases = &view.content.climates[view.world.map.plan().weather?].phases;
    let nth = phases.iter().position(|phase| std::ptr::eq(phase, now))?;
    let next = capitalise(&phases[(nth + 1) % phases.len()].id.spoken());
    Some(if turns == 1 { format!("{next} next turn") } else { format!("{next} in {turns} turns") })
}

/// What each weather of this map does to a kind of creature, a sentence each.
pub fn effects_on(view: View<'_>, kind: CreatureId) -> Vec<String> {
    let Some(climate) = view.world.map.plan().weather.filter(|_| weather::phase(view).is_some())
    else {
        return Vec::new();
    };
    let mut sentences = Vec::new();
    for phase in &view.content.climates[climate].phases {
        let name = phase.id.spoken();
        if let Some(share) = phase.damage.get(kind) {
            sentences.push(format!("While it is {name}, it deals {share} of its usual damage."));
        }
        if let Some(hp) = phase.heals.get(kind) {
            sentences.push(format!("While it is {name}, it heals {hp} HP a turn."));
        }
    }
    sentences
}
