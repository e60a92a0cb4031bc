//! Skills and spells. Both are abilities: a cost, a time, an aim and effects.

use serde::{Deserialize, Serialize};

use crate::content::{
    Affliction, Chance, Condition, Effect, Look, Percent, SkillId, SpellId, Strike, Text, Ticks,
};

/// No ability reaches or spreads farther than this.
pub const LONGEST_REACH: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AbilityId {
    Skill(SkillId),
    Spell(SpellId),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "WrittenAbility")]
pub struct Ability {
    pub name: Text,
    /// What is seen to fly and to burst.
    pub look: Option<Look>,
    /// A share of the maximum.
    pub stamina: Percent,
    pub mp: u32,
    /// Uses between two rests.
    pub charges: Option<u8>,
    /// Turns before it can be used again.
    pub cooldown: u16,
    /// Without one, it takes as long as a blow if it strikes, and otherwise a turn.
    pub time: Option<Ticks>,
    pub aim: Shape,
    pub hits: Hits,
    /// The warning that an enemy gives, a turn before it lets the ability go.
    pub wind_up: Option<Text>,
    /// It can be used only while this holds.
    pub when: Condition,
    /// The player knows it without a weapon or an art, once this holds.
    pub known_when: Option<Condition>,
    pub effects: Vec<Effect>,
}

/// Where an ability can be pointed, and which tiles it then covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    #[default]
    User,
    /// The user, or one of its side.
    Friend,
    /// All of the user's side who are with it.
    Party,
    /// One foe in reach of the user's weapon.
    Weapon,
    /// Every foe in reach of the user's weapon.
    Sweep,
    Neighbour,
    Foe(u8),
    Tile(u8),
    Line(u8),
    Cone(u8),
    /// With a range of 0, it is a ring around the user.
    Ball {
        range: u8,
        radius: u8,
    },
    /// A foe, and then so many more, each near the last.
    Chain {
        range: u8,
        jumps: u8,
    },
    /// So many leaps in a row, each to a tile up to `range` away, over anything but a wall.
    Leap {
        range: u8,
        leaps: u8,
    },
    /// From beside one post to beside another, up to `range` away.
    Swing {
        range: u8,
    },
}

impl Shape {
    /// How far away it can be pointed at a foe or a tile. `None` if it is not pointed at either.
    pub fn range(self, weapon_range: u32) -> Option<u32> {
        match self {
            Self::Weapon | Self::Sweep => Some(weapon_range),
            Self::Neighbour => Some(1),
            Self::User | Self::Friend | Self::Party | Self::Ball { range: 0, .. } => None,
            Self::Leap { .. } | Self::Swing { .. } => None,
            Self::Foe(range)
            | Self::Tile(range)
            | Self::Line(range)
            | Self::Cone(range)
            | Self::Ball { range, .. }
            | Self::Chain { range, .. } => Some(range.clamp(1, LONGEST_REACH).into()),
        }
    }

    pub fn needs_target(self) -> bool {
        self.range(1).is_some()
    }

    /// Whether it may be pointed at a tile on which nobody stands.
    pub fn is_for_tiles(self) -> bool {
        matches!(self, Self::Tile(_) | Self::Line(_) | Self::Cone(_) | Self::Ball { .. })
    }

    pub fn is_for_friends(self) -> bool {
        matches!(self, Self::User | Self::Friend | Self::Party)
    }

    pub fn is_movement(self) -> bool {
        matches!(self, Self::Leap { .. } | Self::Swing { .. })
    }
}

/// Who is affected, of those on the tiles that are covered. Peaceful people never are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hits {
    #[default]
    Foes,
    Friends,
    /// Both sides, but not the user.
    Others,
    Everyone,
}

impl Ability {
    /// The multiplier of its first blow, if it strikes.
    pub fn force(&self) -> Option<Percent> {
        let mut effects = Effect::all(&self.effects).into_iter();
        effects
            .find_map(|it| if let Effect::Strike(strike) = it { Some(strike.damage) } else { None })
    }

