//! Finds the rows of a grid in the text that people type or paste: indented, quoted, or titled.

use std::collections::BTreeSet;

use crate::content::{Fault, Source};

const MAX_SIDE: usize = 2000;
const SPLIT_IT: &str = "split it into maps that gates join";
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Tells which glyphs have a meaning.
pub struct Glyphs<'a> {
    /// In the map's own legend.
    pub is_own: &'a dyn Fn(char) -> bool,
    /// In the legend that all maps share.
    pub is_common: &'a dyn Fn(char) -> bool,
}

impl Glyphs<'_> {
    fn knows(&self, glyph: char) -> bool {
        is_space(glyph) || (self.is_own)(glyph) || (self.is_common)(glyph)
    }
}

/// Text that is copied from a web page has no-break spaces.
pub fn is_space(glyph: char) -> bool {
    matches!(glyph, ' ' | '\u{a0}')
}

/// Each row is a slice of `text`, which is a slice of `source`.
pub fn read<'a>(
    source: &Source,
    text: &'a str,
    glyphs: &Glyphs<'_>,
) -> Result<Vec<&'a str>, Fault> {
    let lines = text.trim_end().split('\n').map(str::trim_end).skip_while(|row| row.is_empty());
    // Two more lines may be the brackets around rows that were pasted from code.
    let lines: Vec<&str> = lines.take(MAX_SIDE + 3).collect();
    let mut rows = unquoted(source, &lines, glyphs)?.unwrap_or(lines);
    drop_indent(&mut rows);
    if rows.iter().all(|row| row.is_empty()) {
        let end = source.text.trim_end().len();
        let fault = source.fault(end..end, "this map has no grid");
        return Err(fault.with_help("draw one, such as @.."));
    }
    check_size(source, &rows)?;
    check_for_words(source, &rows, glyphs)?;
    let is_blank = |(nth, row): (usize, &&str)| row.is_empty() == (nth % 2 == 1);
    if rows.len() >= 5 && rows.iter().enumerate().all(is_blank) {
        let fault = source.fault_at(rows[1], "there is a blank line after every row");
        return Err(fault.with_help("remove them: a blank line in a grid is a row of nothing"));
    }
    Ok(rows)
}

/// The rows, if they were pasted from code with their quotes and commas.
fn unquoted<'a>(
    source: &Source,
    lines: &[&'a str],
    glyphs: &Glyphs<'_>,
) -> Result<Option<Vec<&'a str>>, Fault> {
    let is_opening = |line: &str| line.ends_with(['[', '{', '(']);
    let is_closing = |line: &str| line.trim_start().starts_with([']', '}', ')']);
    let lines = match lines {
        [first, inner @ .., last] if is_opening(first) && is_closing(last) => inner,
        _ => lines,
    };
    let inside_quotes = |line: &'a str| {
        let line = line.trim_start().trim_end_matches([',', ';', '+', ' ']);
        let row = line.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
        Some(row.strip_suffix("\\n").unwrap_or(row).trim_end())
    };
    let rows: Option<Vec<&str>> = lines.iter().copied().map(inside_quotes).collect();
    // A map may have tall grass down both of its sides.
    let is_drawn = |line: &&str| {
        let line = line.trim_start();
        !line.ends_with(',') && line.chars().next().is_some_and(|quote| glyphs.knows(quote))
    };
    let Some(rows) = rows.filter(|_| !lines.iter().all(is_drawn)) else { return Ok(None) };
    for row in &rows {
        if let Some(at) = row.find('\\') {
            let message = "these rows are quoted, so this backslash may be an escape or a tile";
            let help = "remove the quotes and commas around the rows, and any escapes";
            return Err(source.fault_at(&row[at..=at], message).with_help(help));
        }
    }
    Ok(Some(rows))
}

fn drop_indent(rows: &mut [&str]) {
    let indents = rows.iter().filter(|row| !row.is_empty());
    let indents = indents.map(|row| &row[..row.len() - row.trim_start().len()]);
    let Some(common) = indents.reduce(common_start) else { return };
    for row in rows {
        *row = row.strip_prefix(common).unwrap_or(row);
    }
}

fn common_start<'a>(one: &'a str, other: &'a str) -> &'a str {
    let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    &one[..shared.map(|(it, _)| it.len_utf8()).sum()]
}

fn check_size(source: &Source, rows: &[&str]) -> Result<(), Fault> {
    if let Some(row) = rows.get(MAX_SIDE) {
        let message = "this map is taller than the limit of 2,000 tiles";
        return Err(source.fault_at(row, message).with_help(SPLIT_IT));
    }
    for row in rows {
        if let Some((at, _)) = row.char_indices().nth(MAX_SIDE) {
            let message = "this map is wider than the limit of 2,000 tiles";
            return Err(source.fault_at(&row[at..], message).with_help(SPLIT_IT));
        }
    }
    Ok(())
}

/// Many letters are glyphs, so a title or a note would otherwise come alive.
fn check_for_words(source: &Source, rows: &[&str], glyphs: &Glyphs<'_>) -> Result<(), Fault> {
    let is_no_row = |line: &str, neighbour: &str| {
        is_words(line)
            && !line.chars().all(|glyph| is_space(glyph) || (glyphs.is_own)(glyph))
            && (line.chars().count() != neighbour.chars().count()
                || !line.chars().all(|glyph| glyphs.knows(glyph)))
    };
    match *rows {
        [first, second, ..] if is_no_row(first, second) => Err(title_fault(source, first)),
        [.., before, last] if is_no_row(last, before) => {
            let message = "this line looks like a note, and not a row of the map";
            Err(source.fault_at(last, message).with_help("move it into the header, after //"))
        }
        _ => Ok(()),
    }
}

/// Whether a line is mostly letters, and not one glyph over and over.
pub fn is_words(line: &str) -> bool {
    let line = line.trim_matches(|it: char| !it.is_alphanumeric() && it != '@' && it != '.');
    let letters = BTreeSet::from_iter(line.chars().filter(|it| it.is_alphabetic()));
    let wordy = line.chars().filter(|&it| it.is_alphanumeric() || is_space(it)).count();
    letters.len() >= 2 && !line.contains(['@', '#']) && wordy * 4 >= line.chars().count() * 3
}

pub fn title_fault(source: &Source, line: &str) -> Fault {
    let title: String =
        line.trim_matches(|it: char| !it.is_alphanumeric()).chars().take(40).collect();
    source
        .fault_at(line.trim(), "this line looks like a title, and not a row of the map")
        .with_help(format!("write it in a header: (name: {title:?}), and then a line of ---"))
}
