//! What led to a death, and what it cost.

use std::collections::VecDeque;

use crate::content::{CreatureId, MapId, Runes, SceneId, join_words};
use crate::engine::rules::View;
use crate::engine::world::{Event, EventKind, Provenance, Stack, Tone, Turn};
use crate::text::belongings::item::item_summary;
use crate::text::items;
use crate::text::surroundings::bearing;

/// Enough that those on a companion do not crowd out the player's own.
const KEPT: usize = 32;
const TOLD: usize = 4;
/// Blows from more than this many turns before a death are left out.
const RECENT_TURNS: u64 = 30;

/// The latest blows that the party has taken.
#[derive(Default)]
pub struct Wounds {
    living: VecDeque<Wound>,
    /// Those of the life that ended last, and when it did.
    fatal: (VecDeque<Wound>, Turn),
}

struct Wound {
    turn: Turn,
    victim: CreatureId,
    text: String,
}

impl Wounds {
    pub fn note(&mut self, event: &Event) {
        match (&event.what, &event.message) {
            (EventKind::Attack { target, .. }, Some(message)) if message.tone == Tone::Harm => {
                if self.living.len() == KEPT {
                    self.living.pop_front();
                }
                let text = message.text.clone();
                self.living.push_back(Wound { turn: event.turn, victim: *target, text });
            }
            (EventKind::Death { is_player: true, .. }, _) => {
                self.fatal = (std::mem::take(&mut self.living), event.turn);
            }
            _ => {}
        }
    }

    /// The blows that ended the last life, oldest first.
    pub fn last_blows(&self, view: View<'_>) -> Vec<String> {
        let (wounds, end) = &self.fatal;
        let counts = |wound: &&Wound| {
            wound.victim == view.world.player().kind && wound.turn.until(*end) <= RECENT_TURNS
        };
        let latest: Vec<_> = wounds.iter().rev().filter(counts).take(TOLD).collect();
        latest.iter().rev().map(|wound| format!("Turn {}: {}", wound.turn.0, wound.text)).collect()
    }
}

/// What the player carries and could have used.
pub fn unused(view: View<'_>) -> Option<String> {
    let is_usable =
        |stack: &&Stack| !view.content.items[stack.item].effects_at(stack.upgrades).is_empty();
    let word = |stack: &Stack| match (items::some(view.content, stack), item_summary(view, stack)) {
        (name, good) if good.is_empty() => name,
        (name, good) if stack.count > 1 && good.starts_with('+') => format!("{name} ({good} each)"),
        (name, good) => format!("{name} ({good})"),
    };
    let stacks = view.world.player().pack.stacks().iter().filter(is_usable);
    let list = join_words(stacks.map(word), "and");
    (!list.is_empty()).then(|| format!("Unused in your pack: {list}."))
}

/// Where the wallet spilled, by the nearest landmark that the player knows.
fn spilled(view: View<'_>, runes: Runes, on: MapId) -> String {
    let near = view.world.map_by_id(on).and_then(|map| {
        let (pile, _) = map.items().find(|(_, item)| matches!(item.from, Provenance::Lost))?;
        let known = map.gates().chain(map.shrines()).filter(|&pos| map.seen.contains(pos));
        let Some(landmark) = known.filter(|&pos| pos != pile).min_by_key(|pos| pos.distance(pile))
        else {
            let start = Some(map.plan().start).filter(|&start| start != pile)?;
            return Some(format!(", {} of where you enter it", bearing(start, pile)));
        };
        let name = &view.content.grounds[map.terrain(landmark)?.ground].name;
        Some(format!(", {} of the {name}", bearing(landmark, pile)))
    });
    format!(
        "{runes} fell from your wallet in {}{}. They lie there until you next die.",
        view.content.map_name(on),
        near.unwrap_or_default()
    )
}

/// What a death has cost, if this is the waking from one.
pub fn aftermath(view: View<'_>, event: &Event) -> Option<String> {
    let EventKind::Respawn { spilled: runes, erased, fell_on } = event.what else { return None };
    let kept = match runes {
        Runes::NONE => "You keep all that you carry. The gates have locked again.".to_owned(),
        _ => format!("You keep all that you carry, but {}", spilled(view, runes, fell_on)),
    };
    Some(match erased {
        Runes::NONE => kept,
        _ => format!("{kept} This death erased {erased} that you had left lying."),
    })
}

/// What is said of a game that has been won or lost.
pub fn verdict(view: View<'_>) -> &'static str {
    match view.world.has_lost {
        true => "What you came to do can no longer be done.",
        false => "You have done what you came to do.",
    }
}

/// They are for a win of the campaign, and not of an adventure that starts elsewhere.
pub fn credits(view: View<'_>) -> Option<SceneId> {
    let rules = &view.content.rules;
    rules.credits.filter(|_| view.world.has_won && view.world.home.map == rules.start)
}

/// How a game has gone, in figures.
pub fn tally(view: View<'_>) -> [String; 2] {
    let world = view.world;
    let quests = world.quests.keys().filter(|&&quest| view.has_finished(quest)).count();
    let defeated: u64 = world.bestiary.values().map(|&count| u64::from(count)).sum();
    [
        format!(
            "Turns: {}. Deaths: {}. Level: {}.",
            world.turn.0,
            world.deaths,
            world.player().level
        ),
        format!("Quests done: {quests}. Enemies defeated: {defeated}."),
    ]
}
