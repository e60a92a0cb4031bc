//! Hiring, dismissing, reviving and instructing henchmen.

use crate::content::{CreatureId, Figures, Runes, Side, Ticks};
use crate::engine::action::Action;
use crate::engine::action::item::trade::{afford, pay, service};
use crate::engine::rules::{Context, RefusalKind, Service, View, party};
use crate::engine::world::{Actor, ActorId, EventKind, PartyNotice, Stance};

pub enum HenchmanAction {
    Hire(CreatureId, Runes),
    Dismiss(ActorId, CreatureId),
    /// With what the player pays, and what comes out of the fallen one's purse.
    Revive(ActorId, Runes, Runes),
    Instruct(Stance, Option<CreatureId>),
}

impl HenchmanAction {
    pub fn hire(view: View<'_>, me: &Actor, nth: usize) -> Result<Self, RefusalKind> {
        let (_, shop) =
            service(view, me, Service::Hire, |shop| Some(shop).filter(|it| !it.hires.is_empty()))?;
        let free = party::for_hire(view, shop);
        let limit = party::limit(view);
        if free.is_empty() {
            return Err(RefusalKind::NobodyToHire);
        }
        let Some(&kind) = nth.checked_sub(1).and_then(|index| free.get(index)) else {
            return Err(RefusalKind::ChoiceOutOfRange { last: free.len() });
        };
        if view.world.party.members.len() >= limit {
            let Figures { max_henchmen, charisma_a_henchman, .. } = view.content.figures;
            return Err(match charisma_a_henchman.checked_mul(limit as u32) {
                Some(needed) if limit < max_henchmen as usize => {
                    RefusalKind::LowCharisma { needed }
                }
                _ => RefusalKind::PartyAtLimit(limit),
            });
        }
        if view.content.creatures[kind].side != Side::Party {
            return Err(RefusalKind::WillNotFollow(kind));
        }
        let wage = party::wage(view, party::candidate(view, kind).level);
        Ok(Self::Hire(kind, afford(view, wage)?))
    }

    pub fn dismiss(view: View<'_>, me: &Actor, who: CreatureId) -> Result<Self, RefusalKind> {
        let member = party::member(view.world, who)?;
        service(view, me, Service::Dismiss, |shop| shop.hires.first())?;
        Ok(Self::Dismiss(member.id, who))
    }

    pub fn revive(view: View<'_>, me: &Actor, who: CreatureId) -> Result<Self, RefusalKind> {
        let member = party::member(view.world, who)?;
        let (_, a_level) = service(view, me, Service::Revive, |shop| shop.revives)?;
        if !member.hp.is_empty() {
            return Err(RefusalKind::NotFallen(who));
        }
        let (price, own) = party::revival_price(member, a_level);
        Ok(Self::Revive(member.id, afford(view, price.minus(own))?, own))
    }

    pub fn instruct(
        view: View<'_>,
        stance: Stance,
        who: Option<CreatureId>,
    ) -> Result<Self, RefusalKind> {
        who.map(|who| party::member(view.world, who)).transpose()?;
        if view.world.party.members.is_empty() {
            return Err(RefusalKind::NoHenchmen);
        }
        Ok(Self::Instruct(stance, who))
    }
}

impl Action for HenchmanAction {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        match *self {
            Self::Hire(kind, wage) => {
                pay(context, wage);
                party::enlist(context, kind);
            }
            Self::Dismiss(id, who) => {
                party::lift(context.world, id);
                context.world.party.members.retain(|&member| member != id);
                context.report(EventKind::Party { who, joins: false });
            }
            Self::Revive(id, price, own) => {
                pay(context, price);
                for fallen in context.world.party.offstage.iter_mut().filter(|it| it.id == id) {
                    fallen.restore();
                    if let Some(growth) = &mut fallen.growth {
                        growth.purse = growth.purse.minus(own);
                    }
                }
                party::gather(context.world);
                context.report_about(id, |who| PartyNotice::Revived { who, price });
            }
            Self::Instruct(stance, who) => {
                context.world.each_of_party(|actor| {
                    let is_meant = !actor.id.is_player() && who.is_none_or(|who| who == actor.kind);
                    if is_meant && let Some(growth) = &mut actor.growth {
                        growth.stance = stance;
                    }
                });
                context.report(PartyNotice::Ordered { who, stance });
                return Ticks::FREE;
            }
        }
        Ticks::TURN
    }
}
