//! All that is in view, described.

use ratatui::text::Span;

use super::reader::{Reader, Rows};
use crate::describe;
use crate::ui::session::Session;
use crate::ui::{canvas, hud, theme};

pub fn look() -> Reader {
    Reader::new("Around you", rows)
}

fn rows(session: &Session, width: u16) -> Rows {
    let (scene, world) = (session.scene(), session.scene().world);
    let mut tiles: Vec<_> = world.sight.positions().collect();
    tiles.sort_by_key(|&pos| (world.map.occupant(pos).is_none(), pos.distance(world.player().pos)));
    let (mut rows, mut told) = (Rows::new(), Vec::new());
    for thing in tiles.into_iter().flat_map(|pos| describe::tile(scene, pos)) {
        if told.contains(&thing.title) {
            continue;
        }
        let (glyph, style) = hud::icon(scene, thing.look);
        rows.push(vec![
            Span::styled(format!("{glyph} "), style),
            Span::styled(thing.title.clone(), theme::BRIGHT),
        ]);
        for (text, style) in [(&*thing.facts.join(" "), theme::TEXT), (thing.story, theme::DIM)] {
            let lines = canvas::wrap(text, width - 2).into_iter().filter(|line| !line.is_empty());
            rows.extend(lines.map(|line| vec![Span::styled(format!("  {line}"), style)]));
        }
        told.push(thing.title);
    }
    rows
}
