//! Carries out statements.

use super::expect::{StateClaim, Unmet};
use super::goto::{self, Goal};
use super::history::History;
use super::patience::Patience;
use super::place::PlaceRef;
use super::statement::{MOST_TRIES, Statement};
use crate::chart::newest_quest;
use crate::content::{CreatureId, TileFlags};
use crate::engine::action::Command;
use crate::engine::game::{Game, routine};
use crate::engine::rules::Refusal;
use crate::engine::rules::combat::battle;
use crate::engine::rules::ground::nearest;
use crate::engine::world::{Event, EventKind, Message, Tone};
use crate::text;
use crate::text::fight::danger;
use crate::travel::{AutoAction, AutoGoal, Route, StopReason, Unfinished};

/// Is told of everything that a script does, as it happens.
pub trait Observer {
    /// Comes before the command is carried out or refused.
    fn before_command(&mut self, _command: Command, _game: &Game) {}

    fn event(&mut self, _event: Event) {}

    fn state(&mut self, _game: &Game) {}

    /// Only a command that was accepted, and so may have changed the game, comes here.
    fn after_command(&mut self) {}

    /// The screen as text. Only a front end can draw it.
    fn screen(&self, game: &Game, history: &History) -> String;
}

#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("refused: {0}")]
    Refused(#[from] Refusal),
    #[error("expectation failed: {}", .0.finding)]
    Unmet(Unmet),
    /// A recording names something that the content no longer has.
    #[error("{0}")]
    Unknown(String),
}

/// What one line of a script leaves for the next.
#[derive(Default)]
pub struct Progress {
    pub history: History,
    unfinished: Unfinished,
}

impl Progress {
    /// Passes on what happened as the game began or was loaded.
    pub fn begin(game: &mut Game, observer: &mut dyn Observer) -> Self {
        let mut progress = Self::default();
        for notice in game.take_notices() {
            progress.history.note(&notice);
            observer.event(notice);
        }
        progress
    }

    pub fn execute(
        &mut self,
        statement: &Statement,
        game: &mut Game,
        observer: &mut dyn Observer,
    ) -> Result<(), Stop> {
        let Self { history, unfinished } = self;
        if !statement.is_a_test() {
            history.begin_command();
        }
        let mut runner = Runner { game, observer, history, unfinished };
        runner.execute(statement).inspect_err(|stop| {
            if let Stop::Refused(refusal) = stop {
                runner.report_refusal(refusal);
            }
        })
    }
}

struct Runner<'a> {
    game: &'a mut Game,
    observer: &'a mut dyn Observer,
    history: &'a mut History,
    unfinished: &'a mut Unfinished,
}

/// Whether the player lived through an action. A death ends a walk or a fight, but not the script.
#[derive(PartialEq, Eq)]
enum Fate {
    Lived,
    Died,
}

