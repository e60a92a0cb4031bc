//! One game, as commands and their answers.

use super::console::Console;
use super::{news, pages, run};
use crate::engine::action::Command;
use crate::engine::rules::Refusal;
use crate::engine::rules::ground::shrine;
use crate::engine::world::{Place, Tone};
use crate::grid::Direction;
use crate::save::{LONGEST_SAVE_NAME, SaveManager};
use crate::text;
use crate::text::page::Page;
use crate::tools::script::Statement;
use crate::travel::AutoGoal;
use crate::ui::screens::map::Hints;
use crate::ui::session::auto_play::Pace;
use crate::ui::session::{Session, auto_play};

/// A mistyped count must not keep the player waiting.
const MAX_REPEATS: u64 = 1000;

pub struct Dialogue<'a> {
    session: &'a mut Session,
    console: &'a mut Console,
    hints: Option<Hints>,
    /// A command that was typed in place of an answer.
    pending: Option<String>,
}

impl<'a> Dialogue<'a> {
    pub fn new(session: &'a mut Session, console: &'a mut Console, hints: Option<Hints>) -> Self {
        Self { session, console, hints, pending: None }
    }

    /// Goes on until the player leaves or the game is over.
    pub fn run(&mut self) {
        self.tell_news();
        if self.session.game().is_over() {
            self.console.say_all(news::last_words(self.session));
            return self.note_as_read();
        }
        self.look();
        self.note_as_read();
        self.console.say_all(news::answers(self.session.view(), true));
        while !self.session.game().is_over() {
            self.hint();
            let Some(line) = self.pending.take().or_else(|| self.console.ask()) else { return };
            if matches!(&*line.to_lowercase(), "quit" | "exit") {
                return;
            }
            let progress = |it: &Session| (it.view().world.moves, it.sinks.spoils.battles);
            let from = self.place();
            let hp = self.session.view().world.player().hp;
            let before = progress(self.session);
            self.answer(&line);
            self.tell_news();
            let to = self.place();
            let view = self.session.view();
            if self.session.game().is_over() {
                self.console.say_all(news::last_words(self.session));
            } else if to.map != from.map
                || view.world.battle.is_some() && progress(self.session) != before
            {
                self.look();
            } else {
                let has_moved = to != from && view.world.question.is_none();
                let moved = || format!("You go {}.", text::bearing(from.pos, to.pos));
                self.console.say_all(has_moved.then(moved));
                self.console.say_all((view.world.player().hp != hp).then(|| pages::meters(view)));
                let is_on_grid = view.arena().has_tiles();
                self.console.say_all(text::standing_on_a_mark(view).filter(|_| is_on_grid));
            }
            self.note_as_read();
        }
    }

    /// Pages that were printed after the output had closed stay unread.
    fn note_as_read(&mut self) {
        if self.console.is_open() {
            self.session.keep_up();
        }
    }

    /// Suspends the game. If that fails, a player who is still there is asked whether to leave.
    pub fn may_leave(&mut self) -> bool {
        if !self.console.reopen_after_interrupt()
            || self.session.with_saves(SaveManager::ensure_suspended)
        {
            return true;
        }
        let warning = "The game could not be suspended. Leaving loses what is not saved.";
        self.tell_news();
        self.console.say(format!("{warning} Type yes to leave."));
        self.console.ask().is_none_or(|answer| answer.eq_ignore_ascii_case("yes"))
    }

    fn hint(&mut self) {
        let view = self.session.view();
        let hints = self.hints.as_mut().filter(|_| view.world.question.is_none());
        let hint = hints.and_then(|hints| hints.spoken(view));
        self.console.say_all(hint.map(|text| format!("Hint: {text}")));
    }

    fn place(&self) -> Place {
        let world = self.session.view().world;
        Place { map: world.map.id, pos: world.player().pos }
    }

