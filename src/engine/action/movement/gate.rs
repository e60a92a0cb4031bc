//! Unlocking and travelling.

use crate::content::{MapId, MarkId, Ticks, TileFlags, join_words, subject};
use crate::engine::action::Action;
use crate::engine::rules::ground::travel::Way;
use crate::engine::rules::ground::{shrine, travel};
use crate::engine::rules::{Context, Refusal, View};
use crate::engine::world::{Actor, ActorId, EventKind, Place, Tone};
use crate::grid::{Direction, Pos};

pub struct Unlock(Pos);

impl Unlock {
    pub fn plan(view: View<'_>, me: &Actor, way: Option<Direction>) -> Result<Self, Refusal> {
        let map = &view.world.map;
        let meant =
            me.pos.neighbours().filter(|&pos| way.is_none_or(|way| pos == me.pos.step(way)));
        let locked = meant.filter(|&pos| map.tile_flags(pos).intersects(TileFlags::LOCKED));
        let locks = locked.filter_map(|pos| Some((pos, map.terrain(pos)?.lock()?.key)));
        match locks.min_by_key(|&(pos, key)| (!me.pack.carries(key), pos)) {
            Some((pos, key)) if me.pack.carries(key) => Ok(Self(pos)),
            Some((pos, key)) => {
                let name = view.ground_name(pos);
                let key = view.content.items[key].name.with_article();
                Err(Refusal::new(format!("The {} locked. You need {key}.", subject(name, "is"))))
            }
            None => Err(Refusal::new("Nothing in reach is locked.")),
        }
    }
}

impl Action for Unlock {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        context.world.map.unlock(self.0);
        let text = format!("You unlock the {}.", context.view().ground_name(self.0));
        context.report(EventKind::Unlock { x: self.0.x, y: self.0.y }, Tone::Good, text);
        Ticks::TURN
    }
}

pub struct Travel(Place);

impl Travel {
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        to: Option<MapId>,
        at: Option<MarkId>,
    ) -> Result<Self, Refusal> {
        let map = &view.world.map;
        let gates: Vec<Pos> = me
            .pos
            .within_reach()
            .filter(|&pos| map.tile_flags(pos).intersects(TileFlags::GATE | TileFlags::SHRINE))
            .collect();
        let Some(&nearest) = gates.first() else {
            return Err(Refusal::new("There is no gate in reach."));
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
        let name = view.ground_name(nearest);
        let take =
            |way: &Way| match open.iter().find_map(|&gate| travel::bar(view, map, gate, *way)) {
                Some(refusal) => Err(refusal),
                None => way.resolve(view).map(Self),
            };
        let why = match (&choices[..], to) {
            ([only], None) => return take(only),
            ([first, ..], Some(_)) => {
                let exact = choices.iter().find(|way| way.mark() == at);
                return take(exact.unwrap_or(first));
            }
            ([_, ..], None) => {
                format!("Name where to: {}.", join_words(choices.iter().map(|way| way.map()), "or"))
            }
            _ if open.is_empty() || locked.iter().flat_map(ways).next().is_some() => {
                format!("The {} locked.", subject(name, "is"))
            }
            (_, Some(to)) => {
                format!("The {} not lead to {}.", subject(name, "does"), view.content.map_name(to))
            }
            (_, None) => format!("The {} nowhere.", subject(name, "leads")),
        };
        Err(Refusal::new(why))
    }
}

impl Action for Travel {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        // Stepping back from a cold shrine must not cost the player the way that they found.
        let view = context.view();
        let is_step_back = self.0 == view.world.home && !shrine::is_lit(view);
        if let Some(cold) = shrine::in_reach(view).filter(|_| is_step_back) {
            shrine::light(context, cold);
        }
        if let Some(warning) = self.warning(me, context.view()) {
            context.tell(Tone::Warning, warning);
        }
        travel::go(context, self.0);
        Ticks::TURN
    }

    fn warning(&self, _: ActorId, view: View<'_>) -> Option<String> {
        let name = || view.content.map_name(self.0.map);
        (!travel::has_way_back(view, self.0.map))
            .then(|| format!("There is no way back from {}.", name()))
    }
}
