//! What each choice of a level would change.

use crate::engine::rules::party::growth;
use crate::engine::rules::party::growth::LevelReward;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;

/// Levels whose choice is still to be made.
pub fn waiting(view: View<'_>) -> u32 {
    view.world.player().growth.as_ref().map_or(0, |growth| growth.choices)
}

/// Each with its name, and a figure before and after.
pub fn offers(view: View<'_>) -> [(LevelReward, &'static str, String); 4] {
    let content = view.content;
    let me = view.world.player();
    LevelReward::ALL.map(|(_, reward)| {
        let mut grown = me.clone();
        growth::grant(&content.figures, &mut grown, reward);
        let (name, what) = match reward {
            LevelReward::Hp => ("Health", "maximum HP"),
            LevelReward::Atk => ("Attack", "your blow"),
            LevelReward::Def => ("Defence", "a blow of 1000 hurts"),
            LevelReward::En => ("Energy", "more stamina, and energy"),
        };
        let figure = |actor: &Actor| match reward {
            LevelReward::Hp => actor.hp.max(),
            LevelReward::Atk => combat::blow(view, actor).damage,
            LevelReward::Def => combat::after_armour(view, None, actor, 1000),
            LevelReward::En => actor.energy.max(),
        };
        (reward, name, format!("{what} {}, not {}", figure(&grown), figure(me)))
    })
}
