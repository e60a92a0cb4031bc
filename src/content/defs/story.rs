use serde::Deserialize;

use super::{Condition, Picture};
use crate::content::{LineId, Text};

/// One thing that a speaker may say.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub id: LineId,
    #[serde(default)]
    pub when: Condition,
    pub text: Text,
}

/// A passage that takes the whole screen.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneDef {
    pub title: Text,
    pub picture: Option<Picture>,
    /// Paragraphs.
    pub text: Vec<Text>,
}
