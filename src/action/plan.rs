//! Turns an order into an action, or says why there is none.

use super::cheat::Decree;
use super::drink::Drink;
use super::gate::{Travel, Unlock};
use super::inventory::{PutDown, Take, UseItem, Wield};
use super::rest::Rest;
use super::skill::UseSkill;
use super::talk::Talk;
use super::touch::Touch;
use super::trade::Trade;
use super::{Aim, AnyAction, Order, Strike, Wait, Walk};
use crate::content::Traits;
use crate::grid::Direction;
use crate::rules::{Refusal, Scene};
use crate::world::Actor;

pub fn plan(scene: Scene<'_>, me: &Actor, order: Order) -> Result<AnyAction, Refusal> {
    Ok(match order {
        Order::Move(way) => plan_move(scene, me, way)?,
        Order::Wait => Wait.into(),
        Order::Attack(aim) => Strike::plan(scene, me, Some(aim))?.into(),
        Order::Skill(skill, aim) => UseSkill::plan(scene, me, skill, aim)?.into(),
        Order::Take(item) => Take::plan(scene, me, item)?.into(),
        Order::Drop(item) => PutDown::plan(scene, me, item)?.into(),
        Order::Use(item) => UseItem::plan(scene, me, item)?.into(),
        Order::Wield(item) => Wield::plan(scene, me, item)?.into(),
        Order::Drink => Drink::plan(scene, me)?.into(),
        Order::Rest => Rest::plan(scene, me)?.into(),
        Order::Unlock(way) => Unlock::plan(scene, me, way)?.into(),
        Order::Travel(map, mark) => Travel::plan(scene, me, map, mark)?.into(),
        Order::Trade(deal, item) => Trade::plan(scene, me, deal, item)?.into(),
        Order::Talk(aim) => Talk::plan(scene, me, aim)?.into(),
        Order::Debug(cheat) => Decree::plan(scene, me, cheat)?.into(),
    })
}

/// A walk hands over to whatever is obvious for the thing in its way.
fn plan_move(scene: Scene<'_>, me: &Actor, way: Direction) -> Result<AnyAction, Refusal> {
    let (map, to) = (&scene.world.map, me.pos.step(way));
    let traits = map.traits(to);
    Ok(match map.actor_at(to) {
        Some(other) if other.side.opposes(me.side) => Strike(other.id).into(),
        Some(_) => Talk::plan(scene, me, Some(Aim::Toward(way)))?.into(),
        None if traits.any(Traits::LOCKED) => Unlock::plan(scene, me, Some(way))?.into(),
        None if !traits.any(Traits::barring(me.side)) => Walk(to).into(),
        None => Touch::plan(scene, to)
            .ok_or_else(|| Refusal::new(format!("The {} is in the way.", scene.ground_name(to))))?
            .into(),
    })
}

impl Aim {
    /// Whom an aim picks out beside `me`. With no aim, the topmost that is `fitting`.
    pub(super) fn resolve<'a>(
        aim: Option<Self>,
        scene: Scene<'a>,
        me: &Actor,
        fitting: impl Fn(&Actor) -> bool,
    ) -> Result<&'a Actor, Refusal> {
        let beside = scene.world.map.actors_beside(me.pos);
        let is_meant = |other: &&Actor| match aim {
            Some(Self::Toward(way)) => other.pos == me.pos.step(way),
            Some(Self::Kind(kind)) => other.kind == kind,
            None => fitting(other),
        };
        beside.filter(is_meant).min_by_key(|other| other.pos).ok_or_else(|| {
            Refusal::new(match aim {
                Some(Self::Toward(way)) => format!("Nobody stands to the {}.", way.name()),
                Some(Self::Kind(kind)) => {
                    format!("No {} is in reach.", scene.content.creatures[kind].name)
                }
                None => "Nobody is in reach.".to_owned(),
            })
        })
    }
}
