//! Spells, from a caster's own MP or for a priest's fee.

use crate::content::{CreatureId, Runes, SpellId, Ticks};
use crate::engine::action::item::trade::{pay, service};
use crate::engine::action::item::using::waste;
use crate::engine::action::{Action, Aim};
use crate::engine::rules::ability::magic;
use crate::engine::rules::{Context, Refusal, View, party};
use crate::engine::world::{Actor, ActorId, EventKind, Tone};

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
    ) -> Result<Self, Refusal> {
        let def = &view.content.spells[spell];
        let cost = magic::cost(view, me, spell);
        let mp = me.mp.now();
        if mp < cost {
            return Err(Refusal::new(format!(
                "{} takes {cost} MP, and there are {mp} left.",
                def.name
            )));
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
    ) -> Result<Self, Refusal> {
        if !view.def(me).spells().contains(&spell) {
            let name = &view.content.spells[spell].name;
            return Err(Refusal::new(format!("{name} takes a wand, or a henchman who knows it.")));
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

    fn warning(&self, _: ActorId, view: View<'_>) -> Option<String> {
        let def = &view.content.spells[self.spell];
        let affected = magic::affected(view, self.spell, view.actor(self.target));
        let warnings = affected.into_iter().map(|it| waste(view, &def.name, &def.effects, it));
        warnings.collect::<Option<Vec<_>>>()?.into_iter().next()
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
    ) -> Result<Self, Refusal> {
        let what = format!("casts {}", view.content.spells[spell].name);
        let (priest, price) = service(view, me, &what, |shop| {
            shop.spells.iter().find(|it| it.spell == spell).map(|it| it.price)
        })?;
        let target = who
            .filter(|&who| who != me.kind)
            .map_or(Ok(me), |who| party::member(view.world, who))?;
        if view.world.map.actors.get(target.id).is_none() {
            return Err(Refusal::new(format!(
                "{} is past the help of that.",
                view.def(target).the()
            )));
        }
        Ok(Self {
            priest,
            spell,
            target: target.id,
            price: crate::engine::action::item::trade::afford(view, price)?,
        })
    }
}

impl Action for Pray {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        pay(context, self.price);
        let content = context.content;
        let at = context.actor(self.target).pos;
        let text = format!(
            "For {}, {} casts {}.",
            self.price,
            content.creatures[self.priest].the(),
            content.spells[self.spell].name
        );
        context.report(
            EventKind::Cast { by: self.priest, spell: self.spell, from: at, at },
            Tone::Plain,
            text,
        );
        magic::work(context, self.target, self.spell, self.target);
        Ticks::TURN
    }
}
