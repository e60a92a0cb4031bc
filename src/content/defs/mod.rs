//! What content files may say. Each type here is the schema of a file or of a field.

mod capability;
mod creature;
mod ground;
mod hint;
mod item;
mod logic;
mod look;
mod settings;
mod shop;
mod story;
mod weather;

pub use capability::*;
pub use creature::*;
pub use ground::*;
pub use hint::*;
pub use item::*;
pub use logic::*;
pub use look::*;
pub use settings::*;
pub use shop::*;
pub use story::*;
pub use weather::*;

/// The default of a count.
fn one() -> u32 {
    1
}
