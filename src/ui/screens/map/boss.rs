//! The bar of the selected creature or else the nearest boss, laid along the rule under the map.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use crate::content::{Side, capitalise};
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::ui::widgets::{MeterBar, fill};
use crate::ui::{Frame, theme};

/// Returns whether there is such a creature.
pub fn draw(frame: &mut Frame, view: View<'_>, area: Rect, focus: Option<Pos>) -> bool {
    let world = view.world;
    let selected = focus.filter(|&pos| world.sees(pos)).and_then(|pos| world.map.actor_at(pos));
    let boss =
        || world.actors_in_view().into_iter().find(|it| it.is_hostile() && view.def(it).boss);
    let Some(actor) = selected.filter(|it| it.side != Side::Neutral).or_else(boss) else {
        return false;
    };
    let bar = MeterBar {
        label: Span::styled(capitalise(&view.def(actor).name), theme::TITLE),
        figures: Span::styled(actor.hp.to_string(), theme::TEXT),
        ..MeterBar::new(actor.hp, theme::HEALTH)
    };
    fill(frame, area, theme::PANEL);
    frame.render_widget(bar, area.inner(Margin::new(1, 0)));
    true
}
