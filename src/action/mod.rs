//! What an actor can do. An action is planned first, which may be refused and changes nothing;
//! once planned, it cannot fail.

mod cheat;
mod command;
mod drink;
mod gate;
mod inventory;
mod plan;
mod rest;
mod skill;
mod strike;
mod talk;
mod touch;
mod trade;
mod walk;

pub use command::{Aim, Cheat, Figure, ItemRef, Order};
pub use plan::plan;
pub use skill::{stamina_cost, weapon_with};
pub use strike::Strike;
pub use touch::touch;
pub use walk::{Wait, Walk};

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
    Use(inventory::UseItem),
    Wait(Wait),
    Walk(Walk),
    Wield(inventory::Wield),
}
