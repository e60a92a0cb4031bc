//! Brings a suspended game up to its last action, by playing what its recording holds beyond it.

use crate::content::{Content, Fault, LoadError};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::save::{Entry, Recorded, Unread};
use crate::tools::script::Script;

pub struct Recovered {
    pub game: Game,
    pub unread: Vec<Unread>,
    pub progress: Progress,
}

/// How far through its recording a game has been brought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// To the end, under the rules that it was made with, so the recording can go on.
    End,
    /// To the end, but other rules or a crash mean that the next part must begin.
    EndOfClosedPart,
    /// To the action before the one on which the program crashed.
    Crash,
    Short {
        lost: usize,
        why: Obstacle,
    },
    /// The recording is missing, or does not pass through this save.
    Nowhere,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    OtherRules,
    Damage,
}

impl Recovered {
    pub fn unrecorded(game: Game) -> Self {
        Self { game, unread: Vec::new(), progress: Progress::Nowhere }
    }

    /// What the player must be told of actions that were left out.
    pub fn warning(&self) -> Option<String> {
        let turn = self.game.turn();
        match self.progress {
            Progress::End | Progress::EndOfClosedPart | Progress::Nowhere => None,
            Progress::Crash => {
                Some("The game crashed on your last action, which is undone.".into())
            }
            Progress::Short { lost, why } => {
                let why = match why {
                    Obstacle::OtherRules => "The rules have changed since the game was cut off",
                    Obstacle::Damage => "The end of the recording is damaged",
                };
                let lost = match lost {
                    1 => "last action is".to_owned(),
                    _ => format!("last {lost} actions are"),
                };
                Some(format!("{why}. Your {lost} lost: this is turn {turn}."))
            }
        }
    }
}

/// Plays what was recorded after this game was suspended.
pub fn catch_up(game: Game, recorded: &Recorded) -> Recovered {
    let entries = recorded.entries();
    let now = game.hash();
    let by_hash = entries.iter().rposition(
        |entry| matches!(entry, Entry::Hash { hash, saved_on: Some(_) } if *hash == now),
    );
    // An update may change the hash of a save. Its turn still shows what was played after it.
    let by_turn = entries.iter().rposition(
        |entry| matches!(entry, Entry::Hash { saved_on, .. } if *saved_on == Some(game.turn())),
    );
    match by_hash.or(by_turn) {
        Some(saved) => play_from(game, &entries, saved),
        None => Recovered::unrecorded(game),
    }
}

/// Plays the whole recording, for when the save cannot be read.
pub fn rebuild(recorded: &Recorded) -> Result<Recovered, LoadError> {
    let entries = recorded.entries();
    let opening = entries.iter().filter_map(|entry| match entry {
        Entry::Opening(line) => Some(*line),
        _ => None,
    });
    let opening = Vec::from_iter(opening).join("\n");
    let name = recorded.path.display().to_string();
    if opening.is_empty() {
        return Err(Fault::in_file(&name, "this recording has no beginning").into());
    }
    let game = Script::parse(&name, opening)?.new_game(Content::builder())?;
    Ok(play_from(game, &entries, 0))
}

/// Under other rules the same commands may lead elsewhere, even to a death. Then only as much is
/// kept as a recorded hash confirms.
fn play_from(mut game: Game, entries: &[Entry<'_>], start: usize) -> Recovered {
    let stamp = game.view().content.stamp();
    let mut has_same_rules = matches!(entries.first(), Some(Entry::Rules(it)) if *it == stamp);
    let has_crashed = entries[start..].iter().any(|entry| matches!(entry, Entry::Crash));
    let fatal = entries.iter().rposition(Entry::is_action).filter(|&it| has_crashed && it > start);

    let mut confirmed = (game.clone(), start);
    let mut next = start;
    while next < fatal.unwrap_or(entries.len()) {
        let agrees = match entries[next] {
            Entry::Action { command, was_refused } => {
                let Ok(command) = command.parse::<Command>() else { break };
                game.act(&command).is_err() == was_refused
            }
            Entry::Hash { hash, .. } if hash == game.hash() => {
                confirmed = (game.clone(), next);
                true
            }
            Entry::Hash { .. } => false,
            Entry::Rules(_) | Entry::Opening(_) | Entry::Unread(_) | Entry::Crash => true,
        };
        if !agrees {
            has_same_rules = false;
            break;
        }
        next += 1;
    }
    if !has_same_rules {
        (game, next) = confirmed;
    }

    let first_lost = (next..entries.len()).find(|&nth| entries[nth].is_action());
    let (kept, lost) = entries.split_at(first_lost.unwrap_or(entries.len()));
    let unread = kept.iter().rev().find_map(|entry| match entry {
        Entry::Unread(pages) => Some(pages.clone()),
        _ => None,
    });
    let progress = match lost.iter().filter(|entry| entry.is_action()).count() {
        0 if has_same_rules && !has_crashed => Progress::End,
        0 => Progress::EndOfClosedPart,
        _ if first_lost == fatal => Progress::Crash,
        lost if has_same_rules => Progress::Short { lost, why: Obstacle::Damage },
        lost => Progress::Short { lost, why: Obstacle::OtherRules },
    };
    Recovered { game, unread: unread.unwrap_or_default(), progress }
}
