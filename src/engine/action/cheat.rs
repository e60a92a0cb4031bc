//! The `debug` commands. They take no turn, and mark the game as debugged.

use super::{Action, Cheat, Figure};
use crate::content::{Destination, Exp, Level, Runes, Side, Ticks, TileFlags};
use crate::engine::rules::ability::effect;
use crate::engine::rules::combat::{defeat, status};
use crate::engine::rules::ground::{field, nearest, travel, weather};
use crate::engine::rules::item::pickup;
use crate::engine::rules::{Context, RefusalKind, View, party};
use crate::engine::world::{Actor, ActorId, Cause, Meter, Notice, Origin, Place, Stack};
use crate::grid::Pos;

/// A cheat, with whatever had to be looked up for it.
pub enum DebugAction {
    Kill(ActorId),
    Teleport(Place),
    Shift(ActorId, Pos),
    /// A cheat that falls on one creature.
    On(ActorId, Cheat),
    Plain(Cheat),
}

impl DebugAction {
    pub(super) fn plan(view: View<'_>, me: &Actor, cheat: Cheat) -> Result<Self, RefusalKind> {
        let map = &view.world.map;
        let here = |x: u32, y: u32| Cheat::Teleport(map.id, Some(Pos::new(x as i32, y as i32)));
        let named = |kind| if kind == me.kind { Ok(me) } else { nearest::actor(view, kind) };
        match cheat {
            Cheat::Set(Figure::X, x) => Self::plan(view, me, here(x, me.pos.y as u32)),
            Cheat::Set(Figure::Y, y) => Self::plan(view, me, here(me.pos.x as u32, y)),
            Cheat::Set(Figure::MaxHp, 0) | Cheat::SetActor(_, Figure::MaxHp, 0) => {
                Err(RefusalKind::ZeroMaxHp)
            }
            Cheat::SetActor(kind, figure, value) if kind == me.kind => {
                Self::plan(view, me, Cheat::Set(figure, value))
            }
            Cheat::SetActor(kind, figure @ (Figure::X | Figure::Y), value) => {
                let actor = named(kind)?;
                let Pos { x, y } = actor.pos;
                let value = value as i32;
                let to = if figure == Figure::X { Pos::new(value, y) } else { Pos::new(x, value) };
                if to != actor.pos && !map.is_free(to, TileFlags::shunned_by(view.def(actor))) {
                    return Err(RefusalKind::CannotStand(kind, to));
                }
                Ok(Self::Shift(actor.id, to))
            }
            Cheat::SetActor(kind, ..) | Cheat::Status(kind, _) => {
                Ok(Self::On(named(kind)?.id, cheat))
            }
            Cheat::Kill(kind) => Ok(Self::Kill(named(kind)?.id)),
            Cheat::Weather(phase) if !weather::exists(view.content, phase) => {
                Err(RefusalKind::NoSuchWeather(phase))
            }
            Cheat::TeleportToMark(to, mark) => {
                let arrival = travel::resolve(view, Destination { map: to, at: Some(mark) })?;
                Self::plan(view, me, Cheat::Teleport(to, Some(arrival.pos)))
            }
            Cheat::Spawn(kind, pos) => {
                let def = &view.content.creatures[kind];
                if kind == me.kind || party::member(view.world, kind).is_ok() {
                    return Err(RefusalKind::AlreadyInParty);
                } else if def.side == Side::Party
                    && view.world.party.members.len() >= view.content.figures.max_henchmen as usize
                {
                    return Err(RefusalKind::PartyFull);
                } else if !map.is_free(pos, TileFlags::shunned_by(def)) {
                    return Err(RefusalKind::CannotStand(kind, pos));
                }
                Ok(Self::Plain(cheat))
            }
            Cheat::Field(_, pos) if !map.size().contains(pos) => {
                Err(RefusalKind::OutsideMap(map.id, pos))
            }
            Cheat::Teleport(..) if !view.arena().has_tiles() => Err(RefusalKind::InBattle),
            Cheat::Teleport(to, pos) => {
                let arrival = travel::resolve(view, Destination { map: to, at: None })?;
                let pos = pos.unwrap_or(arrival.pos);
                if !view.plan(to).is_ok_and(|plan| plan.tiles.size().contains(pos)) {
                    return Err(RefusalKind::OutsideMap(to, pos));
                }
                Ok(Self::Teleport(Place { map: to, pos }))
            }
            _ => Ok(Self::Plain(cheat)),
        }
    }
}

