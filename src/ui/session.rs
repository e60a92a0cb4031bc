//! A game in play, with its log and its saves. Every command from a screen goes through here.

mod ability_keys;
pub mod auto_play;
pub mod debug;
mod last_ability;
pub mod log;
pub mod outlook;
pub mod sinks;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::path::Path;

use ability_keys::AbilityKeys;
use debug::Debugger;
use last_ability::LastAbility;
use outlook::DangerOutlook;
use sinks::EventSinks;

use crate::chart::{Spot, newest_quest};
use crate::content::{ContentBuilder, Fault, LoadError, MapId, QuestId};
use crate::engine::action::Command;
use crate::engine::game::{AcceptedDanger, Game};
use crate::engine::rules::{View, story::next_step};
use crate::engine::world::{Event, Message, Place, Tone};
use crate::save::{Save, SaveManager, Unread};
use crate::text::fight::danger;
use crate::text::run::stairs::known_stairs;
use crate::text::run::{Section, story};
use crate::tools::script::{Observer, Script};
use crate::travel::{Unfinished, hazard_warning};

pub struct Session {
    game: Game,
    /// The files that the game is built from.
    world: ContentBuilder,
    /// As it was when the game was last suspended.
    milestone: Milestone,
    /// The pages that have a screen open, in the order of reading.
    pub on_screen: Vec<Unread>,
    /// The end of a journey that was cut short.
    pub unfinished_journey: Option<Spot>,
    pub unfinished: Unfinished,
    /// The quest that the player has picked over the newest.
    picked_quest: Option<QuestId>,
    pub last_ability: Option<LastAbility>,
    pub ability_keys: AbilityKeys,
    /// Whether the player has been told why exploring leaves things lying.
    knows_of_spare_cells: bool,
    pub sinks: EventSinks,
    /// The stairs whose signs the player has been told.
    signs_read: Vec<Place>,
    accepted: AcceptedDanger,
    outlook: OnceCell<DangerOutlook>,
}

/// The game is suspended whenever this changes, before the player sees the change.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Milestone {
    map: MapId,
    deaths: u32,
}

impl Milestone {
    fn of(game: &Game) -> Self {
        let world = game.view().world;
        Self { map: world.map.id, deaths: world.deaths }
    }
}

impl Session {
    /// A game that leaves no files.
    pub fn new(game: Game) -> Self {
        let milestone = Milestone::of(&game);
        let stairs = known_stairs(game.view()).into_iter();
        let signs_read = stairs.map(|stair| Place { map: milestone.map, pos: stair.pos }).collect();
        let mut ability_keys = AbilityKeys::default();
        ability_keys.follow(game.view());
        let mut sinks = EventSinks::default();
        sinks.player = Some(game.view().world.player().kind);
        Self {
            game,
            world: ContentBuilder::default(),
            milestone,
            on_screen: Vec::new(),
            unfinished_journey: None,
            unfinished: Unfinished::default(),
            picked_quest: None,
            last_ability: None,
            ability_keys,
            knows_of_spare_cells: false,
            sinks,
            signs_read,
            accepted: AcceptedDanger::default(),
            outlook: OnceCell::new(),
        }
    }

    /// A game that is saved and recorded.
    pub fn saved(
        game: Game,
        saves: SaveManager,
        debugger: Option<Debugger>,
        world: ContentBuilder,
    ) -> Self {
        let mut session = Self { world, ..Self::new(game) };
        if let Some(debugger) = &debugger {
            session.tell(Tone::Minor, &debugger.greeting);
        }
        session.picked_quest = saves.picked_quest();
        session.sinks.saves = Some(saves);
        session.sinks.debugger = debugger;
        session.tell_content_warnings();
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// The quest that the journal opens on: the newest, unless the player has picked another.
    pub fn followed(&self) -> Option<QuestId> {
        let picked = self.picked_quest.filter(|&quest| next_step(self.view(), quest).is_some());
        picked.or_else(|| newest_quest(self.view()))
    }

    fn follow(&mut self, quest: QuestId) {
        if self.followed() == Some(quest) {
            return;
        }
        let picked = Some(quest).filter(|&it| newest_quest(self.view()) != Some(it));
        self.picked_quest = picked;
        self.with_saves(|saves, game| saves.pick_quest(picked, game));
    }

    pub fn is_debugging(&self) -> bool {
        self.sinks.debugger.is_some()
    }

    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.sinks.log.push(Message { text: text.into(), tone });
    }

