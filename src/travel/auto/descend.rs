//! Going to the nearest known stair down, and taking it.

use super::walker::Walker;
use super::{Plan, StopReason};
use crate::chart::Chart;
use crate::content::TileFlags;
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::ground::nearest;
use crate::grid::Pos;
use crate::mapgen::run::stairs_mark;

#[derive(Default)]
pub struct Descend {
    stair: Option<Pos>,
    walker: Walker,
    is_over: bool,
}

impl Plan for Descend {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        let chart = Chart::here(view);
        let here = view.world.player().pos;
        if self.is_over {
            return Err(StopReason::Done);
        }
        let known = chart.map.plan().marked(stairs_mark()).filter(|&pos| chart.knows(pos));
        self.stair = self.stair.or_else(|| nearest::among(view, known));
        let stair = self.stair.ok_or_else(|| StopReason::barred("You know of no stair down."))?;
        let gap = u32::from(!chart.known.is_safe(stair));
        if here.distance(stair) > gap {
            return self.walker.toward(view, stair, gap);
        }
        self.is_over = true;
        // What stands for the stairs on a run's last level is touched, and not travelled by.
        let touch = here.direction_to(stair).filter(|_| !chart.has(stair, TileFlags::GATE));
        Ok(touch.map_or(Command::Travel(None, None), Command::Move))
    }
}
