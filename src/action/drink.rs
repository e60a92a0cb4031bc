use super::Action;
use crate::content::{CapabilitySpec, Drinkable, Ticks};
use crate::rules::{Refusal, Scene, Stage};
use crate::world::{Actor, ActorId, Happening, Tone};

pub struct Drink(Drinkable);

impl Drink {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor) -> Result<Self, Refusal> {
        let mut underfoot = scene.world.map.capabilities(me.pos).iter();
        let drink = underfoot.find_map(|capability| match capability {
            CapabilitySpec::Drinkable(water) => Some(Self(water.clone())),
            _ => None,
        });
        drink.ok_or_else(|| Refusal::new("There is nothing to drink underfoot."))
    }
}

impl Action for Drink {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let drinker = stage.actor(me);
        drinker.hp.gain(self.0.hp);
        drinker.stamina.gain_share(self.0.stamina);
        let pos = drinker.pos;
        let text = format!("You drink from the {}.", stage.scene().ground_name(pos));
        stage.report(Happening::Drink, Tone::Plain, text);
        Ticks::TURN
    }
}
