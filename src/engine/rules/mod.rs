//! Formulas and effects. Whatever shows odds or prices calls the function that rolls them.

pub mod ability;
#[cfg(test)]
mod builtin_content_tests;
pub mod combat;
mod condition;
mod context;
pub mod ground;
pub mod item;
pub mod layout;
pub mod party;
pub mod reconcile;
mod refusal;
pub mod reset;
pub mod run;
pub mod story;
pub mod upkeep;
mod view;

pub use context::Context;
pub use refusal::{Refusal, RefusalKind, Service};
pub use view::View;
