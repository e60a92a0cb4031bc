//! The read-only view of a game that scripts and programs get.

use serde::Serialize;

use crate::content::Traits;
use crate::rules::{Scene, travel, weather};

/// The player and their map. Things are named by their ids. It serialises to the fields of a
/// script's `state`, but for the hash, which [`Game::hash`](crate::Game::hash) works out on demand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct State {
    /// Turns completed.
    pub turn: u64,
    pub map: &'static str,
    pub width: u32,
    pub height: u32,
    pub weather: &'static str,
    pub flags: Vec<&'static str>,
    /// Whether a `debug` command was ever used.
    pub debugged: bool,
    pub player: PlayerState,
    /// All that is carried, wielded things too.
    pub pack: Vec<PackState>,
    /// Everyone else on this map, oldest first.
    pub actors: Vec<ActorState>,
    pub items: Vec<ItemState>,
    pub gates: Vec<GateState>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerState {
    pub x: i32,
    pub y: i32,
    pub hp: u32,
    pub max_hp: u32,
    pub stamina: u32,
    pub max_stamina: u32,
    /// In the wallet.
    pub runes: u32,
    pub deaths: u32,
    /// `fists` with empty hands.
    pub weapon: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackState {
    pub item: &'static str,
    /// For runes, their worth.
    pub count: u32,
    pub upgrades: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ActorState {
    pub kind: &'static str,
    pub x: i32,
    pub y: i32,
    pub hp: u32,
    pub max_hp: u32,
    pub hostile: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ItemState {
    pub item: &'static str,
    pub x: i32,
    pub y: i32,
    /// For runes, their worth.
    pub amount: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GateState {
    pub x: i32,
    pub y: i32,
    pub locked: bool,
    /// Map ids.
    pub to: Vec<&'static str>,
}

impl State {
    pub(super) fn of(scene: Scene<'_>) -> Self {
        let (world, map, player) = (scene.world, &scene.world.map, scene.world.player());
        let pack = player.pack.stacks().iter().map(|stack| PackState {
            item: stack.item.as_str(),
            count: stack.count,
            upgrades: stack.upgrades,
        });
        let actors =
            map.actors.iter().filter(|actor| !actor.id.is_player()).map(|actor| ActorState {
                kind: actor.kind.as_str(),
                x: actor.pos.x,
                y: actor.pos.y,
                hp: actor.hp.now(),
                max_hp: actor.hp.max(),
                hostile: actor.is_hostile(),
            });
        let items = map.items().map(|(pos, lying)| ItemState {
            item: lying.stack.item.as_str(),
            x: pos.x,
            y: pos.y,
            amount: lying.stack.count,
        });
        let gates = map.gates().map(|pos| GateState {
            x: pos.x,
            y: pos.y,
            locked: map.traits(pos).any(Traits::LOCKED),
            to: travel::ways(scene, map, pos).iter().map(|way| way.map().as_str()).collect(),
        });
        Self {
            turn: world.turn.0,
            map: map.id.as_str(),
            width: map.size().width.into(),
            height: map.size().height.into(),
            weather: weather::name(scene).as_str(),
            flags: world.flags.iter().map(|flag| flag.as_str()).collect(),
            debugged: world.cheats.used,
            player: PlayerState {
                x: player.pos.x,
                y: player.pos.y,
                hp: player.hp.now(),
                max_hp: player.hp.max(),
                stamina: player.stamina.now(),
                max_stamina: player.stamina.max(),
                runes: world.wallet.0,
                deaths: world.deaths,
                weapon: player.pack.wielded().map_or("fists", |stack| stack.item.as_str()),
            },
            pack: pack.collect(),
            actors: actors.collect(),
            items: items.collect(),
            gates: gates.collect(),
        }
    }

    /// A state with one entry in each list, to tell which paths can exist.
    pub(crate) fn outline() -> Self {
        Self {
            flags: vec![""],
            pack: vec![PackState::default()],
            actors: vec![ActorState::default()],
            items: vec![ItemState::default()],
            gates: vec![GateState { to: vec![""], ..GateState::default() }],
            ..Self::default()
        }
    }
}
