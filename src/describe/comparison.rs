//! What a deal would change, in the figures that decide a fight.

use std::fmt;

use crate::content::{Deal, Effect};
use crate::rules::{Scene, combat};
use crate::world::Stack;

/// One figure, before a deal and after it.
pub struct Change {
    what: &'static str,
    /// Both in hundredths.
    from: u64,
    to: u64,
}

impl Change {
    pub fn is_gain(&self) -> bool {
        self.to > self.from
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figure = |hundredths: u64| {
            let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        };
        let Self { what, from, to } = *self;
        let sign = if to < from { '-' } else { '+' };
        if from == to {
            return write!(f, "{what}: still {}", figure(from));
        }
        write!(
            f,
            "{what}: {} to {} ({sign}{})",
            figure(from),
            figure(to),
            figure(from.abs_diff(to))
        )
    }
}

pub fn change(scene: Scene<'_>, deal: Deal, stack: &Stack) -> Option<Change> {
    let (me, plain) = (scene.world.player(), stack.released());
    let better = Stack { upgrades: plain.upgrades.saturating_add(1), ..plain };
    if scene.content.items[stack.item].weapon.is_none() {
        return match deal {
            Deal::Buy => {
                let (what, now, most, gain) = benefit(scene, &plain)?;
                Some(Change { what, from: now, to: (now + gain).min(most) }).filter(Change::is_gain)
            }
            Deal::Upgrade => {
                let ((.., from), (what, .., to)) =
                    (benefit(scene, &plain)?, benefit(scene, &better)?);
                Some(Change { what, from, to })
            }
            Deal::Sell => None,
        };
    }
    let rate = |weapon: Option<Stack>| combat::blow_with(scene, me, weapon.as_ref()).expected();
    let in_hand = rate(me.pack.wielded().map(|stack| stack.released()));
    let (from, to) = match deal {
        Deal::Buy => (in_hand, rate(Some(plain))),
        Deal::Upgrade => (rate(Some(plain)), rate(Some(better))),
        Deal::Sell if stack.is_wielded() => {
            let others = me.pack.stacks().iter().filter(|it| !it.is_wielded() || it.count > 1);
            let rates = others.map(|it| rate(Some(it.released())));
            (in_hand, rates.fold(rate(None), u64::max))
        }
        Deal::Sell => return None,
    };
    Some(Change { what: "Damage a turn", from, to })
}

/// The first figure that using it raises: its name, and in hundredths its value, limit and rise.
fn benefit(scene: Scene<'_>, stack: &Stack) -> Option<(&'static str, u64, u64, u64)> {
    let (hp, stamina) = (scene.world.player().hp, scene.world.player().stamina);
    let effects = scene.content.items[stack.item].effects_at(stack.upgrades);
    let (what, figures) = effects.iter().find_map(|effect| match effect {
        Effect::Heal(share) => Some(("HP", [hp.now(), hp.max(), hp.share(*share)])),
        Effect::Refresh(share) => {
            Some(("Stamina", [stamina.now(), stamina.max(), stamina.share(*share)]))
        }
        Effect::RaiseMaxHp(rise) => Some(("Maximum HP", [hp.max(), u32::MAX, *rise])),
        _ => None,
    })?;
    let [now, most, gain] = figures.map(|figure| u64::from(figure) * 100);
    Some((what, now, most, gain))
}
