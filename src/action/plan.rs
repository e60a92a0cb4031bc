//! Turns an order into an action, or says why there is none.

use super::cast::{Cast, Pray};
use super::cheat::Decree;
use super::drink::Drink;
use super::gate::{Travel, Unlock};
use super::growth::Grow;
use super::guard::{Flee, Guard};
use super::henchmen::Dealing;
use super::inventory::{PutDown, Take};
use super::leap::Leap;
use super::repack::Repack;
use super::rest::Rest;
use super::search::Search;
use super::skill::UseSkill;
use super::talk::{Answer, Talk};
use super::touch::Touch;
use super::trade::Trade;
use super::{Aim, AnyAction, Order, Strike, Wait, Walk, using};
use crate::content::{Traits, subject};
use crate::grid::Direction;
use crate::rules::reach::{self, Obstacle};
use crate::rules::{Refusal, Scene};
use crate::world::Actor;

impl Order {
    fn is_for_battle(self) -> bool {
        use Order::*;
        matches!(
            self,
            Attack(_)
                | Skill(..)
                | Use(_)
                | UseOn(..)
                | Cast(..)
                | Wield(_)
                | Guard
                | Flee
                | Wait
                | Choose(_)
                | Debug(_)
        )
    }
}

/// `me` is the player, or in a battle the fighter whose turn it is.
pub fn plan(scene: Scene<'_>, me: &Actor, order: Order) -> Result<AnyAction, Refusal> {
    if scene.world.battle.is_some() && !order.is_for_battle() {
        return Err(Refusal::in_battle());
    }
    Ok(match order {
        Order::Move(way) => plan_move(scene, me, way)?,
        Order::Wait => Wait.into(),
        Order::Attack(aim) => Strike::plan(scene, me, Some(aim))?.into(),
        Order::Skill(skill, aim) if scene.content.skills[skill].technique.is_movement() => {
            Leap::plan(scene, me, skill, aim)?.into()
        }
        Order::Skill(skill, aim) => UseSkill::plan(scene, me, skill, aim)?.into(),
        Order::Take(item) => Take::plan(scene, me, item)?.into(),
        Order::Drop(item) => PutDown::plan(scene, me, item)?.into(),
        Order::Use(item) => using::plan(scene, me, item, None)?,
        Order::UseOn(item, aim) => using::plan(scene, me, item, Some(aim))?,
        Order::Cast(spell, aim) => Cast::unaided(scene, me, spell, aim)?.into(),
        Order::Wield(item) => Repack::wield(scene, me, item)?.into(),
        Order::Drink => Drink::plan(scene, me)?.into(),
        Order::Rest => Rest::plan(scene, me)?.into(),
        Order::Unlock(way) => Unlock::plan(scene, me, way)?.into(),
        Order::Travel(map, mark) => Travel::plan(scene, me, map, mark)?.into(),
        Order::Trade(deal, item) => Trade::plan(scene, me, deal, item)?.into(),
        Order::Talk(aim) => Talk::plan(scene, me, aim)?.into(),
        Order::Shift(shift, item) => Repack::plan(scene, me, shift, item)?.into(),
        Order::Guard => Guard.into(),
        Order::Flee => Flee::plan(scene)?.into(),
        Order::Search => Search::plan(scene, me).into(),
        Order::Choose(nth) => Answer::plan(scene, nth)?.into(),
        Order::Level(boon) => Grow::choose(scene, me, boon)?.into(),
        Order::Train(lesson, times) => Grow::train(scene, me, lesson, times)?.into(),
        Order::Hire(nth) => Dealing::hire(scene, me, nth)?.into(),
        Order::Dismiss(who) => Dealing::dismiss(scene, me, who)?.into(),
        Order::Revive(who) => Dealing::revive(scene, me, who)?.into(),
        Order::Stance(stance, who) => Dealing::instruct(scene, stance, who)?.into(),
        Order::Pray(spell, who) => Pray::plan(scene, me, spell, who)?.into(),
        Order::Debug(cheat) => Decree::plan(scene, scene.world.player(), cheat)?.into(),
    })
}

