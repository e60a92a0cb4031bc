//! What fills a large window where nothing has been seen yet: mist, and the name of the place.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::Camera;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::ui::animation::idle::grain;
use crate::ui::widgets::{below, draw_centred, wrap};
use crate::ui::{Frame, theme};

/// In a narrower pane, what is in sight fills enough of it.
const NARROWEST: u16 = 80;
/// There are few shades, and the clouds are wide, since each change of colour costs bytes.
const SHADES: [Color; 3] = [Color::Rgb(22, 23, 40), Color::Rgb(27, 28, 48), Color::Rgb(33, 34, 57)];
const CLOUD_WIDTH: u32 = 22;
const CLOUD_HEIGHT: u32 = 5;
const CAPTION_WIDTH: u16 = 78;

/// The map is drawn over it. The mist keeps its place on the screen, so a scroll does not redraw it.
pub fn draw(frame: &mut Frame, view: View<'_>, camera: &Camera) {
    let pane = camera.pane;
    let plan = view.world.map.plan();
    if pane.width < NARROWEST || plan.setting.dark {
        return;
    }
    for cell in pane.positions() {
        frame.buffer[cell].set_bg(shade(cell));
    }

    let Some(corner) = camera.cell_of(Pos::new(camera.tile_at(pane.as_position()).x.max(0), 0))
    else {
        return;
    };
    let about = plan.about.as_deref().map(|text| wrap(text, CAPTION_WIDTH)).unwrap_or_default();
    // The name, a gap, the lines about the place and another gap must all fit above the map.
    let height = about.len().min(99) as u16 + 3;
    if corner.y > pane.y + height {
        let caption = Rect { y: corner.y - height, height, ..pane };
        let mut rest = below(draw_centred(frame, caption, &plan.name, theme::TITLE), 1);
        for line in about {
            rest = draw_centred(frame, rest, &line, theme::STORY);
        }
    }
}

/// Blends the random thickness at the four corners of the cell's cloud.
fn shade(cell: Position) -> Color {
    let x = u32::from(cell.x);
    let y = u32::from(cell.y);
    let corner = |right, down| {
        grain(Pos::new((x / CLOUD_WIDTH + right) as i32, (y / CLOUD_HEIGHT + down) as i32)) % 100
    };
    let between = |from: u32, to: u32, along: u32, length: u32| {
        (from * (length - along) + to * along) / length
    };
    let edge = |down| between(corner(0, down), corner(1, down), x % CLOUD_WIDTH, CLOUD_WIDTH);
    let thickness = between(edge(0), edge(1), y % CLOUD_HEIGHT, CLOUD_HEIGHT);
    SHADES[thickness as usize * SHADES.len() / 100]
}
