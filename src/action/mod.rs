//! What an actor can do. An action is planned first, which may be refused and changes nothing;
//! once planned, it cannot fail.

mod cast;
mod cheat;
mod drink;
mod gate;
mod growth;
mod guard;
mod henchmen;
mod inventory;
mod leap;
mod order;
mod plan;
mod repack;
mod rest;
mod search;
mod skill;
mod strike;
mod talk;
mod touch;
mod trade;
mod using;
mod walk;
mod wiles;

pub use cast::Cast;
pub use guard::Guard;
pub use order::{Aim, Cheat, Figure, ItemRef, Order, Shift};
pub use plan::plan;
pub use skill::{UseSkill, stamina_cost, weapon_with};
pub use strike::Strike;
pub use touch::touch;
pub use using::{UseItem, aimed_spell};
pub use walk::{Wait, Walk};
pub use wiles::{Invocation, Summoning, Unleash, WindUp};

use crate::content::Ticks;
use crate::rules::{Scene, Stage};
use crate::world::ActorId;

pub trait Action {
    /// Returns how long it took.
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks;

    /// What a player should hear before doing this.
    fn warning(&self, _me: ActorId, _scene: Scene<'_>) -> Option<String> {
        None
    }
}

macro_rules! any_action {
    ($($variant:ident($action:ty),)*) => {
        /// Any one action, without a heap allocation.
        pub enum AnyAction { $($variant($action),)* }

        impl AnyAction {
            #[inline]
            pub fn as_action(&self) -> &dyn Action {
                match self { $(Self::$variant(action) => action,)* }
            }
        }

        $(impl From<$action> for AnyAction {
            #[inline]
            fn from(action: $action) -> Self {
                Self::$variant(action)
            }
        })*
    };
}

any_action! {
    Cheat(cheat::Decree),
    Drink(drink::Drink),
    Drop(inventory::PutDown),
    Rest(rest::Rest),
    Skill(skill::UseSkill),
    Strike(Strike),
    Take(inventory::Take),
    Talk(talk::Talk),
    Touch(touch::Touch),
    Trade(trade::Trade),
    Travel(gate::Travel),
    Unlock(gate::Unlock),
    Use(UseItem),
    Wait(Wait),
    Walk(Walk),
    Answer(talk::Answer),
    Cast(Cast),
    Invocation(Invocation),
    Flee(guard::Flee),
    Grow(growth::Grow),
    Guard(Guard),
    Henchmen(henchmen::Dealing),
    Lantern(using::RaiseLantern),
    Leap(leap::Leap),
    Pray(cast::Pray),
    Repack(repack::Repack),
    Search(search::Search),
    Summon(Summoning),
    Unleash(Unleash),
    WindUp(WindUp),
}
