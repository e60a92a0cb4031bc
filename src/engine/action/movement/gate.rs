//! Unlocking and travelling.

use crate::content::{MapId, MarkId, Ticks, TileFlags};
use crate::engine::action::{Action, Warning};
use crate::engine::rules::ground::travel::Way;
use crate::engine::rules::ground::{shrine, travel};
use crate::engine::rules::{Context, RefusalKind, View, run};
use crate::engine::world::{Actor, ActorId, EventKind, Notice, OfferState, Place};
use crate::grid::{Direction, Pos};
use crate::mapgen::run::Stair;

pub struct Unlock(Pos);

impl Unlock {
    pub fn plan(view: View<'_>, me: &Actor, way: Option<Direction>) -> Result<Self, RefusalKind> {
        let map = &view.world.map;
        let meant =
            me.pos.neighbours().filter(|&pos| way.is_none_or(|way| pos == me.pos.step(way)));
        let locked = meant.filter(|&pos| map.tile_flags(pos).intersects(TileFlags::LOCKED));
        let locks = locked.filter_map(|pos| Some((pos, map.terrain(pos)?.lock()?.key)));
        match locks.min_by_key(|&(pos, key)| (!me.pack.carries(key), pos)) {
            Some((pos, key)) if me.pack.carries(key) => Ok(Self(pos)),
            Some((at, key)) => Err(RefusalKind::NeedsKey { at, key }),
            None => Err(RefusalKind::NothingLocked),
        }
    }
}

impl Action for Unlock {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        context.world.map.unlock(self.0);
        let ground = context.world.map.ground(self.0);
        context.report(EventKind::Unlock { x: self.0.x, y: self.0.y, ground });
        Ticks::TURN
    }
}

pub struct Travel(Place, Stair);

impl Travel {
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        to: Option<MapId>,
        at: Option<MarkId>,
    ) -> Result<Self, RefusalKind> {
        let map = &view.world.map;
        let gates: Vec<Pos> = me
            .pos
            .within_reach()
            .filter(|&pos| map.tile_flags(pos).intersects(TileFlags::GATE | TileFlags::SHRINE))
            .collect();
        let Some(&nearest) = gates.first() else {
            return Err(RefusalKind::NoGate);
        };
        let is_meant =
            |way: &Way| to.is_none_or(|to| to == way.map()) && (at.is_none() || at == way.mark());
        let ways = |gate: &Pos| travel::ways(view, map, *gate).into_iter().filter(is_meant);
        let (locked, open): (Vec<Pos>, Vec<Pos>) =
            gates.iter().partition(|&&pos| map.tile_flags(pos).intersects(TileFlags::LOCKED));
        let mut choices: Vec<Way> = Vec::new();
        for way in open.iter().flat_map(ways) {
            choices.extend(Some(way).filter(|way| !choices.contains(way)));
        }

        let take =
            |way: &Way| match open.iter().find_map(|&gate| travel::bar(view, map, gate, *way)) {
                Some(refusal) => Err(refusal),
                None => way.resolve(view).map(|to| Self(to, Stair::arriving_at(way.mark()))),
            };
        if let Some(first) = choices.first() {
            // With no map named, a shrine steps back to the start.
            let is_step_back = *first == Way::Known(view.world.home)
                && !open.iter().any(|&pos| map.tile_flags(pos).intersects(TileFlags::GATE));
            if to.is_none() && choices.len() > 1 && !is_step_back {
                return Err(RefusalKind::WhichMap(choices.iter().map(|way| way.map()).collect()));
            }
            return take(choices.iter().find(|way| way.mark() == at).unwrap_or(first));
        }
        let is_locked = open.is_empty() || locked.iter().flat_map(ways).next().is_some();
        Err(if is_locked {
            RefusalKind::GateLocked(nearest)
        } else {
            RefusalKind::NoSuchWay { at: nearest, to }
        })
    }
}

impl Action for Travel {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        let view = context.view();
        if run::is_below(view, self.0.map) {
            run::descend(context, self.0, self.1);
            return Ticks::TURN;
        }
        // Leaving by an unlit shrine lights it first, so that the player can come back.
        let is_by_shrine = shrine::places_from(view, view.world.map.id).contains(&self.0);
        if let Some(cold) = shrine::in_reach(view).filter(|_| is_by_shrine && !shrine::is_lit(view))
        {
            shrine::light(context, cold);
        }
        if !travel::has_way_back(context.view(), self.0.map) {
            context.report(Notice::NoWayBack(self.0.map));
        }
        travel::go_pursued(context, self.0);
        Ticks::TURN
    }

    fn warning(&self, _: ActorId, view: View<'_>) -> Option<Warning> {
        if let Some(run) = &view.world.run {
            let could_heal = !run.has_rested && view.world.company().any(|it| !it.hp.is_full());
            let has_offer = run.offer != OfferState::Taken;
            return (could_heal || has_offer).then_some(Warning::LeavesShrine { has_offer });
        }
        (!travel::has_way_back(view, self.0.map)).then_some(Warning::NoWayBack(self.0.map))
    }
}
