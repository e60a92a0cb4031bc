use super::Action;
use crate::content::{Effect, Ticks};
use crate::rules::{Scene, Stage, effect, landmark};
use crate::world::{Actor, ActorId, Happening, Site, Tone};

/// A turn spent searching the tiles in reach, with what it turns up.
pub struct Search(Option<(Site, Vec<Effect>)>);

impl Search {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor) -> Self {
        let secret = me.pos.within_reach().find_map(|pos| landmark::secret(scene, pos));
        Self(secret.map(|(site, search)| (site, search.effects.clone())))
    }
}

impl Action for Search {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let what = Happening::Search { found: self.0.is_some() };
        if let Some((site, effects)) = &self.0 {
            stage.world.map.searched.insert(*site);
            stage.report(
                what,
                Tone::Plain,
                format!("You search the {}.", stage.scene().ground_name(site.pos)),
            );
            effect::apply_secret(stage, effects, me, site.pos);
        } else {
            stage.report(what, Tone::Minor, "You search, and find nothing new.");
        }
        Ticks::TURN
    }
}
