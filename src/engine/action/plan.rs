//! Turns a command into an action, or says why there is none.

use super::cheat::DebugAction;
use super::fight::cast::{Cast, Pray};
use super::fight::guard::{Flee, Guard};
use super::fight::skill::UseSkill;
use super::ground::drink::Drink;
use super::ground::search::Search;
use super::ground::touch::Touch;
use super::item::inventory::{PutDown, Take};
use super::item::repack::Repack;
use super::item::trade::Trade;
use super::item::using;
use super::movement::gate::{Travel, Unlock};
use super::movement::leap::Leap;
use super::party::growth::Grow;
use super::party::henchmen::HenchmanAction;
use super::party::rest::Rest;
use super::talk::{Answer, Talk};
use super::{Aim, AnyAction, CommandKind, Strike, Wait, Walk};
use crate::content::TileFlags;
use crate::engine::rules::combat::arena::Obstacle;
use crate::engine::rules::{RefusalKind, View};
use crate::engine::world::Actor;
use crate::grid::Direction;

impl CommandKind {
    fn is_for_battle(self) -> bool {
        use CommandKind::*;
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
pub fn plan(view: View<'_>, me: &Actor, command: CommandKind) -> Result<AnyAction, RefusalKind> {
    if !view.arena().has_tiles() && !command.is_for_battle() {
        return Err(RefusalKind::InBattle);
    }
    Ok(match command {
        CommandKind::Move(way) => plan_move(view, me, way)?,
        CommandKind::Wait => Wait.into(),
        CommandKind::Attack(aim) => Strike::plan(view, me, Some(aim))?.into(),
        CommandKind::Skill(skill, aim) if view.content.skills[skill].technique.is_movement() => {
            Leap::plan(view, me, skill, aim)?.into()
        }
        CommandKind::Skill(skill, aim) => UseSkill::plan(view, me, skill, aim)?.into(),
        CommandKind::Take(item) => Take::plan(view, me, item)?.into(),
        CommandKind::Drop(item) => PutDown::plan(view, me, item)?.into(),
        CommandKind::Use(item) => using::plan(view, me, item, None)?,
        CommandKind::UseOn(item, aim) => using::plan(view, me, item, Some(aim))?,
        CommandKind::Cast(spell, aim) => Cast::unaided(view, me, spell, aim)?.into(),
        CommandKind::Wield(item) => Repack::wield(view, me, item)?.into(),
        CommandKind::Drink => Drink::plan(view, me)?.into(),
        CommandKind::Rest => Rest::plan(view, me)?.into(),
        CommandKind::Unlock(way) => Unlock::plan(view, me, way)?.into(),
        CommandKind::Travel(map, mark) => Travel::plan(view, me, map, mark)?.into(),
        CommandKind::Trade(deal, item) => Trade::plan(view, me, deal, item)?.into(),
        CommandKind::Talk(aim) => Talk::plan(view, me, aim)?.into(),
        CommandKind::Shift(shift, item) => Repack::plan(view, me, shift, item)?.into(),
        CommandKind::Guard => Guard.into(),
        CommandKind::Flee => Flee::plan(view)?.into(),
        CommandKind::Search => Search::plan(view, me).into(),
        CommandKind::Choose(nth) => Answer::plan(view, nth)?.into(),
        CommandKind::Level(reward) => Grow::choose(view, me, reward)?.into(),
        CommandKind::Train(lesson, times) => Grow::train(view, me, lesson, times)?.into(),
        CommandKind::Hire(nth) => HenchmanAction::hire(view, me, nth)?.into(),
        CommandKind::Dismiss(who) => HenchmanAction::dismiss(view, me, who)?.into(),
        CommandKind::Revive(who) => HenchmanAction::revive(view, me, who)?.into(),
        CommandKind::Stance(stance, who) => HenchmanAction::instruct(view, stance, who)?.into(),
        CommandKind::Pray(spell, who) => Pray::plan(view, me, spell, who)?.into(),
        CommandKind::Debug(cheat) => DebugAction::plan(view, view.world.player(), cheat)?.into(),
    })
}

/// A step into something becomes the obvious action on it: attack, talk, unlock or touch.
fn plan_move(view: View<'_>, me: &Actor, way: Direction) -> Result<AnyAction, RefusalKind> {
    let map = &view.world.map;
    let to = me.pos.step(way);
    let tile_flags = map.tile_flags(to);
    Ok(match map.actor_at(to) {
        Some(other) if other.side.opposes(me.side) => Strike(other.id).into(),
        Some(other) if other.makes_way() && map.is_safe(me.pos) && map.is_safe(to) => {
            Walk(to).into()
        }
        Some(_) => Talk::plan(view, me, Some(Aim::Toward(way)))?.into(),
        None if tile_flags.intersects(TileFlags::LOCKED) => {
            Unlock::plan(view, me, Some(way))?.into()
        }
        None if !tile_flags.intersects(TileFlags::barring(me.side)) => Walk(to).into(),
        None => Touch::plan(view, to).ok_or(RefusalKind::Blocked(to))?.into(),
    })
}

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
        if target.side.opposes(me.side) {
            Ok(target)
        } else {
            Err(RefusalKind::NotAFoe(target.kind))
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
        let target = Self::resolve(aim, view, me, view.content.rules.sight.into(), |other| {
            other.side == me.side
        })?;
        if target.side == me.side { Ok(target) } else { Err(RefusalKind::NotAFriend(target.kind)) }
    }
}
