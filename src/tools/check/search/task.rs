//! The things that the search can do once a condition holds, and their results.

use pathfinding::prelude::bfs_reach;

use super::holdings::Asset;
use super::{PlayerModel, Search, Step};
use crate::content::{
    Condition, CreatureId, Definitions, Destination, Effect, Gift, ItemId, LineId, QuestId,
    SkillId, TerrainSpec,
};
use crate::engine::rules::story::talk;
use crate::engine::world::Place;

/// A task, where it is done, and the condition that it waits for.
pub struct PlacedTask {
    pub at: Place,
    pub when: Condition,
    pub kind: Task,
}

/// Something that the player can do. Where a variant holds a condition, the task can be repeated
/// for as long as that is true.
pub enum Task {
    Apply(Vec<Effect>, Condition),
    Travel(Destination),
    Turn(TerrainSpec),
    /// Steps where someone stood in the way.
    Pass,
    Meet(CreatureId),
    Buy(Vec<ItemId>),
    Hear(CreatureId, LineId, Condition),
    Learn(SkillId),
    /// Begins a quest if the number is 0, and otherwise finishes the step with that number.
    Advance(QuestId, usize),
}

/// Whether an item can be had again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    Once,
    Endless,
}

pub fn never() -> Condition {
    Condition::Any(Vec::new())
}

/// `when`, while none of `rivals` holds.
pub fn unless(rivals: &[&Condition], when: &Condition) -> Condition {
    let rivals = Condition::Any(rivals.iter().map(|&it| it.clone()).collect());
    Condition::All(vec![when.clone(), Condition::Not(rivals.into())])
}

impl Task {
    /// Whether doing it could bring `asset`, with no more walking.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn could_bring(&self, definitions: &Definitions, asset: Asset) -> bool {
        let brings = |effects: &[Effect]| {
            Effect::all(effects).into_iter().any(|effect| match *effect {
                Effect::Give(gift) => asset == Asset::Item(gift.item),
                Effect::SetFlag(flag) => asset == Asset::Flag(flag),
                Effect::Add(id, _) | Effect::SetCounter(id, _) => {
                    matches!(asset, Asset::Count(counter, _) if counter == id)
                }
                Effect::SwitchOn(id) | Effect::Toggle(id) => asset == Asset::Switch(id),
                Effect::StartTimer(ref timer) => asset == Asset::Timer(timer.id),
                Effect::Teleport(way) => asset == Asset::Visit(way.map),
                Effect::Spawn(ref kinds) => kinds.iter().any(|&it| asset == Asset::Defeat(it)),
                Effect::Heal(_)
                | Effect::Hp(_)
                | Effect::Refresh(_)
                | Effect::Energy(_)
                | Effect::Mp(_)
                | Effect::RaiseMaxHp(_)
                | Effect::RaiseMaxMp(_)
                | Effect::Harm(_)
                | Effect::Afflict(_)
                | Effect::Cure(_)
                | Effect::CureAll
                | Effect::Exp(_)
                | Effect::Take(_)
                | Effect::Pay(_)
                | Effect::Tell(_)
                | Effect::Show(_)
                | Effect::Say(..)
                | Effect::Become(_)
                | Effect::Change(..)
                | Effect::Wither(_)
                | Effect::Cast(_)
                | Effect::Morph(_)
                | Effect::Vanish
                | Effect::Win
                | Effect::Lose
                | Effect::SwitchOff(_)
                | Effect::StopTimer(_)
                | Effect::Strike(_)
                | Effect::Wound(_)
                | Effect::Inflict(_)
                | Effect::Drain(_)
                | Effect::Tire(_)
                | Effect::Steal(_)
                | Effect::Guard
                | Effect::Focus { .. }
                | Effect::Forget
                | Effect::Sleep
                | Effect::Split
                | Effect::Push(_)
                | Effect::Pull(_)
                | Effect::Swap
                | Effect::Blink
                | Effect::Retreat(_)
                | Effect::Field(_)
                | Effect::Clear(_)
                | Effect::Gust(_)
                | Effect::Scar(_)
                | Effect::Noise(_)
                | Effect::Dash { .. }
                | Effect::Me(_)
                | Effect::Around { .. }
                | Effect::If { .. } => false,
            })
        };
        match *self {
            Self::Apply(ref effects, _) => brings(effects),
            Self::Travel(way) => asset == Asset::Visit(way.map),
            Self::Meet(kind) => {
                asset == Asset::Defeat(kind) || brings(&definitions.creatures[kind].on_defeat)
            }
            Self::Buy(ref items) => items.iter().any(|&item| asset == Asset::Item(item)),
            Self::Hear(speaker, line, _) => {
                all_that_follows(definitions, speaker, line).into_iter().any(brings)
            }
            Self::Advance(quest, _) => {
                let def = &definitions.quests[quest];
                asset == Asset::Quest(quest)
                    || brings(&def.rewards)
                    || def.steps.iter().any(|step| brings(&step.effects))
            }
            Self::Turn(_) | Self::Pass | Self::Learn(_) => false,
        }
    }
}

