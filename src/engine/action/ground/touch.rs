use crate::content::{CapabilitySpec, Chest, Effect, Ticks, TileFlags};
use crate::engine::action::Action;
use crate::engine::rules::ability::effect;
use crate::engine::rules::ability::effect::Agent;
use crate::engine::rules::ground::{shrine, terrain};
use crate::engine::rules::run::offer;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActorId, Source};
use crate::grid::Pos;

/// Touches a tile that cannot be walked into, such as a chest or a shrine.
pub struct Touch(Pos);

impl Touch {
    pub fn plan(view: View<'_>, at: Pos) -> Option<Self> {
        (answer(view, at).is_some()
            || chest(view, at).is_some()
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

fn answer(view: View<'_>, at: Pos) -> Option<&[Effect]> {
    view.world.map.capabilities(at).iter().find_map(|capability| match capability {
        CapabilitySpec::Touch(touch) if view.holds(&touch.when) => Some(&touch.effects[..]),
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
    let view = context.view();
    let ground = view.world.map.ground(at);
    let effects = answer(view, at).unwrap_or_default().to_vec();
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
