//! The player's meters. Those of the Realm appear once they matter.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::content::{Combat, Level};
use crate::engine::rules::View;
use crate::engine::rules::party::growth;
use crate::engine::world::{Actor, Meter};
use crate::text;
use crate::text::Aimed;
use crate::text::character::sheet;
use crate::ui::canvas::{Canvas, below, indent, row};
use crate::ui::{canvas, theme};

/// Stamina, where it runs inside the bar of energy.
const CORE: Color = Color::Rgb(22, 96, 40);
/// Columns for the figures beside a bar, so that all the bars end together.
const FIGURES: usize = 7;

/// Whether the player has set foot in a town or on an overworld, or has spent energy.
pub fn knows_the_realm(view: View<'_>) -> bool {
    let mut maps = std::iter::once(&view.world.map).chain(view.world.elsewhere.values());
    maps.any(|map| map.plan().setting.town || map.plan().setting.combat == Combat::Battle)
        || !view.world.player().energy.is_full()
}

/// Returns the rows below them.
pub fn draw(view: View<'_>, canvas: &mut Canvas<'_>, area: Rect, shows_all: bool) -> Rect {
    let me = view.world.player();
    let shows_energy = shows_all || knows_the_realm(view);
    let mut rest = meter(canvas, area, "HP", me.hp, theme::HEALTH);
    rest = if shows_energy {
        energy(canvas, rest, me)
    } else {
        meter(canvas, rest, "ST", me.stamina, theme::STAMINA)
    };
    if shows_all || !me.mp.is_full() || !Aimed::spells(view).is_empty() {
        rest = meter(canvas, rest, "MP", me.mp, theme::MANA);
    }
    if shows_energy || me.level > Level::FIRST {
        rest = experience(view, canvas, rest, me);
    }
    rest
}

/// Writes a meter's name and figures, and returns the room between them.
fn caption(canvas: &mut Canvas<'_>, area: Rect, label: &str, meter: Meter) -> Rect {
    let style = if meter.now() <= meter.max() / 4 { theme::ALARM } else { theme::TEXT };
    let rest = canvas.text(area, &format!("{label} "), theme::TEXT);
    let width = Meter::full(meter.max()).to_string().len().max(FIGURES);
    canvas.right(rest, &format!("{:>width$}", meter.to_string()), style)
}

/// Returns the rows below it.
pub fn meter(canvas: &mut Canvas<'_>, area: Rect, label: &str, meter: Meter, style: Style) -> Rect {
    let bar = caption(canvas, area, label, meter);
    canvas.bar(bar, meter, theme::BAR, style);
    below(area, 1)
}

fn energy(canvas: &mut Canvas<'_>, area: Rect, me: &Actor) -> Rect {
    let bar = caption(canvas, area, "EN", me.energy);
    let [energy, stamina] = [me.energy, me.stamina].map(|it| canvas::filled(it, bar.width));
    let yellow = theme::ENERGY.fg.unwrap_or_default();
    for nth in 0..bar.width {
        let (glyph, style) = match (nth < energy, nth < stamina) {
            (true, true) => ('━', Style::new().fg(CORE).bg(yellow)),
            (true, false) => ('─', theme::ENERGY.bg(yellow)),
            (false, true) => ('━', theme::STAMINA),
            (false, false) => (theme::BAR[1], theme::RULE),
        };
        canvas.put(bar.x + nth, bar.y, glyph, style);
    }
    below(area, 1)
}

pub fn experience(view: View<'_>, canvas: &mut Canvas<'_>, area: Rect, me: &Actor) -> Rect {
    let meter = sheet::experience(view, me);
    let rest = canvas.text(area, "XP ", theme::TEXT);
    let rest =
        canvas.right(rest, &format!("{:>FIGURES$}", format!("Lv {}", me.level)), theme::TEXT);
    canvas.bar(rest, meter, theme::BAR, theme::EXPERIENCE);
    below(area, 1)
}

/// Ailments, spells in force and the like, run on in rows. Returns the rows below them.
pub fn conditions(view: View<'_>, canvas: &mut Canvas<'_>, area: Rect, actor: &Actor) -> Rect {
    let mut rest = area;
    let mut line = Rect::ZERO;
    for condition in text::conditions(view, actor) {
        if canvas::width(&condition.words) > line.width {
            line = row(rest, 0);
            rest = below(rest, 1);
        }
        let plain = if condition.is_bad { theme::WARNING } else { theme::GOOD };
        let style = condition.colour.map_or(plain, |it| plain.fg(theme::named(view, it)));
        line = indent(canvas.text(line, &condition.words, style), 2);
    }
    rest
}

/// What a rest or a choice would bring, if anything.
pub fn waiting(view: View<'_>) -> Option<&'static str> {
    let me = view.world.player();
    let has_choice = me.growth.as_ref().is_some_and(|growth| growth.choices > 0);
    let gain = growth::is_gain_waiting(view.content, me).then_some("Rest: a gain is waiting");
    has_choice.then_some("A choice is waiting").or(gain)
}
