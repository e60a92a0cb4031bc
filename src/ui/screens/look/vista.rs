//! A town's picture, with a hotspot for each place. Picking one walks there.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::overview::Overview;
use crate::chart::Spot;
use crate::content::{Hotspot, Vista};
use crate::engine::rules::View;
use crate::grid::Direction;
use crate::text;
use crate::travel::{AutoGoal, place_named};
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{Panel, draw_line, draw_paragraph, fill, picture, spread, veil};
use crate::ui::{Frame, theme};

/// Under the picture.
const CAPTION_ROWS: u16 = 3;
const PLAQUE: Color = Color::Rgb(20, 18, 26);

#[derive(Default)]
pub struct VistaScreen {
    chosen: usize,
    /// Where each hotspot was last drawn.
    areas: Vec<Rect>,
}

fn vista<'a>(view: View<'a>) -> Option<&'a Vista> {
    view.content.vistas.get(view.world.map.id)
}

/// Where a hotspot leads, if that is there now.
fn spot(view: View<'_>, hotspot: &Hotspot) -> Option<Spot> {
    let marked = || view.world.map.plan().marked(hotspot.seek.cast()).next();
    let named = place_named(view, hotspot.seek).ok().filter(|it| it.map() == view.world.map.id);
    named.or_else(|| marked().map(|pos| Spot::at(view, pos)))
}

impl VistaScreen {
    fn place(hotspot: &Hotspot, vista: &Vista, frame: Rect) -> Rect {
        let shift = i32::from(frame.width / 2) - (picture::width(&vista.picture) / 2) as i32;
        let x = (i32::from(frame.x) + i32::from(hotspot.at.0) + shift).clamp(0, u16::MAX.into());
        let y = frame.y.saturating_add(hotspot.at.1 / 2);
        let height = hotspot.size.1.div_ceil(2);
        Rect::new(x as u16, y, hotspot.size.0, height).clamp(frame)
    }

    /// Goes to the nearest that lies that way.
    fn step(&mut self, way: Direction) {
        let foot = |area: &Rect| (i32::from(area.x + area.width / 2), 3 * i32::from(area.bottom()));
        let Some((x, y)) = self.areas.get(self.chosen).map(foot) else { return };
        let (dx, dy) = way.offset();
        let costs = self.areas.iter().map(foot).enumerate().filter_map(|(nth, (to_x, to_y))| {
            let along = (to_x - x) * dx + (to_y - y) * dy;
            let aside = (to_x - x) * dy - (to_y - y) * dx;
            (along > 0).then_some((along + 3 * aside.abs(), nth))
        });
        self.chosen = costs.min().map_or(self.chosen, |(_, nth)| nth);
    }

    fn draw_plaque(
        frame: &mut Frame,
        hotspot: &Hotspot,
        area: Rect,
        bounds: Rect,
        is_chosen: bool,
    ) {
        let (lead, tail, style, background) = if is_chosen {
            (">", "<", theme::BRIGHT, theme::CHOSEN_ROW)
        } else {
            (" ", " ", theme::TEXT, PLAQUE)
        };
        let label = Line::from(vec![
            Span::styled(lead, theme::TITLE),
            Span::styled(hotspot.key.map_or(String::new(), |key| format!("{key} ")), theme::ACCENT),
            Span::styled(&*hotspot.name, style),
            Span::styled(tail, theme::TITLE),
        ]);
        let width = label.width().min(bounds.width.into()) as u16;
        let x = (area.x + area.width / 2).saturating_sub(width / 2);
        let plaque = Rect::new(x, area.bottom().saturating_sub(1), width, 1).clamp(bounds);
        fill(frame, plaque, background);
        draw_line(frame, plaque, label);
        if is_chosen {
            frame.cursor = plaque.as_position();
        }
    }
}

