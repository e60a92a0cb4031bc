//! What an actor can do. An action is planned first, which may be refused and changes nothing;
//! once planned, it cannot fail.

mod cheat;
mod command;
pub mod fight;
pub mod ground;
pub mod item;
pub mod movement;
pub mod party;
mod plan;
mod talk;

pub use command::{Aim, Cheat, CommandKind, Figure, ItemRef, Shift};
use enum_dispatch::enum_dispatch;
pub use fight::cast::Cast;
pub use fight::guard::Guard;
pub use fight::monster_actions::{ApplyEffects, BeginWindUp, CallForHelp, Unleash};
pub use fight::skill::{UseSkill, stamina_cost, weapon_with};
pub use fight::strike::Strike;
use fight::{cast, guard, skill};
pub use ground::touch::touch;
use ground::{drink, search, touch};
pub use item::using::{UseItem, aimed_spell};
use item::{inventory, repack, trade, using};
pub use movement::walk::{Wait, Walk};
use movement::{gate, leap};
use party::{growth, henchmen, rest};
pub use plan::plan;

use super::rules::{Context, View};
use super::world::{ActorId, Stack};
use crate::content::{ItemId, MapId, SpellId, Ticks};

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
    SellsEquipped(Stack),
    /// With the one on whom it would be wasted.
    WastedSpell(SpellId, ActorId),
    WastedItem(ItemId, ActorId),
}

/// Any one action, without a heap allocation.
#[enum_dispatch(Action)]
pub enum AnyAction {
    Cheat(cheat::DebugAction),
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
    ApplyEffects(ApplyEffects),
    Flee(guard::Flee),
    Grow(growth::Grow),
    Guard(Guard),
    Henchmen(henchmen::HenchmanAction),
    Lantern(using::RaiseLantern),
    Leap(leap::Leap),
    Pray(cast::Pray),
    Repack(repack::Repack),
    Search(search::Search),
    Summon(CallForHelp),
    Unleash(Unleash),
    BeginWindUp(BeginWindUp),
}
