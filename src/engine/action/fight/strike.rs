use crate::content::{Hits, Ticks};
use crate::engine::action::{Action, Aim, Warning};
use crate::engine::rules::ability::area;
use crate::engine::rules::ability::effect::Agent;
use crate::engine::rules::combat::{battle, harm, pace, reach, stamina};
use crate::engine::rules::item::gear;
use crate::engine::rules::{Context, RefusalKind, View};
use crate::engine::world::{Actor, ActorId, Source};

/// One blow or shot at a foe in reach.
pub struct Strike(pub ActorId);

impl Strike {
    pub fn plan(view: View<'_>, me: &Actor, aim: Option<Aim>) -> Result<Self, RefusalKind> {
        Aim::foe(aim, view, me, reach::weapon_range(view, me)).map(|target| Self(target.id))
    }
}

impl Action for Strike {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let view = context.view();
        if battle::is_challenge(view, view.actor(me), view.actor(self.0)) {
            battle::engage(context, me, self.0);
            return Ticks::FREE;
        }
        let took = pace::blow(view.content, view.actor(me));
        let striker = view.actor(me);
        let family = striker.pack.wielded().and_then(|it| gear::family(view.content, it));
        let mut victims = vec![self.0];
        if let Some(shape) = family.and_then(|it| it.blow) {
            let area = area::of(view, striker, shape, view.actor(self.0).pos, Hits::Foes);
            victims.extend(area.creatures.into_iter().filter(|&id| id != self.0));
        }
        let cost = stamina::blow_cost(view, striker);
        context.actor(me).stamina.lose(cost);
        for victim in victims {
            harm::strike(context, Agent::new(me, Source::Unnamed), victim, &Default::default());
        }
        took
    }

    fn warning(&self, me: ActorId, view: View<'_>) -> Option<Warning> {
        let foe = view.actor(self.0);
        let is_challenge = view.def(foe).boss && battle::is_challenge(view, view.actor(me), foe);
        is_challenge.then_some(Warning::ChallengesBoss(foe.id))
    }
}
