//! Whether the moment for a hint has come.

use crate::content::Cue;
use crate::rules::{Scene, combat};

pub fn is_cued(scene: Scene<'_>, cue: &Cue) -> bool {
    let (world, map, me) = (scene.world, &scene.world.map, scene.world.player());
    let is_ground = |pos, ground| map.terrain(pos).is_some_and(|it| it.ground == ground);
    let has_item = |pos, item| map.items_at(pos).iter().any(|it| it.stack.item == item);
    let mut in_view = world.sight.positions();
    match cue {
        Cue::Holds(condition) => scene.holds(condition),
        Cue::Not(inner) => !is_cued(scene, inner),
        Cue::OnMap(id) => map.id == *id,
        Cue::OnGround(ground) => is_ground(me.pos, *ground),
        Cue::OnItem => !map.items_at(me.pos).is_empty(),
        Cue::SeesGround(ground) => in_view.any(|pos| is_ground(pos, *ground)),
        Cue::SeesItem(item) => in_view.any(|pos| has_item(pos, *item)),
        Cue::Sees(kind) => world.actors_in_view().iter().any(|it| it.kind == *kind),
        Cue::SeesEnemy => world.actors_in_view().iter().any(|it| it.is_hostile()),
        Cue::SeesDeadly => world.actors_in_view().iter().any(|it| combat::is_deadly(scene, it, me)),
        Cue::Armed => me.pack.wielded().is_some(),
        Cue::HpBelow(share) => me.hp.now() < me.hp.share(*share),
        Cue::Wallet(least) => world.wallet >= *least,
        Cue::Died => world.deaths > 0,
    }
}
