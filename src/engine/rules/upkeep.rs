//! What happens to everyone by itself at the end of each turn.

use super::ability::trigger::{self, Moment};
use super::combat::arena::Arena;
use super::combat::{battle, stamina, status};
use super::ground::field;
use super::run::dawn;
use super::story::timers;
use super::{Context, party};
use crate::content::{Definitions, Occasion, Percent};
use crate::engine::world::{Actor, ActorId, FightNotice, Stack, Turn};

pub fn tick(context: &mut Context<'_>) {
    let content = context.content;
    let next_turn = context.world.turn.after(1);
    let player = context.world.player();
    let faded = player.pack.stacks().iter().copied().find(|stack| has_faded(stack, next_turn));
    let was_fatigued = player.is_fatigued;
    let regain = context.view().stamina_regain();
    let fed_regain = Some(content.figures.fed_regain).filter(|_| context.view().is_in_realm());
    let mut afflicted: Vec<ActorId> = Vec::new();
    for actor in context.world.map.actors.iter_mut() {
        if actor.stamina.max() > 0 {
            regain_stamina(content, actor, regain, fed_regain);
        }
        if actor.pack.stacks().iter().any(|stack| has_faded(stack, next_turn)) {
            actor.pack.alter_all(|stack| {
                stack.focus = stack.focus.filter(|_| !has_faded(stack, next_turn))
            });
        }
        afflicted
            .extend((!actor.statuses.is_empty() || !actor.resisted.is_empty()).then_some(actor.id));
    }
    for id in afflicted {
        status::tick(context, id);
    }
    let actors = match context.view().arena() {
        Arena::Grid(world) => Vec::from_iter(world.map.actors.iter().map(|it| it.id)),
        Arena::Ranks(world) => battle::standing(world).map(|it| it.id).collect(),
    };
    for id in actors {
        context.world.nesting.count = 0;
        trigger::fire(context, Moment::new(Occasion::Turn, id));
    }
    field::tick(context);
    party::tick(context.world);
    dawn::tick(context);
    timers::tick(context);
    if let Some(stack) = faded {
        context.report(FightNotice::FocusFaded(stack));
    }
    let is_fatigued = context.world.player().is_fatigued;
    if is_fatigued != was_fatigued {
        context.report(if is_fatigued { FightNotice::Fatigued } else { FightNotice::Recovered });
    }
}

fn has_faded(stack: &Stack, turn: Turn) -> bool {
    stack.focus.is_some_and(|focus| focus.ends <= turn)
}

/// Stamina is capped at the share of energy that is left, but never below the `second_wind` share.
pub fn stamina_cap(content: &Definitions, actor: &Actor) -> u32 {
    let energy = actor.energy;
    let most = u64::from(actor.stamina.max());
    let as_full = (most * u64::from(energy.now())).checked_div(energy.max().into()).unwrap_or(most);
    (as_full as u32).max(actor.stamina.share(content.figures.second_wind))
}

fn regain_stamina(
    content: &Definitions,
    actor: &mut Actor,
    regain: Percent,
    fed_regain: Option<Percent>,
) {
    let was_spent = actor.is_fatigued || actor.stamina.is_empty();
    actor.stamina.gain_share(regain);
    if let Some(when_full) = fed_regain.filter(|_| actor.growth.is_some()) {
        actor.stamina.gain(stamina::fed_regain(actor, when_full));
    }
    actor.stamina.lose(actor.stamina.now().saturating_sub(stamina_cap(content, actor)));
    actor.is_fatigued =
        was_spent && actor.stamina.now() < actor.stamina.share(content.figures.second_wind);
}
