//! Turns a command into an action, or says why there is none.

use super::cheat::DebugAction;
use super::fight::guard::{Flee, Guard};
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
use super::party::learn::{Learn, TakeOffer};
use super::party::outfit::Outfit;
use super::party::pray::Pray;
use super::party::rest::Rest;
use super::talk::{Answer, Talk};
use super::{Advance, Aim, AnyAction, Command, Strike, UseAbility, Wait, Walk};
use crate::content::{Quality, Shape, TileFlags};
use crate::engine::rules::ability::{self, modifier};
use crate::engine::rules::combat::ranks;
use crate::engine::rules::{RefusalKind, View};
use crate::engine::world::Actor;
use crate::grid::Direction;

impl Command {
    fn is_for_battle(self) -> bool {
        use Command::*;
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
pub fn plan(view: View<'_>, me: &Actor, command: Command) -> Result<AnyAction, RefusalKind> {
    if !view.arena().has_tiles() && !command.is_for_battle() {
        return Err(RefusalKind::InBattle);
    }
    let command = match command {
        Command::Skill(skill, aim) => Command::Skill(ability::deepest(view, me, skill), aim),
        _ => command,
    };
    let action = plan_freely(view, me, command)?;
    let is = |quality| modifier::is(view, me, quality);
    let shape = match &action {
        AnyAction::Strike(_) => Some(Shape::Weapon),
        AnyAction::Ability(using) => Some(view.content.ability(using.id).aim),
        _ => None,
    };
    let is_attack = shape.is_some_and(|it| it.needs_target() && !it.is_for_tiles());
    let is_blow = matches!(shape, Some(Shape::Weapon | Shape::Sweep));
    let must_close = is_blow && ranks::must_close(view, me);
    let is_move = matches!(action, AnyAction::Walk(_) | AnyAction::Leap(_) | AnyAction::Flee(_));
    if (is_move || must_close) && is(Quality::Rooted) {
        Err(RefusalKind::Controlled(Quality::Rooted))
    } else if let Some(quality) =
        [Quality::Afraid, Quality::Charmed].into_iter().find(|&it| is_attack && is(it))
    {
        Err(RefusalKind::Controlled(quality))
    } else if must_close {
        // A blow from the back rank is a step to the front first.
        Ok(Advance.into())
    } else {
        Ok(action)
    }
}

/// As if no status or rank held `me` back.
fn plan_freely(view: View<'_>, me: &Actor, command: Command) -> Result<AnyAction, RefusalKind> {
    Ok(match command {
        Command::Move(way) => plan_move(view, me, way)?,
        Command::Wait => Wait.into(),
        Command::Attack(aim) => Strike::plan(view, me, Some(aim))?.into(),
        Command::Skill(skill, aim) if view.content.skills[skill].aim.is_movement() => {
            Leap::plan(view, me, skill, aim)?.into()
        }
        Command::Skill(skill, aim) => UseAbility::skill(view, me, skill, aim)?.into(),
        Command::Take(item) => Take::plan(view, me, item)?.into(),
        Command::Drop(item) => PutDown::plan(view, me, item)?.into(),
        Command::Use(item) => using::plan(view, me, item, None)?,
        Command::UseOn(item, aim) => using::plan(view, me, item, Some(aim))?,
        Command::Cast(spell, aim) => UseAbility::spell(view, me, spell, aim)?.into(),
        Command::Wield(item) => Repack::wield(view, me, item)?.into(),
        Command::Drink => Drink::plan(view, me)?.into(),
        Command::Rest => Rest::plan(view, me)?.into(),
        Command::Unlock(way) => Unlock::plan(view, me, way)?.into(),
        Command::Travel(map, mark) => Travel::plan(view, me, map, mark)?.into(),
        Command::Trade(deal, item) => Trade::plan(view, me, deal, item)?.into(),
        Command::Talk(aim) => Talk::plan(view, me, aim)?.into(),
        Command::Shift(shift, item) => Repack::plan(view, me, shift, item)?.into(),
        Command::Guard => Guard.into(),
        Command::Flee => Flee::plan(view)?.into(),
        Command::Search => Search::plan(view, me).into(),
        Command::Choose(nth) if let Some(taken) = TakeOffer::plan(view, nth) => taken?.into(),
        Command::Choose(nth) => Answer::plan(view, nth)?.into(),
        Command::Level(reward) => Grow::choose(view, me, reward)?.into(),
        Command::Train(lesson, times) => Grow::train(view, me, lesson, times)?.into(),
        Command::Learn(art) => Learn::plan(view, me, art)?.into(),
        Command::Hire(nth) => HenchmanAction::hire(view, me, nth)?.into(),
        Command::Dismiss(who) => HenchmanAction::dismiss(view, me, who)?.into(),
        Command::Revive(who) => HenchmanAction::revive(view, me, who)?.into(),
        Command::Stance(stance, who) => HenchmanAction::instruct(view, stance, who)?.into(),
        Command::Give(item, who) => Outfit::give(view, me, item, who)?.into(),
        Command::Reclaim(item, who) => Outfit::reclaim(view, me, item, who)?.into(),
        Command::Teach(art, who) => Outfit::teach(view, me, art, who)?.into(),
        Command::Pray(spell, who) => Pray::plan(view, me, spell, who)?.into(),
        Command::Debug(cheat) => DebugAction::plan(view, view.world.player(), cheat)?.into(),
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
