//! Where a jump or a swing can end.

use crate::content::{SkillId, Technique, TileFlags};
use crate::engine::rules::View;
use crate::engine::world::{Actor, Map};
use crate::grid::{Pos, clear_line};

/// However far content says, a leap ends within sight.
pub const FARTHEST: u8 = 12;

/// The abilities that the player has learned, then the skills of the weapons that `me` carries.
pub fn known_skills(view: View<'_>, me: &Actor) -> Vec<SkillId> {
    let learned = view.content.skills.iter().filter(|(_, def)| {
        me.id.is_player() && def.known_when.as_ref().is_some_and(|when| view.holds(when))
    });
    let mut skills: Vec<SkillId> = learned.map(|(id, _)| id).collect();
    for skill in
        me.pack.stacks().iter().filter_map(|it| view.content.items[it.item].weapon.as_ref()?.skill)
    {
        skills.extend(Some(skill).filter(|skill| !skills.contains(skill)));
    }
    skills
}

/// The safe tiles that a technique reaches from `from`, in reading order, whoever stands on them.
/// `tile_flags` tells what each tile is, so that a map that is not in play can be asked too.
pub fn landings(
    technique: Technique,
    from: Pos,
    tile_flags: impl Fn(Pos) -> TileFlags,
) -> Vec<Pos> {
    let stops = |pos| tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED);
    let around = |from: Pos, range: u8| {
        (1..=range.min(FARTHEST).into()).flat_map(move |radius| from.ring(radius))
    };
    let flies = |from, to| !stops(to) && clear_line(from, to, stops).is_ok();
    let is_post = |pos: &Pos| tile_flags(*pos).intersects(TileFlags::POST);
    let mut reached = vec![from];
    match technique {
        Technique::Leap { range, leaps } => {
            let range = range.min(FARTHEST);
            for nth in 1..=leaps.clamp(1, FARTHEST / range.max(1)) {
                let is_in_range = |to: Pos, take_off: Pos| take_off.distance(to) <= range.into();
                let lands =
                    |&to: &Pos| reached.iter().any(|&it| is_in_range(to, it) && flies(it, to));
                reached = around(from, range * nth).filter(lands).chain([from]).collect();
            }
        }
        Technique::Swing { range } => {
            let far = |post| around(post, range).filter(move |to| is_post(to) && flies(post, *to));
            reached = from
                .within_reach()
                .filter(is_post)
                .flat_map(far)
                .flat_map(Pos::within_reach)
                .collect();
        }
        _ => {}
    }
    reached.sort_unstable();
    reached.dedup();
    reached.retain(|&pos| pos.distance(from) > 1 && !tile_flags(pos).intersects(TileFlags::UNSAFE));
    reached
}

/// The landings that nobody bars. Whoever makes way trades places, so that no friend strands anyone.
pub fn open_landings(map: &Map, technique: Technique, from: Pos) -> Vec<Pos> {
    let mut tiles = landings(technique, from, |pos| map.tile_flags(pos));
    tiles.retain(|&pos| map.actor_at(pos).is_none_or(|it| it.makes_way() && map.is_safe(from)));
    tiles
}

/// The player's open landings, for all that they know. What was never seen passes for open ground.
pub fn supposed_landings(view: View<'_>, technique: Technique) -> Vec<Pos> {
    let known = view.world.map.known();
    let from = view.world.player().pos;
    let mut tiles = landings(technique, from, |pos| known.supposed_tile_flags(pos));
    tiles.retain(|&pos| {
        view.known_actor_at(pos).is_none_or(|it| it.makes_way() && known.is_safe(from))
    });
    tiles
}
