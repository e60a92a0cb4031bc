//! Symmetric shadowcasting: of two clear tiles, each sees the other or neither does.

use super::Pos;

#[derive(Clone, Debug, Default)]
pub struct FieldOfView {
    /// The top left tile of the square that it covers, and the length of that square's side.
    corner: Pos,
    side: i32,
    visible: Vec<bool>,
}

/// The fraction `rise / run`, with `run` above zero.
#[derive(Clone, Copy)]
struct Slope {
    rise: i32,
    run: i32,
}

/// A row of one quadrant, `depth` tiles out, that is lit between two slopes.
#[derive(Clone, Copy)]
struct Row {
    depth: i32,
    from: Slope,
    to: Slope,
}

impl FieldOfView {
    /// What can be seen from `origin`.
    pub fn of(origin: Pos, radius: u8, is_opaque: impl Fn(Pos) -> bool) -> Self {
        let mut sight = Self::default();
        sight.cast(origin, radius, is_opaque, |_| {});
        sight
    }

    /// Looks out from `origin`, and calls `reveal` at least once for each tile in sight.
    pub fn cast(
        &mut self,
        origin: Pos,
        radius: u8,
        is_opaque: impl Fn(Pos) -> bool,
        mut reveal: impl FnMut(Pos),
    ) {
        let radius = i32::from(radius);
        let side = 2 * radius + 1;
        self.corner = Pos::new(origin.x - radius, origin.y - radius);
        self.side = side;
        self.visible.clear();
        self.visible.resize((side * side) as usize, false);
        self.visible[(radius * side + radius) as usize] = true;
        reveal(origin);

        let mut rows = Vec::with_capacity(16);
        for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            let from = Slope { rise: -1, run: 1 };
            let to = Slope { rise: 1, run: 1 };
            rows.push(Row { depth: 1, from, to });
            while let Some(Row { depth, mut from, to }) = rows.pop() {
                if depth > radius {
                    continue;
                }
                let first = (2 * depth * from.rise + from.run).div_euclid(2 * from.run);
                let last = -(to.run - 2 * depth * to.rise).div_euclid(2 * to.run);
                let room = radius * radius + radius - depth * depth;
                let mut was_opaque = None;
                for column in first..=last {
                    let dx = out_x * depth + out_y * column;
                    let dy = out_y * depth + out_x * column;
                    let pos = Pos::new(origin.x + dx, origin.y + dy);
                    let opaque = is_opaque(pos);
                    let centre_lit = column * from.run >= depth * from.rise
                        && column * to.run <= depth * to.rise;
                    if (opaque || centre_lit) && column * column <= room {
                        self.visible[((dy + radius) * side + dx + radius) as usize] = true;
                        reveal(pos);
                    }
                    let edge = Slope { rise: 2 * column - 1, run: 2 * depth };
                    match (was_opaque, opaque) {
                        (Some(true), false) => from = edge,
                        (Some(false), true) => rows.push(Row { depth: depth + 1, from, to: edge }),
                        _ => {}
                    }
                    was_opaque = Some(opaque);
                }
                if was_opaque == Some(false) {
                    rows.push(Row { depth: depth + 1, from, to });
                }
            }
        }
    }

    /// Hides what is in the line of sight but not lit.
    pub fn retain(&mut self, is_lit: impl Fn(Pos) -> bool) {
        let Self { corner, side, .. } = *self;
        for (y, row) in (corner.y..).zip(self.visible.chunks_mut(side.max(1) as usize)) {
            for (x, visible) in (corner.x..).zip(row) {
                *visible = *visible && is_lit(Pos::new(x, y));
            }
        }
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        let Self { corner, side, .. } = *self;
        let x = pos.x - corner.x;
        let y = pos.y - corner.y;
        (0..side).contains(&x)
            && (0..side).contains(&y)
            && self.visible.get((y * side + x) as usize) == Some(&true)
    }

    /// The tiles in sight, in reading order. Some may lie just past the map's edge.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + '_ {
        let Self { corner, side, .. } = *self;
        (corner.y..).zip(self.visible.chunks(side.max(1) as usize)).flat_map(move |(y, row)| {
            (corner.x..).zip(row).filter(|&(_, &visible)| visible).map(move |(x, _)| Pos::new(x, y))
        })
    }
}
