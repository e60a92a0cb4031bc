//! The menus that offer what can be done.

use super::listing::{letter_of_item, pack_row};
use super::{Deed, Menu, Open, Overlay, Reply, menu};
use crate::action::{self, Order};
use crate::capability;
use crate::content::Traits;
use crate::describe::{self, Aimed, Choice};
use crate::rules::{Scene, gear, layout, magic, reach, shrine, trade};
use crate::ui::keys::{Intent, Key};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::Row;
use crate::world::{Stack, Stance};

impl Menu {
    /// Yes or no. The safe answer is the one chosen.
    pub fn question(title: &str, text: String, yes: char, reply: Reply) -> Self {
        let mut menu = menu(title);
        menu.say(text, theme::WARNING);
        menu.offer(Row { shortcut: Some('n'), ..Row::new("No", "") }, Reply::Close);
        menu.offer(Row { shortcut: Some(yes), ..Row::new("Yes, do it", "") }, reply);
        menu
    }

    pub fn offer_order(&mut self, session: &Session, order: Order) {
        self.offer(order_row(session, order), Reply::Finish(Deed::Order(order)));
    }

    pub fn offer_aim(&mut self, row: Row, aimed: Aimed) {
        self.offer(row, Reply::Finish(Deed::Open(Open::Aim(aimed))));
    }

    /// Only where the player may save.
    pub fn offer_save(&mut self, session: &Session) {
        if shrine::is_place_to_save(session.scene()) && !session.scene().world.permadeath {
            self.offer(Row::new("Save the game", ""), Reply::Finish(Deed::Open(Open::SaveName)));
        }
    }

    pub fn offer_intent(&mut self, label: &str, intent: Intent) {
        self.offer(Row::new(label, ""), Reply::Finish(Deed::Intent(intent)));
    }
}

/// An order that would be refused is shown dim, with the reason.
pub fn order_row(session: &Session, order: Order) -> Row {
    let Choice { label, detail, refusal } = describe::choice(session.game(), order);
    let is_disabled = refusal.is_some();
    Row { is_disabled, ..Row::new(label, refusal.map_or(detail, |why| why.to_string())) }
}

/// Everything possible here, so that arrows and Enter are enough to play.
pub fn here(session: &Session) -> Menu {
    let (scene, mut menu) = (session.scene(), menu("Actions"));
    for (merchant, shop) in trade::merchants(scene, scene.world.player()) {
        let service = match shop {
            _ if shop.trains => "Train with",
            _ if !shop.spells.is_empty() => "Ask the help of",
            _ if !shop.hires.is_empty() => "Hire from",
            _ if trade::wares(scene, shop).is_empty() && !shop.upgrades.is_empty() => "Upgrade at",
            _ => "Trade with",
        };
        let row = Row::new(format!("{service} {}", scene.def(merchant).the()), "");
        menu.offer(row, Reply::Finish(Deed::Open(Open::Shop(merchant.kind))));
    }
    if scene.world.map.has_in_reach(scene.world.player().pos, Traits::STASH) {
        menu.offer(Row::new("Open the stash", ""), Reply::Finish(Deed::Open(Open::Stash)));
    }
    for order in describe::orders_here(scene) {
        if order == Order::Drink {
            menu.offer_intent("Drink until full", Intent::Drink);
        }
        let mut row = order_row(session, order);
        // A carried thing has the capital of its letter, so that it moves no other row's.
        if let Some(letter) = letter_of_item(scene, order) {
            row = row.keeping_letter(Some(letter + layout::LETTERS));
        }
        menu.offer(row, Reply::Finish(Deed::Order(order)));
    }
    if describe::boons::waiting(scene) > 0 {
        menu.offer(Row::new("Choose how to grow", ""), Reply::Finish(Deed::Open(Open::LevelUp)));
    }
    menu.offer_save(session);
    let danger = describe::danger::brief(&session.outlook().waiting).unwrap_or_default();
    menu.offer(Row::new("Wait a turn", danger), Reply::Finish(Deed::Intent(Intent::Wait)));
    let here = scene.world.player().pos;
    let nearest_foe = scene.world.actors_in_view().into_iter().find(|other| other.is_hostile());
    let range = reach::weapon_range(scene, scene.world.player());
    if nearest_foe.is_some_and(|foe| foe.pos.distance(here) > range) {
        menu.offer_intent("Close with an enemy", Intent::Fight);
    }
    let has_party = !scene.world.party.members.is_empty();
    let shortcuts = [
        ("Aim your weapon", Intent::Fire, range > 1 && nearest_foe.is_some()),
        ("Cast a spell", Intent::Cast, !Aimed::spells(scene).is_empty()),
        ("Leap or swing", Intent::Leap, !Aimed::leaps(scene).is_empty()),
        ("Give the party an order", Intent::Orders, has_party),
    ];
    for (label, intent, _) in shortcuts.into_iter().filter(|&(.., matters)| matters) {
        menu.offer_intent(label, intent);
    }
    menu.offer_intent("Explore", Intent::Explore);
    menu.offer_intent("Map, and places to go", Intent::Overview);
    menu.offer_intent("Look around", Intent::Look);
    menu.offer_intent("Open your pack", Intent::Pack);
    menu.offer_intent("Character and gear", Intent::Character);
    if has_party {
        menu.offer_intent("Your party", Intent::Party);
    }
    menu.offer_intent("Journal", Intent::Journal);
    menu.offer_intent("Bestiary", Intent::Bestiary);
    menu.offer_intent("Help, messages, quit", Intent::Menu);
    menu
}

