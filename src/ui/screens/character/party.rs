//! The party screen: a card for each henchman, with their standing order.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Position, Rect};
use ratatui::text::Span;

use super::outfit;
use super::sheet::draw_figures;
use crate::content::{CreatureId, capitalise};
use crate::engine::action::Command;
use crate::engine::rules::{View, party};
use crate::engine::world::{Actor, Stance};
use crate::grid::Direction;
use crate::text;
use crate::text::character::sheet;
use crate::ui::keys::{Intent, Key, KeyCode};
use crate::ui::screens::map::meters;
use crate::ui::screens::menus::listing::draw_notes;
use crate::ui::screens::overlay::{Menu, Overlay, Reply, UiAction, menu};
use crate::ui::session::Session;
use crate::ui::widgets::portrait::{Face, Wash};
use crate::ui::widgets::{Panel, draw_centred, draw_heading, draw_line, fill, portrait, veil};
use crate::ui::{Frame, theme};

/// Side by side. The screen scrolls to any more.
const CARDS: usize = 4;
const ORDERS: usize = Stance::ALL.len();
const CARD_WIDTH: u16 = 24;
const GAP: u16 = 2;

#[derive(Default)]
pub struct Party {
    member: usize,
    /// The order under the cursor, if not the member's own.
    order: Option<usize>,
    /// Where each card and its orders were last drawn.
    cards: Vec<(usize, Rect, Rect)>,
}

impl Party {
    fn order(&self, member: &Actor) -> usize {
        self.order.unwrap_or(party::stance(member) as usize)
    }

    fn draw_orders(&self, frame: &mut Frame, area: Rect, member: &Actor, has_focus: bool) {
        for (nth, (area, (name, stance))) in area.rows().zip(Stance::ALL).enumerate() {
            let (mark, style) = if party::stance(member) == stance {
                ('•', theme::GOOD)
            } else {
                (' ', theme::DIM)
            };
            let is_chosen = has_focus && nth == self.order(member);
            if is_chosen {
                fill(frame, area, theme::CHOSEN_ROW);
                frame.cursor = area.as_position();
            }
            let marker = Span::styled(if is_chosen { "> " } else { "  " }, theme::TITLE);
            draw_line(
                frame,
                area,
                marker + Span::styled(format!("({mark}) {}", capitalise(name)), style),
            );
        }
    }

    /// Chooses what is under the pointer, and says whether that is an order.
    fn point_at(&mut self, at: Position) -> Option<bool> {
        let &(member, _, orders) = self.cards.iter().find(|(_, card, _)| card.contains(at))?;
        self.member = member;
        self.order = orders.contains(at).then(|| (at.y - orders.y).into());
        Some(self.order.is_some())
    }
}

fn draw_card(frame: &mut Frame, view: View<'_>, area: Rect, member: &Actor, has_focus: bool) {
    let is_fallen = member.hp.is_empty();
    let is_roomy = area.height > 20 && area.width >= 2 * portrait::WIDTH;
    let scale = if is_roomy { 2 } else { 1 };
    let [face, mut rest] =
        Layout::vertical([Length(portrait::HEIGHT * scale), Fill(1)]).areas(area);
    let wash = is_fallen.then_some(Wash(theme::PANEL, 70));
    Face { view, kind: member.kind, wash }.draw(frame, face);
    let style = if has_focus { theme::TITLE } else { theme::TEXT };
    rest = draw_centred(frame, rest, &capitalise(&view.def(member).name), style);
    rest = meters::meter(frame, rest, "HP ", member.hp, theme::HEALTH);
    let mut figures = sheet::fighting(view, member);
    figures.truncate(if is_roomy { 4 } else { 2 });
    let purse = member.growth.as_ref().map_or(0, |growth| growth.purse.0);
    if view.world.run.is_none() {
        rest = meters::experience(view, frame, rest, "EXP", member);
        figures.push(("Purse".into(), purse.to_string()));
    }
    rest = draw_figures(frame, rest, &figures);
    if is_fallen {
        draw_line(frame, rest, Span::styled("Fallen", theme::ALARM));
    } else {
        meters::conditions(view, frame, rest, member);
    }
}

