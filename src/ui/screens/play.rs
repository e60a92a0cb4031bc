//! A game on screen: the map, with any overlays stacked on top of it.

use ratatui::layout::Rect;

use super::battle::Battle;
use super::look::inspect::Look;
use super::map::Hud;
use super::menus::{actions, leaving};
use super::overlay::{Menu, Overlay, Reply, UiAction};
use super::shortcut;
use super::story::{news, talk};
use crate::chart::Spot;
use crate::engine::action::Command;
use crate::engine::world::{BattlePhase, EventKind, Tone};
use crate::save::SaveManager;
use crate::travel::AutoGoal;
use crate::ui::keys::{Gesture, Key, Pointer};
use crate::ui::session::auto_play::Pace;
use crate::ui::session::{Session, auto_play};
use crate::ui::{Frame, Next};

pub struct Play {
    pub session: Session,
    hud: Hud,
    /// In place of the map, during a battle and until its rewards have been seen.
    battle: Option<Battle>,
    overlays: Vec<Box<dyn Overlay>>,
    /// What is wrong with the author's files, shown over the last good version.
    file_error: Option<Menu>,
    /// How many times a screen has opened that the player did not ask for.
    pub prompts: u64,
    /// Whether the last key was a Ctrl-C that could not save.
    was_interrupted: bool,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let mut play = Self {
            session,
            hud: Hud::default(),
            battle: None,
            overlays: Vec::new(),
            file_error: None,
            prompts: 0,
            was_interrupted: false,
        };
        play.resume();
        play
    }

    /// Opens the screens that were open when the game was saved.
    fn resume(&mut self) {
        self.battle = None;
        self.show_news();
        // An answer closes every screen, so an open question goes under the others.
        if let Some(question) = talk::resumed(self.session.view()) {
            self.overlays.insert(0, Box::new(question));
            self.prompts += 1;
        }
        self.list_open_pages();
    }

    /// Tells the session which pages are open, so that they can be shown again after a kill.
    fn list_open_pages(&mut self) {
        let pages = self.overlays.iter().rev().filter_map(|overlay| overlay.unread());
        self.session.on_screen = pages.collect();
        self.session.on_screen.dedup();
    }

    /// Answers Ctrl-C, and returns whether to leave. A second one in a row leaves without a save.
    pub fn interrupt(&mut self) -> bool {
        if self.was_interrupted || self.session.with_saves(SaveManager::ensure_suspended) {
            return true;
        }
        self.was_interrupted = true;
        self.file_error = None;
        self.prompt(leaving::unsaved(Next::Exit));
        false
    }

    /// Opens and closes the battle screen. Returns whether it is showing rewards.
    fn follow_battle(&mut self) -> bool {
        let session = &self.session;
        let spoils = &self.session.sinks.spoils;
        self.battle.take_if(|screen| screen.serial != spoils.battles);
        if session.view().world.battle.is_none() {
            self.battle.take_if(|_| spoils.outcome != Some(BattlePhase::Won));
            return self.battle.is_some();
        } else if self.battle.is_none() {
            self.overlays.clear();
            self.prompts += 1;
        }
        self.battle.get_or_insert_with(|| Battle::new(session)).follow(session);
        false
    }

    pub fn reload(&mut self) {
        self.file_error = self.session.reload().err().map(leaving::mistake);
        self.follow_battle();
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let bounds = match &mut self.battle {
            Some(battle) => {
                let hint = if frame.settings.hints { self.hud.hint(&self.session) } else { None };
                let is_fighting = self.session.view().world.battle.is_some();
                battle.draw(frame, &self.session, hint.filter(|_| is_fighting));
                Rect { height: frame.area().height - 1, ..frame.area() }
            }
            None => {
                let top = self.overlays.last().map(Box::as_ref);
                self.hud.draw(frame, &self.session, top)
            }
        };
        if let Some(notice) = &mut self.file_error {
            notice.draw(frame, bounds);
        } else if let Some(overlay) = self.overlays.last_mut() {
            overlay.draw(frame, &self.session, bounds);
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Next> {
        self.was_interrupted = false;
        if self.file_error.is_some() {
            self.file_error.take_if(|notice| notice.press(key).is_some());
            return None;
        }
        let reply = match self.overlays.last_mut() {
            Some(overlay) => overlay.press(key, &self.session),
            None if let Some(battle) = &mut self.battle => battle.press(key, &self.session),
            None => self.on_map(key).map_or(Reply::Stay, Reply::Do),
        };
        let action = match reply {
            Reply::Stay => None,
            Reply::Do(action) => Some(action),
            Reply::Close if self.overlays.is_empty() => self.battle.take().and(None),
            Reply::Close => self.overlays.pop().and(None),
            Reply::Back(action) => self.overlays.pop().and(Some(action)),
            Reply::Finish(action) => {
                self.overlays.clear();
                Some(action)
            }
        };
        let is_script = matches!(action, Some(UiAction::Console(_)));
        let next = action.and_then(|action| self.carry_out(action, key));
        let has_battle_begun = self.battle.is_none() && self.session.view().world.battle.is_some();
        if has_battle_begun && !is_script {
            self.overlays.clear();
            auto_play::settle_riskless_battle(&mut self.session);
        }
        self.show_news();
        if next.is_none() {
            self.list_open_pages();
            self.session.keep_up();
        }
        let has_shown_all = self.overlays.is_empty() && self.battle.is_none();
        next.or((self.session.game().is_over() && has_shown_all).then_some(Next::Title))
    }

    pub fn is_covered(&self) -> bool {
        self.battle.is_some() || !self.overlays.is_empty()
    }

    pub fn takes_slot_keys(&self) -> bool {
        let top = self.overlays.last();
        self.file_error.is_none() && top.map_or(self.battle.is_none(), |it| it.takes_slot_keys())
    }

    pub fn takes_text(&self) -> bool {
        self.file_error.is_none() && self.overlays.last().is_some_and(|it| it.takes_text())
    }

    pub fn has_lettered_rows(&self) -> bool {
        self.overlays.last().is_some_and(|it| it.has_lettered_rows())
    }

    /// Opens a screen that the player did not ask for, which keys pressed earlier must not answer.
    fn prompt(&mut self, screen: impl Overlay + 'static) {
        self.overlays.push(Box::new(screen));
        self.prompts += 1;
    }

    /// Asks before a dangerous command.
    fn ask(&mut self, command: Command, warning: String, key: Key) {
        match talk::challenge(self.session.view(), command) {
            Some(challenge) => self.prompt(challenge),
            None => self.prompt(actions::confirm(self.session.view(), warning, command, key)),
        }
    }

    fn on_map(&self, key: Key) -> Option<UiAction> {
        let Some(Pointer { gesture, at }) = key.pointer else {
            let action = key.intent.map(UiAction::Intent);
            return action.or_else(|| shortcut::fill_wallet(self.session.view(), key));
        };
        let tile = self.hud.tile_at(at)?;
        match gesture {
            Gesture::LeftClick => {
                Some(UiAction::open(move |session| Look::new(session.view(), Some(tile))))
            }
            Gesture::RightClick => Some(UiAction::Approach(tile)),
            Gesture::Drag | Gesture::Release | Gesture::WheelUp | Gesture::WheelDown => None,
        }
    }

    fn carry_out(&mut self, action: UiAction, key: Key) -> Option<Next> {
        let session = &mut self.session;
        if !matches!(action, UiAction::Intent(_) | UiAction::Open(_) | UiAction::Command(_)) {
            session.sinks.log.begin_batch();
            session.sinks.blows.clear();
        }
        match action {
            UiAction::Intent(intent) => match shortcut::interpret(session, intent) {
                Ok(action) => return self.carry_out(action?, key),
                Err(why) => {
                    session.sinks.log.begin_batch();
                    session.tell(Tone::Minor, why);
                }
            },
            UiAction::Command(Command::Move(way))
                if let Some(action) = shortcut::furniture(
                    session.view(),
                    session.view().world.player().pos.step(way),
                ) =>
            {
                return self.carry_out(action, key);
            }
            UiAction::Command(command)
                if let Some(talk) = talk::greeting(session.view(), command) =>
            {
                return self.carry_out(UiAction::Chosen(talk), key);
            }
            UiAction::Command(command) => match session.warning(command) {
                Some(warning) => self.ask(command, warning, key),
                None => return self.carry_out(UiAction::Confirmed(command), key),
            },
            UiAction::Chosen(command) => match session.danger_warning(command) {
                Some(warning) => {
                    let question = actions::confirm(session.view(), warning, command, key);
                    self.prompt(question);
                }
                None => return self.carry_out(UiAction::Confirmed(command), key),
            },
            UiAction::Confirmed(command) => {
                session.perform_confirmed(command)?;
                let follow_up = shortcut::after_buying(session.view(), command)?;
                if session.warning(follow_up).is_none() {
                    session.perform(follow_up);
                }
            }
            UiAction::Open(make) => self.overlays.push(make(session)),
            UiAction::Refuse(why) => session.tell(Tone::Warning, why),
            UiAction::SaveAs(name) => {
                if session.with_saves(|saves, game| saves.save_as(&name, game)) {
                    session.tell(Tone::Good, format!("Saved as \"{name}\"."));
                }
            }
            UiAction::BackToLastSave => {
                self.file_error = session.go_back_to_last_save().err().map(leaving::mistake);
                self.resume();
            }
            UiAction::Approach(pos) => {
                return self.carry_out(shortcut::approach(self.session.view(), pos), key);
            }
            UiAction::Descend(stair) => {
                let is_in_reach = |it: &Session| it.view().world.player().pos.distance(stair) <= 1;
                if !is_in_reach(session) {
                    let goal = AutoGoal::Journey(Spot::at(session.view(), stair));
                    if let Some((command, warning)) =
                        auto_play::pursue(session, goal, Pace::ToTheEnd)
                    {
                        self.ask(command, warning, key);
                        return None;
                    }
                    // A walk that something has cut short does not end in going down.
                    if session.unfinished_journey.is_some() || !is_in_reach(session) {
                        return None;
                    }
                }
                return self.carry_out(UiAction::Command(Command::Travel(None, None)), key);
            }
            UiAction::Auto(goal) => {
                let Some((command, warning)) = auto_play::pursue(session, goal, Pace::ToTheEnd)
                else {
                    return self.carry_out(shortcut::on_arrival(self.session.view(), goal)?, key);
                };
                self.ask(command, warning, key);
            }
            UiAction::Routine => {
                let (command, warning) = auto_play::auto_battle(session)?;
                self.ask(command, warning, key);
            }
            UiAction::Console(line) => session.run_line(&line),
            UiAction::Leave(next) if !session.with_saves(SaveManager::suspend) => {
                self.prompt(leaving::unsaved(next))
            }
            UiAction::Leave(next) | UiAction::Go(next) => return Some(next),
        }
        None
    }

    /// Opens a screen for each event that needs one, with the earliest on top.
    fn show_news(&mut self) {
        // What follows from a victory waits until its rewards have been seen.
        if self.follow_battle() {
            self.prompts += u64::from(!self.session.sinks.blows.is_empty());
            return self.session.sinks.blows.clear();
        }
        let mut news = Vec::from(std::mem::take(&mut self.session.sinks.news));
        if !self.overlays.is_empty() {
            news.retain(|event| !news::needs_no_screen(self.session.view(), event));
        }
        // An answer closes every screen, so the question waits until the others have been read.
        let open = self.session.view().world.question.map(|it| (it.speaker, it.line));
        news.sort_by_key(
            |it| matches!(it.what, EventKind::Say { by, line, .. } if Some((by, line)) == open),
        );
        let screens = news::screens_for_events(&news, &self.session);
        if screens.iter().any(|screen| screen.is_interruption()) {
            self.overlays.clear();
        }
        self.prompts += screens.len() as u64;
        self.overlays.extend(screens.into_iter().rev());
    }
}
