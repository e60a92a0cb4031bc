//! Measuring, wrapping and cutting text.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::{below, row};
use crate::ui::Frame;

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, usize::from(width.max(1)))
}

/// Wrapping is done here, and not by `Paragraph`, so that a screen can count the lines first.
pub fn wrapped(text: &str, style: Style, width: u16) -> Vec<Line<'_>> {
    wrap(text, width).into_iter().map(|line| Span::styled(line, style).into()).collect()
}

/// Cuts a line that is wider than `width`, and ends it with `…`.
pub fn clip<'a>(line: impl Into<Line<'a>>, width: u16) -> Line<'a> {
    let line = line.into();
    if line.width() <= width.into() {
        return line;
    }
    let mut spans = Vec::new();
    let mut room = usize::from(width);
    for grapheme in line.styled_graphemes(Style::new()).take(width.into()) {
        if grapheme.symbol.width() >= room {
            spans.push(Span::styled("…", grapheme.style));
            break;
        }
        room -= grapheme.symbol.width();
        spans.push(Span::styled(grapheme.symbol.to_owned(), grapheme.style));
    }
    Line { spans, ..line }
}

/// Text that is wider than `width` loses whole clauses from its end, or else whole words.
pub fn abridged(text: &str, width: u16) -> Cow<'_, str> {
    if text.width() <= width.into() {
        return text.into();
    }
    let longest_before = |mark: fn(char) -> bool| {
        let mut heads = text.rmatch_indices(mark).map(|(at, _)| &text[..at]);
        heads.find(|head| !head.is_empty() && head.width() < width.into())
    };
    let head = longest_before(|it| it == ',' || it == ';').or(longest_before(|it| it == ' '));
    head.map_or(text.into(), |head| format!("{head}…").into())
}

/// A line of this width with `left` at its start and `right` at its end. `left` is cut first.
pub fn spread<'a>(left: impl Into<Line<'a>>, right: Span<'a>, width: u16) -> Line<'a> {
    let right = clip(right, width);
    let room = width.saturating_sub(right.width() as u16);
    let mut line = clip(left, room.saturating_sub(u16::from(room < width)));
    line.push_span(" ".repeat(usize::from(room).saturating_sub(line.width())));
    line.extend(right);
    line
}

/// Draws on the first row of `area`, cut to fit. Returns the rows below.
pub fn draw_line<'a>(frame: &mut Frame, area: Rect, line: impl Into<Line<'a>>) -> Rect {
    frame.render_widget(clip(line, area.width), row(area, 0));
    below(area, 1)
}

/// Draws one line a row, each cut to fit. Returns the rows below.
pub fn draw_lines<'a>(
    frame: &mut Frame,
    area: Rect,
    lines: impl IntoIterator<Item = impl Into<Line<'a>>>,
) -> Rect {
    let visible = lines.into_iter().take(area.height.into());
    let lines: Vec<Line> = visible.map(|line| clip(line, area.width)).collect();
    let height = lines.len() as u16;
    frame.render_widget(Paragraph::new(lines), Rect { height, ..area });
    below(area, height)
}

/// Wraps `text` into `area`. Returns the rows below.
pub fn draw_paragraph(frame: &mut Frame, area: Rect, text: &str, style: Style) -> Rect {
    draw_lines(frame, area, wrapped(text, style, area.width))
}

/// Draws `text` in the middle of the first row of `area`. Returns the rows below.
pub fn draw_centred(frame: &mut Frame, area: Rect, text: &str, style: Style) -> Rect {
    draw_line(frame, area, Span::styled(text, style).into_centered_line())
}

/// A map's glyph, to stand before the name of what it shows. A colon keeps a letter or a digit from
/// reading as the name's first word.
pub fn legend_key(glyph: char, style: Style) -> Span<'static> {
    let colon = if glyph.is_ascii_alphanumeric() { ':' } else { ' ' };
    Span::styled(format!("{glyph}{colon} "), style)
}

/// Drops the first words of a name that does not fit, since the last say what the thing is.
pub fn shortened(name: &str, width: u16) -> String {
    let tails = name.match_indices(' ').map(|(at, _)| &name[at + 1..]);
    let mut tails = [name]
        .into_iter()
        .chain(tails)
        .filter(|it| it.starts_with(char::is_alphabetic) && !it.starts_with("of "));
    tails.find(|tail| tail.len() > 1 && tail.width() <= width.into()).unwrap_or(name).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_whole_characters() {
        let clipped = |text, width| clip(text, width).to_string();
        assert_eq!(clipped("abc", 3), "abc");
        assert_eq!(clipped("abcd", 3), "ab…");
        assert_eq!(clipped("夢夢夢", 4), "夢…");
        assert_eq!(clipped("e\u{301}xyz", 2), "e\u{301}…");
        assert_eq!(clipped("abc", 0), "");
    }

    #[test]
    fn text_is_abridged_by_clauses_and_then_by_words() {
        let text = "pushes 2 tiles, is heard 10 tiles off";
        assert_eq!(abridged(text, 37), text);
        assert_eq!(abridged(text, 36), "pushes 2 tiles…");
        assert_eq!(abridged(text, 14), "pushes 2…");
    }

    #[test]
    fn the_left_of_a_spread_line_is_cut_first() {
        assert_eq!(spread("sword", "12".into(), 10).to_string(), "sword   12");
        assert_eq!(spread("sword", "12".into(), 6).to_string(), "sw… 12");
    }
}
