//! What a screen can ask for in answer to a key.

use std::rc::Rc;

use crate::engine::action::Command;
use crate::grid::Pos;
use crate::travel::AutoGoal;
use crate::ui::Next;
use crate::ui::keys::Intent;
use crate::ui::screens::overlay::Overlay;
use crate::ui::session::Session;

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
    Command(Command),
    /// Picked on a screen that has explained it. Only its danger is still asked about.
    Chosen(Command),
    /// The player has agreed to its warning.
    Confirmed(Command),
    Open(ScreenMaker),
    /// Walks to a tile of this map, or acts on what is there.
    Approach(Pos),
    /// Walks to a run's stair, and takes it.
    Descend(Pos),
    /// Takes as many turns as it needs, unless something turns up.
    Auto(AutoGoal),
    /// Plays the obvious turns of a battle.
    Routine,
    /// Says in the log why nothing was done.
    Refuse(String),
    SaveAs(String),
    BackToLastSave,
    /// A line of script.
    Console(String),

    /// Suspends the game first, and asks again if that fails.
    Leave(Next),
    /// Goes there without saving.
    Go(Next),
}

/// Makes a screen at the moment when it opens, so that it shows the game as it then is.
type ScreenMaker = Rc<dyn Fn(&Session) -> Box<dyn Overlay>>;

impl UiAction {
    /// Opens the screen that `make` returns.
    pub fn open<S: Overlay + 'static>(make: impl Fn(&Session) -> S + 'static) -> Self {
        Self::Open(Rc::new(move |session| Box::new(make(session))))
    }
}
