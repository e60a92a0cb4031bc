//! Animations on the battle screen. Events name a fighter by the tile that it came from.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::cue::{Animation, Playing};
use super::figures;
use super::figures::STEPS_A_ROW;
use super::idle::grain;
use crate::grid::Pos;
use crate::ui::widgets::portrait::{Face, Wash};
use crate::ui::widgets::{draw_line, put, row};
use crate::ui::{Frame, theme};

/// Draws the portrait of the fighter from `pos`, with whatever is happening to them.
pub fn draw_face(frame: &mut Frame, area: Rect, mut face: Face<'_>, pos: Pos) {
    let playing: Vec<Playing> = frame.playing.iter().copied().filter(Playing::is_on).collect();
    let mut shift = 0;
    for &Playing { animation, age } in &playing {
        let shake = if age.is_multiple_of(2) { 1 } else { -1 };
        match animation {
            Animation::Lunge { at } if at == pos => face.wash = Some(Wash(theme::WHITE, 20)),
            Animation::Hit { at, ink } if at == pos => {
                face.wash = Some(Wash(ink, 85 - 20 * age as u16));
                shift = shake;
            }
            Animation::Shock { .. } => shift = shake,
            _ => {}
        }
    }
    let shaken = Rect { x: area.x.saturating_add_signed(shift), ..area };
    face.draw(frame, shaken);
    for &Playing { animation, age } in &playing {
        let Animation::Burst { at, radius, spark } = animation else { continue };
        let around = area.height + 2;
        let inset = area.width.saturating_sub(2 * area.height + 4) / 2;
        for nth in (0..radius * u32::from(around)).filter(|_| at == pos) {
            let [x, y] =
                [0, 1].map(|axis| grain(Pos::new(2 * nth as i32 + axis, age as i32 / 2 + 1)));
            let x = area.x + inset + (x % u32::from(area.width - 2 * inset).max(1)) as u16;
            let y = area.y + (y % u32::from(area.height).max(1)) as u16;
            let style = Style::new().fg(spark.ink).bg(theme::blend(theme::PANEL, spark.ink, 20));
            put(frame, (x, y), spark.character(frame.settings.ascii), style.bold());
        }
    }
    for (nth, floater) in (0..).zip(figures::floaters(&playing).filter(|it| it.at == pos)) {
        let risen = (2 * floater.age / STEPS_A_ROW) as u16;
        let row = row(area, (area.height / 2 + nth).saturating_sub(risen));
        let number = Span::styled(format!(" {} ", floater.text), floater.style);
        draw_line(frame, row, number.into_centered_line());
    }
}

/// Flashes the name of a fighter who has no portrait on screen.
pub fn flash_name(frame: &mut Frame, area: Rect, pos: Pos) {
    let hit = frame.playing.iter().filter(|it| it.is_on()).find_map(|it| match it.animation {
        Animation::Hit { at, ink } if at == pos => Some(ink),
        _ => None,
    });
    if let Some(ink) = hit {
        frame.buffer.set_style(area, Style::new().fg(ink).reversed());
    }
}
