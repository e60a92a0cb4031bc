//! What someone is under, in a word or two each.

use crate::content::ColourId;
use crate::rules::{Scene, gear};
use crate::world::Actor;

pub struct Condition {
    /// With the turns that are left: "poisoned 12".
    pub words: String,
    /// Without them.
    pub name: String,
    pub is_bad: bool,
    pub colour: Option<ColourId>,
}

pub fn conditions(scene: Scene<'_>, actor: &Actor) -> Vec<Condition> {
    let lasting = actor.statuses.iter().map(|lasting| {
        let def = &scene.content.statuses[lasting.status];
        let left = lasting.turns_left.map_or(String::new(), |turns| format!(" {turns}"));
        let name = def.name.to_string();
        Condition { words: format!("{name}{left}"), name, is_bad: def.ailment, colour: def.colour }
    });
    let passing = [
        (actor.is_fatigued, "fatigued", true),
        (actor.id.is_player() && gear::is_burdened(scene.content, actor), "burdened", true),
        (actor.is_guarding, "guarding", false),
        (actor.poise.is_some(), "winding up", true),
    ];
    let passing = passing.into_iter().filter(|(holds, ..)| *holds);
    let passing = passing.map(|(_, words, is_bad)| Condition {
        words: words.into(),
        name: words.into(),
        is_bad,
        colour: None,
    });
    lasting.chain(passing).collect()
}

/// To follow a figure: ", poisoned 12, guarding".
pub fn condition_list(scene: Scene<'_>, actor: &Actor) -> String {
    conditions(scene, actor).iter().map(|it| format!(", {}", it.words)).collect()
}
