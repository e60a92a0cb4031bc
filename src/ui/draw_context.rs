//! What a screen needs for drawing, besides ratatui's `Frame`.

use std::sync::Arc;

use ratatui::layout::Position;

use super::animation::cue::Playing;
use super::settings::Settings;
use super::terminal::Depth;

/// A new one is made for each frame.
pub struct DrawContext {
    /// The player's options. `settings.keys.name(intent)` is the key to show for an intent.
    pub settings: Arc<Settings>,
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

impl DrawContext {
    pub fn new(settings: Arc<Settings>, depth: Depth) -> Self {
        Self { settings, depth, beat: 0, playing: Vec::new(), is_moving: false, keep_clear: None }
    }
}
