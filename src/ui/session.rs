//! A game with what has been said about it. Every order from a screen goes through here.

use std::cell::OnceCell;
use std::path::Path;

use super::audience::Audience;
use super::debug::Debugger;
use super::outlook::Outlook;
use crate::action::Order;
use crate::content::{ContentBuilder, Fault, LoadError, MapId, QuestId};
use crate::describe::danger;
use crate::game::{AcceptedDanger, Game, Spot, hazard_warning};
use crate::rules::Scene;
use crate::save::{Keeper, Save, Unread};
use crate::script::{Observer, Script};
use crate::world::{Event, Message, Tone};

pub struct Session {
    game: Game,
    /// The files that the game is built from.
    world: ContentBuilder,
    /// As it was when the game was last suspended.
    milestone: Milestone,
    /// The pages that have a screen open, in the order of reading.
    pub on_screen: Vec<Unread>,
    /// The end of a journey that was cut short.
    pub bound_for: Option<Spot>,
    /// The quest that the journal last led toward.
    pub followed: Option<QuestId>,
    pub audience: Audience,
    accepted: AcceptedDanger,
    outlook: OnceCell<Outlook>,
}

/// The game is suspended whenever this changes, before the player sees the change.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Milestone {
    map: MapId,
    deaths: u32,
}

impl Milestone {
    fn of(game: &Game) -> Self {
        let world = game.scene().world;
        Self { map: world.map.id, deaths: world.deaths }
    }
}

impl Session {
    /// A game that leaves no files.
    pub fn new(game: Game) -> Self {
        let milestone = Milestone::of(&game);
        Self {
            game,
            world: ContentBuilder::default(),
            milestone,
            on_screen: Vec::new(),
            bound_for: None,
            followed: None,
            audience: Audience::default(),
            accepted: AcceptedDanger::default(),
            outlook: OnceCell::new(),
        }
    }

    pub fn kept(
        game: Game,
        keeper: Keeper,
        debugger: Option<Debugger>,
        world: ContentBuilder,
    ) -> Self {
        let mut session = Self { world, ..Self::new(game) };
        debugger.iter().for_each(|debugger| session.tell(Tone::Minor, &debugger.greeting));
        (session.audience.keeper, session.audience.debugger) = (Some(keeper), debugger);
        session.greet_content();
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn scene(&self) -> Scene<'_> {
        self.game.scene()
    }

