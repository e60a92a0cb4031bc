//! The lines that name each side's two ranks, and the fields that lie on them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::content::{capitalise, join_words};
use crate::engine::rules::View;
use crate::engine::rules::combat::{battle, ranks};
use crate::engine::world::Rank;
use crate::text::fight::battle as words;
use crate::ui::widgets::{draw_line, draw_rule, indent};
use crate::ui::{Frame, theme};

fn label(view: View<'_>, on_enemies: bool, rank: Rank, name: &str) -> Line<'static> {
    let mut line = Line::from(Span::styled(format!(" {name} "), theme::TEXT));
    if let Some(fields) = words::fields(view, on_enemies, rank) {
        line.push_span(Span::styled(format!("({fields}) "), theme::WARNING));
    }
    line
}

/// The front rank's label goes in the first `split` columns, and the back rank's in the rest.
fn draw(frame: &mut Frame, area: Rect, split: u16, [front, back]: [Line<'_>; 2]) {
    let left = Rect { width: split.saturating_sub(1).min(area.width), ..area };
    for (part, label) in [(left, front), (indent(area, split), back)] {
        draw_rule(frame, part);
        draw_line(frame, part, label.centered());
    }
}

/// Above the foes' cards, each of which is given by its rank and its left edge.
pub fn draw_for_foes(frame: &mut Frame, view: View<'_>, area: Rect, cards: &[(Rank, u16)]) {
    let first_of = |rank| cards.iter().find(|card| card.0 == rank).map(|card| card.1);
    let [front, back] = [Rank::Front, Rank::Back].map(|rank| {
        let name = capitalise(words::rank_name(rank));
        let name = if first_of(rank).is_some() { name } else { format!("{name}: empty") };
        label(view, true, rank, &name)
    });
    let room_for = |label: &Line<'_>| label.width().min(usize::from(area.width / 2)) as u16 + 3;
    let split = match (first_of(Rank::Front), first_of(Rank::Back)) {
        (Some(_), Some(edge)) => edge.saturating_sub(area.x),
        (None, Some(_)) => room_for(&front),
        (_, None) => area.width.saturating_sub(room_for(&back)),
    };
    draw(frame, area, split, [front, back]);
}

pub fn draw_for_party(frame: &mut Frame, view: View<'_>, area: Rect) {
    if view.world.battle.is_none() {
        draw_rule(frame, area);
        return;
    }
    let labels = [Rank::Front, Rank::Back].map(|rank| {
        let friends = battle::friends(view.world).filter(|it| ranks::of(view.world, it) == rank);
        let names = join_words(friends.map(|it| words::name(view, it)), "and");
        let names = if names.is_empty() { "empty" } else { &names };
        label(view, false, rank, &format!("Your {}: {names}", words::rank_name(rank)))
    });
    let [front, back] = labels.each_ref().map(Line::width);
    let split = usize::from(area.width) * front / (front + back);
    draw(frame, area, split as u16, labels);
}
