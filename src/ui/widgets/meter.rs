//! A meter on one row: a label, a bar and its figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use super::{clip, indent, row, width};
use crate::engine::world::Meter;
use crate::ui::theme;

pub struct MeterBar<'a> {
    pub meter: Meter,
    /// Of the full part.
    pub style: Style,
    /// For the full part and the empty part.
    pub symbols: [&'a str; 2],
    /// Shown before the bar.
    pub label: Span<'a>,
    /// Shown after the bar.
    pub figures: Span<'a>,
}

impl MeterBar<'_> {
    /// A bare bar.
    pub fn new(meter: Meter, style: Style) -> Self {
        Self { meter, style, symbols: theme::BAR, label: Span::default(), figures: Span::default() }
    }

    /// The part of `area` that the bar itself takes.
    pub fn bar_area(&self, area: Rect) -> Rect {
        let with_gap = |text: &Span| width(&text.content) + u16::from(!text.content.is_empty());
        let rest = indent(row(area, 0), with_gap(&self.label));
        Rect { width: rest.width.saturating_sub(with_gap(&self.figures)), ..rest }
    }
}

impl Widget for MeterBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = row(area, 0);
        let bar = self.bar_area(area);
        // The gauge rounds down, so it is given half a cell more.
        let cells = f64::from(filled(self.meter, bar.width)) + 0.5;
        let gauge = LineGauge::default()
            .label("")
            .ratio((cells / f64::from(bar.width)).min(1.0))
            .filled_symbol(self.symbols[0])
            .unfilled_symbol(self.symbols[1])
            .filled_style(self.style)
            .unfilled_style(theme::RULE);
        // The gauge skips one column after its label, even an empty one.
        gauge.render(Rect { x: bar.x.saturating_sub(1), width: bar.width + 1, ..bar }, buffer);
        clip(self.label, area.width).render(area, buffer);
        Line::from(self.figures).right_aligned().render(area, buffer);
    }
}

/// How many of a bar's cells a meter fills. The bar is empty or full only if the meter is.
pub fn filled(meter: Meter, cells: u16) -> u16 {
    let filled = (u64::from(meter.now()) * u64::from(cells)).div_ceil(meter.max().max(1).into());
    (filled as u16).min(cells.saturating_sub(u16::from(!meter.is_full())))
}
