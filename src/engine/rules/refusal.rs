//! Why a command cannot be carried out. `text::refusal` words each reason.

use crate::content::{
    AbilityId, ArtId, CreatureId, Deal, ItemId, MapId, MarkId, PhaseId, Quality, SkillId, SpellId,
    Text, capitalise,
};
use crate::engine::rules::party::schooling::Unteachable;
use crate::engine::world::{Lesson, Shortfall, Stack};
use crate::grid::{Direction, Pos};

/// Why a command was not carried out. A refused command changes nothing, not even the dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Refusal {
    pub(crate) kind: Option<RefusalKind>,
    pub(crate) text: String,
}

impl Refusal {
    /// The reason, to `match` on. `None` if a script or a route refused, and not the rules.
    pub fn kind(&self) -> Option<&RefusalKind> {
        self.kind.as_ref()
    }

    /// A refusal by a script or a route, in its own words.
    pub(crate) fn new(why: impl AsRef<str>) -> Self {
        Self { kind: None, text: capitalise(why.as_ref()) }
    }
}

/// Why the rules refuse a command. Match with `..` any part whose type is not exported.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RefusalKind {
    GameOver,
    InBattle,
    NoBattle,
    ChoiceOutOfRange {
        last: usize,
    },
    NoQuestion,
    NothingToSay(CreatureId),

    // Aiming, skills and spells.
    /// The tile is `None` if the player cannot see it.
    LineBlocked(Option<Pos>),
    NobodyToward(Direction),
    NobodyAt(Pos),
    NobodyInReach(Option<CreatureId>),
    NotOnMap(CreatureId),
    NotAFoe(CreatureId),
    NotAFriend(CreatureId),
    SkillUnknown(SkillId),
    LowStamina {
        ability: AbilityId,
        cost: u32,
        left: u32,
    },
    SpellUnknown(SpellId),
    LowMp {
        ability: AbilityId,
        cost: u32,
        left: u32,
    },
    NoCharges(AbilityId),
    CoolingDown {
        ability: AbilityId,
        turns: u64,
    },
    ConditionUnmet(AbilityId),
    OutOfRange(Pos),
    BehindOthers(CreatureId),
    Hidden(CreatureId),
    /// A status has taken this choice away.
    Controlled(Quality),

    // Moving.
    Blocked(Pos),
    LeapUnaimed(SkillId),
    NoLanding,
    NoPosts,
    NothingLocked,
    NeedsKey {
        at: Pos,
        key: ItemId,
    },
    NoGate,
    GateLocked(Pos),
    /// With the author's words, if the gate has any.
    GateBarred(Option<Text>),
    WhichMap(Vec<MapId>),
    NoSuchWay {
        at: Pos,
        to: Option<MapId>,
    },
    /// With the fault that kept the map from loading.
    BrokenMap(String),
    NoSuchMark(MapId, Option<MarkId>),
    NoRoomToArrive,
    NothingToDrink,

    // Items.
    PackFull,
    NotCarried(Stack),
    NothingToTake(Option<ItemId>),
    LastEssential(ItemId),
    BagNeeded(ItemId),
    NotUsable(ItemId),
    NotAWeapon(ItemId),
    NotWearable(ItemId),
    AlreadyWorn(ItemId),
    NotWorn(Stack),
    TakesNoRoom(Stack),
    BagInBag,
    NoBagWithRoom(Stack),
    NotBagged(Stack),
    NoStash,
    NotStashed(ItemId),
    NothingFits(ItemId),

    // Trade.
    NoService(Service),
    NotTraded {
        merchant: CreatureId,
        deal: Deal,
        item: ItemId,
    },
    NotSellable(ItemId),
    FullyUpgraded(ItemId),
    TooDear(Shortfall),

    // The party.
    NoBed,
    ShrineSpent,
    FoeTooClose(CreatureId),
    RestFirst,
    NoLevelToChoose,
    HpAtLimit,
    NoLessons,
    ArtKnown(ArtId),
    ArtUntaught(ArtId),
    ArtNeeds {
        art: ArtId,
        first: ArtId,
    },
    TooManyArts(usize),
    TrainedToLimit(Lesson),
    /// With the number that could still be taken.
    NoHpLessonsLeft(u32),
    LowTraining {
        cost: u32,
        left: u32,
    },
    NoHenchmen,
    NotInParty(CreatureId),
    OnlyInCampaign,
    NotForHenchmen(ItemId),
    HenchmanLacks(CreatureId, ItemId),
    CannotTeach {
        who: CreatureId,
        art: ArtId,
        why: Unteachable,
    },
    NobodyToHire,
    LowCharisma {
        needed: u32,
    },
    PartyAtLimit(usize),
    WillNotFollow(CreatureId),
    Fallen(CreatureId),
    NotFallen(CreatureId),

    // `debug` commands.
    ZeroMaxHp,
    NoSuchWeather(PhaseId),
    AlreadyInParty,
    PartyFull,
    CannotStand(CreatureId, Pos),
    OutsideMap(MapId, Pos),
}

/// Something that a merchant may do for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Trade,
    Spell(SpellId),
    Hire,
    Dismiss,
    Revive,
    Train,
}