impl Search<'_> {
    pub(super) fn perform(&mut self, PlacedTask { at, when, kind }: PlacedTask) {
        match kind {
            Task::Apply(effects, again) => self.apply(at, &effects, &again),
            Task::Travel(way) => {
                self.note_exit(at);
                self.travel(way);
            }
            Task::Turn(spec) => self.alter(at, &spec),
            Task::Pass => self.step_onto(at),
            Task::Meet(kind) => self.meet(at, kind, &when),
            Task::Buy(items) => {
                for item in items {
                    self.obtain(at, item, Supply::Endless);
                }
            }
            Task::Hear(speaker, line, again) => self.hear(at, speaker, line, &again),
            Task::Learn(skill) => self.has_moved |= self.skills.insert(skill),
            Task::Advance(quest, done) => self.advance(at, quest, done),
        }
    }

    pub(super) fn await_skills(&mut self, at: Place) {
        let definitions = self.atlas.definitions;
        let learned =
            definitions.skills.iter().filter_map(|(id, it)| Some((id, it.known_when.clone()?)));
        let wielded = definitions.items.iter().filter_map(|(item, def)| {
            Some((def.weapon.as_ref()?.skill?, Condition::Carries(item)))
        });
        for (skill, when) in learned.chain(wielded) {
            if definitions.skills[skill].aim.is_movement() {
                self.queue_when(at, when, Task::Learn(skill));
            }
        }
    }

    pub(super) fn await_quests(&mut self, at: Place) {
        for (quest, def) in self.atlas.definitions.quests.iter() {
            self.queue_when(at, def.begins.clone(), Task::Advance(quest, 0));
        }
    }

    fn advance(&mut self, at: Place, quest: QuestId, done: usize) {
        let def = &self.atlas.definitions.quests[quest];
        if let Some(step) = done.checked_sub(1).map(|nth| &def.steps[nth]) {
            self.apply(at, &step.effects, &never());
        }
        let Some(next) = def.steps.get(done) else {
            self.gain(Asset::Quest(quest));
            return self.apply(at, &def.rewards, &never());
        };
        // A step's effects happen where the player is, and that is where the journal sent them.
        let there = next.map.and_then(|map| self.atlas.landing(Destination { map, at: None }));
        self.queue_when(there.unwrap_or(at), next.until.clone(), Task::Advance(quest, done + 1));
    }

    pub(super) fn receive(&mut self, at: Place, gifts: &[Gift]) {
        for gift in gifts.iter().filter(|gift| gift.amount > 0) {
            self.obtain(at, gift.item, Supply::Once);
            self.count_more(gift.item, gift.amount - 1);
        }
    }

    pub(super) fn obtain(&mut self, at: Place, item: ItemId, supply: Supply) {
        let def = &self.atlas.definitions.items[item];
        let is_lost = self.model != PlayerModel::Lucky && supply == Supply::Once && !def.essential;
        if is_lost && !def.on_touch {
            self.lost_items.entry(item).or_insert(at);
            self.finish_steps_with(item);
        } else if self.gain(Asset::Item(item)) {
            let mut lists = vec![def.effects_at(0), def.effects_at(1)];
            lists.dedup();
            for effects in lists.into_iter().map(<[Effect]>::to_vec) {
                let again = if def.lasting { Condition::Always } else { never() };
                self.queue(at, Task::Apply(effects, again));
            }
        } else {
            self.count_more(item, 1);
        }
        if supply == Supply::Endless {
            self.count_more(item, u32::MAX);
        }
    }

    /// A quest's step that waits for an item is finished as soon as that is picked up, before even a
    /// careless player can lose it.
    fn finish_steps_with(&mut self, item: ItemId) {
        let mut with_it = self.holdings.clone();
        with_it.add(Asset::Item(item));
        for step in &mut self.waiting {
            if let Step::Try(PlacedTask { when, kind: Task::Advance(..), .. }) = step
                && with_it.allows(when, true)
            {
                *when = Condition::Always;
            }
        }
        self.steps.append(&mut self.waiting);
    }

    /// Follows effects. Their cause can be repeated for as long as `again` holds.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn apply(&mut self, at: Place, effects: &[Effect], again: &Condition) {
        for effect in effects {
            match effect {
                Effect::Give(gift) if gift.amount > 0 => {
                    self.obtain(at, gift.item, Supply::Once);
                    self.count_more(
                        gift.item,
                        if *again == never() { gift.amount - 1 } else { u32::MAX },
                    );
                    // A gift that comes again is as good as a shop.
                    if self.model != PlayerModel::Lucky {
                        self.queue_when(at, again.clone(), Task::Buy(vec![gift.item]));
                    }
                }
                Effect::SetFlag(flag) => {
                    self.gains += usize::from(self.gain(Asset::Flag(*flag)));
                    if self.goals.contains(flag) {
                        self.note_exit(at);
                    }
                }
                Effect::Add(counter, amount) if *amount > 0 => {
                    let is_repeatable = *again != never();
                    self.raise(
                        *counter,
                        if is_repeatable { u32::MAX } else { amount.unsigned_abs() },
                    );
                }
                Effect::SetCounter(counter, value) => self.raise(*counter, *value),
                Effect::SwitchOn(switch) | Effect::Toggle(switch) => {
                    self.gains += usize::from(self.gain(Asset::Switch(*switch)));
                }
                Effect::StartTimer(timer) => {
                    self.gain(Asset::Timer(timer.id));
                    self.apply(at, &timer.effects, again);
                }
                Effect::Win | Effect::Lose => self.note_exit(at),
                Effect::Become(spec) => self.alter(at, spec),
                Effect::Change(mark, spec) => {
                    for pos in self.survey(at.map).plan.marked(*mark) {
                        self.alter(Place { pos, ..at }, spec);
                    }
                }
                Effect::Spawn(kinds) => {
                    for &kind in kinds.iter() {
                        self.count_defeats_without_limit(kind);
                        self.queue(at, Task::Meet(kind));
                    }
                }
                Effect::Morph(kind) => self.queue(at, Task::Meet(*kind)),
                Effect::Say(speaker, line) => {
                    self.queue(at, Task::Hear(*speaker, *line, again.clone()))
                }
                Effect::Cast(spell) if self.heard.spells.insert((at, *spell)) => {
                    let effects = self.atlas.definitions.spells[*spell].effects.clone();
                    self.queue(at, Task::Apply(effects, again.clone()));
                }
                Effect::Teleport(way) => {
                    self.teleports.push((at, *way));
                    self.queue(at, Task::Travel(*way));
                }
                Effect::If { when, then, otherwise } => {
                    self.branch(at, when.clone(), then, again);
                    self.branch(at, Condition::Not(when.clone().into()), otherwise, again);
                }
                Effect::Heal(_)
                | Effect::Hp(_)
                | Effect::Refresh(_)
                | Effect::Energy(_)
                | Effect::Mp(_)
                | Effect::RaiseMaxHp(_)
                | Effect::RaiseMaxMp(_)
                | Effect::Harm(_)
                | Effect::Afflict(_)
                | Effect::Cure(_)
                | Effect::CureAll
                | Effect::Exp(_)
                | Effect::Give(_)
                | Effect::Add(..)
                | Effect::SwitchOff(_)
                | Effect::StopTimer(_)
                | Effect::Take(_)
                | Effect::Pay(_)
                | Effect::Tell(_)
                | Effect::Show(_)
                | Effect::Wither(_)
                | Effect::Cast(_)
                | Effect::Strike(_)
                | Effect::Wound(_)
                | Effect::Inflict(_)
                | Effect::Drain(_)
                | Effect::Tire(_)
                | Effect::Steal(_)
                | Effect::Guard
                | Effect::Focus { .. }
                | Effect::Forget
                | Effect::Sleep
                | Effect::Split
                | Effect::Push(_)
                | Effect::Pull(_)
                | Effect::Swap
                | Effect::Blink
                | Effect::Retreat(_)
                | Effect::Field(_)
                | Effect::Clear(_)
                | Effect::Gust(_)
                | Effect::Scar(_)
                | Effect::Noise(_)
                | Effect::Dash { .. }
                | Effect::Vanish => {}
                Effect::Me(effects) | Effect::Around { effects, .. } => {
                    self.apply(at, effects, again)
                }
            }
        }
    }

    /// A careless player gets the branch that holds now, and any other only by coming again.
    fn branch(&mut self, at: Place, when: Condition, effects: &[Effect], again: &Condition) {
        let both = Condition::All(vec![again.clone(), when.clone()]);
        if self.holdings.allows(&when, true) {
            self.apply(at, effects, &both);
        } else if !effects.is_empty() {
            let when = if self.model == PlayerModel::Lucky { when } else { both.clone() };
            self.queue_when(at, when, Task::Apply(effects.to_vec(), both));
        }
    }
}

/// The effects of a line, and of every answer and reply that it leads to.
fn all_that_follows(
    definitions: &Definitions,
    speaker: CreatureId,
    first: LineId,
) -> Vec<&[Effect]> {
    let line = |id| talk::line(definitions, speaker, id);
    let answers = |id| line(id).map_or(&[][..], |line| &line.choices);
    let mut effects = Vec::new();
    for id in bfs_reach(first, |&id| answers(id).iter().filter_map(|answer| answer.then)) {
        effects.extend(line(id).map(|line| &line.effects[..]));
        effects.extend(answers(id).iter().map(|answer| &answer.effects[..]));
    }
    effects
}
