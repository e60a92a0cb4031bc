use crate::content::{Effect, Ticks};
use crate::engine::action::Action;
use crate::engine::rules::ability::effect;
use crate::engine::rules::ground::landmark;
use crate::engine::rules::{Context, View};
use crate::engine::world::{Actor, ActorId, EventKind, Site};

/// A turn spent searching the tiles in reach, with what it turns up.
pub struct Search(Option<(Site, Vec<Effect>)>);

impl Search {
    pub fn plan(view: View<'_>, me: &Actor) -> Self {
        let secret = me.pos.within_reach().find_map(|pos| landmark::secret(view, pos));
        Self(secret.map(|(site, search)| (site, search.effects.clone())))
    }
}

impl Action for Search {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let ground = self.0.as_ref().and_then(|(site, _)| context.world.map.ground(site.pos));
        context.report(EventKind::Search { found: self.0.is_some(), ground });
        if let Some((site, effects)) = &self.0 {
            context.world.map.searched.insert(*site);
            effect::apply_secret(context, effects, me, site.pos);
        }
        Ticks::TURN
    }
}
