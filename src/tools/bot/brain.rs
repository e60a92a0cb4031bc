//! One order at a time: answer, survive, strike, tidy up, and then get on.

use super::goals::agenda::{Agenda, Need};
use super::goals::journal;
use super::goals::lead::Interaction;
use super::knowledge::Knowledge;
use super::notes::Notes;
use super::style::Style;
use super::tactics::Melee;
use super::{answer, upkeep};
use crate::content::{FlagId, MapId};
use crate::engine::action::CommandKind;
use crate::engine::game::{Command, Game};
use crate::engine::rules::View;
use crate::engine::world::{BattlePhase, Event, EventKind, Place, Stack};

/// Times in a row that it tries everything again, with the story standing still.
const MOST_FRESH_STARTS: u32 = 4;

/// Orders in a row on the pack, past which it must be changing its mind back and forth.
const MOST_FUSSING: u32 = 40;

/// Steps and guards in a fight without a blow, past which it must be cornered.
const MOST_STALLING: u32 = 20;

/// A player that is a program.
pub struct Bot {
    style: Style,
    goal: Option<FlagId>,
    notes: Notes,
    agenda: Agenda,
    /// The pack, the map and the levels to choose for, when they last needed no attention.
    in_order: Option<(Vec<Stack>, MapId, u32)>,
    /// Orders in a row that it has spent on its pack.
    fussing: u32,
    /// Steps and guards since its last blow.
    stalling: u32,
    story: usize,
    fresh_starts: u32,
}

impl Bot {
    /// Without a `goal`, it plays for any ending.
    pub fn new(style: Style, goal: Option<FlagId>) -> Self {
        let (notes, agenda) = Default::default();
        Self {
            style,
            goal,
            notes,
            agenda,
            in_order: None,
            fussing: 0,
            stalling: 0,
            story: 0,
            fresh_starts: 0,
        }
    }

