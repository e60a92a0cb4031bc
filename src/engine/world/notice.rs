//! Events that only the message log shows. In JSON each is a plain `message`.

use super::{EventKind, Offering, Stack, Stance};
use crate::content::{
    ArtId, Chance, CreatureId, Exp, GroundId, ItemId, MapId, Runes, StatusId, Talent, Text,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Fight(FightNotice),
    Item(ItemNotice),
    Party(PartyNotice),
    Run(RunNotice),
    /// An author's line of narration.
    Story(String),
    /// An author's line for a merchant who cheats.
    Speech(Text),
    /// The answer that the player chose.
    SignRead(String),
    Answered(String),
    NoWayBack(MapId),
    NoFooting,
    LanternRaised,
    LanternLowered,
    /// A `debug` command, as a script spells it.
    Debug(String),
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FightNotice {
    Drained {
        who: CreatureId,
        hp: u32,
    },
    Gained {
        who: CreatureId,
        pool: Pool,
        amount: u32,
    },
    HurtByGround {
        who: CreatureId,
        hp: u32,
        ground: Option<GroundId>,
    },
    Focused {
        who: CreatureId,
        turns: u16,
        damage: u32,
        hit: Chance,
    },
    FocusFaded(Stack),
    NowhereToStep,
    StoodFirm(CreatureId),
    Resisted {
        who: CreatureId,
        status: StatusId,
    },
    LostAction(CreatureId),
    Pursued(CreatureId),
    Woke(CreatureId),
    FellAsleep(CreatureId),
    Stole {
        by: CreatureId,
        runes: Runes,
    },
    StruckNothing(CreatureId),
    CalledForHelp(CreatureId),
    FailedToFlee(CreatureId),
    PlayerDown,
    PlayerHelpedUp,
    Fatigued,
    Recovered,
    OutOfEnergy,
    /// Spawns of this kind give no more EXP.
    NothingToLearn(CreatureId),
    /// The avengers of this kind have begun to hunt.
    Roused(CreatureId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemNotice {
    Received(Stack),
    HandedOver(Stack),
    Paid(Runes),
    TooDear(Shortfall),
    /// It did not fit in the pack, and fell at the player's feet.
    Overflowed(Stack),
    LeftBehind(Stack),
    Underfoot(Vec<Stack>),
    Bagged {
        stack: Stack,
        bag: ItemId,
    },
    Unbagged(Stack),
    Stashed(Stack),
    Fetched(Stack),
    Fitted {
        fitting: ItemId,
        weapon: ItemId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyNotice {
    GainedExp(Exp),
    /// The player's part of the runes that were found.
    Share(Runes),
    PaidForBed(Runes),
    Grown(Vec<RestGain>),
    Drilled {
        who: CreatureId,
        spent: Runes,
        def: u32,
    },
    Trained {
        who: CreatureId,
        points: u32,
    },
    Equipped {
        who: CreatureId,
        stack: Stack,
    },
    HandedBack {
        who: CreatureId,
        stack: Stack,
    },
    Taught {
        who: CreatureId,
        art: ArtId,
    },
    StillFallen {
        fallen: Vec<CreatureId>,
        healer: CreatureId,
    },
    Revived {
        who: CreatureId,
        price: Runes,
    },
    /// `who` is `None` for the whole party.
    Ordered {
        who: Option<CreatureId>,
        stance: Stance,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunNotice {
    Arrived,
    /// With the turns that are left.
    DawnNears(u32),
    Dawn,
    /// With the first of the offers.
    Offers(Offering),
    Forgot(ArtId),
}

/// A figure that an effect can raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Hp,
    Stamina,
    Energy,
    Mp,
    MaxHp,
    MaxMp,
}

/// Something that a rest brought. A skill or a weapon level comes with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestGain {
    Levels { hp: u32, training: u32 },
    Skill(Talent, u32),
    WeaponLevel { is_ranged: bool, level: u32 },
}

/// A price that the wallet does not cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub cost: Runes,
    pub wallet: Runes,
    pub has_runes_in_pack: bool,
}

impl From<Notice> for EventKind {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}

impl From<FightNotice> for EventKind {
    fn from(notice: FightNotice) -> Self {
        Notice::Fight(notice).into()
    }
}

impl From<ItemNotice> for EventKind {
    fn from(notice: ItemNotice) -> Self {
        Notice::Item(notice).into()
    }
}

impl From<RunNotice> for EventKind {
    fn from(notice: RunNotice) -> Self {
        Notice::Run(notice).into()
    }
}

impl From<PartyNotice> for EventKind {
    fn from(notice: PartyNotice) -> Self {
        Notice::Party(notice).into()
    }
}
