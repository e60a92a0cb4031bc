//! What the bot wants in a run: the loot of each level, its shrine, and the stairs before dawn.

use super::needs;
use super::objective::{Interaction, Objective, Target};
use crate::content::{Percent, TileFlags};
use crate::engine::action::Command;
use crate::engine::rules::run::{dawn, offer};
use crate::engine::world::{OfferState, Offering};
use crate::grid::{Direction, Pos};
use crate::mapgen::layout::Dice;
use crate::mapgen::run::{Stair, stairs_mark};
use crate::tools::bot::appraise::strong_remedies;
use crate::tools::bot::style::Style;
use crate::tools::bot::view::BotView;

/// The turns that it keeps in hand for fights on the way to the stairs, and for a boss.
const SPARE_TURNS: u32 = 50;
const TURNS_FOR_A_BOSS: u32 = 70;
/// With no stairs in sight yet, it stops for nothing once this few turns are left.
const TURNS_TO_SEARCH: u32 = 220;

fn stair(bot: BotView<'_>) -> Option<Pos> {
    bot.world.map.plan().marked(stairs_mark()).find(|&pos| bot.chart().knows(pos))
}

fn shrine(bot: BotView<'_>) -> Option<Pos> {
    bot.world.map.shrines().find(|&pos| bot.chart().knows(pos))
}

/// Whether the stairs are shut, as their description says, until a boss is defeated.
fn awaits_a_boss(bot: BotView<'_>) -> bool {
    let boss = bot.view.run_level().and_then(|level| level.boss());
    boss.is_some_and(|boss| bot.world.bestiary.get(&boss).is_none_or(|&defeated| defeated == 0))
}

/// Whether dawn is so near that it must make for the stairs.
pub fn is_late(bot: BotView<'_>) -> bool {
    let for_the_boss = if awaits_a_boss(bot) { TURNS_FOR_A_BOSS } else { 0 };
    let walk = stair(bot).map_or(TURNS_TO_SEARCH, |pos| 2 * pos.distance(bot.me.pos) + SPARE_TURNS);
    dawn::turns_left(bot.view).is_some_and(|left| left <= walk + for_the_boss)
}

/// Whether it is too hurt to look for more trouble on this level.
pub fn is_spent(bot: BotView<'_>) -> bool {
    bot.me.hp.is_under(Percent(40)) && strong_remedies(bot) == 0
}

/// The stairs are at the other end of a level from where one arrives.
fn onward(bot: BotView<'_>) -> Direction {
    let map = &bot.world.map;
    if map.plan().start.x < map.size().centre().x { Direction::East } else { Direction::West }
}

/// The shrine's one rest, if it is needed now.
pub fn rest(bot: BotView<'_>) -> Vec<Objective> {
    let under = if awaits_a_boss(bot) { Percent(60) } else { Percent(45) };
    let target = rest_target(bot).filter(|_| bot.me.hp.is_under(under));
    vec![Objective::Any(Vec::from_iter(target))]
}

fn rest_target(bot: BotView<'_>) -> Option<Target> {
    let can_rest = bot.world.run.as_ref().is_some_and(|run| !run.has_rested);
    shrine(bot).filter(|_| can_rest).map(|pos| bot.target(pos, Interaction::Rest))
}

/// All that is left to do on this level, in order.
pub fn objectives(bot: BotView<'_>, is_late: bool) -> Vec<Objective> {
    let map = bot.world.map.id;
    let one = |target: Option<Target>| Objective::Any(Vec::from_iter(target));
    let mut objectives = Vec::new();
    if !is_late && !is_spent(bot) {
        objectives.push(Objective::Frontier(Some(map)));
        objectives.push(Objective::Any(needs::curiosities(bot, u32::MAX)));
    } else if stair(bot).is_none() {
        objectives.push(Objective::Bearing(onward(bot)));
    }
    if dawn::turns_left(bot.view) > Some(0) {
        let has_offer = bot.world.run.as_ref().is_some_and(|it| it.offer != OfferState::Taken);
        let offer = shrine(bot).filter(|_| has_offer).map(|it| bot.target(it, Interaction::Touch));
        objectives.extend([one(rest_target(bot)), one(offer)]);
    }
    if awaits_a_boss(bot) {
        let foes = bot.map_notes.foes.iter();
        let mut bosses = foes.filter(|(_, (kind, _))| bot.content.creatures[*kind].boss);
        let boss = bosses.next().map(|(&id, &(_, pos))| bot.target(pos, Interaction::Slay(id)));
        objectives.push(one(boss));
    } else if let Some(below) = bot.view.run_level().and_then(|level| level.below(Stair::First)) {
        objectives.push(Objective::Enter(below.id()));
    } else {
        let goal = stair(bot).filter(|&pos| bot.chart().has(pos, TileFlags::TOUCHABLE));
        objectives.push(one(goal.map(|pos| bot.target(pos, Interaction::Touch))));
    }
    objectives.extend([Objective::Frontier(Some(map)), Objective::Sweep(map)]);
    objectives
}

/// Its answer to a shrine in reach. It cannot judge an art before it has fought with it, so it
/// picks by dice of its own. A style that uses no ability takes what needs no key.
pub fn choose_offer(bot: BotView<'_>, style: Style) -> Option<Command> {
    let offerings = offer::offerings(bot.view);
    let arts = &bot.content.arts;
    let is_full = offer::held_arts(bot.view).len() >= bot.view.mode()?.max_arts.get().into();
    let weight = |offering: Offering| match offering {
        Offering::Reconsider => 0,
        Offering::Learn(art) if style == Style::Plain && arts[art].skill.is_some() => 1,
        Offering::Replace { old, .. } if style == Style::Plain && arts[old].skill.is_some() => 999,
        Offering::Replace { old, .. } if Some(old) == bot.view.calling().map(|it| it.art) => 1,
        Offering::Learn(art) if is_full && arts[art].deepens.is_none() => 10,
        Offering::Learn(_) | Offering::Spare | Offering::Replace { .. } => 100,
    };
    let weighted = Vec::from_iter((1..).zip(offerings.into_iter().map(weight)));
    let mut dice = Dice::new(bot.world.seed, &format!("the bot's choice on {}", bot.world.map.id));
    dice.weighted(&weighted).map(Command::Choose)
}
