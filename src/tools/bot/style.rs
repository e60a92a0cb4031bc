//! How much care the bot takes.

use crate::content::Percent;

/// How much care the bot takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// Weighs each fight, guards, keeps stores, and turns back in time
    #[default]
    Careful,
    /// Presses on, never guards or flees, and heals at the last moment
    Reckless,
    /// Explores, wears the best gear, heals, and walks into the nearest foe; uses no ability or tool
    Plain,
}

/// The figures that set the styles apart. Shares are of maximum HP.
pub struct PlayStyle {
    /// Whether it guards, runs, prepares for bosses and puts off what looks too hard.
    pub is_wary: bool,
    pub uses_abilities: bool,
    pub heals_under: Percent,
    pub rests_under: Percent,
    /// It starts a fight only if that would cost no more than this.
    pub max_risk: Percent,
    /// How many steps it will turn aside for loot or a fight.
    pub detour: u32,
    /// Strong remedies that it likes to carry.
    pub stores: u32,
    pub henchmen: usize,
}

impl Style {
    pub(super) fn settings(self) -> &'static PlayStyle {
        match self {
            Self::Careful => &PlayStyle {
                is_wary: true,
                uses_abilities: true,
                heals_under: Percent(33),
                rests_under: Percent(50),
                max_risk: Percent(35),
                detour: 16,
                stores: 4,
                henchmen: 2,
            },
            Self::Plain => &PlayStyle {
                is_wary: false,
                uses_abilities: false,
                heals_under: Percent(35),
                rests_under: Percent(50),
                max_risk: Percent(200),
                detour: 16,
                stores: 4,
                henchmen: 2,
            },
            Self::Reckless => &PlayStyle {
                is_wary: false,
                uses_abilities: true,
                heals_under: Percent(15),
                rests_under: Percent(0),
                max_risk: Percent(200),
                detour: 10,
                stores: 1,
                henchmen: 1,
            },
        }
    }
}
