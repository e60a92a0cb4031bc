//! The menu of whoever's turn it is.

use Shortcut::{Bound, Own};
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::engine::action::{Aim, Command};
use crate::engine::rules::combat::{battle, status};
use crate::engine::world::Actor;
use crate::text::fight::battle as words;
use crate::text::fight::battle::{Move, MoveKind};
use crate::ui::keys::{Intent, Key, KeyCode, Keymap};
use crate::ui::screens::menus::listing::letter_of_item;
use crate::ui::screens::overlay::UiAction;
use crate::ui::session::Session;
use crate::ui::widgets::{List, Pressed, Row, draw_line, indent};
use crate::ui::{Frame, theme};

/// The name of a list, and why it may be empty.
type Heading = (&'static str, &'static str);

/// A command's key: the one that does the same on the map, or else a letter of its own.
#[derive(Clone, Copy)]
enum Shortcut {
    Bound(Intent),
    Own(char),
}

/// Each with its key, and the list that it opens.
const COMMANDS: [(MoveKind, Shortcut, Option<Heading>); 6] = [
    (MoveKind::Attack, Own('a'), None),
    (
        MoveKind::Skill,
        Bound(Intent::Skills),
        Some(("Ability", "Abilities come with weapons and arts.")),
    ),
    (MoveKind::Spell, Bound(Intent::Cast), Some(("Spell", "Spells come with wands."))),
    (
        MoveKind::Item,
        Bound(Intent::Pack),
        Some(("Item", "The pack holds nothing that would help.")),
    ),
    (MoveKind::Guard, Bound(Intent::Guard), None),
    (MoveKind::Flee, Own('r'), None),
];
const ROUTINE: Shortcut = Bound(Intent::Fight);

impl Shortcut {
    fn all() -> impl Iterator<Item = Self> {
        COMMANDS.into_iter().map(|(_, shortcut, _)| shortcut).chain([ROUTINE])
    }

    /// A command's own letter does not count if the player has bound it to another battle command.
    fn fits(self, key: Key) -> bool {
        let is_bound = |it: Self| matches!(it, Bound(intent) if key.intent == Some(intent));
        match self {
            Bound(_) => is_bound(self),
            Own(letter) => {
                key.character() == Some(letter) && key.way().is_none() && !Self::all().any(is_bound)
            }
        }
    }

    fn letter(self, keys: &Keymap) -> Option<char> {
        let codes: Vec<KeyCode> = match self {
            Bound(intent) => keys.keys(intent).map(|chord| chord.code).collect(),
            Own(letter) => vec![KeyCode::Char(letter)],
        };
        let mut presses = codes.into_iter().map(|code| keys.interpret(code.into()));
        presses.find_map(|key| key.character().filter(|_| self.fits(key)))
    }
}

#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub foe: &'a Actor,
    /// Unless the player picked it, a move that cannot reach it goes to a foe that it can.
    pub is_picked: bool,
}

#[derive(Default)]
pub struct Commands {
    submenu: Submenu,
    list: List,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Submenu {
    #[default]
    Top,
    Of(MoveKind),
    /// On whom to use it.
    Friends(MoveKind, Command),
}

#[derive(Clone)]
enum Pick {
    Open(Submenu),
    Do(UiAction),
}

struct Entry {
    row: Row,
    /// Its likely result, or why it cannot be done.
    odds: String,
    pick: Pick,
}

impl Commands {
    pub fn is_at_top(&self) -> bool {
        self.submenu == Submenu::Top
    }

    pub fn is_shortcut(key: Key) -> bool {
        Shortcut::all().any(|it| it.fits(key))
    }

    fn entries(&self, session: &Session, target: Target<'_>) -> Vec<Entry> {
        let moves = match target.is_picked {
            true => words::moves(session.game(), target.foe),
            false => words::moves_in_reach(session.game(), target.foe),
        };
        let of = |kind| moves.iter().filter(move |it| it.kind == kind);
        match self.submenu {
            Submenu::Of(kind) => {
                let letter = |it: &Move| letter_of_item(session.view(), it.command);
                // A list with a henchman's own spells or skills in it is lettered from the top.
                let is_of_items = of(kind).all(|it| letter(it).is_some());
                let lettered = |it| {
                    let mut entry = entry(session, it);
                    if is_of_items {
                        entry.row = entry.row.keeping_letter(letter(it));
                    }
                    entry
                };
                of(kind).map(lettered).collect()
            }
            Submenu::Friends(_, command) => moves
                .iter()
                .filter(|it| it.command == command)
                .flat_map(|it| friends(session, it))
                .collect(),
            Submenu::Top => {
                let top = |(kind, _, list): (MoveKind, Shortcut, Option<Heading>)| match list {
                    Some(list) => Some(heading(kind, list, &of(kind).collect::<Vec<_>>())),
                    None => of(kind).next().map(|it| entry(session, it)),
                };
                let routine = Entry {
                    row: Row::new("Fight on", "automatic"),
                    odds: "Everyone attacks, until it is won or something needs thought".to_owned(),
                    pick: Pick::Do(UiAction::Routine),
                };
                COMMANDS.into_iter().filter_map(top).chain([routine]).collect()
            }
        }
    }