impl Runner<'_> {
    fn execute(&mut self, statement: &Statement) -> Result<(), Stop> {
        match statement {
            Statement::Opening(_) | Statement::Include(_) => {}
            Statement::Act(command, times) => {
                for _ in 0..*times {
                    let was_at_peace = self.game.view().world.battle.is_none();
                    let is_dead = self.perform(*command)? == Fate::Died;
                    let is_waylaid = was_at_peace && self.game.view().world.battle.is_some();
                    if is_waylaid || is_dead && (*command != Command::Wait || self.game.is_over()) {
                        break;
                    }
                }
            }
            Statement::Goto(place) => self.goto(*place)?,
            Statement::Step(place) => {
                let goal = place.goal(self.game.view())?;
                let command = goal
                    .next(&mut Route::default(), self.game.view())?
                    .or_else(|| self.touch_at_end(goal));
                self.perform(command.ok_or_else(|| Refusal::new("You are there already."))?)?;
            }
            Statement::Fight(_) | Statement::Auto(AutoGoal::Fight(_) | AutoGoal::Engage)
                if self.game.view().world.battle.is_some() =>
            {
                self.finish_battle()?
            }
            Statement::Fight(kind) => self.fight(*kind)?,
            Statement::Auto(goal) => self.auto_action(*goal)?,
            Statement::Resume => self.auto_action(self.unfinished.goal(self.game.view())?)?,
            Statement::FollowQuest => {
                self.auto_action(AutoGoal::following(newest_quest(self.game.view()))?)?
            }
            Statement::Journey(place) => self.auto_action(place.journey(self.game.view())?)?,
            Statement::Repeat(times, inner) => (0..*times).try_for_each(|_| self.execute(inner))?,
            Statement::Until(claim, inner) => self.until(claim, inner)?,
            Statement::ExpectRefused(inner) => match self.execute(inner) {
                Err(Stop::Refused(refusal)) => self.report_refusal(&refusal),
                Err(stop) => return Err(stop),
                Ok(()) => return Err(Stop::Unmet("the command was not refused".to_owned().into())),
            },
            Statement::Try(inner) => match self.execute(inner) {
                Err(Stop::Refused(refusal)) => self.report_refusal(&refusal),
                outcome => outcome?,
            },
            Statement::Look(None) => self.show(text::surroundings(self.game.view())),
            Statement::Look(Some(place)) => {
                let view = self.game.view();
                self.show(text::tile_in_words(view, place.known_tile(view)?));
            }
            Statement::Page(page) => self.show(page.lines(self.game).join("\n")),
            Statement::State => self.observer.state(self.game),
            Statement::Screen => {
                let text = self.observer.screen(self.game, self.history);
                let turn = self.game.view().world.turn;
                self.observer.event(Event::new(EventKind::Look { text }, turn));
            }
            Statement::Actions => {
                let commands = self.game.actions().iter().map(ToString::to_string).collect();
                self.report(EventKind::Actions { commands }, None);
            }
            Statement::Expect(expectation) => {
                expectation.check(self.game, self.history, self.observer).map_err(Stop::Unmet)?
            }
        }
        Ok(())
    }

    fn until(&mut self, claim: &StateClaim, command: &Statement) -> Result<(), Stop> {
        for _ in 0..MOST_TRIES {
            if claim.check(self.game).is_ok() {
                return Ok(());
            }
            self.execute(command)?;
        }
        let gave_up = |found| format!("until gave up at its limit of 10,000 times: {found}");
        claim.check(self.game).map_err(|found| Stop::Unmet(gave_up(found).into()))
    }

    fn pass_on(&mut self, event: Event) {
        self.history.note(&event);
        self.observer.event(event);
    }

    fn perform(&mut self, command: Command) -> Result<Fate, Refusal> {
        self.observer.before_command(command, self.game);
        let outcome = self.game.perform(command);
        let mut fate = if self.game.is_over() { Fate::Died } else { Fate::Lived };
        let events = outcome?;
        self.observer.after_command();
        for event in events {
            if matches!(event.what, EventKind::Respawn { .. }) {
                fate = Fate::Died;
            }
            self.pass_on(event);
        }
        Ok(fate)
    }

    fn report(&mut self, what: EventKind, message: Option<Message>) {
        self.pass_on(Event { message, ..Event::new(what, self.game.view().world.turn) });
    }

    fn show(&mut self, text: String) {
        self.report(EventKind::Look { text }, None);
    }

    fn report_refusal(&mut self, refusal: &Refusal) {
        let message = Message { text: refusal.to_string(), tone: Tone::Warning };
        self.report(EventKind::Refused { why: refusal.to_string() }, Some(message));
    }

    /// An automatic action that cannot begin is refused. One that is cut short only says why.
    fn auto_action(&mut self, goal: AutoGoal) -> Result<(), Refusal> {
        let mut auto_action = AutoAction::new(goal, self.game.view());
        let stop = loop {
            match auto_action.next(self.game) {
                Ok(command) => _ = self.perform(command)?,
                // The stair is what was asked for, and scripts are never asked twice.
                Err(StopReason::Warned { command: command @ Command::Travel(..), .. })
                    if goal == AutoGoal::Descend =>
                {
                    return self.perform(command).map(drop);
                }
                Err(stop) => break stop,
            }
        };
        let world = self.game.view().world;
        let is_waylaid = stop == StopReason::Done && world.battle.is_some();
        self.unfinished.note(self.game.view(), &auto_action, (!is_waylaid).then_some(&stop));
        let is_refused = !auto_action.has_begun()
            && !matches!(stop, StopReason::Ended(_) | StopReason::Noticed(_));
        let text = match stop {
            StopReason::Done => return Ok(()),
            StopReason::Ended(why)
            | StopReason::Noticed(why)
            | StopReason::Warned { warning: why, .. } => why,
            StopReason::Barred(why) => why.to_string(),
            StopReason::Dangerous { forecast, .. } => danger::warning(self.game.view(), &forecast),
        };
        if is_refused {
            return Err(Refusal::new(text));
        }
        self.report(EventKind::Message, Some(Message { text, tone: Tone::Plain }));
        Ok(())
    }

    fn goto(&mut self, place: PlaceRef) -> Result<(), Refusal> {
        let goal = place.goal(self.game.view())?;
        let mut route = Route::default();
        let mut patience = Patience::new();
        loop {
            let Some(command) = goal.next(&mut route, self.game.view())? else {
                return self
                    .touch_at_end(goal)
                    .map_or(Ok(()), |touch| self.perform(touch).map(drop));
            };
            if !patience.lasts(route.tiles.len(), 0) {
                return Err(Refusal::new("The way stays barred, however long you try."));
            }
            if self.perform(command)? == Fate::Died {
                return Ok(());
            }
        }
    }

    /// A walk up to something solid that can be touched ends by touching it.
    fn touch_at_end(&self, goal: Goal) -> Option<Command> {
        let Goal::Beside(pos) = goal else { return None };
        let world = self.game.view().world;
        let tile_flags = world.map.tile_flags(pos);
        let is_touchable = tile_flags.contains(TileFlags::TOUCHABLE | TileFlags::SOLID)
            && !tile_flags.contains(TileFlags::LOCKED);
        let touch = Command::Move(world.player().pos.direction_to(pos)?);
        (is_touchable && self.game.plan(touch).is_ok()).then_some(touch)
    }

    /// Plays out the battle, if there is one.
    fn finish_battle(&mut self) -> Result<(), Refusal> {
        let mut patience = Patience::new();
        while let Some(command) = routine(self.game.view()) {
            let foes = battle::foes(self.game.view().world);
            if !patience.lasts(0, foes.map(|foe| foe.hp.now()).sum()) {
                return Err(Refusal::new("The battle is going nowhere."));
            }
            if self.perform(command)? == Fate::Died {
                break;
            }
        }
        Ok(())
    }

    fn fight(&mut self, kind: CreatureId) -> Result<(), Refusal> {
        let view = self.game.view();
        let foe = nearest::actor(view, kind).map_err(|why| text::refusal(view, why))?;
        let name = view.content.creatures[kind].the();
        if !foe.is_hostile() {
            return Err(Refusal::new(format!("You cannot attack {name}.")));
        }
        let id = foe.id;
        let mut route = Route::default();
        let mut patience = Patience::new();
        loop {
            let view = self.game.view();
            let foe = view.world.map.actors.get(id).filter(|foe| foe.is_hostile());
            let Some(foe) = foe else { return self.finish_battle() };
            let blow = goto::attack(view.world.player(), foe);
            let Some(command) = Goal::Actor(id).next(&mut route, view)?.or(blow) else { break };
            if !patience.lasts(route.tiles.len(), foe.hp.now()) {
                break;
            }
            if self.perform(command)? == Fate::Died {
                return Ok(());
            }
        }
        Err(Refusal::new(format!("The fight with {name} is going nowhere.")))
    }
}