impl Overlay for VistaScreen {
    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let view = session.view();
        let whole = frame.area();
        let Some(vista) = vista(view) else { return };
        let panel = Panel {
            title: &view.world.map.plan().name,
            footer: &format!(
                "Enter go  {} map  Esc back",
                frame.settings.keys.name(Intent::Overview)
            ),
            width: picture::width(&vista.picture).clamp(76, 300) as u16,
            height: picture::height(&vista.picture).saturating_add(CAPTION_ROWS),
        };
        veil(frame, whole);
        let [scene, caption] =
            Layout::vertical([Fill(1), Length(CAPTION_ROWS)]).areas(panel.draw(frame, whole));
        picture::draw(frame, &vista.picture, scene);
        self.areas = vista.hotspots.iter().map(|it| Self::place(it, vista, scene)).collect();
        frame.cursor = caption.as_position();
        for (nth, (hotspot, &area)) in vista.hotspots.iter().zip(&self.areas).enumerate() {
            Self::draw_plaque(frame, hotspot, area, scene, nth == self.chosen);
        }
        let Some(hotspot) = vista.hotspots.get(self.chosen) else { return };
        let tile = spot(view, hotspot).and_then(|spot| spot.tile(view));
        let way =
            tile.map_or("nobody there".into(), |pos| text::bearing(view.world.player().pos, pos));
        let name = Span::styled(&*hotspot.name, theme::TITLE);
        let rest =
            draw_line(frame, caption, spread(name, Span::styled(way, theme::DIM), caption.width));
        draw_paragraph(frame, rest, &hotspot.about, theme::TEXT);
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let view = session.view();
        let Some(Vista { hotspots, .. }) = vista(view) else { return Reply::Close };
        let by_key = hotspots.iter().position(|it| it.key.is_some() && it.key == key.character());
        let by_click = key.click().and_then(|at| self.areas.iter().rposition(|it| it.contains(at)));
        let picked = by_key.or(by_click).or((key.code == KeyCode::Enter).then_some(self.chosen));
        if let Some(nth) = picked {
            self.chosen = nth;
            let spot = hotspots.get(nth).and_then(|hotspot| spot(view, hotspot));
            return spot.map_or(Reply::Stay, |spot| {
                Reply::Finish(UiAction::Auto(AutoGoal::Journey(spot)))
            });
        }
        match (key.code, key.intent, key.gesture()) {
            (KeyCode::Esc, ..) | (.., Some(Gesture::RightClick)) => return Reply::Close,
            (_, Some(Intent::Overview), _) => return Reply::Finish(UiAction::open(Overview::new)),
            _ if let Some(turn) = key.wheel() => {
                let count = hotspots.len().max(1);
                self.chosen = (self.chosen + count).saturating_add_signed(turn) % count;
            }
            _ if let Some(way) = key.way() => self.step(way),
            _ => {}
        }
        Reply::Stay
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::session::auto_play::{Pace, pursue};
    use crate::{Content, Game};

    #[test]
    fn every_hotspot_of_the_campaign_is_walked_to_on_a_first_visit() {
        let campaign = Content::builtin().unwrap();
        assert!(campaign.0.vistas.iter().any(|(_, vista)| vista.hotspots.len() >= 8));
        for (map, vista) in campaign.0.vistas.iter() {
            let content = Content::builder().start(map.as_str()).build().unwrap();
            for hotspot in &vista.hotspots {
                let mut session = Session::new(Game::new(&content, 0).unwrap());
                let key = KeyCode::Char(hotspot.key.unwrap()).into();
                let Reply::Finish(UiAction::Auto(goal)) =
                    VistaScreen::default().press(key, &session)
                else {
                    panic!("{} leads nowhere", hotspot.name);
                };
                pursue(&mut session, goal, Pace::ToTheEnd);
                let world = session.view().world;
                let seek = hotspot.seek;
                let is_it = |pos| {
                    world.map.actor_at(pos).is_some_and(|it| it.kind == seek.cast())
                        || world.map.terrain(pos).is_some_and(|it| it.ground == seek.cast())
                        || world.map.plan().marked(seek.cast()).any(|it| it == pos)
                };
                assert!(world.player().pos.within_reach().any(is_it), "{}", hotspot.name);
            }
        }
    }
}
