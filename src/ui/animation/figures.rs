//! Numbers that float away from a blow.

use ratatui::style::Style;

use super::cue::{Animation, Figure, Playing};
use crate::grid::Pos;
use crate::ui::theme;

/// The steps for which a number stays at each height.
pub const STEPS_A_ROW: u32 = 7;
/// The step at which it begins to fade.
const FADE: u32 = 10;

/// A number that has begun, and may be over.
pub struct Floater {
    pub at: Pos,
    pub text: String,
    pub style: Style,
    pub age: u32,
    pub is_on: bool,
}

pub fn floaters(playing: &[Playing]) -> impl Iterator<Item = Floater> + '_ {
    playing.iter().filter_map(|it| {
        let Animation::Figure { at, figure } = it.animation else { return None };
        let (text, style) = match figure {
            Figure::Miss => ("miss".to_owned(), theme::DIM),
            Figure::Harm(amount) => (format!("-{amount}"), theme::TITLE),
            Figure::Wound(amount) => (format!("-{amount}"), theme::ALARM),
            Figure::Heal(amount) => (format!("+{amount}"), theme::GOOD.bold()),
        };
        let faded = (it.age.saturating_sub(FADE) * 18).min(100) as u16;
        let fg = style.fg.map(|ink| theme::blend(ink, theme::NIGHT, faded));
        let style = Style { fg, ..style.bg(theme::NIGHT) };
        Some(Floater { at, text, style, age: it.age, is_on: it.is_on() })
    })
}

impl Floater {
    /// The tiles that it would cover, from this one eastward.
    pub fn tiles(&self, first: Pos) -> impl Iterator<Item = Pos> + use<> {
        (0..self.text.len() as i32).map(move |nth| Pos::new(first.x + nth, first.y))
    }

    /// Its first tile at each of two heights, on the best way that `is_free`: upward if it can, or
    /// else downward, or else standing still.
    pub fn lane(&self, is_free: impl Fn(Pos) -> bool) -> Option<[Pos; 2]> {
        let width = self.text.len() as i32;
        let rows = [[-1, -2], [1, 2], [0, -1], [-1, -1], [1, 1], [0, 0], [-2, -3], [2, 3]];
        let columns = [-(width / 2), 0, 1 - width, 1, -width];
        let lane = |rows: [i32; 2], x| rows.map(|y| Pos::new(self.at.x + x, self.at.y + y));
        let mut lanes = rows.into_iter().flat_map(|rows| columns.map(|x| lane(rows, x)));
        lanes.find(|lane| lane.iter().flat_map(|&first| self.tiles(first)).all(&is_free))
    }
}
