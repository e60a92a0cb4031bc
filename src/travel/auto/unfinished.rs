//! What was interrupted, so that one key can carry it on.

use super::{AutoAction, AutoGoal, StopReason};
use crate::content::MapId;
use crate::engine::rules::{Refusal, View, story};

/// A fight displaces nothing, and a recovery does not displace a walk. So the player can fight,
/// heal, and then walk on.
#[derive(Default)]
pub struct Unfinished {
    walk: Option<Paused>,
    recovery: Option<Paused>,
}

#[derive(Clone, Copy)]
struct Paused {
    goal: AutoGoal,
    map: MapId,
    deaths: u32,
}

impl Paused {
    fn still_applies(&self, view: View<'_>) -> bool {
        match self.goal {
            AutoGoal::Pursue(quest) => story::next_step(view, quest).is_some(),
            AutoGoal::Journey(_) => true,
            _ => self.map == view.world.map.id && self.deaths == view.world.deaths,
        }
    }
}

impl Unfinished {
    /// Notes how an action has ended. `stop` is `None` if a screen or a battle cut it short.
    pub fn note(&mut self, view: View<'_>, action: &AutoAction, stop: Option<&StopReason>) {
        let goal = action.goal;
        // What could not even begin leaves things as they were.
        if action.is_fight() || !action.has_begun() && matches!(stop, Some(StopReason::Barred(_))) {
            return;
        }
        // A quest goes on to its next step.
        let is_over = matches!(stop, Some(StopReason::Done | StopReason::Ended(_)))
            && !matches!(goal, AutoGoal::Pursue(_));
        let paused = Paused { goal, map: view.world.map.id, deaths: action.interrupts.deaths };
        let paused = (!is_over).then_some(paused);
        if let AutoGoal::Recover(_) = goal {
            self.recovery = paused;
        } else {
            self.recovery = None;
            self.walk = paused;
        }
    }

    /// What there is to carry on.
    pub fn goal(&self, view: View<'_>) -> Result<AutoGoal, Refusal> {
        let mut paused = [self.recovery, self.walk].into_iter().flatten();
        let goal = paused.find(|it| it.still_applies(view)).map(|it| it.goal);
        goal.ok_or_else(|| Refusal::new("There is nothing to carry on."))
    }
}
