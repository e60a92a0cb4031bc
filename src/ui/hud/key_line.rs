//! The bottom line: the keys that matter where the player stands.

use ratatui::layout::Rect;

use crate::action::Order;
use crate::capability;
use crate::describe;
use crate::rules::Scene;
use crate::ui::canvas::{self, Canvas};
use crate::ui::theme;

pub fn draw(scene: Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let offers = capability::offers(scene);
    let is_offered = |wanted: fn(&Order) -> bool| offers.iter().any(wanted);
    let keys = [
        ("g", "take", !scene.world.map.items_at(scene.world.player().pos).is_empty()),
        ("d", "drink", is_offered(|order| *order == Order::Drink)),
        (">", "unlock", is_offered(|order| matches!(order, Order::Unlock(_)))),
        (">", "travel", is_offered(|order| matches!(order, Order::Travel(..)))),
        ("arrows", "move", scene.world.turn.0 < 20),
        ("Enter", "actions", true),
        ("i", "pack", true),
        ("s", "skill", !describe::skill_orders(scene).is_empty()),
        ("x", "look", true),
        ("?", "help", true),
        ("Esc", "menu", true),
    ];
    canvas.tint(area, theme::PANEL);
    let mut rest = canvas::indent(area, 1);
    for (key, meaning, _) in keys.into_iter().filter(|&(.., matters)| matters) {
        if canvas::width(key) + canvas::width(meaning) < rest.width {
            rest = canvas.text(rest, key, theme::ACCENT);
            rest = canvas::indent(canvas.text(canvas::indent(rest, 1), meaning, theme::DIM), 2);
        }
    }
}
