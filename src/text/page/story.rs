//! The journal, the bestiary, and a question that waits.

use crate::content::{CreatureId, capitalise, join_words};
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, story};
use crate::text::journal;
use crate::text::journal::Entry;

pub(super) fn journal(view: View<'_>) -> Vec<String> {
    let (open, done): (Vec<Entry>, _) =
        journal::entries(view).into_iter().partition(|it| it.next.is_some());
    let mut lines = Vec::new();
    for Entry { id, name, standing, about, next, whereabouts, spot, .. } in open {
        lines.push(format!("{name} ({standing} quest). {about}"));
        let going = spot.map(|_| format!("Type: journey {id}"));
        let words: Vec<String> = [next, whereabouts, going].into_iter().flatten().collect();
        lines.push(format!("Next: {}", words.join(" ")));
    }
    let done = join_words(done.iter().map(|entry| &entry.name), "and");
    lines.extend((!done.is_empty()).then(|| format!("Done: {done}.")));
    lines
}

pub(super) fn bestiary(view: View<'_>) -> Vec<String> {
    let line = |it: journal::Beast| {
        format!("{}: {} defeated. Type: bestiary {}", it.name, it.defeated, it.kind)
    };
    let mut lines: Vec<String> = journal::beasts(view).into_iter().map(line).collect();
    lines.extend((!lines.is_empty()).then(|| format!("{}.", journal::beasts_met(view))));
    lines
}

pub(super) fn beast(view: View<'_>, kind: CreatureId) -> Vec<String> {
    let Some(beast) = journal::beasts(view).into_iter().find(|it| it.kind == kind) else {
        return Vec::new();
    };
    let name = view.content.creatures[kind].full_name();
    vec![format!("{name}: {} defeated.", beast.defeated), beast.facts.join(" "), beast.lore]
}

/// The answers that are open, after the line that asked if `with_line`.
pub fn question(view: View<'_>, with_line: bool) -> Vec<String> {
    let asked = view.world.question.zip(talk::question(view.content, view)).filter(|_| with_line);
    let said = asked.map(|(asked, line)| {
        let name = capitalise(&view.content.creatures[asked.speaker].name);
        format!("{name}: \"{}\"", story::fill(view, &line.text))
    });
    let answers = (1..).zip(talk::answers(view));
    said.into_iter()
        .chain(answers.map(|(nth, it)| format!("{nth}. {}", story::fill(view, &it.text))))
        .collect()
}
