//! Reads RON as people type it: with a word processor's curly quotes, and with `#` comments.

use std::ops::Range;

use super::tokens::{Token, first_token};
use crate::content::Source;

const CURLY_DOUBLE: [char; 3] = ['“', '”', '„'];
const CURLY_SINGLE: [char; 2] = ['‘', '’'];
const NO_BREAK_SPACE: char = '\u{a0}';

pub fn tidy_ron(source: Source) -> Source {
    let whole = 0..source.text.len();
    tidy_part(source, whole)
}

/// Each line keeps its number, and all but comments keep their columns, so faults point true.
pub fn tidy_part(mut source: Source, part: Range<usize>) -> Source {
    let text = &source.text[part.clone()];
    if !text.is_ascii() || text.contains('#') {
        let tidied = tidied(text);
        source.text.to_mut().replace_range(part, &tidied);
    }
    source
}

fn tidied(mut rest: &str) -> String {
    let mut tidy = String::with_capacity(rest.len());
    while let Some((token, written)) = first_token(rest) {
        let mended = match written.chars().next() {
            _ if token == Token::Comment => None,
            Some('#') if !rest.starts_with("#![") => Some(comment(rest)),
            Some(NO_BREAK_SPACE) => Some((" ".to_owned(), written.len())),
            Some(first) if CURLY_DOUBLE.contains(&first) => Some(curly_text(rest)),
            Some(first) if CURLY_SINGLE.contains(&first) => curly_glyph(rest),
            _ => None,
        };
        let (text, length) = mended.as_ref().map_or((written, written.len()), |it| (&it.0, it.1));
        tidy.push_str(text);
        rest = &rest[length..];
    }
    tidy
}

// Each of these returns the mended text, and the length of what it replaces.

fn comment(text: &str) -> (String, usize) {
    let line = text.split('\n').next().unwrap_or_default();
    (format!("//{}", &line[1..]), line.len())
}

/// Quotes inside the text stay as they are, if they are in pairs.
fn curly_text(text: &str) -> (String, usize) {
    let mut chars = text.char_indices();
    chars.next();
    let start = chars.offset();
    let ends_a_value = |after: &str| after.trim_start().starts_with([',', ':', ')', ']', '}']);
    let mut inner_quotes = 0;
    for (at, mark) in chars.filter(|(_, it)| *it == '"' || CURLY_DOUBLE.contains(it)) {
        let end = at + mark.len_utf8();
        if text[..at].ends_with('\\') {
            continue;
        } else if inner_quotes % 2 == 0 && ends_a_value(&text[end..]) {
            let inside = text[start..at].replace("\\\"", "\"").replace('"', "\\\"");
            return (format!("\"{inside}\""), end);
        }
        inner_quotes += 1;
    }
    (text.to_owned(), text.len())
}

fn curly_glyph(text: &str) -> Option<(String, usize)> {
    let mut chars = text.chars().skip(1);
    let glyph = chars.next()?;
    let closing = chars.next().filter(|it| *it == '\'' || CURLY_SINGLE.contains(it))?;
    let length = '‘'.len_utf8() + glyph.len_utf8() + closing.len_utf8();
    Some((format!("'{glyph}'"), length))
}
