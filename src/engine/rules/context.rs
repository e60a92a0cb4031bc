//! A game to change, and the events that tell of it.

use super::View;
use super::combat::birth;
use super::ground::light;
use crate::content::{Condition, CreatureId, Definitions};
use crate::engine::world::{Actor, ActorId, Dice, Event, EventKind, Origin, World};
use crate::grid::Pos;

pub struct Context<'a> {
    pub content: &'a Definitions,
    pub world: &'a mut World,
    pub dice: &'a mut Dice,
    pub events: &'a mut Vec<Event>,
}

impl Context<'_> {
    #[inline]
    pub fn view(&self) -> View<'_> {
        View { content: self.content, world: self.world }
    }

    #[inline]
    pub fn actor(&mut self, id: ActorId) -> &mut Actor {
        &mut self.world.map.actors[id]
    }

    /// Records an event that the player notices.
    pub fn report(&mut self, what: impl Into<EventKind>) {
        self.record(what.into(), true);
    }

    /// Records an event that the player notices only if they see the tile.
    pub fn report_at(&mut self, pos: Pos, what: EventKind) {
        self.record(what, self.view().arena().is_seen(pos));
    }

    /// Records an event that the player notices only if they see the actor.
    pub fn report_about<E: Into<EventKind>>(
        &mut self,
        who: ActorId,
        what: impl FnOnce(CreatureId) -> E,
    ) {
        if let Some(actor) = self.world.anyone(who) {
            self.report_at(actor.pos, what(actor.kind).into());
        }
    }

    pub fn record(&mut self, what: EventKind, is_noticed: bool) {
        self.events.push(Event { is_noticed, ..Event::new(what, self.world.turn) });
    }

    /// Whether a condition holds for the player, with a roll for each `Chance` in it.
    pub fn rolls(&mut self, condition: &Condition) -> bool {
        let view = View { content: self.content, world: self.world };
        view.holds_for(condition, view.world.player(), None, Some(self.dice))
    }

    pub fn look_around(&mut self) {
        light::look_around(self.content, self.world);
    }

    /// Brings a creature into being on a free tile.
    pub fn spawn(&mut self, kind: CreatureId, pos: Pos, origin: Origin) -> ActorId {
        let id = self.world.next_id();
        let depth = self.world.map.plan().setting.level;

        self.world.map.add_actor(birth::create(self.content, id, kind, pos, origin, depth));
        self.report_at(pos, EventKind::Spawn { kind, x: pos.x, y: pos.y });
        id
    }
}
