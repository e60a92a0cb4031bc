//! What the player can ask for. Each command prints as its line in a script.

use std::fmt;

use crate::content::{
    AffixId, ArtId, CounterId, CreatureId, Deal, FieldId, FlagId, ItemId, MapId, MarkId, PhaseId,
    SkillId, SpellId, StatusId, SwitchId, Talent,
};
use crate::engine::rules::party::growth::{Lesson, LevelReward};
use crate::engine::world::{Stack, Stance};
use crate::grid::{Direction, Pos};

/// One thing for the player to do. It is read from, and prints as, one line of a script.
///
/// Each variant is the script command of the same name, and an `Option` is a word that may be left
/// out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Command {
    /// Into something, does the obvious: attack, talk, unlock, touch.
    Move(Direction),
    Wait,
    Attack(Aim),
    Skill(SkillId, Option<Aim>),
    Take(Option<ItemId>),
    Drop(ItemRef),
    Use(ItemRef),
    /// `None` empties the hands.
    Wield(Option<ItemRef>),
    Drink,
    Rest,
    Unlock(Option<Direction>),
    Travel(Option<MapId>, Option<MarkId>),
    Trade(Deal, ItemRef),
    Talk(Option<Aim>),
    /// An item that is aimed: a wand at a foe, a vial at a friend, a lantern in a direction.
    UseOn(ItemRef, Aim),
    /// A spell that the fighter knows without a wand.
    Cast(SpellId, Option<Aim>),
    Shift(Shift, ItemRef),
    Guard,
    Flee,
    Search,
    /// An answer, counted from 1.
    Choose(usize),
    Level(LevelReward),
    Train(Lesson, u32),
    Learn(ArtId),
    /// By their place on the innkeeper's list, counted from 1.
    Hire(usize),
    Dismiss(CreatureId),
    Revive(CreatureId),
    /// Gear, to a henchman.
    Give(ItemRef, CreatureId),
    Reclaim(ItemRef, CreatureId),
    Teach(ArtId, CreatureId),
    /// A priest's spell, for a henchman or else the player.
    Pray(SpellId, Option<CreatureId>),
    /// For one henchman, or for all.
    Stance(Stance, Option<CreatureId>),
    Debug(Cheat),
}

impl Command {
    /// The same item or spell, turned on someone.
    pub(crate) fn aimed(self, aim: Aim) -> Self {
        match self {
            Self::Use(item) | Self::UseOn(item, _) => Self::UseOn(item, aim),
            Self::Cast(spell, _) => Self::Cast(spell, Some(aim)),
            other => other,
        }
    }
}

/// A move of one item between body, pack, bags and stash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Shift {
    Wear,
    Remove,
    /// Into this kind of bag, or the first with room.
    Bag(Option<ItemId>),
    Unbag,
    Stash,
    Fetch,
}

/// Picks out someone in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Aim {
    Toward(Direction),
    Kind(CreatureId),
    At(Pos),
    /// The nearest who will do. In a battle, the weakest.
    Anyone,
}

/// Picks out something carried: `broadsword`, or exactly `broadsword+2` or `longsword:keen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemRef {
    /// The kind of item.
    pub item: ItemId,
    /// If given, only one with just so many upgrades will do.
    pub upgrades: Option<u32>,
    /// If given, only one with this affix will do.
    pub affix: Option<AffixId>,
}

impl ItemRef {
    pub(crate) fn matches(self, stack: &Stack) -> bool {
        let is_exact = self.upgrades.is_some() || self.affix.is_some();
        stack.item == self.item
            && self.upgrades.is_none_or(|upgrades| upgrades == stack.upgrades)
            && (!is_exact || self.affix == stack.affix)
    }
}

impl From<ItemId> for ItemRef {
    fn from(item: ItemId) -> Self {
        Self { item, upgrades: None, affix: None }
    }
}

impl From<&Stack> for ItemRef {
    fn from(stack: &Stack) -> Self {
        Self { item: stack.item, upgrades: Some(stack.upgrades), affix: stack.affix }
    }
}

