use serde::Deserialize;

use super::Slot;
use crate::content::read::ron::Entries;
use crate::content::{Chance, Percent, Runes};

/// The figures of growth, gear, parties and battles. `content/figures.ron` explains each.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub exp_a_level: u32,
    pub training_a_level: u32,
    pub boon_hp: u32,
    pub boon_energy: u32,
    pub hp_lessons_a_level: Option<u32>,
    pub art_damage: Percent,
    pub party_max_hp: u32,
    pub monster_max_hp: u32,
    pub uses_a_point: u32,
    pub kills_a_weapon_level: u32,
    pub max_weapon_level: u32,

    pub slot_factors: Entries<Slot, u32>,
    pub pack_cells: u32,
    pub stake_a_level: u32,
    pub max_stake_bonus: Percent,
    pub carrying: u32,
    pub carrying_a_strength: u32,
    pub burdened_time: Percent,

    pub step_energy: u32,
    pub second_wind: Percent,
    pub fatigued_time: Percent,
    pub guard_block: Chance,
    pub guarded_damage: Percent,
    pub max_block: Chance,

    pub blow_stamina: Percent,
    pub fed_regain: Percent,
    pub ailment_hp: u32,
    pub bought_beyond_level: Option<u32>,
    pub paying_spawns: Option<u32>,
    pub hunt_turns: u32,
    pub unrest_borne: u32,

    pub max_henchmen: u32,
    pub charisma_a_henchman: u32,
    pub wage_a_level: Runes,
    pub drill_price: Runes,
    pub henchman_arts: usize,
    pub henchman_reserve: u32,

    pub battle_allies: u8,
    pub battle_radius: u8,
    pub flee: Chance,
    pub head_start: u8,
}
