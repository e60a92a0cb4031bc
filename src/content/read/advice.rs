//! Puts the RON parser's errors into an author's words.

use ron::error::Error;

use crate::content::{did_you_mean, join_words};

const WHOLE_NUMBER: &str = "write a whole number from 0 up, such as 25";
const LEFT_OPEN: &str = "is a bracket or quote left open?";

/// The cause and a likely mend. `rest` is the text from the place of the error on.
pub fn explain(error: &Error, rest: &str) -> (String, String) {
    let (cause, mend) = match error {
        _ if rest.starts_with(['“', '”', '„', '‘', '’']) => {
            ("this is a curly quote", "type straight ones around text and glyphs: \" and '")
        }
        _ if rest.starts_with('#') => ("# does not begin a comment here", "write //"),
        Error::NoSuchStructField { expected, found, .. } => {
            let mend = nearest_or_all(found, expected);
            return (format!("unknown field \"{found}\""), mend);
        }
        Error::NoSuchEnumVariant { expected, found, outer } => {
            let what = outer.as_deref().unwrap_or("name").to_lowercase();
            let mend = nearest_or_all(found, expected);
            return (format!("unknown {} \"{found}\"", what.trim_end_matches("spec")), mend);
        }
        Error::MissingStructField { field, .. } => {
            return (format!("the field \"{field}\" is missing"), format!("add {field}: …"));
        }
        Error::DuplicateStructField { field, .. } => {
            return (format!("the field \"{field}\" is given twice"), "keep one".into());
        }
        // The game's own complaints are written as "cause; mend".
        Error::Message(message) => message.rsplit_once("; ").unwrap_or((message, "")),
        Error::InvalidValueForType { expected, .. } if expected.contains("nonzero") => {
            ("this cannot be 0", "write 1 or more")
        }
        Error::Eof => ("the file ends too soon", LEFT_OPEN),
        Error::ExpectedComma if rest.starts_with(['.', '%']) => {
            ("a figure has no fraction and no % sign", WHOLE_NUMBER)
        }
        Error::ExpectedComma => {
            ("expected a comma", "is a comma or a closing bracket missing here?")
        }
        Error::ExpectedInteger => ("expected a number", WHOLE_NUMBER),
        Error::IntegerOutOfBounds => ("this number is negative or too large", WHOLE_NUMBER),
        Error::ExpectedBoolean => ("expected a truth value", "write true or false"),
        Error::ExpectedString => ("expected text or an id", "put it in double quotes"),
        Error::ExpectedStringEnd if rest.lines().next().is_some_and(|it| it.contains('”')) => {
            ("this text ends in a curly quote", "close it with a straight one: \"")
        }
        Error::ExpectedStringEnd => ("this text never ends", "close it with a double quote"),
        Error::ExpectedChar => {
            ("expected a glyph", "write one character in single quotes, such as 'x'")
        }
        Error::ExpectedIdentifier => {
            ("expected a name", "write it without quotes, or close the bracket before it")
        }
        Error::ExpectedMapColon => ("expected a colon", "write it as name: value"),
        Error::ExpectedArray => ("expected a list", "put it in square brackets, even one entry"),
        Error::ExpectedMap => ("expected entries", "write them as { key: (…), key: (…) }"),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => {
            ("expected round brackets", "write it as (field: value, field: value)")
        }
        Error::ExpectedArrayEnd => ("expected ]", LEFT_OPEN),
        Error::ExpectedMapEnd => ("expected }", LEFT_OPEN),
        Error::ExpectedStructLikeEnd => ("expected )", LEFT_OPEN),
        Error::UnclosedBlockComment => ("this comment never ends", "close it with */"),
        Error::InvalidEscape(_) => ("unknown escape", "write a backslash as \\\\"),
        Error::TrailingCharacters => {
            ("there is more after the last closing bracket", "is there one bracket too many?")
        }
        other => {
            let text = other.to_string();
            let mut letters = text.chars();
            let first = letters.next().into_iter().flat_map(char::to_lowercase);
            return (first.chain(letters).collect(), String::new());
        }
    };
    (cause.into(), mend.into())
}

/// A short list is more help than nothing, when no name is close.
fn nearest_or_all(written: &str, known: &[&str]) -> String {
    const LONGEST_LIST: usize = 8;
    match did_you_mean(written, known.iter().copied()) {
        nearest if nearest.is_empty() && (1..=LONGEST_LIST).contains(&known.len()) => {
            format!("use {}", join_words(known, "or"))
        }
        nearest => nearest,
    }
}
