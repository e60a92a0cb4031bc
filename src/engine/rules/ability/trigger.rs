//! Sets off the triggers that a creature holds.

use super::effect::{self, Agent};
use super::modifier::{self, Holder};
use crate::content::{Occasion, Trigger};
use crate::engine::rules::combat::harm;
use crate::engine::rules::{Context, View};
use crate::engine::world::{Actor, ActorId, Source};
use crate::grid::Pos;

/// Something that has happened to a creature.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub on: Occasion,
    pub holder: ActorId,
    pub other: Option<ActorId>,
    /// Where it happened, if not on the tile of whom the effects fall on.
    pub at: Option<Pos>,
    /// Of the blow that landed.
    pub damage: u32,
    /// The other as it was when it fell, now that it is gone.
    pub fallen: Option<&'a Actor>,
}

impl Moment<'_> {
    pub fn new(on: Occasion, holder: ActorId) -> Self {
        Self { on, holder, other: None, at: None, damage: 0, fallen: None }
    }

    pub fn between(on: Occasion, holder: ActorId, other: ActorId) -> Self {
        Self { other: Some(other), ..Self::new(on, holder) }
    }
}

pub fn fire(context: &mut Context<'_>, moment: Moment<'_>) {
    fire_those(context, moment, |trigger, _| trigger.on == moment.on);
}

/// Sets off the holder's triggers that are `wanted`, whatever their occasion.
pub fn fire_those(
    context: &mut Context<'_>,
    moment: Moment<'_>,
    is_wanted: impl Fn(&Trigger, Source) -> bool,
) {
    let Some(holder) = context.world.map.actors.get(moment.holder) else { return };
    // The triggers are borrowed from the definitions, which outlive the changes to the world.
    let content = context.content;
    let mut due = Vec::new();
    modifier::for_each_holder(
        content,
        context.world,
        holder,
        |Holder { source, triggers, .. }| {
            due.extend(triggers.iter().filter(|it| is_wanted(it, source)).map(|it| (it, source)));
        },
    );
    for (trigger, source) in due {
        run(context, moment, trigger, source);
    }
}

fn run(context: &mut Context<'_>, moment: Moment<'_>, trigger: &Trigger, source: Source) {
    // A trigger cannot set itself off again for the same holder, so a ring of them ends.
    let running = (moment.holder, std::ptr::from_ref(trigger).addr());
    let is_able = moment.on == Occasion::Death || harm::is_up(context, moment.holder);
    if !is_able || context.world.nesting.triggers.contains(&running) {
        return;
    }
    let view = View { content: context.content, world: context.world };
    let Some(holder) = view.world.map.actors.get(moment.holder) else { return };
    let other = moment.fallen.or_else(|| view.world.map.actors.get(moment.other?));
    if !view.holds_for(&trigger.when, holder, other, Some(context.dice)) {
        return;
    }
    let (who, at) = match moment.other {
        Some(id) if moment.on != Occasion::Kill => (id, other.map(|it| it.pos).or(moment.at)),
        _ => (holder.id, moment.at),
    };
    let at = at.unwrap_or(holder.pos);
    effect::nest(context, |context| {
        context.world.nesting.triggers.push(running);
        let agent = Agent { damage: moment.damage, ..Agent::new(moment.holder, source) };
        effect::apply_from(context, &trigger.effects, agent, who, at);
        context.world.nesting.triggers.pop();
    });
}
