//! The bar of the nearest boss in view, laid along the rule under the map.

use ratatui::layout::{Margin, Rect};

use crate::content::capitalise;
use crate::rules::Scene;
use crate::ui::canvas::{self, Canvas};
use crate::ui::theme;

pub fn draw(scene: Scene<'_>, canvas: &mut Canvas<'_>, rule: Rect) {
    let in_view = scene.world.actors_in_view();
    let Some(boss) = in_view.iter().find(|it| it.is_hostile() && scene.def(it).boss) else {
        return;
    };
    canvas.clear(rule, theme::PANEL);
    let rest = rule.inner(Margin::new(1, 0));
    let rest = canvas.text(rest, &capitalise(&scene.def(boss).name), theme::TITLE);
    let rest = canvas.right(canvas::indent(rest, 1), &boss.hp.to_string(), theme::TEXT);
    canvas.bar(rest, boss.hp, theme::BAR, theme::HEALTH);
}
