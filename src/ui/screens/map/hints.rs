//! One-time hints. They only look at the game, so they change nothing in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::Camera;
use crate::content::{Condition, Hint, Name};
use crate::engine::rules::View;
use crate::engine::world::Turn;
use crate::ui::keys::{ACTIONS, Keymap};
use crate::ui::widgets::{below, draw_line, draw_lines, fill, wrap, wrapped};
use crate::ui::{Frame, theme};

/// How many of the player's moves a hint stays for, if nothing else proves it learned.
const READING_TIME: u8 = 5;

pub struct Hints {
    /// Has the id of each hint learned, one a line.
    file: PathBuf,
    learned: BTreeSet<Name>,
    /// How often each has been on screen, and the last turn on which it was.
    shown: BTreeMap<Name, (u8, Turn)>,
}

impl Hints {
    pub fn load(file: PathBuf) -> Self {
        let text = fs::read_to_string(&file).unwrap_or_default();
        Self { learned: text.lines().map(Name::new).collect(), shown: BTreeMap::new(), file }
    }

    fn due<'a>(&self, view: View<'a>) -> impl Iterator<Item = (Name, &'a Hint)> {
        let hints = &view.content.hints;
        let unlearned = hints.ids().filter(|id| !self.learned.contains(id));
        unlearned.map(|id| (id, &hints[id])).filter(move |(_, hint)| {
            let is_for_battle = hint.when.iter().any(|it| matches!(it, Condition::InBattle));
            is_for_battle == view.world.battle.is_some()
                && hint.when.iter().all(|it| view.holds(it))
                && !hint.until.as_ref().is_some_and(|it| view.holds(it))
        })
    }

    fn learn(&mut self, id: Name) {
        self.shown.remove(&id);
        self.learned.insert(id);
        // At worst the hint is shown again in another game.
        let file = File::options().append(true).create(true).open(&self.file);
        _ = file.and_then(|mut file| file.write_all(format!("{id}\n").as_bytes()));
    }

    /// The hint for this moment in prose, which is told only once.
    pub fn spoken<'a>(&mut self, view: View<'a>) -> Option<&'a str> {
        let (id, text) = self.due(view).find_map(|(id, hint)| Some((id, hint.spoken.as_ref()?)))?;
        self.learn(id);
        Some(text)
    }

    /// The hint for this moment. Asking for it counts as showing it.
    pub fn current<'a>(&mut self, view: View<'a>) -> Option<&'a str> {
        let (id, text) = self.next(view)?;
        let now = view.world.turn;
        let (times, last) = self.shown.entry(id).or_insert((1, now));
        *times = times.saturating_add(u8::from(std::mem::replace(last, now) != now));
        Some(text)
    }

    /// The same hint with its id, for a screen that may have no room for it.
    pub fn next<'a>(&mut self, view: View<'a>) -> Option<(Name, &'a str)> {
        let hints = &view.content.hints;
        let now = view.world.turn;
        let is_learned = |(&id, &(times, last)): (&Name, &(u8, Turn))| {
            let is_read = times >= READING_TIME && last != now;
            hints[id].until.as_ref().map_or(is_read, |it| view.holds(it)).then_some(id)
        };
        for id in self.shown.iter().filter_map(is_learned).collect::<Vec<_>>() {
            self.learn(id);
        }
        self.due(view).next().map(|(id, hint)| (id, &*hint.text))
    }
}

/// Replaces each `{action}` in a hint with the key that is bound to it.
pub fn with_keys(text: &str, keys: &Keymap) -> String {
    let key = |name: &str| ACTIONS.iter().find(|it| it.name == name).map(|it| keys.name(it.intent));
    let piece = |piece: &str| {
        let named = piece.strip_suffix('}').and_then(|open| open.rsplit_once('{'));
        named.and_then(|(before, name)| Some(format!("{before}[{}]", key(name)?)))
    };
    text.split_inclusive('}').map(|it| piece(it).unwrap_or_else(|| it.to_owned())).collect()
}

/// The rows that `draw` takes.
pub fn height(text: &str, width: u16) -> u16 {
    wrap(text, width).len().min(99) as u16 + 1
}

/// Draws a hint along the bottom or the top of the map, if that hides nobody. Returns whether it did.
pub fn draw_over_map(frame: &mut Frame, view: View<'_>, camera: &Camera, text: &str) -> bool {
    let pane = camera.pane;
    let text = format!("Hint: {text}");
    let lines = wrapped(&text, theme::HINT, pane.width.saturating_sub(2));
    let height = (lines.len() as u16).min(pane.height);
    let mut actors = view.world.actors_in_view();
    actors.push(view.world.player());
    let cells = Vec::from_iter(actors.iter().filter_map(|actor| camera.cell_of(actor.pos)));
    // The tiles beside a creature may carry marks of danger.
    let is_clear =
        |card: &Rect| cells.iter().all(|&it| !card.outer(Margin::new(0, 1)).contains(it));
    let edges = [below(pane, pane.height - height), Rect { height, ..pane }];
    let Some(card) = edges.into_iter().find(is_clear) else { return false };
    fill(frame, card, theme::HINT_CARD);
    draw_lines(frame, card.inner(Margin::new(1, 0)), lines);
    true
}

/// Draws a hint at the foot of `area`, and returns what is left above it.
pub fn draw(frame: &mut Frame, area: Rect, text: &str) -> Rect {
    let lines = wrapped(text, theme::HINT, area.width);
    let card = below(area, area.height.saturating_sub(height(text, area.width)));
    fill(frame, card.outer(Margin::new(1, 0)), theme::HINT_CARD);
    let rest = draw_line(frame, card, Span::styled("Hint", theme::TITLE));
    draw_lines(frame, rest, lines);
    Rect { height: area.height - card.height, ..area }
}
