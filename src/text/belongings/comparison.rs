//! What a deal would change, in the figures that decide a fight.

use std::cmp::Ordering;
use std::fmt;

use crate::content::{Deal, Talent, capitalise};
use crate::engine::rules::ability::judge;
use crate::engine::rules::combat::{pace, status};
use crate::engine::rules::item::gear;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Pool, Stack};

/// One figure, before a deal and after it.
pub struct Change {
    pub what: &'static str,
    /// Both in hundredths.
    pub from: u64,
    pub to: u64,
}

impl Change {
    pub fn is_gain(&self) -> bool {
        self.to > self.from
    }

    /// "20 to 21 (+1)".
    pub fn span(&self) -> String {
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
pub fn hundredths(amount: u64) -> String {
    let text = format!("{}.{:02}", amount / 100, amount % 100);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The figure that matters most, then any other that would move. What is bought counts as put on.
pub fn changes(view: View<'_>, deal: Deal, stack: &Stack) -> Vec<Change> {
    let content = view.content;
    let me = view.world.player();
    let plain = stack.released();
    let mut changes = Vec::from_iter(headline(view, deal, stack));
    let Some(slot) = content.items[stack.item].slot() else { return changes };
    let with = |stack: Option<Stack>| {
        let mut wearer = me.clone();
        wearer.pack.equip(&[slot], None);
        if let Some(stack) = stack {
            wearer.pack.add(stack);
            let is_it = |it: &Stack| Stack { count: stack.count, ..*it } == stack;
            let index = wearer.pack.stacks().iter().position(is_it);
            if let Some(index) = index {
                gear::put_on(content, &mut wearer.pack, index);
            }
        }
        gear::settle(content, &mut wearer);
        defences(view, &wearer)
    };
    let better = plain.upgraded();
    let (before, after) = match deal {
        Deal::Buy => (defences(view, me), with(Some(plain))),
        Deal::Upgrade => (with(Some(plain)), with(Some(better))),
        Deal::Sell if stack.slot.is_some() => (defences(view, me), with(None)),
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
fn defences(view: View<'_>, wearer: &Actor) -> Vec<(&'static str, u32)> {
    let content = view.content;
    let block =
        combat::block(view, wearer, wearer, false).map_or(0, |(_, chance)| chance.percent());
    let figures =
        [("AC", gear::ac(content, wearer)), ("block %", block), ("maximum HP", wearer.hp.max())];
    let talents = Talent::ALL.map(|(name, talent)| (name, gear::talent(content, wearer, talent)));
    figures.into_iter().chain(talents).collect()
}

fn headline(view: View<'_>, deal: Deal, stack: &Stack) -> Option<Change> {
    let me = view.world.player();
    let plain = stack.released();
    let better = plain.upgraded();
    if view.content.items[stack.item].weapon.is_none() {
        return match deal {
            Deal::Buy => {
                let (what, now, most, gain) = benefit(view, &plain)?;
                Some(Change { what, from: now, to: (now + gain).min(most) }).filter(Change::is_gain)
            }
            Deal::Upgrade => {
                let (.., from) = benefit(view, &plain)?;
                let (what, .., to) = benefit(view, &better)?;
                Some(Change { what, from, to })
            }
            Deal::Sell => None,
        };
    }
    let rate = |weapon| damage_a_turn(view, me, weapon);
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
pub fn damage_a_turn(view: View<'_>, wielder: &Actor, weapon: Option<Stack>) -> u64 {
    let time = pace::blow_with(view.content, wielder, weapon.as_ref());
    let expected = combat::blow_with(view, wielder, weapon.as_ref()).expected();
    (expected * 100 / u64::from(time.0.max(1)) + 5) / 10 * 10
}

/// The first figure that using it raises: its name, and in hundredths its value, limit and rise.
fn benefit(view: View<'_>, stack: &Stack) -> Option<(&'static str, u64, u64, u64)> {
    let me = view.world.player();
    let effects = view.content.items[stack.item].effects_at(stack.upgrades);
    let (what, figures) =
        effects.iter().filter_map(|it| judge::gain(it, me)).find_map(|(pool, gain)| {
            Some(match pool {
                Pool::Hp => ("HP", [me.hp.now(), me.hp.max(), status::healing(view, me, gain)]),
                Pool::Stamina => ("Stamina", [me.stamina.now(), me.stamina.max(), gain]),
                Pool::Energy => ("Energy", [me.energy.now(), me.energy.max(), gain]),
                Pool::Mp => ("MP", [me.mp.now(), me.mp.max(), gain]),
                Pool::MaxHp => ("Maximum HP", [me.hp.max(), u32::MAX, gain]),
                Pool::MaxMp => return None,
            })
        })?;
    let [now, most, gain] = figures.map(|figure| u64::from(figure) * 100);
    Some((what, now, most, gain))
}
