//! The game as the bot may see it.

use super::notes::{MapNotes, Notes};
use super::style::PlayStyle;
use crate::content::{Definitions, FlagId, Percent, Side};
use crate::engine::action::CommandKind;
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::engine::world::{Actor, Place};
use crate::grid::Pos;
use crate::travel::Chart;

#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub game: &'a Game,
    pub view: View<'a>,
    pub content: &'a Definitions,
    pub me: &'a Actor,
    pub notes: &'a Notes,
    /// The notes on the player's map.
    pub page: &'a MapNotes,
    pub habits: &'static PlayStyle,
    pub goal: Option<FlagId>,
}

impl<'a> Knowledge<'a> {
    pub fn chart(self) -> Chart<'a> {
        Chart::here(self.view).up_to_date()
    }

    pub fn place(self, pos: Pos) -> Place {
        Place { map: self.view.world.map.id, pos }
    }

    /// The order, unless the action menu would leave it out.
    pub fn allowed(self, command: CommandKind) -> Option<CommandKind> {
        self.game.plan(command).is_ok().then_some(command)
    }

    /// The enemies in sight, nearest first.
    pub fn foes(self) -> impl Iterator<Item = &'a Actor> + Clone {
        self.notes.foes.iter().filter_map(move |&id| self.view.world.map.actors.get(id))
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
        let meters = self.view.world.company().map(|actor| actor.hp);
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
        self.view.world.wallet.0.saturating_add(self.me.pack.count(self.content.rules.currency))
    }
}
