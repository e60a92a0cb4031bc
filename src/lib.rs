//! Designborne: a turn-based terminal roguelike in which death is a dream that you wake from.
//!
//! The library plays the game without a screen, for tests and tools.
//!
//! ```
//! use designborne::{Content, Game};
//!
//! let content = Content::builder().map("yard", "@.1.t").start("yard").build()?;
//! let mut game = Game::new(&content, 7)?;
//! game.run("goto broadsword \n take")?;
//! assert_eq!(game.state().player.weapon, "broadsword");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

// docs/architecture.md says which of these may use which.
mod audio;
mod chart;
mod cli;
mod content;
mod engine;
mod grid;
mod harness;
mod mapgen;
mod save;
#[cfg(test)]
#[path = "../tests/suite/sweep.rs"]
mod sweep;
mod text;
mod tools;
mod travel;
mod ui;

#[doc(hidden)]
pub use cli::main;
pub use content::{
    AffixId, ArtId, Content, ContentBuilder, CounterId, CreatureId, Deal, Fault, FieldId, FlagId,
    GroundId, Id, ItemId, Level, LineId, LoadError, MapId, MarkId, PhaseId, QuestId, SceneId,
    Severity, SkillId, SpellId, StatusId, SwitchId, Talent,
};
pub use engine::action::{Aim, Cheat, Command, Figure, ItemRef, Shift};
pub use engine::game::{
    ActorState, BattleState, CounterState, Danger, FieldState, Game, GateState, HenchmanState,
    ItemState, Outcome, PackState, PlayerState, QuestState, State, TimerState,
};
pub use engine::rules::{Refusal, RefusalKind};
pub use engine::world::{
    BattlePhase, Event, EventKind, Lesson, LevelReward, QuestNews, Rank, Stance,
};
pub use grid::{Direction, Pos};
pub use harness::{Tile, Transcript};
pub use tools::adventure::Adventure;
// Exported for the tests only.
#[doc(hidden)]
pub use tools::bot::{Bot, Style};
pub use tools::script::{Script, ScriptError};
#[doc(hidden)]
pub use ui::testing;
