//! Straight lines, for whatever flies.

use super::Pos;

/// The tiles strictly between two others, if none `blocks`; or else the first that does. Where the
/// line runs between two tiles either will do, so it is the same from both ends.
pub fn clear_line(from: Pos, to: Pos, blocks: impl Fn(Pos) -> bool) -> Result<Vec<Pos>, Pos> {
    let steps = from.distance(to) as i32;
    let tile_at = |step: i32| {
        let along = |start: i32, end: i32, lean: i32| {
            start + (2 * (end - start) * step + steps - lean).div_euclid(2 * steps)
        };
        let [one, other] =
            [0, 1].map(|lean| Pos::new(along(from.x, to.x, lean), along(from.y, to.y, lean)));
        [one, other].into_iter().find(|&tile| !blocks(tile)).ok_or(one)
    };
    (1..steps).map(tile_at).collect()
}
