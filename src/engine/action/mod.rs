//! What an actor can do. An action is planned first, which may be refused and changes nothing;
//! once planned, it cannot fail.

mod aim;
mod cheat;
mod command;
pub mod fight;
pub mod ground;
pub mod item;
pub mod movement;
pub mod party;
mod plan;
mod talk;

pub use command::{Aim, Cheat, Command, Figure, ItemRef, Shift};
use enum_dispatch::enum_dispatch;
pub use fight::ability::{BeginWindUp, Unleash, UseAbility, weapon_with};
use fight::guard;
pub use fight::guard::{Advance, Guard, Stunned};
pub use fight::monster_actions::{ApplyEffects, CallForHelp};
pub use fight::strike::Strike;
pub use ground::touch::touch;
use ground::{drink, search, touch};
pub use item::using::{UseItem, aimed_spell};
use item::{inventory, repack, trade, using};
pub use movement::walk::{Wait, Walk};
use movement::{gate, leap};
pub use party::learn::can_learn;
use party::{growth, henchmen, learn, outfit, pray, rest};
pub use plan::plan;

use super::rules::{Context, View};
use super::world::{ActorId, Stack};
use crate::content::{AbilityId, ItemId, MapId, Ticks};

#[enum_dispatch]
pub trait Action {
    /// Returns how long it took.
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks;

    /// What a player should hear before doing this.
    fn warning(&self, _me: ActorId, _view: View<'_>) -> Option<Warning> {
        None
    }
}

/// Why the player is asked before an action, apart from its danger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    ChallengesBoss(ActorId),
    NoWayBack(MapId),
    /// Going down in a run, while the shrine could still heal or has its offer.
    LeavesShrine {
        has_offer: bool,
    },
    SellsEquipped(Stack),
    /// With the one on whom it would be wasted.
    WastedAbility(AbilityId, ActorId),
    WastedItem(ItemId, ActorId),
}

/// Any one action, without a heap allocation.
#[enum_dispatch(Action)]
pub enum AnyAction {
    Cheat(cheat::DebugAction),
    Drink(drink::Drink),
    Drop(inventory::PutDown),
    Rest(rest::Rest),
    Ability(UseAbility),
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
    Advance(Advance),
    Stunned(Stunned),
    Learn(learn::Learn),
    TakeOffer(learn::TakeOffer),
    ApplyEffects(ApplyEffects),
    Flee(guard::Flee),
    Grow(growth::Grow),
    Guard(Guard),
    Henchmen(henchmen::HenchmanAction),
    Lantern(using::RaiseLantern),
    Leap(leap::Leap),
    Outfit(outfit::Outfit),
    Pray(pray::Pray),
    Repack(repack::Repack),
    Search(search::Search),
    Summon(CallForHelp),
    Unleash(Unleash),
    BeginWindUp(BeginWindUp),
}
