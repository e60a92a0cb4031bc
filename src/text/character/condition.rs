//! An actor's statuses and other temporary states, in a word or two each.

use crate::content::{ColourId, TileFlags};
use crate::engine::rules::View;
use crate::engine::rules::ground::hazard;
use crate::engine::rules::item::gear;
use crate::engine::world::{ActiveStatus, Actor};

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
        let left = turns_left(active);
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
        let words = format!("{name}{}", turns_left(it));
        Condition { words, name, is_bad: false, colour: None }
    });
    harmful_fields(view, actor).chain(active).chain(passing).chain(resisted).collect()
}

/// A status whose count has run down still holds until the turn ends.
fn turns_left(status: &ActiveStatus) -> String {
    match status.turns_left {
        None => String::new(),
        Some(0) => " (ending)".to_owned(),
        Some(turns) => format!(" {turns}"),
    }
}

/// The actor's own character hides the fields that it stands in.
fn harmful_fields<'a>(view: View<'a>, actor: &Actor) -> impl Iterator<Item = Condition> + 'a {
    let is_hurt = view.arena().has_tiles() && hazard::hurts(view, actor, actor.pos);
    let fields = view.world.map.fields_at(actor.pos).iter().filter(move |_| is_hurt);
    let kinds = fields.map(move |field| &view.content.fields[field.kind]);
    kinds.filter(|def| def.tile_flags().intersects(TileFlags::HAZARD)).map(|def| {
        let name = format!("in {}", def.name);
        Condition { words: name.clone(), name, is_bad: true, colour: None }
    })
}

/// To follow a figure: ", poisoned 12, guarding".
pub fn condition_list(view: View<'_>, actor: &Actor) -> String {
    conditions(view, actor).iter().map(|it| format!(", {}", it.words)).collect()
}
