//! Reads RON the way that every file of the game is written, with errors fit for authors.

use std::collections::BTreeSet;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use serde::de::{self, DeserializeOwned, MapAccess};
use serde::{Deserialize, Deserializer};

use super::advice::explain;
use super::mentions;
use super::mentions::Mention;
use super::punctuation::punctuation;
use super::tokens::has_no_code;
use crate::content::{Fault, Source};

pub const MAX_NESTING: usize = 64;
/// A value takes far more room in memory than in its file, so the file's size is no bound.
const MAX_VALUES: usize = 200_000;
/// A list may be walked for each tile and on each turn.
const MAX_LIST: usize = 1000;

pub fn options() -> ron::Options {
    // `ron` counts several levels for each bracket; the limit that authors meet is MAX_NESTING.
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(8 * MAX_NESTING)
}

/// A mistake in a text that is not yet placed in its file.
pub struct ParseError {
    pub span: Range<usize>,
    message: String,
    help: String,
}

impl ParseError {
    /// `span` is where the mistake lies in `source`.
    pub fn fault(&self, source: &Source, span: Range<usize>) -> Fault {
        source.fault(span, &self.message).with_help(&self.help)
    }
}

/// Parses a file whose ids need no checking.
pub fn parse_whole<T: DeserializeOwned>(source: &Source) -> Result<T, Fault> {
    let parsed = attempt(source, &source.text);
    parsed.map(|(value, _)| value).map_err(|error| error.fault(source, error.span.clone()))
}

/// Parses `text`, a slice of `source`, and lists the ids in it.
pub fn attempt<T: DeserializeOwned>(
    source: &Source,
    text: &str,
) -> Result<(T, Vec<Mention>), ParseError> {
    if let Some((at, message, help)) = past_a_limit(text) {
        return Err(ParseError { span: at..at + 1, message: message.into(), help: help.into() });
    }
    let (parsed, mentions) = mentions::collect(source, || options().from_str(text));
    parsed.map(|value| (value, mentions)).map_err(|error| {
        if has_no_code(text) {
            let help = "write its entries, or delete it".into();
            return ParseError { span: 0..0, message: "this file is empty".into(), help };
        }
        let span = span_of(&error, text);
        let (message, help) = explain(&error.code, text.get(span.start..).unwrap_or_default());
        ParseError { span, message, help }
    })
}

fn span_of(error: &SpannedError, text: &str) -> Range<usize> {
    let offset = |Position { line, col }: Position| {
        let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let column = text[start..].char_indices().nth(col - 1);
        column.map_or(text.len(), |(at, _)| start + at)
    };
    let start = offset(error.span.start);
    let end = offset(error.span.end);
    // `ron` marks what it read last, which may be only the blank before the trouble.
    let marked = text.get(start..end).unwrap_or_default();
    let start = end.saturating_sub(marked.trim_start().len());
    let start = start.min(text.trim_end().len());
    // When the game rejects a quoted value, `ron` leaves the opening quote out of the span.
    let is_ours = matches!(error.code, Error::Message(_));
    let closing = marked.chars().next_back().filter(|last| is_ours && matches!(last, '\'' | '"'));
    let opening = closing.and_then(|quote| text[..end - 1].rfind(quote));
    opening.unwrap_or(start)..end.max(start + 1)
}

/// Where the text first grows too deep or too long, with the cause and a mend.
fn past_a_limit(text: &str) -> Option<(usize, &'static str, &'static str)> {
    // Each open bracket, with the commas directly within it.
    let mut open = Vec::new();
    let mut values = 0;
    for (at, mark) in punctuation(text) {
        values += usize::from(matches!(mark, b',' | b'(' | b'[' | b'{'));
        match mark {
            _ if values > MAX_VALUES => {
                let message = "this file holds more than the limit of 200,000 values";
                return Some((at, message, "split it into several"));
            }
            b'(' | b'[' | b'{' if open.len() == MAX_NESTING => {
                let message = "this is nested deeper than the limit of 64 levels";
                return Some((at, message, "are brackets left open?"));
            }
            b'(' | b'[' | b'{' => open.push((mark, 0)),
            b',' => match open.last_mut() {
                Some((b'[', MAX_LIST)) => {
                    let message = "this list is longer than the limit of 1,000 entries";
                    return Some((at, message, "shorten it"));
                }
                Some((_, commas)) => *commas += 1,
                None => {}
            },
            _ => _ = open.pop(),
        }
    }
    None
}

/// A RON map that keeps its order and refuses a repeated key, which `ron` would let overwrite the
/// first in silence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq, V> Entries<K, V> {
    pub fn get(&self, key: K) -> Option<&V> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }
}

impl<'de, K, V> Deserialize<'de> for Entries<K, V>
where
    K: Deserialize<'de> + Copy + Ord + fmt::Debug,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K, V> de::Visitor<'de> for EntriesVisitor<K, V>
where
    K: Deserialize<'de> + Copy + Ord + fmt::Debug,
    V: Deserialize<'de>,
{
    type Value = Entries<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("entries in curly brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        let mut keys = BTreeSet::new();
        while let Some(key) = map.next_key::<K>()? {
            if !keys.insert(key) {
                return Err(de::Error::custom(format!("{key:?} is defined twice; keep one")));
            }
            entries.push((key, map.next_value()?));
        }
        Ok(Entries(entries))
    }
}
