//! The read-only view of a game that scripts and programs get.

mod gather;

use serde::Serialize;

/// The player and their map. Things are named by their ids. It serialises to the fields of a
/// script's `state`, but for the hash, which [`Game::hash`](super::Game::hash) works out on demand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct State {
    /// Turns completed.
    pub turn: u64,
    /// The map that the player is on.
    pub map: &'static str,
    /// Of the map, in tiles.
    pub width: u32,
    /// Of the map, in tiles.
    pub height: u32,
    /// The phase of the map's weather, or `clear`.
    pub weather: &'static str,
    /// The story flags that are set, in alphabetical order.
    pub flags: Vec<&'static str>,
    /// Whether a `debug` command was ever used.
    pub debugged: bool,
    /// The hero's own figures.
    pub player: PlayerState,
    /// All that is carried, wielded things too.
    pub pack: Vec<PackState>,
    /// Everyone else on this map, oldest first.
    pub actors: Vec<ActorState>,
    /// What lies on this map, seen or not, in reading order.
    pub items: Vec<ItemState>,
    /// Those of this map, in reading order.
    pub gates: Vec<GateState>,
    /// The henchmen, the fallen too, in order of hiring.
    pub party: Vec<HenchmanState>,
    /// What has been left in the stash.
    pub stash: Vec<PackState>,
    /// The battle, if one is on.
    pub battle: BattleState,
    /// The answers that `choose` picks from.
    pub choices: Vec<String>,
    /// Those that have begun.
    pub quests: Vec<QuestState>,
    /// What could happen before the next move, if the player waits.
    pub danger: Danger,
    /// The fields on this map, seen or not, in reading order.
    pub fields: Vec<FieldState>,
    /// The ids of the arts that the player knows.
    pub arts: Vec<&'static str>,
    /// The id of the run's mode, or `campaign`.
    pub mode: &'static str,
    /// The id of the run's calling, or `none`.
    pub calling: &'static str,
    /// How many of its mode's hardships the run has.
    pub depth: u32,
    /// The run's score so far. It is 0 outside a run.
    pub score: u32,
    /// The turns that are left before dawn. It is 0 outside a run.
    pub dawn: u32,
    /// Whether the game goes on, or how it ended.
    pub outcome: Outcome,
    /// The story's counters that are above 0.
    pub counters: Vec<CounterState>,
    /// The story's switches that are on.
    pub switches: Vec<&'static str>,
    /// The story's timers that are running, shown or not.
    pub timers: Vec<TimerState>,
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It is not over.
    #[default]
    Playing,
    /// Its goal was reached.
    Won,
    /// The story ended it badly.
    Lost,
    /// The player died for good.
    Dead,
}

/// A number that the story keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CounterState {
    /// The counter's id.
    pub id: &'static str,
    /// Where it stands.
    pub value: u32,
}

/// A timer that the story has started.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TimerState {
    /// The timer's id.
    pub id: &'static str,
    /// The turns that it has left.
    pub turns: u32,
}

/// A field on one tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FieldState {
    /// The field's id.
    pub kind: &'static str,
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// The turns that it has left, or 0 if it stays.
    pub turns: u32,
}

/// What a command could lead to before the player's next move, by all that they can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Danger {
    /// The most HP that could be lost.
    pub worst: u32,
    /// The percent chance of dying, rounded up.
    pub chance: u32,
}

