//! Positions, directions, sight and paths. Knows no game.

mod cells;
mod field;

mod line;
mod path;
mod pos;
mod sight;

#[cfg(test)]
mod tests;

pub use cells::{BitGrid, Grid, Size};
pub use field::DistanceField;

pub use line::clear_line;
pub use path::AStar;
pub use pos::{Direction, Pos};
pub use sight::FieldOfView;
