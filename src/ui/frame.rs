//! One picture of the screen, while it is being drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::animation::cue::Playing;
use super::settings::Settings;
use super::terminal::Depth;

/// The cells to draw on, and all that decides how things look on them.
pub struct Frame<'a> {
    pub buffer: &'a mut Buffer,
    /// The cursor always shows, since screen readers follow it.
    pub cursor: Position,
    /// The player's options. `settings.keys.name(intent)` is the key to show for an intent.
    pub settings: &'a Settings,
    pub depth: Depth,
    /// The clock of idle animation, such as water and blinking. At 0 everything is still.
    pub beat: usize,
    /// The animations of the last action.
    pub playing: Vec<Playing>,
    /// Set by anything that would look different on a later beat, to ask for another frame.
    pub is_moving: bool,
    /// A cell that panels avoid if they can. The map sets it to the player's cell, or to the one
    /// being looked at.
    pub keep_clear: Option<Position>,
}

impl<'a> Frame<'a> {
    pub fn new(buffer: &'a mut Buffer, settings: &'a Settings, depth: Depth) -> Self {
        Self {
            buffer,
            cursor: Position::ORIGIN,
            settings,
            depth,
            beat: 0,
            playing: Vec::new(),
            is_moving: false,
            keep_clear: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn render_widget(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }
}
