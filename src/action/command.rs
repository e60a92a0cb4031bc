//! What the player can ask for. Each order prints as its line in a script.

use std::fmt;

use crate::content::{CreatureId, Deal, FlagId, ItemId, MapId, MarkId, SkillId};
use crate::grid::{Direction, Pos};
use crate::world::Stack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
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
    Debug(Cheat),
}

/// Picks out someone in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Toward(Direction),
    Kind(CreatureId),
}

/// Picks out something carried: `broadsword`, or exactly `broadsword+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemRef {
    pub item: ItemId,
    pub upgrades: Option<u32>,
}

impl ItemRef {
    pub fn matches(self, stack: &Stack) -> bool {
        stack.item == self.item && self.upgrades.is_none_or(|upgrades| upgrades == stack.upgrades)
    }
}

impl From<ItemId> for ItemRef {
    fn from(item: ItemId) -> Self {
        Self { item, upgrades: None }
    }
}

impl From<&Stack> for ItemRef {
    fn from(stack: &Stack) -> Self {
        Self { item: stack.item, upgrades: Some(stack.upgrades) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    Give(ItemRef, u32),
    Set(Figure, u32),
    Spawn(CreatureId, Pos),
    Kill(CreatureId),
    Teleport(MapId, Option<Pos>),
    Flag(FlagId),
    God(bool),
    Endless(bool),
}

/// A number under `player` in the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    X,
    Y,
    Hp,
    MaxHp,
    Stamina,
    MaxStamina,
    Runes,
    Deaths,
}

impl Figure {
    pub const PATHS: [(&str, Self); 8] = [
        ("player.x", Self::X),
        ("player.y", Self::Y),
        ("player.hp", Self::Hp),
        ("player.max_hp", Self::MaxHp),
        ("player.stamina", Self::Stamina),
        ("player.max_stamina", Self::MaxStamina),
        ("player.runes", Self::Runes),
        ("player.deaths", Self::Deaths),
    ];

    pub fn path(self) -> &'static str {
        Self::PATHS[self as usize].0
    }
}

/// A word that may be left out, with the space before it.
struct Maybe<T>(Option<T>);

impl<T: fmt::Display> fmt::Display for Maybe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |word| write!(f, " {word}"))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(way) => write!(f, "move {}", way.abbreviation()),
            Self::Wait => write!(f, "wait"),
            Self::Attack(aim) => write!(f, "attack {aim}"),
            Self::Skill(skill, aim) => write!(f, "skill {skill}{}", Maybe(aim)),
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
            Self::Talk(aim) => write!(f, "talk{}", Maybe(aim)),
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
            Self::Spawn(kind, Pos { x, y }) => write!(f, "spawn {kind} {x} {y}"),
            Self::Kill(kind) => write!(f, "kill {kind}"),
            Self::Teleport(map, Some(Pos { x, y })) => write!(f, "teleport {map} {x} {y}"),
            Self::Teleport(map, None) => write!(f, "teleport {map}"),
            Self::Flag(flag) => write!(f, "flag {flag}"),
            Self::God(on) => write!(f, "god {}", switch(on)),
            Self::Endless(on) => write!(f, "endless {}", switch(on)),
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Toward(way) => f.write_str(way.abbreviation()),
            Self::Kind(kind) => kind.fmt(f),
        }
    }
}

impl fmt::Display for ItemRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.item)?;
        self.upgrades.map_or(Ok(()), |upgrades| write!(f, "+{upgrades}"))
    }
}
