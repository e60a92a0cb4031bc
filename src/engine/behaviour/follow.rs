//! Noticing a target, and chasing it.

use std::cmp::Reverse;

use super::{AiContext, Behaviour};
use crate::content::{Follow, Modifier, Quality, TileFlags};
use crate::engine::action::{AnyAction, Wait, Walk};
use crate::engine::rules::View;
use crate::engine::rules::ability::modifier;
use crate::engine::rules::combat::{reach, spawns};
use crate::engine::rules::ground::hazard;
use crate::engine::world::{Actor, Origin, Target};
use crate::grid::{AStar, Pos, clear_line};

/// How much farther from its post than it notices anyone a champion will give chase.
const CHAMPIONS_CHASE: u32 = 4;

/// The tile that a champion keeps.
fn post(me: &Actor, view: View<'_>) -> Option<Pos> {
    match me.origin {
        Origin::Placed(post) if view.def(me).champion => Some(post),
        _ => None,
    }
}

/// Whom `me` is after, once it has looked around. This comes before deciding.
#[inline]
pub fn notice(me: &Actor, view: View<'_>) -> Option<Target> {
    let world = view.world;
    if spawns::is_avenging(view, me) {
        return Some(Target::seen(world.player()));
    }
    if !world.sees(me.pos) && me.target.is_none() && !me.is_blind {
        return None;
    }
    let player = world.player();
    let is_hidden = modifier::is(view, player, Quality::Unseen) && !me.pos.is_beside(player.pos);
    let sees = world.sees(me.pos) && !is_hidden;
    let Some(follow) = view.def(me).follow().filter(|_| !me.is_calmed) else {
        // One that gives no chase is alert while the player is in its reach, or has hurt it.
        let is_roused =
            me.target.is_some() || me.pos.distance(player.pos) <= reach::weapon_range(view, me);
        return (me.is_hostile() && sees && is_roused).then(|| Target::seen(player));
    };
    let is_within = |range: u8| me.pos.distance(player.pos) <= range.into();
    let senses = match follow.smell {
        Some(smell) => is_within(smell) || !world.is_quiet && is_within(follow.notice),
        None => sees,
    };
    let is_far = |post: Pos| post.distance(player.pos) > u32::from(follow.notice) + CHAMPIONS_CHASE;
    if post(me, view).is_some_and(is_far) && !me.target.is_some_and(|it| it.provoked) {
        return None;
    }
    let notices = || {
        let figure = if me.is_blind { Modifier::Noise } else { Modifier::Visibility };
        let is_on_lookout = view.is_overworld() && !me.is_blind && !view.def(me).champion;
        let tiles = if is_on_lookout { view.content.rules.sight } else { follow.notice };
        let range = modifier::scale(view, player, Some(me), figure).of(tiles.into());
        senses && me.pos.distance(player.pos) <= range.max(follow.smell.unwrap_or(1).into())
    };
    match me.target {
        Some(target) if senses && !target.is_noise => {
            let sought = world.map.actors.get(target.id).unwrap_or(player);
            Some(Target { provoked: target.provoked, ..Target::seen(sought) })
        }
        None => notices().then(|| Target::seen(player)),
        // One that is looking into a noise has eyes only for what is next to it.
        Some(target) if target.is_noise && senses && is_within(2) => Some(Target::seen(player)),
        Some(target) => {
            let curiosity = view.content.tactics.curiosity;
            let patience = if target.is_noise { curiosity } else { follow.patience };
            let turns_unseen = target.turns_unseen.checked_add(1).filter(|&it| it <= patience)?;
            let keeps_trail = !follow.hears && !target.is_noise && is_on_trail(me, view);
            let sought = world.map.actors.get(target.id).filter(|_| keeps_trail);
            let last_known = sought.map_or(target.last_known, |it| it.pos);
            Some(Target { turns_unseen, last_known, ..target })
        }
    }
}

/// Whether it can follow the player's tracks round a corner. Smoke and vanishing break the trail,
/// and there is none on an overworld or for the blind.
fn is_on_trail(me: &Actor, view: View<'_>) -> bool {
    let player = view.world.player();
    let is_smoky =
        |pos| view.world.map.fields_at(pos).iter().any(|it| view.content.fields[it.kind].opaque);
    !view.is_overworld()
        && !me.is_blind
        && !modifier::is(view, player, Quality::Unseen)
        && !is_smoky(player.pos)
        && clear_line(me.pos, player.pos, is_smoky).is_ok()
}