    /// What the behaviour `WindUp` is short for.
    pub fn heavy_blow(damage: Percent) -> Self {
        let strike = Effect::Strike(Strike { damage, ..Strike::default() });
        Self { aim: Shape::Weapon, effects: vec![strike], ..Self::default() }
    }
}

/// An ability as a file has it, with the short ways to write a common one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenAbility {
    name: Text,
    look: Option<Look>,
    #[serde(default)]
    stamina: Percent,
    #[serde(default)]
    mp: u32,
    charges: Option<u8>,
    #[serde(default)]
    cooldown: u16,
    time: Option<Ticks>,
    aim: Option<Shape>,
    #[serde(default)]
    hits: Hits,
    wind_up: Option<Text>,
    #[serde(default)]
    when: Condition,
    known_when: Option<Condition>,
    effects: Option<Vec<Effect>>,
    technique: Option<Technique>,
    range: Option<u8>,
    #[serde(default)]
    spreads: bool,
}

impl TryFrom<WrittenAbility> for Ability {
    type Error = &'static str;

    fn try_from(written: WrittenAbility) -> Result<Self, Self::Error> {
        let has_range = written.range.is_some() || written.spreads;
        let (aim, effects) = match (written.technique, written.aim, written.effects) {
            (Some(technique), None, None) if !has_range => technique.spelled_out(),
            (Some(_), ..) => {
                return Err("a technique has its own aim and effects; write one or the other");
            }
            (None, _, None) => return Err("this ability does nothing; give it effects"),
            (None, Some(_), _) if has_range => {
                return Err("range and spreads are short for an aim; write one or the other");
            }
            (None, Some(aim), Some(effects)) => (aim, effects),
            (None, None, Some(effects)) => (spell_shape(written.range, written.spreads), effects),
        };
        let has_limit = written.cooldown > 0 || written.charges.is_some();
        if written.time == Some(Ticks::FREE) && !has_limit {
            return Err("this could be used for ever in no time; give it a cooldown or charges");
        }
        Ok(Self {
            name: written.name,
            look: written.look,
            stamina: written.stamina,
            mp: written.mp,
            charges: written.charges,
            cooldown: written.cooldown,
            time: written.time,
            aim,
            hits: written.hits,
            wind_up: written.wind_up,
            when: written.when,
            known_when: written.known_when,
            effects,
        })
    }
}

fn spell_shape(range: Option<u8>, spreads: bool) -> Shape {
    match range {
        Some(range) if spreads => Shape::Ball { range: range.max(1), radius: 1 },
        Some(range) => Shape::Foe(range),
        None if spreads => Shape::Party,
        None => Shape::Friend,
    }
}

/// Short for the aim and effects of a common weapon skill.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
enum Technique {
    Focus { bonus: Percent, hit: Chance, turns: u16 },
    StrikeAndStep,
    Slam { splash: Percent },
    Blows { count: u8, damage: Percent, inflicts: Option<Affliction> },
    Sweep { damage: Percent },
    Leap { range: u8, leaps: u8 },
    Swing { range: u8 },
}

impl Technique {
    fn spelled_out(self) -> (Shape, Vec<Effect>) {
        let plain = Strike::default();
        match self {
            Self::Focus { bonus, hit, turns } => {
                (Shape::User, vec![Effect::Focus { bonus, hit, turns }])
            }
            Self::StrikeAndStep => (Shape::Weapon, vec![Effect::Strike(plain), Effect::Retreat(1)]),
            Self::Slam { splash } => {
                (Shape::Weapon, vec![Effect::Strike(Strike { splash, ..plain })])
            }
            Self::Blows { count, damage, inflicts } => {
                let on_hit = Vec::from_iter(inflicts.map(Effect::Inflict));
                let blow = Effect::Strike(Strike { damage, on_hit, ..plain });
                (Shape::Weapon, vec![blow; count.into()])
            }
            Self::Sweep { damage } => {
                (Shape::Sweep, vec![Effect::Strike(Strike { damage, ..plain })])
            }
            Self::Leap { range, leaps } => (Shape::Leap { range, leaps }, Vec::new()),
            Self::Swing { range } => (Shape::Swing { range }, Vec::new()),
        }
    }
}
