use std::cmp::Reverse;

use super::{Behaviour, Wits};
use crate::action::{AnyAction, Wait, Walk};
use crate::content::{Follow, Traits};
use crate::grid::{Pos, cheapest_path};
use crate::rules::Scene;
use crate::world::{Actor, ActorId, Quarry};

/// Whom `me` is after, once it has looked around. This comes before deciding.
#[inline]
pub fn notice(me: &Actor, scene: Scene<'_>) -> Option<Quarry> {
    let in_sight = scene.world.sees(me.pos);
    if !in_sight && me.quarry.is_none() {
        return None;
    }
    let follow = scene.def(me).follow()?;
    match me.quarry {
        Some(quarry) if in_sight => Some(Quarry { turns_unseen: 0, ..quarry }),
        Some(quarry) if quarry.turns_unseen >= follow.patience => None,
        Some(quarry) => Some(Quarry { turns_unseen: quarry.turns_unseen + 1, ..quarry }),
        None => (me.pos.distance(scene.world.player().pos) <= follow.notice.into())
            .then_some(Quarry { id: ActorId::PLAYER, turns_unseen: 0, provoked: false }),
    }
}

/// Closes in on the quarry that this actor has noticed. Listed after `Attack`, it is only
/// asked while the quarry is out of reach.
impl Behaviour for Follow {
    fn reason(&self, me: &Actor) -> String {
        match me.quarry.map_or(0, |quarry| quarry.turns_unseen) {
            0 => "Follow: sees quarry".into(),
            turns => format!("Follow: unseen {turns}/{}", self.patience),
        }
    }

    fn choose(&self, me: &Actor, scene: Scene<'_>, wits: &mut Wits<'_>) -> Option<AnyAction> {
        let (quarry, map) = (me.quarry?, &scene.world.map);
        let (goal, shunned) = (map.actors.get(quarry.id)?.pos, Traits::shunned_by(scene.def(me)));
        let field = wits.trails.toward(map, goal, shunned, me.pos);
        let Some(steps) = field.steps_from(me.pos) else {
            return quarry.provoked.then(|| take_cover(me, scene, goal, shunned));
        };
        // With the best tile taken it sidles to one as good, or waits: wandering could kill it.
        let free = me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned));
        let options =
            free.filter_map(|pos| Some((field.steps_from(pos)?, pos.crow_distance(goal), pos)));
        let best = options.filter(|&(left, ..)| left <= steps && steps > 1).min();
        Some(best.map_or(Wait.into(), |(.., pos)| Walk(pos).into()))
    }
}

/// Backs out of the sight of someone who hurts it from where it cannot reach.
fn take_cover(me: &Actor, scene: Scene<'_>, threat: Pos, shunned: Traits) -> AnyAction {
    let (world, map) = (scene.world, &scene.world.map);
    let cost = |pos| map.is_free(pos, shunned).then_some(1);
    let step = match cheapest_path(map.size(), me.pos, cost, |_| 0, |pos| !world.sees(pos)) {
        Some(path) => path.first().copied(),
        None => {
            let free = me.pos.neighbours().filter(|&pos| map.is_free(pos, shunned));
            free.min_by_key(|pos| Reverse(pos.crow_distance(threat)))
        }
    };
    step.map_or(Wait.into(), |pos| Walk(pos).into())
}
