//! What a key, a click or a step on the map comes to, where the player stands.

use super::activity;
use super::keys::Intent;
use super::overlay::{self, Deed, Open};
use super::session::Session;
use crate::action::{self, Order, Shift};
use crate::content::{Deal, Slot, Traits};
use crate::describe::{self, Aimed};
use crate::game::{Spot, Wish};
use crate::grid::Pos;
use crate::rules::{Scene, landmark, layout};
use crate::world::Tone;

/// The deed, or why there is none.
type Outcome = Result<Deed, String>;

/// What a key on the map comes to, where the player stands.
pub fn interpret(session: &mut Session, intent: Intent) -> Option<Deed> {
    let scene = session.scene();
    Some(match intent {
        Intent::Step(way) => Deed::Order(Order::Move(way)),
        Intent::Wait => Deed::Order(Order::Wait),
        Intent::Take => Deed::Order(Order::Take(None)),
        Intent::Drink => {
            session.audience.log.begin_batch();
            activity::drink_until_full(session);
            return None;
        }
        Intent::Travel => match overlay::gate_orders(scene)[..] {
            [] => Deed::Open(Open::Overview),
            [only] => Deed::Order(only),
            _ => Deed::Open(Open::Destinations),
        },
        Intent::Actions => Deed::Open(Open::Actions),
        Intent::Skills => Deed::Open(Open::Skills),
        Intent::Pack => Deed::Open(Open::Pack),
        Intent::Journal => Deed::Open(Open::Journal),
        Intent::Bestiary => Deed::Open(Open::Bestiary),
        Intent::Messages => Deed::Open(Open::Messages),
        Intent::Look => Deed::Open(Open::Look(None)),
        Intent::Run(way) => Deed::Wish(Wish::Run(way)),
        Intent::AskToRun => Deed::Open(Open::Run),
        Intent::Fight => Deed::Wish(Wish::Fight(None)),
        Intent::Explore => Deed::Wish(Wish::Explore),
        Intent::Overview => overview(session),
        Intent::Guard => Deed::Order(Order::Guard),
        Intent::Search => Deed::Order(Order::Search),
        Intent::Rest => Deed::Order(Order::Rest),
        Intent::Fire => Deed::Open(Open::Aim(Aimed::Weapon)),
        Intent::Character => Deed::Open(Open::Character),
        Intent::Party => or_tell(with_party(scene, Open::Party), session)?,
        Intent::Orders => or_tell(with_party(scene, Open::Orders), session)?,
        Intent::Cast => or_tell(cast(scene), session)?,
        Intent::Leap => or_tell(leap(scene), session)?,
        Intent::Lantern => or_tell(lantern(scene), session)?,
        Intent::Slot(nth) => or_tell(slot(session, nth), session)?,
        Intent::Console if session.is_debugging() => Deed::Open(Open::Console),
        Intent::Console | Intent::Mute => return None,
        Intent::Help => Deed::Open(Open::Help),
        Intent::Menu => Deed::Open(Open::Menu),
    })
}

fn or_tell(outcome: Outcome, session: &mut Session) -> Option<Deed> {
    let tell = |why| {
        session.audience.log.begin_batch();
        session.tell(Tone::Minor, why);
    };
    outcome.map_err(tell).ok()
}

/// What pointing at a tile comes to.
pub fn approach(scene: Scene<'_>, pos: Pos) -> Deed {
    let (map, here) = (&scene.world.map, scene.world.player().pos);
    let is_bare = map.items_at(pos).is_empty() && (pos == here || map.occupant(pos).is_none());
    if is_bare && here.distance(pos) <= 1 && map.traits(pos).any(Traits::GATE) {
        Deed::Intent(Intent::Travel)
    } else if is_bare && pos == here {
        Deed::Intent(Intent::Actions)
    } else if let Some(way) = here.direction_to(pos).filter(|_| is_bare && here.is_beside(pos)) {
        Deed::Order(Order::Move(way))
    } else {
        Deed::Wish(Wish::Journey(Spot::at(scene, pos)))
    }
}

