//! Fills the public view in from a game.

use super::{
    ActorState, BattleState, CounterState, Danger, FieldState, GateState, HenchmanState, ItemState,
    Outcome, PackState, PlayerState, QuestState, State, TimerState,
};
use crate::content::{Slot, Talent, TileFlags};
use crate::engine::game::Forecast;
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::rules::combat::battle;
use crate::engine::rules::combat::strength;
use crate::engine::rules::ground::{travel, weather};
use crate::engine::rules::item::gear;
use crate::engine::rules::party::growth;
use crate::engine::rules::run::{Score, dawn};
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, party, story};
use crate::engine::world::{Actor, Pack, Rank, World};

impl Danger {
    pub(crate) fn of(forecast: &Forecast) -> Self {
        Self { worst: forecast.worst, chance: forecast.chance.percent() }
    }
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
            affixes: stack.affix.iter().map(|affix| affix.as_str()).collect(),
        });
        stacks.collect()
    }
}

impl ActorState {
    pub(crate) fn of(view: View<'_>, actor: &Actor) -> Self {
        let fighter = view.world.battle.as_ref().and_then(|battle| battle.fighter(actor.id));
        Self {
            kind: actor.kind.as_str(),
            x: actor.pos.x,
            y: actor.pos.y,
            hp: actor.hp.now(),
            max_hp: actor.hp.max(),
            hostile: actor.is_hostile(),
            level: actor.level.get(),
            shown_level: strength::shown_level(view, actor).get(),
            winding_up: actor.wind_up.is_some(),
            awareness: Awareness::of(view, actor).name(),
            statuses: actor.statuses.iter().map(|active| active.status.as_str()).collect(),
            rank: fighter
                .map_or("none", |it| if it.rank == Rank::Front { "front" } else { "back" }),
        }
    }
}

impl HenchmanState {
    fn of(actor: &Actor) -> Self {
        let growth = actor.growth.clone().unwrap_or_default();
        Self {
            kind: actor.kind.as_str(),
            level: actor.level.get(),
            exp: growth.exp.0,
            hp: actor.hp.now(),
            max_hp: actor.hp.max(),
            runes: growth.purse.0,
            order: party::stance(actor).name(),
        }
    }
}

impl PlayerState {
    pub(crate) fn of(view: View<'_>) -> Self {
        let content = view.content;
        let player = view.world.player();
        let growth = player.growth.clone().unwrap_or_default();
        let (weight, max_weight) = gear::load(content, player);
        let talent = |talent| gear::talent(content, player, talent);
        Self {
            x: player.pos.x,
            y: player.pos.y,
            hp: player.hp.now(),
            max_hp: player.hp.max(),
            stamina: player.stamina.now(),
            max_stamina: player.stamina.max(),
            runes: view.world.wallet.0,
            deaths: view.world.deaths,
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
            statuses: player.statuses.iter().map(|active| active.status.as_str()).collect(),
        }
    }
}

impl Outcome {
    pub(crate) fn of(world: &World) -> Self {
        match world.fallen {
            _ if world.has_won => Self::Won,
            _ if world.has_lost => Self::Lost,
            Some(_) => Self::Dead,
            None => Self::Playing,
        }
    }
}

impl State {
    /// The danger is left for the caller to work out.
    pub(crate) fn of(view: View<'_>) -> Self {
        let world = view.world;
        let map = &view.world.map;
        let player = view.world.player();
        let actors = map
            .actors
            .iter()
            .filter(|actor| !actor.id.is_player())
            .map(|it| ActorState::of(view, it));
        let quests = world.quests.iter().map(|(&id, &done)| QuestState {
            id: id.as_str(),
            step: done.min(view.content.quests[id].steps.len()) as u32,
            done: view.has_finished(id),
        });
        let items = map.items().map(|(pos, item)| ItemState {
            item: item.stack.item.as_str(),
            x: pos.x,
            y: pos.y,
            amount: item.stack.count,
        });
        let fields = map.fields().map(|(pos, field)| FieldState {
            kind: field.kind.as_str(),
            x: pos.x,
            y: pos.y,
            turns: field.turns.map_or(0, u32::from),
        });
        let counters = world.mechanisms.counters.iter();
        let timers = world.mechanisms.timers.iter();
        let setup = world.run.as_ref().map(|run| run.setup);
        let gates = map.gates().map(|pos| GateState {
            x: pos.x,
            y: pos.y,
            locked: map.tile_flags(pos).intersects(TileFlags::LOCKED),
            to: travel::ways(view, map, pos).iter().map(|way| way.map().as_str()).collect(),
        });
        Self {
            turn: world.turn.0,
            map: map.id.as_str(),
            width: map.size().width.into(),
            height: map.size().height.into(),
            weather: weather::name(view).as_str(),
            flags: world.flags.iter().map(|flag| flag.as_str()).collect(),
            debugged: world.cheats.used,
            player: PlayerState::of(view),
            pack: PackState::all(&player.pack),
            stash: PackState::all(&world.stash),
            party: world.henchmen().map(HenchmanState::of).collect(),
            battle: BattleState {
                on: world.battle.is_some(),
                acting: battle::acting(world).kind.as_str(),
                foes: battle::foes(world).map(|it| ActorState::of(view, it)).collect(),
            },
            choices: talk::answers(view)
                .iter()
                .map(|answer| story::fill(view, &answer.text))
                .collect(),
            quests: quests.collect(),
            actors: actors.collect(),
            items: items.collect(),
            gates: gates.collect(),
            fields: fields.collect(),
            arts: view.arts(player).map(|art| art.as_str()).collect(),
            danger: Danger::default(),
            mode: setup.map_or("campaign", |it| it.mode.as_str()),
            calling: setup.map_or("none", |it| it.calling.as_str()),
            depth: setup.map_or(0, |it| it.depth.0.into()),
            score: Score::of(view).map_or(0, Score::total),
            dawn: dawn::turns_left(view).unwrap_or(0),
            outcome: Outcome::of(world),
            counters: counters
                .map(|(id, &value)| CounterState { id: id.as_str(), value })
                .collect(),
            switches: world.mechanisms.switches.iter().map(|id| id.as_str()).collect(),
            timers: timers
                .map(|(id, it)| TimerState { id: id.as_str(), turns: it.turns_left })
                .collect(),
        }
    }

    /// A state with one entry in each list, to tell which paths can exist.
    pub(crate) fn outline() -> Self {
        Self {
            flags: vec![""],
            arts: vec![""],
            counters: vec![CounterState::default()],
            switches: vec![""],
            timers: vec![TimerState::default()],
            fields: vec![FieldState::default()],
            player: PlayerState { statuses: vec![""], ..PlayerState::default() },
            party: vec![HenchmanState::default()],
            stash: vec![PackState { affixes: vec![""], ..PackState::default() }],
            battle: BattleState {
                foes: vec![ActorState { statuses: vec![""], ..ActorState::default() }],
                ..BattleState::default()
            },
            choices: vec![String::new()],
            quests: vec![QuestState::default()],
            pack: vec![PackState { affixes: vec![""], ..PackState::default() }],
            actors: vec![ActorState { statuses: vec![""], ..ActorState::default() }],
            items: vec![ItemState::default()],
            gates: vec![GateState { to: vec![""], ..GateState::default() }],
            ..Self::default()
        }
    }
}
