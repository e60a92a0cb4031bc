use serde::Serialize;

use super::{Cause, Turn};
use crate::content::{
    CreatureId, Deal, FlagId, ItemId, Level, LineId, MapId, PhaseId, QuestId, Runes, SceneId,
    SkillId, SpellId, StatusId,
};
use crate::grid::Pos;

/// Something that happened on the player's map, seen or not. It serialises to the JSON object that
/// `script --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    #[serde(flatten)]
    pub(crate) what: EventKind,
    pub(crate) turn: Turn,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<Message>,
}

impl Event {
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

/// Skipped fields are for the screen only.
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
    },
    Drop {
        item: ItemId,
        amount: u32,
    },
    Use {
        item: ItemId,
    },
    Wield {
        item: Option<ItemId>,
    },
    Skill {
        id: SkillId,
    },
    Drink,
    Rest,
    /// A shrine is touched.
    Shrine {
        x: i32,
        y: i32,
    },
    /// The adventure's goal is reached.
    Won,
    Unlock {
        x: i32,
        y: i32,
    },
    Travel {
        to: MapId,
    },
    Trade {
        deal: Deal,
        item: ItemId,
        runes: i64,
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
    },
    Flag {
        id: FlagId,
    },
    Scene {
        id: SceneId,
    },
    Refused {
        why: String,
    },
    Look {
        text: String,
    },
    /// One answer that is open to the player.
    Choice {
        n: usize,
        text: String,
    },
    Battle {
        phase: BattlePhase,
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
    },
    Heal {
        who: CreatureId,
        amount: u32,
        #[serde(skip)]
        at: Pos,
    },
    Cast {
        by: CreatureId,
        spell: SpellId,
        #[serde(skip)]
        from: Pos,
        #[serde(skip)]
        at: Pos,
    },
    Guard {
        by: CreatureId,
    },
    WindUp {
        by: CreatureId,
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
    },
    /// A chest spills.
    Open {
        x: i32,
        y: i32,
    },
    Wear {
        item: ItemId,
        on: bool,
    },
    Train {
        id: &'static str,
        points: u32,
    },
    Party {
        who: CreatureId,
        joins: bool,
    },
    Quest {
        id: QuestId,
        phase: QuestNews,
    },
    /// Nothing but its line in the log.
    Message,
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
