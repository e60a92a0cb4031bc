//! A page of text that scrolls.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use crate::grid::Direction;
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Gesture, Intent, Key, KeyCode, Keymap};
use crate::ui::screens::overlay::{Overlay, Reply};
use crate::ui::session::Session;
use crate::ui::{canvas, theme};

pub type Rows = Vec<Vec<Span<'static>>>;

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
}

impl Reader {
    fn laid_out(title: &str, rows: Box<LayOutText>) -> Self {
        Self { title: title.to_owned(), width: 96, rows, top: 0, page: 1 }
    }

    pub fn new(title: &str, rows: fn(&Session, u16) -> Rows) -> Self {
        Self::laid_out(title, Box::new(move |session, _, width| rows(session, width)))
    }

    pub fn about_keys(title: &str, rows: fn(&Keymap, u16) -> Rows) -> Self {
        Self::laid_out(title, Box::new(move |_, keys, width| rows(keys, width)))
    }

    pub fn book(title: &str, paragraphs: Vec<String>) -> Self {
        let text = format!("\n{}\n", paragraphs.join("\n\n"));
        let rows = move |_: &Session, _: &Keymap, width: u16| {
            let lines = canvas::wrap(&text, width - 2).into_iter();
            lines.map(|line| vec![Span::styled(format!(" {line}"), theme::PAGE)]).collect()
        };
        Self { width: 64, ..Self::laid_out(title, Box::new(rows)) }
    }

    /// Opens at the newest.
    pub fn messages() -> Self {
        Self {
            top: usize::MAX,
            ..Self::new("Messages", |session, width| {
                session.sinks.log.rows(width, usize::MAX, false)
            })
        }
    }
}

impl Overlay for Reader {
    fn draw(
        &mut self,
        frame: &mut ratatui::Frame,
        ctx: &mut crate::ui::DrawContext,
        session: &Session,
        _: Rect,
    ) {
        let canvas = &mut Canvas::new(frame, ctx);
        let whole = canvas.area();
        let width = (whole.width - 4).min(self.width);
        let rows = (self.rows)(session, &canvas.settings.keys, width);
        let height = rows.len().clamp(1, usize::from(whole.height - 2));
        let footer = if height < rows.len() { "↑↓ scroll  Esc back" } else { "Esc back" };
        let inner = canvas.panel(whole, (width, height as u16), &self.title, footer);
        self.top = self.top.min(rows.len().saturating_sub(height));
        self.page = height;
        for (nth, row) in (0..inner.height).zip(&rows[self.top..]) {
            canvas.spans(canvas::row(inner, nth), row);
        }
        canvas.cursor = Position::new(inner.x - 1, inner.y);
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        self.top = match (key.code, key.intent) {
            (KeyCode::Esc | KeyCode::Enter, _) | (_, Some(Intent::Help | Intent::Messages)) => {
                return Reply::Close;
            }
            (KeyCode::PageUp, _) => self.top.saturating_sub(self.page),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => self.top.saturating_add(self.page),
            (KeyCode::Home, _) => 0,
            (KeyCode::End, _) => usize::MAX,
            _ if key.gesture() == Some(Gesture::RightClick) => return Reply::Close,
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
