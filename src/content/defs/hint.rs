use serde::Deserialize;

use super::Condition;
use crate::content::Text;

/// A lesson that is shown when it comes up, until it has been learned.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    /// All must hold.
    #[serde(default)]
    pub when: Vec<Condition>,
    /// The hint counts as learned once this holds or, without this, after a while on screen.
    pub until: Option<Condition>,
    /// An action's name in braces stands for its key.
    pub text: Text,
    /// What `--plain` says instead. Without this, it says nothing.
    pub spoken: Option<Text>,
}
