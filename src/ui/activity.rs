//! Things that take many turns for one key, and stop when the player would want them to.

use super::session::Session;
use crate::action::Order;
use crate::describe::danger;
use crate::game::{Errand, Halt, Wish, alarm, can_reach_player, routine};
use crate::rules::{Scene, battle, shrine};
use crate::world::{Happening, Tone};

/// An enemy this close interrupts a rest.
const TOO_CLOSE: u32 = 2;
const MAX_TURNS: usize = 10_000;
const MAX_ROUTINE_TURNS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    OneAction,
    ToTheEnd,
}

/// How far one key goes. In a fight the player keeps every turn.
pub fn pace(wish: Wish) -> Pace {
    if matches!(wish, Wish::Fight(_)) { Pace::OneAction } else { Pace::ToTheEnd }
}

/// Carries out an errand and says why it stopped. Returns an order to ask about, with its warning.
pub fn pursue(session: &mut Session, wish: Wish, pace: Pace) -> Option<(Order, String)> {
    let mut errand = Errand::new(wish, session.scene());
    match wish {
        Wish::Journey(spot) => session.bound_for = Some(spot),
        Wish::Pursue(quest) => (session.followed, session.bound_for) = (Some(quest), None),
        _ => {}
    }
    let halt = loop {
        match errand.next(session.game()) {
            Ok(order) => _ = session.obey(order)?,
            Err(halt) => break halt,
        }
        // A shrine lit in passing is no reason to stop, nor to open its menu somewhere else.
        let has_travelled = matches!(wish, Wish::Journey(_) | Wish::Pursue(_))
            && !shrine::is_place_to_save(session.scene());
        let news = &mut session.audience.news;
        news.retain(|event| !(has_travelled && matches!(event.what, Happening::Shrine { .. })));
        if pace == Pace::OneAction || !news.is_empty() || session.scene().world.battle.is_some() {
            // The talk that a journey was made for does not cut it short.
            let is_calm = session.scene().world.battle.is_none();
            if is_calm
                && matches!(wish, Wish::Journey(_))
                && errand.next(session.game()) == Err(Halt::Done)
            {
                session.bound_for = None;
            }
            return None;
        }
    };
    if matches!((wish, &halt), (Wish::Journey(_), Halt::Done | Halt::Ended(_))) {
        session.bound_for = None;
    }
    match halt {
        Halt::Done => {}
        Halt::Ended(why) => session.tell(Tone::Minor, why),
        Halt::Noticed(why) => session.tell(Tone::Warning, why),
        Halt::Barred(why) => session.tell(Tone::Warning, why.to_string()),
        Halt::Warned { order, warning } => return Some((order, warning)),
        Halt::Dangerous { order, .. } => match session.warning(order) {
            Some(warning) => return Some((order, warning)),
            // The player has accepted this danger, and meets it one action at a time.
            None => _ = session.obey(order),
        },
    }
    None
}

/// Plays a battle's obvious turns: at least one, and then until it is over or needs thought.
/// Returns an order to ask about, with its warning.
pub fn fight_on(session: &mut Session) -> Option<(Order, String)> {
    let battle = session.audience.spoils.battles;
    let standing = |session: &Session| battle::friends(session.scene().world).count();
    let were_standing = standing(session);
    for _ in 0..MAX_ROUTINE_TURNS {
        let order = routine(session.scene())?;
        if let Some(warning) = session.warning(order) {
            return Some((order, warning));
        }
        let is_calm = session.obey(order).is_some() && session.audience.news.is_empty();
        if !is_calm
            || standing(session) != were_standing
            || session.audience.spoils.battles != battle
        {
            break;
        }
        // Once one of the party guards against a heavy blow, the others do so too.
        let is_bracing = order == Order::Guard && routine(session.scene()) == Some(order);
        if let Some(why) = alarm(session.game()).filter(|_| !is_bracing) {
            session.tell(Tone::Warning, why);
            break;
        }
    }
    None
}

pub fn drink_until_full(session: &mut Session) {
    let meters = |scene: Scene<'_>| (scene.world.player().hp, scene.world.player().stamina);
    let is_full = |scene: Scene<'_>| meters(scene).0.is_full() && meters(scene).1.is_full();
    if is_full(session.scene()) && session.game().plan(Order::Drink).is_ok() {
        return session.tell(Tone::Minor, "You are not thirsty.");
    }
    for _ in 0..MAX_TURNS {
        let forecast = session.game().forecast_order(Order::Drink).unwrap_or_default();
        if forecast.is_deadly() {
            let warning = danger::warning(session.scene(), &forecast);
            return session.tell(Tone::Warning, format!("You dare not drink. {warning}"));
        }
        let before = meters(session.scene());
        let Some(events) = session.obey(Order::Drink) else { return };
        let scene = session.scene();
        let me = scene.world.player();
        let is_close = |foe: &&crate::world::Actor| {
            let moves = !scene.def(foe).is_rooted();
            foe.is_hostile()
                && moves
                && (foe.quarry.is_some() || foe.pos.distance(me.pos) <= TOO_CLOSE)
                && can_reach_player(scene, foe)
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
