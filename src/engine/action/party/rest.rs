use crate::content::{Runes, Ticks, TileFlags};
use crate::engine::action::Action;
use crate::engine::action::item::trade::{afford, pay};
use crate::engine::rules::ground::shrine;
use crate::engine::rules::item::trade;
use crate::engine::rules::party::growth;
use crate::engine::rules::run::offer;
use crate::engine::rules::{Context, RefusalKind, View, party};
use crate::engine::world::{Actor, ActorId, PartyNotice};
use crate::grid::Pos;

/// Fills every meter, and hands over the gains that waited.
pub enum Rest {
    AtShrine(Pos),
    InBed(Runes),
}

impl Rest {
    pub fn plan(view: View<'_>, me: &Actor) -> Result<Self, RefusalKind> {
        let map = &view.world.map;
        let has_bed = map.has_in_reach(me.pos, TileFlags::BED);
        let fee = has_bed
            .then_some(Runes::NONE)
            .or_else(|| trade::merchants(view, me).find_map(|(_, shop)| shop.bed));
        let rest = match shrine::in_reach(view) {
            Some(_) if view.world.run.as_ref().is_some_and(|run| run.has_rested) => {
                return Err(RefusalKind::ShrineSpent);
            }
            Some(pos) => Self::AtShrine(pos),
            None => Self::InBed(afford(view, fee.ok_or(RefusalKind::NoBed)?)?),
        };
        match map.actors_beside(me.pos).find(|other| other.is_hostile()) {
            Some(foe) => Err(RefusalKind::FoeTooClose(foe.kind)),
            None => Ok(rest),
        }
    }
}

impl Action for Rest {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        match *self {
            Self::AtShrine(pos) => shrine::light(context, pos),
            Self::InBed(Runes::NONE) => {}
            Self::InBed(fee) => {
                pay(context, fee);
                context.report(PartyNotice::PaidForBed(fee));
            }
        }
        if let Some(run) = &mut context.world.run {
            run.has_rested = true;
            // A run has no priest, so its shrines raise the fallen.
            context.world.each_of_party(|actor| actor.hp.fill());
            party::gather(context.world);
        }
        growth::rest(context);
        offer::announce(context);
        Ticks::TURN
    }
}