pub fn skills(session: &Session) -> Menu {
    let (orders, mut menu) = (describe::skill_orders(session.scene()), menu("Skills"));
    if orders.is_empty() && Aimed::leaps(session.scene()).is_empty() {
        menu.say("Skills come with weapons, and you carry none.", theme::DIM);
    }
    orders.into_iter().for_each(|order| menu.offer_order(session, order));
    offer_leaps(&mut menu, session);
    menu
}

fn offer_leaps(menu: &mut Menu, session: &Session) {
    for skill in Aimed::leaps(session.scene()) {
        let Choice { label, detail, .. } =
            describe::choice(session.game(), Order::Skill(skill, None));
        let is_disabled = Aimed::Skill(skill).targets(session.scene()).is_empty();
        menu.offer_aim(Row { is_disabled, ..Row::new(label, detail) }, Aimed::Skill(skill));
    }
}

pub fn leaps(session: &Session) -> Menu {
    let mut menu = menu("Leaps");
    offer_leaps(&mut menu, session);
    menu
}

/// Uses something that casts a spell, and asks at whom if there is a choice.
pub fn cast(scene: Scene<'_>, stack: &Stack) -> Deed {
    if action::aimed_spell(scene.content, stack).is_some() || scene.world.company().count() > 1 {
        Deed::Open(Open::Aim(Aimed::Item(stack.into())))
    } else {
        Deed::Order(Order::Use(stack.into()))
    }
}

pub fn spells(session: &Session) -> Menu {
    let scene = session.scene();
    let mut menu = menu(format!("Spells: {} MP", scene.world.player().mp));
    for stack in Aimed::spells(scene) {
        let wand = gear::wand(scene.content, stack);
        let cost = wand.map(|it| magic::cost(scene, scene.world.player(), it.spell));
        let detail = describe::choice(session.game(), Order::Use(stack.into())).detail;
        let is_disabled = cost.is_some_and(|cost| cost > scene.world.player().mp.now());
        let row = Row { detail, is_disabled, ..pack_row(scene, stack) };
        menu.offer(row, Reply::Finish(cast(scene, stack)));
    }
    menu
}

/// One order for every henchman.
pub fn orders(session: &Session) -> Menu {
    let mut menu = menu("Orders for the party");
    for (_, stance) in Stance::ALL {
        menu.offer_order(session, Order::Stance(stance, None));
    }
    menu
}

pub fn bed(session: &Session) -> Menu {
    let mut menu = menu("A place to rest");
    menu.offer_order(session, Order::Rest);
    menu.offer_save(session);
    menu.offer(Row::new("Leave", ""), Reply::Close);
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
    // A shop stays open for the next deal.
    let reply = if matches!(order, Order::Trade(..)) { Reply::Back } else { Reply::Finish };
    Box::new(Menu::question("Are you sure?", warning, yes, reply(Deed::Confirmed(order))))
}
