//! Which items an automatic action fetches, and what it says of those that it leaves.

use crate::chart::Chart;
use crate::content::Effect;
use crate::engine::rules::View;
use crate::engine::rules::ability::judge;
use crate::engine::rules::item::{capacity, pickup};
use crate::engine::world::{GroundItem, Pack, Provenance, Stack};
use crate::text::items;

/// The cells of the pack that are left free, for a reward or a purchase.
const SPARE_CELLS: i64 = 2;

/// Whether an item is worth walking to.
pub fn is_wanted(view: View<'_>, item: &GroundItem) -> bool {
    fits(view, item)
        && !pickup::is_spare_key(view, item.stack.item)
        && !is_better_left(view, item)
        && leaves_room(view, [item.stack])
}

/// Food that would do no good now, or a power-up, which is best kept for a fight. Both work as soon
/// as they are stepped on.
fn is_better_left(view: View<'_>, item: &GroundItem) -> bool {
    let def = &view.content.items[item.stack.item];
    let is_power_up = matches!(def.effects[..], [Effect::Cast(_)]);
    def.on_touch && (is_power_up || judge::is_wasted(view, &def.effects, view.world.player()))
}

/// Whether taking what fits of these would leave the spare cells free, or as free as they are now.
/// A run has no rewards to keep them for.
pub fn leaves_room(view: View<'_>, stacks: impl IntoIterator<Item = Stack>) -> bool {
    let content = view.content;
    let free_cells = |pack: &Pack| -> i64 {
        let holders = capacity::holders(content, pack).into_iter();
        holders.map(|holder| capacity::room(content, pack, holder)).sum()
    };
    let before = &view.world.player().pack;
    let mut after = before.clone();
    for stack in stacks.into_iter().filter(|it| !content.items[it.item].on_touch) {
        let count = capacity::fitting_count(content, &after, stack);
        if count > 0 {
            after = capacity::with(content, &after, Stack { count, ..stack }).unwrap_or(after);
        }
    }
    view.world.run.is_some() || free_cells(&after) >= free_cells(before).min(SPARE_CELLS)
}

/// The known items that would fit, and are left lying to keep the spare cells free.
fn passed_over(chart: Chart<'_>) -> impl Iterator<Item = &GroundItem> {
    let view = chart.view;
    let known = chart.known.items().filter(move |&(pos, _)| chart.knows(pos)).map(|(_, item)| item);
    known.filter(move |it| {
        it.from != Provenance::Discarded && fits(view, it) && !leaves_room(view, [it.stack])
    })
}

/// Why exploring leaves things that would fit, if it does so on this map.
pub fn spare_cells_notice(view: View<'_>) -> Option<String> {
    passed_over(Chart::here(view)).next()?;
    Some(format!("Exploring keeps {SPARE_CELLS} cells of your pack free. Take the rest by hand."))
}

/// Whether the player has room for any of it.
pub fn fits(view: View<'_>, item: &GroundItem) -> bool {
    capacity::fitting_count(view.content, &view.world.player().pack, item.stack) > 0
}

/// Sentences on what was left for want of room.
pub fn left_behind(chart: Chart<'_>) -> Vec<String> {
    let known = chart.known.items().map(|(_, item)| item);
    let too_big = known.filter(|it| it.from != Provenance::Discarded && !fits(chart.view, it));
    let sentence = |lead: &str, left: Vec<&GroundItem>| {
        let name = items::some(chart.view.content, &left.first()?.stack);
        Some(match left.len() - 1 {
            0 => format!("{lead} {name}."),
            more => format!("{lead} {name} and {more} more."),
        })
    };
    let no_room = sentence("No room for", too_big.collect());
    no_room.into_iter().chain(sentence("You left", passed_over(chart).collect())).collect()
}
