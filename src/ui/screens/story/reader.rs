//! A page of text that scrolls.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use crate::grid::Direction;
use crate::ui::keys::{Intent, Key, KeyCode, Keymap};
use crate::ui::screens::overlay::{Overlay, Reply};
use crate::ui::session::Session;
use crate::ui::widgets::{Panel, draw_lines, wrap};
use crate::ui::{Frame, theme};

pub type Rows = Vec<Line<'static>>;

/// The text, laid out for a width.
type LayOutText = dyn Fn(&Session, &Keymap, u16) -> Rows;

/// Rows for each notch of the wheel.
const WHEEL_ROWS: isize = 3;

pub struct Reader {
    title: String,
    /// In columns, at most.
    width: u16,
    rows: Box<LayOutText>,
    top: usize,
    page: usize,
    /// How many rows there were when it was last drawn.
    length: usize,
    /// For when it fits, and for when it scrolls.
    footers: [&'static str; 2],
}

impl Reader {
    pub fn new(title: &str, rows: impl Fn(&Session, &Keymap, u16) -> Rows + 'static) -> Self {
        Self {
            title: title.to_owned(),
            width: 96,
            rows: Box::new(rows),
            top: 0,
            page: 1,
            length: 0,
            footers: ["Esc back", "↑↓ scroll  Esc back"],
        }
    }

    /// For a page that has nothing to go back to.
    pub fn leaving(self) -> Self {
        Self { footers: ["Enter leave", "↑↓ scroll  Enter go on  Esc leave"], ..self }
    }

    pub fn has_more(&self) -> bool {
        self.top.saturating_add(self.page) < self.length
    }

    pub fn book(title: &str, paragraphs: Vec<String>) -> Self {
        let text = format!("\n{}\n", paragraphs.join("\n\n"));
        let rows = move |_: &Session, _: &Keymap, width: u16| {
            let lines = wrap(&text, width - 2).into_iter();
            lines.map(|line| Span::styled(format!(" {line}"), theme::PAGE).into()).collect()
        };
        Self { width: 64, ..Self::new(title, rows) }
    }

    /// Opens at the newest.
    pub fn messages() -> Self {
        let reader = Self::new("Messages", |session, _, width| {
            session.sinks.log.rows(width, usize::MAX, false).into_iter().map(Line::from).collect()
        });
        Self { top: usize::MAX, ..reader }
    }
}

impl Overlay for Reader {
    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let whole = frame.area();
        let width = (whole.width - 4).min(self.width);
        let rows = (self.rows)(session, &frame.settings.keys, width);
        self.page = rows.len().clamp(1, usize::from(whole.height - 2));
        self.top = self.top.min(rows.len().saturating_sub(self.page));
        self.length = rows.len();
        let footer = self.footers[usize::from(self.page < rows.len())];
        let inner = Panel { title: &self.title, footer, width, height: self.page as u16 }
            .draw(frame, whole);
        draw_lines(frame, inner, rows.into_iter().skip(self.top));
        frame.cursor = Position::new(inner.x - 1, inner.y);
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        self.top = match (key.code, key.intent) {
            (KeyCode::Esc | KeyCode::Enter, _)
            | (_, Some(Intent::Help | Intent::Messages | Intent::Journal)) => {
                return Reply::Close;
            }
            (KeyCode::PageUp, _) => self.top.saturating_sub(self.page),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => self.top.saturating_add(self.page),
            (KeyCode::Home, _) => 0,
            (KeyCode::End, _) => usize::MAX,
            _ if key.is_right_click() => return Reply::Close,
            _ if key.way() == Some(Direction::North) => self.top.saturating_sub(1),
            _ if key.way() == Some(Direction::South) => self.top.saturating_add(1),
            _ => self.top.saturating_add_signed(WHEEL_ROWS * key.wheel().unwrap_or(0)),
        };
        Reply::Stay
    }

    fn is_interruption(&self) -> bool {
        true
    }
}
