//! Positions, directions, sight and paths. Knows no game.

mod cells;
mod field;
mod flood;
mod line;
mod path;
mod pos;
mod sight;
mod steps;
#[cfg(test)]
mod tests;

pub use cells::{BitGrid, Grid, Size};
pub use field::DistanceField;
pub use flood::flood;
pub use line::clear_line;
pub use path::{cheapest_path, leaping_path, nearest_by_steps};
pub use pos::{Direction, Pos};
pub use sight::FieldOfView;
pub use steps::Steps;
