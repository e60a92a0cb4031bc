//! How a henchman walks.

use super::{AiContext, Behaviour};
use crate::engine::action::{AnyAction, Wait, Walk};
use crate::engine::rules::party::SHUNNED;
use crate::engine::rules::{View, combat, party};
use crate::engine::world::{Actor, Stance};
use crate::grid::Pos;

/// How near the player a henchman stays, and how near a foe must come before a follower goes for it.
const FOLLOW_DISTANCE: u32 = 2;
const DEFEND_RADIUS: u32 = 4;

pub struct Escort;

/// Closes with a foe that its orders allow, or else keeps with the player.
impl Behaviour for Escort {
    fn reason(&self, me: &Actor) -> String {
        format!("Escort: {}", party::stance(me).name())
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let world = view.world;
        let leader = view.world.player().pos;
        let radius = match party::stance(me) {
            Stance::Hold => return Some(Wait.into()),
            _ if view.is_overworld() => 0,
            Stance::Passive => 0,
            Stance::Follow => DEFEND_RADIUS,
            Stance::Charge => 2 * DEFEND_RADIUS,
        };
        let is_near = |it: &&Actor| it.is_hostile() && it.pos.distance(leader) <= radius;
        let radius =
            if radius > 0 && world.actors_in_view().iter().any(is_near) { radius } else { 0 };
        let near = (1..=radius as i32)
            .flat_map(|radius| leader.ring(radius))
            .filter_map(|pos| world.map.actor_at(pos));
        let foes = near.filter(|foe| {
            foe.is_hostile()
                && !foe.is_asleep
                && world.sees(foe.pos)
                && !is_deadly_fixture(view, foe, me)
        });
        let foe = foes.min_by_key(|foe| foe.pos.distance(me.pos));
        let step = foe.and_then(|foe| step_toward(me, view, ai, foe.pos, 1));
        Some(
            step.or_else(|| step_toward(me, view, ai, leader, FOLLOW_DISTANCE))
                .map_or(Wait.into(), |pos| Walk(pos).into()),
        )
    }
}

/// Something that cannot follow, and kills with one blow, is better left alone.
fn is_deadly_fixture(view: View<'_>, foe: &Actor, me: &Actor) -> bool {
    foe.is_fixture && combat::is_deadly(view, foe, me)
}

fn step_toward(
    me: &Actor,
    view: View<'_>,
    ai: &mut AiContext<'_>,
    goal: Pos,
    near_enough: u32,
) -> Option<Pos> {
    let map = &view.world.map;
    let field = ai.paths.toward(map, goal, SHUNNED, me.pos);
    let steps = field.steps_from(me.pos).unwrap_or(u32::MAX);
    let is_safe_step = |&pos: &Pos| {
        map.is_free(pos, SHUNNED)
            && !combat::threats_at(view, me, pos).any(|foe| is_deadly_fixture(view, foe, me))
    };
    let options = me
        .pos
        .neighbours()
        .filter(is_safe_step)
        .filter_map(|pos| Some((field.steps_from(pos)?, pos.crow_distance(goal), pos)));
    let is_progress =
        |&(left, crow, _): &(u32, u64, Pos)| (left, crow) < (steps, me.pos.crow_distance(goal));
    options.filter(is_progress).min().filter(|_| steps > near_enough).map(|(.., pos)| pos)
}
