use super::Capability;
use crate::content::{Hazard, Side};
use crate::engine::rules::combat::status;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActorId, EventKind, Tone};
use crate::grid::Pos;

impl Capability for Hazard {
    fn entered(&self, who: ActorId, at: Pos, context: &mut Context<'_>) {
        if context.world.map.actors.get(who).is_none_or(|actor| actor.side != Side::Party) {
            return;
        }
        let lost = status::nonlethal_damage(context, who, self.damage);
        if lost > 0 {
            let rest = format!(" {lost} HP to the {}.", context.view().ground_name(at));
            context.narrate(who, EventKind::Message, Tone::Harm, "lose", &rest);
        }
        self.inflicts.into_iter().for_each(|affliction| status::expose(context, who, affliction));
    }

    fn describe(&self, _: Pos, view: View<'_>) -> Option<String> {
        let damage =
            (self.damage > 0).then(|| format!("costs {} HP, though never your last", self.damage));
        let ailment = self.inflicts.map(|it| {
            let chance = status::chance_on(view.content, view.world.player(), it);
            format!("leaves you {} at {chance}", view.content.statuses[it.status].name)
        });
        let harms = crate::content::join_words(damage.into_iter().chain(ailment), "and");
        (!harms.is_empty()).then(|| format!("A step onto it {harms}."))
    }
}
