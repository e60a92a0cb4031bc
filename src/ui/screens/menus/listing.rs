//! How an item is listed: its row, and the notes beside it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::content::{Deal, Definitions};
use crate::engine::action::Command;
use crate::engine::rules::item::capacity;
use crate::engine::rules::{View, layout};
use crate::engine::world::Stack;
use crate::text;
use crate::text::character::sheet;
use crate::text::items;
use crate::ui::widgets::{Row, draw_lines, shortened, width, wrapped};
use crate::ui::{Frame, theme};

/// Paragraphs. An empty one is a gap.
pub type Notes = Vec<(String, Style)>;

/// Returns the rows below them.
pub fn draw_notes(frame: &mut Frame, area: Rect, notes: &[(String, Style)]) -> Rect {
    draw_lines(
        frame,
        area,
        notes.iter().flat_map(|(text, style)| wrapped(text, *style, area.width)),
    )
}

/// "Pack 7/10  Load 40/120".
pub fn room(view: View<'_>) -> String {
    let me = view.world.player();
    let (used, all) = capacity::filling(view.content, &me.pack, None);
    format!("Pack {used}/{all}  Load {}", sheet::load(view, me))
}

/// An item as a row of a list, without a detail.
pub fn item_row(view: View<'_>, stack: &Stack) -> Row {
    let is_one = stack.count == 1 && stack.item != view.content.rules.currency;
    let name =
        if is_one { items::name(view.content, stack) } else { items::some(view.content, stack) };
    Row::new(name, "")
}

/// A stack of the player's pack as a row, with the letter that it has in every list.
pub fn pack_row(view: View<'_>, stack: &Stack) -> Row {
    item_row(view, stack).keeping_letter(layout::pack_letter(view.world, stack))
}

/// The pack letter of the item that a command uses, wields or puts on.
pub fn letter_of_item(view: View<'_>, command: Command) -> Option<usize> {
    let item = match command {
        Command::Use(item) | Command::UseOn(item, _) => item,
        Command::Wield(Some(item)) | Command::Shift(_, item) => item,
        _ => return None,
    };
    let stacks = view.world.player().pack.stacks().iter();
    let stack = stacks.filter(|it| item.matches(it)).min_by_key(|it| it.slot.is_some())?;
    layout::pack_letter(view.world, stack)
}

/// An item's name in `room` columns. It loses whole words if it can: first its fitting and its
/// measure, then those before the noun, and then an affix that follows the noun.
pub fn fitted_name(content: &Definitions, name: &str, room: u16) -> String {
    if width(name) <= room {
        return name.to_owned();
    }
    let name = name.split_once(" (").map_or(name, |(name, _fitting)| name);
    let (name, upgrades) = name.split_at(name.rfind(" +").unwrap_or(name.len()));
    let mut suffixes =
        content.affixes.iter().map(|(_, it)| it).filter(|it| it.name.starts_with("of "));
    let noun = suffixes.find_map(|it| name.strip_suffix(&*it.name)).map_or(name, str::trim_end);
    let suffix = &name[noun.len()..];
    let noun = without_measure(noun);
    let (count, words) = noun.split_at(noun.find(char::is_alphabetic).unwrap_or(0));
    let ending_in = |ending: &str| {
        let words = shortened(words, room.saturating_sub(width(count) + width(ending)));
        format!("{count}{words}{ending}")
    };
    let with_suffix = ending_in(&format!("{suffix}{upgrades}"));
    let name = if width(&with_suffix) <= room { with_suffix } else { ending_in(upgrades) };
    keeping_upgrades(&name, width(&name).saturating_sub(room))
}

/// "pair of boots" is "boots", and "3 strips of jerky" is "3 jerky".
fn without_measure(name: &str) -> String {
    let lead = name.find(char::is_alphabetic).unwrap_or(0);
    match name[lead..].split_once(" of ") {
        Some((measure, thing)) if !measure.contains(' ') => format!("{}{thing}", &name[..lead]),
        _ => name.to_owned(),
    }
}

/// Takes `excess` columns out of "quarterstaff +2" before its number, which is what changes.
fn keeping_upgrades(label: &str, excess: u16) -> String {
    let Some((name, upgrades)) = label.rsplit_once(" +").filter(|_| excess > 0) else {
        return label.to_owned();
    };
    let kept = name.chars().count().saturating_sub(usize::from(excess) + 1);
    format!("{}… +{upgrades}", String::from_iter(name.chars().take(kept)).trim_end())
}

/// An item's rules, then its story.
pub fn item_notes(view: View<'_>, stack: &Stack) -> Notes {
    let facts = text::item_facts(view, stack).into_iter().map(|fact| (fact, theme::TEXT));
    facts.chain([(view.content.items[stack.item].about.to_string(), theme::DIM)]).collect()
}

pub fn change_notes(view: View<'_>, deal: Deal, stack: &Stack) -> Notes {
    let changes = text::changes(view, deal, stack).into_iter();
    changes
        .map(|it| (it.to_string(), if it.is_gain() { theme::GOOD } else { theme::WARNING }))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    #[test]
    fn every_item_has_a_name_of_whole_words_for_the_narrowest_shop_row() {
        let content = Content::builtin().unwrap().0;
        for id in content.items.ids() {
            for count in [1, 10] {
                let name = items::some(&content, &Stack::new(id, count));
                assert!(width(&fitted_name(&content, &name, 17)) <= 17, "{name}");
            }
        }
        assert_eq!(fitted_name(&content, "pair of hobnail boots", 16), "hobnail boots");
        assert_eq!(fitted_name(&content, "3 refreshing flasks", 16), "3 flasks");
    }

    #[test]
    fn an_affixed_name_keeps_its_noun_and_loses_whole_words() {
        let content = Content::builtin().unwrap().0;
        let fitted = |room| fitted_name(&content, "deputy sword of embers +2 (whetted edge)", room);
        assert_eq!(fitted(25), "deputy sword of embers +2");
        assert_eq!(fitted(18), "sword of embers +2");
        assert_eq!(fitted(17), "deputy sword +2");
        assert_eq!(fitted(11), "sword +2");
    }

    #[test]
    fn a_name_is_cut_before_its_upgrades() {
        assert_eq!(keeping_upgrades("quarterstaff +12", 0), "quarterstaff +12");
        assert_eq!(keeping_upgrades("quarterstaff +12", 2), "quarterst… +12");
        assert_eq!(keeping_upgrades("bow +1", 9), "… +1");
        assert_eq!(keeping_upgrades("quarterstaff", 2), "quarterstaff");
    }
}
