//! What the screens show, as lines. Whatever can be done comes with the command that does it.

mod fighters;
mod story;
mod wares;

pub use fighters::{battle_moves, level_choices};
pub use story::question;

use crate::content::{CreatureId, Name};
use crate::engine::game::Game;
use crate::text::run::{self, section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Battle,
    /// One entry, or the list of them.
    Bestiary(Option<CreatureId>),
    Character,
    /// The entries with this id, or the list of all.
    Codex(Option<Name>),
    Journal,
    Pack,
    Party,
    Wares,
}

impl Page {
    pub fn lines(self, game: &Game) -> Vec<String> {
        let view = game.view();
        let (lines, if_none) = match self {
            Self::Battle => (fighters::battle(view), "There is no battle."),
            Self::Bestiary(None) => (story::bestiary(view), "You have met no enemy yet."),
            Self::Bestiary(Some(kind)) => (story::beast(view, kind), "You have met no such enemy."),
            Self::Character => (fighters::character(view), ""),
            Self::Codex(id) => (super::codex::page(view, id), "The codex has no such entry."),
            Self::Journal if view.world.run.is_some() => {
                (section::lines(&run::story::journal(view)), "")
            }
            Self::Journal => (story::journal(view), "Nobody has asked anything of you yet."),
            Self::Pack => (wares::pack(view), "You carry nothing."),
            Self::Party => (fighters::party(view), "You have no henchmen."),
            Self::Wares => (wares::wares(view), "Nobody in reach keeps a shop."),
        };
        if lines.is_empty() { vec![if_none.to_owned()] } else { lines }
    }
}
