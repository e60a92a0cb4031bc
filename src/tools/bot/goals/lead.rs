//! Places worth going to, and what to do there.

use crate::content::{GroundId, MapId, TileFlags};
use crate::engine::action::{Aim, CommandKind};
use crate::engine::rules::combat::reach;
use crate::engine::rules::ground::landmark;
use crate::engine::world::{ActorId, GroundItem, Place, Provenance};
use crate::grid::{Direction, Pos};
use crate::tools::bot::knowledge::Knowledge;
use crate::tools::bot::upkeep;
use crate::travel::Chart;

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
    pub deed: Interaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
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
    Once(CommandKind),
    Again(CommandKind),
    Nothing,
}

impl Target {
    /// How near the player must come.
    pub fn gap(self, chart: Chart<'_>) -> u32 {
        let is_underfoot = matches!(self.deed, Interaction::Take | Interaction::Drink);
        (!is_underfoot || !chart.map.is_safe(self.place.pos)).into()
    }

    /// Whether both are the same deed to the same creature or tile.
    pub fn is_like(self, other: Self) -> bool {
        self.deed == other.deed && (self.creature().is_some() || self.place == other.place)
    }

    pub fn creature(self) -> Option<ActorId> {
        match self.deed {
            Interaction::Talk(id) | Interaction::Visit(id) | Interaction::Slay(id) => Some(id),
            _ => None,
        }
    }

    /// The target as it now stands on the player's map, unless it is no longer worth going to.
    pub fn refreshed(self, knowledge: Knowledge<'_>) -> Option<Self> {
        let map = &knowledge.view.world.map;
        let at = self.place.pos;
        let pos = match self.deed {
            Interaction::Take => {
                Some(at).filter(|&at| map.items_at(at).iter().any(|it| is_loot(knowledge, it)))
            }
            Interaction::Search => landmark::secret(knowledge.view, at).map(|_| at),
            Interaction::Slay(id) => knowledge.page.foes.get(&id).map(|&(_, pos)| pos),
            Interaction::Talk(id) | Interaction::Visit(id) => {
                let actor = map.actors.get(id)?;
                let last_seen = Some(at).filter(|&at| !knowledge.view.world.sees(at));
                Some(actor.pos)
                    .filter(|&pos| knowledge.view.world.sees(pos))
                    .or(last_seen)
                    .or(knowledge.chart().whereabouts(actor))
            }
            Interaction::Touch | Interaction::Rest | Interaction::Drink | Interaction::Lurk => {
                Some(at)
            }
        };
        Some(Self { place: knowledge.place(pos?), ..self })
    }

    pub fn call(self, knowledge: Knowledge<'_>) -> Call {
        let map = &knowledge.view.world.map;
        let me = knowledge.me;
        let at = self.place.pos;
        match self.deed {
            Interaction::Take => {
                let loot = map.items_at(at).iter().find(|it| is_loot(knowledge, it));
                loot.map_or(Call::Nothing, |it| Call::Again(CommandKind::Take(Some(it.stack.item))))
            }
            Interaction::Touch => {
                let is_gate = map.tile_flags(at).intersects(TileFlags::GATE)
                    && !map.tile_flags(at).intersects(TileFlags::LOCKED | TileFlags::TOUCHABLE);
                let touch = me.pos.direction_to(at).map(CommandKind::Move);
                let trip = knowledge.allowed(CommandKind::Travel(None, None)).filter(|_| is_gate);
                trip.or(touch).map_or(Call::Nothing, Call::Once)
            }
            Interaction::Search => Call::Again(CommandKind::Search),
            Interaction::Rest => Call::Once(CommandKind::Rest),
            Interaction::Drink if me.hp.is_full() => Call::Nothing,
            Interaction::Drink => Call::Again(CommandKind::Drink),
            Interaction::Lurk => Call::Once(CommandKind::Wait),
            Interaction::Talk(_) => Call::Once(CommandKind::Talk(Some(Aim::At(at)))),
            Interaction::Visit(_) => Call::Nothing,
            Interaction::Slay(_) => Call::Again(CommandKind::Attack(Aim::At(at))),
        }
    }

    /// Whether the player, standing on `pos`, is near enough.
    pub fn is_met(self, knowledge: Knowledge<'_>, pos: Pos) -> bool {
        let is_shot = || {
            let foe = knowledge.foes().find(|foe| self.deed == Interaction::Slay(foe.id));
            let range = reach::weapon_range(knowledge.view, knowledge.me);
            foe.is_some_and(|foe| knowledge.view.arena().reaches(knowledge.me, foe, range).is_ok())
        };
        pos.distance(self.place.pos) <= self.gap(knowledge.chart())
            || pos == knowledge.me.pos && is_shot()
    }
}

pub fn is_loot(knowledge: Knowledge<'_>, lying: &GroundItem) -> bool {
    let is_asked = || super::quest_items::lacks(knowledge, lying.stack.item);
    (lying.from != Provenance::Discarded || is_asked()) && upkeep::is_wanted(knowledge, lying.stack)
}
