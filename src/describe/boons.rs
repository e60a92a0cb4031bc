//! What each choice of a level would change.

use crate::rules::growth::{self, Boon};
use crate::rules::{Scene, combat};
use crate::world::Actor;

/// Levels whose choice is still to be made.
pub fn waiting(scene: Scene<'_>) -> u32 {
    scene.world.player().growth.as_ref().map_or(0, |growth| growth.choices)
}

/// Each with its name, and a figure before and after.
pub fn offers(scene: Scene<'_>) -> [(Boon, &'static str, String); 4] {
    let (content, me) = (scene.content, scene.world.player());
    Boon::ALL.map(|(_, boon)| {
        let mut grown = me.clone();
        growth::grant(&content.figures, &mut grown, boon);
        let (name, what) = match boon {
            Boon::Hp => ("Health", "maximum HP"),
            Boon::Atk => ("Attack", "your blow"),
            Boon::Def => ("Defence", "a blow of 1000 hurts"),
            Boon::En => ("Energy", "more stamina, and energy"),
        };
        let figure = |actor: &Actor| match boon {
            Boon::Hp => actor.hp.max(),
            Boon::Atk => combat::blow(scene, actor).damage,
            Boon::Def => combat::after_armour(content, actor, 1000),
            Boon::En => actor.energy.max(),
        };
        (boon, name, format!("{what} {}, not {}", figure(&grown), figure(me)))
    })
}
