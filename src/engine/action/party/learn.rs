//! Learning an art from a trainer or a shrine.

use crate::content::{ArtId, Ticks};
use crate::engine::action::Action;
use crate::engine::action::item::trade::service;
use crate::engine::rules::party::growth;
use crate::engine::rules::run::offer;
use crate::engine::rules::{Context, RefusalKind, Service, View};
use crate::engine::world::{Actor, ActorId, Offering};

pub struct Learn(ArtId);

/// Why an art cannot be learned, even with a trainer in reach.
pub fn can_learn(view: View<'_>, me: &Actor, art: ArtId) -> Result<(), RefusalKind> {
    let def = &view.content.arts[art];
    let known: Vec<ArtId> = view.arts(me).collect();
    let most = view.content.tactics.max_arts;
    if known.contains(&art) {
        Err(RefusalKind::ArtKnown(art))
    } else if def.discipline.is_none() {
        Err(RefusalKind::ArtUntaught(art))
    } else if let Some(&first) = def.needs.iter().find(|it| !known.contains(it)) {
        Err(RefusalKind::ArtNeeds { art, first })
    } else if known.len() >= most {
        Err(RefusalKind::TooManyArts(most))
    } else if me.training() < def.cost && !view.world.cheats.endless {
        Err(RefusalKind::LowTraining { cost: def.cost, left: me.training() })
    } else {
        Ok(())
    }
}

impl Learn {
    pub fn plan(view: View<'_>, me: &Actor, art: ArtId) -> Result<Self, RefusalKind> {
        service(view, me, Service::Train, |shop| shop.trains.then_some(()))?;
        can_learn(view, me, art).map(|()| Self(art))
    }
}

impl Action for Learn {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let is_free = context.world.cheats.endless;
        let cost = if is_free { 0 } else { context.content.arts[self.0].cost };
        if let Some(growth) = &mut context.actor(me).growth {
            growth.training -= cost;
        }
        growth::teach(context, me, self.0);
        Ticks::TURN
    }
}

/// One of a shrine's offers. It takes no time.
pub struct TakeOffer(Offering);

impl TakeOffer {
    /// `None` if nothing is on offer, or if someone's question is open.
    pub fn plan(view: View<'_>, nth: usize) -> Option<Result<Self, RefusalKind>> {
        let offerings = offer::offerings(view);
        let chosen = nth.checked_sub(1).and_then(|index| offerings.get(index).copied());
        let is_open = !offerings.is_empty() && view.world.question.is_none();
        let last = offerings.len();
        is_open.then(|| chosen.map(Self).ok_or(RefusalKind::ChoiceOutOfRange { last }))
    }
}

impl Action for TakeOffer {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        offer::accept(context, self.0);
        Ticks::FREE
    }
}
