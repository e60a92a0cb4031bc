//! Reads on past a mistake in RON, by blanking the entry that holds it and parsing again.

use std::ops::Range;

use serde::de::DeserializeOwned;

use super::mentions::Mention;
use super::ron;
use super::ron::ParseError;
use crate::content::{Fault, LoadError, Source};

/// Bytes that may be parsed over again, so that a huge file is still refused quickly.
const MAX_REPARSED_BYTES: usize = 4 << 20;

/// What could be read of a text.
pub struct Salvage<T> {
    pub value: Option<T>,
    pub mentions: Vec<Mention>,
    pub faults: Vec<Fault>,
    /// The keys of the entries that were left out. Whatever names one is not itself at fault.
    pub lost: Vec<String>,
}

/// Parses `text`, a slice of `source`. A correct text is parsed once, and not copied.
pub fn parse<T: DeserializeOwned>(source: &Source, text: &str) -> Salvage<T> {
    parse_with(source, text, |error, span| error.fault(source, span))
}

/// Text to be read in place of a part of a file.
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

/// Parses a file as if `edits`, which are in order, had been made to it. Faults and mentions point
/// into the file as it was written.
pub fn parse_edited<T: DeserializeOwned>(source: &Source, edits: &[Edit]) -> Salvage<T> {
    if edits.is_empty() {
        return parse(source, &source.text);
    }
    let mut text = String::new();
    // Where each edit's text lies in the edited file.
    let mut places = Vec::new();
    let mut copied = 0;
    for edit in edits {
        text += &source.text[copied..edit.span.start];
        places.push(text.len()..text.len() + edit.text.len());
        text += &edit.text;
        copied = edit.span.end;
    }
    text += &source.text[copied..];
    // The span as it was written, or else that of the edit which it lies in.
    let as_written = |span: &Range<usize>| {
        let Some(last) = places.partition_point(|it| it.start <= span.start).checked_sub(1) else {
            return Ok(span.clone());
        };
        let past_edit = span.start.checked_sub(places[last].end).ok_or(edits[last].span.clone())?;
        let start = edits[last].span.end + past_edit;
        Ok(start..start + span.len())
    };
    let edited = Source { text: text.into(), name: source.name.clone(), ..*source };
    let mut salvage = parse_with(&edited, &edited.text, |error, span| match as_written(&span) {
        Ok(span) => error.fault(source, span),
        Err(edit) => source.fault(edit, "what is taken from the other entry has a mistake"),
    });
    let placed = |it: &Mention| Some(Mention { span: as_written(&it.span).ok()?, ..*it });
    salvage.mentions = salvage.mentions.iter().filter_map(placed).collect();
    salvage
}

fn parse_with<T: DeserializeOwned>(
    source: &Source,
    text: &str,
    fault: impl Fn(&ParseError, Range<usize>) -> Fault,
) -> Salvage<T> {
    let start = source.span_of(text).start;
    let mut faults = Vec::new();
    let mut lost = Vec::new();
    let mut mended = None::<Source>;
    loop {
        let copy = mended.as_ref().unwrap_or(source);
        let text = &copy.text[start..start + text.len()];
        let error: ParseError = match ron::attempt(copy, text) {
            Ok((value, mentions)) => return Salvage { value: Some(value), mentions, faults, lost },
            Err(error) => error,
        };
        // A field that was blanked is not missing.
        if faults.is_empty() || error.span.end < text.trim_end().len() {
            faults.push(fault(&error, start + error.span.start..start + error.span.end));
        }
        let may_go_on =
            faults.len() < LoadError::MAX_FAULTS.min(MAX_REPARSED_BYTES / text.len().max(1));
        let Some(entry) = may_go_on.then(|| entry_around(text, error.span.start)).flatten() else {
            lost.extend(keys(text));
            return Salvage { value: None, mentions: Vec::new(), faults, lost };
        };
        lost.extend(keys(&text[entry.clone()]));
        let blank = " ".repeat(entry.len());
        let copy = mended.get_or_insert_with(|| source.clone());
        copy.text.to_mut().replace_range(start + entry.start..start + entry.end, &blank);
    }
}

/// The entry of the outermost table that holds `at`, or else the outermost field, with its comma.
/// `None` if the brackets do not pair, for then no entry's end can be trusted.
fn entry_around(text: &str, at: usize) -> Option<Range<usize>> {
    // Each open bracket, and where its latest entry began.
    let mut open: Vec<(u8, usize)> = Vec::new();
    for (place, mark) in super::punctuation::punctuation(text) {
        if matches!(mark, b'(' | b'[' | b'{') {
            open.push((mark, place + 1));
            if open.len() > ron::MAX_NESTING {
                return None;
            }
            continue;
        }
        let (bracket, from) = open.pop()?;
        let is_outermost =
            open.is_empty() || (bracket == b'{' && open.iter().all(|&(outer, _)| outer != b'{'));
        let end = match (bracket, mark) {
            (_, b',') => {
                open.push((bracket, place + 1));
                place + 1
            }
            (b'(', b')') | (b'[', b']') | (b'{', b'}') => place,
            _ => return None,
        };
        if is_outermost && (from..=place).contains(&at) && !text[from..end].trim().is_empty() {
            return Some(from..end);
        }
    }
    None
}

/// Whatever stands in quotes before a colon.
fn keys(text: &str) -> impl Iterator<Item = String> {
    let key = |(colon, _): (usize, &str)| {
        let before = text[..colon].trim_end();
        let quote = before.chars().next_back().filter(|last| matches!(last, '\'' | '"'))?;
        let (_, key) = before[..before.len() - 1].rsplit_once(quote)?;
        Some(if key.is_empty() { quote.into() } else { key.replace("\\\\", "\\") })
    };
    text.match_indices(':').filter_map(key).take(10_000)
}
