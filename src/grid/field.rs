use std::collections::VecDeque;

use super::Pos;

const RADIUS: i32 = 30;
const SIDE: i32 = 2 * RADIUS + 1;
const UNKNOWN: u16 = u16::MAX;
const BLOCKED: u16 = u16::MAX - 1;

/// Steps to one goal from the tiles around it. The flood spreads only as far as it is asked to,
/// and never past a fixed window, so its cost does not depend on the size of the map.
#[derive(Clone, Debug)]
pub struct DistanceField {
    goal: Pos,
    steps: Vec<u16>,
    frontier: VecDeque<(Pos, u16)>,
}

impl DistanceField {
    pub fn new(goal: Pos) -> Self {
        let mut steps = vec![UNKNOWN; (SIDE * SIDE) as usize];
        steps[(RADIUS * SIDE + RADIUS) as usize] = 0;
        Self { goal, steps, frontier: VecDeque::from([(goal, 0)]) }
    }

    /// Floods until `pos`, and every tile as near the goal as it, is known.
    /// `is_open` must give the same answers on every call.
    pub fn flood_to(&mut self, pos: Pos, is_open: impl Fn(Pos) -> bool) -> Option<u16> {
        let target = self.index(pos)?;
        while let Some(&(tile, steps)) = self.frontier.front() {
            if steps >= self.steps[target] {
                break;
            }
            self.frontier.pop_front();
            for next in tile.neighbours() {
                let Some(index) = self.index(next) else { continue };
                if self.steps[index] != UNKNOWN {
                    continue;
                }
                if is_open(next) {
                    self.steps[index] = steps + 1;
                    self.frontier.push_back((next, steps + 1));
                } else {
                    self.steps[index] = BLOCKED;
                }
            }
        }
        self.steps_from(pos)
    }

    /// What the flood has found so far.
    pub fn steps_from(&self, pos: Pos) -> Option<u16> {
        Some(self.steps[self.index(pos)?]).filter(|&steps| steps < BLOCKED)
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        let x = pos.x - self.goal.x + RADIUS;
        let y = pos.y - self.goal.y + RADIUS;
        ((0..SIDE).contains(&x) && (0..SIDE).contains(&y)).then(|| (y * SIDE + x) as usize)
    }
}
