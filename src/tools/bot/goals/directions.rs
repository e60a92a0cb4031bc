//! The way to a map that the player has not been to. A quest's text gives it in words, which the
//! bot cannot read, so it takes the same directions from the maps.

use super::objective::Objective;
use crate::content::MapId;
use crate::engine::rules::View;
use crate::engine::rules::ground::travel;
use crate::engine::world::Place;
use crate::tools::bot::view::BotView;

/// In steps.
const NEARBY: u32 = 10;

/// How to get one map nearer to `goal`, the most promising first.
pub fn toward(bot: BotView<'_>, goal: MapId) -> Vec<Objective> {
    let Some((gate, next)) = entrance(bot, goal) else { return Vec::new() };
    let mut objectives = vec![Objective::Enter(next), Objective::Frontier(Some(gate.map))];
    if bot.content.recipe(gate.map).is_some() {
        // No text knows where the stairs of a generated level are, and what lies close by pays.
        if bot.is_wary() && gate.map == bot.world.map.id {
            objectives.insert(0, Objective::Nook(NEARBY));
        }
    } else if gate.map == bot.world.map.id
        && let Some(way) = bot.me.pos.direction_to(gate.pos)
    {
        objectives.splice(1..1, [Objective::Ahead(way), Objective::Bearing(way)]);
    }
    objectives
}

/// The open gate of a visited map that is fewest maps from `goal`, and the map behind it.
fn entrance(bot: BotView<'_>, goal: MapId) -> Option<(Place, MapId)> {
    let mut entrances = Vec::new();
    for chart in bot.charts() {
        for gate in chart.map.gates().filter(|&gate| chart.can_open(gate)) {
            for way in chart.ways(gate) {
                if travel::bar(bot.view, chart.map, gate, way).is_none()
                    && let Some(maps) = new_maps_between(bot.view, way.map(), goal)
                {
                    entrances.push((maps, chart.place(gate), way.map()));
                }
            }
        }
    }
    entrances.into_iter().min_by_key(|&(maps, ..)| maps).map(|(_, gate, next)| (gate, next))
}

/// The fewest trips from `from` to `goal` that keep to maps which the player has not been to.
fn new_maps_between(view: View<'_>, from: MapId, goal: MapId) -> Option<u32> {
    let mut reached = vec![(from, 0)];
    let mut searched = 0;
    while let Some(&(map, trips)) = reached.get(searched) {
        searched += 1;
        if map == goal {
            return Some(trips);
        } else if view.world.map_by_id(map).is_some() {
            continue;
        }
        for next in travel::exits(view, map) {
            if reached.iter().all(|&(it, _)| it != next) {
                reached.push((next, trips + 1));
            }
        }
    }
    None
}
