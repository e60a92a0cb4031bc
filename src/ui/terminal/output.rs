//! ratatui's terminal, set up so that each frame reaches the real one in a single write.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

use super::Depth;

/// Holds the bytes of a frame. The backend flushes several times a frame, which would flicker.
/// Writing here cannot fail, so ratatui can be dropped safely after the terminal has gone.
#[derive(Clone, Default)]
struct Pending(Rc<RefCell<Vec<u8>>>);

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Output {
    terminal: Terminal<CrosstermBackend<Pending>>,
    pending: Pending,
    pub area: Rect,
}

impl Output {
    /// Its first frame clears the screen. Make a new one rather than call `Terminal::clear`, which
    /// waits for the terminal to report its cursor.
    pub fn new(area: Rect) -> io::Result<Self> {
        // `Depth` already heeds NO_COLOR, and the player's options may overrule it.
        crossterm::style::force_color_output(true);
        let mut pending = Pending::default();
        crossterm::queue!(pending, Clear(ClearType::All))?;
        // A fixed viewport saves asking for the size at every frame.
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let terminal = Terminal::with_options(CrosstermBackend::new(pending.clone()), options)?;
        Ok(Self { terminal, pending, area })
    }

    /// Returns the bytes that change the last frame into this one.
    pub fn render(&mut self, depth: Depth, draw: impl FnOnce(&mut Frame)) -> io::Result<Vec<u8>> {
        self.terminal.draw(draw)?;
        let bytes = self.pending.0.take();
        Ok(if depth == Depth::Palette16 { with_basic_colours(&bytes) } else { bytes })
    }
}

/// crossterm asks for every colour by its 256-colour code, which a 16-colour terminal may not know.
fn with_basic_colours(bytes: &[u8]) -> Vec<u8> {
    let mut text = String::from_utf8_lossy(bytes).replace("\x1b[39;48;5;0m", "\x1b[39;40m");
    for (index, code) in (30..38).chain(90..98).enumerate() {
        text = text.replace(&format!("\x1b[38;5;{index};48;5;0m"), &format!("\x1b[{code};40m"));
    }
    text.into_bytes()
}

#[cfg(test)]
mod tests {
    use ratatui::text::Span;
    use ratatui::widgets::Borders;

    use super::*;
    use crate::content::Content;
    use crate::engine::game::Game;
    use crate::ui::keys::KeyCode;
    use crate::ui::screens::play::Play;
    use crate::ui::session::Session;
    use crate::ui::settings::Settings;
    use crate::ui::terminal::adapt;
    use crate::ui::{Frame, theme, widgets};

    fn render(output: &mut Output, depth: Depth, draw: impl FnOnce(&mut Frame)) -> String {
        let settings = Settings::default();
        let bytes = output.render(depth, |target| {
            let frame = &mut Frame::new(target.buffer_mut(), &settings, depth);
            draw(frame);
            adapt(frame, None);
        });
        String::from_utf8(bytes.unwrap()).unwrap()
    }

    #[test]
    fn control_characters_in_text_never_reach_the_terminal() {
        let text = "a\x1b]0;title\x07\u{9b}\r\tz";
        let mut output = Output::new(Rect::new(0, 0, 40, 9)).unwrap();
        let written = render(&mut output, Depth::None, |frame| {
            let rest = widgets::draw_line(frame, frame.area(), text);
            let rest = widgets::draw_line(frame, Rect { width: 12, ..rest }, text.repeat(3));
            let rest = widgets::draw_paragraph(frame, rest, text, theme::TEXT);
            frame.render_widget(widgets::rule(Borders::TOP).title(text), rest);
        });
        assert!(written.contains("a]0;titlez"), "{written:?}");
        assert!(!written.replace("\x1b[", "").contains(char::is_control), "{written:?}");
    }

    #[test]
    fn sixteen_colours_are_asked_for_by_their_basic_codes() {
        let mut output = Output::new(Rect::new(0, 0, 9, 1)).unwrap();
        let written = render(&mut output, Depth::Palette16, |frame| {
            frame.render_widget(Span::styled("hurt", theme::HARM), frame.area());
        });
        assert!(written.contains("\x1b[91;40mhurt") && !written.contains(";5;"), "{written:?}");
    }

    #[test]
    fn a_step_on_open_ground_writes_under_2000_bytes() {
        let mut rows = vec![".".repeat(61); 41];
        rows[20].replace_range(30..31, "@");
        let content =
            Content::builder().map("field", rows.join("\n")).start("field").build().unwrap();
        let mut play = Play::new(Session::new(Game::new(&content, 0).unwrap()));
        let mut output = Output::new(Rect::new(0, 0, 100, 30)).unwrap();
        let bytes = ".lhlhjkjkub".chars().map(|key| {
            play.press(KeyCode::Char(key).into());
            render(&mut output, Depth::Palette256, |frame| play.draw(frame)).len()
        });
        let steps: Vec<usize> = bytes.skip(1).collect();
        assert!(steps.iter().all(|&bytes| bytes < 2000), "{steps:?}");
    }
}
