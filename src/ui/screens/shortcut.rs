//! Turns a key, a click or a step on the map into a `UiAction`.

use super::overlay;
use super::overlay::UiAction::Command;
use super::overlay::{Open, UiAction};
use crate::content::{Deal, Slot, TileFlags};
use crate::engine::action;
use crate::engine::action::{CommandKind, Shift};
use crate::engine::rules::ground::landmark;
use crate::engine::rules::{View, layout};
use crate::engine::world::Tone;
use crate::grid::Pos;
use crate::text;
use crate::text::Aimed;
use crate::travel::{AutoGoal, Spot};
use crate::ui::keys::Intent;
use crate::ui::session::{Session, auto_play};

/// The action, or why there is none.
type Outcome = Result<UiAction, String>;

/// What a key on the map does. If it can do nothing here, the log says why.
pub fn interpret(session: &mut Session, intent: Intent) -> Option<UiAction> {
    let view = session.view();
    Some(match intent {
        Intent::Step(way) => Command(CommandKind::Move(way)),
        Intent::Wait => Command(CommandKind::Wait),
        Intent::Take => Command(CommandKind::Take(None)),
        Intent::Drink => {
            session.sinks.log.begin_batch();
            auto_play::drink_until_full(session);
            return None;
        }
        Intent::Travel => match overlay::gate_commands(view)[..] {
            [] => UiAction::Open(Open::Overview),
            [only] => Command(only),
            _ => UiAction::Open(Open::Destinations),
        },
        Intent::Actions => UiAction::Open(Open::Actions),
        Intent::Skills => UiAction::Open(Open::Skills),
        Intent::Pack => UiAction::Open(Open::Pack),
        Intent::Journal => UiAction::Open(Open::Journal),
        Intent::Bestiary => UiAction::Open(Open::Bestiary),
        Intent::Messages => UiAction::Open(Open::Messages),
        Intent::Look => UiAction::Open(Open::Look(None)),
        Intent::Run(way) => UiAction::Auto(AutoGoal::Run(way)),
        Intent::AskToRun => UiAction::Open(Open::Run),
        Intent::Fight => UiAction::Auto(AutoGoal::Fight(None)),
        Intent::Explore => UiAction::Auto(AutoGoal::Explore),
        Intent::Overview => overview(session),
        Intent::Guard => Command(CommandKind::Guard),
        Intent::Search => Command(CommandKind::Search),
        Intent::Rest => Command(CommandKind::Rest),
        Intent::Fire => UiAction::Open(Open::Aim(Aimed::Weapon)),
        Intent::Character => UiAction::Open(Open::Character),
        Intent::Party => or_tell(with_party(view, Open::Party), session)?,
        Intent::Orders => or_tell(with_party(view, Open::Orders), session)?,
        Intent::Cast => or_tell(cast(view), session)?,
        Intent::Leap => or_tell(leap(view), session)?,
        Intent::Lantern => or_tell(lantern(view), session)?,
        Intent::Slot(nth) => or_tell(slot(session, nth), session)?,
        Intent::Console if session.is_debugging() => UiAction::Open(Open::Console),
        Intent::Console | Intent::Mute => return None,
        Intent::Help => UiAction::Open(Open::Help),
        Intent::Menu => UiAction::Open(Open::Menu),
    })
}

fn or_tell(outcome: Outcome, session: &mut Session) -> Option<UiAction> {
    let tell = |why| {
        session.sinks.log.begin_batch();
        session.tell(Tone::Minor, why);
    };
    outcome.map_err(tell).ok()
}

/// What a right click on a tile does.
pub fn approach(view: View<'_>, pos: Pos) -> UiAction {
    let map = &view.world.map;
    let here = view.world.player().pos;
    let is_bare = map.items_at(pos).is_empty() && (pos == here || map.occupant(pos).is_none());
    if is_bare && here.distance(pos) <= 1 && map.tile_flags(pos).intersects(TileFlags::GATE) {
        UiAction::Intent(Intent::Travel)
    } else if is_bare && pos == here {
        UiAction::Intent(Intent::Actions)
    } else if let Some(way) = here.direction_to(pos).filter(|_| is_bare && here.is_beside(pos)) {
        Command(CommandKind::Move(way))
    } else {
        UiAction::Auto(AutoGoal::Journey(Spot::at(view, pos)))
    }
}

