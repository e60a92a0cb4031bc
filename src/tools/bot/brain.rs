//! Chooses each command. In order of urgency, it answers, survives, attacks, sorts its pack, and
//! travels.

use super::fight::Fight;
use super::goals::agenda::{Agenda, Need};
use super::goals::objective::Interaction;
use super::goals::{descent, journal};
use super::notes::Notes;
use super::style::Style;
use super::tactics::Tactics;
use super::view::BotView;
use super::{answer, upkeep};
use crate::content::{FlagId, MapId, Quality};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::engine::rules::ability::modifier;
use crate::engine::rules::combat::battle;
use crate::engine::world::{BattlePhase, Event, EventKind, Place, Stack};

/// How many times it tries everything again, with no progress in the story, before it gives up.
const MAX_FRESH_STARTS: u32 = 4;

/// More commands in a row than this on the pack mean that it is undoing its own work.
const MAX_PACK_COMMANDS: u32 = 40;

/// More steps and guards than this without an attack mean that it is cornered.
const MAX_STALLING: u32 = 20;

/// A player that is a program.
#[derive(Default)]
pub struct Bot {
    style: Style,
    pub(super) goal: Option<FlagId>,
    notes: Notes,
    /// What the last command was for, in the words of the report.
    pub(super) purpose: &'static str,
    agenda: Agenda,
    fight: Fight,
    /// The pack, the map and the unspent level rewards, when the pack last needed no sorting.
    sorted_pack: Option<(Vec<Stack>, MapId, u32)>,
    /// Commands in a row that it has spent on its pack.
    pack_commands: u32,
    /// Steps and guards since its last blow.
    stalling: u32,
    story: usize,
    fresh_starts: u32,
}

impl Bot {
    /// Without a `goal`, it plays for any ending.
    pub fn new(style: Style, goal: Option<FlagId>) -> Self {
        Self { style, goal, ..Self::default() }
    }

