//! What the player knows of each map, and where their quests point.

mod lead;
mod spot;

pub use lead::{Lead, lead, newest_quest};
pub use spot::{Spot, known_exits};

use crate::content::{CapabilitySpec, Name, Side, TileFlags};
use crate::engine::rules::ground::travel::{self, Way};
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Known, Map, Origin, Place};
use crate::grid::Pos;

/// A map, and the limits on what a route across it may know.
#[derive(Clone, Copy)]
pub struct Chart<'a> {
    pub view: View<'a>,
    pub map: &'a Map,
    /// What is on its tiles.
    pub known: Known<'a>,
    knows_all: bool,
}

impl<'a> Chart<'a> {
    pub fn of(view: View<'a>, map: &'a Map) -> Self {
        Self { view, map, known: map.known(), knows_all: false }
    }

    /// The tiles that have been seen, but as they are now. The bot plays by this.
    pub fn up_to_date(self) -> Self {
        Self { known: self.map.current(), ..self }
    }

    /// The whole map and everyone on it, seen or not. A script's `goto` plans by this.
    pub fn omniscient(self) -> Self {
        Self { knows_all: true, ..self.up_to_date() }
    }

    /// The player's map.
    pub fn here(view: View<'a>) -> Self {
        Self::of(view, &view.world.map)
    }

    /// The player's map, then the others that they have been to.
    pub fn all(view: View<'a>) -> impl Iterator<Item = Self> {
        let maps = std::iter::once(&view.world.map).chain(view.world.elsewhere.values());
        maps.map(move |map| Self::of(view, map))
    }

    pub fn is_here(self) -> bool {
        self.map.id == self.view.world.map.id
    }

    #[inline]
    pub fn knows(self, pos: Pos) -> bool {
        self.knows_all || self.map.seen.contains(pos)
    }

    pub fn place(self, pos: Pos) -> Place {
        Place { map: self.map.id, pos }
    }

    /// Whether the tile is believed to have any of these flags.
    #[inline]
    pub fn has(self, pos: Pos, flags: TileFlags) -> bool {
        self.known.tile_flags(pos).intersects(flags)
    }

    /// Whether the tile has no lock, or one whose key the player carries.
    #[inline]
    pub fn can_open(self, pos: Pos) -> bool {
        let lock = || self.known.terrain(pos).and_then(|terrain| terrain.lock());
        !self.has(pos, TileFlags::LOCKED)
            || lock().is_some_and(|lock| self.view.world.player().pack.carries(lock.key))
    }

    #[inline]
    pub fn is_passable(self, pos: Pos) -> bool {
        if !self.knows(pos) {
            return false;
        }
        let obstacles = self.known.tile_flags(pos) & TileFlags::UNSAFE;
        obstacles.is_empty() || obstacles == TileFlags::LOCKED && self.can_open(pos)
    }

    /// Whether the tile has a chest, or the like, that the player could open.
    #[inline]
    pub fn has_chest(self, pos: Pos) -> bool {
        let is_chest = |it: &CapabilitySpec| matches!(it, CapabilitySpec::Chest(_));
        self.has(pos, TileFlags::TOUCHABLE)
            && self.knows(pos)
            && self.known.capabilities(pos).iter().any(is_chest)
            && self.can_open(pos)
            && self.stranger_at(pos).is_none()
    }

    /// Whether the tile is known to have a chest proper, locked or not. A shrub that is picked or a
    /// barrel that is broken has a verb of its own.
    pub fn has_treasure(self, pos: Pos) -> bool {
        let is_proper =
            |it: &CapabilitySpec| matches!(it, CapabilitySpec::Chest(it) if it.verb.is_none());
        self.knows(pos) && self.known.capabilities(pos).iter().any(is_proper)
    }

    /// Whoever is seen on the tile, or remembered there because they never move.
    pub fn actor_at(self, pos: Pos) -> Option<&'a Actor> {
        let is_seen = self.knows_all || self.is_here() && self.view.world.sees(pos);
        if is_seen { self.map.actor_at(pos) } else { self.known.fixture_at(pos) }
    }

    /// The same, unless it is one of the party.
    pub fn stranger_at(self, pos: Pos) -> Option<&'a Actor> {
        self.actor_at(pos).filter(|actor| actor.side != Side::Party)
    }

    /// The same, unless they would swap places with the player.
    pub fn blocker_at(self, pos: Pos) -> Option<&'a Actor> {
        self.actor_at(pos).filter(|actor| !actor.makes_way())
    }

    /// Where the player believes someone to be. The peaceful are looked for at their posts.
    pub fn whereabouts(self, actor: &Actor) -> Option<Pos> {
        match actor.origin {
            _ if self.stranger_at(actor.pos).is_some() => Some(actor.pos),
            Origin::Placed(post) if !actor.is_hostile() && self.knows(post) => Some(post),
            _ => None,
        }
    }

    /// The known enemies that could strike at the tile.
    pub fn threats_at(self, pos: Pos) -> impl Iterator<Item = &'a Actor> {
        let beside = pos.neighbours().filter_map(move |tile| self.stranger_at(tile));
        beside.filter(move |other| other.is_hostile() && self.view.def(other).attacks())
    }

    /// The same, but only those whose blow could kill the player.
    pub fn killers_at(self, pos: Pos) -> impl Iterator<Item = &'a Actor> {
        self.threats_at(pos)
            .filter(move |foe| combat::is_deadly(self.view, foe, self.view.world.player()))
    }

    /// The tiles that have a mark or an item of this name, seen or not.
    pub fn marks_and_items(self, name: Name) -> impl Iterator<Item = Pos> {
        let items = self.map.items().filter(move |(_, it)| it.stack.item == name.cast());
        self.map.plan().marked(name.cast()).chain(items.map(|(pos, _)| pos))
    }

    pub fn has_ground(self, pos: Pos, name: Name) -> bool {
        self.known.terrain(pos).is_some_and(|it| it.ground == name.cast())
    }

    /// The known tiles that have the ground of this name.
    pub fn tiles_of(self, name: Name) -> impl Iterator<Item = Pos> {
        self.map
            .size()
            .positions()
            .filter(move |&pos| self.knows(pos) && self.has_ground(pos, name))
    }

    /// Whether the tile is on the map, and has not been seen.
    pub fn is_unexplored(self, pos: Pos) -> bool {
        !self.knows(pos) && self.map.size().contains(pos)
    }

    /// Gates and shrines that have been seen.
    pub fn landmarks(self) -> impl Iterator<Item = Pos> {
        self.known.notable(TileFlags::SHRINE).chain(self.known.notable(TileFlags::GATE))
    }

    /// Whether a tile is believed to lead to the map of this name.
    pub fn leads_to(self, pos: Pos, name: Name) -> bool {
        self.ways(pos).iter().any(|way| way.map() == name.cast())
    }

    /// Where a tile is believed to lead.
    pub fn ways(self, pos: Pos) -> Vec<Way> {
        travel::ways_of(self.view, self.map.id, self.known.capabilities(pos))
    }

    pub fn ground_name(self, pos: Pos) -> &'a str {
        self.known.terrain(pos).map_or("", |it| &self.view.content.grounds[it.ground].name)
    }
}
