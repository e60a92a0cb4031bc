//! The keys, and the few rules that a newcomer needs.

use ratatui::text::{Line, Span};

use crate::engine::rules::View;
use crate::grid::Direction;
use crate::grid::Direction::*;
use crate::text::WALLET_KEY;
use crate::text::character::glossary;
use crate::ui::keys::{ACTIONS, Action, Intent, Keymap};
use crate::ui::screens::story::reader::{Reader, Rows};
use crate::ui::theme;
use crate::ui::widgets::{wrap, wrapped};

const COMPASS: [[Option<Direction>; 3]; 3] = [
    [Some(NorthWest), Some(North), Some(NorthEast)],
    [Some(West), None, Some(East)],
    [Some(SouthWest), Some(South), Some(SouthEast)],
];

/// Actions that share a line while their keys are the usual ones: which, those keys, and the meaning.
type Family = (fn(Intent) -> bool, &'static str, &'static str);

const MOUSE: [(&str, &str); 2] =
    [("left click", "look, or choose"), ("right click", "go there, or back")];

const CAMPAIGN_RULES: &[&str] = &[
    "HP does not return by itself. Drink where there is water, or use what you carry. Enemies keep off floorboards (_), so a house is a refuge, but they can strike you from the next tile.",
    "When you die you wake at the start with all that you carry. Your wallet spills where you fell, and a second death loses it. But the fuller it is, the more EXP you earn.",
];

const RUN_RULES: &[&str] = &[
    "You have one life. HP does not return by itself: use what you carry, or rest at the level's shrine, which heals once. It also offers you an art.",
    "Each level has two stairs down, and their signs tell what lies below. Leave before dawn, when something that cannot be killed comes looking. Kills give nothing, so sneaking past is as good as fighting.",
];

const MARKS: &[&str] = &[
    "A cross marks each tile that you could step to and die on, and ! the foes who could kill you. The game asks before any command that could be your last.",
    "A foe with a z over it is asleep, and an underlined one is hunting. A ◊ marks each tile that a foe is about to strike.",
    "A number after a condition, as in \"poisoned 12\", is the turns that it has left.",
    "In the side panel, each name follows the character that stands for it on the map. Where a henchman's row is short, * means ailing and × fallen.",
    "In a battle, each foe's next move is under its bar, with the most damage that it could do. \"Likely\", or a ?, means that chance may make it do something else.",
];

pub fn help() -> Reader {
    Reader::new("Help", |session, keys, width| {
        let mut rows = rows(keys, width, session.view().world.run.is_some());
        rows.push(Line::default());
        rows.extend(glossary_rows(session.view(), width));
        rows
    })
}

pub fn glossary() -> Reader {
    Reader::new("What the figures mean", |session, _, width| glossary_rows(session.view(), width))
}

/// Each figure's name, with its meaning wrapped beside it.
fn glossary_rows(view: View<'_>, width: u16) -> Rows {
    let entries = glossary::entries(view);
    let widest = entries.iter().map(|(name, _)| name.len()).max().unwrap_or(0) + 2;
    let mut rows = Rows::new();
    for (name, meaning) in entries {
        for (nth, part) in
            wrap(meaning, width.saturating_sub(widest as u16)).into_iter().enumerate()
        {
            let name = if nth == 0 { name.as_str() } else { "" };
            let name = Span::styled(format!("{name:widest$}"), theme::ACCENT);
            rows.push(name + Span::styled(part, theme::TEXT));
        }
    }
    rows
}

/// What a key means in a run. `None` if it has no use there.
fn meaning_in_run(action: &Action) -> Option<&'static str> {
    match action.intent {
        Intent::Drink | Intent::Search | Intent::Lantern => None,
        Intent::Travel => Some("go down a stair, or unlock"),
        Intent::Journal => Some("goal, route and score"),
        Intent::Rest => Some("rest at a shrine, once"),
        _ => Some(action.meaning),
    }
}

