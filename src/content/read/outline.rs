//! Finds the entries of a RON record or table in its text, without parsing their values.

use std::ops::Range;

use super::tokens::{Token, tokens};

/// Where the parts of a record or a table lie in its text.
#[derive(Default)]
pub struct Outline {
    pub open: usize,
    pub entries: Vec<OutlineEntry>,
    pub close: usize,
}

pub struct OutlineEntry {
    /// A field or an id, in lower case and without quotes. A glyph stays as it is written.
    pub key: String,
    pub key_span: Range<usize>,
    pub value: Range<usize>,
    pub comma: Option<usize>,
}

impl OutlineEntry {
    /// From its key to its comma.
    pub fn span(&self) -> Range<usize> {
        self.key_span.start..self.comma.map_or(self.value.end, |at| at + 1)
    }
}

impl Outline {
    /// Of the value that lies at `span` of `text`.
    pub fn of(text: &str, span: Range<usize>) -> Self {
        let mut outline = Self::default();
        // The tokens of the entry that is being read, without blanks and comments.
        let mut code: Vec<Range<usize>> = Vec::new();
        let mut depth = 0_usize;
        let mut end = span.start;
        for (token, written) in tokens(&text[span]) {
            let span = end..end + written.len();
            end = span.end;
            match (written, depth) {
                _ if token != Token::Code => continue,
                // The brackets of an attribute, such as `#![enable(…)]`, come before the last pair.
                ("(" | "{" | "[", 0) => {
                    outline = Self { open: span.start, entries: Vec::new(), close: span.start }
                }
                (_, 0) => {}
                ("," | ")" | "}" | "]", 1) => {
                    let comma = (written == ",").then_some(span.start);
                    outline.entries.extend(entry(text, &code, comma));
                    outline.close = span.start;
                    code.clear();
                }
                // Only the ends of a value are needed, and it may have millions of tokens.
                _ if depth > 1 && !matches!(written, ")" | "}" | "]") => {}
                _ => code.push(span),
            }
            match written {
                "(" | "{" | "[" => depth += 1,
                ")" | "}" | "]" => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        outline
    }

    pub fn get(&self, key: &str) -> Option<&OutlineEntry> {
        self.entries.iter().find(|entry| entry.key == key)
    }
}

fn entry(text: &str, code: &[Range<usize>], comma: Option<usize>) -> Option<OutlineEntry> {
    let colon = code.iter().position(|span| &text[span.clone()] == ":")?;
    let key_span = code[0].start..code[colon.checked_sub(1)?].end;
    Some(OutlineEntry {
        key: key_of(&text[key_span.clone()]),
        key_span,
        value: code.get(colon + 1)?.start..code.last()?.end,
        comma,
    })
}

/// A key, or a value that names one, in the form that `OutlineEntry::key` has.
pub fn key_of(written: &str) -> String {
    if written.starts_with('\'') {
        return written.to_owned();
    }
    let unquoted = ron::from_str::<String>(written);
    unquoted.as_deref().unwrap_or(written).trim().to_lowercase()
}
