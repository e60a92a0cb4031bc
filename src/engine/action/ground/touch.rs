use crate::content::{CapabilitySpec, Chest, Effect, Text, Ticks, TileFlags, Touch as TouchSpec};
use crate::engine::action::Action;
use crate::engine::rules::ability::effect;
use crate::engine::rules::ability::effect::Agent;
use crate::engine::rules::ground::{shrine, terrain};
use crate::engine::rules::run::offer;
use crate::engine::rules::{Context, View, story};
use crate::engine::world::{ActorId, Notice, OneOff, Site, Source};
use crate::grid::Pos;

/// Touches a tile that cannot be walked into, such as a chest or a shrine.
pub struct Touch(Pos);

impl Touch {
    pub fn plan(view: View<'_>, at: Pos) -> Option<Self> {
        let may_answer = |it: &TouchSpec| it.when.needs_dice() || view.holds(&it.when);
        (unused_touches(view, at).any(|(touch, _)| may_answer(touch))
            || chest(view, at).is_some()
            || sign(view, at).is_some()
            || view.world.map.tile_flags(at).intersects(TileFlags::SHRINE))
        .then_some(Self(at))
    }
}

impl Action for Touch {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        touch(context, me, self.0);
        Ticks::TURN
    }
}

/// Each with what would record its use, if it works only once.
fn unused_touches(view: View<'_>, pos: Pos) -> impl Iterator<Item = (&TouchSpec, Option<OneOff>)> {
    let map = &view.world.map;
    (0..=u16::MAX).zip(map.capabilities(pos)).filter_map(move |(nth, capability)| {
        let CapabilitySpec::Touch(touch) = capability else { return None };
        let one_off = OneOff::Touch(map.id, Site { pos, nth }, map.ground(pos)?);
        let one_off = touch.once.then_some(one_off);
        let is_used = one_off.is_some_and(|it| view.world.mechanisms.used.contains(&it));
        (!is_used).then_some((touch, one_off))
    })
}

/// Picks the touch that runs, uses it up if it works only once, and returns its effects.
fn answer(context: &mut Context<'_>, at: Pos) -> Vec<Effect> {
    let view = View { content: context.content, world: context.world };
    let picked = unused_touches(view, at).find(|(touch, _)| {
        view.holds_for(&touch.when, view.world.player(), None, Some(context.dice))
    });
    let Some((touch, one_off)) = picked else { return Vec::new() };
    let effects = touch.effects.clone();
    context.world.mechanisms.used.extend(one_off);
    effects
}

fn sign(view: View<'_>, at: Pos) -> Option<&Text> {
    view.world.map.capabilities(at).iter().find_map(|capability| match capability {
        CapabilitySpec::Sign(text) => Some(text),
        _ => None,
    })
}

fn chest(view: View<'_>, at: Pos) -> Option<&Chest> {
    view.world.map.capabilities(at).iter().find_map(|capability| match capability {
        CapabilitySpec::Chest(chest) => Some(chest),
        _ => None,
    })
}

/// Runs what happens when the tile at `at` is touched or stepped on.
pub fn touch(context: &mut Context<'_>, me: ActorId, at: Pos) {
    if context.world.map.tile_flags(at).intersects(TileFlags::SHRINE) {
        shrine::light(context, at);
        offer::announce(context);
    }
    if let Some(text) = sign(context.view(), at) {
        context.report(Notice::SignRead(story::fill(context.view(), text)));
    }
    let effects = answer(context, at);
    let view = context.view();
    let ground = view.world.map.ground(at);
    // What a map's legend adds to a ground does not show on the tile.
    let is_visible = view.ground(at).is_some_and(|ground| {
        let mut own = ground.capabilities.iter();
        own.any(|it| matches!(it, CapabilitySpec::Touch(touch) if touch.effects[..] == effects))
    });
    if let Some(chest) = chest(view, at).cloned() {
        terrain::spill(context, at, &chest);
    }
    if let Some(ground) = ground.filter(|_| is_visible || !context.dice.is_forecast()) {
        effect::apply_from(context, &effects, Agent::new(me, Source::Ground(ground)), me, at);
    }
}
