//! Parts that several screens share, built on ratatui's widgets.

mod area;
mod field;
mod key_line;

mod list;
mod menu;
mod meter;
mod panel;
pub mod picture;
pub mod portrait;
mod text;

pub use area::{below, indent, row};
pub use field::Field;
pub use key_line::draw_key_line;
pub use list::{List, Pressed, Row};
pub use menu::{Choices, Menu};
pub use meter::{MeterBar, filled};
pub use panel::{Panel, draw_heading, draw_rule, fill, put, rule, rule_off, veil};
pub use text::{
    abridged, clip, draw_centred, draw_line, draw_lines, draw_paragraph, legend_key, shortened,
    spread, width, wrap, wrapped,
};