impl Overlay for Party {
    fn draw(&mut self, frame: &mut Frame, session: &Session, _: Rect) {
        let view = session.view();
        let whole = frame.area();
        let members: Vec<&Actor> = view.world.henchmen().collect();
        self.member = self.member.min(members.len().saturating_sub(1));
        let shown = members.len().clamp(1, CARDS) as u16;
        let panel = Panel {
            title: &format!("Party: {} of {} henchmen", members.len(), party::limit(view)),
            footer: if view.world.run.is_none() {
                "←→ henchman  ↑↓ Enter order  g gear  a arts  Esc back"
            } else {
                "←→ henchman  ↑↓ Enter order  Esc back"
            },
            width: (shown * (CARD_WIDTH + GAP) - GAP).max(76),
            height: if whole.width >= 108 && whole.height >= 32 { 30 } else { 22 },
        };
        veil(frame, whole);
        let [body, foot] = Layout::vertical([Fill(1), Length(4)]).areas(panel.draw(frame, whole));
        let width = ((body.width + GAP) / shown - GAP).min(CARD_WIDTH);
        let cards = Layout::horizontal(vec![width; shown.into()])
            .spacing(GAP)
            .flex(Flex::Center)
            .split(body);
        self.cards.clear();
        let first = (self.member + 1).saturating_sub(CARDS);
        for (&card, (nth, member)) in cards.iter().zip(members.iter().enumerate().skip(first)) {
            let [top, orders] = Layout::vertical([Fill(1), Length(ORDERS as u16 + 1)]).areas(card);
            draw_card(frame, view, top, member, nth == self.member);
            let orders = draw_heading(frame, orders, "Order");
            self.draw_orders(frame, orders, member, nth == self.member);
            self.cards.push((nth, card, orders));
        }
        let Some(member) = members.get(self.member) else { return };
        let foot = draw_heading(frame, foot, &view.def(member).full_name());
        let (name, stance) = Stance::ALL[self.order(member)];
        let order = format!("{}: {}.", capitalise(name), text::stance_summary(stance));
        let kit = text::character::outfit::belongings(view, member);
        draw_notes(frame, foot, &[(order, theme::SPEECH), (kit, theme::DIM)]);
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let members: Vec<&Actor> = session.view().world.henchmen().collect();
        let clicked = key.click().and_then(|at| self.point_at(at));
        let is_outside = key.is_right_click() && clicked.is_none();
        let Some(member) = members.get(self.member).filter(|_| !is_outside) else {
            return Reply::Close;
        };
        let order = self.order(member);
        let count = members.len();
        let way = key.way().map_or((0, key.wheel().unwrap_or(0) as i32), Direction::offset);
        let turned =
            |nth: usize, by: i32, of: usize| (nth + of).saturating_add_signed(by as isize) % of;
        let who = member.kind;
        let can_outfit = session.view().world.run.is_none();
        match (key.code, way) {
            (KeyCode::Char('g'), _) if can_outfit => {
                return Reply::Do(UiAction::open(move |session| outfit::gear(session, who)));
            }
            (KeyCode::Char('a'), _) if can_outfit => {
                return Reply::Do(UiAction::open(move |session| outfit::arts(session, who)));
            }
            (code, _) if code == KeyCode::Enter || clicked == Some(true) => {
                let command = Command::Stance(Stance::ALL[order].1, Some(who));
                return Reply::Do(UiAction::Command(command));
            }
            (code, _) if code == KeyCode::Esc || key.intent == Some(Intent::Party) => {
                return Reply::Close;
            }
            (_, (0, 0)) => {}
            (_, (0, by)) => self.order = Some(turned(order, by, ORDERS)),
            (_, (by, _)) => {
                self.member = turned(self.member, by, count);
                self.order = None;
            }
        }
        Reply::Stay
    }
}

pub fn dismissal(session: &Session, who: CreatureId) -> Menu {
    let title = format!("Dismiss {}?", session.view().content.creatures[who].the());
    let text = "They keep what they have learned. To have them back, you pay again.";
    menu(title).asking(
        text,
        "dismiss them",
        'y',
        Reply::Back(UiAction::Command(Command::Dismiss(who))),
    )
}
