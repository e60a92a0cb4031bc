//! Creates an actor, with its level, its kit and, for the party, its `Growth`.

use crate::content::{CreatureId, Definitions, Level, Side, Talent};
use crate::engine::rules::item::gear;
use crate::engine::world::{Actor, ActorId, Growth, Meter, Origin, Stack};
use crate::grid::Pos;

/// `depth` is the level of the map that it is born on.
pub fn create(
    content: &Definitions,
    id: ActorId,
    kind: CreatureId,
    pos: Pos,
    origin: Origin,
    depth: Level,
) -> Actor {
    let def = &content.creatures[kind];
    let mut actor = Actor::new(id, kind, def, pos, origin);
    if def.side == Side::Party {
        let mut growth = Growth::default();
        growth.rested_level = actor.level;
        for (_, talent) in Talent::ALL {
            growth.set_talent(talent, gear::bare_talent(content, &actor, talent));
        }
        actor.growth = Some(Box::new(growth));
    } else {
        actor.level = def.level_at(depth);
        let most = content.figures.monster_max_hp.max(def.hp.get());
        actor.hp = Meter::full(def.might(actor.level).of(def.hp.get()).min(most));
    }
    for gift in def.kit.iter().filter(|gift| gift.amount > 0) {
        actor.pack.add(Stack::from(*gift));
        gear::wear_if_bare(content, &mut actor, gift.item);
    }
    gear::settle(content, &mut actor);
    actor.hp.fill();
    actor
}
