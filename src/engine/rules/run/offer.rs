//! What the shrine of a run's level offers. The seed and the arts that are known decide it.

use crate::content::{Art, ArtId};
use crate::engine::rules::ability::effect;
use crate::engine::rules::ground::shrine;
use crate::engine::rules::party::growth;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActorId, EventKind, OfferState, Offering, RunNotice};
use crate::mapgen::layout::Dice;

/// The player's arts that take a place, as a deepening does not.
pub fn held_arts(view: View<'_>) -> Vec<ArtId> {
    let arts = view.arts(view.world.player());
    arts.filter(|&art| view.content.arts[art].deepens.is_none()).collect()
}

/// What `choose` picks from. It is empty unless a shrine with an offer is in reach.
pub fn offerings(view: View<'_>) -> Vec<Offering> {
    let state = view.world.run.as_ref().filter(|_| shrine::in_reach(view).is_some());
    match state.map(|run| run.offer) {
        Some(OfferState::Open) => three_offers(view).unwrap_or_default(),
        Some(OfferState::Replacing(new)) => {
            let trades = held_arts(view).into_iter().map(|old| Offering::Replace { old, new });
            trades.chain([Offering::Reconsider]).collect()
        }
        Some(OfferState::Taken) | None => Vec::new(),
    }
}

fn three_offers(view: View<'_>) -> Option<Vec<Offering>> {
    let content = view.content;
    let level = view.run_level()?;
    let own = content.arts[view.calling()?.art].discipline;
    let known = Vec::from_iter(view.arts(view.world.player()));
    let mut dice = Dice::new(level.seed, &format!("shrine of {}", level.id()));
    let mut unknown = dice.shuffled(Vec::from_iter(content.arts.ids()));
    unknown.retain(|art| !known.contains(art) && view.holds(&content.arts[*art].offered_when));
    let first = |fits: &dyn Fn(&Art) -> bool| {
        unknown.iter().copied().find(|&art| fits(&content.arts[art])).map(Offering::Learn)
    };
    let of_own = first(&|art| art.discipline.is_some() && art.discipline == own);
    let of_another = first(&|art| art.discipline.is_some() && art.discipline != own);
    let deeper = first(&|art| art.deepens.is_some_and(|base| known.contains(&base)));
    Some([of_own, of_another, deeper.or(Some(Offering::Spare))].into_iter().flatten().collect())
}

/// Tells the player what can be chosen, if anything.
pub fn announce(context: &mut Context<'_>) {
    let offerings = offerings(context.view());
    if let Some(&first) = offerings.first() {
        context.report(RunNotice::Offers(first));
    }
    for (n, offering) in (1..).zip(offerings) {
        context.report(EventKind::Offer { n, offering });
    }
}

pub fn accept(context: &mut Context<'_>, offering: Offering) {
    let content = context.content;
    let Some(mode) = super::level(content, context.world).map(|level| level.mode) else { return };
    let is_full = held_arts(context.view()).len() >= mode.max_arts.get().into();
    let state = match offering {
        Offering::Reconsider => OfferState::Open,
        Offering::Learn(art) if is_full && content.arts[art].deepens.is_none() => {
            OfferState::Replacing(art)
        }
        Offering::Learn(art) => {
            growth::teach(context, ActorId::PLAYER, art);
            OfferState::Taken
        }
        Offering::Replace { old, new } => {
            if let Some(growth) = &mut context.world.player_mut().growth {
                growth.arts.retain(|&it| it != old && content.arts[it].deepens != Some(old));
            }
            context.report(RunNotice::Forgot(old));
            growth::teach(context, ActorId::PLAYER, new);
            OfferState::Taken
        }
        Offering::Spare => {
            let at = context.world.player().pos;
            effect::apply(context, &mode.spare_offer.effects, ActorId::PLAYER, at);
            OfferState::Taken
        }
    };
    if let Some(run) = &mut context.world.run {
        run.offer = state;
    }
    announce(context);
}
