//! The danger that the forecast leaves out: a killer that may stand just out of sight.

use std::collections::BTreeSet;

use crate::chart::Chart;
use crate::content::{CapabilitySpec, CreatureId};
use crate::engine::action::Command;
use crate::engine::rules::combat::birth;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Origin};

/// The enemies that the player has reason to expect on this map.
#[derive(Default)]
pub struct Ambush {
    /// Each as it was last seen.
    seen: Vec<Actor>,
}

impl Ambush {
    /// What to ask before a step beside a hidden tile, if one blow from there could kill.
    pub fn warning(&mut self, view: View<'_>, command: Command) -> Option<String> {
        let world = view.world;
        let in_view = world.actors_in_view();
        let is_in_view = |foe: &Actor| in_view.iter().any(|it| it.id == foe.id);
        self.seen.retain(|foe| !is_in_view(foe) && world.map.actors.get(foe.id).is_some());
        self.seen.extend(in_view.iter().filter(|it| it.is_hostile()).map(|&it| it.clone()));

        let Command::Move(way) = command else { return None };
        let chart = Chart::here(view);
        let to = world.player().pos.step(way);
        let could_hide = |pos| {
            !world.sees(pos)
                && (chart.is_unexplored(pos) || chart.knows(pos) && chart.known.is_safe(pos))
        };
        if !chart.known.is_safe(to) || !to.neighbours().any(could_hide) {
            return None;
        }
        let spawns = expected_spawns(chart);
        let mut hidden = self.seen.iter().filter(|foe| !is_in_view(foe)).chain(&spawns);
        let killer = hidden.find(|foe| {
            !view.def(foe).is_rooted() && combat::is_deadly(view, foe, world.player())
        })?;
        let name = view.def(killer).a();
        Some(format!(
            "You cannot see all round the next step, and one blow of {name} would kill you."
        ))
    }
}

/// One of each kind that the known spawners bring forth.
fn expected_spawns(chart: Chart<'_>) -> Vec<Actor> {
    let view = chart.view;
    let known = chart.map.size().positions().filter(|&pos| chart.knows(pos));
    let kinds: BTreeSet<CreatureId> = known
        .flat_map(|pos| chart.known.capabilities(pos))
        .filter_map(|it| match it {
            CapabilitySpec::Spawner(spawner) => Some(spawner.creature),
            _ => None,
        })
        .collect();
    let id = view.world.last_born.next();
    let pos = view.world.player().pos;
    let level = chart.map.plan().setting.level;
    let sample = |kind| birth::create(view.content, id, kind, pos, Origin::Conjured, level);
    kinds.into_iter().map(sample).collect()
}