    fn rows(&self, entries: &[Entry], letter: impl Fn(Shortcut) -> Option<char>) -> Vec<Row> {
        let mut rows: Vec<Row> = entries.iter().map(|entry| entry.row.clone()).collect();
        let shortcuts = Shortcut::all().filter(|_| self.is_at_top());
        for (row, shortcut) in rows.iter_mut().zip(shortcuts) {
            row.shortcut = letter(shortcut);
            row.is_unlettered = true;
        }
        rows
    }

    /// The columns that its widest row needs.
    pub fn width(&self, session: &Session, target: Target<'_>) -> u16 {
        self.entries(session, target).iter().map(|entry| entry.row.width()).max().unwrap_or(0)
    }

    /// Returns the command of the chosen row, if it has one.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        session: &Session,
        target: Target<'_>,
        area: Rect,
        odds: Rect,
    ) -> Option<Command> {
        let entries = self.entries(session, target);
        let mut rows = self.rows(&entries, |shortcut| shortcut.letter(&frame.settings.keys));
        // A row that is too wide gives only the first part of its cost.
        for row in rows.iter_mut().filter(|row| row.width() > area.width) {
            row.detail.truncate(row.detail.find(',').unwrap_or(row.detail.len()));
        }
        self.list.draw(frame, area, &rows, true);
        let entry = &entries[self.list.chosen(entries.len())?];
        let command = match entry.pick {
            Pick::Do(UiAction::Command(command)) => Some(command),
            _ => None,
        };
        let view = session.view();
        let foe = command.and_then(|it| words::target_of(view, it));
        let whom = foe.map_or(String::new(), |foe| format!(" on {}", words::name(view, foe)));
        let label = Span::styled(format!(" {}{whom}: ", entry.row.label), theme::TITLE);
        // The line of odds then gives all of it.
        let is_cut = entry.row.width() > area.width && !entry.row.is_disabled && !self.is_at_top();
        let cost = if is_cut { format!("{}; ", entry.row.detail) } else { String::new() };
        let style = if entry.row.is_disabled { theme::DIM } else { theme::SPEECH };
        draw_line(
            frame,
            indent(odds, 1),
            vec![label, Span::styled(format!("{cost}{} ", entry.odds), style)],
        );
        command
    }

    pub fn press(&mut self, key: Key, session: &Session, target: Target<'_>) -> Option<UiAction> {
        let entries = self.entries(session, target);
        let rows = self.rows(&entries, |shortcut| key.character().filter(|_| shortcut.fits(key)));
        match (self.list.press_as_menu(key, &rows), self.submenu) {
            (Pressed::Picked(nth), _) if !rows[nth].is_disabled => {
                match entries[nth].pick.clone() {
                    Pick::Open(submenu) => *self = Self { submenu, list: List::default() },
                    Pick::Do(action) => {
                        *self = Self::default();
                        return Some(action);
                    }
                }
            }
            (Pressed::Cancelled, Submenu::Friends(kind, _)) => {
                *self = Self { submenu: Submenu::Of(kind), list: List::default() };
            }
            (Pressed::Cancelled, Submenu::Of(kind)) => {
                *self = Self { submenu: Submenu::Top, list: List::choosing(kind as usize) };
            }
            _ => {}
        }
        None
    }
}

fn entry(session: &Session, it: &Move) -> Entry {
    let has_company = battle::friends(session.view().world).count() > 1;
    let world = session.view().world;
    // With company, the list of friends gives each one's limit.
    let odds = match it.heals && !has_company {
        true => {
            format!("{}; at most {} HP here", it.odds, status::room(world, battle::acting(world)))
        }
        false => it.odds.clone(),
    };
    Entry {
        row: Row { is_disabled: it.refusal.is_some(), ..Row::new(&it.name, &it.brief) },
        odds: it.refusal.as_ref().map_or(odds, ToString::to_string),
        pick: match it.is_for_a_friend && has_company {
            true => Pick::Open(Submenu::Friends(it.kind, it.command)),
            false => Pick::Do(UiAction::Command(it.command)),
        },
    }
}

fn heading(kind: MoveKind, (name, if_none): Heading, moves: &[&Move]) -> Entry {
    let names: Vec<&str> = moves.iter().map(|it| &*it.name).collect();
    Entry {
        row: Row {
            is_disabled: moves.is_empty(),
            ..Row::new(name, if moves.is_empty() { "" } else { "…" })
        },
        odds: if moves.is_empty() { if_none.to_owned() } else { names.join(", ") },
        pick: Pick::Open(Submenu::Of(kind)),
    }
}

/// Whoever has lost most in this battle comes first, and else whoever acts.
fn friends(session: &Session, aid: &Move) -> Vec<Entry> {
    let view = session.view();
    let room = |it: &Actor| if aid.heals { status::room(view.world, it) } else { 0 };
    let mut friends: Vec<&Actor> = battle::friends(view.world).collect();
    friends.sort_by_key(|it| (std::cmp::Reverse(room(it)), it.id != battle::acting(view.world).id));
    let entry = |friend: &Actor| Entry {
        row: Row::new(words::name(view, friend), friend.hp.to_string()),
        odds: if aid.heals {
            format!("can regain up to {} HP in this battle", room(friend))
        } else {
            aid.odds.clone()
        },
        pick: Pick::Do(UiAction::Command(aid.command.aimed(Aim::At(friend.pos)))),
    };
    friends.into_iter().map(entry).collect()
}
