//! The `debug` commands. They take no turn, and mark the game as debugged.

use super::{Action, Cheat, Figure};
use crate::content::{Destination, Exp, Level, Runes, Side, Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Refusal, Scene, Stage, defeat, effect, nearest, party, pickup, travel};
use crate::world::{Actor, ActorId, Cause, Meter, Origin, Place, Stack, Tone};

/// A cheat, with whatever had to be looked up for it.
pub enum Decree {
    Kill(ActorId),
    Teleport(Place),
    Plain(Cheat),
}

impl Decree {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor, cheat: Cheat) -> Result<Self, Refusal> {
        let map = &scene.world.map;
        let here = |x: u32, y: u32| Cheat::Teleport(map.id, Some(Pos::new(x as i32, y as i32)));
        match cheat {
            Cheat::Set(Figure::X, x) => Self::plan(scene, me, here(x, me.pos.y as u32)),
            Cheat::Set(Figure::Y, y) => Self::plan(scene, me, here(me.pos.x as u32, y)),
            Cheat::Set(Figure::MaxHp, 0) => Err(Refusal::new("Maximum HP is at least 1.")),
            Cheat::Kill(kind) if kind == me.kind => Ok(Self::Kill(me.id)),
            Cheat::Kill(kind) => nearest::actor(scene, kind).map(|victim| Self::Kill(victim.id)),
            Cheat::Spawn(kind, pos) => {
                let def = &scene.content.creatures[kind];
                if kind == me.kind || party::member(scene.world, kind).is_ok() {
                    return Err(Refusal::new("One of you is enough."));
                } else if def.side == Side::Party
                    && scene.world.party.members.len()
                        >= scene.content.figures.max_henchmen as usize
                {
                    return Err(Refusal::new("The party is full."));
                } else if !map.is_free(pos, Traits::shunned_by(def)) {
                    return Err(Refusal::new(format!("{} cannot stand at {pos}.", def.the())));
                }
                Ok(Self::Plain(cheat))
            }
            Cheat::Teleport(..) if scene.world.battle.is_some() => Err(Refusal::in_battle()),
            Cheat::Teleport(to, pos) => {
                let arrival = travel::resolve(scene, Destination { map: to, at: None })?;
                let pos = pos.unwrap_or(arrival.pos);
                if !scene.plan(to).is_ok_and(|plan| plan.tiles.size().contains(pos)) {
                    return Err(Refusal::new(format!("{pos} lies outside \"{to}\".")));
                }
                Ok(Self::Teleport(Place { map: to, pos }))
            }
            _ => Ok(Self::Plain(cheat)),
        }
    }
}

impl Action for Decree {
    fn perform(&self, _: ActorId, stage: &mut Stage<'_>) -> Ticks {
        stage.world.cheats.used = true;
        match *self {
            Self::Kill(victim) => defeat::fall(stage, victim, Cause::Decree),
            Self::Teleport(to) if to.map == stage.world.map.id => _ = travel::carry(stage, to),
            Self::Teleport(to) => travel::go(stage, to),
            Self::Plain(cheat) => {
                stage.tell(Tone::Minor, format!("(debug {cheat})"));
                apply(stage, ActorId::PLAYER, cheat);
            }
        }
        Ticks::FREE
    }
}

fn apply(stage: &mut Stage<'_>, me: ActorId, cheat: Cheat) {
    match cheat {
        Cheat::Give(item, count) if count > 0 => {
            let upgrades =
                item.upgrades.filter(|_| stage.content.items[item.item].upgrade.is_some());
            pickup::receive(
                stage,
                Stack { upgrades: upgrades.unwrap_or(0), ..Stack::new(item.item, count) },
            );
        }
        Cheat::Set(figure, value) => set(stage, me, figure, value),
        Cheat::Spawn(kind, _) if stage.content.creatures[kind].side == Side::Party => {
            party::enlist(stage, kind)
        }
        Cheat::Spawn(kind, pos) => _ = stage.spawn(kind, pos, Origin::Conjured),
        Cheat::Flag(flag) => effect::set_flag(stage, flag),
        Cheat::God(on) => {
            stage.world.cheats.god = on;
            // Only a god may stand on the void; loading a save relies on that.
            let (map, pos) = (&stage.world.map, stage.world.player().pos);
            if !on && !map.is_safe(pos) {
                travel::carry(stage, Place { map: map.id, pos });
            }
        }
        Cheat::Dice(seed) => stage.dice.reseed(seed),
        Cheat::Endless(on) => stage.world.cheats.endless = on,
        Cheat::Give(..) | Cheat::Kill(_) | Cheat::Teleport(..) => {}
    }
}

/// A meter that is set above its maximum takes the maximum up with it.
fn set(stage: &mut Stage<'_>, me: ActorId, figure: Figure, value: u32) {
    let actor = stage.actor(me);
    match figure {
        Figure::Hp if value == 0 => defeat::fall(stage, me, Cause::Decree),
        Figure::Hp => actor.hp = Meter::new(value, actor.hp.max().max(value)),
        Figure::MaxHp => actor.hp = Meter::new(actor.hp.now(), value),
        Figure::Stamina => actor.stamina = Meter::new(value, actor.stamina.max().max(value)),
        Figure::MaxStamina => actor.stamina = Meter::new(actor.stamina.now(), value),
        Figure::Runes => stage.world.wallet = Runes(value),
        Figure::Deaths => stage.world.deaths = value,
        Figure::Energy => actor.energy = Meter::new(value, actor.energy.max().max(value)),
        Figure::MaxEnergy => actor.energy = Meter::new(actor.energy.now(), value),
        Figure::Mp => actor.mp = Meter::new(value, actor.mp.max().max(value)),
        Figure::MaxMp => actor.mp = Meter::new(actor.mp.now(), value),
        Figure::Level => {
            actor.level = Level::clamped(value);
            actor.growth.iter_mut().for_each(|growth| growth.rested_level = actor.level);
        }
        _ => actor.growth.iter_mut().for_each(|growth| match figure {
            Figure::Exp => growth.exp = Exp(value),
            Figure::Training => growth.training = value,
            Figure::Choices => growth.choices = value,
            Figure::Atk => growth.atk = value,
            Figure::Def => growth.def = value,
            Figure::Talent(talent) => growth.set_talent(talent, value),
            _ => {}
        }),
    }
    let actor = stage.actor(me);
    actor.is_fatigued |= figure == Figure::Stamina && value == 0;
}
