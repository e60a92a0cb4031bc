//! Things that take many turns for one key, and stop when the player would want them to.

use super::session::Session;
use crate::action::Order;
use crate::rules::Scene;
use crate::world::{Happening, Tone};

/// An enemy this close interrupts a rest.
const TOO_CLOSE: u32 = 2;
const MAX_TURNS: usize = 10_000;

pub fn drink_until_full(session: &mut Session) {
    let meters = |scene: Scene<'_>| (scene.world.player().hp, scene.world.player().stamina);
    let is_full = |scene: Scene<'_>| meters(scene).0.is_full() && meters(scene).1.is_full();
    if is_full(session.scene()) && session.game().plan(Order::Drink).is_ok() {
        return session.tell(Tone::Minor, "You are not thirsty.");
    }
    for _ in 0..MAX_TURNS {
        let before = meters(session.scene());
        let Some(events) = session.obey(Order::Drink) else { return };
        let scene = session.scene();
        let me = scene.world.player();
        let is_close = |foe: &&crate::world::Actor| {
            let moves = !scene.def(foe).is_rooted();
            foe.is_hostile()
                && moves
                && (foe.quarry.is_some() || foe.pos.distance(me.pos) <= TOO_CLOSE)
        };
        if events.iter().any(
            |event| matches!(event.what, Happening::Attack { target, .. } if target == me.kind),
        ) {
            return;
        } else if is_full(scene) {
            return session.tell(Tone::Good, "You have drunk your fill.");
        } else if let Some(foe) = scene.world.actors_in_view().into_iter().find(is_close) {
            let text = format!("You stop: {} is coming near.", scene.def(foe).a());
            return session.tell(Tone::Warning, text);
        } else if meters(scene) == before {
            return session.tell(Tone::Minor, "This does you no more good.");
        }
    }
}
