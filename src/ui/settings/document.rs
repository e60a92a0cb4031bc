//! Changes single entries of a RON struct or map, and leaves the rest of its text as it was typed.

use std::ops::Range;

/// A valid RON text whose value is a struct or a map.
pub struct Document(pub String);

struct Entry {
    /// In lower case, and without quotes.
    key: String,
    start: usize,
    value: Range<usize>,
    comma: Option<usize>,
}

/// Where the parts of a document lie.
struct Outline {
    open: usize,
    entries: Vec<Entry>,
    close: usize,
}

impl Document {
    /// Each key, with the text of its value.
    pub fn entries(&self) -> Vec<(String, &str)> {
        let entries = self.outline().entries.into_iter();
        entries.map(|entry| (entry.key, &self.0[entry.value])).collect()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries().into_iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// The comments inside the old value stay, behind the new one.
    pub fn set(&mut self, key: &str, value: &str) {
        match self.find(key) {
            Some(entry) => self.replace_code(entry.value, value),
            None => self.append(key, value),
        }
    }

    /// For a value that was made from the old one, and so has its comments already.
    pub fn overwrite(&mut self, key: &str, value: &str) {
        match self.find(key) {
            Some(entry) => self.0.replace_range(entry.value, value),
            None => self.append(key, value),
        }
    }

    pub fn remove(&mut self, key: &str) {
        let Some(entry) = self.find(key) else { return };
        self.replace_code(entry.start..entry.comma.map_or(entry.value.end, |at| at + 1), "");
        let line_start = self.0[..entry.start].rfind('\n').map_or(0, |at| at + 1);
        let line = self.0[line_start..].split_inclusive('\n').next().unwrap_or_default();
        if line.trim().is_empty() {
            self.0.replace_range(line_start..line_start + line.len(), "");
        }
    }

    fn find(&self, key: &str) -> Option<Entry> {
        self.outline().entries.into_iter().find(|entry| entry.key == key)
    }

    fn replace_code(&mut self, span: Range<usize>, code: &str) {
        let mut new = code.to_owned();
        for (token, text) in tokens(&self.0[span.clone()]) {
            if token == Token::Comment {
                new = new + " " + text;
            }
        }
        self.0.replace_range(span, &new);
    }

    /// On a line of its own, if the closing bracket has one.
    fn append(&mut self, key: &str, value: &str) {
        let Outline { open, entries, close } = self.outline();
        let is_map = self.0[open..].starts_with('{');
        let entry = if is_map { format!("{key:?}: {value}") } else { format!("{key}: {value}") };
        match self.indent_at(close) {
            Some(outer) => {
                let usual = format!("{outer}    ");
                let indent = entries.last().and_then(|it| self.indent_at(it.start));
                let ending = if self.0.contains("\r\n") { "\r\n" } else { "\n" };
                let line = format!("{}{entry},{ending}", indent.unwrap_or(&usual));
                self.0.insert_str(close - outer.len(), &line);
            }
            None if entries.is_empty() => self.0.insert_str(close, &entry),
            None => self.0.insert_str(close, &format!(" {entry}")),
        }
        if let Some(last) = entries.last().filter(|last| last.comma.is_none()) {
            self.0.insert(last.value.end, ',');
        }
    }

    /// `None` unless only blanks come before `at` on its line.
    fn indent_at(&self, at: usize) -> Option<&str> {
        let (_, indent) = self.0[..at].rsplit_once('\n')?;
        indent.trim().is_empty().then_some(indent)
    }

    fn outline(&self) -> Outline {
        let mut outline = Outline { open: 0, entries: Vec::new(), close: 0 };
        // The tokens of the entry that is being read, without blanks and comments.
        let mut code: Vec<Range<usize>> = Vec::new();
        let mut depth = 0_usize;
        let mut end = 0;
        for (token, text) in tokens(&self.0) {
            let span = end..end + text.len();
            end = span.end;
            match (text, depth) {
                _ if token != Token::Code => continue,
                // The brackets of an attribute, such as `#![enable(…)]`, come before the last pair.
                ("(" | "{" | "[", 0) => {
                    outline = Outline { open: span.start, entries: Vec::new(), close: span.start }
                }
                (_, 0) => {}
                ("," | ")" | "}" | "]", 1) => {
                    let comma = (text == ",").then_some(span.start);
                    outline.entries.extend(self.entry(&code, comma));
                    outline.close = span.start;
                    code.clear();
                }
                _ => code.push(span),
            }
            match text {
                "(" | "{" | "[" => depth += 1,
                ")" | "}" | "]" => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        outline
    }

    fn entry(&self, code: &[Range<usize>], comma: Option<usize>) -> Option<Entry> {
        let colon = code.iter().position(|span| &self.0[span.clone()] == ":")?;
        let key: String = code[..colon].iter().map(|span| &self.0[span.clone()]).collect();
        Some(Entry {
            key: ron::from_str::<String>(&key).unwrap_or(key).trim().to_lowercase(),
            start: code[0].start,
            value: code.get(colon + 1)?.start..code.last()?.end,
            comma,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Blank,
    /// A line comment includes its line ending.
    Comment,
    /// A whole string, or one character of anything else.
    Code,
}

fn tokens(mut rest: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let (token, length) = if rest.starts_with("//") {
            (Token::Comment, rest.find('\n').map(|at| at + 1))
        } else if rest.starts_with("/*") {
            (Token::Comment, block_comment_length(rest))
        } else if first.is_whitespace() {
            (Token::Blank, Some(first.len_utf8()))
        } else {
            (Token::Code, string_length(rest).or(Some(first.len_utf8())))
        };
        let text;
        (text, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some((token, text))
    })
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

/// `None` unless the text begins with a string, plain or raw.
fn string_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let hashes = raw.bytes().take_while(|&byte| byte == b'#').count();
        let body = raw[hashes..].strip_prefix('"')?;
        let ending = format!("\"{}", &raw[..hashes]);
        return Some(text.len() - body.len() + body.find(&ending)? + ending.len());
    }
    let mut bytes = text.strip_prefix('"')?.bytes().enumerate();
    loop {
        match bytes.next()? {
            (at, b'"') => return Some(at + 2),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}
