//! The bar of the selected creature or else the nearest boss, laid along the rule under the map.

use ratatui::layout::{Margin, Rect};

use crate::content::{Side, capitalise};
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::ui::canvas::Canvas;
use crate::ui::{canvas, theme};

pub fn draw(view: View<'_>, canvas: &mut Canvas<'_, '_>, rule: Rect, focus: Option<Pos>) {
    let world = view.world;
    let selected = focus.filter(|&pos| world.sees(pos)).and_then(|pos| world.map.actor_at(pos));
    let boss =
        || world.actors_in_view().into_iter().find(|it| it.is_hostile() && view.def(it).boss);
    let Some(actor) = selected.filter(|it| it.side != Side::Neutral).or_else(boss) else { return };
    canvas.clear(rule, theme::PANEL);
    let rest = rule.inner(Margin::new(1, 0));
    let rest = canvas.text(rest, &capitalise(&view.def(actor).name), theme::TITLE);
    let rest = canvas.right(canvas::indent(rest, 1), &actor.hp.to_string(), theme::TEXT);
    canvas.bar(rest, actor.hp, theme::BAR, theme::HEALTH);
}
