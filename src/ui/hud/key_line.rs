//! The bottom line: the keys that matter where the player stands.

use super::meters;
use crate::action::Order;
use crate::capability;
use crate::describe::{self, Aimed};
use crate::rules::{Scene, reach};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Intent;

pub fn draw(scene: Scene<'_>, canvas: &mut Canvas<'_>) {
    let offers = capability::offers(scene);
    let is_offered = |wanted: fn(&Order) -> bool| offers.iter().any(wanted);
    let has_foe = scene.world.actors_in_view().iter().any(|actor| actor.is_hostile());
    let (world, me) = (scene.world, scene.world.player());
    let is_menaced = world.actors_in_view().iter().any(|actor| actor.poise.is_some());
    let is_dark = world.map.plan().setting.dark;
    let (can_shoot, in_realm) =
        (reach::weapon_range(scene, me) > 1, meters::knows_the_realm(scene));
    // What does not fit is left out, so the most needed come first.
    let intents = [
        (Intent::Take, "take", !scene.world.map.items_at(scene.world.player().pos).is_empty()),
        (Intent::Drink, "drink", is_offered(|order| *order == Order::Drink)),
        (Intent::Travel, "unlock", is_offered(|order| matches!(order, Order::Unlock(_)))),
        (Intent::Travel, "travel", is_offered(|order| matches!(order, Order::Travel(..)))),
        (Intent::Guard, "guard", is_menaced),
        (Intent::Search, "search", is_offered(|order| *order == Order::Search)),
        (Intent::Rest, "rest", is_offered(|order| *order == Order::Rest)),
        (Intent::Leap, "leap", describe::faces_a_gap(scene)),
        (Intent::Lantern, "lantern", is_dark && describe::lantern(scene).is_some()),
        (Intent::Actions, "actions", true),
        (Intent::Help, "help", true),
        (Intent::Fight, "fight", has_foe),
        (Intent::Fire, "aim", has_foe && can_shoot),
        (Intent::Cast, "cast", has_foe && !Aimed::spells(scene).is_empty()),
        (Intent::Explore, "explore", !has_foe),
        (Intent::Skills, "skill", has_foe && !describe::skill_orders(scene).is_empty()),
        (Intent::Character, "character", in_realm),
        (Intent::Pack, "pack", true),
        (Intent::Journal, "journal", in_realm),
        (Intent::Party, "party", !world.party.members.is_empty()),
        (Intent::Look, "look", true),
        (Intent::Overview, "map", true),
        (Intent::Menu, "menu", true),
    ];
    let keymap = &canvas.settings.keys;
    let bound =
        intents.into_iter().filter(|&(.., matters)| matters).filter_map(|(intent, meaning, _)| {
            Some((keymap.keys(intent).next()?.to_string(), meaning))
        });
    let movers = (scene.world.turn.0 < 20).then(|| (keymap.movers(), "move"));
    let keys: Vec<_> = movers.into_iter().chain(bound).collect();
    canvas.key_line(keys.iter().map(|(key, meaning)| (key.as_str(), *meaning)));
}
