//! Staying alive.

use super::{Memory, Proposals, View, lore};

/// Percentages of maximum HP.
const FEARED_FROM_A_STRANGER: u32 = 50;
const WORTH_A_VIAL_BELOW: u32 = 60;
const WORTH_A_REST_BELOW: u32 = 60;

/// Drinks a vial when this turn's blows could be the last.
pub fn heal(view: &View, memory: &mut Memory) -> Proposals {
    let feared = view.player.max_hp * FEARED_FROM_A_STRANGER / 100;
    let blows = view.foes_in_reach().map(|foe| memory.hardest_blow(foe.kind).unwrap_or(feared));
    let is_urgent = blows.sum::<u32>() >= view.player.hp && view.hp_percent() < WORTH_A_VIAL_BELOW;
    // A plain vial gives back less than the turn costs.
    let can_help = view.upgraded(lore::VIAL) > 0;
    Vec::from_iter((is_urgent && can_help).then(|| format!("use {}", lore::VIAL)))
}

/// Strikes the foe that is nearest to falling.
pub fn fight_back(view: &View, _: &mut Memory) -> Proposals {
    Vec::from_iter(view.foes_in_reach().min_by_key(|foe| foe.hp).map(|foe| view.attack(foe)))
}

/// Once hurt, finds water and drinks until whole.
pub fn rest(view: &View, memory: &mut Memory) -> Proposals {
    let until = if memory.is_resting { 100 } else { WORTH_A_REST_BELOW };
    memory.is_resting = view.hp_percent() < until;
    if !memory.is_resting {
        return Vec::new();
    }
    vec!["drink".to_owned(), format!("step {}", lore::WATER)]
}
