use crate::content::{CapabilitySpec, Drinkable, Ticks};
use crate::engine::action::Action;
use crate::engine::rules::{Context, RefusalKind, View};
use crate::engine::world::{Actor, ActorId, EventKind};

pub struct Drink(Drinkable);

impl Drink {
    pub fn plan(view: View<'_>, me: &Actor) -> Result<Self, RefusalKind> {
        let mut underfoot = view.world.map.capabilities(me.pos).iter();
        let drink = underfoot.find_map(|capability| match capability {
            CapabilitySpec::Drinkable(water) => Some(Self(water.clone())),
            _ => None,
        });
        drink.ok_or(RefusalKind::NothingToDrink)
    }
}

impl Action for Drink {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let drinker = context.actor(me);
        drinker.hp.gain(self.0.hp);
        drinker.stamina.gain_share(self.0.stamina);
        let pos = drinker.pos;
        context.report(EventKind::Drink { ground: context.world.map.ground(pos) });
        Ticks::TURN
    }
}
