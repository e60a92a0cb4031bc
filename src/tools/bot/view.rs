//! The game as the bot may see it.

use super::goals::objective::{Interaction, Target};
use super::notes::{MapNotes, Notes};
use super::style::PlayStyle;
use crate::chart::Chart;
use crate::content::{CreatureDef, Definitions, FlagId, ItemDef, Percent, Side};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::engine::world::{Actor, Place, Stack, World};
use crate::grid::Pos;

/// Everything that one decision may look at.
#[derive(Clone, Copy)]
pub struct BotView<'a> {
    pub game: &'a Game,
    pub view: View<'a>,
    pub world: &'a World,
    pub content: &'a Definitions,
    pub me: &'a Actor,
    pub notes: &'a Notes,
    /// The notes on the player's map.
    pub map_notes: &'a MapNotes,
    pub style: &'static PlayStyle,
    pub goal: Option<FlagId>,
}

impl<'a> BotView<'a> {
    pub fn chart(self) -> Chart<'a> {
        Chart::here(self.view).up_to_date()
    }

    /// Every map that the player has been to.
    pub fn charts(self) -> impl Iterator<Item = Chart<'a>> {
        Chart::all(self.view).map(Chart::up_to_date)
    }

    /// A target on the player's map.
    pub fn target(self, pos: Pos, interaction: Interaction) -> Target {
        Target { place: Place { map: self.world.map.id, pos }, interaction }
    }

    pub fn is_wary(self) -> bool {
        self.style.is_wary
    }

    /// How many strong remedies it likes to carry. A campaign's later fights are longer.
    pub fn stores(self) -> u32 {
        self.style.stores + self.style.stores * self.level() / 24
    }

    pub fn level(self) -> u32 {
        self.me.level.get()
    }

    /// What the player carries.
    pub fn stacks(self) -> impl Iterator<Item = &'a Stack> {
        self.me.pack.stacks().iter()
    }

    pub fn item(self, stack: &Stack) -> &'a ItemDef {
        &self.content.items[stack.item]
    }

    pub fn def(self, actor: &Actor) -> &'a CreatureDef {
        self.view.def(actor)
    }

    /// The command, unless the game would refuse it.
    pub fn allowed(self, command: Command) -> Option<Command> {
        self.game.plan(command).is_ok().then_some(command)
    }

    /// The enemies in sight, nearest first.
    pub fn foes(self) -> impl Iterator<Item = &'a Actor> + Clone {
        self.notes.foes.iter().filter_map(move |&id| self.world.map.actors.get(id))
    }

    /// The peaceful creatures that the player knows of on a map, and where to look for them.
    pub fn people(chart: Chart<'a>) -> impl Iterator<Item = (&'a Actor, Place)> {
        let peaceful = chart.map.actors.iter().filter(|actor| actor.side == Side::Neutral);
        peaceful.filter_map(move |actor| Some((actor, chart.place(chart.whereabouts(actor)?))))
    }

    /// The party's HP, and its maximum.
    pub fn party_hp(self) -> (u32, u32) {
        let meters = self.world.company().map(|actor| actor.hp);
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
        self.world.wallet.0.saturating_add(self.me.pack.count(self.content.rules.currency))
    }
}