    /// What the player must agree to before their command is carried out.
    pub fn warning(&self, command: Command) -> Option<String> {
        let danger = self.danger_warning(command);
        let other = self.game.warning(command).or_else(|| hazard_warning(self.view(), command));
        let warnings: Vec<String> = danger.into_iter().chain(other).collect();
        (!warnings.is_empty()).then(|| warnings.join(" "))
    }

    /// Only for a danger that the player has not accepted already.
    pub fn danger_warning(&self, command: Command) -> Option<String> {
        let forecast = self.accepted.question(&self.game, command)?;
        Some(danger::warning(self.view(), &forecast))
    }

    pub fn outlook(&self) -> &DangerOutlook {
        self.outlook.get_or_init(|| DangerOutlook::of(self.view()))
    }

    /// Carries out a command whose warning, if it has one, the player has agreed to.
    pub fn perform_confirmed(&mut self, command: Command) -> Option<Vec<Event>> {
        self.accepted.accept(&self.game, command);
        self.perform(command)
    }

    /// Carries out a command without asking. `None` if it was refused.
    pub fn perform(&mut self, command: Command) -> Option<Vec<Event>> {
        if self.view().world.battle.is_none() {
            self.sinks.blows.clear();
        }
        self.accepted.forget_if_passed(&self.game, command);
        self.sinks.before_command(command, &self.game);
        let ability = LastAbility::of(self.view(), command);
        let events = self
            .game
            .perform(command)
            .map_err(|why| self.tell(Tone::Warning, why.to_string()))
            .ok()?;
        self.last_ability = ability.or(self.last_ability);
        for event in &events {
            self.sinks.event(event.clone());
        }
        self.after_command();
        Some(events)
    }

    /// Runs a line from the console.
    pub fn run_line(&mut self, line: &str) {
        let parse = |line: &str| Script::parse("console", line);
        let script =
            parse(line).or_else(|error| parse(&format!("debug {line}")).map_err(|_| error));
        let script = script.and_then(|script| script.check_ids(self.view()).map(|()| script));
        let faults = match script {
            Ok(script) => Vec::from_iter(script.run_at_console(&mut self.game, &mut self.sinks)),
            Err(error) => error.faults().to_vec(),
        };
        for fault in faults {
            self.tell(Tone::Warning, fault.brief());
        }
        self.after_command();
    }

    /// What must follow every command.
    fn after_command(&mut self) {
        self.outlook.take();
        self.read_new_signs();
        self.ability_keys.follow(self.game.view());
        let rolls = self.sinks.debugger.as_mut().map(|debugger| debugger.review(&mut self.game));
        if let Some(rolls) = rolls.filter(|rolls| !rolls.is_empty()) {
            self.tell(Tone::Minor, format!("[{}]", rolls[..rolls.len().min(6)].join("; ")));
        }
        let milestone = Milestone::of(&self.game);
        let is_milestone = std::mem::replace(&mut self.milestone, milestone) != milestone;
        self.keep_up();
        let Some(saves) = &mut self.sinks.saves else { return };
        if self.game.is_over() {
            self.sinks.summary = saves.close_the_book(&self.game, &self.sinks.last_turns);
        } else if is_milestone || saves.is_save_due(&self.game) {
            saves.suspend(&self.game);
        }
        self.ability_keys.store(saves);
        self.tell_save_errors();
    }

    fn read_new_signs(&mut self) {
        let view = self.game.view();
        for stair in known_stairs(view) {
            let place = Place { map: view.world.map.id, pos: stair.pos };
            if !self.signs_read.contains(&place) {
                self.signs_read.push(place);
                let text = format!("A stair's sign says: \"{}\"", stair.sign());
                self.sinks.log.push(Message { text, tone: Tone::Speech });
            }
        }
    }

    /// Writes down all that has happened, and what the player has yet to read.
    pub fn keep_up(&mut self) {
        let Some(saves) = &mut self.sinks.saves else { return };
        let waiting = self.sinks.news.iter().filter_map(Unread::of);
        saves.keep_up(&self.game, self.on_screen.iter().copied().chain(waiting).collect());
        self.tell_save_errors();
    }

