//! Every intent that a key can have. Defaults, help, the key line and the options come from here.

use super::Intent::{self, *};
use crate::grid::Direction::*;

pub struct Action {
    pub intent: Intent,
    /// As `config.ron` and the key line call it.
    pub name: &'static str,
    /// Its usual keys, with spaces between. The first is the one that the player is told of.
    pub keys: &'static str,
    pub meaning: &'static str,
}

const fn action(
    intent: Intent,
    name: &'static str,
    keys: &'static str,
    meaning: &'static str,
) -> Action {
    Action { intent, name, keys, meaning }
}

pub const ACTIONS: &[Action] = &[
    action(Step(North), "move_north", "Up k 8", "move north"),
    action(Step(South), "move_south", "Down j 2", "move south"),
    action(Step(West), "move_west", "Left h 4", "move west"),
    action(Step(East), "move_east", "Right l 6", "move east"),
    action(Step(NorthWest), "move_northwest", "y 7 Home", "move northwest"),
    action(Step(NorthEast), "move_northeast", "u 9 PgUp", "move northeast"),
    action(Step(SouthWest), "move_southwest", "b 1 End", "move southwest"),
    action(Step(SouthEast), "move_southeast", "n 3 PgDn", "move southeast"),
    action(Wait, "wait", ". 5 Centre", "wait a turn"),
    action(Actions, "actions", "Enter", "all you can do here"),
    action(Take, "take", "g ,", "take what lies here"),
    action(Drink, "drink", "d", "drink until full"),
    action(Pack, "pack", "i", "pack: use, wear, drop"),
    action(Skills, "skill", "s", "list your abilities"),
    action(Repeat, "repeat", "R", "the last ability again"),
    action(Fight, "fight", "f", "fight or shoot the nearest"),
    action(Fire, "fire", "t", "aim your weapon"),
    action(Cast, "cast", "z", "cast or throw"),
    action(Guard, "guard", "v", "guard for a turn"),
    action(Leap, "leap", "a", "leap or swing"),
    action(Search, "search", "e", "search a landmark"),
    action(Rest, "rest", "r", "rest"),
    action(Lantern, "lantern", "w", "raise or lower the lantern"),
    action(Character, "character", "c", "character and gear"),
    action(Party, "party", "p", "your party"),
    action(Orders, "orders", "O", "an order for the party"),
    action(Explore, "explore", "o", "explore"),
    action(Travel, "travel", "> <", "unlock a gate, or travel"),
    action(Look, "look", "x", "look at things"),
    action(Overview, "map", "Tab", "the map, and places to go"),
    action(Journal, "journal", "q", "journal of quests"),
    action(Bestiary, "bestiary", "Q", "bestiary"),
    action(Messages, "messages", "m", "earlier messages"),
    action(Help, "help", "?", "help"),
    action(Menu, "menu", "Esc", "back, or the menu"),
    action(Mute, "mute", "M", "sound off or on"),
    action(Console, "console", "` :", "the console, with --debug"),
    action(AskToRun, "run", "/ 0", "run: then press a move"),
    action(Run(North), "run_north", "Shift+Up K", "run north"),
    action(Run(South), "run_south", "Shift+Down J", "run south"),
    action(Run(West), "run_west", "Shift+Left H", "run west"),
    action(Run(East), "run_east", "Shift+Right L", "run east"),
    action(Run(NorthWest), "run_northwest", "Y Shift+Home", "run northwest"),
    action(Run(NorthEast), "run_northeast", "U Shift+PgUp", "run northeast"),
    action(Run(SouthWest), "run_southwest", "B Shift+End", "run southwest"),
    action(Run(SouthEast), "run_southeast", "N Shift+PgDn", "run southeast"),
    action(Ability(0), "ability_1", "S", "use ability 1"),
    action(Ability(1), "ability_2", "D", "use ability 2"),
    action(Ability(2), "ability_3", "F", "use ability 3"),
    action(Ability(3), "ability_4", "G", "use ability 4"),
    action(Ability(4), "ability_5", "Z", "use ability 5"),
    action(Ability(5), "ability_6", "X", "use ability 6"),
    action(Ability(6), "ability_7", "C", "use ability 7"),
    action(Ability(7), "ability_8", "V", "use ability 8"),
    action(Slot(0), "slot_1", "F1 Alt+1", "use pack cell 1"),
    action(Slot(1), "slot_2", "F2 Alt+2", "use pack cell 2"),
    action(Slot(2), "slot_3", "F3 Alt+3", "use pack cell 3"),
    action(Slot(3), "slot_4", "F4 Alt+4", "use pack cell 4"),
    action(Slot(4), "slot_5", "F5 Alt+5", "use pack cell 5"),
    action(Slot(5), "slot_6", "F6 Alt+6", "use pack cell 6"),
    action(Slot(6), "slot_7", "F7 Alt+7", "use pack cell 7"),
    action(Slot(7), "slot_8", "F8 Alt+8", "use pack cell 8"),
    action(Slot(8), "slot_9", "F9 Alt+9", "use pack cell 9"),
    action(Slot(9), "slot_10", "F10 Alt+0", "use pack cell 10"),
];
