//! What each choice of a level would change.

use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::LevelReward;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;
use crate::text::belongings::comparison::hundredths;

/// Large enough that rounding does not hide what a point of defence takes off it.
const TEST_DAMAGE: u32 = 1_000_000;

/// Levels whose choice is still to be made.
pub fn waiting(view: View<'_>) -> u32 {
    view.world.player().growth.as_ref().map_or(0, |growth| growth.choices)
}

/// What the player should do to collect what they have earned, if anything.
pub fn reminder(view: View<'_>) -> Option<&'static str> {
    let me = view.world.player();
    if waiting(view) > 0 {
        Some("Pick a level reward")
    } else if !growth::is_gain_waiting(view.content, me) {
        None
    } else if me.growth.as_ref()?.rested_level < me.level {
        Some("Rest for a level reward")
    } else {
        Some("Rest to raise a skill")
    }
}

/// Each with its name, and what it would change.
pub fn offers(view: View<'_>) -> [(LevelReward, &'static str, String); 4] {
    let me = view.world.player();
    LevelReward::ALL.map(|(_, reward)| {
        let mut grown = me.clone();
        growth::grant(&view.content.figures, &mut grown, reward);
        let rise = |figure: &dyn Fn(&Actor) -> u32| format!("{} to {}", figure(me), figure(&grown));
        let (name, change) = match reward {
            LevelReward::Hp => ("Maximum HP", format!("from {}", rise(&|it| it.hp.max()))),
            LevelReward::Atk => {
                ("Attack", format!("damage from {}", rise(&|it| combat::blow(view, it).damage)))
            }
            LevelReward::Def => {
                ("Defence", format!("you take {}% less damage", spared(view, me, &grown)))
            }
            LevelReward::En => {
                let energy = rise(&|it| it.energy.max());
                ("Energy", format!("from {energy}, and stamina {}", rise(&|it| it.stamina.max())))
            }
        };
        (reward, name, change)
    })
}

/// How much less damage `then` takes than `now`, in percent and to a tenth.
fn spared(view: View<'_>, now: &Actor, then: &Actor) -> String {
    let taken = |actor| u64::from(combat::after_armour(view, None, actor, TEST_DAMAGE));
    let before = taken(now).max(1);
    let tenths = (taken(now).saturating_sub(taken(then)) * 1000 + before / 2) / before;
    hundredths(tenths * 10)
}
