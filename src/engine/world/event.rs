//! What the engine reports. Events are data: `text::event` words them.

use serde::Serialize;

use super::{Cause, Notice, Rank, Stack, Training, Turn};
use crate::content::{
    AbilityId, ArtId, CreatureId, Deal, FieldId, FlagId, GroundId, ItemId, Level, LineId, MapId,
    PhaseId, QuestId, Runes, SceneId, SkillId, SpellId, StatusId, Text,
};
use crate::grid::Pos;

/// Something that happened on the player's map, seen or not. It serialises to the JSON object that
/// `script --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    #[serde(flatten)]
    pub(crate) what: EventKind,
    pub(crate) turn: Turn,
    /// Whether the player saw it, and so is told of it.
    #[serde(skip)]
    pub(crate) is_noticed: bool,
    /// The engine leaves this empty, and `text` fills it in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<Message>,
}

impl Event {
    /// An event that the player notices, not yet worded.
    pub(crate) fn new(what: EventKind, turn: Turn) -> Self {
        Self { what, turn, is_noticed: true, message: None }
    }

    /// What happened, to `match` on.
    pub fn kind(&self) -> &EventKind {
        &self.what
    }

    /// Turns completed when it happened.
    pub fn turn(&self) -> u64 {
        self.turn.0
    }

    /// Its line in the message log, if the player noticed it.
    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }

    /// The object that `script --json` prints. Its `event` field says what happened.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(self)
    }
}

