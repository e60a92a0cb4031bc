//! Noticing a target, and chasing it.

use std::cmp::Reverse;

use super::{AiContext, Behaviour};
use crate::content::{Follow, TileFlags};
use crate::engine::action::{AnyAction, Wait, Walk};
use crate::engine::rules::View;
use crate::engine::world::{Actor, Origin, Target};
use crate::grid::{AStar, Pos};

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
    if !world.sees(me.pos) && me.target.is_none() && !me.is_blind {
        return None;
    }
    let follow = view.def(me).follow().filter(|_| !me.is_calmed)?;
    let player = world.player();
    let is_within = |range: u8| me.pos.distance(player.pos) <= range.into();
    let senses = match follow.smell {
        Some(smell) => is_within(smell) || !world.is_quiet && is_within(follow.notice),
        None => world.sees(me.pos),
    };
    let is_far = |post: Pos| post.distance(player.pos) > u32::from(follow.notice) + CHAMPIONS_CHASE;
    if post(me, view).is_some_and(is_far) && !me.target.is_some_and(|it| it.provoked) {
        return None;
    }
    match me.target {
        Some(target) if senses => {
            let sought = world.map.actors.get(target.id).unwrap_or(player);
            Some(Target { id: sought.id, turns_unseen: 0, last_known: sought.pos, ..target })
        }
        Some(target) if target.turns_unseen >= follow.patience => None,
        Some(target) => Some(Target { turns_unseen: target.turns_unseen + 1, ..target }),
        None => (senses && is_within(follow.notice)).then_some(Target {
            id: player.id,
            turns_unseen: 0,
            provoked: false,
            last_known: player.pos,
        }),
    }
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
        let map = &view.world.map;
        let Some(target) = me.target else { return go_back(me, view, ai) };
        // On an overworld, or if it is blind, it goes only to where it last knew the target to be.
        let is_on_trail = !view.is_overworld() && !me.is_blind;
        let goal = map
            .actors
            .get(target.id)
            .filter(|_| is_on_trail)
            .map_or(target.last_known, |it| it.pos);
        let shunned = TileFlags::shunned_by(view.def(me));
        let field = ai.paths.toward(map, goal, shunned, me.pos);
        let Some(steps) = field.steps_from(me.pos) else {
            return target.provoked.then(|| take_cover(me, view, goal, shunned));
        };
        // If the best tile is taken, it takes one as near, or waits. Wandering could kill it.
        let free = me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned));
        let options =
            free.filter_map(|pos| Some((field.steps_from(pos)?, pos.crow_distance(goal), pos)));
        let best = options.filter(|&(left, ..)| left <= steps && steps > 1).min();
        Some(best.map_or(Wait.into(), |(.., pos)| Walk(pos).into()))
    }
}

/// A champion's step toward the post that it has left.
fn go_back(me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
    let post = post(me, view).filter(|&post| post != me.pos)?;
    let map = &view.world.map;
    let shunned = TileFlags::shunned_by(view.def(me));
    let field = ai.paths.toward(map, post, shunned, me.pos);
    let steps = field.steps_from(me.pos)?;
    let free = me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned));
    let nearer = free.filter(|&pos| field.steps_from(pos).is_some_and(|left| left < steps));
    nearer.min_by_key(|pos| pos.crow_distance(post)).map(|pos| Walk(pos).into())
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
