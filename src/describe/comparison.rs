//! What a deal would change, in the figures that decide a fight.

use std::cmp::Ordering;
use std::fmt;

use crate::content::{Deal, Effect, Talent, capitalise};
use crate::rules::{Scene, combat, gear, pace, status};
use crate::world::{Actor, Stack};

/// One figure, before a deal and after it.
pub struct Change {
    pub(super) what: &'static str,
    /// Both in hundredths.
    pub(super) from: u64,
    pub(super) to: u64,
}

impl Change {
    pub fn is_gain(&self) -> bool {
        self.to > self.from
    }

    /// "20 to 21 (+1)".
    pub(super) fn span(&self) -> String {
        let [from, to, gap] = [self.from, self.to, self.from.abs_diff(self.to)].map(hundredths);
        match self.to.cmp(&self.from) {
            Ordering::Equal => format!("still {from}"),
            Ordering::Greater => format!("{from} to {to} (+{gap})"),
            Ordering::Less => format!("{from} to {to} (-{gap})"),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", capitalise(self.what), self.span())
    }
}

/// 150 is "1.5".
pub(super) fn hundredths(amount: u64) -> String {
    let text = format!("{}.{:02}", amount / 100, amount % 100);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The figure that matters most, then any other that would move. What is bought counts as put on.
pub fn changes(scene: Scene<'_>, deal: Deal, stack: &Stack) -> Vec<Change> {
    let (content, me, plain) = (scene.content, scene.world.player(), stack.released());
    let mut changes = Vec::from_iter(headline(scene, deal, stack));
    let Some(slot) = content.items[stack.item].slot() else { return changes };
    let with = |stack: Option<Stack>| {
        let mut wearer = me.clone();
        wearer.pack.equip(&[slot], None);
        if let Some(stack) = stack {
            wearer.pack.add(stack);
            let is_it = |it: &Stack| Stack { count: stack.count, ..*it } == stack;
            let index = wearer.pack.stacks().iter().position(is_it);
            index.into_iter().for_each(|index| gear::put_on(content, &mut wearer.pack, index));
        }
        gear::settle(content, &mut wearer);
        defences(scene, &wearer)
    };
    let better = plain.upgraded();
    let (before, after) = match deal {
        Deal::Buy => (defences(scene, me), with(Some(plain))),
        Deal::Upgrade => (with(Some(plain)), with(Some(better))),
        Deal::Sell if stack.slot.is_some() => (defences(scene, me), with(None)),
        Deal::Sell => return changes,
    };
    // Armour that would change nothing says so, by its AC.
    let shown = usize::from(changes.is_empty() && before == after);
    let pairs = before.into_iter().zip(after).enumerate();
    let moved = pairs.filter(|(nth, (from, to))| from != to || *nth < shown).map(|(_, pair)| pair);
    changes.extend(moved.map(|((what, from), (_, to))| Change {
        what,
        from: u64::from(from) * 100,
        to: u64::from(to) * 100,
    }));
    changes
}

/// All that gear changes, but for damage.
fn defences(scene: Scene<'_>, wearer: &Actor) -> Vec<(&'static str, u32)> {
    let content = scene.content;
    let block = combat::block(content, wearer, false).map_or(0, |(_, chance)| chance.percent());
    let figures =
        [("AC", gear::ac(content, wearer)), ("block %", block), ("maximum HP", wearer.hp.max())];
    let talents = Talent::ALL.map(|(name, talent)| (name, gear::talent(content, wearer, talent)));
    figures.into_iter().chain(talents).collect()
}

fn headline(scene: Scene<'_>, deal: Deal, stack: &Stack) -> Option<Change> {
    let (me, plain) = (scene.world.player(), stack.released());
    let better = plain.upgraded();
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
    let rate = |weapon| damage_a_turn(scene, me, weapon);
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

/// In hundredths, and to a tenth, which is as fine as is worth reading.
pub(super) fn damage_a_turn(scene: Scene<'_>, wielder: &Actor, weapon: Option<Stack>) -> u64 {
    let time = pace::blow_with(scene.content, wielder, weapon.as_ref());
    let expected = combat::blow_with(scene, wielder, weapon.as_ref()).expected();
    (expected * 100 / u64::from(time.0.max(1)) + 5) / 10 * 10
}

/// The first figure that using it raises: its name, and in hundredths its value, limit and rise.
fn benefit(scene: Scene<'_>, stack: &Stack) -> Option<(&'static str, u64, u64, u64)> {
    let Actor { hp, stamina, energy, mp, .. } = *scene.world.player();
    let healed = |amount| status::healing(scene.content, scene.world.player(), amount);
    let effects = scene.content.items[stack.item].effects_at(stack.upgrades);
    let (what, figures) = effects.iter().find_map(|effect| match effect {
        Effect::Heal(share) => Some(("HP", [hp.now(), hp.max(), healed(hp.share(*share))])),
        Effect::Refresh(share) => {
            Some(("Stamina", [stamina.now(), stamina.max(), stamina.share(*share)]))
        }
        Effect::Hp(amount) => Some(("HP", [hp.now(), hp.max(), healed(*amount)])),
        Effect::Energy(amount) => Some(("Energy", [energy.now(), energy.max(), *amount])),
        Effect::Mp(amount) => Some(("MP", [mp.now(), mp.max(), *amount])),
        Effect::RaiseMaxHp(rise) => Some(("Maximum HP", [hp.max(), u32::MAX, *rise])),
        _ => None,
    })?;
    let [now, most, gain] = figures.map(|figure| u64::from(figure) * 100);
    Some((what, now, most, gain))
}
