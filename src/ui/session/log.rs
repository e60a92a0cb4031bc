//! The messages that the player has been shown.

use std::cmp::Reverse;
use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::content::ItemId;
use crate::engine::world::{Message, Tone};
use crate::text;
use crate::ui::keys::Intent;
use crate::ui::widgets::draw_lines;
use crate::ui::{Frame, theme, widgets};

const KEPT: usize = 500;

#[derive(Default)]
pub struct Log {
    entries: VecDeque<Entry>,
    batch: u64,
    /// The last command's messages of harm to the player, each with the HP that it cost.
    harms: Vec<(Message, u32)>,
}

/// What a message is about, if a later message may take its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Weather,
    /// Something came into view, or stopped a walk.
    Sighting,
    Underfoot,
    Drink,
    /// So many of an item were left by a foe.
    Loot(ItemId, u32),
    Taken(ItemId, u32),
}

struct Entry {
    message: Message,
    topic: Option<Topic>,
    repeats: u32,
    /// Messages that answer one key run on in one paragraph.
    batch: u64,
}

impl Entry {
    fn text(&self) -> String {
        match self.repeats {
            1 => self.message.text.clone(),
            repeats => format!("{} (x{repeats})", self.message.text),
        }
    }

    fn text_on_screen(&self) -> String {
        text::naming_wallet_key(&self.text())
    }
}

impl Log {
    /// Marks a message as one of harm to the player, so that others give way to it on screen.
    pub fn note_harm(&mut self, message: &Message, hp: u32) {
        self.harms.push((message.clone(), hp));
    }

    /// To be called before each command.
    pub fn forget_harms(&mut self) {
        self.harms.clear();
    }

    /// Marks all that is there as old news.
    pub fn begin_batch(&mut self) {
        self.fold_last_paragraph();
        self.batch += 1;
    }

    /// Where the paragraph that ends before `end` begins.
    fn paragraph_start(&self, end: usize) -> usize {
        let mut earlier = self.entries.range(..end).rev().map(|entry| entry.batch).peekable();
        let batch = earlier.peek().copied();
        end - earlier.take_while(|&it| Some(it) == batch).count()
    }

    /// A round of blows that went just as the one before is counted, not told again.
    fn fold_last_paragraph(&mut self) {
        let last = self.paragraph_start(self.entries.len());
        let before = self.paragraph_start(last);
        let messages = |range| self.entries.range(range).map(|entry: &Entry| &entry.message);
        if messages(before..last).eq(messages(last..self.entries.len())) {
            for (nth, again) in (before..).zip(self.entries.split_off(last)) {
                let entry = &mut self.entries[nth];
                entry.repeats = entry.repeats.saturating_add(again.repeats);
            }
        }
    }

    /// Adds a message, and takes out those that it makes stale.
    pub fn push_about(&mut self, topic: Topic, message: Message) {
        let batch = self.batch;
        let mut earlier_repeats = 0;
        match topic {
            // All the sips that one key took are counted in one line, whatever came between them.
            Topic::Drink => {
                let is_same = |it: &Entry| it.batch == batch && it.message == message;
                let earlier = self.entries.iter().rposition(is_same);
                let earlier = earlier.and_then(|nth| self.entries.remove(nth));
                earlier_repeats = earlier.map_or(0, |it| it.repeats);
            }
            Topic::Weather | Topic::Underfoot => self.entries.retain(|it| it.topic != Some(topic)),
            // All that one key brought into view stays, but each thing is told once.
            Topic::Sighting => self
                .entries
                .retain(|it| it.topic != Some(topic) || it.batch == batch && it.message != message),
            Topic::Taken(item, count) => {
                self.retract(Topic::Underfoot);
                self.retract(Topic::Loot(item, count));
            }
            Topic::Loot(..) => {}
        }
        self.push(message);
        if let Some(entry) = self.entries.back_mut() {
            entry.topic = Some(topic);
            entry.repeats = entry.repeats.saturating_add(earlier_repeats);
        }
    }

    /// Takes out the last message about `topic`, if there is one.
    pub fn retract(&mut self, topic: Topic) {
        let Some(nth) = self.entries.iter().rposition(|it| it.topic == Some(topic)) else { return };
        self.entries[nth].repeats -= 1;
        if self.entries[nth].repeats == 0 {
            self.entries.remove(nth);
        }
    }

