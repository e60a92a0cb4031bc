//! A game to change, and the events that tell of it.

use super::View;
use super::combat::birth;
use super::ground::light;
use crate::content::{CreatureId, Definitions, capitalise};
use crate::engine::world::{Actor, ActorId, Dice, Event, EventKind, Message, Origin, Tone, World};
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

    /// An event with no line in the log.
    pub fn emit(&mut self, what: EventKind) {
        self.events.push(Event { what, turn: self.world.turn, message: None });
    }

    pub fn report(&mut self, what: EventKind, tone: Tone, text: impl AsRef<str>) {
        let text = Some(capitalise(text.as_ref())).filter(|text| !text.is_empty());
        let message = text.map(|text| Message { text, tone });
        self.events.push(Event { what, turn: self.world.turn, message });
    }

    /// Reports what the player sees happen at `pos`, and emits in silence what they do not.
    pub fn witness(
        &mut self,
        pos: Pos,
        what: EventKind,
        tone: Tone,
        text: impl FnOnce(View<'_>) -> String,
    ) {
        if self.world.sees(pos) || self.world.battle.is_some() {
            let text = text(self.view());
            self.report(what, tone, text);
        } else {
            self.emit(what);
        }
    }

    pub fn tell(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.report(EventKind::Message, tone, text);
    }

    /// Reports that someone does something, if the player sees it: "the bandit guards{rest}".
    pub fn narrate(&mut self, who: ActorId, what: EventKind, tone: Tone, verb: &str, rest: &str) {
        let view = self.view();
        let Some(actor) = view.world.anyone(who) else { return };
        let text = format!("{}{rest}", view.does(actor, verb));
        self.witness(actor.pos, what, tone, |_| text);
    }

    pub fn look_around(&mut self) {
        light::look_around(self.content, self.world);
    }

    /// Brings a creature into being on a free tile.
    pub fn spawn(&mut self, kind: CreatureId, pos: Pos, origin: Origin) -> ActorId {
        let id = self.world.next_id();
        let depth = self.world.map.plan().setting.level;
        let def = &self.content.creatures[kind];
        self.world.map.add_actor(birth::create(self.content, id, kind, pos, origin, depth));
        let what = EventKind::Spawn { kind, x: pos.x, y: pos.y };
        self.witness(pos, what, Tone::Minor, |_| format!("{} appears.", def.a()));
        id
    }
}
