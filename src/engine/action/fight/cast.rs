//! Spells, from a caster's own MP or for a priest's fee.

use crate::content::{CreatureId, Runes, SpellId, Ticks};
use crate::engine::action::item::trade::{afford, pay, service};

use crate::engine::action::{Action, Aim, Warning};
use crate::engine::rules::ability::{judge, magic};
use crate::engine::rules::{Context, RefusalKind, Service, View, party};
use crate::engine::world::{Actor, ActorId, EventKind};

pub struct Cast {
    pub spell: SpellId,
    pub target: ActorId,
    pub time: Ticks,
}

impl Cast {
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        spell: SpellId,
        aim: Option<Aim>,
        time: Ticks,
    ) -> Result<Self, RefusalKind> {
        let def = &view.content.spells[spell];
        let cost = magic::cost(view, me, spell);
        let left = me.mp.now();
        if left < cost {
            return Err(RefusalKind::LowMp { spell, cost, left });
        }
        let target = match def.range {
            Some(range) => Aim::foe(aim, view, me, range.into())?,
            None => Aim::friend(aim, view, me)?,
        };
        Ok(Self { spell, target: target.id, time })
    }

    /// Without a wand, by one who knows the spell.
    pub fn unaided(
        view: View<'_>,
        me: &Actor,
        spell: SpellId,
        aim: Option<Aim>,
    ) -> Result<Self, RefusalKind> {
        if !view.def(me).spells().contains(&spell) {
            return Err(RefusalKind::SpellUnknown(spell));
        }
        Self::plan(view, me, spell, aim, Ticks::TURN)
    }
}

impl Action for Cast {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let cost = magic::cost(context.view(), context.view().actor(me), self.spell);
        context.actor(me).mp.lose(cost);
        magic::cast(context, me, self.spell, self.target);
        self.time.max(Ticks::QUICKEST)
    }

    fn warning(&self, _: ActorId, view: View<'_>) -> Option<Warning> {
        let def = &view.content.spells[self.spell];
        let affected = magic::affected(view, self.spell, view.actor(self.target));
        let is_wasted = affected.iter().all(|it| judge::is_wasted(view, &def.effects, it));
        is_wasted.then_some(Warning::WastedSpell(self.spell, self.target))
    }
}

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
        magic::work(context, self.target, self.spell, self.target);
        Ticks::TURN
    }
}