    /// For a game that was just loaded: restores the keys of its abilities, queues the pages that
    /// were left unread, and suspends it.
    pub fn resume_reading(&mut self, unread: &[Unread]) {
        let view = self.game.view();
        if let Some(saves) = &mut self.sinks.saves {
            self.ability_keys = AbilityKeys::load(saves);
            self.ability_keys.follow(view);
        }
        self.sinks.news.extend(unread.iter().filter_map(|page| page.event(view)));
        if unread.contains(&Unread::Ending) {
            return self.after_command();
        }
        self.keep_up();
        self.with_saves(SaveManager::ensure_suspended);
    }

    /// Logs what has gone wrong with saving, and returns whether anything has.
    pub fn tell_save_errors(&mut self) -> bool {
        let errors = self.sinks.saves.as_mut().map(SaveManager::take_troubles).unwrap_or_default();
        for error in &errors {
            self.tell(Tone::Warning, error);
        }
        !errors.is_empty()
    }

    /// Runs `work` on the game's `SaveManager`, and tells of what goes wrong. Returns whether it worked.
    pub fn with_saves(&mut self, work: impl FnOnce(&mut SaveManager, &Game) -> bool) -> bool {
        let has_worked = self.sinks.saves.as_mut().is_none_or(|saves| work(saves, &self.game));
        self.tell_save_errors();
        has_worked
    }

    /// Suspends the game unless it is over, and ends its recording. Returns what went wrong.
    pub fn leave(&mut self) -> Vec<String> {
        let Some(saves) = &mut self.sinks.saves else { return Vec::new() };
        saves.leave(&self.game);
        saves.take_troubles()
    }

    /// Says where the summary of a finished game is.
    pub fn summary(&self) -> Option<String> {
        self.sinks.summary.as_ref().map(|path| format!("The summary is in {}", path.display()))
    }

    /// How a run went. Any other game has no such page.
    pub fn last_page(&self) -> Vec<Section> {
        let counts = self.sinks.saves.as_ref().is_some_and(|saves| saves.counts(&self.game));
        story::last_page(self.view(), &self.sinks.last_turns, counts)
    }

    pub fn last_save(&self) -> Option<&Path> {
        self.sinks.saves.as_ref()?.last_save().filter(|_| !self.view().world.permadeath)
    }

    pub fn go_back_to_last_save(&mut self) -> Result<(), LoadError> {
        let Some(path) = self.last_save() else { return Ok(()) };
        let game = Save::read(path)?.into_game(self.world.clone())?;
        self.switch_to(game, Tone::Story, "You are back where you last saved.");
        Ok(())
    }

    /// Reads the game's files again, and fits the game to them if they have changed.
    pub fn reload(&mut self) -> Result<(), LoadError> {
        let content = self.world.build_verified()?;
        if content.0.stamp() != self.view().content.stamp()
            && let Ok(game) = self.game.reconciled(&content)
        {
            let notices = self.game.notices_under(&content)?;
            self.sinks.log.begin_batch();
            self.switch_to(game.with_notices(notices), Tone::Good, "Reloaded.");
            self.tell_content_warnings();
        }
        Ok(())
    }

    /// Goes on with another game, and tells at once what it named that the content lacks.
    fn switch_to(&mut self, game: Game, tone: Tone, announcement: &str) {
        self.tell(tone, announcement);
        if let Some(saves) = &mut self.sinks.saves {
            saves.switch(&self.game, &game);
        }
        self.milestone = Milestone::of(&game);
        self.game = game;
        self.last_ability = None;
        self.ability_keys.follow(self.game.view());
        self.unfinished = Unfinished::default();
        self.accepted = AcceptedDanger::default();
        self.outlook.take();
        self.tell_notices();
        self.tell_save_errors();
    }

    /// Passes on what happened as the game began or was loaded.
    pub fn tell_notices(&mut self) {
        for notice in self.game.take_notices() {
            self.sinks.event(notice);
        }
    }

    /// To be called for each new set of files.
    fn tell_content_warnings(&mut self) {
        let content = self.view().content;
        let missing_portraits =
            if self.is_debugging() { content.missing_portraits() } else { Vec::new() };
        let warnings: Vec<String> =
            content.warnings.iter().chain(&missing_portraits).take(5).map(Fault::brief).collect();
        for warning in warnings {
            self.sinks.debug(&warning);
            self.tell(Tone::Warning, warning);
        }
        if self.is_debugging() {
            self.game.take_rolls();
        }
    }
}
