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
mod mode;
mod portrait;
mod rules;
mod shop;
mod sound;
mod status;
mod story;
mod tactics;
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
pub use mode::*;
pub use portrait::*;
pub use rules::*;
pub use shop::*;
pub use sound::*;
pub use status::*;
pub use story::*;
pub use tactics::*;
pub use talent::*;
pub use vista::*;
pub use weather::*;

/// Reads a definition with `#[serde(remote = "Self")]`, and then spells out its short forms.
macro_rules! expanded_when_read {
    ($def:ty) => {
        impl<'de> serde::Deserialize<'de> for $def {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Self::deserialize(from).map(Self::expanded)
            }
        }
    };
}
use expanded_when_read;

/// The default of a count.
fn one() -> u32 {
    1
}
