//! Whether a `Condition` holds.

use super::ability::modifier;
use super::combat::awareness::Awareness;
use super::combat::{self, ranks, reach};
use super::item::gear;
use super::party::growth;
use super::{View, story};
use crate::content::{Condition, LONGEST_REACH, Slot};
use crate::engine::world::{Actor, Dice};

impl View<'_> {
    /// Evaluates a condition with the player as its subject, and without dice.
    pub fn holds(self, condition: &Condition) -> bool {
        self.holds_for(condition, self.world.player(), None, None)
    }

    /// Evaluates a condition about `subject`. Without dice, `Chance` never holds.
    pub fn holds_for(
        self,
        condition: &Condition,
        subject: &Actor,
        other: Option<&Actor>,
        mut dice: Option<&mut Dice>,
    ) -> bool {
        let world = self.world;
        let map = &world.map;
        let player = world.player();
        let in_battle = world.battle.is_some();
        let mut holds =
            |inner: &Condition| self.holds_for(inner, subject, other, dice.as_deref_mut());
        let is_ground = |pos, ground| map.terrain(pos).is_some_and(|it| it.ground == ground);
        let has_item = |pos, item| map.items_at(pos).iter().any(|it| it.stack.item == item);
        let sees = |test: &dyn Fn(&Actor) -> bool| world.actors_in_view().into_iter().any(test);
        match condition {
            Condition::Always => true,
            Condition::Not(inner) => !holds(inner),
            Condition::All(inner) => inner.iter().all(holds),
            Condition::Any(inner) => inner.iter().any(holds),
            Condition::Story(inner) => holds(inner),
            Condition::Chance(chance) => {
                dice.is_some_and(|dice| dice.roll(*chance, subject.kind, "tries"))
            }

            Condition::Flag(flag) => world.flags.contains(flag),
            Condition::Counter(id, least) => world.mechanisms.counter(*id) >= *least,
            Condition::Switch(id) => world.mechanisms.switches.contains(id),
            Condition::Timer(id) => world.mechanisms.timers.contains_key(id),
            Condition::Carries(item) => player.pack.carries(*item),
            Condition::Holds(item, count) => player.pack.count(*item) >= *count,
            Condition::Wears(item) => player.pack.equipped().any(|it| it.item == *item),
            Condition::Affords(price) => world.wallet >= *price,
            Condition::Level(level) => player.level >= *level,
            Condition::Died => world.deaths > 0,
            Condition::Deaths(deaths) => world.deaths >= *deaths,
            Condition::Henchmen(count) => world.party.members.len() >= usize::from(*count),
            Condition::Defeated(kind, count) => world.bestiary.get(kind).unwrap_or(&0) >= count,
            Condition::Visited(id) => world.map_by_id(*id).is_some(),
            Condition::Done(quest) => self.has_finished(*quest),
            Condition::HasQuest => {
                world.quests.keys().any(|&it| story::next_step(self, it).is_some())
            }

            Condition::Ground(mark, ground) => {
                let mut marked = map.plan().marked(*mark).peekable();
                marked.peek().is_some() && marked.all(|pos| is_ground(pos, *ground))
            }
            Condition::Pressed(mark) => {
                let is_pressed = |pos| map.occupant(pos).is_some() || !map.items_at(pos).is_empty();
                let mut marked = map.plan().marked(*mark).peekable();
                marked.peek().is_some() && marked.all(is_pressed)
            }
            Condition::InRoom(mark) => map.plan().is_in_room(*mark, subject.pos),
            Condition::OnMap(id) => map.id == *id,
            Condition::OnOverworld => self.is_overworld(),
            Condition::InTheDark => map.plan().setting.dark,
            Condition::InBattle => in_battle,
            Condition::InRun => world.run.is_some(),

            Condition::Sees(kind) => sees(&|it| it.kind == *kind),
            Condition::SeesEnemy => sees(&Actor::is_hostile),
            Condition::SeesDeadly => sees(&|it| combat::is_deadly(self, it, subject)),
            Condition::SeesCalmed => sees(&|it| it.is_calmed),
            Condition::SeesWindUp => sees(&|it| it.wind_up.is_some()),
            Condition::SeesGround(ground) => {
                world.sight.positions().any(|pos| is_ground(pos, *ground))
            }
            Condition::SeesItem(item) => world.sight.positions().any(|pos| has_item(pos, *item)),

            Condition::Hurt(share) => subject.hp.is_under(*share),
            Condition::EnergyBelow(share) => subject.energy.is_under(*share),
            Condition::Has(status) => subject.has(*status),
            Condition::Ailing => {
                subject.statuses.iter().any(|it| self.content.statuses[it.status].ailment)
            }
            Condition::Armed => subject.pack.wielded().is_some(),
            Condition::Burdened => gear::is_burdened(self.content, subject),
            Condition::CouldWear => {
                let stacks = subject.pack.stacks().iter();
                let mut armour = stacks.filter_map(|it| self.content.items[it.item].armour);
                armour.any(|armour| subject.pack.in_slot(armour.slot).is_none())
            }
            Condition::GainWaiting => growth::is_gain_waiting(self.content, subject),
            Condition::HasTraining => subject.training() > 0,
            Condition::OnGround(ground) => is_ground(subject.pos, *ground),
            Condition::OnItem => !map.items_at(subject.pos).is_empty(),
            Condition::FoeWithin(range) => {
                let is_foe = |other: &&Actor| other.side.opposes(subject.side);
                let is_near = || self.arena().in_range(subject, (*range).into()).iter().any(is_foe);
                self.arena().is_seen(subject.pos) && is_near()
            }
            Condition::Alert => in_battle || subject.target.is_some_and(|it| !it.is_noise),
            Condition::Threatened => reach::is_threatened(self, subject),
            Condition::Phase(phase) => subject.phase >= *phase,
            Condition::Is(quality) => modifier::is_always(self, subject, *quality),
            Condition::Kind(kind) => subject.kind == *kind,
            Condition::Boss => self.def(subject).boss,
            Condition::Asleep => subject.is_asleep,
            Condition::Unaware => {
                subject.is_hostile() && Awareness::of(self, subject) != Awareness::Hunting
            }
            Condition::Guarding => subject.is_guarding,
            Condition::Flanked => {
                let near = if in_battle {
                    ranks::around(world, subject.pos)
                } else {
                    self.arena().beside(subject)
                };
                near.iter().filter(|it| it.side.opposes(subject.side)).count() >= 2
            }
            Condition::Allies(count, range) => self.allies(subject, *range) >= usize::from(*count),
            Condition::Cornered => {
                !in_battle && subject.pos.neighbours().filter(|&pos| map.is_safe(pos)).count() <= 3
            }
            Condition::Shoots => {
                combat::arms(self.content, subject, subject.pack.wielded()).is_ranged
            }
            Condition::Shielded => {
                let held = subject.pack.in_slot(Slot::OffHand);
                held.is_some_and(|it| gear::piece_block(self.content, it).is_some())
            }
            Condition::Wields(family) => {
                let weapon = subject
                    .pack
                    .wielded()
                    .and_then(|it| self.content.items[it.item].weapon.as_ref());
                weapon.is_some_and(|it| it.family == Some(*family))
            }
            Condition::InField(kind) if in_battle => {
                ranks::fields_on(world, subject).iter().any(|it| it.kind == *kind)
            }
            Condition::InField(kind) => map.has_field(subject.pos, *kind),
            Condition::OnMaterial(material) => {
                self.ground(subject.pos).is_some_and(|it| it.material == Some(*material))
            }

            Condition::Other(inner) => {
                other.is_some_and(|other| self.holds_for(inner, other, Some(subject), dice))
            }
            Condition::Faces if in_battle => other.is_some(),
            Condition::Faces => other.is_some_and(|other| faces(subject, other)),
            Condition::Within(range) if in_battle => other
                .is_some_and(|it| *range > 1 || ranks::of(world, it) == ranks::of(world, subject)),
            Condition::Within(range) => {
                other.is_some_and(|other| other.pos.distance(subject.pos) <= u32::from(*range))
            }
        }
    }

    fn allies(self, subject: &Actor, range: u8) -> usize {
        let is_ally = |it: &&Actor| it.side == subject.side;
        if !self.arena().has_tiles() {
            return self
                .arena()
                .in_range(subject, range.into())
                .into_iter()
                .filter(is_ally)
                .count();
        }
        let rings =
            (1..=range.min(LONGEST_REACH).into()).flat_map(|radius| subject.pos.ring(radius));
        rings.filter_map(|pos| self.world.map.actor_at(pos)).filter(is_ally).count()
    }
}

/// Whether `other` is straight ahead of `subject`, or half a right angle to either side.
fn faces(subject: &Actor, other: &Actor) -> bool {
    let ways = subject.facing.zip(subject.pos.direction_to(other.pos));
    ways.is_some_and(|(facing, way)| {
        facing.offset().0 * way.offset().0 + facing.offset().1 * way.offset().1 > 0
    })
}
