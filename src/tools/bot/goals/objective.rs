//! Places worth going to, and what to do there.

use super::course::Progress;
use crate::chart::Chart;
use crate::content::{GroundId, MapId, TileFlags};
use crate::engine::action::{Aim, Command};
use crate::engine::rules::combat::reach;
use crate::engine::rules::ground::landmark;
use crate::engine::world::{ActorId, GroundItem, Place, Provenance};
use crate::grid::{Direction, Pos};
use crate::tools::bot::upkeep;
use crate::tools::bot::view::BotView;

/// Somewhere that the bot wants to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The nearest of these, if it is on this map and within so many steps.
    Near(Vec<Target>, u32),
    /// The nearest of these, however far.
    Any(Vec<Target>),
    Enter(MapId),
    /// The edge of what is known, on one map or any.
    Frontier(Option<MapId>),
    /// The edge of what is known on the player's map, if it is within so many steps.
    Nook(u32),
    /// The edge of what is known on the player's map, on the side that the journal names.
    Bearing(Direction),
    /// The same, but only where it lies that way from the player. So it leaps a gap that is ahead,
    /// before it has walked to every edge behind it.
    Ahead(Direction),
    /// The edge of what is known on the player's map, where it has this ground.
    Road(GroundId),
    /// A gate to a new map, from one map or any.
    Beyond(Option<MapId>),
    /// A way to a new map that has no lock on it.
    OpenRoad,
    /// Tiles that have not been in sight since the bot last started afresh.
    Sweep(MapId),
}

/// A tile or a creature, and what to do there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub place: Place,
    pub interaction: Interaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    Take,
    /// Bumps a solid tile, or steps on an open one.
    Touch,
    Search,
    Rest,
    Drink,
    /// Waits there a turn.
    Wait,
    Talk(ActorId),
    /// Only comes within reach of a shopkeeper.
    Visit(ActorId),
    Slay(ActorId),
}

impl Target {
    /// How near the player must come.
    pub fn gap(self, chart: Chart<'_>) -> u32 {
        let is_underfoot = matches!(self.interaction, Interaction::Take | Interaction::Drink);
        (!is_underfoot || !chart.map.is_safe(self.place.pos)).into()
    }

    /// Whether both are the same interaction with the same creature or tile.
    pub fn is_like(self, other: Self) -> bool {
        self.interaction == other.interaction
            && (self.creature().is_some() || self.place == other.place)
    }

    pub fn creature(self) -> Option<ActorId> {
        match self.interaction {
            Interaction::Talk(id) | Interaction::Visit(id) | Interaction::Slay(id) => Some(id),
            _ => None,
        }
    }

    /// The target as it now stands on the player's map, unless it is no longer worth going to.
    pub fn refreshed(self, bot: BotView<'_>) -> Option<Self> {
        let map = &bot.world.map;
        let at = self.place.pos;
        let pos = match self.interaction {
            Interaction::Take => {
                Some(at).filter(|&at| map.items_at(at).iter().any(|it| is_loot(bot, it)))
            }
            Interaction::Search => landmark::secret(bot.view, at).map(|_| at),
            Interaction::Slay(id) => bot.map_notes.foes.get(&id).map(|&(_, pos)| pos),
            Interaction::Talk(id) | Interaction::Visit(id) => {
                let actor = map.actors.get(id)?;
                let last_seen = Some(at).filter(|&at| !bot.world.sees(at));
                Some(actor.pos)
                    .filter(|&pos| bot.world.sees(pos))
                    .or(last_seen)
                    .or(bot.chart().whereabouts(actor))
            }
            Interaction::Touch | Interaction::Rest | Interaction::Drink | Interaction::Wait => {
                Some(at)
            }
        };
        Some(bot.target(pos?, self.interaction))
    }

    /// What to do once the player is near enough. `Go` means that it may have to be done again.
    pub fn interact(self, bot: BotView<'_>) -> Progress {
        let at = self.place.pos;
        match self.interaction {
            Interaction::Take => {
                let loot = bot.world.map.items_at(at).iter().find(|it| is_loot(bot, it));
                loot.map_or(Progress::Arrived(None), |it| {
                    Progress::Go(Command::Take(Some(it.stack.item)))
                })
            }
            Interaction::Touch => {
                let is_gate = bot.chart().has(at, TileFlags::GATE)
                    && !bot.chart().has(at, TileFlags::LOCKED | TileFlags::TOUCHABLE);
                let touch = bot.me.pos.direction_to(at).map(Command::Move);
                let trip = bot.allowed(Command::Travel(None, None)).filter(|_| is_gate);
                Progress::Arrived(trip.or(touch))
            }
            Interaction::Search => Progress::Go(Command::Search),
            Interaction::Rest => Progress::Arrived(Some(Command::Rest)),
            Interaction::Drink if bot.me.hp.is_full() => Progress::Arrived(None),
            Interaction::Drink => Progress::Go(Command::Drink),
            Interaction::Wait => Progress::Arrived(Some(Command::Wait)),
            Interaction::Talk(_) => Progress::Arrived(Some(Command::Talk(Some(Aim::At(at))))),
            Interaction::Visit(_) => Progress::Arrived(None),
            Interaction::Slay(_) => Progress::Go(Command::Attack(Aim::At(at))),
        }
    }

    /// Whether the player, standing on `pos`, is near enough.
    pub fn is_met(self, bot: BotView<'_>, pos: Pos) -> bool {
        let is_shot = || {
            let foe = bot.foes().find(|foe| self.interaction == Interaction::Slay(foe.id));
            let range = reach::weapon_range(bot.view, bot.me);
            foe.is_some_and(|foe| bot.view.arena().reaches(bot.me, foe, range).is_ok())
        };
        pos.distance(self.place.pos) <= self.gap(bot.chart()) || pos == bot.me.pos && is_shot()
    }
}

/// Whether it would pick this up. What it dropped is left alone, unless a quest needs it.
pub fn is_loot(bot: BotView<'_>, loose: &GroundItem) -> bool {
    let is_asked = || super::quest_items::lacks(bot, loose.stack.item);
    (loose.from != Provenance::Discarded || is_asked()) && upkeep::is_wanted(bot, loose.stack)
}