/// The hero's place, meters and figures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerState {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
    /// Hit points left.
    pub hp: u32,
    /// Hit points when whole.
    pub max_hp: u32,
    /// What skills and leaps are paid with.
    pub stamina: u32,
    /// Stamina when fresh.
    pub max_stamina: u32,
    /// In the wallet.
    pub runes: u32,
    /// In this game.
    pub deaths: u32,
    /// `fists` with empty hands.
    pub weapon: &'static str,
    /// From 1 to 100.
    pub level: u32,
    /// Toward the next level.
    pub exp: u32,
    /// Training points.
    pub training: u32,
    /// Levels whose choice is still to be made.
    pub choices: u32,
    /// Whether a rest would bring a gain.
    pub gain_waiting: bool,
    /// What steps on an overworld use up. It limits stamina.
    pub energy: u32,
    /// Energy after a rest.
    pub max_energy: u32,
    /// What spells are paid with.
    pub mp: u32,
    /// MP after a rest.
    pub max_mp: u32,
    /// Armour class, from all that is worn.
    pub ac: u32,
    /// Levels spent on attack.
    pub atk: u32,
    /// Levels spent on defence.
    pub def: u32,
    /// For melee damage and carrying. Like each stat and skill below, it counts what is worn.
    pub strength: u32,
    /// For hitting and dodging.
    pub dexterity: u32,
    /// For quicker blows, blocking and fleeing.
    pub speed: u32,
    /// For HP, and resisting ailments.
    pub constitution: u32,
    /// For prices, and the size of the party.
    pub charisma: u32,
    /// Skill at hitting with a melee weapon.
    pub melee: u32,
    /// Skill at hitting with a bow.
    pub ranged: u32,
    /// Skill at blocking with a melee weapon.
    pub parry: u32,
    /// Skill at blocking with a shield.
    pub shield: u32,
    /// Earned by kills in melee. Each adds to its damage.
    pub melee_level: u32,
    /// Earned by kills at range. Each adds to its damage.
    pub bow_level: u32,
    /// Of all that is carried.
    pub weight: u32,
    /// Past this, steps are slower.
    pub max_weight: u32,
    /// From running out of stamina until the second wind. Blows are slower.
    pub fatigued: bool,
    /// Ailments and enchantments.
    pub statuses: Vec<&'static str>,
}

/// One stack of like items, carried or stashed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackState {
    /// The item's id.
    pub item: &'static str,
    /// For runes, their worth.
    pub count: u32,
    /// The 2 of `broadsword+2`.
    pub upgrades: u32,
    /// Where it is worn or held, or `none`.
    pub slot: &'static str,
    /// The bag that it is in, or `none`.
    pub bag: &'static str,
    /// What is fixed to it, or `none`.
    pub fitting: &'static str,
    /// The ids of its affixes.
    pub affixes: Vec<&'static str>,
}

/// A creature on the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ActorState {
    /// The creature's id.
    pub kind: &'static str,
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
    /// Hit points left.
    pub hp: u32,
    /// Hit points when whole.
    pub max_hp: u32,
    /// Whether it is an enemy that has not been calmed.
    pub hostile: bool,
    /// From 1 to 100.
    pub level: u32,
    /// How strong it is, on the one scale that the screens show.
    pub shown_level: u32,
    /// Whether it has announced a heavy blow.
    pub winding_up: bool,
    /// `asleep`, `unaware` or `hunting`.
    pub awareness: &'static str,
    /// The ids of its statuses.
    pub statuses: Vec<&'static str>,
    /// `front` or `back` in a battle, and otherwise `none`.
    pub rank: &'static str,
}

/// One stack that lies on the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ItemState {
    /// The item's id.
    pub item: &'static str,
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
    /// For runes, their worth.
    pub amount: u32,
}

/// A tile that leads to other maps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GateState {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
    /// Whether it needs a key first.
    pub locked: bool,
    /// Map ids.
    pub to: Vec<&'static str>,
}

/// One of the party, besides the hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HenchmanState {
    /// The creature's id.
    pub kind: &'static str,
    /// From 1 to 100.
    pub level: u32,
    /// Toward the next level.
    pub exp: u32,
    /// 0 for the fallen.
    pub hp: u32,
    /// Hit points when whole.
    pub max_hp: u32,
    /// Their share of the runes found.
    pub runes: u32,
    /// `follow`, `charge`, `hold` or `passive`.
    pub order: &'static str,
}

/// A fight that has left the grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BattleState {
    /// Whether there is one.
    pub on: bool,
    /// Whose turn it is.
    pub acting: &'static str,
    /// The enemies who still stand.
    pub foes: Vec<ActorState>,
}

/// A quest that has begun.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct QuestState {
    /// The quest's id.
    pub id: &'static str,
    /// Steps completed.
    pub step: u32,
    /// Whether every step is completed and the reward given.
    pub done: bool,
}
