//! What a name means in a command: the nearest of its kind on this map.

use rustc_hash::FxHashSet;

use crate::content::CreatureId;
use crate::engine::rules::combat::battle;
use crate::engine::rules::{RefusalKind, View};
use crate::engine::world::Actor;
use crate::grid::{DistanceField, Pos};

/// By steps over safe ground, then by y, then by x. Those out of reach come last.
pub fn among(view: View<'_>, candidates: impl IntoIterator<Item = Pos>) -> Option<Pos> {
    let candidates: FxHashSet<Pos> = candidates.into_iter().collect();
    if candidates.len() <= 1 {
        return candidates.into_iter().next();
    }
    tile(view, |pos| candidates.contains(&pos))
}

pub fn actor(view: View<'_>, kind: CreatureId) -> Result<&Actor, RefusalKind> {
    let map = &view.world.map;
    let of_kind = map.actors.iter().filter(|actor| actor.kind == kind && !actor.id.is_player());
    // Those who are fighting come first, and those who have been beaten last.
    let rank = |actor: &Actor| (!battle::is_standing(view.world, actor), actor.is_calmed);
    let of_kind: Vec<&Actor> = of_kind.collect();
    let best = of_kind.iter().map(|actor| rank(actor)).min();
    let found =
        among(view, of_kind.iter().filter(|it| Some(rank(it)) == best).map(|actor| actor.pos))
            .and_then(|pos| map.actor_at(pos));
    found.ok_or(RefusalKind::NotOnMap(kind))
}

/// As `among`, for tiles that may be too many to list.
pub fn tile(view: View<'_>, is_wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
    let map = &view.world.map;
    let from = view.world.player().pos;
    let by_steps =
        DistanceField::from_source(map.size(), from).nearest(|pos| map.is_safe(pos), &is_wanted);
    by_steps.or_else(|| map.size().nearest(from, is_wanted, |_| ()))
}
