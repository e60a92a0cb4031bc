//! Places worth going to, and what to do there.

use super::upkeep;
use super::view::View;
use crate::action::{Aim, Order};
use crate::content::{GroundId, MapId, Traits};
use crate::game::Chart;
use crate::grid::{Direction, Pos};
use crate::rules::{landmark, reach};
use crate::world::{ActorId, Lying, Place, Provenance};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lead {
    /// The nearest of these, if it is on this map and within so many steps.
    Near(Vec<Target>, u32),
    /// The nearest of these, however far.
    Any(Vec<Target>),
    Enter(MapId),
    /// The edge of what is known, on one map or any.
    Frontier(Option<MapId>),
    /// The edge of what is known on the player's map, on the side that the journal names.
    Bearing(Direction),
    /// The edge of what is known on the player's map, where it has this ground.
    Road(GroundId),
    /// A gate to a new map, from one map or any.
    Beyond(Option<MapId>),
    /// A way to a new map that has no lock on it.
    OpenRoad,
    /// Ground that has not been in sight since the bot began afresh.
    Sweep(MapId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub place: Place,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Take,
    /// A hand on what is solid, or a foot on what is not.
    Touch,
    Search,
    Rest,
    Drink,
    /// Waits there a turn.
    Lurk,
    Talk(ActorId),
    /// Only comes within reach of a shopkeeper.
    Visit(ActorId),
    Slay(ActorId),
}

/// What a target asks of a player who has come to it.
pub enum Call {
    Once(Order),
    Again(Order),
    Nothing,
}

impl Target {
    /// How near the player must come.
    pub fn gap(self, chart: Chart<'_>) -> u32 {
        let is_underfoot = matches!(self.deed, Deed::Take | Deed::Drink);
        (!is_underfoot || !chart.map.is_safe(self.place.pos)).into()
    }

    /// Whether both are the same deed to the same creature or tile.
    pub fn is_like(self, other: Self) -> bool {
        self.deed == other.deed && (self.creature().is_some() || self.place == other.place)
    }

    pub fn creature(self) -> Option<ActorId> {
        match self.deed {
            Deed::Talk(id) | Deed::Visit(id) | Deed::Slay(id) => Some(id),
            _ => None,
        }
    }

    /// The target as it now stands on the player's map, unless it is no longer worth going to.
    pub fn refreshed(self, view: View<'_>) -> Option<Self> {
        let (map, at) = (&view.scene.world.map, self.place.pos);
        let pos = match self.deed {
            Deed::Take => {
                Some(at).filter(|&at| map.items_at(at).iter().any(|it| is_loot(view, it)))
            }
            Deed::Search => landmark::secret(view.scene, at).map(|_| at),
            Deed::Slay(id) => view.page.foes.get(&id).map(|&(_, pos)| pos),
            Deed::Talk(id) | Deed::Visit(id) => {
                let (actor, last_seen) =
                    (map.actors.get(id)?, Some(at).filter(|&at| !view.scene.world.sees(at)));
                Some(actor.pos)
                    .filter(|&pos| view.scene.world.sees(pos))
                    .or(last_seen)
                    .or(view.chart().whereabouts(actor))
            }
            Deed::Touch | Deed::Rest | Deed::Drink | Deed::Lurk => Some(at),
        };
        Some(Self { place: view.place(pos?), ..self })
    }

    pub fn call(self, view: View<'_>) -> Call {
        let (map, me, at) = (&view.scene.world.map, view.me, self.place.pos);
        match self.deed {
            Deed::Take => {
                let loot = map.items_at(at).iter().find(|it| is_loot(view, it));
                loot.map_or(Call::Nothing, |it| Call::Again(Order::Take(Some(it.stack.item))))
            }
            Deed::Touch => {
                let is_gate = map.traits(at).any(Traits::GATE)
                    && !map.traits(at).any(Traits::LOCKED.with(Traits::TOUCHY));
                let touch = me.pos.direction_to(at).map(Order::Move);
                let trip = view.allowed(Order::Travel(None, None)).filter(|_| is_gate);
                trip.or(touch).map_or(Call::Nothing, Call::Once)
            }
            Deed::Search => Call::Again(Order::Search),
            Deed::Rest => Call::Once(Order::Rest),
            Deed::Drink if me.hp.is_full() => Call::Nothing,
            Deed::Drink => Call::Again(Order::Drink),
            Deed::Lurk => Call::Once(Order::Wait),
            Deed::Talk(_) => Call::Once(Order::Talk(Some(Aim::At(at)))),
            Deed::Visit(_) => Call::Nothing,
            Deed::Slay(_) => Call::Again(Order::Attack(Aim::At(at))),
        }
    }

    /// Whether the player, standing on `pos`, is near enough.
    pub fn is_met(self, view: View<'_>, pos: Pos) -> bool {
        let is_shot = || {
            let foe = view.foes().find(|foe| self.deed == Deed::Slay(foe.id));
            let range = reach::weapon_range(view.scene, view.me);
            foe.is_some_and(|foe| reach::check(view.scene, view.me, foe, range).is_ok())
        };
        pos.distance(self.place.pos) <= self.gap(view.chart()) || pos == view.me.pos && is_shot()
    }
}

pub fn is_loot(view: View<'_>, lying: &Lying) -> bool {
    let is_asked = || super::demands::lacks(view, lying.stack.item);
    (lying.from != Provenance::Discarded || is_asked()) && upkeep::is_wanted(view, lying.stack)
}
