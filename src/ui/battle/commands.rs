//! The menu of whoever's turn it is.

use ratatui::layout::Rect;

use crate::action::{Aim, ItemRef, Order};
use crate::describe::battle::{self as words, Move, MoveKind};
use crate::rules::{battle, status};
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::Key;
use crate::ui::overlay::Deed;
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::{List, Pressed, Row};
use crate::world::Actor;

/// The name of a list, and why it may be empty.
type Heading = (&'static str, &'static str);

/// Each with its key, and the list that it opens.
const COMMANDS: [(MoveKind, char, Option<Heading>); 6] = [
    (MoveKind::Attack, 'a', None),
    (MoveKind::Skill, 's', Some(("Skill", "Skills come with weapons."))),
    (MoveKind::Spell, 'z', Some(("Spell", "Spells come with wands."))),
    (MoveKind::Item, 'i', Some(("Item", "The pack holds nothing that would help."))),
    (MoveKind::Guard, 'v', None),
    (MoveKind::Flee, 'r', None),
];
const ROUTINE_KEY: char = 'f';

#[derive(Default)]
pub struct Commands {
    page: Page,
    list: List,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Top,
    Of(MoveKind),
    /// On whom to use it.
    Friends(MoveKind, ItemRef),
}

#[derive(Clone)]
enum Pick {
    Turn(Page),
    Do(Deed),
}

struct Line {
    row: Row,
    /// What it would come to, or why it cannot be done.
    odds: String,
    pick: Pick,
}

impl Commands {
    pub fn is_at_top(&self) -> bool {
        self.page == Page::Top
    }

    pub fn is_shortcut(key: Key) -> bool {
        let is_one = |letter| letter == ROUTINE_KEY || COMMANDS.iter().any(|it| it.1 == letter);
        key.character().is_some_and(is_one)
    }

    fn lines(&self, session: &Session, foe: &Actor) -> Vec<Line> {
        let moves = words::moves(session.game(), foe);
        let of = |kind| moves.iter().filter(move |it| it.kind == kind);
        match self.page {
            Page::Of(kind) => of(kind).map(|it| line(session, it)).collect(),
            Page::Friends(_, item) => friends(session, item),
            Page::Top => {
                let top = |(kind, key, list): (MoveKind, char, Option<Heading>)| {
                    let mut line = match list {
                        Some(list) => heading(kind, list, &of(kind).collect::<Vec<_>>()),
                        None => line(session, of(kind).next()?),
                    };
                    line.row.shortcut = Some(key);
                    Some(line)
                };
                let routine = Line {
                    row: Row { shortcut: Some(ROUTINE_KEY), ..Row::new("Fight on", "by routine") },
                    odds: "Everyone attacks, until it is won or something needs thought".to_owned(),
                    pick: Pick::Do(Deed::Routine),
                };
                COMMANDS.into_iter().filter_map(top).chain([routine]).collect()
            }
        }
    }

    pub fn draw(
        &mut self,
        session: &Session,
        foe: &Actor,
        canvas: &mut Canvas<'_>,
        area: Rect,
        odds: Rect,
    ) {
        let lines = self.lines(session, foe);
        let rows: Vec<Row> = lines.iter().map(|line| line.row.clone()).collect();
        self.list.draw(canvas, area, &rows, true);
        let Some(line) = self.list.chosen(lines.len()).map(|nth| &lines[nth]) else { return };
        let whom = match line.pick {
            Pick::Do(Deed::Order(
                Order::Attack(aim) | Order::Skill(_, Some(aim)) | Order::UseOn(_, aim),
            )) if aim == Aim::At(foe.pos) => format!(" on {}", words::name(session.scene(), foe)),
            _ => String::new(),
        };
        let rest = canvas.text(
            canvas::indent(odds, 1),
            &format!(" {}{whom}: ", line.row.label),
            theme::TITLE,
        );
        let style = if line.row.is_disabled { theme::DIM } else { theme::SPEECH };
        canvas.text(rest, &format!("{} ", line.odds), style);
    }

    pub fn press(&mut self, key: Key, session: &Session, foe: &Actor) -> Option<Deed> {
        let lines = self.lines(session, foe);
        let rows: Vec<Row> = lines.iter().map(|line| line.row.clone()).collect();
        match (self.list.press_as_menu(key, &rows), self.page) {
            (Pressed::Picked(nth), _) if !rows[nth].is_disabled => match lines[nth].pick.clone() {
                Pick::Turn(page) => *self = Self { page, list: List::default() },
                Pick::Do(deed) => {
                    *self = Self::default();
                    return Some(deed);
                }
            },
            (Pressed::Cancelled, Page::Friends(kind, _)) => {
                *self = Self { page: Page::Of(kind), list: List::default() };
            }
            (Pressed::Cancelled, Page::Of(kind)) => {
                *self = Self { page: Page::Top, list: List::choosing(kind as usize) };
            }
            _ => {}
        }
        None
    }
}

fn line(session: &Session, it: &Move) -> Line {
    let has_company = battle::friends(session.scene().world).count() > 1;
    Line {
        row: Row { is_disabled: it.refusal.is_some(), ..Row::new(&it.name, &it.brief) },
        odds: it.refusal.as_ref().map_or(it.odds.clone(), ToString::to_string),
        pick: match it.order {
            Order::Use(item) if it.is_for_a_friend && has_company => {
                Pick::Turn(Page::Friends(it.kind, item))
            }
            order => Pick::Do(Deed::Order(order)),
        },
    }
}

fn heading(kind: MoveKind, (name, if_none): Heading, moves: &[&Move]) -> Line {
    let names: Vec<&str> = moves.iter().map(|it| &*it.name).collect();
    Line {
        row: Row {
            is_disabled: moves.is_empty(),
            ..Row::new(name, if moves.is_empty() { "" } else { "…" })
        },
        odds: if moves.is_empty() { if_none.to_owned() } else { names.join(", ") },
        pick: Pick::Turn(Page::Of(kind)),
    }
}

/// Whoever has lost most in this battle comes first, and else whoever acts.
fn friends(session: &Session, item: ItemRef) -> Vec<Line> {
    let scene = session.scene();
    let room = |it: &Actor| status::ceiling(scene.world, it).saturating_sub(it.hp.now());
    let mut friends: Vec<&Actor> = battle::friends(scene.world).collect();
    friends
        .sort_by_key(|it| (std::cmp::Reverse(room(it)), it.id != battle::acting(scene.world).id));
    let line = |friend: &Actor| Line {
        row: Row::new(words::name(scene, friend), friend.hp.to_string()),
        odds: format!("can regain up to {} HP in this battle", room(friend)),
        pick: Pick::Do(Deed::Order(Order::UseOn(item, Aim::At(friend.pos)))),
    };
    friends.into_iter().map(line).collect()
}