/// What happened. Each variant and field has the name that it has in a script's JSON.
// Hidden fields are for the message log and the screen, and may change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum EventKind {
    #[non_exhaustive]
    Attack {
        by: CreatureId,
        target: CreatureId,
        hit: bool,
        damage: u32,
        #[serde(skip)]
        #[doc(hidden)]
        at: Pos,
        #[serde(skip)]
        #[doc(hidden)]
        from: Pos,
        #[serde(skip)]
        #[doc(hidden)]
        manner: Manner,
        #[serde(skip)]
        #[doc(hidden)]
        on_enemy: bool,
    },
    #[non_exhaustive]
    Spawn {
        kind: CreatureId,
        x: i32,
        y: i32,
    },
    #[non_exhaustive]
    Death {
        kind: CreatureId,
        x: i32,
        y: i32,
        #[serde(skip)]
        #[doc(hidden)]
        cause: Cause,
        #[serde(skip)]
        #[doc(hidden)]
        is_player: bool,
    },
    #[non_exhaustive]
    Respawn {
        /// What fell from the wallet.
        #[serde(skip)]
        #[doc(hidden)]
        spilled: Runes,
        /// What lay dropped before, and is now gone.
        #[serde(skip)]
        #[doc(hidden)]
        erased: Runes,
        #[serde(skip)]
        #[doc(hidden)]
        fell_on: MapId,
    },
    #[non_exhaustive]
    Loot {
        from: CreatureId,
        item: ItemId,
        amount: u32,
    },
    #[non_exhaustive]
    Take {
        item: ItemId,
        amount: u32,
        #[serde(skip)]
        #[doc(hidden)]
        stack: Stack,
    },
    #[non_exhaustive]
    Drop {
        item: ItemId,
        amount: u32,
        #[serde(skip)]
        #[doc(hidden)]
        stack: Stack,
    },
    #[non_exhaustive]
    Use {
        item: ItemId,
        #[serde(skip)]
        #[doc(hidden)]
        stack: Stack,
        /// `None` if the player stepped on it.
        #[serde(skip)]
        #[doc(hidden)]
        by: Option<CreatureId>,
    },
    #[non_exhaustive]
    Wield {
        item: Option<ItemId>,
        #[serde(skip)]
        #[doc(hidden)]
        by: CreatureId,
        #[serde(skip)]
        #[doc(hidden)]
        stack: Option<Stack>,
    },
    #[non_exhaustive]
    Skill {
        id: SkillId,
        #[serde(skip)]
        #[doc(hidden)]
        by: CreatureId,
        #[serde(skip)]
        #[doc(hidden)]
        from: Pos,
        #[serde(skip)]
        #[doc(hidden)]
        at: Pos,
    },
    /// Where a creature that is pushed, pulled or swapped ends.
    #[non_exhaustive]
    Push {
        kind: CreatureId,
        x: i32,
        y: i32,
        #[serde(skip)]
        #[doc(hidden)]
        from: Pos,
        #[serde(skip)]
        #[doc(hidden)]
        is_pull: bool,
    },
    /// Where a creature that dashes or blinks ends.
    #[non_exhaustive]
    Dash {
        kind: CreatureId,
        x: i32,
        y: i32,
        #[serde(skip)]
        #[doc(hidden)]
        from: Pos,
    },
    /// A field comes to a tile in sight.
    #[non_exhaustive]
    Field {
        kind: FieldId,
        x: i32,
        y: i32,
    },
    #[non_exhaustive]
    Rank {
        who: CreatureId,
        rank: Rank,
    },
    #[non_exhaustive]
    Learn {
        id: ArtId,
    },
    #[non_exhaustive]
    Drink {
        #[serde(skip)]
        #[doc(hidden)]
        ground: Option<GroundId>,
    },
    Rest,
    /// A shrine is touched.
    #[non_exhaustive]
    Shrine {
        x: i32,
        y: i32,
        /// Its ground, if this touch lit it.
        #[serde(skip)]
        #[doc(hidden)]
        newly_lit: Option<GroundId>,
    },
    /// The adventure's goal is reached.
    Won,
    /// The story has ended the game, and not well.
    Lost,
    #[non_exhaustive]
    Unlock {
        x: i32,
        y: i32,
        #[serde(skip)]
        #[doc(hidden)]
        ground: Option<GroundId>,
    },
    #[non_exhaustive]
    Travel {
        to: MapId,
    },
    #[non_exhaustive]
    Trade {
        deal: Deal,
        item: ItemId,
        runes: i64,
        /// The goods, after any upgrade.
        #[serde(skip)]
        #[doc(hidden)]
        stack: Stack,
        #[serde(skip)]
        #[doc(hidden)]
        is_honest: bool,
    },
    #[non_exhaustive]
    Say {
        by: CreatureId,
        line: LineId,
        text: String,
        #[serde(skip)]
        #[doc(hidden)]
        at: Pos,
    },
    #[non_exhaustive]
    Weather {
        now: PhaseId,
        /// The author's words for it. Clear weather has none.
        #[serde(skip)]
        #[doc(hidden)]
        text: Option<Text>,
    },
    #[non_exhaustive]
    Flag {
        id: FlagId,
    },
    #[non_exhaustive]
    Scene {
        id: SceneId,
        #[serde(skip)]
        #[doc(hidden)]
        paragraphs: Vec<String>,
    },
    #[non_exhaustive]
    Refused {
        why: String,
    },
    #[non_exhaustive]
    Look {
        text: String,
    },
    /// The answer to `actions`.
    #[non_exhaustive]
    Actions {
        commands: Vec<String>,
    },
    /// One of a shrine's offers.
    #[non_exhaustive]
    Offer {
        n: usize,
        #[serde(skip)]
        #[doc(hidden)]
        offering: super::Offering,
    },
    /// One answer that is open to the player.
    #[non_exhaustive]
    Choice {
        n: usize,
        text: String,
    },
    #[non_exhaustive]
    Battle {
        phase: BattlePhase,
        /// The enemy with whom it starts.
        #[serde(skip)]
        #[doc(hidden)]
        foe: Option<CreatureId>,
    },
    /// An enemy is beaten in battle, and comes to its senses.
    #[non_exhaustive]
    Calm {
        kind: CreatureId,
        x: i32,
        y: i32,
    },
    /// For a defeat. Everyone of the party gains it.
    #[non_exhaustive]
    Exp {
        amount: u32,
    },
    #[non_exhaustive]
    Level {
        who: CreatureId,
        level: Level,
    },
    #[non_exhaustive]
    Status {
        who: CreatureId,
        id: StatusId,
        on: bool,
        #[serde(skip)]
        #[doc(hidden)]
        on_enemy: bool,
    },
    #[non_exhaustive]
    Heal {
        who: CreatureId,
        amount: u32,
        #[serde(skip)]
        #[doc(hidden)]
        at: Pos,
        #[serde(skip)]
        #[doc(hidden)]
        on_enemy: bool,
    },
    #[non_exhaustive]
    Cast {
        by: CreatureId,
        spell: SpellId,
        #[serde(skip)]
        #[doc(hidden)]
        from: Pos,
        #[serde(skip)]
        #[doc(hidden)]
        at: Pos,
        /// What a priest was paid for it.
        #[serde(skip)]
        #[doc(hidden)]
        price: Option<Runes>,
    },
    #[non_exhaustive]
    Guard {
        by: CreatureId,
    },
    #[non_exhaustive]
    WindUp {
        by: CreatureId,
        #[serde(skip)]
        #[doc(hidden)]
        text: Text,
    },
    #[non_exhaustive]
    Leap {
        x: i32,
        y: i32,
        #[serde(skip)]
        #[doc(hidden)]
        skill: SkillId,
        #[serde(skip)]
        #[doc(hidden)]
        from: Pos,
    },
    #[non_exhaustive]
    Search {
        found: bool,
        #[serde(skip)]
        #[doc(hidden)]
        ground: Option<GroundId>,
    },
    /// A chest spills.
    #[non_exhaustive]
    Open {
        x: i32,
        y: i32,
        #[serde(skip)]
        #[doc(hidden)]
        ground: Option<GroundId>,
        #[serde(skip)]
        #[doc(hidden)]
        verb: Option<Text>,
        #[serde(skip)]
        #[doc(hidden)]
        held: Vec<Stack>,
    },
    #[non_exhaustive]
    Wear {
        item: ItemId,
        on: bool,
        #[serde(skip)]
        #[doc(hidden)]
        stack: Stack,
    },
    #[non_exhaustive]
    Train {
        id: &'static str,
        points: u32,
        #[serde(skip)]
        #[doc(hidden)]
        gain: Training,
    },
    #[non_exhaustive]
    Party {
        who: CreatureId,
        joins: bool,
    },
    #[non_exhaustive]
    Quest {
        id: QuestId,
        phase: QuestNews,
        #[serde(skip)]
        #[doc(hidden)]
        next_step: Option<String>,
    },
    #[serde(rename = "message")]
    #[doc(hidden)]
    Notice(#[serde(skip)] Notice),
    /// A line for the log that comes from a script or from loading, and not from the rules.
    Message,
}

