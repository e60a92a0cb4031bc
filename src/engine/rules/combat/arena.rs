//! Where a fight takes place: on the map's grid, or in the ranks of a battle.
//!
//! The arena answers every question whose answer differs between the two: who is in reach, who is
//! beside whom, what the player sees, and whose turn it is.

use super::{battle, pace, ranks, reach};
use crate::content::Side;
use crate::engine::rules::View;
use crate::engine::world::{Actor, World};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub enum Arena<'a> {
    Grid(&'a World),
    /// Each side has a front and a back rank. A blow reaches the front, and anything longer both.
    Ranks(&'a World),
}

/// Why one actor cannot reach another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Distance,
    Darkness,
    /// It stands in the back rank, behind others.
    Rank,
    /// Something on this tile is in the line of fire.
    At(Pos),
}

impl<'a> View<'a> {
    #[inline]
    pub fn arena(self) -> Arena<'a> {
        Arena::of(self.world)
    }
}

impl<'a> Arena<'a> {
    #[inline]
    pub fn of(world: &'a World) -> Self {
        if world.battle.is_some() { Self::Ranks(world) } else { Self::Grid(world) }
    }

    /// Whether anyone can walk, leap or handle the ground.
    #[inline]
    pub fn has_tiles(self) -> bool {
        matches!(self, Self::Grid(_))
    }

    /// Whether the player sees what happens to whoever stands at `pos`.
    #[inline]
    pub fn is_seen(self, pos: Pos) -> bool {
        match self {
            Self::Grid(world) => world.sees(pos),
            Self::Ranks(_) => true,
        }
    }

    /// Whether `me` can strike, shoot or cast at `other` with something of this range.
    pub fn reaches(self, me: &Actor, other: &Actor, range: u32) -> Result<(), Obstacle> {
        match self {
            Self::Ranks(world) if !battle::is_standing(world, other) => Err(Obstacle::Distance),
            Self::Ranks(world) if range > 1 || ranks::is_exposed(world, other) => Ok(()),
            Self::Ranks(_) if me.side == other.side => Ok(()),
            Self::Ranks(_) => Err(Obstacle::Rank),
            Self::Grid(world) => match me.pos.distance(other.pos) {
                0 | 1 => Ok(()),
                distance if distance > range => Err(Obstacle::Distance),
                // Nobody shoots, or is shot, out of the player's sight.
                _ if !world.sees(me.pos) || !world.sees(other.pos) => Err(Obstacle::Darkness),
                _ => reach::line_of_fire(&world.map, me, other.pos).map(drop).map_err(Obstacle::At),
            },
        }
    }

    /// Everyone else in range, behind cover or not. On the grid the nearest come first.
    pub fn in_range(self, me: &Actor, range: u32) -> Vec<&'a Actor> {
        let world = match self {
            Self::Ranks(world) => {
                return battle::standing(world).filter(|it| it.id != me.id).collect();
            }
            Self::Grid(world) => world,
        };
        let mut others: Vec<&Actor> = if range <= 1 {
            world.map.actors_beside(me.pos).collect()
        } else if me.is_hostile() {
            world.company().collect()
        } else {
            world.actors_in_view().into_iter().chain([world.player()]).collect()
        };
        others.retain(|other| other.id != me.id && other.pos.distance(me.pos) <= range.max(1));
        others.sort_by_key(|other| (other.pos.distance(me.pos), other.pos));
        others
    }

    /// The foes that `me` can reach with something of this range.
    pub fn targets(self, me: &Actor, range: u32) -> Vec<&'a Actor> {
        let mut foes = self.in_range(me, range);
        foes.retain(|other| other.side.opposes(me.side) && self.reaches(me, other, range).is_ok());
        foes
    }

    /// When a command fits several targets, the lowest is taken. In a battle, that is the weakest.
    pub fn aim_order(self, target: &Actor) -> u32 {
        match self {
            Self::Grid(_) => 0,
            Self::Ranks(_) => target.hp.now(),
        }
    }

    /// Whether `foe` could strike `me` with its weapon, without moving.
    pub fn threatens(self, view: View<'_>, foe: &Actor, me: &Actor) -> bool {
        match self {
            Self::Grid(_) => reach::covers(view, foe, me.pos),
            Self::Ranks(_) => self.reaches(foe, me, reach::weapon_range(view, foe)).is_ok(),
        }
    }

    /// Those who stand next to an actor. In a battle, that is the rest of its rank.
    pub fn beside(self, actor: &Actor) -> Vec<&'a Actor> {
        match self {
            Self::Grid(world) => world.map.actors_beside(actor.pos).collect(),
            Self::Ranks(world) => battle::standing(world)
                .filter(|it| it.side == actor.side && it.id != actor.id)
                .filter(|it| ranks::of(world, it) == ranks::of(world, actor))
                .collect(),
        }
    }

    /// Those whom the splash of a blow at `target` hurts. In a battle, the striker always is one.
    pub fn splashed(self, striker: &'a Actor, target: &Actor) -> Vec<&'a Actor> {
        let mut victims = self.beside(target);
        match self {
            Self::Grid(_) => victims.retain(|it| it.side != Side::Neutral),
            Self::Ranks(_) => victims.push(striker),
        }
        victims
    }

    /// Those of the party who are on their feet.
    pub fn party(self) -> Vec<&'a Actor> {
        match self {
            Self::Grid(world) => world.company().collect(),
            Self::Ranks(world) => battle::friends(world).collect(),
        }
    }

    /// Whose turn it is in a battle. A tie goes to the party, and then to the elder. On the grid
    /// there is no such queue: the others act while the player's action lasts.
    #[inline]
    pub fn next_to_act(self) -> Option<&'a Actor> {
        let Self::Ranks(world) = self else { return None };
        battle::standing(world).min_by_key(|actor| (actor.busy, actor.is_hostile(), actor.id))
    }

    /// The coming turns of a battle, if everyone only attacks.
    pub fn turn_order(self, view: View<'a>) -> impl Iterator<Item = &'a Actor> {
        let mut clocks: Vec<(u32, &Actor)> = match self {
            Self::Grid(_) => Vec::new(),
            Self::Ranks(world) => {
                battle::standing(world).map(|it| (it.busy.0.into(), it)).collect()
            }
        };
        std::iter::from_fn(move || {
            let (time, actor) =
                clocks.iter_mut().min_by_key(|(time, it)| (*time, it.is_hostile(), it.id))?;
            *time += u32::from(pace::scaled_time(view, actor, pace::blow(view.content, actor)).0);
            Some(*actor)
        })
    }
}
