//! A run's pages to read: its journal, its arts and its last page.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::world::Tone;
use crate::save::Unread;
use crate::text::run::{Section, build, story};
use crate::ui::keys::{Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply};
use crate::ui::screens::story::reader::{Reader, Rows};
use crate::ui::session::Session;
use crate::ui::widgets::{fill, width, wrap};
use crate::ui::{Frame, theme};

/// With `has_gaps`, a blank row parts each section from the next.
fn rows(sections: &[Section], room: u16, has_gaps: bool) -> Rows {
    let mut rows = Rows::new();
    for section in sections.iter().filter(|section| !section.items.is_empty()) {
        if has_gaps && !rows.is_empty() {
            rows.push(Line::default());
        }
        for line in wrap(&section.heading, room) {
            rows.push(Span::styled(line.into_owned(), theme::TITLE).into());
        }
        for item in &section.items {
            let indent = width(&item.lead);
            for (nth, line) in wrap(&item.text, room.saturating_sub(indent)).iter().enumerate() {
                let lead = if nth == 0 { item.lead.clone() } else { " ".repeat(indent.into()) };
                let text = Span::styled(line.to_string(), theme::tone(item.tone));
                rows.push(Span::styled(lead, theme::DIM) + text);
            }
        }
    }
    rows
}

/// The sections for an area that does not scroll, with gaps if there is room for them.
pub fn fitted(sections: &[Section], area: Rect) -> Rows {
    let airy = rows(sections, area.width, true);
    if airy.len() <= area.height.into() { airy } else { rows(sections, area.width, false) }
}

fn reader(title: &str, sections: Vec<Section>) -> Reader {
    Reader::new(title, move |_, _, width| rows(&sections, width, true))
}

pub fn journal(session: &Session) -> Reader {
    let view = session.view();
    reader(view.mode().map_or("Journal", |mode| &mode.name), story::journal(view))
}

pub fn arts(session: &Session) -> Reader {
    reader(&build::art_count(session.view()), build::arts(session.view()))
}

/// How a run went. It takes the whole window.
pub struct LastPage(Reader);

impl LastPage {
    pub fn new(session: &Session) -> Self {
        let mut sections = session.last_page();
        let mut file = Section::new("To share");
        file.say(Tone::Minor, session.summary().unwrap_or_default());
        sections.push(file);
        Self(reader("The last page", sections).leaving())
    }
}

impl Overlay for LastPage {
    fn draw(&mut self, frame: &mut Frame, session: &Session, bounds: Rect) {
        fill(frame, frame.area(), theme::NIGHT);
        frame.keep_clear = None;
        self.0.draw(frame, session, bounds);
    }

    /// Enter reads on, and leaves only at the end.
    fn press(&mut self, key: Key, session: &Session) -> Reply {
        match key.goes_on() {
            true if self.0.has_more() => self.0.press(KeyCode::PageDown.into(), session),
            true => Reply::Close,
            false if key.code == KeyCode::Esc => Reply::Close,
            false => {
                self.0.press(key, session);
                Reply::Stay
            }
        }
    }

    fn unread(&self) -> Option<Unread> {
        Some(Unread::Ending)
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