    fn look(&mut self) {
        match self.session.view().world.battle {
            Some(_) => self.console.say_all(Page::Battle.lines(self.session.game())),
            None => self.console.say_all(text::surroundings(self.session.view()).lines()),
        }
    }

    fn answer(&mut self, line: &str) {
        let view = self.session.view();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let verb = verb.to_lowercase();
        let rest = rest.trim();
        let page = match (&*verb, &*rest.to_lowercase()) {
            ("help" | "?", _) if view.world.run.is_some() => {
                return self.console.say_all(pages::RUN_HELP);
            }
            ("signs", "") => pages::signs(view),
            ("scores", "") if let Some(saves) = &self.session.sinks.saves => {
                run::scores(saves.home())
            }
            ("help" | "?", _) => return self.console.say_all(pages::HELP),
            ("here" | "actions", "") => pages::here(self.session.game()),
            ("places" | "map", "") => pages::places(view),
            ("inventory" | "i" | "stash", "") => Page::Pack.lines(self.session.game()),
            ("shop", "") => Page::Wares.lines(self.session.game()),
            ("fight" | "engage", _) if view.world.battle.is_some() => {
                let question = auto_play::auto_battle(self.session);
                return self.perform_if_agreed(question);
            }
            (_, "") if verb.parse::<usize>().is_ok() => {
                return self.run_line(&format!("choose {verb}"));
            }
            ("status", "") => pages::status(view),
            ("figures", "") => pages::figures(view),
            ("save", _) => return self.save(rest),
            ("back", "") => return self.go_back(),
            _ if Direction::from_word(&verb).is_some() => {
                return self.run_line(&format!("move {line}"));
            }
            _ => return self.run_line(line),
        };
        self.console.say_all(page);
    }

    fn run_line(&mut self, line: &str) {
        let outcome = match Statement::typed(line, self.session.view()) {
            Some(Ok(statement)) => {
                self.run_statement(&statement, line).map_err(|why| why.to_string())
            }
            Some(Err(why)) => Err(why),
            None => Ok(()),
        };
        self.console.say_all(outcome.err());
    }

    /// Unlike a script, a player may know only what the hero does. So `goto` is a journey.
    fn run_statement(&mut self, statement: &Statement, line: &str) -> Result<(), Refusal> {
        let view = self.session.view();
        let mut times = 0..statement.repetitions().min(MAX_REPEATS);
        match *statement.innermost() {
            Statement::Opening(_) => self.console.say("That can only open a script."),
            Statement::Look(None) => self.look(),
            Statement::Look(Some(place)) => {
                self.console.say_all(text::tile_in_words(view, place.known_tile(view)?).lines())
            }
            Statement::Page(page) => {
                self.console.say_all(page.lines(self.session.game()));
                if let Page::Journal = page
                    && let Some(quest) = self.session.followed()
                {
                    let name = &view.content.quests[quest].name;
                    self.console.say(format!("You are following {name}. Type: journey quest"));
                }
            }
            Statement::Resume => {
                self.auto_action(self.session.unfinished.goal(view)?, Pace::ToTheEnd)
            }
            Statement::FollowQuest => {
                self.auto_action(AutoGoal::following(self.session.followed())?, Pace::ToTheEnd)
            }
            Statement::Act(command, _) if !matches!(command, Command::Debug(_)) => {
                _ = times.all(|_| self.can_repeat(|this| this.command(command)));
                if command == Command::Wait {
                    self.console.say("You wait.");
                }
            }
            Statement::Auto(goal) => self.auto_action(goal, Pace::ToTheEnd),
            Statement::Fight(kind) => self.auto_action(AutoGoal::Fight(Some(kind)), Pace::ToTheEnd),
            Statement::Goto(place) | Statement::Journey(place) => {
                self.auto_action(place.journey(view)?, Pace::ToTheEnd)
            }
            Statement::Step(place) => {
                let goal = place.journey(view)?;
                _ = times.all(|_| self.can_repeat(|this| this.auto_action(goal, Pace::OneAction)));
            }
            _ if self.session.is_debugging() => self.session.run_line(line),
            _ => self.console.say("That needs --debug. Try status or look."),
        }
        Ok(())
    }

