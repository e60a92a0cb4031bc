//! The reward for carrying runes in the wallet, where a death would spill them.

use crate::content::{Exp, Percent};
use crate::engine::rules::View;

/// The share of EXP that the wallet adds to each victory. A run has none.
pub fn bonus(view: View<'_>) -> Percent {
    let figures = &view.content.figures;
    let step = figures.stake_a_level.saturating_mul(view.world.player().level.get());
    let steps = view.world.wallet.0.checked_div(step).filter(|_| view.world.run.is_none());
    Percent(steps.unwrap_or(0)).min(figures.max_stake_bonus)
}

pub fn with_bonus(view: View<'_>, exp: Exp) -> Exp {
    Exp(exp.0.saturating_add(bonus(view).of(exp.0)))
}
