//! The character screen's outer parts: figures on the left, skills on the right.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::engine::rules::View;
use crate::text::character::sheet;
use crate::text::run::{build, story};
use crate::ui::screens::map::meters;
use crate::ui::screens::run::page;
use crate::ui::widgets::portrait::Face;
use crate::ui::widgets::{MeterBar, below, draw_heading, draw_lines, portrait, spread, width};
use crate::ui::{Frame, theme};

/// What the left part needs without a portrait.
const ROWS: u16 = 20;
const PRACTICE_BAR: u16 = 5;

/// Names on the left and values on the right, a row each. Returns the rows below.
pub fn draw_figures(frame: &mut Frame, area: Rect, figures: &[(String, String)]) -> Rect {
    let lines = figures.iter().map(|(name, value)| {
        // A value gives up its unit before the name is cut.
        let is_tight = width(name) + width(value) >= area.width;
        let value = value.strip_suffix(" turns").filter(|_| is_tight).unwrap_or(value);
        spread(Span::styled(name, theme::DIM), Span::styled(value, theme::TEXT), area.width)
    });
    draw_lines(frame, area, lines)
}

/// As figures, since the column is too narrow for bars. Returns the rows below.
fn draw_meters(frame: &mut Frame, view: View<'_>, area: Rect, shows_all: bool) -> Rect {
    let lines = meters::shown(view, shows_all).into_iter().map(|(name, meter, style)| {
        spread(Span::styled(name, style), Span::styled(meter.to_string(), theme::TEXT), area.width)
    });
    draw_lines(frame, area, lines)
}

pub fn draw_stats(frame: &mut Frame, view: View<'_>, mut area: Rect) {
    let me = view.world.player();
    if area.height > ROWS + portrait::HEIGHT {
        Face { view, kind: me.kind, wash: None }
            .draw(frame, Rect { height: portrait::HEIGHT, ..area });
        area = below(area, portrait::HEIGHT + 1);
    }
    let basics = [
        ("Level", me.level.to_string()),
        ("EXP", sheet::experience(view, me).to_string()),
        ("Training points", me.training().to_string()),
    ];
    area = draw_meters(frame, view, area, true);
    area = draw_figures(frame, area, &basics.map(|(name, value)| (name.into(), value)));
    area = draw_heading(frame, area, "Stats");
    area = draw_figures(frame, area, &sheet::stats(view, me));
    area = draw_heading(frame, area, "In a fight");
    draw_figures(frame, area, &sheet::fighting(view, me));
}

/// Each with a bar of the practice toward its next point. Returns the rows below.
pub fn draw_skills(frame: &mut Frame, view: View<'_>, area: Rect) -> Rect {
    let me = view.world.player();
    let mut rest = draw_heading(frame, area, "Skills");
    for skill in sheet::skills(view, me) {
        let [figure, bar] =
            Layout::horizontal([Fill(1), Length(PRACTICE_BAR)]).spacing(1).areas(rest);
        let style = if skill.practice.is_full() { theme::STORY } else { theme::DIM };
        frame.render_widget(
            MeterBar { symbols: ["■", "·"], ..MeterBar::new(skill.practice, style) },
            bar,
        );
        draw_figures(frame, figure, &[skill.figure]);
        rest = below(rest, 1);
    }
    meters::conditions(view, frame, rest, me)
}

/// The left part in a run: the few figures that matter, the flaw, the sign and the hardships.
pub fn draw_calling(frame: &mut Frame, view: View<'_>, area: Rect) {
    let me = view.world.player();
    let Some((calling, level)) = view.calling().zip(view.run_level()) else { return };
    let mut rest = draw_heading(frame, area, &calling.name);
    rest = draw_meters(frame, view, rest, false);
    rest = draw_figures(frame, rest, &sheet::fighting(view, me));
    let hardships = build::hardships(level.mode, level.depth);
    let mut rows = page::fitted(&[build::flaw(view), story::sign(view), hardships], rest);
    if rows.len() > rest.height.into() {
        rows.truncate(rest.height.saturating_sub(1).into());
        rows.push(Span::styled("… see the journal", theme::DIM).into());
    }
    draw_lines(frame, rest, rows);
}

/// The top of the right part in a run. Returns the rows below.
pub fn draw_arts(frame: &mut Frame, view: View<'_>, area: Rect) -> Rect {
    let rest = draw_heading(frame, area, &build::art_count(view));
    let names = build::art_names(view).into_iter().map(|name| Span::styled(name, theme::TEXT));
    let rest = draw_lines(frame, rest, names);
    meters::conditions(view, frame, rest, view.world.player())
}