    /// Does `action`. Returns whether it took a turn, and nothing happened that should stop it.
    fn can_repeat(&mut self, action: impl FnOnce(&mut Self)) -> bool {
        let foes = |session: &Session| {
            let others = session.view().world.actors_in_view().into_iter();
            others.filter(|other| other.is_hostile()).map(|foe| foe.id).collect::<Vec<_>>()
        };
        let hp = |session: &Session| session.view().world.player().hp.now();
        let turn = self.session.game().turn();
        let known = foes(self.session);
        let hp_before = hp(self.session);
        action(self);
        let view = self.session.view();
        let is_calm = self.session.game().turn() > turn
            && hp(self.session) >= hp_before
            && self.session.sinks.news.is_empty()
            && view.world.battle.is_none();
        let newcomer = foes(self.session).into_iter().find(|foe| !known.contains(foe));
        if let Some(id) = newcomer {
            let foe = view.actor(id);
            let here = view.world.player().pos;
            let text = format!("You see {}, {}.", view.def(foe).a(), text::bearing(here, foe.pos));
            self.session.tell(Tone::Warning, text);
        }
        is_calm && newcomer.is_none()
    }

    fn command(&mut self, command: Command) {
        if self.session.warning(command).is_none_or(|warning| self.confirm(&warning)) {
            self.session.perform_confirmed(command);
        }
    }

    fn auto_action(&mut self, goal: AutoGoal, pace: Pace) {
        let question = auto_play::pursue(self.session, goal, pace);
        self.perform_if_agreed(question);
    }

    fn perform_if_agreed(&mut self, question: Option<(Command, String)>) {
        if let Some((command, warning)) = question
            && self.confirm(&warning)
        {
            self.session.perform_confirmed(command);
        }
    }

    /// Only the whole word agrees. Any other command declines, and is then carried out.
    fn confirm(&mut self, warning: &str) -> bool {
        self.tell_news();
        self.console.say(format!("{warning} Type yes to go on."));
        let answer = self.console.ask().unwrap_or_default();
        if answer.eq_ignore_ascii_case("yes") {
            return true;
        }
        self.console.say("You think better of it.");
        self.pending = Some(answer).filter(|it| !matches!(&*it.to_lowercase(), "no" | "n" | "y"));
        false
    }

    fn save(&mut self, name: &str) {
        let view = self.session.view();
        if view.world.run.is_some() {
            self.console.say("A run has no saves to go back to. Quitting keeps your game.");
        } else if view.world.permadeath {
            self.console.say("There are no saves under permadeath. Quitting keeps your game.");
        } else if !shrine::is_place_to_save(view) {
            self.console.say("You can save only at a shrine. Quitting keeps your game.");
        } else if !(1..=LONGEST_SAVE_NAME).contains(&name.chars().count()) {
            self.console.say(format!("Type save and a name of up to {LONGEST_SAVE_NAME} letters."));
        } else if self.session.with_saves(|saves, game| saves.save_as(name, game)) {
            self.console.say(format!("Saved as \"{name}\"."));
        }
    }

    fn go_back(&mut self) {
        if self.session.last_save().is_none() {
            self.console.say("There is no save to go back to.");
        } else if self.confirm("All that has happened since your last save will be undone.")
            && let Err(error) = self.session.go_back_to_last_save()
        {
            self.console.say_all(error.to_string().lines());
        }
    }

    /// The log so far, then what would have had a screen of its own.
    fn tell_news(&mut self) {
        let lines = std::mem::take(&mut self.session.sinks.log).into_lines();
        self.console.say_all(lines);
        let news = Vec::from(std::mem::take(&mut self.session.sinks.news));
        self.console.say_all(news::lines(self.session, &news));
    }
}
