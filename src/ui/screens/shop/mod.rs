//! Whatever one merchant offers, goods and services alike.

pub mod counter;
mod goods;
mod services;
pub mod storage;

use counter::{Counter, Entry, Page, Stall};

use super::menus::listing::room;
use super::overlay::{Open, Reply, UiAction};
use crate::content::{CreatureId, Runes, capitalise};
use crate::engine::action::{Aim, CommandKind};
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, party};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::Row;
use crate::{content, text};

pub type Shop = Counter<Merchant>;

pub struct Merchant(CreatureId);

impl Shop {
    pub fn new(merchant: CreatureId) -> Self {
        Self::of(Merchant(merchant), 1)
    }
}

fn doing(command: CommandKind) -> Option<Reply> {
    Some(Reply::Do(UiAction::CommandKind(command)))
}

/// Whether its prices follow from values, as in town.
fn is_market(shop: &content::Shop) -> bool {
    !shop.shelves.is_empty() || shop.buys_anything || shop.improves.is_some()
}

fn has_goods(shop: &content::Shop) -> bool {
    is_market(shop) || [&shop.sells, &shop.buys, &shop.upgrades].iter().any(|it| !it.is_empty())
}

impl Merchant {
    /// A row that is not goods, beside the merchant's face.
    fn plain(&self, view: View<'_>, row: Row, reply: Option<Reply>) -> Entry {
        let notes = vec![(view.content.creatures[self.0].about.to_string(), theme::DIM)];
        Entry { row, reply, notes, face: Some(self.0), ..Entry::default() }
    }

    /// Talk comes first, so that a stray Enter costs nothing.
    fn add_courtesies(&self, session: &Session, entries: &mut Vec<Entry>) {
        let view = session.view();
        let shop = &view.content.shops[self.0];
        let pack = &view.world.player().pack;
        let plain = |label: &str, reply| self.plain(view, Row::new(label, ""), reply);
        if !talk::pool(view, self.0).is_empty() {
            entries.insert(0, plain("Talk", doing(CommandKind::Talk(Some(Aim::Kind(self.0))))));
        }
        if let Some(fee) = shop.bed {
            let mut bed = self.plain(
                view,
                Row::new("Rest in a bed", fee.0.to_string()),
                doing(CommandKind::Rest),
            );
            let rest = text::choice(session.game(), CommandKind::Rest);
            bed.notes = vec![(format!("{}.", capitalise(&rest.detail)), theme::TEXT)];
            entries.push(services::unless_refused(session, CommandKind::Rest, bed));
        }
        let money = view.content.rules.currency;
        if pack.carries(money) {
            let label = format!("Pocket {}", Runes(pack.count(money)));
            entries.push(plain(&label, doing(CommandKind::Use(money.into()))));
        }
        if is_market(shop) {
            entries
                .push(plain("Change your gear", Some(Reply::Do(UiAction::Open(Open::Character)))));
        }
        entries.push(plain("Leave", Some(Reply::Close)));
    }
}

impl Stall for Merchant {
    fn title(&self, view: View<'_>) -> String {
        view.content.creatures[self.0].full_name()
    }

    fn pages(&self, session: &Session, chosen: usize) -> Vec<Page> {
        let shop = &session.view().content.shops[self.0];
        let tends = !shop.spells.is_empty() || shop.revives.is_some() || !shop.hires.is_empty();
        let mut pages = Vec::new();
        pages.extend(
            (tends || !has_goods(shop) && !shop.trains).then(|| services::party(session, shop)),
        );
        pages.extend(has_goods(shop).then(|| goods::pack(session, shop)));
        pages.extend(shop.trains.then(|| services::lessons(session, false)));

        let mut offers = Vec::new();
        offers.extend((!shop.spells.is_empty()).then(|| services::spells(session, shop, chosen)));
        offers.extend((!shop.hires.is_empty()).then(|| services::hires(session, shop)));
        offers.extend(shop.trains.then(|| services::lessons(session, true)));
        let wares = goods::wares(session, shop);
        let upgrades = goods::upgrades(session, shop);
        let improves = shop.improves.is_some() || !shop.upgrades.is_empty();
        offers
            .extend((!wares.entries.is_empty() || offers.is_empty() && !improves).then_some(wares));
        offers.extend(improves.then_some(upgrades));
        self.add_courtesies(session, &mut offers[0].entries);
        pages.splice(1..1, offers);
        pages
    }

    fn foot(&self, view: View<'_>) -> [String; 2] {
        let shop = &view.content.shops[self.0];
        let world = view.world;
        let wallet = format!("Wallet: {}", world.wallet);
        let points = world.player().training();
        let aside = match shop {
            _ if shop.trains => return [format!("Training points: {points}"), wallet],
            _ if shop.sells.iter().chain(&shop.buys).any(|offer| offer.twist.is_some()) => {
                "? the deal may turn".to_owned()
            }
            _ if !shop.hires.is_empty() => {
                format!("Henchmen {}/{}", world.party.members.len(), party::limit(view))
            }
            _ if is_market(shop) => room(view),
            _ => String::new(),
        };
        [wallet, aside]
    }
}
