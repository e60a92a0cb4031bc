//! How an item is listed: its row, and the notes beside it.

use ratatui::style::Style;

use crate::action::Order;
use crate::content::Deal;
use crate::describe::{self, sheet};
use crate::rules::{Scene, items, layout, stowage};
use crate::ui::theme;
use crate::ui::widget::Row;
use crate::world::Stack;

/// Paragraphs. An empty one is a gap.
pub type Notes = Vec<(String, Style)>;

/// "Pack 7/10  Load 40/120".
pub fn room(scene: Scene<'_>) -> String {
    let me = scene.world.player();
    let (used, all) = stowage::filling(scene.content, &me.pack, None);
    format!("Pack {used}/{all}  Load {}", sheet::load(scene, me))
}

/// An item as a row of a list, without a detail.
pub fn item_row(scene: Scene<'_>, stack: &Stack) -> Row {
    let is_one = stack.count == 1 && stack.item != scene.content.rules.currency;
    let name =
        if is_one { items::name(scene.content, stack) } else { items::some(scene.content, stack) };
    Row {
        icon: Some(theme::icon(scene, scene.content.items[stack.item].look_of(stack.count))),
        ..Row::new(name, "")
    }
}

/// A stack of the player's pack as a row, with the letter that it has in every list.
pub fn pack_row(scene: Scene<'_>, stack: &Stack) -> Row {
    item_row(scene, stack).keeping_letter(layout::pack_letter(scene.world, stack))
}

/// Which letter the carried thing has that an order uses, wields or puts on.
pub fn letter_of_item(scene: Scene<'_>, order: Order) -> Option<usize> {
    let item = match order {
        Order::Use(item) | Order::UseOn(item, _) => item,
        Order::Wield(Some(item)) | Order::Shift(_, item) => item,
        _ => return None,
    };
    let stacks = scene.world.player().pack.stacks().iter();
    let stack = stacks.filter(|it| item.matches(it)).min_by_key(|it| it.slot.is_some())?;
    layout::pack_letter(scene.world, stack)
}

/// "pair of boots" is "boots", and "3 strips of jerky" is "3 jerky".
pub fn without_measure(name: &str) -> String {
    let lead = name.find(char::is_alphabetic).unwrap_or(0);
    match name[lead..].split_once(" of ") {
        Some((measure, thing)) if !measure.contains(' ') => format!("{}{thing}", &name[..lead]),
        _ => name.to_owned(),
    }
}

/// Takes `excess` columns out of "quarterstaff +2" before its number, which is what changes.
pub fn keeping_upgrades(label: &str, excess: u16) -> String {
    let Some((name, upgrades)) = label.rsplit_once(" +").filter(|_| excess > 0) else {
        return label.to_owned();
    };
    let kept = name.chars().count().saturating_sub(usize::from(excess) + 1);
    format!("{}… +{upgrades}", String::from_iter(name.chars().take(kept)).trim_end())
}

/// An item's rules, then its story.
pub fn item_notes(scene: Scene<'_>, stack: &Stack) -> Notes {
    let facts = describe::item_facts(scene, stack).into_iter().map(|fact| (fact, theme::TEXT));
    facts.chain([(scene.content.items[stack.item].about.to_string(), theme::DIM)]).collect()
}

pub fn change_notes(scene: Scene<'_>, deal: Deal, stack: &Stack) -> Notes {
    let changes = describe::changes(scene, deal, stack).into_iter();
    changes
        .map(|it| (it.to_string(), if it.is_gain() { theme::GOOD } else { theme::WARNING }))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::keeping_upgrades;

    #[test]
    fn a_name_is_cut_before_its_upgrades() {
        assert_eq!(keeping_upgrades("quarterstaff +12", 0), "quarterstaff +12");
        assert_eq!(keeping_upgrades("quarterstaff +12", 2), "quarterst… +12");
        assert_eq!(keeping_upgrades("bow +1", 9), "… +1");
        assert_eq!(keeping_upgrades("quarterstaff", 2), "quarterstaff");
    }
}
