use serde::Deserialize;

use super::{Condition, Effect, Picture};
use crate::content::{Level, LineId, MapId, MarkId, Name, Text};

/// One thing that a speaker may say.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub id: LineId,
    #[serde(default)]
    pub when: Condition,
    pub text: Text,
    #[serde(default)]
    pub cue: LineCue,
    /// Once it has been said, it does not come up again by itself.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub choices: Vec<Answer>,
}

/// When a line comes up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum LineCue {
    /// Drawn evenly from all such lines.
    #[default]
    Idle,
    /// The first whose condition holds comes before any idle one.
    Urgent,
    /// Only where an answer or an effect leads to it.
    Reply,
}

/// Something that the player may say back.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub text: Text,
    #[serde(default)]
    pub when: Condition,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The speaker's next line.
    pub then: Option<LineId>,
    /// It cannot be undone, so the screen asks twice.
    #[serde(default)]
    pub grave: bool,
    /// Once it has been given, it is not offered again.
    #[serde(default)]
    pub once: bool,
}

/// Effects that run when the player comes into a map, or into a room of it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrance {
    /// The room is the rectangle that the tiles with this mark span.
    pub room: Option<MarkId>,
    #[serde(default, deserialize_with = "Condition::deserialize_with_dice")]
    pub when: Condition,
    #[serde(default)]
    pub once: bool,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestDef {
    pub name: Text,
    pub about: Text,
    /// A quest that no ending needs.
    #[serde(default)]
    pub side: bool,
    pub begins: Condition,
    pub steps: Vec<QuestStep>,
    #[serde(default)]
    pub rewards: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestStep {
    pub text: Text,
    pub until: Condition,
    /// Where the journal points, and at what creature, ground or mark there.
    pub map: Option<MapId>,
    pub seek: Option<Name>,
    /// The level that the journal advises.
    pub level: Option<Level>,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// A paragraph that is told only if its condition holds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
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
    /// Paragraphs that follow the text, each if its condition holds.
    #[serde(default)]
    pub passages: Vec<Passage>,
}
