//! The menus that offer what can be done.

use super::{Deed, Menu, Open, Overlay, Reply, menu};
use crate::action::Order;
use crate::capability;
use crate::content::{CreatureId, capitalise};
use crate::describe::{self, Choice};
use crate::rules::{Scene, shrine, trade};
use crate::ui::keys::{Intent, Key};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::Row;

impl Menu {
    /// Yes or no. The safe answer is the one chosen.
    pub fn question(title: &str, text: String, yes: char, deed: Deed) -> Self {
        let mut menu = menu(title);
        menu.say(text, theme::WARNING);
        menu.offer(Row { shortcut: Some('n'), ..Row::new("No", "") }, Reply::Close);
        menu.offer(Row { shortcut: Some(yes), ..Row::new("Yes, do it", "") }, Reply::Finish(deed));
        menu
    }

    /// An order that would be refused is shown dim, with the reason.
    pub fn offer_order(&mut self, session: &Session, order: Order) {
        let Choice { label, detail, refusal } = describe::choice(session.game(), order);
        let row = Row {
            is_disabled: refusal.is_some(),
            ..Row::new(label, refusal.map_or(detail, |why| why.to_string()))
        };
        self.offer(row, Reply::Finish(Deed::Order(order)));
    }

    /// Only where the player may save.
    pub fn offer_save(&mut self, session: &Session) {
        if shrine::is_in_reach(session.scene()) && !session.scene().world.permadeath {
            self.offer(Row::new("Save the game", ""), Reply::Finish(Deed::Open(Open::SaveName)));
        }
    }

    pub fn offer_intent(&mut self, label: &str, intent: Intent) {
        self.offer(Row::new(label, ""), Reply::Finish(Deed::Intent(intent)));
    }
}

/// Everything possible here, so that arrows and Enter are enough to play.
pub fn here(session: &Session) -> Menu {
    let (scene, mut menu) = (session.scene(), menu("Actions"));
    for (merchant, shop) in trade::merchants(scene, scene.world.player()) {
        let service =
            if shop.sells.is_empty() && shop.buys.is_empty() { "Upgrade at" } else { "Trade with" };
        let row = Row::new(format!("{service} {}", scene.def(merchant).the()), "");
        menu.offer(row, Reply::Finish(Deed::Open(Open::Shop(merchant.kind))));
    }
    for order in describe::orders_here(scene) {
        if order == Order::Drink {
            menu.offer_intent("Drink until full", Intent::Drink);
        }
        menu.offer_order(session, order);
    }
    menu.offer_save(session);
    menu.offer_intent("Wait a turn", Intent::Wait);
    let here = scene.world.player().pos;
    let nearest_foe = scene.world.actors_in_view().into_iter().find(|other| other.is_hostile());
    if nearest_foe.is_some_and(|foe| !foe.pos.is_beside(here)) {
        menu.offer_intent("Close with an enemy", Intent::Fight);
    }
    menu.offer_intent("Explore", Intent::Explore);
    menu.offer_intent("Map, and places to go", Intent::Overview);
    menu.offer_intent("Look around", Intent::Look);
    menu.offer_intent("Open your pack", Intent::Pack);
    menu.offer_intent("Help, messages, quit", Intent::Menu);
    menu
}

pub fn skills(session: &Session) -> Menu {
    let (orders, mut menu) = (describe::skill_orders(session.scene()), menu("Skills"));
    if orders.is_empty() {
        menu.say("Skills come with weapons, and you carry none.", theme::DIM);
    }
    orders.into_iter().for_each(|order| menu.offer_order(session, order));
    menu
}

/// The trips that can be made from here, or else the locks that keep them shut.
pub fn gate_orders(scene: Scene<'_>) -> Vec<Order> {
    let offers = capability::offers(scene).into_iter();
    offers.filter(|order| matches!(order, Order::Travel(..) | Order::Unlock(_))).collect()
}

pub fn destinations(session: &Session) -> Menu {
    let mut menu = menu("Where to?");
    gate_orders(session.scene()).into_iter().for_each(|order| menu.offer_order(session, order));
    menu.offer(Row::new("Stay here", ""), Reply::Close);
    menu
}

pub fn speech(session: &Session, speaker: CreatureId, text: &str) -> Menu {
    let mut menu = menu(capitalise(&session.scene().content.creatures[speaker].name));
    menu.say(format!("\"{text}\""), theme::SPEECH);
    menu.offer(Row::new("Take your leave", ""), Reply::Close);
    menu
}

pub fn shrine(session: &Session) -> Menu {
    let mut menu = menu("Shrine");
    menu.offer_order(session, Order::Rest);
    menu.offer_save(session);
    gate_orders(session.scene()).into_iter().for_each(|order| menu.offer_order(session, order));
    menu.offer(Row::new("Leave", ""), Reply::Close);
    menu
}

/// Asks before a dangerous order.
pub fn confirm(warning: String, order: Order, asked_by: Key) -> Box<dyn Overlay> {
    // `y` also moves, and a key that is held down must not answer its own question.
    let yes = if asked_by.character() == Some('y') { '!' } else { 'y' };
    Box::new(Menu::question("Are you sure?", warning, yes, Deed::Confirmed(order)))
}
