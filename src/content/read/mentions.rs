//! Notes every id that a parse meets and where it stands, so that any field of any file is
//! checked, and pointed at, without code of its own. Serde passes no context down, hence the
//! thread-local.

use std::cell::RefCell;
use std::ops::Range;

use super::punctuation::punctuation;
use crate::content::{Kind, Name, Source};

#[derive(Clone, Debug)]
pub struct Mention {
    pub kind: Kind,
    pub name: Name,
    /// In the source, with the quotes.
    pub span: Range<usize>,
}

impl Mention {
    /// Whether the id is being defined here, as the key of a table.
    pub fn is_key(&self, source: &Source) -> bool {
        source.text.get(self.span.end..).is_some_and(|after| after.trim_start().starts_with(':'))
    }
}

thread_local! {
    /// While a parse runs, spans hold addresses rather than offsets.
    static NOTED: RefCell<Option<Vec<Mention>>> = const { RefCell::new(None) };
}

pub fn note(kind: Kind, name: Name, written: &str) {
    NOTED.with_borrow_mut(|noted| {
        let address = written.as_ptr() as usize;
        if let Some(noted) = noted {
            noted.push(Mention { kind, name, span: address..address + written.len() });
        }
    });
}

/// Runs `parse`, which reads from `source`, and returns the ids that it met.
pub fn collect<T>(source: &Source, parse: impl FnOnce() -> T) -> (T, Vec<Mention>) {
    NOTED.set(Some(Vec::new()));
    let parsed = parse();
    let mut mentions = NOTED.take().unwrap_or_default();
    let mut last_end = 0;
    for mention in &mut mentions {
        let start = mention.span.start.wrapping_sub(source.text.as_ptr() as usize);
        // An id with an escape in it was copied, so the best place known is after the one before.
        mention.span = if (1..source.text.len()).contains(&start) {
            start - 1..start + mention.span.len() + 1
        } else {
            last_end..last_end
        };
        last_end = mention.span.end;
    }
    (parsed, mentions)
}

/// Each name in the brackets of `effect`, in a text that need not parse: the first thing there, or
/// else the value of `id`.
pub fn names_after<'a>(text: &'a str, effect: &'a str) -> impl Iterator<Item = Name> + 'a {
    const FARTHEST: usize = 4000;
    text.match_indices(effect).filter_map(move |(at, _)| {
        let line =
            text[text.floor_char_boundary(at.saturating_sub(200))..at].rsplit('\n').next()?;
        let after = &text[at + effect.len()..text.floor_char_boundary(at + FARTHEST)];
        let inside = after.trim_start().strip_prefix('(')?.trim_start();
        let named = if inside.starts_with('"') { inside } else { id_field(inside)? };
        let (name, _) = named.strip_prefix('"')?.split_once('"')?;
        (!line.trim_start().starts_with("//")).then(|| Name::new(name))
    })
}

/// The text from the value of `id` on, in the fields of a record whose bracket is already open.
fn id_field(fields: &str) -> Option<&str> {
    let commas = punctuation(fields).scan(0, |depth, (at, mark)| {
        *depth += i32::from(b"([{".contains(&mark)) - i32::from(b")]}".contains(&mark));
        (*depth >= 0).then_some((*depth == 0 && mark == b',').then_some(at + 1))
    });
    [0].into_iter().chain(commas.flatten()).find_map(|start| {
        let value = fields[start..].trim_start().strip_prefix("id")?.trim_start().strip_prefix(':');
        value.map(str::trim_start)
    })
}
