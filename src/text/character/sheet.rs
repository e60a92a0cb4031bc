//! The figures of one of the party, for the screens that list them.

use crate::content::{Talent, capitalise};
use crate::engine::rules::combat::pace;
use crate::engine::rules::item::gear;
use crate::engine::rules::party::growth;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Mastery, Meter};
use crate::text::belongings::gear::turns;

/// A name and its value.
pub type Figure = (String, String);

/// A skill or a mastery, with how near practice has brought its next point.
pub struct Skill {
    pub figure: Figure,
    pub practice: Meter,
}

/// Toward the next level.
pub fn experience(view: View<'_>, actor: &Actor) -> Meter {
    let earned = actor.growth.as_ref().map_or(0, |growth| growth.exp.0);
    Meter::new(earned, growth::next_level_cost(view.content, actor.level).0)
}

/// With what gear adds: "20+3".
fn talent(view: View<'_>, actor: &Actor, talent: Talent) -> Figure {
    let bare = gear::bare_talent(view.content, actor, talent);
    let value = match i64::from(gear::talent(view.content, actor, talent)) - i64::from(bare) {
        0 => bare.to_string(),
        added => format!("{bare}{added:+}"),
    };
    (capitalise(talent.name()), value)
}

pub fn stats(view: View<'_>, actor: &Actor) -> Vec<Figure> {
    let stats = Talent::ALL.into_iter().filter(|(_, it)| !it.is_skill());
    stats.map(|(_, stat)| talent(view, actor, stat)).collect()
}

/// The four skills, then the two masteries.
pub fn skills(view: View<'_>, actor: &Actor) -> Vec<Skill> {
    let Some(grown) = &actor.growth else { return Vec::new() };
    let figures = &view.content.figures;
    let toward =
        |done, needed: Option<u32>| needed.map_or(Meter::full(1), |it| Meter::new(done, it));
    let skill = |(_, skill)| Skill {
        figure: talent(view, actor, skill),
        practice: toward(grown.practice(skill), growth::uses_needed(figures, grown, skill)),
    };
    let level = |(name, mastery): (&str, Mastery)| Skill {
        figure: (name.to_owned(), mastery.level.to_string()),
        practice: toward(mastery.kills, growth::kills_needed(figures, mastery)),
    };
    let levels = [("Blow mastery", grown.melee), ("Shot mastery", grown.bow)].map(level);
    Talent::ALL.into_iter().filter(|(_, it)| it.is_skill()).map(skill).chain(levels).collect()
}

/// Damage and AC come first.
pub fn fighting(view: View<'_>, actor: &Actor) -> Vec<Figure> {
    let content = view.content;
    let blow = combat::blow(view, actor);
    let (_, block_chance) = combat::block(view, actor, actor, false).unwrap_or_default();
    let (atk, def) = actor.growth.as_ref().map_or((0, 0), |growth| (growth.atk, growth.def));
    let figures = [
        ("Damage", format!("{} at {}", blow.damage, blow.hit)),
        ("AC", gear::ac(content, actor).to_string()),
        ("Block", block_chance.to_string()),
        ("Blow time", turns(pace::blow(content, actor))),
        ("Attack", atk.to_string()),
        ("Defence", def.to_string()),
    ];
    // In a run attack and defence only follow the level, so they are left out.
    let shown = figures.len() - if view.world.run.is_some() { 2 } else { 0 };
    figures.into_iter().take(shown).map(|(name, value)| (name.to_owned(), value)).collect()
}

/// Weight against the limit: "40/120".
pub fn load(view: View<'_>, actor: &Actor) -> String {
    let (weight, limit) = gear::load(view.content, actor);
    format!("{weight}/{limit}")
}
