//! The character screen's middle: the slots of the body, above the cells of the pack.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::doll;
use crate::content::{Slot, capitalise};
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, layout};
use crate::engine::world::Stack;
use crate::text;
use crate::text::items;
use crate::ui::screens::menus::listing::{fitted_name, room};
use crate::ui::widgets::{draw_heading, draw_line, draw_lines, fill, indent, spread};
use crate::ui::{Frame, theme};

/// As many as there are keys for. The pack's list shows any more.
const CELLS: u16 = 10;
/// By turns, so that one row of places stands apart from the next.
const STRIPES: [Color; 2] = [Color::Rgb(40, 38, 53), Color::Rgb(31, 30, 41)];

/// The slots to the left of the body and to its right, from the top.
const SLOTS: [[Option<Slot>; 2]; 5] = [
    [Some(Slot::Head), None],
    [Some(Slot::Weapon), Some(Slot::Body)],
    [Some(Slot::Hands), Some(Slot::Arms)],
    [Some(Slot::Waist), Some(Slot::OffHand)],
    [Some(Slot::Legs), Some(Slot::Feet)],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Slot(Slot),
    Cell(u16),
    Runes,
    QuestItems,
}

impl Place {
    pub fn stack(self, view: View<'_>) -> Option<Stack> {
        let content = view.content;
        let pack = &view.world.player().pack;
        match self {
            Self::Slot(slot) => pack.in_slot(slot).copied(),
            Self::Cell(nth) => layout::cell(view, nth.into()),
            Self::Runes => {
                pack.stacks().iter().find(|it| it.item == content.rules.currency).copied()
            }
            Self::QuestItems => None,
        }
    }
}

pub fn quest_items(view: View<'_>) -> Vec<&Stack> {
    let stacks = view.world.player().pack.stacks().iter();
    stacks.filter(|stack| view.content.items[stack.item].essential).collect()
}

/// Where everything is.
#[derive(Default)]
pub struct Places {
    pub body: Rect,
    pub pack: Rect,
    pub places: Vec<(Place, Rect)>,
}

impl Places {
    pub fn of(area: Rect) -> Self {
        // Each part has a heading in the row above it.
        let [_, body, _, pack] =
            Layout::vertical([Length(1), Length(doll::HEIGHT), Length(1), Fill(1)]).areas(area);
        let columns = |area: Rect, gap| -> [Rect; 2] {
            Layout::horizontal([area.width.saturating_sub(gap) / 2; 2])
                .flex(Flex::SpaceBetween)
                .areas(area)
        };
        let mut places = Vec::new();
        for (&line, slots) in Layout::vertical([2; SLOTS.len()]).split(body).iter().zip(SLOTS) {
            for (area, slot) in columns(line, doll::WIDTH).into_iter().zip(slots) {
                if let Some(slot) = slot {
                    places.push((Place::Slot(slot), area));
                }
            }
        }
        let height = if pack.height > CELLS + 2 { 2 } else { 1 };
        let [cells @ .., _, extras] =
            Layout::vertical([height, height, height, height, height, 1, 1]).areas::<7>(pack);
        places.extend(
            (0..CELLS).map(Place::Cell).zip(cells.into_iter().flat_map(|line| columns(line, 1))),
        );
        places.extend([Place::Runes, Place::QuestItems].into_iter().zip(columns(extras, 1)));
        Self { body, pack, places }
    }

    /// `wanted` is the slot in which what is being dragged would go.
    pub fn draw(&self, frame: &mut Frame, view: View<'_>, chosen: Place, wanted: Option<Slot>) {
        let above = |area: Rect| Rect { y: area.y.saturating_sub(1), height: 1, ..area };
        draw_heading(frame, above(self.body), "Gear");
        draw_heading(frame, above(self.pack), &room(view));
        let chosen_slot = if let Place::Slot(slot) = chosen { Some(slot) } else { None };
        let margin = self.body.width.saturating_sub(doll::WIDTH) / 2;
        doll::draw(frame, view, indent(self.body, margin), wanted.or(chosen_slot));
        for &(place, area) in &self.places {
            let background = match place {
                _ if place == chosen || wanted.map(Place::Slot) == Some(place) => theme::CHOSEN_ROW,
                Place::Cell(nth) => STRIPES[usize::from(nth / 2 % 2)],
                Place::Slot(_) => STRIPES[usize::from((area.y - self.body.y) / 2 % 2)],
                Place::Runes | Place::QuestItems => theme::PANEL,
            };
            fill(frame, area, background);
            if place == chosen {
                draw_line(frame, area, Span::styled(">", theme::TITLE));
                frame.cursor = area.as_position();
            }
            let style = if place == chosen { theme::BRIGHT } else { theme::TEXT };
            let area = indent(area, 1);
            draw_lines(frame, area, place_lines(view, place, area.width, style));
        }
    }
}

/// The second line, if there is one, shows only where there is room.
fn place_lines(view: View<'_>, place: Place, width: u16, style: Style) -> Vec<Line<'static>> {
    let content = view.content;
    let stack = place.stack(view);
    match place {
        Place::Slot(slot) => {
            let ac = stack.map(|it| gear::piece_ac(content, &it)).filter(|&ac| ac > 0);
            let ac = Span::styled(ac.map_or(String::new(), |ac| format!("{ac} ")), theme::SPEECH);
            let title = Span::styled(capitalise(&text::slot_name(slot)), theme::DIM);
            let name = match stack {
                Some(it) => {
                    Span::styled(fitted_name(content, &items::name(content, &it), width), style)
                }
                None => Span::styled("-", theme::RULE),
            };
            vec![spread(title, ac, width), name.into()]
        }
        Place::Cell(nth) => {
            let number = Span::styled(format!("{}: ", (nth + 1) % 10), theme::DIM);
            let Some(stack) = stack else { return vec![number.into()] };
            let count = if stack.count > 1 { stack.count.to_string() } else { String::new() };
            let room = width.saturating_sub(3 + count.len() as u16 + u16::from(stack.count > 1));
            let name =
                Span::styled(fitted_name(content, &items::name(content, &stack), room), style);
            let label = number + name;
            let summary =
                Span::styled(format!("   {}", text::item_summary(view, &stack)), theme::DIM);
            vec![spread(label, Span::styled(count, theme::SPEECH), width), summary.into()]
        }
        Place::Runes => vec![match stack {
            Some(runes) => Span::styled(items::some(content, &runes), theme::ACCENT).into(),
            None => Span::styled("0 runes in pack", theme::DIM).into(),
        }],
        Place::QuestItems => {
            let count = quest_items(view).len();
            let style = if count > 0 { style } else { theme::DIM };
            vec![Span::styled(format!("Quest items: {count}"), style).into()]
        }
    }
}
