//! Hiring, dismissing, reviving and instructing henchmen.

use super::Action;
use super::trade::{afford, pay, service};
use crate::content::{CreatureId, Figures, Runes, Side, Ticks};
use crate::rules::{Refusal, Scene, Stage, party};
use crate::world::{Actor, ActorId, Happening, Stance, Tone};

pub enum Dealing {
    Hire(CreatureId, Runes),
    Dismiss(ActorId, CreatureId),
    /// With what the player pays, and what comes out of the fallen one's purse.
    Revive(ActorId, Runes, Runes),
    Instruct(Stance, Option<CreatureId>),
}

impl Dealing {
    pub(super) fn hire(scene: Scene<'_>, me: &Actor, nth: usize) -> Result<Self, Refusal> {
        let (_, shop) = service(scene, me, "has anyone for hire", |shop| {
            Some(shop).filter(|it| !it.hires.is_empty())
        })?;
        let (free, limit) = (party::for_hire(scene, shop), party::limit(scene));
        let why = match nth.checked_sub(1).and_then(|index| free.get(index)) {
            _ if free.is_empty() => "Nobody is left to hire.".to_owned(),
            None => format!("Choose from 1 to {}.", free.len()),
            Some(_) if scene.world.party.members.len() >= limit => {
                let Figures { max_henchmen, charisma_a_henchman, .. } = scene.content.figures;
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
            Some(&kind) if scene.content.creatures[kind].side != Side::Party => {
                format!("{} will not follow you.", scene.content.creatures[kind].the())
            }
            Some(&kind) => {
                return Ok(Self::Hire(
                    kind,
                    afford(scene, party::wage(scene, party::candidate(scene, kind).level))?,
                ));
            }
        };
        Err(Refusal::new(why))
    }

    pub(super) fn dismiss(scene: Scene<'_>, me: &Actor, who: CreatureId) -> Result<Self, Refusal> {
        let member = party::member(scene.world, who)?;
        service(scene, me, "would take them back", |shop| shop.hires.first())?;
        Ok(Self::Dismiss(member.id, who))
    }

    pub(super) fn revive(scene: Scene<'_>, me: &Actor, who: CreatureId) -> Result<Self, Refusal> {
        let (member, (_, a_level)) =
            (party::member(scene.world, who)?, service(scene, me, "revives", |shop| shop.revives)?);
        if !member.hp.is_empty() {
            return Err(Refusal::new(format!(
                "{} is alive, and would like to stay that way.",
                scene.def(member).the()
            )));
        }
        let (price, own) = party::revival_price(member, a_level);
        Ok(Self::Revive(member.id, afford(scene, price.minus(own))?, own))
    }

    pub(super) fn instruct(
        scene: Scene<'_>,
        stance: Stance,
        who: Option<CreatureId>,
    ) -> Result<Self, Refusal> {
        who.map(|who| party::member(scene.world, who)).transpose()?;
        if scene.world.party.members.is_empty() {
            return Err(Refusal::new("You have nobody to give orders to."));
        }
        Ok(Self::Instruct(stance, who))
    }
}

impl Action for Dealing {
    fn perform(&self, _: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let creatures = &stage.content.creatures;
        match *self {
            Self::Hire(kind, wage) => {
                pay(stage, wage);
                party::enlist(stage, kind);
            }
            Self::Dismiss(id, who) => {
                party::lift(stage.world, id);
                stage.world.party.members.retain(|&member| member != id);
                stage.report(
                    Happening::Party { who, joins: false },
                    Tone::Plain,
                    format!("{} goes back to the bar.", creatures[who].the()),
                );
            }
            Self::Revive(id, price, own) => {
                pay(stage, price);
                for fallen in stage.world.party.offstage.iter_mut().filter(|it| it.id == id) {
                    fallen.restore();
                    fallen
                        .growth
                        .iter_mut()
                        .for_each(|growth| growth.purse = growth.purse.minus(own));
                }
                party::gather(stage.world);
                let rest = format!(" breath again, for {price}.");
                stage.narrate(id, Happening::Message, Tone::Good, "draw", &rest);
            }
            Self::Instruct(stance, who) => {
                stage.world.each_of_party(|actor| {
                    let is_meant = !actor.id.is_player() && who.is_none_or(|who| who == actor.kind);
                    actor
                        .growth
                        .iter_mut()
                        .filter(|_| is_meant)
                        .for_each(|growth| growth.stance = stance);
                });
                let whom = who.map_or("the party".to_owned(), |who| creatures[who].the());
                stage.tell(Tone::Plain, format!("Your order to {whom}: {}.", stance.name()));
                return Ticks::FREE;
            }
        }
        Ticks::TURN
    }
}
