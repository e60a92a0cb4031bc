//! The one kind of test that gates, talk, quests, behaviour trees and hints all use.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Quality;
use crate::content::{
    Chance, CounterId, CreatureId, FamilyId, FieldId, FlagId, GroundId, ItemId, Level, MapId,
    MarkId, Name, Percent, QuestId, Runes, StatusId, SwitchId, TimerId,
};

/// Something that is true or false of a game. `View::holds` evaluates it.
///
/// The subject is the creature that is deciding in a behaviour tree, and elsewhere the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub enum Condition {
    #[default]
    Always,
    Not(#[serde(deserialize_with = "nested")] Box<Condition>),
    All(#[serde(deserialize_with = "nested_list")] Vec<Condition>),
    Any(#[serde(deserialize_with = "nested_list")] Vec<Condition>),
    /// `Story(X)` and `Holds(X)` both mean `X`, and are replaced by it as they are read.
    #[serde(alias = "Holds")]
    Story(#[serde(deserialize_with = "condition_or_items")] Box<Condition>),
    /// Needs dice, so only a field that is read by `deserialize_with_dice` accepts it.
    Chance(Chance),

    // The story and the player's progress.
    Flag(FlagId),
    /// It stands at this number, or higher.
    Counter(CounterId, u32),
    /// It is on.
    Switch(SwitchId),
    /// It is running.
    Timer(TimerId),
    Carries(ItemId),
    /// The player carries at least so many. `condition_or_items` reads it.
    #[serde(skip_deserializing)]
    Holds(ItemId, u32),
    Wears(ItemId),
    #[serde(alias = "Wallet")]
    Affords(Runes),
    Level(Level),
    Died,
    Deaths(u32),
    Henchmen(u8),
    Defeated(CreatureId, u32),
    Visited(MapId),
    /// The quest is finished.
    Done(QuestId),
    HasQuest,

    // The present map.
    /// Every tile that has the mark has this ground.
    Ground(MarkId, GroundId),
    /// A creature or an item is on every tile that has the mark.
    Pressed(MarkId),
    /// The subject is inside the rectangle that the tiles with the mark span.
    InRoom(MarkId),
    OnMap(MapId),
    OnOverworld,
    InTheDark,
    InBattle,
    /// The game is a run of a mode.
    InRun,

    // What the player sees.
    Sees(CreatureId),
    SeesEnemy,
    /// Someone whose one blow could kill the subject.
    SeesDeadly,
    SeesCalmed,
    SeesWindUp,
    SeesGround(GroundId),
    SeesItem(ItemId),

    // The subject.
    /// Its HP is under this share.
    #[serde(alias = "HpBelow")]
    Hurt(Percent),
    EnergyBelow(Percent),
    Has(StatusId),
    Ailing,
    Armed,
    Burdened,
    /// It carries armour for a slot that is bare.
    CouldWear,
    /// A rest would bring it a gain.
    GainWaiting,
    HasTraining,
    OnGround(GroundId),
    OnItem,
    /// A foe is in sight and this near. In a battle, one always is.
    FoeWithin(u8),
    /// It has a target, or is in a battle.
    Alert,
    /// A foe that could reach it has wound up a heavy blow.
    Threatened,
    /// So many of its `phases` have begun.
    Phase(u8),
    Is(Quality),
    Kind(CreatureId),
    Boss,
    Asleep,
    /// It is asleep, or is hunting nobody.
    Unaware,
    Guarding,
    /// Two or more of its foes are beside it.
    Flanked,
    /// So many others of its side are within so many tiles.
    Allies(u8, u8),
    /// No more than three of the tiles around it can be walked on.
    Cornered,
    Shoots,
    Shielded,
    Wields(FamilyId),
    InField(FieldId),
    OnMaterial(Name),

    // The other creature of a trigger, a modifier or an effect.
    Other(#[serde(deserialize_with = "nested")] Box<Condition>),
    /// The other is in front of the subject.
    Faces,
    Within(u8),
}

impl Condition {
    /// Reads a condition that will be evaluated with dice, and so may use `Chance`.
    pub fn deserialize_with_dice<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // `remote = "Self"` makes the derived reader an inherent function, which this calls.
        Ok(match Self::deserialize(from)? {
            Self::Story(inner) => *inner,
            condition => condition,
        })
    }

    /// A modifier's condition is asked while a blow is worked out, so it cannot ask about blows.
    pub fn deserialize_for_modifier<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let condition = <Self as Deserialize>::deserialize(from)?;
        if condition.contains(&|it| *it == Self::SeesDeadly) {
            return Err(D::Error::custom("SeesDeadly depends on modifiers; use another condition"));
        }
        Ok(condition)
    }

    fn contains(&self, is_it: &dyn Fn(&Self) -> bool) -> bool {
        is_it(self)
            || match self {
                Self::Not(inner) | Self::Other(inner) => inner.contains(is_it),
                Self::All(inner) | Self::Any(inner) => inner.iter().any(|it| it.contains(is_it)),
                _ => false,
            }
    }

    pub fn needs_dice(&self) -> bool {
        self.contains(&|it| matches!(it, Self::Chance(_)))
    }

    pub fn is_of_the_story(&self) -> bool {
        use Condition::*;
        self.contains(&|it| {
            matches!(it, Flag(_) | Counter(..) | Switch(_) | Timer(_))
                || matches!(it, Defeated(..) | Visited(_) | Done(_) | Ground(..) | OnMap(_))
        })
    }

    pub fn needs_other(&self) -> bool {
        self.contains(&|it| matches!(it, Self::Other(_) | Self::Faces | Self::Within(_)))
    }
}

impl Serialize for Condition {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let condition = Self::deserialize_with_dice(from)?;
        if condition.needs_dice() {
            return Err(D::Error::custom(
                "no dice are rolled here; use Chance in an If, a Touch, an on_enter, a behaviour or a trigger",
            ));
        }
        Ok(condition)
    }
}

/// A condition inside another. Only the outermost knows whether there are dice.
#[derive(Deserialize)]
#[serde(transparent)]
struct Nested(#[serde(deserialize_with = "Condition::deserialize_with_dice")] Condition);

fn nested<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Condition>, D::Error> {
    Condition::deserialize_with_dice(from).map(Box::new)
}

fn nested_list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Condition>, D::Error> {
    Ok(Vec::<Nested>::deserialize(from)?.into_iter().map(|it| it.0).collect())
}

/// Reads what follows `Holds`: either `("item", N)` or `(CONDITION)`.
fn condition_or_items<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Condition>, D::Error> {
    struct Arguments;

    impl<'de> Visitor<'de> for Arguments {
        type Value = Condition;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an item and a count, or a condition")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut arguments: A) -> Result<Condition, A::Error> {
            // RON consumes nothing when it finds no opening quote, so a second try is safe.
            let condition = match arguments.next_element() {
                Ok(Some(item)) => arguments.next_element()?.map(|n| Condition::Holds(item, n)),
                _ => arguments.next_element::<Nested>()?.map(|it| it.0),
            };
            let missing = "something is missing here; write (\"item\", COUNT) or (CONDITION)";
            condition.ok_or_else(|| A::Error::custom(missing))
        }
    }

    from.deserialize_tuple(2, Arguments).map(Box::new)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{BehaviourSpec, Fault, Source, parse_ron};

    fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
        parse_ron(&Source::decode("test.ron", text.as_bytes())?)
    }

    #[test]
    fn every_spelling_of_a_condition_means_the_same() {
        let two_keys = Condition::Holds(ItemId::new("key"), 2);
        for (text, meaning) in [
            (r#"Holds("key", 2)"#, two_keys.clone()),
            (r#"Holds(Holds("key", 2))"#, two_keys.clone()),
            (r#"Not(Story(Holds("key", 2,)))"#, Condition::Not(two_keys.into())),
            ("All([Holds( Always )])", Condition::All(vec![Condition::Always])),
            ("HpBelow(45)", Condition::Hurt(Percent(45))),
            ("Wallet(9)", Condition::Affords(Runes(9))),
        ] {
            assert_eq!(read::<Condition>(text).unwrap(), meaning, "{text}");
            let saved = serde_json::to_string(&meaning).unwrap();
            assert_eq!(serde_json::from_str::<Condition>(&saved).unwrap(), meaning, "{saved}");
        }
    }

    #[test]
    fn chance_is_refused_where_no_dice_are_rolled() {
        let chancy = "Any([Died, Not(Story(Chance(50)))])";
        assert_eq!(read::<Condition>(chancy).unwrap_err().message(), "no dice are rolled here");
        read::<BehaviourSpec>(&format!("If(when: {chancy}, then: [])")).unwrap();
    }

    #[test]
    fn a_mistake_inside_holds_is_named() {
        let message = |text| read::<Condition>(text).unwrap_err().message().to_owned();
        assert_eq!(message("Holds(Flog(\"x\"))"), "unknown condition \"Flog\"");
        assert_eq!(message("Holds(\"key\")"), "something is missing here");
    }
}