/// What follows `debug` in a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cheat {
    Give(ItemRef, u32),
    Set(Figure, u32),
    /// Of the nearest creature of this kind.
    SetActor(CreatureId, Figure, u32),
    Status(CreatureId, StatusId),
    Weather(PhaseId),
    Counter(CounterId, u32),
    Switch(SwitchId, bool),
    Spawn(CreatureId, Pos),
    Kill(CreatureId),
    Teleport(MapId, Option<Pos>),
    TeleportToMark(MapId, MarkId),
    Flag(FlagId),
    Learn(ArtId),
    Field(FieldId, Pos),
    God(bool),
    Endless(bool),
    /// Starts the dice again from this seed.
    Dice(u64),
}

/// A number under `player` in the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Figure {
    X,
    Y,
    Hp,
    MaxHp,
    Stamina,
    MaxStamina,
    Runes,
    Deaths,
    Level,
    Exp,
    Training,
    Choices,
    Atk,
    Def,
    Energy,
    MaxEnergy,
    Mp,
    MaxMp,
    Talent(Talent),
}

impl Figure {
    /// Those that any creature has, by their names under `actors`.
    pub(crate) const OF_ACTORS: [(&str, Self); 4] =
        [("hp", Self::Hp), ("max_hp", Self::MaxHp), ("x", Self::X), ("y", Self::Y)];

    pub(crate) const PATHS: [(&str, Self); 27] = [
        ("player.x", Self::X),
        ("player.y", Self::Y),
        ("player.hp", Self::Hp),
        ("player.max_hp", Self::MaxHp),
        ("player.stamina", Self::Stamina),
        ("player.max_stamina", Self::MaxStamina),
        ("player.runes", Self::Runes),
        ("player.deaths", Self::Deaths),
        ("player.level", Self::Level),
        ("player.exp", Self::Exp),
        ("player.training", Self::Training),
        ("player.choices", Self::Choices),
        ("player.atk", Self::Atk),
        ("player.def", Self::Def),
        ("player.energy", Self::Energy),
        ("player.max_energy", Self::MaxEnergy),
        ("player.mp", Self::Mp),
        ("player.max_mp", Self::MaxMp),
        ("player.strength", Self::Talent(Talent::Strength)),
        ("player.dexterity", Self::Talent(Talent::Dexterity)),
        ("player.speed", Self::Talent(Talent::Speed)),
        ("player.constitution", Self::Talent(Talent::Constitution)),
        ("player.charisma", Self::Talent(Talent::Charisma)),
        ("player.melee", Self::Talent(Talent::Melee)),
        ("player.ranged", Self::Talent(Talent::Ranged)),
        ("player.parry", Self::Talent(Talent::Parry)),
        ("player.shield", Self::Talent(Talent::Shield)),
    ];

    pub(crate) fn path(self) -> &'static str {
        Self::PATHS.iter().find(|(_, figure)| *figure == self).map_or("", |(path, _)| path)
    }
}

/// A word that may be left out, with the space before it.
struct Maybe<T>(Option<T>);