/// A walk hands over to whatever is obvious for the thing in its way.
fn plan_move(scene: Scene<'_>, me: &Actor, way: Direction) -> Result<AnyAction, Refusal> {
    let (map, to) = (&scene.world.map, me.pos.step(way));
    let traits = map.traits(to);
    Ok(match map.actor_at(to) {
        Some(other) if other.side.opposes(me.side) => Strike(other.id).into(),
        Some(other) if other.makes_way() && map.is_safe(me.pos) && map.is_safe(to) => {
            Walk(to).into()
        }
        Some(_) => Talk::plan(scene, me, Some(Aim::Toward(way)))?.into(),
        None if traits.any(Traits::LOCKED) => Unlock::plan(scene, me, Some(way))?.into(),
        None if !traits.any(Traits::barring(me.side)) => Walk(to).into(),
        None => Touch::plan(scene, to)
            .ok_or_else(|| {
                Refusal::new(format!("The {} in the way.", subject(scene.ground_name(to), "is")))
            })?
            .into(),
    })
}

impl Aim {
    /// Whom an aim picks out within `range` of `me`: of several, the nearest that is `fitting`.
    pub(super) fn resolve<'a>(
        aim: Option<Self>,
        scene: Scene<'a>,
        me: &Actor,
        range: u32,
        fitting: impl Fn(&Actor) -> bool,
    ) -> Result<&'a Actor, Refusal> {
        let aim = aim.unwrap_or(Self::Anyone);
        let is_meant = |other: &&Actor| match aim {
            Self::Toward(way) => me.pos.direction_to(other.pos) == Some(way),
            Self::Kind(kind) => other.kind == kind,
            Self::At(pos) => other.pos == pos,
            Self::Anyone => fitting(other),
        };
        let obstacle = |other: &Actor| reach::check(scene, me, other, range).err();
        let weakness = |other: &Actor| scene.world.battle.as_ref().map(|_| other.hp.now());
        let meant = reach::around(scene, me, range).into_iter().filter(is_meant);
        let found =
            meant.min_by_key(|other| (!fitting(other), obstacle(other).is_some(), weakness(other)));
        let why = match (found, found.and_then(obstacle), aim) {
            (Some(found), None, _) => return Ok(found),
            (_, Some(Obstacle::At(pos)), _) => match scene.world.map.actor_at(pos) {
                _ if !scene.world.sees(pos) => "Something is in the line of fire.".to_owned(),
                Some(other) => format!("{} is in the line of fire.", scene.def(other).the()),
                None => {
                    format!("The {} in the line of fire.", subject(scene.ground_name(pos), "is"))
                }
            },
            (.., Self::Toward(way)) => format!("Nobody stands to the {}.", way.name()),
            (.., Self::Kind(kind)) => {
                format!("No {} is in reach.", scene.content.creatures[kind].name)
            }
            (.., Self::At(pos)) => format!("Nobody is in reach at {pos}."),
            (.., Self::Anyone) => "Nobody is in reach.".to_owned(),
        };
        Err(Refusal::new(why))
    }

    /// A foe within `range`.
    pub(super) fn foe<'a>(
        aim: Option<Self>,
        scene: Scene<'a>,
        me: &Actor,
        range: u32,
    ) -> Result<&'a Actor, Refusal> {
        let target = Self::resolve(aim, scene, me, range, |other| other.side.opposes(me.side))?;
        let spared = || Refusal::new(format!("You cannot attack {}.", scene.def(target).the()));
        Some(target).filter(|target| target.side.opposes(me.side)).ok_or_else(spared)
    }

    /// `me`, or one of the party who is in sight.
    pub(super) fn friend<'a>(
        aim: Option<Self>,
        scene: Scene<'a>,
        me: &'a Actor,
    ) -> Result<&'a Actor, Refusal> {
        if aim
            .is_none_or(|aim| [Self::Anyone, Self::Kind(me.kind), Self::At(me.pos)].contains(&aim))
        {
            return Ok(me);
        }
        let target = Self::resolve(aim, scene, me, scene.content.rules.sight.into(), |other| {
            other.side == me.side
        })?;
        let stranger =
            || Refusal::new(format!("{} is not of your party.", scene.def(target).the()));
        Some(target).filter(|target| target.side == me.side).ok_or_else(stranger)
    }
}
