//! Where a jump or a swing can end.

use crate::content::{Shape, TileFlags};
use crate::engine::rules::View;
use crate::engine::world::Map;
use crate::grid::{Pos, clear_line};

/// However far content says, a leap ends within sight.
pub const FARTHEST: u8 = 12;

/// The safe tiles that a shape reaches from `from`, in reading order, whoever stands on them.
/// `tile_flags` tells what each tile is, so that a map that is not in play can be asked too.
pub fn landings(shape: Shape, from: Pos, tile_flags: impl Fn(Pos) -> TileFlags) -> Vec<Pos> {
    let stops = |pos| tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED);
    let around = |from: Pos, range: u8| {
        (1..=range.min(FARTHEST).into()).flat_map(move |radius| from.ring(radius))
    };
    let flies = |from, to| !stops(to) && clear_line(from, to, stops).is_ok();
    let is_post = |pos: &Pos| tile_flags(*pos).intersects(TileFlags::POST);
    let mut reached = vec![from];
    match shape {
        Shape::Leap { range, leaps } => {
            let range = range.min(FARTHEST);
            for nth in 1..=leaps.clamp(1, FARTHEST / range.max(1)) {
                let is_in_range = |to: Pos, take_off: Pos| take_off.distance(to) <= range.into();
                let lands =
                    |&to: &Pos| reached.iter().any(|&it| is_in_range(to, it) && flies(it, to));
                reached = around(from, range * nth).filter(lands).chain([from]).collect();
            }
        }
        Shape::Swing { range } => {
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
pub fn open_landings(map: &Map, shape: Shape, from: Pos) -> Vec<Pos> {
    let mut tiles = landings(shape, from, |pos| map.tile_flags(pos));
    tiles.retain(|&pos| map.actor_at(pos).is_none_or(|it| it.makes_way() && map.is_safe(from)));
    tiles
}

/// The player's open landings, for all that they know. What was never seen passes for open ground.
pub fn supposed_landings(view: View<'_>, shape: Shape) -> Vec<Pos> {
    let known = view.world.map.known();
    let from = view.world.player().pos;
    let mut tiles = landings(shape, from, |pos| known.supposed_tile_flags(pos));
    tiles.retain(|&pos| {
        view.known_actor_at(pos).is_none_or(|it| it.makes_way() && known.is_safe(from))
    });
    tiles
}
