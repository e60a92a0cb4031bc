//! Spells, from a caster's own MP or for a priest's fee.

use super::trade::{pay, service};
use super::using::waste;
use super::{Action, Aim};
use crate::content::{CreatureId, Runes, SpellId, Ticks};
use crate::rules::{Refusal, Scene, Stage, magic, party};
use crate::world::{Actor, ActorId, Happening, Tone};

pub struct Cast {
    pub spell: SpellId,
    pub target: ActorId,
    pub time: Ticks,
}

impl Cast {
    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        spell: SpellId,
        aim: Option<Aim>,
        time: Ticks,
    ) -> Result<Self, Refusal> {
        let (def, cost, mp) =
            (&scene.content.spells[spell], magic::cost(scene, me, spell), me.mp.now());
        if mp < cost {
            return Err(Refusal::new(format!(
                "{} takes {cost} MP, and there are {mp} left.",
                def.name
            )));
        }
        let target = match def.range {
            Some(range) => Aim::foe(aim, scene, me, range.into())?,
            None => Aim::friend(aim, scene, me)?,
        };
        Ok(Self { spell, target: target.id, time })
    }

    /// Without a wand, by one who knows the spell.
    pub(super) fn unaided(
        scene: Scene<'_>,
        me: &Actor,
        spell: SpellId,
        aim: Option<Aim>,
    ) -> Result<Self, Refusal> {
        if !scene.def(me).spells().contains(&spell) {
            let name = &scene.content.spells[spell].name;
            return Err(Refusal::new(format!("{name} takes a wand, or a henchman who knows it.")));
        }
        Self::plan(scene, me, spell, aim, Ticks::TURN)
    }
}

impl Action for Cast {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let cost = magic::cost(stage.scene(), stage.scene().actor(me), self.spell);
        stage.actor(me).mp.lose(cost);
        magic::cast(stage, me, self.spell, self.target);
        self.time.max(Ticks::QUICKEST)
    }

    fn warning(&self, _: ActorId, scene: Scene<'_>) -> Option<String> {
        let def = &scene.content.spells[self.spell];
        let affected = magic::affected(scene, self.spell, scene.actor(self.target));
        let warnings = affected.into_iter().map(|it| waste(scene, &def.name, &def.effects, it));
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
    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        spell: SpellId,
        who: Option<CreatureId>,
    ) -> Result<Self, Refusal> {
        let what = format!("casts {}", scene.content.spells[spell].name);
        let (priest, price) = service(scene, me, &what, |shop| {
            shop.spells.iter().find(|it| it.spell == spell).map(|it| it.price)
        })?;
        let target = who
            .filter(|&who| who != me.kind)
            .map_or(Ok(me), |who| party::member(scene.world, who))?;
        if scene.world.map.actors.get(target.id).is_none() {
            return Err(Refusal::new(format!(
                "{} is past the help of that.",
                scene.def(target).the()
            )));
        }
        Ok(Self { priest, spell, target: target.id, price: super::trade::afford(scene, price)? })
    }
}

impl Action for Pray {
    fn perform(&self, _: ActorId, stage: &mut Stage<'_>) -> Ticks {
        pay(stage, self.price);
        let (content, at) = (stage.content, stage.actor(self.target).pos);
        let text = format!(
            "For {}, {} casts {}.",
            self.price,
            content.creatures[self.priest].the(),
            content.spells[self.spell].name
        );
        stage.report(
            Happening::Cast { by: self.priest, spell: self.spell, from: at, at },
            Tone::Plain,
            text,
        );
        magic::work(stage, self.target, self.spell, self.target);
        Ticks::TURN
    }
}
