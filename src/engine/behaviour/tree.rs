//! The inner nodes of a behaviour tree.

use super::{AiContext, Behaviour, offer};
use crate::content::{BehaviourSpec, If, Selector, Sequence, Weighted};
use crate::engine::action::AnyAction;
use crate::engine::rules::View;
use crate::engine::world::Actor;

fn first(
    nodes: &[BehaviourSpec],
    me: &Actor,
    view: View<'_>,
    ai: &mut AiContext<'_>,
) -> Option<AnyAction> {
    nodes.iter().find_map(|node| offer(node, me, view, ai))
}

impl Behaviour for Selector {
    fn reason(&self, _: &Actor) -> String {
        "Selector: first that offers".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        first(&self.0, me, view, ai)
    }
}

/// A step that offers nothing is asked again next time, so a battle leaves out those that walk.
impl Behaviour for Sequence {
    fn reason(&self, me: &Actor) -> String {
        let steps = self.0.len().max(1);
        format!("Sequence: step {} of {steps}", (usize::from(me.beat) + steps - 1) % steps + 1)
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let can_walk = view.arena().has_tiles();
        let mut steps = self.0.iter().filter(|step| can_walk || !step.is_movement());
        let beat = ai.beat;
        let count = steps.clone().count();
        let step = steps.nth(beat.checked_rem(count)?)?;
        ai.beat = beat / count;
        let action = offer(step, me, view, ai);
        ai.beat = beat;
        let action = action?;
        ai.is_in_sequence = true;
        Some(action)
    }
}

impl Behaviour for If {
    fn reason(&self, _: &Actor) -> String {
        format!("If: {:?}", self.when)
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        view.holds_for(&self.when, me, None, Some(ai.dice))
            .then(|| first(&self.then, me, view, ai))?
    }
}

/// If the one that is drawn offers nothing, another is drawn.
impl Behaviour for Weighted {
    fn reason(&self, _: &Actor) -> String {
        "Weighted: drawn by chance".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let mut left: Vec<&(u16, BehaviourSpec)> =
            self.0.iter().filter(|(weight, _)| *weight > 0).collect();
        while !left.is_empty() {
            let weights: Vec<u32> = left.iter().map(|(weight, _)| u32::from(*weight)).collect();
            let drawn = ai.dice.weighted(&weights)?;
            if let Some(action) = offer(&left.remove(drawn).1, me, view, ai) {
                return Some(action);
            }
        }
        None
    }
}
