//! Notes that may be too long for their place. They end with a whole sentence, and a key shows all.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::listing::{Notes, draw_notes};
use crate::ui::keys::Key;
use crate::ui::screens::overlay::{Reply, UiAction};
use crate::ui::screens::story::reader::Reader;
use crate::ui::widgets::{draw_line, wrap};
use crate::ui::{Frame, theme};

/// Stands after notes that were cut short.
pub const READ_ON: &str = "Press ? for more";

/// As many whole sentences of the notes as fit in `area`.
pub fn whole_sentences(notes: &[(String, Style)], area: Rect) -> Notes {
    let mut rows = usize::from(area.height);
    let mut kept = Notes::new();
    for (text, style) in notes {
        let ends = text.match_indices(['.', '!', '?']).map(|(at, _)| at + 1);
        let ends = ends.filter(|&end| text[end..].starts_with(' ')).chain([text.len()]);
        let mut heads = ends.rev().map(|end| &text[..end]);
        let Some(head) = heads.find(|head| wrap(head, area.width).len() <= rows) else { break };
        rows -= wrap(head, area.width).len();
        kept.push((head.to_owned(), *style));
        if head != text {
            break;
        }
    }
    kept
}

/// If the notes do not all fit, the last row says how to read them.
pub fn draw(frame: &mut Frame, area: Rect, notes: &[(String, Style)]) {
    // A gap at the end is no loss.
    let end = notes.iter().rposition(|(text, _)| !text.is_empty()).map_or(0, |last| last + 1);
    let notes = &notes[..end];
    if whole_sentences(notes, area) == notes {
        draw_notes(frame, area, notes);
        return;
    }
    let above = Rect { height: area.height.saturating_sub(1), ..area };
    let rest = draw_notes(frame, area, &whole_sentences(notes, above));
    draw_line(frame, rest, Span::styled(READ_ON, theme::ACCENT));
}

pub fn is_read_on(key: Key) -> bool {
    key.character() == Some('?')
}

/// Opens the notes on a page of their own.
pub fn read(notes: Notes) -> Reply {
    Reply::Do(UiAction::open(move |_| {
        let notes = notes.clone();
        Reader::new("Details", move |_, _, width| {
            let mut rows = Vec::new();
            for (text, style) in &notes {
                let lines = wrap(text, width).into_iter();
                rows.extend(lines.map(|line| Line::from(Span::styled(line.into_owned(), *style))));
            }
            rows
        })
    }))
}
