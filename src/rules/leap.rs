//! Where a jump or a swing can end.

use super::Scene;
use crate::content::{SkillId, Technique, Traits};
use crate::grid::{Pos, clear_line};
use crate::world::{Actor, Map};

/// However far content says, a leap ends within sight.
pub const FARTHEST: u8 = 12;

/// The abilities that the player has learned, then the skills of the weapons that `me` carries.
pub fn known_skills(scene: Scene<'_>, me: &Actor) -> Vec<SkillId> {
    let learned = scene.content.skills.iter().filter(|(_, def)| {
        me.id.is_player() && def.known_when.as_ref().is_some_and(|when| scene.holds(when))
    });
    let mut skills: Vec<SkillId> = learned.map(|(id, _)| id).collect();
    for skill in
        me.pack.stacks().iter().filter_map(|it| scene.content.items[it.item].weapon.as_ref()?.skill)
    {
        skills.extend(Some(skill).filter(|skill| !skills.contains(skill)));
    }
    skills
}

/// The safe tiles that a technique reaches from `from`, in reading order, whoever stands on them.
/// `traits` tells what each tile is, so that a map that is not in play can be asked too.
pub fn landings(technique: Technique, from: Pos, traits: impl Fn(Pos) -> Traits) -> Vec<Pos> {
    let stops = |pos| traits(pos).any(Traits::OPAQUE.with(Traits::LOCKED));
    let flights = |from: Pos, range: u8| {
        let around = (1..=range.min(FARTHEST).into()).flat_map(move |radius| from.ring(radius));
        around.filter(move |&to| !stops(to) && clear_line(from, to, stops).is_ok())
    };
    let is_post = |pos: &Pos| traits(*pos).any(Traits::POST);
    let mut reached = vec![from];
    match technique {
        Technique::Leap { range, leaps } => {
            for _ in 0..leaps.min(FARTHEST / range.max(1)).max(1) {
                reached.extend(reached.clone().into_iter().flat_map(|pos| flights(pos, range)));
                reached.sort();
                reached.dedup();
            }
        }
        Technique::Swing { range } => {
            let far = from.within_reach().filter(is_post).flat_map(|post| flights(post, range));
            reached = far.filter(is_post).flat_map(Pos::within_reach).collect();
            reached.sort();
            reached.dedup();
        }
        _ => {}
    }
    reached.retain(|&pos| pos.distance(from) > 1 && !traits(pos).any(Traits::UNSAFE));
    reached
}

/// The landings that nobody bars. Whoever makes way trades places, so that no friend strands anyone.
pub fn open_landings(map: &Map, technique: Technique, from: Pos) -> Vec<Pos> {
    let mut tiles = landings(technique, from, |pos| map.traits(pos));
    tiles.retain(|&pos| map.actor_at(pos).is_none_or(|it| it.makes_way() && map.is_safe(from)));
    tiles
}