    fn view<'a>(
        game: &'a Game,
        notes: &'a Notes,
        style: Style,
        goal: Option<FlagId>,
    ) -> BotView<'a> {
        let view = game.view();
        let View { world, content, .. } = view;
        let me = world.player();
        let map_notes = &notes.maps[&world.map.id];
        BotView { game, view, world, content, me, notes, map_notes, style: style.settings(), goal }
    }

    /// The next command, or `None` once it has tried all that it can think of.
    pub(super) fn next(&mut self, game: &Game) -> Option<Command> {
        let view = game.view();
        let map = view.world.map.id;
        let is_new_map = !self.notes.maps.contains_key(&map);
        if view.world.battle.is_none() || is_new_map {
            self.notes.look(view);
        }
        if is_new_map {
            self.notes.newest = Some(map);
            if view.world.run.is_some() {
                // There is no way back, so the levels above are of no more use.
                self.notes.maps.retain(|&id, _| id == map);
                self.notes.wares.clear();
                self.notes.browsed.clear();
                self.agenda = Agenda::default();
                self.agenda.may_shop = true;
                self.fresh_starts = 0;
            }
            self.agenda.journal.search_from(map);
            self.agenda.forget_dead_ends();
        }
        if self.story != self.notes.story {
            self.story = self.notes.story;
            self.fresh_starts = 0;
            self.agenda.journal.reopen_main_quests(view.content);
            self.agenda.drop_course(Need::Quest);
            self.agenda.drop_course(Need::Roam);
            self.agenda.forget_failures();
            self.agenda.may_shop = true;
        }
        loop {
            let command = self.decide(game);
            // A status that holds it back will pass, so that is no reason to give up.
            let is_held = modifier::control(view, battle::acting(view.world)).is_some();
            if is_held && command.is_none_or(|it| game.plan_action(it).is_err()) {
                return Some(Command::Wait);
            } else if command.is_some() {
                return command;
            }
            self.fresh_starts += 1;
            if self.fresh_starts > MAX_FRESH_STARTS {
                // In a run, a fire that bars the way burns out, or else dawn ends the wait.
                return view.world.run.is_some().then_some(Command::Wait);
            }
            self.notes.start_afresh(view);
            self.notes.look(view);
            self.agenda.start_afresh();
        }
    }

    fn decide(&mut self, game: &Game) -> Option<Command> {
        let bot = Self::view(game, &self.notes, self.style, self.goal);
        let is_battle = bot.world.battle.is_some();
        self.purpose = "fights";
        if !is_battle && let Some(command) = answer::choose(bot) {
            return Some(command);
        }
        if bot.world.run.is_some() {
            let command = self.fight.next(bot, self.style);
            if let Some(command) = command.or_else(|| descent::choose_offer(bot, self.style)) {
                return Some(command);
            }
        } else if let Some(tactics) = Tactics::of(bot) {
            let escape = || {
                if !tactics.is_lost() {
                    None
                } else if is_battle {
                    Some(Command::Flee)
                } else {
                    self.agenda.retreat(bot)
                }
            };
            let must_attack = self.stalling >= MAX_STALLING && tactics.attack().is_some();
            if !must_attack && let Some(command) = tactics.defend().or_else(escape) {
                self.stalling += u32::from(matches!(command, Command::Move(_) | Command::Guard));
                return Some(command);
            } else if let Some(command) = tactics.attack() {
                self.stalling = 0;
                return Some(command);
            }
        }
        if is_battle || modifier::is(bot.view, bot.me, Quality::Rooted) {
            return Some(Command::Wait);
        }
        self.purpose = "upkeep";
        let stacks = bot.me.pack.stacks();
        let map = bot.world.map.id;
        let choices = bot.me.growth.as_ref().map_or(0, |growth| growth.choices);
        let is_sorted = self
            .sorted_pack
            .as_ref()
            .is_some_and(|it| it.0 == stacks && it.1 == map && it.2 == choices);
        if !is_sorted {
            self.pack_commands += 1;
            match upkeep::arrange(bot).filter(|_| self.pack_commands <= MAX_PACK_COMMANDS) {
                Some(command) => return Some(command),
                None => self.sorted_pack = Some((stacks.to_vec(), map, choices)),
            }
        }
        self.pack_commands = 0;
        let command = upkeep::tend(bot).or_else(|| {
            let command = self.agenda.next(bot);
            self.purpose = self.agenda.served.map_or(self.purpose, Need::name);
            command
        });
        self.notes.has_news = false;
        command
    }

    /// Plays one command, unless it has nothing left to try.
    pub fn step(&mut self, game: &mut Game) -> Option<Command> {
        let command = self.next(game)?;
        self.give(game, command);
        Some(command)
    }

    /// Gives a command, and takes note of what comes of it.
    pub(super) fn give(&mut self, game: &mut Game, command: Command) -> Vec<Event> {
        let world = game.view().world;
        let from = Place { map: world.map.id, pos: world.player().pos };
        if let Command::Choose(_) = command
            && let Some(asked) = world.question
        {
            *self.notes.answered.entry((asked.speaker, asked.line)).or_default() += 1;
        }
        let map_notes = self.notes.map_mut(from.map);
        map_notes.hunted += u32::from(self.agenda.served == Some(Need::Hunt));
        if let Some(met) = self.agenda.met.take()
            && met.interaction == Interaction::Touch
        {
            map_notes.touched.insert(met.place.pos);
        }
        let events = game.perform(command).unwrap_or_default();
        self.notes.learn(game.view(), from, command, &events);
        for event in &events {
            self.react(game.view(), &event.what);
        }
        events
    }

    fn react(&mut self, view: View<'_>, what: &EventKind) {
        let agenda = &mut self.agenda;
        let level = view.world.player().level.get();
        match *what {
            EventKind::Rest => agenda.note_rest(),
            EventKind::Respawn { .. } => {
                agenda.note_setback(level);
                agenda.forget_failures();
                agenda.note_rest();
            }
            EventKind::Battle { phase: BattlePhase::Fled, .. } => {
                agenda.note_setback(level);
                agenda.must_rest = true;
            }
            EventKind::Quest { id, .. } => agenda.journal.note_new_step(id),
            EventKind::Travel { .. } => agenda.may_shop = true,
            EventKind::Take { item, .. } if view.content.items[item].essential => {
                agenda.forget_dead_ends();
            }
            _ => {}
        }
        // An easier quest may have been shelved only because its target had moved.
        let is_setback = matches!(
            what,
            EventKind::Respawn { .. } | EventKind::Battle { phase: BattlePhase::Fled, .. }
        );
        if is_setback && agenda.keeps_losing(level) {
            self.notes.sweep_again(view);
            agenda.journal.reopen();
        }
    }

    /// What the journal still asks for.
    pub fn unfinished(&self, game: &Game) -> Option<String> {
        journal::stuck_at(Self::view(game, &self.notes, self.style, self.goal))
    }
}
