//! Ground that hurts. No automatic action steps onto it without asking.

use crate::chart::Chart;
use crate::content::{
    CapabilitySpec, FieldId, GroundId, Hazard, Occasion, TileFlags, Trigger, capitalise,
};
use crate::engine::action::{Aim, Command};
use crate::engine::rules::View;
use crate::engine::rules::combat::status;
use crate::engine::rules::ground::hazard;
use crate::grid::Pos;
use crate::text::ability::Describer;
use crate::text::marked_tiles;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Harm<'a> {
    Ground(&'a Hazard),
    Trap(GroundId),
    Field(FieldId),
}

impl Harm<'_> {
    pub fn name<'a>(self, chart: Chart<'a>, pos: Pos) -> &'a str {
        match self {
            Self::Field(kind) => &chart.view.content.fields[kind].name,
            Self::Ground(_) | Self::Trap(_) => chart.ground_name(pos),
        }
    }
}

/// The known hazard on a tile, unless the player is proof against it.
pub fn hazard_at(chart: Chart<'_>, pos: Pos) -> Option<Harm<'_>> {
    let view = chart.view;
    if !chart.has(pos, TileFlags::HAZARD) || !chart.knows(pos) {
        return None;
    }
    if chart.map.id == view.world.map.id && hazard::hurts(view, view.world.player(), pos) {
        let is_trap = |triggers: &[Trigger]| triggers.iter().any(Trigger::is_trap);
        let mut fields = chart.map.fields_at(pos).iter().map(|field| field.kind);
        let trap = chart.map.ground(pos).filter(|&it| is_trap(&view.content.grounds[it].triggers));
        let field = fields.find(|&it| is_trap(&view.content.fields[it].triggers));
        if let Some(harm) = field.map(Harm::Field).or(trap.map(Harm::Trap)) {
            return Some(harm);
        }
    }
    let could_afflict =
        |affliction| status::chance_on(view, view.world.player(), affliction).percent() > 0;
    let mut hazards = chart.known.capabilities(pos).iter().filter_map(|it| match it {
        CapabilitySpec::Hazard(hazard) => Some(hazard),
        _ => None,
    });
    hazards
        .find(|hazard| hazard.damage > 0 || hazard.inflicts.is_some_and(could_afflict))
        .map(Harm::Ground)
}

/// The known tiles beside `pos` where a step would do nothing but move the player.
pub fn plain_steps(chart: Chart<'_>, pos: Pos) -> impl Iterator<Item = Pos> {
    let eventful = TileFlags::HAZARD | TileFlags::TOUCHABLE;
    pos.neighbours().filter(move |&tile| {
        chart.knows(tile)
            && chart.known.is_safe(tile)
            && !chart.has(tile, eventful)
            && chart.blocker_at(tile).is_none()
    })
}

/// The tile that a command would put the player on.
fn destination(view: View<'_>, command: Command) -> Option<Pos> {
    let pos = match command {
        Command::Move(way) => view.world.player().pos.step(way),
        Command::Skill(skill, Some(Aim::At(pos)))
            if view.content.skills[skill].aim.is_movement() =>
        {
            pos
        }
        _ => return None,
    };
    let is_open = view.world.map.known().is_safe(pos)
        && view.known_actor_at(pos).is_none_or(|other| other.makes_way());
    (is_open && view.world.battle.is_none()).then_some(pos)
}

/// What to ask before a command that ends on a hazard.
pub fn warning(view: View<'_>, command: Command) -> Option<String> {
    let pos = destination(view, command)?;
    let chart = Chart::here(view);
    let content = view.content;
    let told =
        |triggers| capitalise(&Describer::of_player(view).traits(&[], triggers).join("; ")) + ".";
    let harm = hazard_at(chart, pos)?;
    let rule = match harm {
        Harm::Ground(hazard) => crate::text::ground::hazard(view, hazard)?,
        Harm::Trap(ground) => told(&content.grounds[ground].triggers),
        Harm::Field(kind) => told(&content.fields[kind].triggers),
    };
    Some(format!("You stop before the {}. {rule}", harm.name(chart, pos)))
}

/// Why an automatic action must not give a command that leaves the player on a marked tile, or
/// still in a field that hurts.
pub fn reason_to_move(view: View<'_>, command: Command) -> Option<String> {
    let here = view.world.player().pos;
    let end = destination(view, command).unwrap_or(here);
    if let Some((foe, _)) = marked_tiles(view).into_iter().find(|&(_, pos)| pos == end) {
        let place = if end == here { "where you stand" } else { "the next tile" };
        return Some(format!("You stop: {} will strike {place}.", view.def(foe).the()));
    }
    let chart = Chart::here(view);
    let is_lasting =
        |kind| view.content.fields[kind].triggers.iter().any(|it| it.on == Occasion::Turn);
    match hazard_at(chart, here) {
        Some(harm @ Harm::Field(kind)) if end == here && is_lasting(kind) => {
            Some(format!("You stop: you are standing in {}.", harm.name(chart, here)))
        }
        _ => None,
    }
}

/// The same as `warning`, for a step of the player's own, whose key may be held down. Whoever
/// stands on a hazard has agreed to it, and is not asked again at each step across the same ground.
pub fn hazard_warning(view: View<'_>, command: Command) -> Option<String> {
    let underfoot = hazard_at(Chart::here(view), view.world.player().pos);
    let ahead = hazard_at(Chart::here(view), destination(view, command)?);
    if ahead == underfoot { None } else { warning(view, command) }
}
