//! The character screen's middle: the slots of the body, above the cells of the pack.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::doll;
use crate::content::{Slot, capitalise};
use crate::engine::rules::item::{capacity, gear};
use crate::engine::rules::{View, layout};
use crate::engine::world::Stack;
use crate::text;
use crate::text::items;
use crate::ui::canvas::{Canvas, below, indent, row};
use crate::ui::{canvas, theme};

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
        let body = Rect { height: doll::HEIGHT, ..below(area, 1) };
        let pack = below(area, doll::HEIGHT + 2);
        let mut places = Vec::new();
        let width = body.width.saturating_sub(doll::WIDTH) / 2;
        for (y, slots) in (body.y..).step_by(2).zip(SLOTS) {
            for (x, slot) in [body.x, body.right() - width].into_iter().zip(slots) {
                places
                    .extend(slot.map(|slot| (Place::Slot(slot), Rect { x, y, width, height: 2 })));
            }
        }
        let width = pack.width.saturating_sub(1) / 2;
        let height = 1 + u16::from(pack.height > CELLS + 2);
        let cells = (0..CELLS).map(Place::Cell).chain([Place::Runes, Place::QuestItems]);
        for (nth, place) in (0..).zip(cells) {
            let x = if nth % 2 == 0 { pack.x } else { pack.right() - width };
            let y = pack.y + nth / 2 * height;
            let is_cell = nth < CELLS;
            let (y, height) = if is_cell { (y, height) } else { (y + 1, 1) };
            places.push((place, Rect { x, y, width, height }));
        }
        Self { body, pack, places }
    }

    /// `wanted` is the slot in which what is being dragged would go.
    pub fn draw(
        &self,
        view: View<'_>,
        canvas: &mut Canvas<'_, '_>,
        chosen: Place,
        wanted: Option<Slot>,
    ) {
        let content = view.content;
        let me = view.world.player();
        let above = |area: Rect| Rect { y: area.y.saturating_sub(1), height: 1, ..area };
        let (used, all) = capacity::filling(content, &me.pack, None);
        canvas.heading(above(self.body), "Gear");
        canvas.heading(above(self.pack), &format!("Pack {used}/{all}"));
        let lit = if let Place::Slot(slot) = chosen { Some(slot) } else { None };
        let margin = self.body.width.saturating_sub(doll::WIDTH) / 2;
        doll::draw(view, canvas, indent(self.body, margin), wanted.or(lit));
        for &(place, area) in &self.places {
            let is_lit = place == chosen || wanted.map(Place::Slot) == Some(place);
            match place {
                _ if is_lit => canvas.tint(area, theme::CHOSEN_ROW),
                Place::Cell(nth) => canvas.tint(area, STRIPES[usize::from(nth / 2 % 2)]),
                Place::Slot(_) => {
                    canvas.tint(area, STRIPES[usize::from((area.y - self.body.y) / 2 % 2)])
                }
                Place::Runes | Place::QuestItems => {}
            }
            let marker = if place == chosen { ">" } else { " " };
            canvas.text(area, marker, theme::TITLE);
            draw_place(
                view,
                canvas,
                area,
                place,
                if place == chosen { theme::BRIGHT } else { theme::TEXT },
            );
            if place == chosen {
                canvas.cursor = area.as_position();
            }
        }
    }
}

fn draw_place(view: View<'_>, canvas: &mut Canvas<'_, '_>, area: Rect, place: Place, style: Style) {
    let content = view.content;
    let stack = place.stack(view);
    let line = indent(row(area, 0), 1);
    match place {
        Place::Slot(slot) => {
            let ac = stack.map(|it| gear::piece_ac(content, &it)).filter(|&ac| ac > 0);
            let rest =
                canvas.right(line, &ac.map_or(String::new(), |ac| format!("{ac} ")), theme::SPEECH);
            canvas.text(rest, &capitalise(&text::slot_name(slot)), theme::DIM);
            let name = stack.map_or("-".to_owned(), |it| items::name(content, &it));
            let room = indent(row(area, 1), 1);
            canvas.text(room, shortened(&name, room.width), stack.map_or(theme::RULE, |_| style));
        }
        Place::Cell(nth) => {
            let rest = canvas.text(line, &format!("{} ", (nth + 1) % 10), theme::DIM);
            let Some(stack) = stack else { return };
            let count = if stack.count > 1 { stack.count.to_string() } else { String::new() };
            let (glyph, ink) = theme::icon(view, &content.items[stack.item].look);
            let rest = canvas.text(rest, &format!("{glyph} "), ink);
            let rest = canvas.right(rest, &count, theme::SPEECH);
            canvas.text(rest, shortened(&items::name(content, &stack), rest.width), style);
            canvas.text(indent(row(area, 1), 5), &text::item_summary(view, &stack), theme::DIM);
        }
        Place::Runes => {
            let runes = stack.map_or("No loose runes".to_owned(), |it| items::some(content, &it));
            canvas.text(line, &runes, stack.map_or(theme::DIM, |_| theme::ACCENT));
        }
        Place::QuestItems => {
            let count = quest_items(view).len();
            canvas.text(
                line,
                &format!("Quest items {count}"),
                if count > 0 { style } else { theme::DIM },
            );
        }
    }
}

/// Drops the first words of a name that does not fit, since the last say what the thing is.
fn shortened(name: &str, width: u16) -> &str {
    let tails = name.match_indices(' ').map(|(at, _)| &name[at + 1..]);
    let mut tails = [name]
        .into_iter()
        .chain(tails)
        .filter(|it| it.starts_with(char::is_alphabetic) && !it.starts_with("of "));
    tails.find(|tail| canvas::width(tail) <= width).unwrap_or(name)
}
