//! Chooses a move in a fight by trying each option on a copy of what is in sight.
//!
//! Each option is played by the real rules, and followed by a few turns of plain fighting. The one
//! that ends best is taken. So the bot uses a new ability or item with no code of its own.

mod options;
mod outcome;
pub mod routine;

use std::cmp::Reverse;

use outcome::Worth;

use super::view::BotView;
use crate::content::Percent;
use crate::engine::action::Command;
use crate::engine::game::Sandbox;
use crate::engine::world::{ActorId, World};

/// How many turns each option is followed for.
const TURNS: u64 = 5;
/// So many of the best options are tried again, with other luck.
const FINALISTS: usize = 4;
/// Where its dice start in the first trial and the second. A low roll is a success.
const LUCK: [u32; 2] = [50, 19];
/// It thinks of using something up only if plain fighting would cost this share of its HP.
const SERIOUS_LOSS: Percent = Percent(9);

pub struct Lookahead<'a> {
    bot: BotView<'a>,
    known: World,
    /// The enemies that it means to defeat.
    foes: &'a [ActorId],
}

/// How one option went.
struct Trial {
    command: Command,
    worth: Worth,
    hp_lost: u32,
    foes_hp: u64,
}

fn foes_hp(world: &World) -> u64 {
    world.map.actors.iter().filter(|it| it.is_hostile()).map(|it| u64::from(it.hp.now())).sum()
}

impl<'a> Lookahead<'a> {
    pub fn new(bot: BotView<'a>, foes: &'a [ActorId]) -> Self {
        Self { bot, known: bot.world.in_sight(), foes }
    }

    pub fn best(&self) -> Option<Command> {
        let me = self.bot.me;
        let usual = routine::command(self.bot.view, self.foes).unwrap_or(Command::Wait);
        let usual = self.trial(usual, LUCK[0]).or_else(|| self.trial(Command::Wait, LUCK[0]))?;
        let is_hurt = me.hp.is_under(Percent(50));
        if usual.hp_lost == 0 && !is_hurt && self.foes.len() == 1 {
            return Some(usual.command);
        }
        let is_serious = is_hurt || usual.hp_lost >= me.hp.share(SERIOUS_LOSS);
        let mut options = options::all(self.bot, self.foes, is_serious);
        options.retain(|&it| it != usual.command);
        // The usual move comes first, so that it wins a tie.
        let mut trials = vec![usual];
        trials.extend(options.into_iter().filter_map(|it| self.trial(it, LUCK[0])));
        trials.sort_by_key(|trial| Reverse(trial.worth));
        trials.truncate(if is_hurt { 2 * FINALISTS } else { FINALISTS });
        let judged = trials.iter().map(|first| {
            let second = self.trial(first.command, LUCK[1]).map_or(first.worth, |it| it.worth);
            let risk = if is_hurt { self.risk_of_death(first.command) } else { Worth::default() };
            (first.worth + second - risk, first.command)
        });
        judged.min_by_key(|&(worth, _)| Reverse(worth)).map(|(_, command)| command)
    }

    /// The best move that does something to a foe. It breaks a dance in which both sides dodge.
    pub fn best_attack(&self) -> Option<Command> {
        let mut options = options::all(self.bot, self.foes, true);
        options.retain(|it| !matches!(it, Command::Move(_) | Command::Wait | Command::Guard));
        let trials = options.into_iter().filter_map(|it| self.trial(it, LUCK[0]));
        let draws_blood = |trial: &Trial| trial.foes_hp < foes_hp(&self.known);
        trials.max_by_key(|it| (draws_blood(it), it.worth)).map(|it| it.command)
    }

    /// Two trials can miss an unlucky death, which the forecast cannot.
    fn risk_of_death(&self, command: Command) -> Worth {
        let chance = self.bot.game.forecast_command(command).map(|it| it.chance);
        Worth::of_dying(chance.unwrap_or_default())
    }

    /// `None` if the command would be refused.
    fn trial(&self, command: Command, luck: u32) -> Option<Trial> {
        let mut sandbox = Sandbox::new(self.bot.content, &self.known, luck);
        if !sandbox.play(command) {
            return None;
        }
        let end = self.known.turn.after(TURNS);
        // Quick blows take less than a turn each.
        for _ in 0..2 * TURNS {
            let view = sandbox.view();
            if view.world.turn >= end || view.world.has_stopped() || view.world.battle.is_some() {
                break;
            }
            let next = routine::command(view, self.foes);
            if next.is_none() && outcome::is_settled(view, self.foes) {
                break;
            } else if !next.is_some_and(|next| sandbox.play(next)) {
                sandbox.play(Command::Wait);
            }
        }
        let view = sandbox.view();
        let hp_lost = self.bot.me.hp.now().saturating_sub(view.world.player().hp.now());
        let worth = outcome::worth(view, self.foes) - outcome::price(self.bot, command);
        Some(Trial { command, worth, hp_lost, foes_hp: foes_hp(view.world) })
    }
}
