//! The read-only view of a game that scripts and programs get.

use serde::Serialize;

use crate::content::{Slot, Talent, Traits};
use crate::rules::{Scene, battle, gear, growth, party, story, talk, travel, weather};
use crate::world::{Actor, Pack};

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
    /// The henchmen, the fallen too, in order of hiring.
    pub party: Vec<HenchmanState>,
    pub stash: Vec<PackState>,
    pub battle: BattleState,
    /// The answers that `choose` picks from.
    pub choices: Vec<String>,
    /// Those that have begun.
    pub quests: Vec<QuestState>,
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
    pub level: u32,
    /// Toward the next level.
    pub exp: u32,
    /// Training points.
    pub training: u32,
    /// Levels whose choice is still to be made.
    pub choices: u32,
    /// Whether a rest would bring a gain.
    pub gain_waiting: bool,
    pub energy: u32,
    pub max_energy: u32,
    pub mp: u32,
    pub max_mp: u32,
    pub ac: u32,
    pub atk: u32,
    pub def: u32,
    /// The stats and skills count what is worn.
    pub strength: u32,
    pub dexterity: u32,
    pub speed: u32,
    pub constitution: u32,
    pub charisma: u32,
    pub melee: u32,
    pub ranged: u32,
    pub parry: u32,
    pub shield: u32,
    pub melee_level: u32,
    pub bow_level: u32,
    pub weight: u32,
    pub max_weight: u32,
    pub fatigued: bool,
    /// Ailments and enchantments.
    pub statuses: Vec<&'static str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackState {
    pub item: &'static str,
    /// For runes, their worth.
    pub count: u32,
    pub upgrades: u32,
    /// Where it is worn or held, or `none`.
    pub slot: &'static str,
    /// The bag that it is in, or `none`.
    pub bag: &'static str,
    /// What is fixed to it, or `none`.
    pub fitting: &'static str,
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
    pub level: u32,
    /// Whether it has announced a heavy blow.
    pub winding_up: bool,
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HenchmanState {
    pub kind: &'static str,
    pub level: u32,
    pub exp: u32,
    /// 0 for the fallen.
    pub hp: u32,
    pub max_hp: u32,
    /// Their share of the runes found.
    pub runes: u32,
    pub order: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BattleState {
    pub on: bool,
    /// Whose turn it is.
    pub acting: &'static str,
    /// The enemies who still stand.
    pub foes: Vec<ActorState>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct QuestState {
    pub id: &'static str,
    /// Steps completed.
    pub step: u32,
    pub done: bool,
}

impl PackState {
    fn all(pack: &Pack) -> Vec<Self> {
        let stacks = pack.stacks().iter().map(|stack| Self {
            item: stack.item.as_str(),
            count: stack.count,
            upgrades: stack.upgrades,
            slot: stack.slot.map_or("none", Slot::name),
            bag: stack.bag.map_or("none", |bag| bag.as_str()),
            fitting: stack.fitting.map_or("none", |fitting| fitting.as_str()),
        });
        stacks.collect()
    }
}

impl ActorState {
    fn of(actor: &Actor) -> Self {
        Self {
            kind: actor.kind.as_str(),
            x: actor.pos.x,
            y: actor.pos.y,
            hp: actor.hp.now(),
            max_hp: actor.hp.max(),
            hostile: actor.is_hostile(),
            level: actor.level.get(),
            winding_up: actor.poise.is_some(),
        }
    }
}

impl HenchmanState {
    fn of(actor: &Actor) -> Self {
        let (exp, runes) =
            actor.growth.as_ref().map_or((0, 0), |growth| (growth.exp.0, growth.purse.0));
        Self {
            kind: actor.kind.as_str(),
            level: actor.level.get(),
            exp,
            hp: actor.hp.now(),
            max_hp: actor.hp.max(),
            runes,
            order: party::stance(actor).name(),
        }
    }
}

impl PlayerState {
    fn of(scene: Scene<'_>) -> Self {
        let (content, player) = (scene.content, scene.world.player());
        let (growth, (weight, max_weight)) =
            (player.growth.clone().unwrap_or_default(), gear::load(content, player));
        let talent = |talent| gear::talent(content, player, talent);
        Self {
            x: player.pos.x,
            y: player.pos.y,
            hp: player.hp.now(),
            max_hp: player.hp.max(),
            stamina: player.stamina.now(),
            max_stamina: player.stamina.max(),
            runes: scene.world.wallet.0,
            deaths: scene.world.deaths,
            weapon: player.pack.wielded().map_or("fists", |stack| stack.item.as_str()),
            level: player.level.get(),
            exp: growth.exp.0,
            training: growth.training,
            choices: growth.choices,
            gain_waiting: growth::is_gain_waiting(content, player),
            energy: player.energy.now(),
            max_energy: player.energy.max(),
            mp: player.mp.now(),
            max_mp: player.mp.max(),
            ac: gear::ac(content, player),
            atk: growth.atk,
            def: growth.def,
            strength: talent(Talent::Strength),
            dexterity: talent(Talent::Dexterity),
            speed: talent(Talent::Speed),
            constitution: talent(Talent::Constitution),
            charisma: talent(Talent::Charisma),
            melee: talent(Talent::Melee),
            ranged: talent(Talent::Ranged),
            parry: talent(Talent::Parry),
            shield: talent(Talent::Shield),
            melee_level: growth.melee.level,
            bow_level: growth.bow.level,
            weight,
            max_weight,
            fatigued: player.is_fatigued,
            statuses: player.statuses.iter().map(|lasting| lasting.status.as_str()).collect(),
        }
    }
}

impl State {
    pub(super) fn of(scene: Scene<'_>) -> Self {
        let (world, map, player) = (scene.world, &scene.world.map, scene.world.player());
        let actors = map.actors.iter().filter(|actor| !actor.id.is_player()).map(ActorState::of);
        let quests = world.quests.iter().map(|(&id, &done)| QuestState {
            id: id.as_str(),
            step: done.min(scene.content.quests[id].steps.len()) as u32,
            done: story::is_done(scene, id),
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
            player: PlayerState::of(scene),
            pack: PackState::all(&player.pack),
            stash: PackState::all(&world.stash),
            party: world.henchmen().map(HenchmanState::of).collect(),
            battle: BattleState {
                on: world.battle.is_some(),
                acting: battle::acting(world).kind.as_str(),
                foes: battle::standing(world)
                    .filter(|it| it.is_hostile())
                    .map(ActorState::of)
                    .collect(),
            },
            choices: talk::answers(scene).iter().map(|answer| answer.text.to_string()).collect(),
            quests: quests.collect(),
            actors: actors.collect(),
            items: items.collect(),
            gates: gates.collect(),
        }
    }

    /// A state with one entry in each list, to tell which paths can exist.
    pub(crate) fn outline() -> Self {
        Self {
            flags: vec![""],
            player: PlayerState { statuses: vec![""], ..PlayerState::default() },
            party: vec![HenchmanState::default()],
            stash: vec![PackState::default()],
            battle: BattleState { foes: vec![ActorState::default()], ..BattleState::default() },
            choices: vec![String::new()],
            quests: vec![QuestState::default()],
            pack: vec![PackState::default()],
            actors: vec![ActorState::default()],
            items: vec![ItemState::default()],
            gates: vec![GateState { to: vec![""], ..GateState::default() }],
            ..Self::default()
        }
    }
}
