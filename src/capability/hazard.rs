use super::Capability;
use crate::content::{Hazard, Side};
use crate::grid::Pos;
use crate::rules::{Scene, Stage, status};
use crate::world::{ActorId, Happening, Tone};

impl Capability for Hazard {
    fn entered(&self, who: ActorId, at: Pos, stage: &mut Stage<'_>) {
        if stage.world.map.actors.get(who).is_none_or(|actor| actor.side != Side::Party) {
            return;
        }
        let lost = status::sap(stage, who, self.damage);
        if lost > 0 {
            let rest = format!(" {lost} HP to the {}.", stage.scene().ground_name(at));
            stage.narrate(who, Happening::Message, Tone::Harm, "lose", &rest);
        }
        self.inflicts.into_iter().for_each(|affliction| status::expose(stage, who, affliction));
    }

    fn describe(&self, _: Pos, scene: Scene<'_>) -> Option<String> {
        let damage =
            (self.damage > 0).then(|| format!("costs {} HP, though never your last", self.damage));
        let ailment = self.inflicts.map(|it| {
            let chance = status::chance_on(scene.content, scene.world.player(), it);
            format!("leaves you {} at {chance}", scene.content.statuses[it.status].name)
        });
        let harms = crate::content::join_words(damage.into_iter().chain(ailment), "and");
        (!harms.is_empty()).then(|| format!("A step onto it {harms}."))
    }
}
