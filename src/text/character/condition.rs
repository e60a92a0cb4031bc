//! An actor's statuses and other temporary states, in a word or two each.

use crate::content::ColourId;
use crate::engine::rules::View;
use crate::engine::rules::item::gear;
use crate::engine::world::Actor;

pub struct Condition {
    /// With the turns that are left: "poisoned 12".
    pub words: String,
    /// Without them.
    pub name: String,
    pub is_bad: bool,
    pub colour: Option<ColourId>,
}

pub fn conditions(view: View<'_>, actor: &Actor) -> Vec<Condition> {
    let active = actor.statuses.iter().map(|active| {
        let def = &view.content.statuses[active.status];
        let left = active.turns_left.map_or(String::new(), |turns| format!(" {turns}"));
        let name = def.name.to_string();
        Condition { words: format!("{name}{left}"), name, is_bad: def.ailment, colour: def.colour }
    });
    let passing = [
        (actor.is_fatigued, "fatigued", true),
        (actor.id.is_player() && gear::is_burdened(view.content, actor), "burdened", true),
        (actor.is_asleep, "asleep", false),
        (actor.is_guarding, "guarding", false),
        (actor.wind_up.is_some(), "winding up", true),
    ];
    let passing = passing.into_iter().filter(|(holds, ..)| *holds);
    let passing = passing.map(|(_, words, is_bad)| Condition {
        words: words.into(),
        name: words.into(),
        is_bad,
        colour: None,
    });
    let resisted = actor.resisted.iter().map(|it| {
        let name = format!("can't be {}", view.content.statuses[it.status].name);
        let words = format!("{name} {}", it.turns_left.unwrap_or(0));
        Condition { words, name, is_bad: false, colour: None }
    });
    active.chain(passing).chain(resisted).collect()
}

/// To follow a figure: ", poisoned 12, guarding".
pub fn condition_list(view: View<'_>, actor: &Actor) -> String {
    conditions(view, actor).iter().map(|it| format!(", {}", it.words)).collect()
}
