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

/// What happened. Skipped fields are for the message log and the screen, and are not in the JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum EventKind {
    Attack {
        by: CreatureId,
        target: CreatureId,
        hit: bool,
        damage: u32,
        #[serde(skip)]
        at: Pos,
        #[serde(skip)]
        from: Pos,
        #[serde(skip)]
        manner: Manner,
        #[serde(skip)]
        on_enemy: bool,
    },
    Spawn {
        kind: CreatureId,
        x: i32,
        y: i32,
    },
    Death {
        kind: CreatureId,
        x: i32,
        y: i32,
        #[serde(skip)]
        cause: Cause,
        #[serde(skip)]
        is_player: bool,
    },
    Respawn {
        /// What fell from the wallet.
        #[serde(skip)]
        spilled: Runes,
        /// What lay dropped before, and is now gone.
        #[serde(skip)]
        erased: Runes,
        #[serde(skip)]
        fell_on: MapId,
    },
    Loot {
        from: CreatureId,
        item: ItemId,
        amount: u32,
    },
    Take {
        item: ItemId,
        amount: u32,
        #[serde(skip)]
        stack: Stack,
    },
    Drop {
        item: ItemId,
        amount: u32,
        #[serde(skip)]
        stack: Stack,
    },
    Use {
        item: ItemId,
        #[serde(skip)]
        stack: Stack,
        /// `None` if the player stepped on it.
        #[serde(skip)]
        by: Option<CreatureId>,
    },
    Wield {
        item: Option<ItemId>,
        #[serde(skip)]
        by: CreatureId,
        #[serde(skip)]
        stack: Option<Stack>,
    },
    Skill {
        id: SkillId,
        #[serde(skip)]
        by: CreatureId,
        #[serde(skip)]
        from: Pos,
        #[serde(skip)]
        at: Pos,
    },
    /// Where a creature that is pushed, pulled or swapped ends.
    Push {
        kind: CreatureId,
        x: i32,
        y: i32,
        #[serde(skip)]
        from: Pos,
        #[serde(skip)]
        is_pull: bool,
    },
    /// Where a creature that dashes or blinks ends.
    Dash {
        kind: CreatureId,
        x: i32,
        y: i32,
        #[serde(skip)]
        from: Pos,
    },
    /// A field comes to a tile in sight.
    Field {
        kind: FieldId,
        x: i32,
        y: i32,
    },
    Rank {
        who: CreatureId,
        rank: Rank,
    },
    Learn {
        id: ArtId,
    },
    Drink {
        #[serde(skip)]
        ground: Option<GroundId>,
    },
    Rest,
    /// A shrine is touched.
    Shrine {
        x: i32,
        y: i32,
        /// Its ground, if this touch lit it.
        #[serde(skip)]
        newly_lit: Option<GroundId>,
    },
    /// The adventure's goal is reached.
    Won,
    Unlock {
        x: i32,
        y: i32,
        #[serde(skip)]
        ground: Option<GroundId>,
    },
    Travel {
        to: MapId,
    },
    Trade {
        deal: Deal,
        item: ItemId,
        runes: i64,
        /// The goods, after any upgrade.
        #[serde(skip)]
        stack: Stack,
        #[serde(skip)]
        is_honest: bool,
    },
    Say {
        by: CreatureId,
        line: LineId,
        text: String,
        #[serde(skip)]
        at: Pos,
    },
    Weather {
        now: PhaseId,
        /// The author's words for it. Clear weather has none.
        #[serde(skip)]
        text: Option<Text>,
    },
    Flag {
        id: FlagId,
    },
    Scene {
        id: SceneId,
        #[serde(skip)]
        paragraphs: Vec<String>,
    },
    Refused {
        why: String,
    },
    Look {
        text: String,
    },
    /// One answer that is open to the player.
    /// One of a shrine's offers.
    Offer {
        n: usize,
        #[serde(skip)]
        offering: super::Offering,
    },
    Choice {
        n: usize,
        text: String,
    },
    Battle {
        phase: BattlePhase,
        /// The enemy with whom it starts.
        #[serde(skip)]
        foe: Option<CreatureId>,
    },
    /// An enemy is beaten in battle, and comes to its senses.
    Calm {
        kind: CreatureId,
        x: i32,
        y: i32,
    },
    /// For a defeat. Everyone of the party gains it.
    Exp {
        amount: u32,
    },
    Level {
        who: CreatureId,
        level: Level,
    },
    Status {
        who: CreatureId,
        id: StatusId,
        on: bool,
        #[serde(skip)]
        on_enemy: bool,
    },
    Heal {
        who: CreatureId,
        amount: u32,
        #[serde(skip)]
        at: Pos,
        #[serde(skip)]
        on_enemy: bool,
    },
    Cast {
        by: CreatureId,
        spell: SpellId,
        #[serde(skip)]
        from: Pos,
        #[serde(skip)]
        at: Pos,
        /// What a priest was paid for it.
        #[serde(skip)]
        price: Option<Runes>,
    },
    Guard {
        by: CreatureId,
    },
    WindUp {
        by: CreatureId,
        #[serde(skip)]
        text: Text,
    },
    Leap {
        x: i32,
        y: i32,
        #[serde(skip)]
        skill: SkillId,
        #[serde(skip)]
        from: Pos,
    },
    Search {
        found: bool,
        #[serde(skip)]
        ground: Option<GroundId>,
    },
    /// A chest spills.
    Open {
        x: i32,
        y: i32,
        #[serde(skip)]
        ground: Option<GroundId>,
        #[serde(skip)]
        verb: Option<Text>,
        #[serde(skip)]
        held: Vec<Stack>,
    },
    Wear {
        item: ItemId,
        on: bool,
        #[serde(skip)]
        stack: Stack,
    },
    Train {
        id: &'static str,
        points: u32,
        #[serde(skip)]
        gain: Training,
    },
    Party {
        who: CreatureId,
        joins: bool,
    },
    Quest {
        id: QuestId,
        phase: QuestNews,
        #[serde(skip)]
        next_step: Option<String>,
    },
    #[serde(rename = "message")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BattlePhase {
    Start,
    Won,
    Lost,
    Fled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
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