/// The keys for each way, where they lie around the player, with a note beside each row.
fn compass(cell: impl Fn(Option<Direction>) -> String, notes: [&'static str; 3]) -> Rows {
    let cells = COMPASS.map(|row| row.map(&cell));
    let widest = cells.iter().flatten().map(|it| it.chars().count()).max().unwrap_or(0) + 2;
    let row = |(cells, note): ([String; 3], _)| {
        let keys = cells.map(|cell| format!("{cell:widest$}")).concat();
        Span::styled(keys, theme::ACCENT) + Span::styled(note, theme::TEXT)
    };
    cells.into_iter().zip(notes).map(row).collect()
}

/// Keys and what they do, in two columns if they fit.
fn columns(entries: &[(String, &'static str)], width: u16) -> Rows {
    let widths = |column: &[(String, &str)]| {
        let keys = column.iter().map(|it| it.0.chars().count()).max().unwrap_or(0);
        (keys + 2, column.iter().map(|it| it.1.len()).max().unwrap_or(0) + 2)
    };
    let whole = |column| widths(column).0 + widths(column).1;
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let fits = whole(left) + whole(right) <= usize::from(width) + 2;
    let columns = if fits { vec![left, right] } else { vec![entries] };
    let mut rows = vec![Line::default(); columns[0].len()];
    for column in columns {
        let (keys_width, meaning_width) = widths(column);
        for (row, (keys, meaning)) in rows.iter_mut().zip(column) {
            let gap = if row.spans.is_empty() && fits { meaning_width } else { 0 };
            row.push_span(Span::styled(format!("{keys:keys_width$}"), theme::ACCENT));
            row.push_span(Span::styled(format!("{meaning:gap$}"), theme::TEXT));
        }
    }
    rows
}

fn rows(keys: &Keymap, width: u16, is_run: bool) -> Rows {
    let step = |way: Option<_>| keys.names(way.map_or(Intent::Wait, Intent::Step));
    let mut rows = compass(
        step,
        ["Move, or wait a turn.", "Move into something to", "attack, talk or unlock."],
    );
    rows.push(Line::default());

    let is_drawn = |it| {
        matches!(
            it,
            Intent::Step(_) | Intent::Run(_) | Intent::Wait | Intent::Slot(_) | Intent::Ability(_)
        )
    };
    let listed = ACTIONS.iter().filter(|action| !is_drawn(action.intent));
    let meaning =
        |action: &Action| if is_run { meaning_in_run(action) } else { Some(action.meaning) };
    let mut entries: Vec<_> =
        listed.filter_map(|it| Some((keys.names(it.intent), meaning(it)?))).collect();
    let usual = Keymap::usual();
    let is_usual = |intent| keys.keys(intent).eq(usual.keys(intent));
    let families: [Family; 3] = [
        (|it| matches!(it, Intent::Ability(_)), "SDFG ZXCV", "use an ability of the bar"),
        (|it| matches!(it, Intent::Run(_)), "Shift+move", "run"),
        (|it| matches!(it, Intent::Slot(_)), "F1-F10", "use a pack cell"),
    ];
    for (is_member, usual_keys, meaning) in families {
        let members = || ACTIONS.iter().filter(|action| is_member(action.intent));
        let steps_as_usual =
            |it| if let Intent::Run(way) = it { is_usual(Intent::Step(way)) } else { true };
        if members().all(|it| is_usual(it.intent) && steps_as_usual(it.intent)) {
            entries.push((usual_keys.to_owned(), meaning));
        } else {
            entries.extend(members().map(|it| (keys.names(it.intent), it.meaning)));
        }
    }
    entries.extend((!is_run).then(|| (WALLET_KEY.to_string(), "fill the wallet")));
    entries.extend(MOUSE.map(|(button, meaning)| (button.to_owned(), meaning)));
    rows.extend(columns(&entries, width));
    let rules = if is_run { RUN_RULES } else { CAMPAIGN_RULES };
    for rule in rules.iter().chain(MARKS) {
        rows.push(Line::default());
        rows.extend(wrapped(rule, theme::TEXT, width));
    }
    rows
}