/// Closes in on the target that this actor has noticed. Listed after `Attack`, it is only
/// asked while the target is out of reach.
impl Behaviour for Follow {
    fn reason(&self, me: &Actor) -> String {
        match me.target.map_or(0, |target| target.turns_unseen) {
            0 => "Follow: sees quarry".into(),
            turns => format!("Follow: unseen {turns}/{}", self.patience),
        }
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let Some(target) = me.target else {
            // A champion goes back to the post that it has left.
            let post = post(me, view).filter(|&post| post != me.pos)?;
            return step_toward(me, view, ai, post, 0);
        };
        // Whom it cannot see, it seeks on the very tile where it last saw or heard them.
        let near_enough = u32::from(target.turns_unseen == 0 && !target.is_noise);
        let step = step_toward(me, view, ai, target.last_known, near_enough);
        let shunned = TileFlags::shunned_by(view.def(me));
        let step = step.or_else(|| avenge_from_afar(me, view, target.last_known, shunned));
        step.or_else(|| target.provoked.then(|| take_cover(me, view, target.last_known, shunned)))
    }
}

/// A step along the shortest way to `goal` that does not hurt, or a wait if none is free. `None` if
/// there is no way at all.
pub(super) fn step_toward(
    me: &Actor,
    view: View<'_>,
    ai: &mut AiContext<'_>,
    goal: Pos,
    near_enough: u32,
) -> Option<AnyAction> {
    let map = &view.world.map;
    let shunned = TileFlags::shunned_by(view.def(me));
    let mut best_step = |shunned: TileFlags| {
        let field = ai.paths.toward(map, goal, shunned, me.pos);
        let steps = field.steps_from(me.pos)?;
        // If the best tile is taken, it takes one as near, or waits. Wandering could kill it.
        let free = me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned));
        let options =
            free.filter_map(|pos| Some((field.steps_from(pos)?, pos.crow_distance(goal), pos)));
        Some(
            options.filter(|&(left, ..)| left <= steps && steps > near_enough).min().map(|it| it.2),
        )
    };
    let direct = best_step(shunned)?;
    let is_careful =
        map.has_hazards() && !hazard::is_heedless(view, me) && !hazard::is_proof(view, me);
    // It goes round what would hurt it, or else waits at the edge, unless it stands in harm already.
    let is_bearable =
        |&pos: &Pos| !hazard::avoids(view, me, pos) || hazard::hurts(view, me, me.pos);
    let detour = if is_careful { best_step(shunned | TileFlags::HAZARD) } else { None };
    let step = detour.unwrap_or(direct.filter(is_bearable));
    Some(step.map_or(Wait.into(), |pos| Walk(pos).into()))
}

/// An avenger's step toward someone who is beyond the reach of the shared distance fields.
fn avenge_from_afar(
    me: &Actor,
    view: View<'_>,
    goal: Pos,
    shunned: TileFlags,
) -> Option<AnyAction> {
    if !spawns::is_avenging(view, me) {
        return None;
    }
    let map = &view.world.map;
    let cost = |pos| map.is_free(pos, shunned).then_some(1);
    let mut search = AStar::new(map.size(), me.pos, |pos: Pos| pos.distance(goal));
    let path = search.find(cost, |pos| pos.is_beside(goal))?;
    path.first().map(|&pos| Walk(pos).into())
}

/// Backs out of the sight of someone who hurts it from where it cannot reach.
fn take_cover(me: &Actor, view: View<'_>, threat: Pos, shunned: TileFlags) -> AnyAction {
    let world = view.world;
    let map = &view.world.map;
    let cost = |pos| map.is_free(pos, shunned).then_some(1);
    let step = match AStar::new(map.size(), me.pos, |_| 0).find(cost, |pos| !world.sees(pos)) {
        Some(path) => path.first().copied(),
        None => {
            let free = me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned));
            free.min_by_key(|pos| Reverse(pos.crow_distance(threat)))
        }
    };
    step.map_or(Wait.into(), |pos| Walk(pos).into())
}
