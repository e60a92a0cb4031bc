//! Which part of the map is on screen.

use ratatui::layout::{Position, Rect};

use crate::content::MapId;
use crate::engine::rules::View;
use crate::grid::Pos;

/// Stays still until the player nears the edge of the pane.
#[derive(Default)]
pub struct Camera {
    /// Where the map is drawn.
    pub pane: Rect,
    /// The tile at the pane's top left.
    corner: Pos,
    map: Option<MapId>,
}

impl Camera {
    pub fn follow(&mut self, view: View<'_>, focus: Pos, pane: Rect) {
        let size = view.world.map.size();
        let sight = i32::from(view.content.rules.sight);
        let is_new_map = self.map.replace(view.world.map.id) != Some(view.world.map.id);
        let axis = |corner: i32, focus: i32, pane: u16, map: u16| {
            let pane = i32::from(pane);
            let map = i32::from(map);
            let margin = (pane / 4 + 1).min(sight);
            if map <= pane {
                (map - pane) / 2
            } else if is_new_map || focus < corner + margin || focus >= corner + pane - margin {
                (focus - pane / 2).clamp(0, map - pane)
            } else {
                corner.clamp(0, map - pane)
            }
        };
        self.corner.x = axis(self.corner.x, focus.x, pane.width, size.width);
        self.corner.y = axis(self.corner.y, focus.y, pane.height, size.height);
        self.pane = pane;
    }

    /// `cell` must be in the pane.
    pub fn tile_at(&self, cell: Position) -> Pos {
        let x = self.corner.x + i32::from(cell.x - self.pane.x);
        let y = self.corner.y + i32::from(cell.y - self.pane.y);
        Pos::new(x, y)
    }

    /// `None` for a tile that is off screen.
    pub fn cell_of(&self, tile: Pos) -> Option<Position> {
        let x = u16::try_from(tile.x - self.corner.x).ok().filter(|&x| x < self.pane.width)?;
        let y = u16::try_from(tile.y - self.corner.y).ok().filter(|&y| y < self.pane.height)?;
        Some(Position::new(self.pane.x + x, self.pane.y + y))
    }
}
