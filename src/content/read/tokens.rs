//! Splits a RON text into code, comments and blanks, without parsing it.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Blank,
    /// A line comment includes its line ending.
    Comment,
    /// A whole string or glyph in its quotes, or one character of anything else.
    Code,
}

pub fn tokens(mut rest: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let (token, text) = first_token(rest)?;
        rest = &rest[text.len()..];
        Some((token, text))
    })
}

/// Whether it holds only blanks and comments.
pub fn has_no_code(text: &str) -> bool {
    tokens(text).all(|(token, _)| token != Token::Code)
}

/// A comment or a string that is never closed runs to the end of the text.
pub fn first_token(text: &str) -> Option<(Token, &str)> {
    let first = text.chars().next()?;
    let (token, length) = match first {
        '/' if text.starts_with("//") => (Token::Comment, text.find('\n').map(|at| at + 1)),
        '/' if text.starts_with("/*") => (Token::Comment, block_comment_length(text)),
        '"' => (Token::Code, string_length(text)),
        'r' if let Some(hashes) = raw_opening(text) => (Token::Code, raw_length(text, hashes)),
        '\'' => (Token::Code, Some(glyph_length(text).unwrap_or(1))),
        _ if first.is_whitespace() => (Token::Blank, Some(first.len_utf8())),
        _ => (Token::Code, Some(first.len_utf8())),
    };
    Some((token, &text[..length.unwrap_or(text.len())]))
}

/// Block comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut at = 0;
    while at == 0 || depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
    Some(at)
}

fn string_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (at, b'"') => return Some(at + 1),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

/// The `#`s of a raw string, such as `r#"…"#`, if the text begins with one.
fn raw_opening(text: &str) -> Option<&str> {
    let after = &text[1..];
    let hashes = &after[..after.len() - after.trim_start_matches('#').len()];
    after[hashes.len()..].starts_with('"').then_some(hashes)
}

fn raw_length(text: &str, hashes: &str) -> Option<usize> {
    let body = hashes.len() + 2;
    let ending = format!("\"{hashes}");
    Some(body + text[body..].find(&ending)? + ending.len())
}

fn glyph_length(text: &str) -> Option<usize> {
    let mut inside = text.char_indices().skip(1);
    let (_, first) = inside.next()?;
    if first != '\\' {
        return inside.next().filter(|&(_, it)| it == '\'').map(|(at, _)| at + 1);
    }
    // The longest escape is `\u{10ffff}`.
    inside.skip(1).take(10).find(|&(_, it)| it == '\'').map(|(at, _)| at + 1)
}
