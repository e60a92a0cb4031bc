//! What a battle has brought, gathered from its events.

use crate::content::{CreatureId, Exp, Level, capitalise, join_words};
use crate::engine::rules::View;
use crate::engine::world::{BattlePhase, Event, EventKind, Stack};
use crate::text::event::does;
use crate::text::items;

#[derive(Default)]
pub struct Spoils {
    /// Counts the battles that have begun.
    pub battles: u64,
    /// How the last one ended, once it has.
    pub outcome: Option<BattlePhase>,
    exp: u32,
    loot: Vec<Stack>,
    levels: Vec<(CreatureId, Level)>,
}

impl Spoils {
    pub fn note(&mut self, event: &Event) {
        match event.what {
            EventKind::Battle { phase: BattlePhase::Start, .. } => {
                *self = Self { battles: self.battles + 1, ..Self::default() };
            }
            _ if self.outcome.is_some() => {}
            EventKind::Battle { phase, .. } => self.outcome = Some(phase),
            EventKind::Exp { amount } => self.exp = self.exp.saturating_add(amount),
            EventKind::Level { who, level } => {
                self.levels.retain(|&(other, _)| other != who);
                self.levels.push((who, level));
            }
            EventKind::Loot { item, amount, .. } => {
                match self.loot.iter_mut().find(|stack| stack.item == item) {
                    Some(stack) => stack.count = stack.count.saturating_add(amount),
                    None => self.loot.push(Stack::new(item, amount)),
                }
            }
            _ => {}
        }
    }

    /// A sentence for each kind of gain.
    pub fn lines(&self, view: View<'_>) -> Vec<String> {
        let content = view.content;
        let loot = items::list(content, &self.loot);
        let risen = self
            .levels
            .iter()
            .map(|&(who, level)| format!("{} now level {level}", does(view, who, "are")));
        let risen = capitalise(&join_words(risen, "and"));
        let is_shared = view.world.company().count() > 1
            && self.loot.iter().any(|it| it.item == content.rules.currency);
        let sharing = if is_shared { " The party shares the runes." } else { "" };
        let lines = [
            (self.exp > 0).then(|| format!("Earned: {}.", Exp(self.exp))),
            (!loot.is_empty()).then(|| format!("Found: {loot}.{sharing}")),
            (!risen.is_empty()).then(|| format!("{risen}.")),
        ];
        lines.into_iter().flatten().collect()
    }
}
