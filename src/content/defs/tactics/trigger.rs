//! The modifiers and triggers that creatures, statuses, items, affixes, arts and tiles all hold.

use serde::{Deserialize, Serialize};

use crate::content::{Affliction, Condition, Effect, FieldId, Percent, StatusId};

/// A standing change to whoever holds it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Modifier {
    /// Each of these scales a figure.
    Dealt(Percent),
    Taken(Percent),
    Time(Percent),
    /// The time of a step alone.
    Pace(Percent),
    Healing(Percent),
    /// The chance that its blows land.
    Aim(Percent),
    /// The chance that blows land on it.
    Exposure(Percent),
    /// How far its steps and blows are heard.
    Noise(Percent),
    /// How far off it is noticed.
    Visibility(Percent),
    /// Points of the chance to block, even with nothing in hand.
    Block(u32),
    /// The share that it takes of wounds of this element.
    Element(FieldId, Percent),
    Immune(StatusId),
    Is(Quality),
    If {
        #[serde(deserialize_with = "Condition::deserialize_for_modifier")]
        when: Condition,
        then: Vec<Modifier>,
    },
}

impl Modifier {
    /// By how much it scales its figure, if it is of that kind.
    pub fn share(&self) -> Option<Percent> {
        use Modifier::*;
        match *self {
            Dealt(share)
            | Taken(share)
            | Time(share)
            | Pace(share)
            | Healing(share)
            | Aim(share)
            | Exposure(share)
            | Noise(share)
            | Visibility(share)
            | Element(_, share) => Some(share),
            Block(_) | Immune(_) | Is(_) | If { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Quality {
    /// Loses its actions.
    Stunned,
    Rooted,
    /// Runs, and attacks nobody.
    Afraid,
    /// Stumbles about.
    Confused,
    /// Fights its own side.
    Charmed,
    /// Cannot be noticed or aimed at, except from the next tile.
    Unseen,
    /// Cannot be pushed, pulled or swapped.
    Steadfast,
    /// Is not touched by the ground, or by fields that lie on it.
    Flying,
    /// Walks into what would hurt it, being mindless or enraged.
    Reckless,
    /// Grounds may ask for this, to spare it or to stay whole under it.
    LightFooted,
    /// Nothing takes its HP.
    Deathless,
}

impl Quality {
    /// Whether it takes a creature's choices away, and so is resisted for a while afterwards.
    pub fn is_control(self) -> bool {
        matches!(self, Self::Stunned | Self::Rooted | Self::Afraid | Self::Confused | Self::Charmed)
    }
}

/// Effects that follow by themselves from something that happens to their holder.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "WrittenTrigger")]
pub struct Trigger {
    pub on: Occasion,
    pub when: Condition,
    /// They fall on the other creature if the occasion has one, and otherwise on the holder.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Occasion {
    /// Its blow lands on the other.
    Hit,
    /// Its blow misses the other, or is blocked.
    Miss,
    /// The other's blow lands on it.
    Struck,
    Block,
    /// The other's blow misses it.
    Dodge,
    /// It kills the other. The effects fall on the holder, at the tile where the other fell.
    Kill,
    /// It pushes the other into something.
    Slam,
    /// It takes a step. The effects fall on the holder, at the tile that it left.
    Step,
    /// It steps from beside a foe to another tile beside that foe.
    StepPast,
    /// It steps up to a foe.
    StepUp,
    /// It steps away from the nearest foe that its weapon still reaches.
    StepAway,
    /// A foe steps or dashes up to it.
    Approached,
    /// It comes onto a tile, however it was moved.
    Arrive,
    Wait,
    Guard,
    /// The end of each turn.
    Turn,
    /// It begins to hunt.
    Notice,
    /// A wound takes it from this share of its HP or more to less.
    Hurt(Percent),
    Death,
}

impl Occasion {
    pub fn has_other(self) -> bool {
        use Occasion::*;
        matches!(
            self,
            Hit | Miss
                | Struck
                | Block
                | Dodge
                | Kill
                | Slam
                | StepPast
                | StepUp
                | StepAway
                | Approached
        )
    }
}

impl Trigger {
    /// What the fields `inflicts` and `drains` are short for.
    pub fn on_hit(inflicts: Option<Affliction>, drains: Percent) -> Option<Self> {
        let drain = (drains.0 > 0).then_some(Effect::Drain(drains));
        let effects = Vec::from_iter(drain.into_iter().chain(inflicts.map(Effect::Inflict)));
        let trigger = Self { on: Occasion::Hit, when: Condition::Always, effects };
        Some(trigger).filter(|it| !it.effects.is_empty())
    }

    /// Whether, as a tile's trigger, it harms someone who comes or stays.
    pub fn is_trap(&self) -> bool {
        matches!(self.on, Occasion::Arrive | Occasion::Turn)
            && Effect::all(&self.effects).into_iter().any(Effect::is_harmful)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTrigger {
    on: Occasion,
    #[serde(default, deserialize_with = "Condition::deserialize_with_dice")]
    when: Condition,
    effects: Vec<Effect>,
}

impl TryFrom<WrittenTrigger> for Trigger {
    type Error = &'static str;

    fn try_from(WrittenTrigger { on, when, effects }: WrittenTrigger) -> Result<Self, Self::Error> {
        let drains = effects.iter().any(|it| matches!(it, Effect::Drain(_)));
        let strikes = effects.iter().any(|it| matches!(it, Effect::Strike(_)));
        if effects.is_empty() {
            Err("this trigger does nothing; give it effects")
        } else if drains && on != Occasion::Hit {
            Err("there is no damage to drain here; use Drain only on Hit")
        } else if strikes && (!on.has_other() || on == Occasion::Kill) {
            Err("there is nobody to strike on this occasion; put the Strike inside Around")
        } else if when.needs_other() && !on.has_other() {
            Err("this occasion has no other creature; leave out Other, Faces and Within")
        } else {
            Ok(Self { on, when, effects })
        }
    }
}
