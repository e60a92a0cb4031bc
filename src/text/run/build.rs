//! Who the player is in a run: the calling, its flaw, the arts and the gear.

use super::Section;
use crate::content::{ArtId, Mode, capitalise, join_words};
use crate::engine::rules::View;
use crate::engine::rules::run::offer;
use crate::engine::world::{Stack, Tone};
use crate::mapgen::run::Depth;
use crate::text::ability::Describer;
use crate::text::codex::Entry;
use crate::text::items;

/// A calling as it begins. `view` is of a new run.
pub fn calling(view: View<'_>) -> Vec<Section> {
    let Some(calling) = view.calling() else { return Vec::new() };
    let content = view.content;
    let mut about = Section::new(&*calling.name);
    about.say(Tone::Speech, &*calling.about);
    let mut art = Section::new(format!("Art: {}", content.arts[calling.art].name));
    art.say(Tone::Plain, Entry::Art(calling.art).rules(view).join(" "));
    let mut kit = Section::new("Kit");
    let gifts = Vec::from_iter(calling.kit.iter().map(|&gift| Stack::from(gift)));
    kit.say(Tone::Plain, sentence(&items::list(content, &gifts)));
    let henchmen = join_words(calling.henchmen.iter().map(|&it| content.creatures[it].a()), "and");
    kit.list("With you: ", Tone::Plain, sentence(&henchmen));
    vec![about, art, flaw(view), kit]
}

pub fn flaw(view: View<'_>) -> Section {
    let Some(calling) = view.calling() else { return Section::new("Flaw") };
    let mut section = Section::new(format!("Flaw: {}", calling.flaw));
    let rules = Describer::of_player(view).traits(&calling.modifiers, &calling.triggers);
    section.say(Tone::Warning, Vec::from_iter(rules.iter().map(|it| sentence(it))).join(" "));
    section
}

pub fn hardships(mode: &Mode, depth: Depth) -> Section {
    let mut section = Section::new(format!("Depth {depth}"));
    for (number, hardship) in (1..=depth.0).zip(&mode.depths) {
        section.list(format!("{number:>2}. "), Tone::Warning, &*hardship.text);
    }
    section
}

/// The known arts that deepen this one.
pub fn deepenings(view: View<'_>, base: ArtId) -> Vec<ArtId> {
    let known = view.arts(view.world.player());
    known.filter(|&art| view.content.arts[art].deepens == Some(base)).collect()
}

/// Each art that takes a place, with its deepenings: "Brace + Dig In".
pub fn art_names(view: View<'_>) -> Vec<String> {
    let name = |base| {
        let arts = [base].into_iter().chain(deepenings(view, base));
        Vec::from_iter(arts.map(|art| Entry::Art(art).name(view))).join(" + ")
    };
    offer::held_arts(view).into_iter().map(name).collect()
}

/// "Arts: 2 of 5".
pub fn art_count(view: View<'_>) -> String {
    let most = view.mode().map_or(0, |mode| mode.max_arts.get());
    format!("Arts: {} of {most}", offer::held_arts(view).len())
}

/// The rules of every known art, and of the flaw.
pub fn arts(view: View<'_>) -> Vec<Section> {
    let mut sections = Vec::new();
    for base in offer::held_arts(view) {
        let mut section = Section::new(Entry::Art(base).name(view));
        section.say(Tone::Plain, Entry::Art(base).rules(view).join(" "));
        for deeper in deepenings(view, base).into_iter().map(Entry::Art) {
            let rules = deeper.rules(view).join(" ");
            section.list("+ ", Tone::Good, format!("{}. {rules}", deeper.name(view)));
        }
        sections.push(section);
    }
    sections.push(flaw(view));
    sections
}

/// The arts, the gear and the pack, by name.
pub fn summary(view: View<'_>) -> Section {
    let content = view.content;
    let me = view.world.player();
    let mut section = Section::new("Build");
    section.list("Arts:  ", Tone::Plain, sentence(&art_names(view).join(", ")));
    let worn = me.pack.equipped().map(|stack| items::name(content, stack));
    section.list("Gear:  ", Tone::Plain, sentence(&Vec::from_iter(worn).join(", ")));
    let carried = me.pack.stacks().iter().filter(|stack| stack.slot.is_none());
    section.list("Pack:  ", Tone::Plain, sentence(&items::list(content, carried)));
    let party = view.world.henchmen().map(|member| {
        let fate = if member.hp.is_empty() { " (fallen)" } else { "" };
        view.def(member).a() + fate
    });
    section.list("Party: ", Tone::Plain, sentence(&join_words(party, "and")));
    section
}

/// Nothing stays nothing.
fn sentence(words: &str) -> String {
    if words.is_empty() { String::new() } else { capitalise(words) + "." }
}