fn leap(view: View<'_>) -> Outcome {
    let leaps = Aimed::leaps(view);
    let mut usable = leaps.iter().filter(|&&it| !Aimed::Skill(it).targets(view).is_empty());
    match (&leaps[..], usable.next(), usable.next()) {
        ([], ..) => Err("You know no way to leap or swing.".into()),
        ([only], ..) | (_, Some(only), None) => Ok(UiAction::Open(Open::Aim(Aimed::Skill(*only)))),
        _ => Ok(UiAction::Open(Open::Leaps)),
    }
}

fn cast(view: View<'_>) -> Outcome {
    let has_spells = !Aimed::spells(view).is_empty();
    has_spells.then_some(UiAction::Open(Open::Spells)).ok_or("You carry nothing that casts.".into())
}

fn lantern(view: View<'_>) -> Outcome {
    text::lantern_command(view).map(Command).ok_or("You carry no light.".into())
}

fn with_party(view: View<'_>, open: Open) -> Outcome {
    let has_party = !view.world.party.members.is_empty();
    has_party.then_some(UiAction::Open(open)).ok_or("You travel alone.".into())
}

/// The map's picture if it has one, unless there is a journey to take up again.
fn overview(session: &Session) -> UiAction {
    let view = session.view();
    let has_vista = view.content.vistas.contains(view.world.map.id);
    UiAction::Open(if has_vista && session.unfinished_journey.is_none() {
        Open::Vista
    } else {
        Open::Overview
    })
}

/// Wields, wears or uses what is in one of the pack's cells.
fn slot(session: &Session, nth: u8) -> Outcome {
    let view = session.view();
    let stack =
        &layout::cell(view, nth.into()).ok_or(format!("Pack slot {} is empty.", nth + 1))?;
    let def = &view.content.items[stack.item];
    Ok(match def.slot() {
        _ if def.weapon.is_some() => Command(CommandKind::Wield(Some(stack.into()))),
        Some(_) => Command(CommandKind::Shift(Shift::Wear, stack.into())),
        None if action::aimed_spell(view.content, stack).is_some() => overlay::cast(view, stack),
        None => Command(CommandKind::Use(stack.into())),
    })
}

/// What walking into a bed, a stash or a landmark does. The rules would only refuse the step.
pub fn furniture(view: View<'_>, at: Pos) -> Option<UiAction> {
    let map = &view.world.map;
    let tile_flags = view.world.map.tile_flags(at);
    let is_inert = tile_flags.intersects(TileFlags::SOLID)
        && !tile_flags.intersects(TileFlags::TOUCHABLE | TileFlags::LOCKED);
    match tile_flags {
        _ if !is_inert || map.occupant(at).is_some() => None,
        _ if landmark::secret(view, at).is_some() => Some(Command(CommandKind::Search)),
        _ if tile_flags.intersects(TileFlags::STASH) => Some(UiAction::Open(Open::Stash)),
        _ if tile_flags.intersects(TileFlags::BED) => Some(UiAction::Open(Open::Bed)),
        _ => None,
    }
}

/// What is left to do when a journey has ended beside a piece of furniture.
pub fn on_arrival(view: View<'_>, goal: AutoGoal) -> Option<UiAction> {
    let AutoGoal::Journey(Spot::Tile(place)) = goal else { return None };
    let world = view.world;
    let is_there = place.map == world.map.id && world.player().pos.is_beside(place.pos);
    furniture(view, place.pos).filter(|_| is_there && world.battle.is_none())
}

/// Armour bought for an empty slot is put on at the counter. A shield is not, since it may cost the
/// player their weapon.
pub fn after_buying(view: View<'_>, command: CommandKind) -> Option<CommandKind> {
    let CommandKind::Trade(Deal::Buy, bought) = command else { return None };
    let slot = view.content.items[bought.item].armour?.slot;
    let me = view.world.player();
    let is_bare = slot != Slot::OffHand && me.pack.in_slot(slot).is_none();
    is_bare.then_some(CommandKind::Shift(Shift::Wear, bought))
}
