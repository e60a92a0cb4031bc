//! A game on screen: the map, with any overlays stacked on top of it.

use ratatui::layout::Rect;

use super::Next;
use super::activity;
use super::battle::{Battle, Outcome};
use super::canvas::Canvas;
use super::hud::{Highlights, Hud};
use super::keys::{Gesture, Key, Pointer};
use super::overlay::{self, Deed, Exit, Overlay, Reply};
use super::session::Session;
use super::shortcut;
use crate::action::Order;
use crate::save::Keeper;
use crate::world::{BattlePhase, Happening, Tone};

pub struct Play {
    pub session: Session,
    hud: Hud,
    /// In place of the map, during a battle and until its rewards have been seen.
    battle: Option<Battle>,
    overlays: Vec<Box<dyn Overlay>>,
    /// What is wrong with the author's files, shown over the last good version.
    mistake: Option<Box<dyn Overlay>>,
    /// How many times a screen has opened that the player did not ask for.
    pub prompts: u64,
    /// Whether the last key was a Ctrl-C that could not save.
    was_interrupted: bool,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let (hud, overlays) = Default::default();
        let mut play = Self {
            session,
            hud,
            battle: None,
            overlays,
            mistake: None,
            prompts: 0,
            was_interrupted: false,
        };
        play.resume();
        play
    }

    /// Opens the screens that a game was put away on.
    fn resume(&mut self) {
        self.battle = None;
        self.break_news();
        // An answer closes every screen, so an open question goes under the others.
        if let Some(question) = overlay::resumed(self.session.scene()) {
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
        if self.was_interrupted || self.session.keep(Keeper::ensure_suspended) {
            return true;
        }
        self.was_interrupted = true;
        self.mistake = None;
        self.prompt([Box::new(overlay::unsaved(Exit::Program)) as _]);
        false
    }

    /// Opens and closes the battle screen. Returns whether it is showing rewards.
    fn follow_battle(&mut self) -> bool {
        let (session, spoils) = (&self.session, &self.session.audience.spoils);
        self.battle.take_if(|screen| screen.serial != spoils.battles);
        if session.scene().world.battle.is_none() {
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
        self.mistake =
            self.session.reload().err().map(|error| Box::new(overlay::mistake(&error)) as _);
        self.follow_battle();
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let stage = match &mut self.battle {
            Some(battle) => {
                let hint = canvas.settings.hints.then(|| self.hud.hint(&self.session)).flatten();
                battle.draw(
                    &self.session,
                    canvas,
                    hint.filter(|_| self.session.scene().world.battle.is_some()),
                );
                Rect { height: canvas.area().height - 1, ..canvas.area() }
            }
            None => {
                let (scene, top) = (self.session.scene(), self.overlays.last());
                let highlights =
                    top.map(|it| Highlights { focus: it.focus(), marks: it.marks(scene) });
                self.hud.draw(&self.session, canvas, highlights)
            }
        };
        if let Some(overlay) = self.mistake.as_mut().or(self.overlays.last_mut()) {
            overlay.draw(&self.session, canvas, stage);
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Next> {
        self.was_interrupted = false;
        if self.mistake.is_some() {
            self.mistake.take_if(|notice| matches!(notice.press(key, &self.session), Reply::Close));
            return None;
        }
        let reply = match self.overlays.last_mut() {
            Some(overlay) => overlay.press(key, &self.session),
            None if self.battle.is_some() => self.in_battle(key).map_or(Reply::Stay, Reply::Do),
            None => self.on_map(key).map_or(Reply::Stay, Reply::Do),
        };
        let deed = match reply {
            Reply::Stay => None,
            Reply::Do(deed) => Some(deed),
            Reply::Close => self.overlays.pop().and(None),
            Reply::Back(deed) => self.overlays.pop().and(Some(deed)),
            Reply::Finish(deed) => {
                self.overlays.clear();
                Some(deed)
            }
        };
        let next = deed.and_then(|deed| self.carry_out(deed, key));
        self.break_news();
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
        let top = self.mistake.as_ref().or(self.overlays.last());
        top.map_or(self.battle.is_none(), |overlay| overlay.takes_slot_keys())
    }

    pub fn takes_text(&self) -> bool {
        self.mistake.is_none() && self.overlays.last().is_some_and(|it| it.takes_text())
    }

    /// Opens screens that the player did not ask for, which keys pressed earlier must not answer.
    fn prompt(&mut self, screens: impl IntoIterator<Item = Box<dyn Overlay>>) {
        for screen in screens {
            self.overlays.push(screen);
            self.prompts += 1;
        }
    }

    fn in_battle(&mut self, key: Key) -> Option<Deed> {
        match self.battle.as_mut()?.press(key, &self.session) {
            Outcome::Stay => None,
            Outcome::Do(deed) => Some(deed),
            Outcome::Leave => self.battle.take().and(None),
        }
    }

    /// Asks before a dangerous order.
    fn ask(&mut self, order: Order, warning: String, key: Key) {
        let challenge = overlay::challenge(self.session.scene(), order);
        self.prompt([
            challenge.map_or_else(|| overlay::confirm(warning, order, key), |it| Box::new(it))
        ]);
    }

    fn on_map(&self, key: Key) -> Option<Deed> {
        let Some(Pointer { gesture, at }) = key.pointer else {
            return key.intent.map(Deed::Intent);
        };
        let tile = self.hud.tile_at(at)?;
        match gesture {
            Gesture::LeftClick => Some(Deed::Open(overlay::Open::Look(Some(tile)))),
            Gesture::RightClick => Some(Deed::Approach(tile)),
            Gesture::Drag | Gesture::Release | Gesture::WheelUp | Gesture::WheelDown => None,
        }
    }

    fn carry_out(&mut self, deed: Deed, key: Key) -> Option<Next> {
        let session = &mut self.session;
        if !matches!(deed, Deed::Intent(_) | Deed::Open(_) | Deed::Order(_)) {
            session.audience.log.begin_batch();
            session.audience.blows.clear();
        }
        match deed {
            Deed::Intent(intent) => {
                return shortcut::interpret(session, intent)
                    .and_then(|deed| self.carry_out(deed, key));
            }
            Deed::Order(Order::Move(way))
                if let Some(deed) = shortcut::furniture(
                    session.scene(),
                    session.scene().world.player().pos.step(way),
                ) =>
            {
                return self.carry_out(deed, key);
            }
            Deed::Order(order) if let Some(talk) = overlay::greeting(session.scene(), order) => {
                return self.carry_out(Deed::Chosen(talk), key);
            }
            Deed::Order(order) => match session.warning(order) {
                Some(warning) => self.ask(order, warning, key),
                None => return self.carry_out(Deed::Confirmed(order), key),
            },
            Deed::Chosen(order) => match session.danger_warning(order) {
                Some(warning) => self.prompt([overlay::confirm(warning, order, key)]),
                None => return self.carry_out(Deed::Confirmed(order), key),
            },
            Deed::Confirmed(order) => {
                session.obey_knowingly(order)?;
                let follow_up = shortcut::after_buying(session.scene(), order)?;
                if session.warning(follow_up).is_none() {
                    session.obey(follow_up);
                }
            }
            Deed::Open(open) => self.overlays.push(open.overlay(session)),
            Deed::SaveAs(name) => {
                if session.keep(|keeper, game| keeper.save_as(&name, game)) {
                    session.tell(Tone::Good, format!("Saved as \"{name}\"."));
                }
            }
            Deed::BackToLastSave => {
                self.mistake = session
                    .go_back_to_last_save()
                    .err()
                    .map(|error| Box::new(overlay::mistake(&error)) as _);
                self.resume();
            }
            Deed::Approach(pos) => {
                return self.carry_out(shortcut::approach(self.session.scene(), pos), key);
            }
            Deed::Wish(wish) => {
                let Some((order, warning)) = activity::pursue(session, wish, activity::pace(wish))
                else {
                    return self.carry_out(shortcut::on_arrival(self.session.scene(), wish)?, key);
                };
                self.ask(order, warning, key);
            }
            Deed::Routine => {
                let (order, warning) = activity::fight_on(session)?;
                self.ask(order, warning, key);
            }
            Deed::Console(line) => session.run_line(&line),
            Deed::Options => return Some(Next::Options),
            Deed::Leave(exit) if !session.keep(Keeper::suspend) => {
                self.prompt([Box::new(overlay::unsaved(exit)) as _])
            }
            Deed::Leave(Exit::MainMenu) | Deed::Abandon(Exit::MainMenu) => {
                return Some(Next::Title);
            }
            Deed::Leave(Exit::Program) | Deed::Abandon(Exit::Program) => return Some(Next::Exit),
        }
        None
    }

    /// Gives events that need it a screen, the first on top.
    fn break_news(&mut self) {
        // What follows from a victory waits until its rewards have been seen.
        if self.follow_battle() {
            self.prompts += u64::from(!self.session.audience.blows.is_empty());
            return self.session.audience.blows.clear();
        }
        let mut news = Vec::from(std::mem::take(&mut self.session.audience.news));
        if !self.overlays.is_empty() {
            news.retain(|event| !overlay::is_small_talk(self.session.scene(), event));
        }
        // An answer closes every screen, so the question waits until the others have been read.
        let open = self.session.scene().world.question.map(|it| (it.speaker, it.line));
        news.sort_by_key(
            |it| matches!(it.what, Happening::Say { by, line, .. } if Some((by, line)) == open),
        );
        let screens = overlay::for_news(&news, &self.session);
        if screens.iter().any(|screen| screen.is_interruption()) {
            self.overlays.clear();
        }
        self.prompt(screens.into_iter().rev());
    }
}