/// How an attack was made or stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// A blow or a shot, with this weapon or with none.
    Blow(Option<ItemId>),
    Blocked,
    /// Damage that cannot miss.
    Blast(Source),
}

/// What an effect, or damage that cannot miss, comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Unnamed,
    /// The splash of a slam.
    Shock,
    Spell(SpellId),
    Item(ItemId),
    Skill(SkillId),
    Art(ArtId),
    Status(StatusId),
    Ground(GroundId),
    Field(FieldId),
    /// Being pushed into something.
    Collision,
}

impl Source {
    pub fn is_of_a_tile(self) -> bool {
        matches!(self, Self::Ground(_) | Self::Field(_))
    }
}

impl From<AbilityId> for Source {
    fn from(id: AbilityId) -> Self {
        match id {
            AbilityId::Skill(skill) => Self::Skill(skill),
            AbilityId::Spell(spell) => Self::Spell(spell),
        }
    }
}

/// How a battle begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BattlePhase {
    Start,
    Won,
    Lost,
    Fled,
}

/// How a quest has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum QuestNews {
    Begun,
    Step,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Message {
    pub text: String,
    #[serde(skip)]
    pub tone: Tone,
}

/// How a message should be read, and so how it is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// A miss, the weather, something far off.
    Minor,
    Good,
    Harm,
    Warning,
    Speech,
    Story,
}
