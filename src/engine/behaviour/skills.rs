//! How a henchman uses the weapon and the arts that they were given.

use super::tactics::use_ability;
use super::{AiContext, Behaviour};
use crate::content::{AbilityId, Shape};
use crate::engine::action::AnyAction;
use crate::engine::rules::ability::{self, cost};
use crate::engine::rules::party::schooling;
use crate::engine::rules::{View, party};
use crate::engine::world::{Actor, Stance};

pub struct UseSkills;

/// The first skill that has a target and leaves enough stamina not to tire.
impl Behaviour for UseSkills {
    fn reason(&self, _: &Actor) -> String {
        "UseSkills: one is ready".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        if !view.world.sees_a_foe() {
            return None;
        }
        // An art may carry its user to a foe, or wake one that is better left asleep.
        let is_best_left = |foe: &&Actor| foe.is_hostile() && (foe.is_asleep || foe.is_fixture);
        let keeps_to_weapon = party::stance(me) == Stance::Hold
            || view.world.actors_in_view().iter().any(is_best_left);
        let reserve = me.stamina.share(view.content.figures.second_wind);
        ability::known_skills(view, me).into_iter().find_map(|skill| {
            let id = AbilityId::Skill(skill);
            let def = view.content.ability(id);
            let is_blow = matches!(def.aim, Shape::Weapon | Shape::Sweep);
            let is_fit = schooling::is_safe_to_use(def)
                && (is_blow || !keeps_to_weapon)
                && me.stamina.now() >= cost::stamina(view, me, id).saturating_add(reserve);
            is_fit.then(|| use_ability(id, me, view, ai))?
        })
    }
}
