//! One game, as commands and their answers.

use super::console::Console;
use super::{news, pages};
use crate::action::Order;
use crate::describe::{self, page::Page};
use crate::game::Wish;
use crate::grid::Direction;
use crate::rules::shrine;
use crate::save::{Keeper, LONGEST_SAVE_NAME};
use crate::script::Request;
use crate::ui::activity::{self, Pace};
use crate::ui::hud::Hints;
use crate::ui::session::Session;
use crate::world::{Place, Tone};

/// So that a slip of the finger does not keep the player waiting.
const MOST_REPEATS: u64 = 1000;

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
    pub fn hold(&mut self) {
        self.tell_news();
        if self.session.game().is_over() {
            self.console.say_all(news::last_words(self.session));
            return self.note_as_read();
        }
        self.look();
        self.note_as_read();
        self.console.say_all(news::answers(self.session.scene(), true));
        while !self.session.game().is_over() {
            self.hint();
            let Some(line) = self.pending.take().or_else(|| self.console.ask()) else { return };
            if matches!(&*line.to_lowercase(), "quit" | "exit") {
                return;
            }
            let progress = |it: &Session| (it.scene().world.moves, it.audience.spoils.battles);
            let (from, hp) = (self.place(), self.session.scene().world.player().hp);
            let before = progress(self.session);
            self.answer(&line);
            self.tell_news();
            let (to, scene) = (self.place(), self.session.scene());
            if self.session.game().is_over() {
                self.console.say_all(news::last_words(self.session));
            } else if to.map != from.map
                || scene.world.battle.is_some() && progress(self.session) != before
            {
                self.look();
            } else {
                let has_moved = to != from && scene.world.question.is_none();
                let moved = || format!("You go {}.", describe::bearing(from.pos, to.pos));
                self.console.say_all(has_moved.then(moved));
                self.console.say_all((scene.world.player().hp != hp).then(|| pages::meters(scene)));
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
        if !self.console.reopen_after_interrupt() || self.session.keep(Keeper::ensure_suspended) {
            return true;
        }
        let warning = "The game could not be suspended. Leaving loses what is not saved.";
        self.tell_news();
        self.console.say(format!("{warning} Type yes to leave."));
        self.console.ask().is_none_or(|answer| answer.eq_ignore_ascii_case("yes"))
    }

    fn hint(&mut self) {
        let scene = self.session.scene();
        let hints = self.hints.as_mut().filter(|_| scene.world.question.is_none());
        let hint = hints.and_then(|hints| hints.spoken(scene));
        self.console.say_all(hint.map(|text| format!("Hint: {text}")));
    }

    fn place(&self) -> Place {
        let world = self.session.scene().world;
        Place { map: world.map.id, pos: world.player().pos }
    }

    fn look(&mut self) {
        match self.session.scene().world.battle {
            Some(_) => self.console.say_all(Page::Battle.lines(self.session.game())),
            None => self.console.say_all(describe::surroundings(self.session.scene()).lines()),
        }
    }

    fn answer(&mut self, line: &str) {
        let scene = self.session.scene();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (verb, rest) = (verb.to_lowercase(), rest.trim());
        let page = match (&*verb, &*rest.to_lowercase()) {
            ("help" | "?", _) => return self.console.say_all(pages::HELP),
            ("here" | "actions", "") => pages::here(self.session.game()),
            ("places" | "map", "") => pages::places(scene),
            ("inventory" | "i" | "stash", "") => Page::Pack.lines(self.session.game()),
            ("shop", "") => Page::Wares.lines(self.session.game()),
            ("fight", _) if scene.world.battle.is_some() => {
                let question = activity::fight_on(self.session);
                return self.obey_if_agreed(question);
            }
            (_, "") if verb.parse::<usize>().is_ok() => {
                return self.command(&format!("choose {verb}"));
            }
            ("status", "") => pages::status(scene),
            ("drink", "full") => return activity::drink_until_full(self.session),
            ("save", _) => return self.save(rest),
            ("back", "") => return self.go_back(),
            _ if Direction::from_word(&verb).is_some() => {
                return self.command(&format!("move {line}"));
            }
            _ => return self.command(line),
        };
        self.console.say_all(page);
    }

    fn command(&mut self, line: &str) {
        let (request, times) = match Request::read(line, self.session.scene()) {
            Ok(Some(asked)) => asked,
            Ok(None) => return,
            Err(why) => return self.console.say(why),
        };
        let mut deeds = 0..times.min(MOST_REPEATS);
        match request {
            Request::Look => self.look(),
            Request::LookAt(pos) => {
                self.console.say_all(describe::tile_in_words(self.session.scene(), pos).lines())
            }
            Request::Page(page) => self.console.say_all(page.lines(self.session.game())),
            Request::Privileged if self.session.is_debugging() => self.session.run_line(line),
            Request::Privileged => self.console.say("That needs --debug. Try status or look."),
            Request::Order(order) => {
                _ = deeds.all(|_| self.goes_calmly(|this| this.order(order)));
                if order == Order::Wait {
                    self.console.say("You wait.");
                }
            }
            Request::Errand(wish) => self.errand(wish, Pace::ToTheEnd),
            Request::Step(wish) => {
                _ = deeds.all(|_| self.goes_calmly(|this| this.errand(wish, Pace::OneAction)));
            }
        }
    }

    /// Whether `deed` took a turn, and nothing came of it that should stop it being done again.
    fn goes_calmly(&mut self, deed: impl FnOnce(&mut Self)) -> bool {
        let foes = |session: &Session| {
            let others = session.scene().world.actors_in_view().into_iter();
            others.filter(|other| other.is_hostile()).map(|foe| foe.id).collect::<Vec<_>>()
        };
        let hp = |session: &Session| session.scene().world.player().hp.now();
        let (turn, known, hale) =
            (self.session.game().turn(), foes(self.session), hp(self.session));
        deed(self);
        let scene = self.session.scene();
        let is_calm = self.session.game().turn() > turn
            && hp(self.session) >= hale
            && self.session.audience.news.is_empty()
            && scene.world.battle.is_none();
        let newcomer = foes(self.session).into_iter().find(|foe| !known.contains(foe));
        let sighting = newcomer.map(|id| {
            let (foe, here) = (scene.actor(id), scene.world.player().pos);
            format!("You see {}, {}.", scene.def(foe).a(), describe::bearing(here, foe.pos))
        });
        sighting.into_iter().for_each(|text| self.session.tell(Tone::Warning, text));
        is_calm && newcomer.is_none()
    }

    fn order(&mut self, order: Order) {
        if self.session.warning(order).is_none_or(|warning| self.agrees(&warning)) {
            self.session.obey_knowingly(order);
        }
    }

    fn errand(&mut self, wish: Wish, pace: Pace) {
        let question = activity::pursue(self.session, wish, pace);
        self.obey_if_agreed(question);
    }

    fn obey_if_agreed(&mut self, question: Option<(Order, String)>) {
        if let Some((order, warning)) = question
            && self.agrees(&warning)
        {
            self.session.obey_knowingly(order);
        }
    }

    /// Only the whole word agrees. Any other command declines, and is then carried out.
    fn agrees(&mut self, warning: &str) -> bool {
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
        let scene = self.session.scene();
        if scene.world.permadeath {
            self.console.say("There are no saves under permadeath. Quitting keeps your game.");
        } else if !shrine::is_place_to_save(scene) {
            self.console.say("You can save only at a shrine. Quitting keeps your game.");
        } else if !(1..=LONGEST_SAVE_NAME).contains(&name.chars().count()) {
            self.console.say(format!("Type save and a name of up to {LONGEST_SAVE_NAME} letters."));
        } else if self.session.keep(|keeper, game| keeper.save_as(name, game)) {
            self.console.say(format!("Saved as \"{name}\"."));
        }
    }

    fn go_back(&mut self) {
        if self.session.last_save().is_none() {
            self.console.say("There is no save to go back to.");
        } else if self.agrees("All that has happened since your last save will be undone.")
            && let Err(error) = self.session.go_back_to_last_save()
        {
            self.console.say_all(error.to_string().lines());
        }
    }

    /// The log so far, then what would have had a screen of its own.
    fn tell_news(&mut self) {
        let lines = std::mem::take(&mut self.session.audience.log).into_lines();
        self.console.say_all(lines);
        let news = Vec::from(std::mem::take(&mut self.session.audience.news));
        self.console.say_all(news::lines(self.session, &news));
    }
}