    pub fn is_debugging(&self) -> bool {
        self.audience.debugger.is_some()
    }

    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.audience.log.push(Message { text: text.into(), tone });
    }

    /// What the player must agree to before an order of theirs is carried out.
    pub fn warning(&self, order: Order) -> Option<String> {
        let danger = self.danger_warning(order);
        let other = self.game.warning(order).or_else(|| hazard_warning(self.scene(), order));
        let warnings: Vec<String> = danger.into_iter().chain(other).collect();
        (!warnings.is_empty()).then(|| warnings.join(" "))
    }

    /// Only for a danger that the player has not accepted already.
    pub fn danger_warning(&self, order: Order) -> Option<String> {
        let forecast = self.accepted.question(&self.game, order)?;
        Some(danger::warning(self.scene(), &forecast))
    }

    pub fn outlook(&self) -> &Outlook {
        self.outlook.get_or_init(|| Outlook::of(self.scene()))
    }

    /// Carries out an order whose warning, if it has one, the player has agreed to.
    pub fn obey_knowingly(&mut self, order: Order) -> Option<Vec<Event>> {
        self.accepted.accept(&self.game, order);
        self.obey(order)
    }

    /// Carries out an order without asking. `None` if it was refused.
    pub fn obey(&mut self, order: Order) -> Option<Vec<Event>> {
        if self.scene().world.battle.is_none() {
            self.audience.blows.clear();
        }
        self.accepted.forget_if_passed(&self.game, order);
        self.audience.ordered(order, &self.game);
        let events =
            self.game.obey(order).map_err(|why| self.tell(Tone::Warning, why.to_string())).ok()?;
        events.iter().for_each(|event| self.audience.event(event.clone()));
        self.settle();
        Some(events)
    }

    /// Runs a line from the console.
    pub fn run_line(&mut self, line: &str) {
        let parse = |line: &str| Script::parse("console", line);
        let script =
            parse(line).or_else(|error| parse(&format!("debug {line}")).map_err(|_| error));
        let script =
            script.and_then(|script| script.check_ids(self.scene().content).map(|()| script));
        let faults = match script {
            Ok(script) => Vec::from_iter(script.run_at_console(&mut self.game, &mut self.audience)),
            Err(error) => error.faults().to_vec(),
        };
        faults.iter().for_each(|fault| self.tell(Tone::Warning, fault.brief()));
        self.settle();
    }

    /// What must follow any order.
    fn settle(&mut self) {
        self.outlook.take();
        let rolls = self.audience.debugger.as_mut().map(|debugger| debugger.review(&mut self.game));
        if let Some(rolls) = rolls.filter(|rolls| !rolls.is_empty()) {
            self.tell(Tone::Minor, format!("[{}]", rolls[..rolls.len().min(6)].join("; ")));
        }
        let milestone = Milestone::of(&self.game);
        let is_milestone = std::mem::replace(&mut self.milestone, milestone) != milestone;
        self.keep_up();
        let Some(keeper) = &mut self.audience.keeper else { return };
        if self.game.is_over() {
            self.audience.summary = keeper.close_the_book(&self.game);
        } else if is_milestone || keeper.is_save_due(&self.game) {
            keeper.suspend(&self.game);
        }
        self.tell_troubles();
    }

    /// Writes down all that has happened, and what the player has yet to read.
    pub fn keep_up(&mut self) {
        let Some(keeper) = &mut self.audience.keeper else { return };
        let waiting = self.audience.news.iter().filter_map(Unread::of);
        keeper.keep_up(&self.game, self.on_screen.iter().copied().chain(waiting).collect());
        self.tell_troubles();
    }

    /// For a game that was just loaded: queues the pages that were left unread, and suspends it.
    pub fn take_up(&mut self, unread: &[Unread]) {
        let scene = self.game.scene();
        self.audience.news.extend(unread.iter().filter_map(|page| page.event(scene)));
        if unread.contains(&Unread::Ending) {
            return self.settle();
        }
        self.keep_up();
        self.keep(Keeper::ensure_suspended);
    }

    /// Whether there were any.
    pub fn tell_troubles(&mut self) -> bool {
        let troubles = self.audience.keeper.as_mut().map(Keeper::take_troubles).unwrap_or_default();
        troubles.iter().for_each(|trouble| self.tell(Tone::Warning, trouble));
        !troubles.is_empty()
    }

    /// Runs `work` on the game's keeper, and tells of what goes wrong. Returns whether it worked.
    pub fn keep(&mut self, work: impl FnOnce(&mut Keeper, &Game) -> bool) -> bool {
        let has_worked =
            self.audience.keeper.as_mut().is_none_or(|keeper| work(keeper, &self.game));
        self.tell_troubles();
        has_worked
    }

    /// Suspends the game unless it is over, and ends its recording. Returns what went wrong.
    pub fn leave(&mut self) -> Vec<String> {
        let Some(keeper) = &mut self.audience.keeper else { return Vec::new() };
        keeper.leave(&self.game);
        keeper.take_troubles()
    }

    /// Says where the summary of a finished game is.
    pub fn summary(&self) -> Option<String> {
        self.audience.summary.as_ref().map(|path| format!("The summary is in {}", path.display()))
    }

    pub fn last_save(&self) -> Option<&Path> {
        self.audience.keeper.as_ref()?.last_save().filter(|_| !self.scene().world.permadeath)
    }

    pub fn go_back_to_last_save(&mut self) -> Result<(), LoadError> {
        let Some(path) = self.last_save() else { return Ok(()) };
        let game = Save::read(path)?.into_game(self.world.clone())?;
        self.switch_to(game);
        self.tell(Tone::Story, "You are back where you last saved.");
        Ok(())
    }

    /// Reads the game's files again, and fits the game to them if they have changed.
    pub fn reload(&mut self) -> Result<(), LoadError> {
        let content = self.world.build()?;
        if content.0.stamp() != self.scene().content.stamp()
            && let Ok(game) = self.game.refitted(&content)
        {
            self.audience.log.begin_batch();
            self.switch_to(game);
            self.tell(Tone::Good, "Reloaded.");
            self.greet_content();
        }
        Ok(())
    }

    fn switch_to(&mut self, game: Game) {
        self.audience.keeper.iter_mut().for_each(|keeper| keeper.switch(&self.game, &game));
        self.milestone = Milestone::of(&game);
        self.game = game;
        self.accepted = AcceptedDanger::default();
        self.outlook.take();
        self.tell_troubles();
    }

    /// To be called for each new set of files.
    fn greet_content(&mut self) {
        let content = self.scene().content;
        let faceless = if self.is_debugging() { content.missing_portraits() } else { Vec::new() };
        let warnings: Vec<String> =
            content.warnings.iter().chain(&faceless).take(5).map(Fault::brief).collect();
        for warning in warnings {
            self.audience.debugger.iter_mut().for_each(|debugger| debugger.write(&warning));
            self.tell(Tone::Warning, warning);
        }
        if self.is_debugging() {
            self.game.take_rolls();
        }
    }
}