impl<T: fmt::Display> fmt::Display for Maybe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |word| write!(f, " {word}"))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(way) => write!(f, "move {}", way.abbreviation()),
            Self::Wait => write!(f, "wait"),
            Self::Attack(aim) => write!(f, "attack{}", Maybe(aim.as_word())),
            Self::Skill(skill, aim) => {
                write!(f, "skill {skill}{}", Maybe(aim.and_then(Aim::as_word)))
            }
            Self::Take(item) => write!(f, "take{}", Maybe(item)),
            Self::Drop(item) => write!(f, "drop {item}"),
            Self::Use(item) => write!(f, "use {item}"),
            Self::Wield(Some(item)) => write!(f, "wield {item}"),
            Self::Wield(None) => write!(f, "wield fists"),
            Self::Drink => write!(f, "drink"),
            Self::Rest => write!(f, "rest"),
            Self::Unlock(way) => write!(f, "unlock{}", Maybe(way.map(Direction::abbreviation))),
            Self::Travel(map, mark) => write!(f, "travel{}{}", Maybe(map), Maybe(mark)),
            Self::Trade(deal, item) => write!(f, "{} {item}", deal.verb()),
            Self::Talk(aim) => write!(f, "talk{}", Maybe(aim.and_then(Aim::as_word))),
            Self::UseOn(item, aim) => write!(f, "use {item}{}", Maybe(aim.as_word())),
            Self::Cast(spell, aim) => {
                write!(f, "cast {spell}{}", Maybe(aim.and_then(Aim::as_word)))
            }
            Self::Shift(Shift::Wear, item) => write!(f, "wear {item}"),
            Self::Shift(Shift::Remove, item) => write!(f, "remove {item}"),
            Self::Shift(Shift::Bag(bag), item) => write!(f, "bag {item}{}", Maybe(bag)),
            Self::Shift(Shift::Unbag, item) => write!(f, "unbag {item}"),
            Self::Shift(Shift::Stash, item) => write!(f, "stash {item}"),
            Self::Shift(Shift::Fetch, item) => write!(f, "fetch {item}"),
            Self::Guard => write!(f, "guard"),
            Self::Flee => write!(f, "flee"),
            Self::Search => write!(f, "search"),
            Self::Choose(nth) => write!(f, "choose {nth}"),
            Self::Level(reward) => write!(f, "level {}", reward.name()),
            Self::Train(lesson, times) => write!(f, "train {} {times}", lesson.name()),
            Self::Learn(art) => write!(f, "learn {art}"),
            Self::Hire(nth) => write!(f, "hire {nth}"),
            Self::Dismiss(who) => write!(f, "dismiss {who}"),
            Self::Revive(who) => write!(f, "revive {who}"),
            Self::Give(item, who) => write!(f, "give {item} {who}"),
            Self::Reclaim(item, who) => write!(f, "reclaim {item} {who}"),
            Self::Teach(art, who) => write!(f, "teach {art} {who}"),
            Self::Pray(spell, who) => write!(f, "pray {spell}{}", Maybe(who)),
            Self::Stance(stance, who) => write!(f, "order {}{}", stance.name(), Maybe(who)),
            Self::Debug(cheat) => write!(f, "debug {cheat}"),
        }
    }
}

impl fmt::Display for Cheat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |on| if on { "on" } else { "off" };
        match *self {
            Self::Give(item, count) => write!(f, "give {item} {count}"),
            Self::Set(figure, value) => write!(f, "set {} {value}", figure.path()),
            Self::SetActor(kind, figure, value) => {
                let field = figure.path().trim_start_matches("player.");
                write!(f, "set actors.{kind}.{field} {value}")
            }
            Self::Status(kind, status) => write!(f, "status {kind} {status}"),
            Self::Weather(phase) => write!(f, "weather {phase}"),
            Self::Counter(counter, value) => write!(f, "counter {counter} {value}"),
            Self::Switch(id, on) => write!(f, "switch {id} {}", switch(on)),
            Self::TeleportToMark(map, mark) => write!(f, "teleport {map} {mark}"),
            Self::Spawn(kind, Pos { x, y }) => write!(f, "spawn {kind} {x} {y}"),
            Self::Kill(kind) => write!(f, "kill {kind}"),
            Self::Teleport(map, Some(Pos { x, y })) => write!(f, "teleport {map} {x} {y}"),
            Self::Teleport(map, None) => write!(f, "teleport {map}"),
            Self::Flag(flag) => write!(f, "flag {flag}"),
            Self::Learn(art) => write!(f, "learn {art}"),
            Self::Field(kind, Pos { x, y }) => write!(f, "field {kind} {x} {y}"),
            Self::God(on) => write!(f, "god {}", switch(on)),
            Self::Dice(seed) => write!(f, "dice {seed}"),
            Self::Endless(on) => write!(f, "endless {}", switch(on)),
        }
    }
}

impl Aim {
    /// As a script writes it, unless it is left out.
    fn as_word(self) -> Option<String> {
        match self {
            Self::Toward(way) => Some(way.abbreviation().to_owned()),
            Self::Kind(kind) => Some(kind.to_string()),
            Self::At(Pos { x, y }) => Some(format!("{x} {y}")),
            Self::Anyone => None,
        }
    }
}

impl fmt::Display for ItemRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.item)?;
        self.upgrades.map_or(Ok(()), |upgrades| write!(f, "+{upgrades}"))?;
        self.affix.map_or(Ok(()), |affix| write!(f, ":{affix}"))
    }
}
