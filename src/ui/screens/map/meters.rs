//! The player's meters. Those of the Realm appear once they matter.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::content::{Combat, Level};
use crate::engine::rules::View;
use crate::engine::world::{Actor, Meter};
use crate::text;
use crate::text::Aimed;
use crate::text::character::sheet;
use crate::ui::widgets::{MeterBar, below, draw_lines};
use crate::ui::{Frame, theme};

/// Columns for a label, so that all the bars begin together.
const LABEL: usize = "Stamina".len();
/// Columns for the figures beside a bar, so that all the bars end together.
const FIGURES: usize = 7;

/// Whether the player has set foot in a town or on an overworld, or has spent energy.
pub fn knows_the_realm(view: View<'_>) -> bool {
    if view.world.run.is_some() {
        return false;
    }
    let mut maps = std::iter::once(&view.world.map).chain(view.world.elsewhere.values());
    maps.any(|map| map.plan().setting.town || map.plan().setting.combat == Combat::Battle)
        || !view.world.player().energy.is_full()
}

/// The meters that matter so far, each with its name.
pub fn shown(view: View<'_>, shows_all: bool) -> Vec<(&'static str, Meter, Style)> {
    let me = view.world.player();
    let mut meters = vec![("HP", me.hp, theme::HEALTH), ("Stamina", me.stamina, theme::STAMINA)];
    if shows_all || knows_the_realm(view) {
        meters.push(("Energy", me.energy, theme::ENERGY));
    }
    let could_cast = view.world.run.is_none() && Aimed::has_wand(view);
    if shows_all || !me.mp.is_full() || could_cast {
        meters.push(("MP", me.mp, theme::MANA));
    }
    meters
}

/// Returns the rows below them.
pub fn draw(view: View<'_>, frame: &mut Frame, mut area: Rect) -> Rect {
    for (name, amount, style) in shown(view, false) {
        area = meter(frame, area, &format!("{name:LABEL$}"), amount, style);
    }
    let me = view.world.player();
    let has_earned = me.level > Level::FIRST || !sheet::experience(view, me).is_empty();
    if view.world.run.is_none() && (has_earned || knows_the_realm(view)) {
        area = experience(view, frame, area, &format!("{:LABEL$}", "EXP"), me);
    }
    area
}

fn labelled(label: &str, meter: Meter, style: Style) -> MeterBar<'_> {
    let is_low = meter.now() <= meter.max() / 4;
    let figures_style = if is_low { theme::ALARM } else { theme::TEXT };
    let width = Meter::full(meter.max()).to_string().len().max(FIGURES);
    MeterBar {
        label: Span::styled(label, theme::TEXT),
        figures: Span::styled(format!("{:>width$}", meter.to_string()), figures_style),
        ..MeterBar::new(meter, style)
    }
}

/// Returns the rows below it.
pub fn meter(frame: &mut Frame, area: Rect, label: &str, meter: Meter, style: Style) -> Rect {
    frame.render_widget(labelled(label, meter, style), area);
    below(area, 1)
}

/// Returns the rows below it.
pub fn experience(view: View<'_>, frame: &mut Frame, area: Rect, label: &str, me: &Actor) -> Rect {
    let bar = MeterBar {
        figures: Span::styled(format!("Level {}", me.level), theme::TEXT),
        ..labelled(label, sheet::experience(view, me), theme::EXPERIENCE)
    };
    frame.render_widget(bar, area);
    below(area, 1)
}

/// Ailments, spells in force and the like, as many to a row as fit. Returns the rows below them.
pub fn conditions(view: View<'_>, frame: &mut Frame, area: Rect, actor: &Actor) -> Rect {
    let mut lines: Vec<Line> = Vec::new();
    for condition in text::conditions(view, actor) {
        let plain = if condition.is_bad { theme::WARNING } else { theme::GOOD };
        let style = condition.colour.map_or(plain, |it| plain.fg(theme::named(view, it)));
        let words = Span::styled(condition.words, style);
        match lines.last_mut() {
            Some(line) if line.width() + 2 + words.width() <= area.width.into() => {
                line.extend(["  ".into(), words]);
            }
            _ => lines.push(words.into()),
        }
    }
    draw_lines(frame, area, lines)
}
