//! What is played on the battle screen. A fighter is known by the tile that it came from.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cue::{Act, Playing};
use super::figures;
use super::figures::STEPS_A_ROW;
use super::idle::grain;
use crate::content::CreatureId;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::ui::canvas::Canvas;
use crate::ui::widgets::portrait::Wash;
use crate::ui::{canvas, theme};

/// A portrait, with what is happening to its fighter. `usual` is its wash when nothing is.
pub fn face(
    canvas: &mut Canvas<'_, '_>,
    area: Rect,
    view: View<'_>,
    (kind, pos): (CreatureId, Pos),
    usual: Option<Wash>,
) {
    let playing: Vec<Playing> = canvas.ctx.playing.iter().copied().filter(Playing::is_on).collect();
    let mut wash = usual;
    let mut shift = 0;
    for &Playing { act, age } in &playing {
        let shake = if age.is_multiple_of(2) { 1 } else { -1 };
        match act {
            Act::Lunge { at } if at == pos => wash = Some(Wash(theme::WHITE, 20)),
            Act::Hit { at, ink } if at == pos => {
                (wash, shift) = (Some(Wash(ink, 85 - 20 * age as u16)), shake)
            }
            Act::Shock { .. } => shift = shake,
            _ => {}
        }
    }
    let shaken = Rect { x: area.x.saturating_add_signed(shift), ..area };
    canvas.portrait(shaken, view, kind, wash);
    for &Playing { act, age } in &playing {
        let Act::Burst { at, radius, spark } = act else { continue };
        let around = area.height + 2;
        let inset = area.width.saturating_sub(2 * area.height + 4) / 2;
        for nth in (0..radius * u32::from(around)).filter(|_| at == pos) {
            let [x, y] =
                [0, 1].map(|axis| grain(Pos::new(2 * nth as i32 + axis, age as i32 / 2 + 1)));
            let x = area.x + inset + (x % u32::from(area.width - 2 * inset).max(1)) as u16;
            let y = area.y + (y % u32::from(area.height).max(1)) as u16;
            let style = Style::new().fg(spark.ink).bg(theme::blend(theme::PANEL, spark.ink, 20));
            canvas.put(x, y, spark.character(canvas.is_ascii), style.bold());
        }
    }
    for (nth, floater) in (0..).zip(figures::floaters(&playing).filter(|it| it.at == pos)) {
        let risen = (2 * floater.age / STEPS_A_ROW) as u16;
        let row = canvas::row(area, (area.height / 2 + nth).saturating_sub(risen));
        canvas.centred(row, &format!(" {} ", floater.text), floater.style);
    }
}

/// Flashes the name of a fighter who has no portrait on screen.
pub fn name(canvas: &mut Canvas<'_, '_>, area: Rect, pos: Pos) {
    let hit = canvas.ctx.playing.iter().filter(|it| it.is_on()).find_map(|it| match it.act {
        Act::Hit { at, ink } if at == pos => Some(ink),
        _ => None,
    });
    if let Some(ink) = hit {
        canvas.restyle(area, Style::new().fg(ink).reversed());
    }
}
