use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{BitGrid, Direction, Grid, Pos, Size};

/// Marks a tile that was reached by a leap, where others have the direction of their step.
const LEAPT: u8 = u8::MAX;

/// The cheapest way to a tile that `is_goal`, without `from` itself. `cost` is the price of
/// entering a tile, or `None` where there is no entering. `least_left` may guess the price still
/// to pay, to speed the search, but never too high.
pub fn cheapest_path(
    size: Size,
    from: Pos,
    cost: impl Fn(Pos) -> Option<u32>,
    least_left: impl Fn(Pos) -> u32,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    leaping_path(size, from, cost, least_left, is_goal, |_| Vec::new())
}

/// As `cheapest_path`, but when steps lead no further, `leaps` is told which tiles were reached,
/// and gives pairs of such a tile and a new one.
pub fn leaping_path(
    size: Size,
    from: Pos,
    cost: impl Fn(Pos) -> Option<u32>,
    least_left: impl Fn(Pos) -> u32,
    is_goal: impl Fn(Pos) -> bool,
    leaps: impl Fn(&dyn Fn(Pos) -> bool) -> Vec<(Pos, Pos)>,
) -> Option<Vec<Pos>> {
    // Totals are kept one too high, so that zero means "not reached" and the grid costs nothing
    // until it is touched.
    let mut totals = Grid::filled(size, 0_u32);
    let mut came_by = Grid::filled(size, 0_u8);
    *totals.get_mut(from)? = 1;
    let mut frontier = BinaryHeap::from([Reverse((0, 0, 0_u32, 1, from))]);
    let mut pushed = 0;
    let mut take_offs = BTreeMap::new();
    while !frontier.is_empty() {
        while let Some(Reverse((_, _, _, total, tile))) = frontier.pop() {
            if total > totals[tile] {
                continue;
            }
            if is_goal(tile) {
                return Some(trace_back(&came_by, &take_offs, from, tile));
            }
            for direction in Direction::ALL {
                let next = tile.step(direction);
                let Some(&known) = totals.get(next) else { continue };
                if known != 0 && known <= total {
                    continue;
                }
                let Some(price) = cost(next) else { continue };
                let total = total.saturating_add(price);
                if known == 0 || total < known {
                    totals[next] = total;
                    came_by[next] = direction as u8;
                    let left = least_left(next);
                    pushed += 1;
                    frontier.push(Reverse((total.saturating_add(left), left, pushed, total, next)));
                }
            }
        }
        for (take_off, next) in leaps(&|pos| totals.get(pos).is_some_and(|&total| total > 0)) {
            let Some(price) = cost(next) else { continue };
            let total = totals[take_off].saturating_add(price + take_off.distance(next));
            if totals[next] == 0 || total < totals[next] {
                totals[next] = total;
                came_by[next] = LEAPT;
                take_offs.insert(next, take_off);
                let left = least_left(next);
                frontier.push(Reverse((total.saturating_add(left), left, pushed, total, next)));
            }
        }
    }
    None
}

fn trace_back(
    came_by: &Grid<u8>,
    take_offs: &BTreeMap<Pos, Pos>,
    from: Pos,
    goal: Pos,
) -> Vec<Pos> {
    let mut path = Vec::new();
    let mut tile = goal;
    while tile != from {
        path.push(tile);
        tile = match Direction::ALL.get(usize::from(came_by[tile])).map(|way| way.offset()) {
            Some((dx, dy)) => Pos::new(tile.x - dx, tile.y - dy),
            None => take_offs[&tile],
        };
    }
    path.reverse();
    path
}

/// The wanted tile that is fewest steps away, then topmost, then leftmost. The walk crosses only
/// open tiles, but the wanted one need not be open.
pub fn nearest_by_steps(
    size: Size,
    from: Pos,
    is_open: impl Fn(Pos) -> bool,
    is_wanted: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    let mut reached = BitGrid::new(size);
    reached.insert(from);
    let mut wave = vec![from];
    while !wave.is_empty() {
        if let Some(found) = wave.iter().copied().filter(|&pos| is_wanted(pos)).min() {
            return Some(found);
        }
        let crossed = wave.iter().filter(|&&pos| pos == from || is_open(pos));
        wave =
            crossed.flat_map(|pos| pos.neighbours()).filter(|&pos| reached.insert(pos)).collect();
    }
    None
}
