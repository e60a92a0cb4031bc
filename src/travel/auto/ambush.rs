//! The danger that the forecast leaves out: a foe that may stand just out of sight.

use std::collections::BTreeSet;

use super::threat::has_costly_blow;
use crate::chart::Chart;
use crate::content::{CapabilitySpec, CreatureId, TileFlags};
use crate::engine::action::Command;
use crate::engine::rules::combat::birth;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Origin};
use crate::grid::{FieldOfView, Pos};
use crate::travel::hazards;

/// Sight is round, so it takes this radius to cover every tile two steps off.
const LOOKOUT_RADIUS: u8 = 3;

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
        if !chart.known.is_safe(to) || !is_blind(chart, to) {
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

/// The tiles beside `pos` where a foe could stand unseen.
fn hiding_places(chart: Chart<'_>, pos: Pos) -> impl Iterator<Item = Pos> {
    pos.neighbours().filter(move |&tile| {
        !chart.view.world.sees(tile)
            && (chart.is_unexplored(tile) || chart.knows(tile) && chart.known.is_safe(tile))
    })
}

/// Whether a step to `pos` could end beside a foe that is not in sight.
pub fn is_blind(chart: Chart<'_>, pos: Pos) -> bool {
    hiding_places(chart, pos).next().is_some()
}

/// A tile from which to look round a blind corner before stepping to `next`. The extra step is
/// worth it only where a known spawner brings forth foes whose blows are costly.
pub fn lookout(chart: Chart<'_>, next: Pos) -> Option<Pos> {
    let view = chart.view;
    let here = view.world.player().pos;
    if !next.is_beside(here) || !is_blind(chart, next) {
        return None;
    }
    let sees_round_the_corner = |from: Pos| {
        let is_opaque = |pos| !chart.knows(pos) || chart.has(pos, TileFlags::OPAQUE);
        let sight = FieldOfView::of(from, LOOKOUT_RADIUS, is_opaque);
        hiding_places(chart, next).all(|pos| sight.contains(pos))
    };
    let lookout = hazards::plain_steps(chart, here).find(|&pos| {
        pos.is_beside(next)
            && !is_blind(chart, pos)
            && chart.threats_at(pos).next().is_none()
            && sees_round_the_corner(pos)
    })?;
    expected_spawns(chart).iter().any(|foe| has_costly_blow(view, foe)).then_some(lookout)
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
