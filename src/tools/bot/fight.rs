//! Fights in a run, where one life is all that there is.

use super::appraise::hp_cost;
use super::lookahead::{Lookahead, routine};
use super::style::Style;
use super::tactics::remedy;
use super::view::BotView;
use crate::content::{Percent, Quality};
use crate::engine::action::Command;
use crate::engine::rules::ability::{area, modifier};
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::rules::ground::hazard;
use crate::engine::world::{Actor, ActorId};

/// A foe that has not noticed it is left alone if it is farther off than this.
const TOO_NEAR: u32 = 4;
/// After this many moves in which no foe has lost HP, it stops dodging. After twice as many,
/// it walks away from those who are not beside it.
const PATIENCE: u32 = 10;
/// It walks away for this many moves.
const LEAVE_FOR: u32 = 25;

#[derive(Default)]
pub struct Fight {
    /// Each foe's least HP so far.
    least_hp: Vec<(ActorId, u32)>,
    /// Moves since a foe was last brought lower.
    idle: u32,
}

impl Fight {
    /// `None` if there is nothing to fight.
    pub fn next(&mut self, bot: BotView<'_>, style: Style) -> Option<Command> {
        let view = bot.view;
        let me = bot.me;
        let foes = Vec::from_iter(bot.foes().filter(|foe| is_engaged(bot, foe)).map(|foe| foe.id));
        let is_marked = bot.foes().any(|foe| area::marked(view, foe).contains(&me.pos));
        let is_in_harm = is_marked || hazard::hurts(view, me, me.pos);
        if foes.is_empty() && !is_in_harm {
            return None;
        }
        self.note_progress(bot, &foes);
        let blow = routine::blow(view, &foes);
        let closing = || routine::approach(view, &foes, |pos| !hazard::hurts(view, me, pos));
        let is_beset = bot.foes().any(|foe| foe.pos.is_beside(me.pos) && foes.contains(&foe.id));
        let is_out_of_reach = blow.is_none() && closing().is_none();
        let is_leaving = self.idle > 2 * PATIENCE || is_out_of_reach && self.idle > 3;
        if is_leaving && !is_beset && !is_in_harm {
            return None;
        }
        let command = if style != Style::Careful {
            let is_low = me.hp.is_under(bot.style.heals_under);
            let drink = || remedy(bot, me, me.hp.max() - me.hp.now(), me.hp.share(Percent(10)));
            is_low.then(drink).flatten().or(blow).or_else(closing)
        } else if self.idle > PATIENCE && !me.hp.is_under(Percent(30)) {
            if blow.is_some() { Lookahead::new(bot, &foes).best_attack() } else { closing() }
        } else {
            Lookahead::new(bot, &foes).best()
        };
        command.and_then(|it| bot.allowed(it))
    }

    fn note_progress(&mut self, bot: BotView<'_>, foes: &[ActorId]) {
        self.idle = (self.idle + 1) % (2 * PATIENCE + LEAVE_FOR);
        let actors = &bot.world.map.actors;
        let before = self.least_hp.len();
        self.least_hp.retain(|&(id, _)| actors.get(id).is_some());
        if self.least_hp.len() < before {
            self.idle = 0;
        }
        for foe in foes.iter().map(|&id| &actors[id]) {
            match self.least_hp.iter_mut().find(|(id, _)| *id == foe.id) {
                Some((_, least)) if *least <= foe.hp.now() => continue,
                Some((_, least)) => *least = foe.hp.now(),
                None => self.least_hp.push((foe.id, foe.hp.now())),
            }
            self.idle = 0;
        }
    }
}

fn is_engaged(bot: BotView<'_>, foe: &Actor) -> bool {
    let is_hunting = Awareness::of(bot.view, foe) == Awareness::Hunting;
    let is_worth_it = || !bot.is_wary() || hp_cost(bot, [foe]) < bot.me.hp.now() / 2;
    let distance = foe.pos.distance(bot.me.pos);
    !modifier::is_always(bot.view, foe, Quality::Deathless)
        && (is_hunting || distance <= 1 || distance <= TOO_NEAR && is_worth_it())
}