    pub fn push(&mut self, message: Message) {
        match self.entries.back_mut() {
            Some(last) if last.message == message => {
                last.repeats = last.repeats.saturating_add(1);
                last.batch = self.batch;
            }
            _ => self.entries.push_back(Entry {
                message,
                topic: None,
                repeats: 1,
                batch: self.batch,
            }),
        }
        if self.entries.len() > KEPT {
            self.entries.pop_front();
        }
    }

    pub fn into_lines(self) -> impl Iterator<Item = String> {
        self.entries.into_iter().map(|entry| entry.text())
    }

    /// Fills `area` with the latest messages.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let key = frame.settings.keys.name(Intent::Messages);
        let rows = self.rows_of_harm(area.width, area.height.into(), &key);
        let rows = rows.unwrap_or_else(|| self.rows(area.width, area.height.into(), true));
        draw_lines(frame, area, rows);
    }

    /// If the last paragraph tells of harm to the player and is too long, the part of it that
    /// matters most: the harm, the worst first, then warnings, then the latest of the rest.
    fn rows_of_harm(&self, width: u16, most: usize, key: &str) -> Option<Vec<Vec<Span<'static>>>> {
        let paragraph = self.paragraph_start(self.entries.len())..self.entries.len();
        let harm = |nth: usize| {
            let alike = self.harms.iter().filter(|(it, _)| *it == self.entries[nth].message);
            alike.map(|&(_, hp)| hp).reduce(u32::saturating_add)
        };
        let laid_out = |shown: &[usize]| {
            let entries = shown.iter().map(|&nth| &self.entries[nth]);
            let sentences = entries.map(|it| (it.text_on_screen(), self.style(it, true)));
            let hidden = paragraph.len() - shown.len();
            let more = (hidden > 0).then(|| (format!("({key}: {hidden} more)"), theme::DIM));
            run_on(sentences.chain(more), width)
        };
        let mut ranked = Vec::from_iter(paragraph.clone());
        if ranked.iter().all(|&nth| harm(nth).is_none()) || laid_out(&ranked).len() <= most {
            return None;
        }
        let is_alarming =
            |nth: usize| matches!(self.entries[nth].message.tone, Tone::Harm | Tone::Warning);
        ranked.sort_by_key(|&nth| Reverse((harm(nth), is_alarming(nth), nth)));
        // The worst is shown even if it leaves no room for the count of the rest.
        let mut shown = vec![ranked[0]];
        for &nth in &ranked[1..] {
            let mut with_it = [&shown[..], &[nth]].concat();
            with_it.sort_unstable();
            if laid_out(&with_it).len() <= most {
                shown = with_it;
            } else if harm(nth).is_some() {
                break;
            }
        }
        Some(laid_out(&shown))
    }

    /// With `fade`, old news is dimmed.
    fn style(&self, entry: &Entry, fade: bool) -> Style {
        let fresh = theme::tone(entry.message.tone);
        match fresh.fg {
            Some(ink) if fade && entry.batch != self.batch => {
                fresh.fg(theme::blend(ink, theme::NIGHT, 40))
            }
            _ => fresh,
        }
    }

    /// The last `most` rows at this width, oldest first. With `fade`, old news is dimmed.
    pub fn rows(&self, width: u16, most: usize, fade: bool) -> Vec<Vec<Span<'static>>> {
        let mut rows = VecDeque::new();
        let mut end = self.entries.len();
        while end > 0 && rows.len() < most {
            let start = self.paragraph_start(end);
            let entries = self.entries.range(start..end);
            let paragraph =
                run_on(entries.map(|it| (it.text_on_screen(), self.style(it, fade))), width);
            for row in paragraph.into_iter().rev() {
                rows.push_front(row);
            }
            end = start;
        }
        rows.split_off(rows.len().saturating_sub(most)).into()
    }
}

/// Fills rows with sentences, and breaks one only if it needs more than a row to itself.
fn run_on(sentences: impl Iterator<Item = (String, Style)>, width: u16) -> Vec<Vec<Span<'static>>> {
    let (mut rows, mut used): (Vec<Vec<Span<'static>>>, u16) = (Vec::new(), 0);
    for (text, style) in sentences {
        let length = widgets::width(&text);
        match rows.last_mut() {
            Some(row) if used.saturating_add(length) < width => {
                row.push(Span::styled(format!(" {text}"), style));
                used += length + 1;
            }
            _ => {
                for line in widgets::wrap(&text, width) {
                    used = widgets::width(&line);
                    rows.push(vec![Span::styled(line.into_owned(), style)]);
                }
            }
        }
    }
    rows
}
