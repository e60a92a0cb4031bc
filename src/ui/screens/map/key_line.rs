//! The bottom line: the keys that matter where the player stands.

use super::meters;
use crate::engine::action::Command;
use crate::engine::capability;
use crate::engine::rules::combat::reach;
use crate::text;
use crate::text::Aimed;
use crate::travel::Recovery;
use crate::ui::Frame;
use crate::ui::keys::{Intent, Keymap};
use crate::ui::session::Session;
use crate::ui::widgets::draw_key_line;

pub fn draw(frame: &mut Frame, session: &Session, keymap: &Keymap) {
    let view = session.view();
    let offers = capability::offers(view);
    let is_offered = |wanted: fn(&Command) -> bool| offers.iter().any(wanted);
    let has_foe = view.world.actors_in_view().iter().any(|actor| actor.is_hostile());
    let world = view.world;
    let me = world.player();
    let faces_wind_up = world.actors_in_view().iter().any(|actor| actor.wind_up.is_some());
    let is_dark = world.map.plan().setting.dark;
    let can_shoot = reach::weapon_range(view, me) > 1;
    let in_realm = meters::knows_the_realm(view);
    let in_run = world.run.is_some();
    let has_rested = world.run.as_ref().is_some_and(|run| run.has_rested);
    // What does not fit is left out, so the most needed come first.
    let intents = [
        (Intent::Take, "take", !world.map.items_at(me.pos).is_empty()),
        (Intent::Drink, "drink", is_offered(|command| *command == Command::Drink)),
        (Intent::Travel, "unlock", is_offered(|command| matches!(command, Command::Unlock(_)))),
        (
            Intent::Travel,
            "travel",
            !in_run && is_offered(|command| matches!(command, Command::Travel(..))),
        ),
        (Intent::Travel, "go down", !text::run::stairs::known_stairs(view).is_empty()),
        (Intent::Guard, "guard", faces_wind_up),
        (Intent::Search, "search", is_offered(|command| *command == Command::Search)),
        (Intent::Rest, "rest", !has_rested && is_offered(|command| *command == Command::Rest)),
        (Intent::Leap, "leap", text::faces_a_gap(view)),
        (Intent::Lantern, "lantern", is_dark && text::lantern(view).is_some()),
        (Intent::Resume, "carry on", session.unfinished.goal(view).is_ok()),
        (Intent::Actions, "actions", true),
        (Intent::Help, "help", true),
        (Intent::Fight, "fight", has_foe),
        (Intent::Fire, "aim", has_foe && can_shoot),
        (
            Intent::Cast,
            if Aimed::has_wand(view) { "cast" } else { "throw" },
            has_foe && !Aimed::spells(view).is_empty(),
        ),
        (Intent::Heal, "heal", Recovery::Heal.would_help(view)),
        (Intent::CatchBreath, "recover", !has_foe && me.stamina.now() < me.stamina.max() / 2),
        (Intent::Explore, "explore", !has_foe),
        (Intent::Skills, "ability", has_foe && !text::skill_commands(view).is_empty()),
        (Intent::Character, "character", in_realm || in_run),
        (Intent::Pack, "pack", true),
        (Intent::Journal, "journal", in_realm || in_run),
        (Intent::Party, "party", !world.party.members.is_empty()),
        (Intent::Look, "look", true),
        (Intent::Overview, "map", true),
        (Intent::Menu, "menu", true),
    ];
    let bound =
        intents.into_iter().filter(|&(.., matters)| matters).filter_map(|(intent, meaning, _)| {
            Some((keymap.keys(intent).next()?.to_string(), meaning))
        });
    let move_keys = (world.turn.0 < 20).then(|| (keymap.move_keys(), "move"));
    let keys: Vec<_> = move_keys.into_iter().chain(bound).collect();
    draw_key_line(frame, keys.iter().map(|(key, meaning)| (key.as_str(), *meaning)));
}
