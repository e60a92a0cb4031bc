//! Finds the line of dashes between a map file's header and its grid.

use super::tokens::has_no_code;
use crate::content::{Fault, Source};

/// The header and the grid.
pub(super) fn split(source: &Source) -> Result<(&str, &str), Fault> {
    let text = &*source.text;
    let first = text.trim_start();
    let has_header = ["(", "//", "/*"].iter().any(|opening| first.starts_with(opening));
    let is_dashes =
        |line: &&str| line.trim().len() >= 3 && line.trim().bytes().all(|it| it == b'-');
    let dashes = text.contains("---").then(|| text.split_inclusive('\n').find(is_dashes));
    if let Some(line) = dashes.flatten() {
        let span = source.span_of(line);
        let header = &text[..span.start];
        let grid = &text[span.end..];
        // In a bare grid, dashes are keys in a row.
        let is_divider = match line.trim() {
            "---" => has_header || has_no_code(header) || header.contains(':'),
            _ => header.contains(')') && (has_header || header.contains(':')),
        };
        if is_divider && !is_top_wall(line, header, grid) {
            return Ok((header, grid));
        }
    }
    if first.starts_with('(') {
        let fault = source.fault_at(&first[..1], "this header is not followed by a grid");
        return Err(fault.with_help("put a line of just --- between the header and the grid"));
    }
    Ok((&text[..0], text))
}

/// Some games draw their walls with dashes, and such a wall must not pass for the divider.
fn is_top_wall(dashes: &str, header: &str, below: &str) -> bool {
    let width = dashes.trim_end().chars().count();
    let next_width = below.lines().next().map(|row| row.trim_end().chars().count());
    dashes.trim() != "---"
        && header.contains("'-'")
        && next_width == Some(width)
        && !below.trim_start().starts_with('-')
}