impl Action for DebugAction {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        context.world.cheats.used = true;
        match *self {
            Self::Kill(victim) => defeat::fall(context, victim, Cause::Decree),
            Self::Teleport(to) if to.map == context.world.map.id => _ = travel::carry(context, to),
            Self::Teleport(to) => travel::go(context, to),
            Self::Shift(who, to) => context.world.map.move_actor(who, to),
            Self::On(who, cheat) => apply(context, who, cheat),
            Self::Plain(cheat) => apply(context, ActorId::PLAYER, cheat),
        }
        Ticks::FREE
    }
}

fn apply(context: &mut Context<'_>, me: ActorId, cheat: Cheat) {
    context.report(Notice::Debug(cheat.to_string()));
    match cheat {
        Cheat::Give(item, count) if count > 0 => {
            let upgrades =
                item.upgrades.filter(|_| context.content.items[item.item].upgrade.is_some());
            pickup::receive(
                context,
                Stack {
                    upgrades: upgrades.unwrap_or(0),
                    affix: item.affix,
                    ..Stack::new(item.item, count)
                },
            );
        }
        Cheat::Set(figure, value) | Cheat::SetActor(_, figure, value) => {
            set(context, me, figure, value)
        }
        Cheat::Status(_, id) => status::afflict(context, me, id),
        Cheat::Weather(phase) => weather::force(context, phase),
        Cheat::Counter(id, value) => context.world.mechanisms.set_counter(id, value),
        Cheat::Switch(id, is_on) => context.world.mechanisms.set_switch(id, is_on),
        Cheat::Spawn(kind, _) if context.content.creatures[kind].side == Side::Party => {
            party::enlist(context, kind)
        }
        Cheat::Spawn(kind, pos) => _ = context.spawn(kind, pos, Origin::Conjured),
        Cheat::Flag(flag) => effect::set_flag(context, flag),
        Cheat::God(on) => {
            context.world.cheats.god = on;
            // Only a god may stand on the void; loading a save relies on that.
            let map = &context.world.map;
            let pos = context.world.player().pos;
            if !on && !map.is_safe(pos) {
                travel::carry(context, Place { map: map.id, pos });
            }
        }
        Cheat::Learn(art) => party::growth::teach(context, me, art),
        Cheat::Field(kind, pos) => field::lay(context, kind, pos),
        Cheat::Dice(seed) => context.dice.reseed(seed),
        Cheat::Endless(on) => context.world.cheats.endless = on,
        Cheat::Give(..) | Cheat::Kill(_) | Cheat::Teleport(..) | Cheat::TeleportToMark(..) => {}
    }
}

/// A meter that is set above its maximum takes the maximum up with it.
fn set(context: &mut Context<'_>, me: ActorId, figure: Figure, value: u32) {
    let actor = context.actor(me);
    match figure {
        Figure::Hp if value == 0 => return defeat::fall(context, me, Cause::Decree),
        Figure::Hp => actor.hp = Meter::new(value, actor.hp.max().max(value)),
        Figure::MaxHp => actor.hp = Meter::new(actor.hp.now(), value),
        Figure::Stamina => actor.stamina = Meter::new(value, actor.stamina.max().max(value)),
        Figure::MaxStamina => actor.stamina = Meter::new(actor.stamina.now(), value),
        Figure::Runes => context.world.wallet = Runes(value),
        Figure::Deaths => context.world.deaths = value,
        Figure::Energy => actor.energy = Meter::new(value, actor.energy.max().max(value)),
        Figure::MaxEnergy => actor.energy = Meter::new(actor.energy.now(), value),
        Figure::Mp => actor.mp = Meter::new(value, actor.mp.max().max(value)),
        Figure::MaxMp => actor.mp = Meter::new(actor.mp.now(), value),
        Figure::Level => {
            actor.level = Level::clamped(value);
            if let Some(growth) = &mut actor.growth {
                growth.rested_level = actor.level;
            }
        }
        _ => {
            let Some(growth) = &mut actor.growth else { return };
            match figure {
                Figure::Exp => growth.exp = Exp(value),
                Figure::Training => growth.training = value,
                Figure::Choices => growth.choices = value,
                Figure::Atk => growth.atk = value,
                Figure::Def => growth.def = value,
                Figure::Talent(talent) => growth.set_talent(talent, value),
                _ => {}
            }
        }
    }
    let actor = context.actor(me);
    actor.is_fatigued |= figure == Figure::Stamina && value == 0;
}
