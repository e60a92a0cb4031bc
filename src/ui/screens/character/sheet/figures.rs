//! The character screen's outer parts: figures on the left, skills on the right.

use ratatui::layout::Rect;

use crate::engine::rules::View;
use crate::text::character::sheet;
use crate::ui::canvas::{Canvas, below, indent, row};
use crate::ui::screens::map::meters;
use crate::ui::theme;
use crate::ui::widgets::portrait;

/// What the left part needs without a portrait.
const ROWS: u16 = 20;
const PRACTICE_BAR: u16 = 5;

pub fn draw(view: View<'_>, canvas: &mut Canvas<'_, '_>, mut area: Rect) {
    let me = view.world.player();
    if area.height > ROWS + portrait::HEIGHT {
        canvas.portrait(Rect { height: portrait::HEIGHT, ..area }, view, me.kind, None);
        area = below(area, portrait::HEIGHT + 1);
    }
    let figure = |name: &str, value: String| (name.to_owned(), value);
    let training = me.training();
    let mut rest = meters::draw(view, canvas.frame, area, true);
    rest = canvas.table(
        rest,
        &[
            figure("EXP", sheet::experience(view, me).to_string()),
            figure("Stamina", me.stamina.to_string()),
            figure("Training points", training.to_string()),
            figure("Load", sheet::load(view, me)),
        ],
    );
    for (heading, figures) in
        [("Stats", sheet::stats(view, me)), ("In a fight", sheet::fighting(view, me))]
    {
        rest = canvas.heading(rest, heading);
        rest = canvas.table(rest, &figures);
    }
}

/// Each with a bar of the practice toward its next point. Returns the rows below.
pub fn draw_skills(view: View<'_>, canvas: &mut Canvas<'_, '_>, area: Rect) -> Rect {
    let me = view.world.player();
    let mut rest = canvas.heading(area, "Skills");
    for skill in sheet::skills(view, me) {
        let width = rest.width.saturating_sub(PRACTICE_BAR + 1);
        let style = if skill.practice.is_full() { theme::STORY } else { theme::DIM };
        canvas.bar(indent(row(rest, 0), width + 1), skill.practice, ["■", "·"], style);
        canvas.table(Rect { width, ..rest }, &[skill.figure]);
        rest = below(rest, 1);
    }
    meters::conditions(view, canvas.frame, rest, me)
}
