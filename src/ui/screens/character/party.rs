//! The party screen: a card for each henchman, with their standing order.

use ratatui::layout::{Position, Rect};

use crate::content::{CreatureId, capitalise};
use crate::engine::action::CommandKind;
use crate::engine::rules::{View, party};
use crate::engine::world::{Actor, Stance};
use crate::grid::Direction;
use crate::text;
use crate::text::character::sheet;
use crate::text::items;
use crate::ui::canvas::{Canvas, below, indent, row};
use crate::ui::keys::{Gesture, Intent, Key, KeyCode};
use crate::ui::screens::map::meters;
use crate::ui::screens::overlay::{Menu, Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::portrait;
use crate::ui::widgets::portrait::Wash;

/// Side by side. The screen scrolls to any more.
const CARDS: usize = 4;
const ORDERS: usize = Stance::ALL.len();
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

    fn draw_orders(
        &self,
        canvas: &mut Canvas<'_, '_>,
        area: Rect,
        member: &Actor,
        has_focus: bool,
    ) {
        for (nth, (name, stance)) in Stance::ALL.into_iter().enumerate() {
            let line = row(area, nth as u16);
            let stands = party::stance(member) == stance;
            let is_chosen = has_focus && nth == self.order(member);
            if is_chosen {
                canvas.tint(line, theme::CHOSEN_ROW);
                canvas.cursor = line.as_position();
            }
            let rest = canvas.text(line, if is_chosen { "> " } else { "  " }, theme::TITLE);
            let (mark, style) = if stands { ('•', theme::GOOD) } else { (' ', theme::DIM) };
            canvas.text(rest, &format!("({mark}) {}", capitalise(name)), style);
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

fn draw_card(
    view: View<'_>,
    canvas: &mut Canvas<'_, '_>,
    area: Rect,
    member: &Actor,
    has_focus: bool,
) {
    let is_fallen = member.hp.is_empty();
    let is_roomy = area.height > 20 && area.width >= 2 * portrait::WIDTH;
    let face = Rect { height: portrait::HEIGHT << u16::from(is_roomy), ..area };
    canvas.portrait(face, view, member.kind, is_fallen.then_some(Wash(theme::PANEL, 70)));
    let mut rest = below(area, face.height);
    let name = capitalise(&view.def(member).name);
    canvas.centred(rest, &name, if has_focus { theme::TITLE } else { theme::TEXT });
    rest = meters::meter(canvas.frame, below(rest, 1), "HP", member.hp, theme::HEALTH);
    rest = meters::experience(view, canvas.frame, rest, member);
    let mut figures = sheet::fighting(view, member);
    figures.truncate(if is_roomy { 4 } else { 2 });
    let purse = member.growth.as_ref().map_or(0, |growth| growth.purse.0);
    figures.push(("Purse".into(), purse.to_string()));
    rest = canvas.table(rest, &figures);
    if is_fallen {
        canvas.text(rest, "Fallen", theme::ALARM);
    } else {
        meters::conditions(view, canvas.frame, rest, member);
    }
}

impl Overlay for Party {
    fn draw(
        &mut self,
        frame: &mut ratatui::Frame,
        ctx: &mut crate::ui::DrawContext,
        session: &Session,
        _: Rect,
    ) {
        let canvas = &mut Canvas::new(frame, ctx);
        let view = session.view();
        let whole = canvas.area();
        let members: Vec<&Actor> = view.world.henchmen().collect();
        self.member = self.member.min(members.len().saturating_sub(1));
        let shown = members.len().clamp(1, CARDS) as u16;
        let title = format!("Party: {} of {} henchmen", members.len(), party::limit(view));
        let is_roomy = whole.width >= 108 && whole.height >= 32;
        let size = ((shown * (24 + GAP) - GAP).max(76), if is_roomy { 30 } else { 22 });
        canvas.veil(whole);
        let inner = canvas.panel(whole, size, &title, "←→ henchman  ↑↓ Enter order  Esc back");
        let body = Rect { height: inner.height - 4, ..inner };
        let width = ((body.width + GAP) / shown - GAP).min(24);
        let body = indent(body, (body.width + GAP - shown * (width + GAP)) / 2);
        self.cards.clear();
        let first = (self.member + 1).saturating_sub(CARDS);
        for (place, (nth, member)) in (0..shown).zip(members.iter().enumerate().skip(first)) {
            let card = Rect { width, ..indent(body, place * (width + GAP)) };
            let top = Rect { height: card.height - ORDERS as u16 - 1, ..card };
            draw_card(view, canvas, top, member, nth == self.member);
            let orders = canvas.heading(below(card, top.height), "Order");
            self.draw_orders(canvas, orders, member, nth == self.member);
            self.cards.push((nth, card, orders));
        }
        let Some(member) = members.get(self.member) else { return };
        let foot = canvas.heading(below(inner, body.height), &view.def(member).full_name());
        let (name, stance) = Stance::ALL[self.order(member)];
        let order = format!("{}: {}.", capitalise(name), text::stance_summary(stance));
        let rest = canvas.paragraph(foot, &order, theme::SPEECH);
        let kit: Vec<String> =
            member.pack.equipped().map(|it| items::name(view.content, it)).collect();
        canvas.paragraph(rest, &capitalise(&kit.join(", ")), theme::DIM);
    }

    fn press(&mut self, key: Key, session: &Session) -> Reply {
        let members: Vec<&Actor> = session.view().world.henchmen().collect();
        let clicked = key.click().and_then(|at| self.point_at(at));
        let is_outside = key.gesture() == Some(Gesture::RightClick) && clicked.is_none();
        let Some(member) = members.get(self.member).filter(|_| !is_outside) else {
            return Reply::Close;
        };
        let order = self.order(member);
        let count = members.len();
        let way = key.way().map_or((0, key.wheel().unwrap_or(0) as i32), Direction::offset);
        let turned =
            |nth: usize, by: i32, of: usize| (nth + of).saturating_add_signed(by as isize) % of;
        match (key.code, way) {
            (code, _) if code == KeyCode::Enter || clicked == Some(true) => {
                let command = CommandKind::Stance(Stance::ALL[order].1, Some(member.kind));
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
    Menu::question(
        &title,
        text.into(),
        'y',
        Reply::Back(UiAction::Command(CommandKind::Dismiss(who))),
    )
}
