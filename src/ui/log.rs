//! The messages that the player has been shown.

use std::collections::VecDeque;

use ratatui::style::Style;
use ratatui::text::Span;

use super::{canvas, theme};
use crate::world::Message;

const KEPT: usize = 500;

#[derive(Default)]
pub struct Log {
    entries: VecDeque<Entry>,
    batch: u64,
}

struct Entry {
    message: Message,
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
}

impl Log {
    /// Marks all that is there as old news.
    pub fn begin_batch(&mut self) {
        self.batch += 1;
    }

    pub fn push(&mut self, message: Message) {
        match self.entries.back_mut() {
            Some(last) if last.message == message => {
                (last.repeats, last.batch) = (last.repeats.saturating_add(1), self.batch);
            }
            _ => self.entries.push_back(Entry { message, repeats: 1, batch: self.batch }),
        }
        if self.entries.len() > KEPT {
            self.entries.pop_front();
        }
    }

    /// The last `most` rows at this width, oldest first. With `fade`, old news is dimmed.
    pub fn rows(&self, width: u16, most: usize, fade: bool) -> Vec<Vec<Span<'static>>> {
        let (mut rows, mut end) = (VecDeque::new(), self.entries.len());
        while end > 0 && rows.len() < most {
            let batch = self.entries[end - 1].batch;
            let start = end
                - self.entries.range(..end).rev().take_while(|entry| entry.batch == batch).count();
            let style = |entry: &Entry| {
                let fresh = theme::tone(entry.message.tone);
                let faded = fresh
                    .fg
                    .filter(|_| fade && batch != self.batch)
                    .map(|ink| theme::blend(ink, theme::NIGHT, 40));
                faded.map_or(fresh, |ink| fresh.fg(ink))
            };
            let paragraph = run_on(
                self.entries.range(start..end).map(|entry| (entry.text(), style(entry))),
                width,
            );
            paragraph.into_iter().rev().for_each(|row| rows.push_front(row));
            end = start;
        }
        rows.split_off(rows.len().saturating_sub(most)).into()
    }
}

/// Fills rows with sentences, and breaks one only if it needs more than a row to itself.
fn run_on(sentences: impl Iterator<Item = (String, Style)>, width: u16) -> Vec<Vec<Span<'static>>> {
    let (mut rows, mut used): (Vec<Vec<Span<'static>>>, u16) = (Vec::new(), 0);
    for (text, style) in sentences {
        let length = canvas::width(&text);
        match rows.last_mut() {
            Some(row) if used.saturating_add(length) < width => {
                row.push(Span::styled(format!(" {text}"), style));
                used += length + 1;
            }
            _ => {
                for line in canvas::wrap(&text, width) {
                    used = canvas::width(&line);
                    rows.push(vec![Span::styled(line.into_owned(), style)]);
                }
            }
        }
    }
    rows
}
