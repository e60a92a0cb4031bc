//! What a screen can ask for in answer to a key.

use crate::content::{CreatureId, ItemId, Slot};
use crate::engine::action::CommandKind;
use crate::engine::world::Stack;
use crate::grid::Pos;
use crate::text::Aimed;
use crate::travel::AutoGoal;
use crate::ui::keys::Intent;

/// A screen's answer to a key: whether it closes, and what is to be done.
#[derive(Clone)]
pub enum Reply {
    Stay,
    Close,
    /// Stays open.
    Do(UiAction),
    /// Closes this one first.
    Back(UiAction),
    /// Closes every overlay first.
    Finish(UiAction),
}

#[derive(Clone)]
pub enum UiAction {
    /// As if its key had been pressed on the map.
    Intent(Intent),
    /// Asks first if it is dangerous.
    Command(CommandKind),
    /// Picked on a screen that has explained it. Only its danger is still asked about.
    Chosen(CommandKind),
    /// The player has agreed to its warning.
    Confirmed(CommandKind),
    Open(Open),
    /// Walks to a tile of this map, or acts on what is there.
    Approach(Pos),
    /// Takes as many turns as it needs, unless something turns up.
    Auto(AutoGoal),
    /// Plays the obvious turns of a battle.
    Routine,
    SaveAs(String),
    BackToLastSave,
    /// A line of script.
    Console(String),
    Options,
    /// Suspends the game first, and asks again if that fails.
    Leave(Exit),
    /// Leaves without saving.
    Abandon(Exit),
}

#[derive(Clone, Copy)]
pub enum Exit {
    MainMenu,
    Program,
}

/// The screens that can be opened over the map.
#[derive(Clone, Copy)]
pub enum Open {
    Actions,
    Bestiary,
    Aim(Aimed),
    Bag(ItemId),
    Bed,
    Character,
    Dismiss(CreatureId),
    /// An item's menu that leaves the screen below it open.
    Gear(Stack),
    Party,
    QuestItems,
    Slot(Slot),
    Stash,
    Vista,
    Leaps,
    Orders,
    Spells,
    Console,
    Destinations,
    GoBack,
    Help,
    Item(Stack),
    Journal,
    LevelUp,
    /// At this tile, or at whatever matters most.
    Look(Option<Pos>),
    Menu,
    Messages,
    Overview,
    Pack,
    /// Asks which way to run.
    Run,
    SaveName,
    Shop(CreatureId),
    Skills,
}
