//! What a key or a step comes to, where that depends on what is carried or what is in the way.

use super::overlay::{self, Deed, Open};
use super::session::Session;
use crate::action::{self, Order, Shift};
use crate::content::Traits;
use crate::describe::{self, Aimed};
use crate::game::{Spot, Wish};
use crate::grid::Pos;
use crate::rules::{Scene, landmark, stowage};

/// The deed, or why there is none.
pub type Outcome = Result<Deed, String>;

pub fn leap(scene: Scene<'_>) -> Outcome {
    let leaps = Aimed::leaps(scene);
    let mut usable = leaps.iter().filter(|&&it| !Aimed::Skill(it).targets(scene).is_empty());
    match (&leaps[..], usable.next(), usable.next()) {
        ([], ..) => Err("You know no way to leap or swing.".into()),
        ([only], ..) | (_, Some(only), None) => Ok(Deed::Open(Open::Aim(Aimed::Skill(*only)))),
        _ => Ok(Deed::Open(Open::Leaps)),
    }
}

pub fn cast(scene: Scene<'_>) -> Outcome {
    let has_spells = !Aimed::spells(scene).is_empty();
    has_spells.then_some(Deed::Open(Open::Spells)).ok_or("You carry nothing that casts.".into())
}

pub fn lantern(scene: Scene<'_>) -> Outcome {
    describe::lantern_order(scene).map(Deed::Order).ok_or("You carry no light.".into())
}

pub fn with_party(scene: Scene<'_>, open: Open) -> Outcome {
    let has_party = !scene.world.party.members.is_empty();
    has_party.then_some(Deed::Open(open)).ok_or("You travel alone.".into())
}

/// The map's picture if it has one, unless there is a journey to take up again.
pub fn overview(session: &Session) -> Deed {
    let scene = session.scene();
    let has_vista = scene.content.vistas.contains(scene.world.map.id);
    Deed::Open(if has_vista && session.bound_for.is_none() { Open::Vista } else { Open::Overview })
}

/// Does the obvious with what is in one of the pack's cells.
pub fn slot(session: &Session, nth: u8) -> Outcome {
    let scene = session.scene();
    let cells = stowage::laid_out(scene.content, &scene.world.player().pack, None);
    let stack = cells.get(usize::from(nth)).ok_or(format!("Pack slot {} is empty.", nth + 1))?;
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
