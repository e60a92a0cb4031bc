//! Whatever one merchant offers, goods and services alike.

pub mod counter;
mod goods;
mod services;
pub mod storage;
#[cfg(test)]
mod tests;

use counter::{Counter, Entry, ShopPage, Stock};

use super::character::arts;
use super::menus::listing::room;
use super::overlay::{Reply, UiAction};
use crate::content::{CreatureId, Runes, Shop, capitalise};
use crate::engine::action::{Aim, Command};
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, party};
use crate::text;
use crate::ui::keys::Intent;
use crate::ui::screens::overlay::Overlay;
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widgets::Row;

struct Merchant(CreatureId);

pub fn open(merchant: CreatureId) -> UiAction {
    UiAction::open(move |_| window(merchant))
}

pub fn window(merchant: CreatureId) -> impl Overlay {
    Counter::of(Merchant(merchant), 1)
}

fn stay_and_do(command: Command) -> Option<Reply> {
    Some(Reply::Do(UiAction::Command(command)))
}

/// Whether its prices follow from values, as in town.
fn is_market(shop: &Shop) -> bool {
    !shop.shelves.is_empty() || shop.buys_anything || shop.upgrades_gear()
}

fn has_twists(shop: &Shop) -> bool {
    shop.sells.iter().chain(&shop.buys).any(|offer| offer.twist.is_some())
}

fn has_goods(shop: &Shop) -> bool {
    is_market(shop) || [&shop.sells, &shop.buys, &shop.upgrades].iter().any(|it| !it.is_empty())
}

impl Merchant {
    /// Talk comes first, so that a stray Enter costs nothing.
    fn add_common_rows(&self, session: &Session, entries: &mut Vec<Entry>) {
        let view = session.view();
        let shop = &view.content.shops[self.0];
        let pack = &view.world.player().pack;
        let plain = |label: &str, reply| Entry {
            row: label.into(),
            reply,
            notes: vec![(view.content.creatures[self.0].about.to_string(), theme::DIM)],
            face: Some(self.0),
            ..Entry::default()
        };
        if !talk::pool(view, self.0).is_empty() {
            entries.insert(0, plain("Talk", stay_and_do(Command::Talk(Some(Aim::Kind(self.0))))));
        }
        if let Some(fee) = shop.bed {
            let rest = text::choice(session.game(), Command::Rest);
            let notes = vec![(format!("{}.", capitalise(&rest.detail)), theme::TEXT)];
            let row = Row::new("Rest in a bed", fee.0.to_string());
            entries.push(
                Entry { row, notes, face: Some(self.0), ..Entry::default() }
                    .doing(session, Command::Rest),
            );
        }
        let money = view.content.rules.currency;
        if pack.carries(money) {
            let runes = Runes(pack.count(money));
            let about = format!("Moves {runes} from your pack to your wallet, to spend.");
            entries.push(Entry {
                row: Row::new("Fill the wallet", format!("+{}", runes.0)),
                reply: stay_and_do(Command::Use(money.into())),
                notes: vec![(about, theme::TEXT)],
                ..Entry::default()
            });
        }
        if shop.trains {
            let about = "New ways to fight, bought with training points.".to_owned();
            let row = plain("Learn arts", Some(Reply::Do(arts::open())));
            entries.push(Entry { notes: vec![(about, theme::TEXT)], ..row });
        }
        if is_market(shop) {
            entries.push(plain(
                "Change your gear",
                Some(Reply::Do(UiAction::Intent(Intent::Character))),
            ));
        }
        entries.push(plain("Leave", Some(Reply::Close)));
    }
}

impl Stock for Merchant {
    fn title(&self, view: View<'_>) -> String {
        view.content.creatures[self.0].full_name()
    }

    fn pages(&self, session: &Session, chosen: usize) -> Vec<ShopPage> {
        let shop = &session.view().content.shops[self.0];
        let serves_party =
            !shop.spells.is_empty() || shop.revives.is_some() || !shop.hires.is_empty();
        let mut pages = Vec::new();
        if serves_party || !has_goods(shop) && !shop.trains {
            pages.push(services::party(session, shop));
        }
        if has_goods(shop) {
            pages.push(goods::pack(session, shop));
        }
        if shop.trains {
            pages.push(services::lessons(session, false));
        }

        let mut offers = Vec::new();
        if !shop.spells.is_empty() {
            offers.push(services::spells(session, shop, chosen));
        }
        if !shop.hires.is_empty() {
            offers.push(services::hires(session, shop));
        }
        if shop.trains {
            offers.push(services::lessons(session, true));
        }
        let wares = goods::wares(session, shop);
        let upgrades = goods::upgrades(session, shop);
        let improves = shop.upgrades_gear() || !shop.upgrades.is_empty();
        if !wares.entries.is_empty() || offers.is_empty() && !improves {
            offers.push(wares);
        }
        if improves {
            offers.push(upgrades);
        }
        self.add_common_rows(session, &mut offers[0].entries);
        pages.splice(1..1, offers);
        pages
    }

    fn footer(&self, view: View<'_>) -> [String; 2] {
        let shop = &view.content.shops[self.0];
        let world = view.world;
        let wallet = format!("Wallet: {}", world.wallet);
        let points = world.player().training();
        let aside = match shop {
            _ if shop.trains => return [format!("Training points: {points}"), wallet],
            _ if has_twists(shop) => "A deal marked ? may not go as listed".to_owned(),
            _ if !shop.hires.is_empty() => {
                format!("Henchmen {}/{}", world.party.members.len(), party::limit(view))
            }
            _ if is_market(shop) => room(view),
            _ => String::new(),
        };
        [wallet, aside]
    }
}
