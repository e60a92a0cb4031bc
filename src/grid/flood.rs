use super::{BitGrid, Pos};

/// Adds to `seen` the tiles of `from`, and all that are joined to them by `is_open` ones.
pub fn flood(
    seen: &mut BitGrid,
    from: impl IntoIterator<Item = Pos>,
    is_open: impl Fn(Pos) -> bool,
) {
    let mut waiting: Vec<Pos> = from.into_iter().filter(|&pos| seen.insert(pos)).collect();
    while let Some(pos) = waiting.pop() {
        for next in pos.neighbours() {
            if !seen.contains(next) && is_open(next) && seen.insert(next) {
                waiting.push(next);
            }
        }
    }
}
