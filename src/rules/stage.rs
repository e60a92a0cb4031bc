//! The two ways in which rules get at a game: to read it, and to change it.

use super::{birth, light, story};
use crate::content::{Combat, Condition, CreatureDef, CreatureId, GroundDef, Library, capitalise};
use crate::grid::Pos;
use crate::world::{Actor, ActorId, Dice, Event, Happening, Message, Origin, Tone, World};

/// Why a command was not carried out. A refused command changes nothing, not even the dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(crate) fn new(why: impl AsRef<str>) -> Self {
        Self(capitalise(why.as_ref()))
    }
}

/// A game to look at.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub content: &'a Library,
    pub world: &'a World,
}

impl<'a> Scene<'a> {
    #[inline]
    pub fn actor(self, id: ActorId) -> &'a Actor {
        &self.world.map.actors[id]
    }

    #[inline]
    pub fn def(self, actor: &Actor) -> &'a CreatureDef {
        &self.content.creatures[actor.kind]
    }

    /// `None` past the edge of the map.
    pub fn ground(self, pos: Pos) -> Option<&'a GroundDef> {
        self.world.map.terrain(pos).map(|terrain| &self.content.grounds[terrain.ground])
    }

    pub fn ground_name(self, pos: Pos) -> &'a str {
        self.ground(pos).map_or("edge of the world", |ground| &ground.name)
    }

    /// "you guard", "the bandit guards".
    pub fn does(self, actor: &Actor, verb: &str) -> String {
        let verb = match verb {
            _ if actor.id.is_player() => verb.to_owned(),
            "are" => "is".to_owned(),
            _ => format!("{verb}s"),
        };
        format!("{} {verb}", self.def(actor).the())
    }

    #[inline]
    pub fn is_overworld(self) -> bool {
        self.world.map.plan().setting.combat == Combat::Battle
    }

    pub fn holds(self, condition: &Condition) -> bool {
        match condition {
            Condition::Always => true,
            Condition::Flag(flag) => self.world.flags.contains(flag),
            Condition::Carries(item) => self.world.player().pack.carries(*item),
            Condition::Not(inner) => !self.holds(inner),
            Condition::All(inner) => inner.iter().all(|each| self.holds(each)),
            Condition::Any(inner) => inner.iter().any(|each| self.holds(each)),
            Condition::Holds(item, count) => self.world.player().pack.count(*item) >= *count,
            Condition::Wears(item) => {
                self.world.player().pack.equipped().any(|it| it.item == *item)
            }
            Condition::Affords(price) => self.world.wallet >= *price,
            Condition::Level(level) => self.world.player().level >= *level,
            Condition::Deaths(deaths) => self.world.deaths >= *deaths,
            Condition::Henchmen(count) => self.world.party.members.len() >= usize::from(*count),
            Condition::Defeated(kind, count) => {
                self.world.bestiary.get(kind).unwrap_or(&0) >= count
            }
            Condition::Visited(map) => self.world.map_by_id(*map).is_some(),
            Condition::Done(quest) => story::is_done(self, *quest),
            Condition::Ground(mark, ground) => {
                let map = &self.world.map;
                let mut marked =
                    map.plan().marked(*mark).filter_map(|pos| map.terrain(pos)).peekable();
                marked.peek().is_some() && marked.all(|terrain| terrain.ground == *ground)
            }
        }
    }
}

/// A game to change.
pub struct Stage<'a> {
    pub content: &'a Library,
    pub world: &'a mut World,
    pub dice: &'a mut Dice,
    pub events: &'a mut Vec<Event>,
}

impl Stage<'_> {
    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene { content: self.content, world: self.world }
    }

    #[inline]
    pub fn actor(&mut self, id: ActorId) -> &mut Actor {
        &mut self.world.map.actors[id]
    }

    /// An event with no line in the log.
    pub fn emit(&mut self, what: Happening) {
        self.events.push(Event { what, turn: self.world.turn, message: None });
    }

    pub fn report(&mut self, what: Happening, tone: Tone, text: impl AsRef<str>) {
        let text = Some(capitalise(text.as_ref())).filter(|text| !text.is_empty());
        let message = text.map(|text| Message { text, tone });
        self.events.push(Event { what, turn: self.world.turn, message });
    }

    /// Reports what the player sees happen at `pos`, and emits in silence what they do not.
    pub fn witness(
        &mut self,
        pos: Pos,
        what: Happening,
        tone: Tone,
        text: impl FnOnce(Scene<'_>) -> String,
    ) {
        if self.world.sees(pos) || self.world.battle.is_some() {
            let text = text(self.scene());
            self.report(what, tone, text);
        } else {
            self.emit(what);
        }
    }

    pub fn tell(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.report(Happening::Message, tone, text);
    }

    /// Reports that someone does something, if the player sees it: "the bandit guards{rest}".
    pub fn narrate(&mut self, who: ActorId, what: Happening, tone: Tone, verb: &str, rest: &str) {
        let scene = self.scene();
        let Some(actor) = scene.world.anyone(who) else { return };
        let text = format!("{}{rest}", scene.does(actor, verb));
        self.witness(actor.pos, what, tone, |_| text);
    }

    pub fn look_around(&mut self) {
        light::look_around(self.content, self.world);
    }

    /// Brings a creature into being on a free tile.
    pub fn spawn(&mut self, kind: CreatureId, pos: Pos, origin: Origin) -> ActorId {
        let (id, depth) = (self.world.next_id(), self.world.map.plan().setting.level);
        let def = &self.content.creatures[kind];
        self.world.map.add_actor(birth::create(self.content, id, kind, pos, origin, depth));
        let what = Happening::Spawn { kind, x: pos.x, y: pos.y };
        self.witness(pos, what, Tone::Minor, |_| format!("{} appears.", def.a()));
        id
    }
}