    fn knowledge<'a>(
        game: &'a Game,
        notes: &'a Notes,
        style: Style,
        goal: Option<FlagId>,
    ) -> Knowledge<'a> {
        let view = game.view();
        let content = view.content;
        let me = view.world.player();
        let page = &notes.maps[&view.world.map.id];
        Knowledge { game, view, content, me, notes, page, habits: style.habits(), goal }
    }

    /// The next order, or `None` once it has tried all that it can think of.
    pub(super) fn next(&mut self, game: &Game) -> Option<CommandKind> {
        let is_new_map = !self.notes.maps.contains_key(&game.view().world.map.id);
        if game.view().world.battle.is_none() || is_new_map {
            self.notes.look(game.view());
        }
        if is_new_map {
            self.notes.newest = Some(game.view().world.map.id);
            self.agenda.journal.follow_trail(game.view().world.map.id);
            self.agenda.forget_dead_ends();
        }
        if std::mem::replace(&mut self.story, self.notes.story) != self.story {
            self.fresh_starts = 0;
            self.agenda.journal.reopen();
            self.agenda.drop_course(Some(Need::Quest));
            self.agenda.drop_course(Some(Need::Roam));
            self.agenda.forgive();
            self.agenda.may_shop = true;
        }
        loop {
            if let Some(command) = self.decide(game) {
                return Some(command);
            }
            self.fresh_starts += 1;
            if self.fresh_starts > MOST_FRESH_STARTS {
                return None;
            }
            self.notes.start_afresh(game.view());
            self.notes.look(game.view());
            self.agenda.start_afresh();
        }
    }

    fn decide(&mut self, game: &Game) -> Option<CommandKind> {
        let knowledge = Self::knowledge(game, &self.notes, self.style, self.goal);
        let is_battle = knowledge.view.world.battle.is_some();
        if let Some(command) = answer::choose(knowledge).filter(|_| !is_battle) {
            return Some(command);
        }
        if let Some(melee) = Melee::of(knowledge) {
            let escape = || match melee.is_lost() {
                true if is_battle => Some(CommandKind::Flee),
                true => self.agenda.retreat(knowledge),
                false => None,
            };
            let is_cornered = self.stalling >= MOST_STALLING;
            let blow = is_cornered.then(|| melee.attack()).flatten();
            if let Some(command) = blow.is_none().then(|| melee.defend().or_else(escape)).flatten()
            {
                self.stalling +=
                    u32::from(matches!(command, CommandKind::Move(_) | CommandKind::Guard));
                return Some(command);
            } else if let Some(command) = blow.or_else(|| melee.attack()) {
                self.stalling = 0;
                return Some(command);
            }
        }
        if is_battle {
            return Some(CommandKind::Wait);
        }
        let stacks = knowledge.me.pack.stacks();
        let map = knowledge.view.world.map.id;
        let choices = knowledge.me.growth.as_ref().map_or(0, |growth| growth.choices);
        if self.in_order.as_ref().is_none_or(|it| (&it.0[..], it.1, it.2) != (stacks, map, choices))
        {
            self.fussing += 1;
            match upkeep::arrange(knowledge).filter(|_| self.fussing <= MOST_FUSSING) {
                Some(command) => return Some(command),
                None => self.in_order = Some((stacks.to_vec(), map, choices)),
            }
        }
        self.fussing = 0;
        let command = upkeep::tend(knowledge).or_else(|| self.agenda.next(knowledge));
        self.notes.has_news = false;
        command
    }

    /// Plays one command, unless it has nothing left to try.
    pub fn step(&mut self, game: &mut Game) -> Option<Command> {
        let command = self.next(game)?;
        self.give(game, command);
        Some(Command(command))
    }

    /// Gives an order, and takes note of what comes of it.
    pub(super) fn give(&mut self, game: &mut Game, command: CommandKind) -> Vec<Event> {
        let world = game.view().world;
        let from = Place { map: world.map.id, pos: world.player().pos };
        if let (CommandKind::Choose(_), Some(asked)) = (command, world.question) {
            *self.notes.answered.entry((asked.speaker, asked.line)).or_default() += 1;
        }
        let page = self.notes.page_mut(from.map);
        page.hunted += u32::from(self.agenda.served == Some(Need::Hunt));
        page.touched.extend(
            self.agenda
                .met
                .take()
                .filter(|it| it.deed == Interaction::Touch)
                .map(|it| it.place.pos),
        );
        let events = game.perform(command).unwrap_or_default();
        self.notes.learn(game.view(), from, command, &events);
        events.iter().for_each(|event| self.react(game.view(), &event.what));
        events
    }

    fn react(&mut self, view: View<'_>, what: &EventKind) {
        let agenda = &mut self.agenda;
        let level = view.world.player().level.get();
        match *what {
            EventKind::Rest => {
                agenda.drop_course(Some(Need::Refuge));
                agenda.drop_course(Some(Need::Comfort));
                agenda.must_rest = false;
                agenda.may_shop = true;
                agenda.may_travel_to_shop = true;
            }
            EventKind::Respawn { .. } => {
                agenda.suffer(level);
                agenda.forgive();
                agenda.must_rest = false;
                agenda.may_shop = true;
                agenda.may_travel_to_shop = true;
            }
            EventKind::Battle { phase: BattlePhase::Fled, .. } => {
                agenda.suffer(level);
                agenda.must_rest = true;
            }
            EventKind::Quest { id, .. } => agenda.journal.turn_the_page(id),
            EventKind::Travel { .. } => agenda.may_shop = true,
            EventKind::Take { item, .. } if view.content.items[item].essential => {
                agenda.forget_dead_ends();
            }
            _ => {}
        }
        // Lighter work may have been shelved only because its quarry was not where it was left.
        let is_setback = matches!(
            what,
            EventKind::Respawn { .. } | EventKind::Battle { phase: BattlePhase::Fled, .. }
        );
        if is_setback && agenda.is_at_a_loss(level) {
            self.notes.sweep_again(view);
            agenda.journal.reopen();
        }
    }

    /// What the journal still asks for.
    pub fn unfinished(&self, game: &Game) -> Option<String> {
        journal::stuck_at(Self::knowledge(game, &self.notes, self.style, self.goal))
    }
}
