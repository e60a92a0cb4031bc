//! Whether a `Condition` holds.

use super::combat::{self, reach};
use super::item::gear;
use super::party::growth;
use super::{View, story};
use crate::content::Condition;
use crate::engine::world::{Actor, Dice};

impl View<'_> {
    /// Evaluates a condition with the player as its subject, and without dice.
    pub fn holds(self, condition: &Condition) -> bool {
        self.holds_for(condition, self.world.player(), None)
    }

    /// Evaluates a condition about `subject`. Without dice, `Chance` never holds.
    pub fn holds_for(
        self,
        condition: &Condition,
        subject: &Actor,
        mut dice: Option<&mut Dice>,
    ) -> bool {
        let world = self.world;
        let map = &world.map;
        let player = world.player();
        let in_battle = world.battle.is_some();
        let mut holds = |inner: &Condition| self.holds_for(inner, subject, dice.as_deref_mut());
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
            Condition::OnMap(id) => map.id == *id,
            Condition::OnOverworld => self.is_overworld(),
            Condition::InTheDark => map.plan().setting.dark,
            Condition::InBattle => in_battle,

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
            Condition::Alert => in_battle || subject.target.is_some(),
            Condition::Threatened => reach::is_threatened(self, subject),
            Condition::Phase(phase) => subject.phase >= *phase,
        }
    }
}
