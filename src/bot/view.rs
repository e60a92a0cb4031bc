//! The game as the bot may see it.

use super::notes::{Notes, Page};
use super::style::Temper;
use crate::action::Order;
use crate::content::{FlagId, Library, Percent, Side};
use crate::game::{Chart, Game};
use crate::grid::Pos;
use crate::rules::Scene;
use crate::world::{Actor, Place};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub game: &'a Game,
    pub scene: Scene<'a>,
    pub content: &'a Library,
    pub me: &'a Actor,
    pub notes: &'a Notes,
    /// The notes on the player's map.
    pub page: &'a Page,
    pub temper: &'static Temper,
    pub goal: Option<FlagId>,
}

impl<'a> View<'a> {
    pub fn chart(self) -> Chart<'a> {
        Chart::here(self.scene).up_to_date()
    }

    pub fn place(self, pos: Pos) -> Place {
        Place { map: self.scene.world.map.id, pos }
    }

    /// The order, unless the action menu would leave it out.
    pub fn allowed(self, order: Order) -> Option<Order> {
        self.game.plan(order).is_ok().then_some(order)
    }

    /// The enemies in sight, nearest first.
    pub fn foes(self) -> impl Iterator<Item = &'a Actor> + Clone {
        self.notes.foes.iter().filter_map(move |&id| self.scene.world.map.actors.get(id))
    }

    /// The peaceful whom the player knows of on a map, and where to look for them.
    pub fn people(chart: Chart<'a>) -> impl Iterator<Item = (&'a Actor, Place)> {
        let peaceful = chart.map.actors.iter().filter(|actor| actor.side == Side::Neutral);
        peaceful.filter_map(move |actor| {
            Some((actor, Place { map: chart.map.id, pos: chart.whereabouts(actor)? }))
        })
    }

    /// The HP of those who stand, and its maximum.
    pub fn party_hp(self) -> (u32, u32) {
        let meters = self.scene.world.company().map(|actor| actor.hp);
        meters.fold((0, 0), |(now, max), hp| (now + hp.now(), max + hp.max()))
    }

    /// Whether the player, or the party as a whole, is under this share of HP.
    pub fn is_hurt(self, under: Percent) -> bool {
        let (now, max) = self.party_hp();
        self.me.hp.is_under(under) || now < under.of(max)
    }

    /// Levels whose gains wait for a rest.
    pub fn levels_waiting(self) -> u32 {
        let rested = self.me.growth.as_ref().map_or(self.me.level, |growth| growth.rested_level);
        self.me.level.get().saturating_sub(rested.get())
    }

    /// In the wallet and the pack together.
    pub fn wealth(self) -> u32 {
        self.scene.world.wallet.0.saturating_add(self.me.pack.count(self.content.rules.currency))
    }
}
