//! The answer to an order that cannot be carried out.

use crate::content::capitalise;

/// Why a command was not carried out. A refused command changes nothing, not even the dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(crate) fn new(why: impl AsRef<str>) -> Self {
        Self(capitalise(why.as_ref()))
    }

    pub(crate) fn in_battle() -> Self {
        Self::new("Not in the middle of a battle.")
    }
}
