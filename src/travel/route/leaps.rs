//! Leaps and swings along a route.

use crate::chart::Chart;
use crate::content::{AbilityId, Quality, Shape, SkillId};
use crate::engine::action::{Aim, Command};
use crate::engine::rules::ability::{self, cost, leap, modifier};
use crate::engine::rules::{View, upkeep};
use crate::grid::Pos;

/// The player's leaps and swings, the shortest first.
fn movements(view: View<'_>) -> Vec<(SkillId, Shape)> {
    let skills = ability::known_skills(view, view.world.player()).into_iter();
    let skills = skills.map(|skill| (skill, view.content.skills[skill].aim));
    let mut movements: Vec<_> = skills.filter(|(_, it)| it.is_movement()).collect();
    movements.sort_by_key(|&(_, shape)| span(shape));
    movements
}

/// No landing is farther off than this.
fn span(shape: Shape) -> u32 {
    match shape {
        Shape::Leap { range, leaps } => u32::from(range) * u32::from(leaps.max(1)),
        Shape::Swing { range } => u32::from(range) + 2,
        _ => 0,
    }
}

/// Pairs of a reached tile and an open one that is not, which the player could leap between.
pub fn crossings(
    chart: Chart<'_>,
    is_reached: impl Fn(Pos) -> bool,
    is_open: impl Fn(Pos) -> bool,
) -> Vec<(Pos, Pos)> {
    let Chart { view, map, known, .. } = chart;
    let movements = movements(view);
    if movements.is_empty() {
        return Vec::new();
    }
    let (near, mut beyond): (Vec<Pos>, Vec<Pos>) =
        map.brinks().iter().partition(|&&pos| is_reached(pos));
    beyond.retain(|&pos| is_open(pos));
    let by = |shape| {
        let mut pairs = Vec::new();
        for &to in &beyond {
            // Landings are slow to work out. A leap is the same from either end, so this works back
            // from the far side.
            let radii = 2..=span(shape);
            if near.iter().any(|from| radii.contains(&from.distance(to))) {
                let take_offs = leap::landings(shape, to, |pos| known.tile_flags(pos)).into_iter();
                pairs.extend(take_offs.filter(|&from| is_reached(from)).map(|from| (from, to)));
            }
        }
        pairs
    };
    movements.into_iter().map(|(_, it)| by(it)).find(|pairs| !pairs.is_empty()).unwrap_or_default()
}

/// The command that takes the player to the next tile of a route, or waits until they are free to
/// move and have the stamina to leap there.
pub fn step_or_leap(view: View<'_>, to: Pos) -> Option<Command> {
    let me = view.world.player();
    if modifier::is(view, me, Quality::Rooted) && view.known_actor_at(to).is_none() {
        return Some(Command::Wait);
    } else if me.pos.distance(to) <= 1 {
        return me.pos.direction_to(to).map(Command::Move);
    }
    let (skill, _) = movements(view).into_iter().find(|&(_, shape)| {
        leap::landings(shape, me.pos, |pos| view.world.map.tile_flags(pos)).contains(&to)
    })?;
    let reachable_stamina = me.stamina.now() + 1..=upkeep::stamina_cap(view.content, me);
    let must_recover =
        reachable_stamina.contains(&cost::stamina(view, me, AbilityId::Skill(skill)));
    Some(if must_recover { Command::Wait } else { Command::Skill(skill, Some(Aim::At(to))) })
}
