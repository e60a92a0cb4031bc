//! A run in words: its messages, and what a shrine offers.

pub mod build;
pub mod section;
pub mod stairs;
pub mod story;

pub use section::Section;

use super::codex::Entry;
use crate::content::{ArtId, capitalise};
use crate::engine::rules::View;
use crate::engine::rules::run::{dawn, offer};
use crate::engine::world::{Offering, RunNotice, Tone};

pub const REST_RULE: &str = "A rest here heals you and your party in full, but only once.";

/// "level 3 of 12".
pub fn level_of_all(view: View<'_>) -> String {
    let words =
        view.run_level().map(|it| format!("level {} of {}", it.index + 1, it.mode.levels.0.len()));
    words.unwrap_or_default()
}

pub fn dawn_in_words(view: View<'_>) -> String {
    match dawn::turns_left(view).unwrap_or(0) {
        0 => "Dawn has come.".to_owned(),
        1 => "Dawn is 1 turn off.".to_owned(),
        turns => format!("Dawn is {turns} turns off."),
    }
}

/// "Level 3 of 12. Dawn is 400 turns off."
pub fn progress(view: View<'_>) -> String {
    format!("{}. {}", capitalise(&level_of_all(view)), dawn_in_words(view))
}

/// What the shrine in reach offers, each with its number and its rules.
pub fn offers(view: View<'_>) -> Vec<String> {
    let offerings = offer::offerings(view);
    let question = offerings.first().and_then(|&first| notice(view, RunNotice::Offers(first)));
    let answers = (1..).zip(offerings).map(|(number, it)| format!("{number}. {}", offer(view, it)));
    question.map(|(_, text)| text).into_iter().chain(answers).collect()
}

pub fn notice(view: View<'_>, notice: RunNotice) -> Option<(Tone, String)> {
    let level = view.run_level()?;
    let name = |art: ArtId| &view.content.arts[art].name;
    Some(match notice {
        RunNotice::Arrived => {
            let sign = level.sign.map(|sign| format!(" {}", sign.text(level.mode)));
            let sign = sign.unwrap_or_default();
            (Tone::Plain, progress(view) + &sign)
        }
        RunNotice::DawnNears(turns) => (Tone::Warning, format!("Dawn is {turns} turns off.")),
        RunNotice::Dawn => (Tone::Harm, level.mode.dawn.text.to_string()),
        RunNotice::Offers(Offering::Replace { new, .. }) => {
            let most = level.mode.max_arts;
            (Tone::Story, format!("You can hold {most} arts. Which makes room for {}?", name(new)))
        }
        RunNotice::Offers(_) => (Tone::Story, "The shrine offers you one of these.".into()),
        RunNotice::Forgot(art) => (Tone::Plain, format!("You forget {}.", name(art))),
    })
}

/// A few words that name an offer.
pub fn offer_label(view: View<'_>, offering: Offering) -> String {
    let content = view.content;
    match offering {
        Offering::Learn(id) => {
            let art = &content.arts[id];
            match (art.deepens, art.discipline) {
                (Some(base), _) => format!("{} (deepens {})", art.name, content.arts[base].name),
                (_, Some(school)) => format!("{} ({})", art.name, content.disciplines[school].name),
                (None, None) => art.name.to_string(),
            }
        }
        Offering::Spare => {
            view.mode().map(|it| it.spare_offer.text.to_string()).unwrap_or_default()
        }
        Offering::Replace { old, .. } => format!("Forget {}", content.arts[old].name),
        Offering::Reconsider => "Keep them all, and look again".into(),
    }
}

/// What an offer's art does, a sentence each.
pub fn offer_facts(view: View<'_>, offering: Offering) -> Vec<String> {
    match offering {
        Offering::Learn(art) | Offering::Replace { old: art, .. } => Entry::Art(art).facts(view),
        Offering::Spare | Offering::Reconsider => Vec::new(),
    }
}

/// The label and the facts in one line.
pub fn offer(view: View<'_>, offering: Offering) -> String {
    let label = format!("{}.", offer_label(view, offering).trim_end_matches('.'));
    [vec![label], offer_facts(view, offering)].concat().join(" ")
}
