//! The player's meters. Those of the Realm appear once they matter.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::content::{Combat, Level};
use crate::engine::rules::View;
use crate::engine::rules::party::growth;
use crate::engine::world::{Actor, Meter};
use crate::text;
use crate::text::Aimed;
use crate::text::character::sheet;
use crate::ui::widgets::{MeterBar, below, draw_lines, filled, put};
use crate::ui::{Frame, theme};

/// Stamina, where it runs inside the bar of energy.
const CORE: Color = Color::Rgb(22, 96, 40);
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

/// Returns the rows below them.
pub fn draw(view: View<'_>, frame: &mut Frame, area: Rect, shows_all: bool) -> Rect {
    let me = view.world.player();
    let shows_energy = shows_all || knows_the_realm(view);
    let mut rest = meter(frame, area, "HP", me.hp, theme::HEALTH);
    rest = if shows_energy {
        energy(frame, rest, me)
    } else {
        meter(frame, rest, "ST", me.stamina, theme::STAMINA)
    };
    let could_cast = view.world.run.is_none() && !Aimed::spells(view).is_empty();
    if shows_all || !me.mp.is_full() || could_cast {
        rest = meter(frame, rest, "MP", me.mp, theme::MANA);
    }
    if shows_energy || me.level > Level::FIRST && view.world.run.is_none() {
        rest = experience(view, frame, rest, me);
    }
    rest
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

/// The bar of energy, with stamina as a line through it.
fn energy(frame: &mut Frame, area: Rect, me: &Actor) -> Rect {
    let yellow = theme::ENERGY.fg.unwrap_or_default();
    let bar = MeterBar {
        symbols: ["─", theme::BAR[1]],
        ..labelled("EN", me.energy, theme::ENERGY.bg(yellow))
    };
    let cells = bar.bar_area(area);
    frame.render_widget(bar, area);
    let energy_ends = cells.x + filled(me.energy, cells.width);
    for at in cells.positions().take(filled(me.stamina, cells.width).into()) {
        let style = if at.x < energy_ends { Style::new().fg(CORE) } else { theme::STAMINA };
        put(frame, at, '━', style);
    }
    below(area, 1)
}

/// Returns the rows below it.
pub fn experience(view: View<'_>, frame: &mut Frame, area: Rect, me: &Actor) -> Rect {
    let bar = MeterBar {
        figures: Span::styled(format!("{:>FIGURES$}", format!("Lv {}", me.level)), theme::TEXT),
        ..labelled("XP", sheet::experience(view, me), theme::EXPERIENCE)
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

/// What a rest or a choice would bring, if anything.
pub fn waiting(view: View<'_>) -> Option<&'static str> {
    let me = view.world.player();
    let has_choice = me.growth.as_ref().is_some_and(|growth| growth.choices > 0);
    let gain = growth::is_gain_waiting(view.content, me).then_some("Rest: a gain is waiting");
    has_choice.then_some("A choice is waiting").or(gain)
}
