//! What content files may say. Each type here is the schema of a file or of a field.

mod behaviour;
mod capability;
mod condition;
mod creature;
mod cycle;
mod dungeon;
mod effect;
mod figures;
mod ground;
mod hint;
mod item;
mod look;
mod magic;
mod portrait;
mod rules;
mod shop;
mod sound;
mod story;
mod talent;
mod vista;
mod weather;

pub use behaviour::*;
pub use capability::*;
pub use condition::*;
pub use creature::*;
pub use cycle::*;
pub use dungeon::*;
pub use effect::*;
pub use figures::*;
pub use ground::*;
pub use hint::*;
pub use item::*;
pub use look::*;
pub use magic::*;
pub use portrait::*;
pub use rules::*;
pub use shop::*;
pub use sound::*;
pub use story::*;
pub use talent::*;
pub use vista::*;
pub use weather::*;

/// The default of a count.
fn one() -> u32 {
    1
}