fn leap(scene: Scene<'_>) -> Outcome {
    let leaps = Aimed::leaps(scene);
    let mut usable = leaps.iter().filter(|&&it| !Aimed::Skill(it).targets(scene).is_empty());
    match (&leaps[..], usable.next(), usable.next()) {
        ([], ..) => Err("You know no way to leap or swing.".into()),
        ([only], ..) | (_, Some(only), None) => Ok(Deed::Open(Open::Aim(Aimed::Skill(*only)))),
        _ => Ok(Deed::Open(Open::Leaps)),
    }
}

fn cast(scene: Scene<'_>) -> Outcome {
    let has_spells = !Aimed::spells(scene).is_empty();
    has_spells.then_some(Deed::Open(Open::Spells)).ok_or("You carry nothing that casts.".into())
}

fn lantern(scene: Scene<'_>) -> Outcome {
    describe::lantern_order(scene).map(Deed::Order).ok_or("You carry no light.".into())
}

fn with_party(scene: Scene<'_>, open: Open) -> Outcome {
    let has_party = !scene.world.party.members.is_empty();
    has_party.then_some(Deed::Open(open)).ok_or("You travel alone.".into())
}

/// The map's picture if it has one, unless there is a journey to take up again.
fn overview(session: &Session) -> Deed {
    let scene = session.scene();
    let has_vista = scene.content.vistas.contains(scene.world.map.id);
    Deed::Open(if has_vista && session.bound_for.is_none() { Open::Vista } else { Open::Overview })
}

/// Does the obvious with what is in one of the pack's cells.
fn slot(session: &Session, nth: u8) -> Outcome {
    let scene = session.scene();
    let stack =
        &layout::cell(scene, nth.into()).ok_or(format!("Pack slot {} is empty.", nth + 1))?;
    let def = &scene.content.items[stack.item];
    Ok(match def.slot() {
        _ if def.weapon.is_some() => Deed::Order(Order::Wield(Some(stack.into()))),
        Some(_) => Deed::Order(Order::Shift(Shift::Wear, stack.into())),
        None if action::aimed_spell(scene.content, stack).is_some() => overlay::cast(scene, stack),
        None => Deed::Order(Order::Use(stack.into())),
    })
}

/// What walking into a tile comes to, if the rules would only say that it is in the way.
pub fn furniture(scene: Scene<'_>, at: Pos) -> Option<Deed> {
    let (map, traits) = (&scene.world.map, scene.world.map.traits(at));
    let is_inert = traits.any(Traits::SOLID) && !traits.any(Traits::TOUCHY.with(Traits::LOCKED));
    match traits {
        _ if !is_inert || map.occupant(at).is_some() => None,
        _ if landmark::secret(scene, at).is_some() => Some(Deed::Order(Order::Search)),
        _ if traits.any(Traits::STASH) => Some(Deed::Open(Open::Stash)),
        _ if traits.any(Traits::BED) => Some(Deed::Open(Open::Bed)),
        _ => None,
    }
}

/// What is left to do when a journey has ended beside a piece of furniture.
pub fn on_arrival(scene: Scene<'_>, wish: Wish) -> Option<Deed> {
    let Wish::Journey(Spot::Tile(place)) = wish else { return None };
    let world = scene.world;
    let is_there = place.map == world.map.id && world.player().pos.is_beside(place.pos);
    furniture(scene, place.pos).filter(|_| is_there && world.battle.is_none())
}

/// Armour bought for a bare place is put on at the counter. A shield is not, since it may cost the
/// player their weapon.
pub fn after_buying(scene: Scene<'_>, order: Order) -> Option<Order> {
    let Order::Trade(Deal::Buy, bought) = order else { return None };
    let (slot, me) = (scene.content.items[bought.item].armour?.slot, scene.world.player());
    let is_bare = slot != Slot::OffHand && me.pack.in_slot(slot).is_none();
    is_bare.then_some(Order::Shift(Shift::Wear, bought))
}
