//! What the end of a trial is worth.

use std::ops::{Add, Sub};

use super::routine::opponents;
use crate::content::{Chance, Percent};
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::engine::rules::ability::modifier;
use crate::engine::rules::combat;
use crate::engine::rules::ground::hazard;
use crate::engine::world::{Actor, ActorId};
use crate::tools::bot::appraise::{damage_rate, healing};
use crate::tools::bot::view::BotView;

/// In ten-thousandths of the player's maximum HP.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(i64);

const WHOLE: i64 = 10_000;
const DEATH: i64 = 8 * WHOLE;
/// Below each of these shares of HP, every further point counts once more.
const THIN_MARGINS: [i64; 3] = [3000, 1500, 0];
/// A full bar of stamina.
const STAMINA: i64 = 700;
/// A tool, when it carries only one. It spends more freely the more it has.
const LAST_TOOL: i64 = 1100;
/// Each turn that a foe has yet to live costs at least this, so that finishing is better than
/// putting off.
const A_TURN_OF_FIGHTING: i64 = 130;

impl Worth {
    pub fn of_dying(chance: Chance) -> Self {
        Self(DEATH * i64::from(chance.percent()) / 100)
    }
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

fn share(part: impl Into<i64>, whole: u32) -> i64 {
    part.into() * WHOLE / i64::from(whole.max(1))
}

/// Whether nothing more would come of playing on.
pub fn is_settled(view: View<'_>, foes: &[ActorId]) -> bool {
    let me = view.world.player();
    opponents(view, foes).next().is_none()
        && me.statuses.is_empty()
        && !me.pos.within_reach().any(|pos| hazard::hurts(view, me, pos))
}

/// The HP that would be left once the rest of the fight is over, and the party's other means.
pub fn worth(view: View<'_>, foes: &[ActorId]) -> Worth {
    let me = view.world.player();
    let most = me.hp.max();
    let left = share(me.hp.now(), most) - rest_of_the_fight(view, foes);
    let thin: i64 = THIN_MARGINS.iter().map(|margin| (margin - left).clamp(0, WHOLE / 3)).sum();
    let henchmen = view.world.company().skip(1).map(|it| WHOLE / 8 + share(it.hp.now(), most) / 2);
    let stamina = share(me.stamina.now(), me.stamina.max()) * STAMINA / WHOLE;
    let death = if view.world.fallen.is_some() { DEATH } else { 0 };
    Worth(left - thin + henchmen.sum::<i64>() + stamina - death)
}

/// What it would cost to fell the foes with plain blows, the quickest to fall first.
fn rest_of_the_fight(view: View<'_>, foes: &[ActorId]) -> i64 {
    let me = view.world.player();
    let cost = |foe: &Actor| {
        // Neither sleep nor a raised guard lasts, so it is judged without them.
        let foe = Actor { is_asleep: false, is_guarding: false, wind_up: None, ..foe.clone() };
        let dealt = |it| damage_rate(view, it, combat::blow_at(view, it, &foe));
        let hundredths = i64::from(foe.hp.now()) * 10_000;
        let turns = hundredths / (view.world.company().map(dealt).sum::<u64>().max(300) as i64);
        let taken = damage_rate(view, &foe, combat::blow_at(view, &foe, me)) as i64;
        let spared = if modifier::control(view, &foe).is_some() { 75 } else { 100 };
        (turns + 40, share(taken, me.hp.max()) * spared / 10_000 + A_TURN_OF_FIGHTING)
    };
    let mut costs = Vec::from_iter(opponents(view, foes).map(cost));
    costs.sort_by_key(|&(turns, each_turn)| turns * WHOLE / each_turn);
    let mut waited = 0;
    let mut total = 0;
    for (turns, each_turn) in costs {
        // Only some of those who wait their turn can get at the player meanwhile.
        total += (turns + waited / 2) * each_turn / 100;
        waited += turns;
    }
    total
}

/// What is given up by using something that could be kept for later.
pub fn price(bot: BotView<'_>, command: Command) -> Worth {
    let (Command::Use(item) | Command::UseOn(item, _)) = command else {
        return Worth::default();
    };
    let me = bot.me;
    let healed = bot.stacks().find(|it| it.item == item.item).map(|it| healing(bot.view, it, me));
    if let Some(healed @ 1..) = healed {
        return Worth(share(Percent(105).of(healed.min(me.hp.max())), me.hp.max()));
    }
    let tools = bot.stacks().filter(|it| !bot.item(it).effects.is_empty());
    let carried: u32 = tools.map(|it| it.count).sum();
    Worth(LAST_TOOL * 6 / (5 + i64::from(carried)))
}
