//! The shapes of regions. A layout need not be joined up: `ways` does that afterwards.

mod built;
mod natural;

use super::canvas::Canvas;
use crate::content::RegionLayout;
use crate::grid::Size;
use crate::mapgen::layout::Dice;

pub fn draw(layout: RegionLayout, size: Size, dice: &mut Dice) -> Canvas {
    match layout {
        RegionLayout::Ruins => built::ruins(size, dice),
        RegionLayout::Halls => built::halls(size, dice),
        RegionLayout::Works => built::works(size, dice),
        RegionLayout::Plots => built::plots(size, dice),
        RegionLayout::Caves => natural::caves(size, dice),
        RegionLayout::Floes => natural::floes(size, dice),
    }
}
