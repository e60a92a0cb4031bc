//! Hiring, dismissing, reviving and instructing henchmen.

use crate::content::{CreatureId, Figures, Runes, Side, Ticks};
use crate::engine::action::Action;
use crate::engine::action::item::trade::{afford, pay, service};
use crate::engine::rules::{Context, Refusal, View, party};
use crate::engine::world::{Actor, ActorId, EventKind, Stance, Tone};

pub enum Dealing {
    Hire(CreatureId, Runes),
    Dismiss(ActorId, CreatureId),
    /// With what the player pays, and what comes out of the fallen one's purse.
    Revive(ActorId, Runes, Runes),
    Instruct(Stance, Option<CreatureId>),
}

impl Dealing {
    pub fn hire(view: View<'_>, me: &Actor, nth: usize) -> Result<Self, Refusal> {
        let (_, shop) = service(view, me, "has anyone for hire", |shop| {
            Some(shop).filter(|it| !it.hires.is_empty())
        })?;
        let free = party::for_hire(view, shop);
        let limit = party::limit(view);
        let why = match nth.checked_sub(1).and_then(|index| free.get(index)) {
            _ if free.is_empty() => "Nobody is left to hire.".to_owned(),
            None => format!("Choose from 1 to {}.", free.len()),
            Some(_) if view.world.party.members.len() >= limit => {
                let Figures { max_henchmen, charisma_a_henchman, .. } = view.content.figures;
                match charisma_a_henchman
                    .checked_mul(limit as u32)
                    .filter(|_| limit < max_henchmen as usize)
                {
                    Some(needed) => format!("One more would take {needed} charisma."),
                    None => {
                        format!("No more than {limit} will follow anyone, whatever their charisma.")
                    }
                }
            }
            Some(&kind) if view.content.creatures[kind].side != Side::Party => {
                format!("{} will not follow you.", view.content.creatures[kind].the())
            }
            Some(&kind) => {
                return Ok(Self::Hire(
                    kind,
                    afford(view, party::wage(view, party::candidate(view, kind).level))?,
                ));
            }
        };
        Err(Refusal::new(why))
    }

    pub fn dismiss(view: View<'_>, me: &Actor, who: CreatureId) -> Result<Self, Refusal> {
        let member = party::member(view.world, who)?;
        service(view, me, "would take them back", |shop| shop.hires.first())?;
        Ok(Self::Dismiss(member.id, who))
    }

    pub fn revive(view: View<'_>, me: &Actor, who: CreatureId) -> Result<Self, Refusal> {
        let member = party::member(view.world, who)?;
        let (_, a_level) = service(view, me, "revives", |shop| shop.revives)?;
        if !member.hp.is_empty() {
            return Err(Refusal::new(format!(
                "{} is alive, and would like to stay that way.",
                view.def(member).the()
            )));
        }
        let (price, own) = party::revival_price(member, a_level);
        Ok(Self::Revive(member.id, afford(view, price.minus(own))?, own))
    }

    pub fn instruct(
        view: View<'_>,
        stance: Stance,
        who: Option<CreatureId>,
    ) -> Result<Self, Refusal> {
        who.map(|who| party::member(view.world, who)).transpose()?;
        if view.world.party.members.is_empty() {
            return Err(Refusal::new("You have nobody to give orders to."));
        }
        Ok(Self::Instruct(stance, who))
    }
}

impl Action for Dealing {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        let creatures = &context.content.creatures;
        match *self {
            Self::Hire(kind, wage) => {
                pay(context, wage);
                party::enlist(context, kind);
            }
            Self::Dismiss(id, who) => {
                party::lift(context.world, id);
                context.world.party.members.retain(|&member| member != id);
                context.report(
                    EventKind::Party { who, joins: false },
                    Tone::Plain,
                    format!("{} goes back to the bar.", creatures[who].the()),
                );
            }
            Self::Revive(id, price, own) => {
                pay(context, price);
                for fallen in context.world.party.offstage.iter_mut().filter(|it| it.id == id) {
                    fallen.restore();
                    fallen
                        .growth
                        .iter_mut()
                        .for_each(|growth| growth.purse = growth.purse.minus(own));
                }
                party::gather(context.world);
                let rest = format!(" breath again, for {price}.");
                context.narrate(id, EventKind::Message, Tone::Good, "draw", &rest);
            }
            Self::Instruct(stance, who) => {
                context.world.each_of_party(|actor| {
                    let is_meant = !actor.id.is_player() && who.is_none_or(|who| who == actor.kind);
                    actor
                        .growth
                        .iter_mut()
                        .filter(|_| is_meant)
                        .for_each(|growth| growth.stance = stance);
                });
                let whom = who.map_or("the party".to_owned(), |who| creatures[who].the());
                context.tell(Tone::Plain, format!("Your order to {whom}: {}.", stance.name()));
                return Ticks::FREE;
            }
        }
        Ticks::TURN
    }
}
