//! The bottom line: the keys that matter where the player stands.

use crate::action::Order;
use crate::capability;
use crate::describe;
use crate::rules::Scene;
use crate::ui::canvas::Canvas;

pub fn draw(scene: Scene<'_>, canvas: &mut Canvas<'_>) {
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
    canvas.key_line(
        keys.into_iter().filter(|&(.., matters)| matters).map(|(key, meaning, _)| (key, meaning)),
    );
}
