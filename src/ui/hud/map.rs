//! The map pane: seen tiles bright, remembered ones dim.

use ratatui::layout::{Position, Rect};

use super::tiles;
use crate::content::{GroundId, MapId, Traits};
use crate::grid::Pos;
use crate::rules::Scene;
use crate::ui::canvas::Canvas;
use crate::ui::session::Session;

/// Stays still until the player nears the edge of the pane.
#[derive(Default)]
pub struct Camera {
    /// The tile at the pane's top left.
    pub corner: Pos,
    map: Option<MapId>,
}

impl Camera {
    fn follow(&mut self, scene: Scene<'_>, focus: Pos, pane: Rect) {
        let (size, sight) = (scene.world.map.size(), i32::from(scene.content.rules.sight));
        let is_new_map = self.map.replace(scene.world.map.id) != Some(scene.world.map.id);
        let axis = |corner: i32, focus: i32, pane: u16, map: u16| {
            let (pane, map) = (i32::from(pane), i32::from(map));
            let margin = (pane / 4 + 1).min(sight);
            if map <= pane {
                (map - pane) / 2
            } else if is_new_map || focus < corner + margin || focus >= corner + pane - margin {
                (focus - pane / 2).clamp(0, map - pane)
            } else {
                corner.clamp(0, map - pane)
            }
        };
        let x = axis(self.corner.x, focus.x, pane.width, size.width);
        self.corner = Pos::new(x, axis(self.corner.y, focus.y, pane.height, size.height));
    }
}

pub fn draw(session: &Session, camera: &mut Camera, canvas: &mut Canvas<'_>, pane: Rect) {
    let (scene, sees_all) = (session.scene(), session.is_debugging());
    let (world, map) = (scene.world, &scene.world.map);
    camera.follow(scene, world.player().pos, pane);
    // A map has few grounds, and looking up their colours is the slow part.
    let mut grounds: Vec<(GroundId, _)> = Vec::new();
    for Position { x, y } in pane.positions() {
        let pos = Pos::new(
            camera.corner.x + i32::from(x - pane.x),
            camera.corner.y + i32::from(y - pane.y),
        );
        let Some(terrain) = map.terrain(pos).filter(|_| sees_all || map.seen.contains(pos)) else {
            continue;
        };
        let known =
            grounds.iter().find(|(ground, _)| *ground == terrain.ground).map(|&(_, look)| look);
        let (mut glyph, mut style) = known.unwrap_or_else(|| {
            let drawn = &scene.content.grounds[terrain.ground].look;
            let (glyph, style) = tiles::ground(scene, drawn);
            let look = (if canvas.is_ascii { drawn.glyph.get() } else { glyph }, style);
            grounds.push((terrain.ground, look));
            look
        });
        let is_seen = world.sees(pos);
        let actor =
            map.actor_at(pos).filter(|_| is_seen || sees_all).map(|actor| &scene.def(actor).look);
        let item =
            || map.items_at(pos).last().map(|lying| &scene.content.items[lying.stack.item].look);
        if let Some(look) = actor.or_else(item) {
            let icon = tiles::icon(scene, look);
            (glyph, style) = (icon.0, style.patch(icon.1));
        } else if terrain.traits.any(Traits::GATE) {
            style = style.bold();
        }
        canvas.put(x, y, glyph, if is_seen { style } else { tiles::remembered(style) });
        if pos == world.player().pos {
            canvas.cursor = Position { x, y };
        }
    }
}
