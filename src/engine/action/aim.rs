//! Works out whom or what a command is aimed at.

use super::Aim;
use crate::content::{Ability, Effect, LONGEST_REACH, Shape};
use crate::engine::rules::ability::area;
use crate::engine::rules::combat::arena::Obstacle;
use crate::engine::rules::combat::awareness;
use crate::engine::rules::{RefusalKind, View};
use crate::engine::world::Actor;
use crate::grid::Pos;

impl Aim {
    /// Whom an aim picks out within `range` of `me`: of several, the nearest that is `fitting`.
    pub(super) fn resolve<'a>(
        aim: Option<Self>,
        view: View<'a>,
        me: &Actor,
        range: u32,
        fitting: impl Fn(&Actor) -> bool,
    ) -> Result<&'a Actor, RefusalKind> {
        let aim = aim.unwrap_or(Self::Anyone);
        let is_meant = |other: &&Actor| match aim {
            Self::Toward(way) => me.pos.direction_to(other.pos) == Some(way),
            Self::Kind(kind) => other.kind == kind,
            Self::At(pos) => other.pos == pos,
            Self::Anyone => fitting(other),
        };
        let arena = view.arena();
        let obstacle = |other: &Actor| arena.reaches(me, other, range).err();
        let meant = arena.in_range(me, range).into_iter().filter(is_meant);
        let found = meant.min_by_key(|other| {
            (!fitting(other), obstacle(other).is_some(), arena.aim_order(other))
        });
        if let Some(found) = found {
            match obstacle(found) {
                None => return Ok(found),
                Some(Obstacle::At(pos)) => {
                    return Err(RefusalKind::LineBlocked(view.world.sees(pos).then_some(pos)));
                }
                Some(Obstacle::Rank) => return Err(RefusalKind::BehindOthers(found.kind)),
                Some(Obstacle::Distance | Obstacle::Darkness) => {}
            }
        }
        Err(match aim {
            Self::Toward(way) => RefusalKind::NobodyToward(way),
            Self::Kind(kind) => RefusalKind::NobodyInReach(Some(kind)),
            Self::At(pos) => RefusalKind::NobodyAt(pos),
            Self::Anyone => RefusalKind::NobodyInReach(None),
        })
    }

    /// A foe within `range`.
    pub(super) fn foe<'a>(
        aim: Option<Self>,
        view: View<'a>,
        me: &Actor,
        range: u32,
    ) -> Result<&'a Actor, RefusalKind> {
        let target = Self::resolve(aim, view, me, range, |other| other.side.opposes(me.side))?;
        if !target.side.opposes(me.side) {
            Err(RefusalKind::NotAFoe(target.kind))
        } else if !awareness::can_target(view, me, target, range) {
            Err(RefusalKind::Hidden(target.kind))
        } else {
            Ok(target)
        }
    }

    /// `me`, or one of the party who is in sight.
    pub(super) fn friend<'a>(
        aim: Option<Self>,
        view: View<'a>,
        me: &'a Actor,
    ) -> Result<&'a Actor, RefusalKind> {
        if aim
            .is_none_or(|aim| [Self::Anyone, Self::Kind(me.kind), Self::At(me.pos)].contains(&aim))
        {
            return Ok(me);
        }
        // An enemy looks after only those beside it.
        let range = if me.is_hostile() { 1 } else { view.content.rules.sight.into() };
        let target = Self::resolve(aim, view, me, range, |other| other.side == me.side)?;
        if target.side == me.side { Ok(target) } else { Err(RefusalKind::NotAFriend(target.kind)) }
    }

    /// The tile that an ability is pointed at.
    pub(super) fn point(
        aim: Option<Self>,
        view: View<'_>,
        me: &Actor,
        ability: &Ability,
        weapon_range: u32,
    ) -> Result<Pos, RefusalKind> {
        let shape = ability.aim;
        let aim = aim.filter(|&aim| aim != Self::Anyone);
        let Some(range) = shape.range(weapon_range) else {
            let is_for_one = matches!(shape, Shape::Friend | Shape::Party);
            return if is_for_one {
                Self::friend(aim, view, me).map(|it| it.pos)
            } else {
                Ok(me.pos)
            };
        };
        // A blink that is not aimed is an escape.
        if aim.is_none() && shape.is_for_tiles() && ability.effects.contains(&Effect::Blink) {
            return Ok(me.pos);
        }
        match aim {
            Some(aim) if shape.is_for_tiles() && view.arena().has_tiles() => {
                aim.tile(view, me, shape, range)
            }
            Some(Self::At(_)) if shape.is_for_tiles() && ability.force().is_none() => {
                Self::friend(aim, view, me)
                    .or_else(|_| Self::foe(aim, view, me, range))
                    .map(|it| it.pos)
            }
            _ => Self::foe(aim, view, me, range).map(|foe| foe.pos),
        }
    }

    /// A tile for something that is thrown, poured or breathed, whether or not anyone is on it.
    fn tile(
        self,
        view: View<'_>,
        me: &Actor,
        shape: Shape,
        range: u32,
    ) -> Result<Pos, RefusalKind> {
        let map = &view.world.map;
        let is_ray = matches!(shape, Shape::Line(_) | Shape::Cone(_));
        match self {
            Self::Toward(way) if is_ray => Ok(me.pos.step(way)),
            Self::Toward(way) => {
                let length = range.min(LONGEST_REACH.into()) as u8;
                let mut line = area::line(map, me.pos, me.pos.step(way), length);
                line.retain(|&pos| view.world.sees(pos) && map.size().contains(pos));
                let first = line
                    .iter()
                    .find(|&&pos| map.actor_at(pos).is_some_and(|it| it.side != me.side));
                let farthest = line.iter().rev().find(|&&pos| !area::is_wall(map, pos));
                first.or(farthest).copied().ok_or(RefusalKind::Blocked(me.pos.step(way)))
            }
            Self::At(pos)
                if is_ray
                    && pos != me.pos
                    && me.pos.distance(pos) <= 2 * u32::from(LONGEST_REACH) =>
            {
                Ok(pos)
            }
            Self::At(pos)
                if is_ray || me.pos.distance(pos) > range || !map.size().contains(pos) =>
            {
                Err(RefusalKind::OutOfRange(pos))
            }
            // A tile that was seen, and is now only hidden by smoke or grass, can still be thrown at.
            Self::At(pos)
                if (view.world.sees(pos) || map.seen.contains(pos))
                    && area::is_open_between(map, me.pos, pos) =>
            {
                Ok(pos)
            }
            Self::At(_) => Err(RefusalKind::LineBlocked(None)),
            Self::Kind(_) | Self::Anyone => {
                Self::foe(Some(self), view, me, range).map(|foe| foe.pos)
            }
        }
    }
}
