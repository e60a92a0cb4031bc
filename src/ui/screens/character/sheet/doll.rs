//! A body, coloured in by what it wears.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::content::Slot;
use crate::engine::rules::View;
use crate::ui::widgets::picture::half_blocks;
use crate::ui::widgets::put;
use crate::ui::{Frame, theme};

pub const WIDTH: u16 = 10;
pub const HEIGHT: u16 = 10;

const SKIN: Color = Color::Rgb(206, 168, 136);
const BARE: Color = Color::Rgb(78, 74, 96);

/// A digit is the slot at that place in `Slot::ALL`, and `f` is the face.
const PIXELS: [&[u8; WIDTH as usize]; 2 * HEIGHT as usize] = [
    b"    00    ",
    b"   0000   ",
    b"7  0ff0   ",
    b"7  0ff0   ",
    b"7   ff    ",
    b"7 211112  ",
    b"72211112  ",
    b"72 111122 ",
    b"77 1111888",
    b"33 1111888",
    b"7  4444388",
    b"   5555888",
    b"   5555 8 ",
    b"   5  5   ",
    b"  55  55  ",
    b"  55  55  ",
    b"  55  55  ",
    b"  66  66  ",
    b"  66  66  ",
    b" 666  666 ",
];

/// The `chosen` slot is highlighted.
pub fn draw(frame: &mut Frame, view: View<'_>, area: Rect, chosen: Option<Slot>) {
    let ink = |pixel: u8| {
        let Some(&(_, slot)) = Slot::ALL.get(usize::from(pixel.wrapping_sub(b'0'))) else {
            return (pixel == b'f').then_some(SKIN);
        };
        let worn = view.world.player().pack.in_slot(slot);
        let worn = worn.and_then(|it| theme::icon(view, &view.content.items[it.item].look).1.fg);
        let is_held = matches!(slot, Slot::Weapon | Slot::OffHand);
        match (worn, chosen == Some(slot)) {
            (worn, true) => Some(theme::blend(worn.unwrap_or(BARE), Color::Rgb(255, 250, 238), 50)),
            (None, false) => (!is_held).then_some(BARE),
            (worn, false) => worn,
        }
    };
    for (y, halves) in (area.top()..area.bottom()).zip(PIXELS.chunks(2)) {
        for (x, column) in (area.left()..area.right()).zip(0..WIDTH.into()) {
            let pixel = |half: usize| ink(halves[half][column]);
            if let Some((glyph, style)) = half_blocks([pixel(0), pixel(1)]) {
                put(frame, (x, y), glyph, style);
            }
        }
    }
}
