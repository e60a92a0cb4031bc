//! What the search gets from those it meets: by talk, by trade and by beating them.

use rustc_hash::FxHashSet;

use super::holdings::Asset;
use super::task::{Supply, never, unless};
use super::{PlayerModel, Search, Task};
use crate::content::{
    Answer, BehaviourSpec, Condition, CreatureId, Effect, LineCue, LineId, Side, SpellId,
};
use crate::engine::rules::story::talk;
use crate::engine::world::Place;

/// Lines and spells can form a cycle, so each is followed only once.
#[derive(Default)]
pub struct Heard {
    lines: FxHashSet<(Place, CreatureId, LineId, Condition)>,
    /// The answers that a careless player gave on the spot.
    answers: FxHashSet<(CreatureId, LineId, usize)>,
    pub spells: FxHashSet<(Place, SpellId)>,
}

impl Search<'_> {
    /// Meets a creature that is present while `there` holds. The search assumes that any enemy can
    /// be beaten and any price paid.
    pub(super) fn meet(&mut self, at: Place, kind: CreatureId, there: &Condition) {
        if !self.met.insert((at, kind)) {
            return;
        }
        let definitions = self.atlas.definitions;
        let def = &definitions.creatures[kind];
        let shop = &definitions.shops[kind];
        let mut urgent = Vec::new();
        let lines = definitions.talk().map_or(&[][..], |talk| &talk[kind]);
        for cue in [LineCue::Urgent, LineCue::Idle] {
            for line in lines.iter().filter(|line| line.cue == cue) {
                if !line.effects.is_empty() || !line.choices.is_empty() {
                    let when = Condition::All(vec![there.clone(), unless(&urgent, &line.when)]);
                    let again = if line.once { never() } else { when.clone() };
                    self.queue_when(at, when, Task::Hear(kind, line.id, again));
                }
                if cue == LineCue::Urgent && !line.once {
                    urgent.push(&line.when);
                }
            }
        }
        if def.side == Side::Enemy {
            return self.defeat(at, kind);
        }
        self.queue_when(
            at,
            there.clone(),
            Task::Buy(shop.sells.iter().map(|it| it.item).collect()),
        );
        for shelf in &shop.shelves {
            let when = Condition::All(vec![there.clone(), shelf.when.clone()]);
            self.queue_when(at, when, Task::Buy(shelf.items.clone()));
        }
    }

    fn defeat(&mut self, at: Place, kind: CreatureId) {
        let def = &self.atlas.definitions.creatures[kind];
        BehaviourSpec::find(&def.behaviours, &mut |leaf| {
            match leaf {
                BehaviourSpec::Do(effects) => {
                    self.apply(at, effects, &never());
                    self.count(effects, u32::MAX);
                }
                BehaviourSpec::Summon(it) => {
                    self.queue(at, Task::Meet(it.creature));
                    self.count_defeats_without_limit(it.creature);
                }
                _ => {}
            }
            None::<()>
        });
        for phase in def.phases.iter() {
            self.apply(at, &phase.effects, &never());
        }
        self.gain(Asset::Defeat(kind));
        let mut sources = self.survey(at.map).spawners_at(at.pos);
        let supply =
            if sources.any(|it| it.creature == kind) { Supply::Endless } else { Supply::Once };
        if supply == Supply::Endless {
            self.count_defeats_without_limit(kind);
        }
        let drops = def.drops.iter().filter(|drop| drop.chance.percent() > 0);
        let runes = (def.runes.0 > 0).then_some(self.atlas.definitions.rules.currency);
        for item in drops.map(|drop| drop.item).chain(runes) {
            self.obtain(at, item, supply);
        }
        self.apply(at, &def.on_defeat, &never());
    }

    pub(super) fn hear(&mut self, at: Place, speaker: CreatureId, id: LineId, again: &Condition) {
        let Some(line) = talk::line(self.atlas.definitions, speaker, id) else { return };
        if self.heard.lines.insert((at, speaker, id, again.clone())) {
            self.apply(at, &line.effects, again);
            for answer in &line.choices {
                let when = match self.model {
                    PlayerModel::Lucky => answer.when.clone(),
                    PlayerModel::Careless(_) => {
                        Condition::All(vec![again.clone(), answer.when.clone()])
                    }
                };
                let again = if answer.once { never() } else { again.clone() };
                self.queue_when(at, when, Task::Apply(outcome(speaker, answer), again));
            }
        }
        if let PlayerModel::Careless(end) = self.model {
            let open = line.choices.iter().enumerate().filter(|&(nth, answer)| {
                self.holdings.allows(&answer.when, true)
                    && !self.heard.answers.contains(&(speaker, id, nth))
            });
            if let Some((nth, answer)) = end.of(open) {
                self.heard.answers.insert((speaker, id, nth));
                self.apply(at, &outcome(speaker, answer), again);
            }
        }
    }
}

fn outcome(speaker: CreatureId, answer: &Answer) -> Vec<Effect> {
    let reply = answer.then.map(|line| Effect::Say(speaker, line));
    answer.effects.iter().cloned().chain(reply).collect()
}
