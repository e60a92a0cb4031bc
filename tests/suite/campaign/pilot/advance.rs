//! Following the road to its end.

use designborne::GateState;

use super::{Memory, Proposals, View, lore};

/// Makes for the boss, the next gate or the goal, whichever this map holds.
pub fn press_on(view: &View, _: &mut Memory) -> Proposals {
    if view.actors.iter().any(|actor| actor.kind == lore::BOSS) {
        return vec![format!("step {}", lore::BOSS)];
    }
    let Some(next) = lore::ROAD.iter().skip_while(|&&map| map != view.map).nth(1) else {
        return vec![format!("step {}", lore::GOAL)];
    };
    let gates = view.gates.iter().filter(|gate| gate.to.contains(next));
    let approach = |gate: &GateState| match view.distance((gate.x, gate.y)) {
        2.. => format!("step {} {}", gate.x, gate.y),
        _ if gate.locked => "unlock".to_owned(),
        _ => format!("travel {next}"),
    };
    gates.map(approach).collect()
}
