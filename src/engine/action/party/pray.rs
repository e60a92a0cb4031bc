//! A priest's spell, for a fee.

use crate::content::{AbilityId, CreatureId, Runes, SpellId, Ticks};
use crate::engine::action::Action;
use crate::engine::action::item::trade::{afford, pay, service};
use crate::engine::rules::{Context, RefusalKind, Service, View, ability, party};
use crate::engine::world::{Actor, ActorId, EventKind};

pub struct Pray {
    priest: CreatureId,
    spell: SpellId,
    target: ActorId,
    price: Runes,
}

impl Pray {
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        spell: SpellId,
        who: Option<CreatureId>,
    ) -> Result<Self, RefusalKind> {
        let (priest, price) = service(view, me, Service::Spell(spell), |shop| {
            shop.spells.iter().find(|it| it.spell == spell).map(|it| it.price)
        })?;
        let target = who
            .filter(|&who| who != me.kind)
            .map_or(Ok(me), |who| party::member(view.world, who))?;
        if view.world.map.actors.get(target.id).is_none() {
            return Err(RefusalKind::Fallen(target.kind));
        }
        Ok(Self { priest, spell, target: target.id, price: afford(view, price)? })
    }
}

impl Action for Pray {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        pay(context, self.price);
        let at = context.actor(self.target).pos;
        context.report(EventKind::Cast {
            by: self.priest,
            spell: self.spell,
            from: at,
            at,
            price: Some(self.price),
        });
        ability::work(context, self.target, AbilityId::Spell(self.spell), at);
        Ticks::TURN
    }
}
