//! `expect`: a claim about the state, the last command or the screen.

use super::comparison::Comparison;
use super::event_pattern::EventPattern;
use super::history::History;
use super::path::StatePath;
use super::run::Observer;
use super::words::Words;
use crate::content::{Fault, FlagId, GroundId, ItemId};
use crate::engine::game::Game;
use crate::engine::world::{Event, EventKind};
use crate::grid::Pos;

/// The most events or messages that a failure quotes.
const MOST_QUOTED: usize = 5;

pub struct Expectation {
    claim: Claim,
    /// `false` after `no`.
    is_wanted: bool,
}

enum Claim {
    Flag(FlagId),
    Item(ItemId),
    Tile(Pos, GroundId),
    Log(String),
    Event(EventPattern),
    Screen(String),
    State(StateClaim),
}

/// `PATH OP VALUE`.
pub struct StateClaim {
    path: StatePath,
    comparison: Comparison,
}

impl StateClaim {
    pub fn read(words: &mut Words<'_>) -> Result<Self, Fault> {
        let written = Comparison::subject(words, "a path, such as player.hp")?;
        let (path, value_type) = StatePath::read(words, written)?;
        Ok(Self { path, comparison: Comparison::read(words, written, value_type)? })
    }

    /// On failure, says what was found instead.
    pub fn check(&self, game: &Game) -> Result<(), String> {
        let found = self.path.value(game);
        if self.comparison.holds_for(&found) {
            return Ok(());
        }
        let found = if found.is_null() { "missing".to_owned() } else { found.to_string() };
        Err(format!("{} is {found}, not {}", self.path, self.comparison))
    }
}

/// Why an expectation does not hold.
#[derive(Debug)]
pub struct Unmet {
    pub finding: String,
    /// Lines that show it.
    pub evidence: Vec<String>,
}

impl From<String> for Unmet {
    fn from(finding: String) -> Self {
        Self { finding, evidence: Vec::new() }
    }
}

impl Expectation {
    pub fn read(words: &mut Words<'_>) -> Result<Self, Fault> {
        let is_wanted = !words.accept("no");
        let claim = if words.accept("flag") {
            Claim::Flag(words.id()?)
        } else if words.accept("item") {
            Claim::Item(words.id()?)
        } else if words.accept("tile") {
            Claim::Tile(words.pos()?, words.id()?)
        } else if words.accept("log") {
            Claim::Log(words.text()?.to_owned())
        } else if words.accept("event") {
            Claim::Event(EventPattern::read(words)?)
        } else if words.accept("screen") {
            Claim::Screen(words.text()?.to_owned())
        } else if is_wanted {
            Claim::State(StateClaim::read(words)?)
        } else {
            let written = words.next("flag, item, tile, log, event or screen")?;
            let message = "only flag, item, tile, log, event or screen can follow \"no\"";
            return Err(words.fault(written, message));
        };
        Ok(Self { claim, is_wanted })
    }

    pub fn is_of_the_hash(&self) -> bool {
        matches!(&self.claim, Claim::State(claim) if claim.path.is_the_hash())
    }

    pub fn check(
        &self,
        game: &Game,
        history: &History,
        observer: &dyn Observer,
    ) -> Result<(), Unmet> {
        let world = game.view().world;
        let not = if self.is_wanted { "not " } else { "" };
        let mut evidence = Vec::new();
        let (holds, finding) = match &self.claim {
            Claim::State(claim) => return Ok(claim.check(game)?),
            Claim::Flag(flag) => {
                (world.flags.contains(flag), format!("the flag \"{flag}\" is {not}set"))
            }
            Claim::Item(item) => {
                (world.player().pack.carries(*item), format!("\"{item}\" is {not}carried"))
            }
            Claim::Tile(pos, ground) => {
                let found = world.map.ground(*pos);
                let found = found.ok_or_else(|| format!("{pos} lies outside this map"))?;
                (found == *ground, format!("the ground at {pos} is \"{found}\""))
            }
            Claim::Log(text) => {
                let messages = Vec::from_iter(history.last_command()?.iter().filter_map(words_of));
                let holds = messages.iter().any(|message| contains(message, text));
                evidence = quoted("Its messages:", messages.into_iter().map(str::to_owned));
                (holds, format!("\"{text}\" is {not}in the last command's messages"))
            }
            Claim::Event(pattern) => {
                let mut events = Vec::from_iter(history.last_command()?.iter().map(Event::to_json));
                let holds = events.iter().any(|event| pattern.matches(event));
                // Those that came nearest are quoted first.
                events.sort_by_key(|it| (!pattern.matches(it), !pattern.is_of_its_kind(it)));
                evidence = quoted("Its events:", events.iter().map(ToString::to_string));
                let an = if self.is_wanted { "no" } else { "an" };
                (holds, format!("the last command brought {an} event {pattern}"))
            }
            Claim::Screen(text) => {
                let screen = observer.screen(game, history);
                evidence = screen.lines().map(str::to_owned).collect();
                (contains(&screen, text), format!("\"{text}\" is {not}on the screen"))
            }
        };
        if holds == self.is_wanted { Ok(()) } else { Err(Unmet { finding, evidence }) }
    }
}

/// What a script prints for an event.
fn words_of(event: &Event) -> Option<&str> {
    match &event.what {
        EventKind::Look { text } => Some(text),
        _ => event.message(),
    }
}

/// Letter case is ignored, as it is everywhere in a script, and so is the curl of a quote.
fn contains(whole: &str, part: &str) -> bool {
    let plain = |text: &str| text.to_lowercase().replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    plain(whole).contains(&plain(part))
}

fn quoted(heading: &str, lines: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let count = lines.len();
    let mut quoted = vec![if count == 0 { format!("{heading} none") } else { heading.to_owned() }];
    quoted.extend(lines.take(MOST_QUOTED).map(|line| format!("  {line}")));
    quoted.extend((count > MOST_QUOTED).then(|| format!("  and {} more", count - MOST_QUOTED)));
    quoted
}
