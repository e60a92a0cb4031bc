//! The score of a run.

use crate::content::Percent;
use crate::engine::rules::View;

/// The points for each thing that counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub levels: u32,
    pub bosses: u32,
    pub win: u32,
    pub runes: u32,
    pub spare_turns: u32,
    /// What the depth adds to the rest.
    pub depth: u32,
}

impl Score {
    /// `None` outside a run.
    pub fn of(view: View<'_>) -> Option<Self> {
        let world = view.world;
        let run = world.run.as_ref()?;
        let points = view.mode()?.score;
        let bosses = world.bestiary.iter().filter(|&(&kind, _)| view.content.creatures[kind].boss);
        let bosses = bosses.map(|(_, &defeated)| defeated).fold(0, u32::saturating_add);
        let plain = Self {
            levels: (run.route.len() as u32).saturating_mul(points.level.into()),
            bosses: bosses.saturating_mul(points.boss.into()),
            win: if world.has_won { points.win.into() } else { 0 },
            runes: Percent(points.runes.into()).of(world.wallet.0),
            spare_turns: Percent(points.spare_turns.into()).of(run.spare_turns),
            depth: 0,
        };
        let bonus = Percent(points.depth.0.saturating_mul(run.setup.depth.0.into()));
        Some(Self { depth: bonus.of(plain.total()), ..plain })
    }

    pub fn total(self) -> u32 {
        let Self { levels, bosses, win, runes, spare_turns, depth } = self;
        [levels, bosses, win, runes, spare_turns, depth].into_iter().fold(0, u32::saturating_add)
    }
}
