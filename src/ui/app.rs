//! Which screen is up, and the moves between them.

use std::path::PathBuf;
use std::time::Duration;

use super::animation::Animator;
use super::keys::{Gesture, Intent, Key, KeyCode};
use super::launch::resume::{Resume, ResumeQuestion, Resumed};
use super::launch::run::RunChoices;
use super::launch::{Launch, NewGame};
use super::screens::options::Options;
use super::screens::play::Play;
use super::screens::replay::Replay;
use super::screens::title::Title;
use super::session::Session;
use super::settings::{Colours, Config, Settings};
use super::sound::Sound;
use super::terminal::input_flush::{InputFlush, Situation};
use super::terminal::{self, Depth};
use super::{Frame, Next, UiError, theme, widgets};
use crate::engine::world::Tone;
use crate::save::{Home, SaveManager};

enum Screen {
    Title(Box<Title>),
    Play(Box<Play>),
    Replay { replay: Box<Replay>, then_exit: bool },
    Closed,
}

impl Screen {
    fn session(&mut self) -> Option<&mut Session> {
        match self {
            Self::Play(play) => Some(&mut play.session),
            Self::Replay { replay, .. } => Some(&mut replay.session),
            Self::Title(_) | Self::Closed => None,
        }
    }

    fn takes_text(&self) -> bool {
        match self {
            Self::Title(title) => title.takes_text(),
            Self::Play(play) => play.takes_text(),
            Self::Replay { .. } | Self::Closed => false,
        }
    }

    /// Whether a letter is text or picks a row, and so must not be taken for a key that works anywhere.
    fn takes_letters(&self) -> bool {
        self.takes_text() || matches!(self, Self::Play(play) if play.has_lettered_rows())
    }
}

pub struct App {
    home: Home,
    launch: Launch,
    config: Config,
    screen: Screen,
    options: Option<Options>,
    situation: Option<Situation>,
    animator: Animator,
    /// The colours that the terminal says it has.
    pub detected_depth: Depth,
    /// To be printed once the terminal is restored.
    pub parting_words: Vec<String>,
}

impl App {
    pub fn new(home: Home, launch: Launch, first: Next) -> Result<Self, UiError> {
        let mut config = Config::load(&home);
        // The flags hold for this run only, so they do not go through `Config::change`.
        config.settings.sound &= !launch.no_sound;
        config.settings.animation &= !launch.no_animation;
        config.settings.mouse &= !launch.no_mouse;
        config.settings.ascii |= launch.ascii;
        let mut app = Self {
            home,
            launch,
            config,
            screen: Screen::Closed,
            options: None,
            situation: None,
            animator: Animator::default(),
            detected_depth: Depth::TrueColour,
            parting_words: Vec::new(),
        };
        app.go(first)?;
        if let Some(fault) = &app.config.fault {
            match &mut app.screen {
                Screen::Title(title) => {
                    title.ask(ResumeQuestion::notice("The usual settings are in use", fault))
                }
                Screen::Play(play) => play.session.tell(
                    Tone::Warning,
                    format!("The usual settings are in use. {}", fault.brief()),
                ),
                Screen::Replay { .. } | Screen::Closed => {}
            }
        }
        Ok(app)
    }

    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    /// Puts a game on screen.
    pub fn play(&mut self, session: Session) {
        self.screen = Screen::Play(Box::new(Play::new(session)));
    }

    /// For tests. It panics if no game is on screen.
    pub fn session(&mut self) -> &mut Session {
        self.screen.session().unwrap()
    }

    pub fn is_done(&self) -> bool {
        matches!(self.screen, Screen::Closed)
    }

    /// The colours to draw in.
    pub fn depth(&self) -> Depth {
        match self.config.settings.colours {
            Colours::Auto => self.detected_depth,
            Colours::True => Depth::TrueColour,
            Colours::Palette256 => Depth::Palette256,
            Colours::Palette16 => Depth::Palette16,
            Colours::None => Depth::None,
        }
    }

    pub fn draw(&mut self, target: &mut ratatui::Frame) {
        let frame = &mut Frame::new(target.buffer_mut(), &self.config.settings, self.depth());
        self.animator.begin(frame);
        if terminal::is_too_small(frame.area()) {
            ask_for_room(frame);
        } else {
            match &mut self.screen {
                Screen::Title(title) => title.draw(frame),
                Screen::Play(play) => play.draw(frame),
                Screen::Replay { replay, .. } => replay.draw(frame),
                Screen::Closed => {}
            }
            if let Some(options) = &mut self.options {
                frame.keep_clear = None;
                options.draw(frame);
            }
        }
        self.animator.finish(frame);
        let content = self.screen.session().map(|session| session.view().content);
        terminal::adapt(frame, content);
        let cursor = frame.cursor;
        target.set_cursor_position(cursor);
    }

    pub fn press(&mut self, key: Key) {
        let key = self.config.settings.keys.interpret(key);
        // Releasing the button must not skip the animation that pressing it started.
        if !matches!(key.gesture(), Some(Gesture::Drag | Gesture::Release)) {
            self.animator.skip();
        }
        if self.options.is_some() {
            self.options.take_if(|options| !options.press(key, &mut self.config));
            return;
        }
        if key.intent == Some(Intent::Mute) && !self.screen.takes_letters() {
            return self.toggle_sound();
        }
        let next = match &mut self.screen {
            Screen::Title(title) => {
                title.press(key, &self.home, &self.launch, &self.config.settings.name)
            }
            Screen::Play(play) => play.press(key),
            Screen::Replay { replay, then_exit } => {
                (!replay.press(key)).then_some(if *then_exit { Next::Exit } else { Next::Title })
            }
            Screen::Closed => None,
        };
        if let Some(Err(error)) = next.map(|next| self.go(next))
            && let Screen::Title(title) = &mut self.screen
        {
            title.ask(ResumeQuestion::notice("That cannot be opened", error));
        }
    }

    /// Whether a key pressed with Alt means anything just now.
    pub fn has_use_for(&self, key: Key) -> bool {
        if self.options.as_ref().is_some_and(Options::awaits_new_key) {
            return true;
        }
        match self.config.settings.keys.intent(key.chord()) {
            Some(Intent::Slot(_)) => {
                self.options.is_none()
                    && matches!(&self.screen, Screen::Play(play) if play.takes_slot_keys())
            }
            intent => intent.is_some(),
        }
    }

    /// Saves the game in play, and leaves it open.
    pub fn save(&mut self) {
        if let Some(session) = self.screen.session() {
            session.with_saves(SaveManager::ensure_suspended);
        }
    }

    /// Pasted text goes into a field that has the cursor, and nowhere else.
    pub fn paste(&mut self, text: &str) {
        if self.screen.takes_text() && self.options.is_none() {
            let line = text.trim().split(['\r', '\n']).next().unwrap_or_default();
            for typed in line.replace('\t', " ").chars().filter(|it| !it.is_control()) {
                self.press(KeyCode::Char(typed).into());
            }
        }
    }

    /// Whether something has happened, since the last call, that should drop keys typed ahead.
    pub fn input_flush(&mut self) -> Option<InputFlush> {
        let now = match &self.screen {
            Screen::Play(play) => Some(Situation::of(play.session.view().world, play.prompts)),
            _ => None,
        };
        let before = std::mem::replace(&mut self.situation, now)?;
        self.situation.as_ref()?.since(&before)
    }

    /// How long the program has run. Nothing else here knows the time.
    pub fn set_time(&mut self, now: Duration) {
        self.animator.set_time(now);
    }

    /// How long to wait for input before a `tick`. With nothing moving, for ever.
    pub fn delay(&self) -> Option<Duration> {
        let Screen::Replay { replay, .. } = &self.screen else { return self.animator.delay() };
        replay.delay(self.animator.now()).into_iter().chain(self.animator.delay()).min()
    }

    pub fn tick(&mut self) {
        if let Screen::Replay { replay, .. } = &mut self.screen
            && replay.tick(self.animator.now())
        {
            self.animator.note_activity();
        }
        self.animator.tick();
    }

    pub fn reload(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            play.reload();
        }
    }

    pub fn update_sound(&mut self, sound: &mut Sound) {
        sound.follow(&self.config.settings, &self.launch.world, self.screen.session());
    }

    pub fn log_sound_problems(&mut self, sound: &mut Sound) {
        if let Some(session) = self.screen.session() {
            sound.report(session);
        }
    }

    fn toggle_sound(&mut self) {
        let error = self.config.change(|settings| settings.sound ^= true).err();
        if let Some(session) = self.screen.session() {
            session.sinks.log.begin_batch();
            let text = if self.config.settings.sound { "Sound on." } else { "Sound off." };
            session.tell(Tone::Minor, text);
            if let Some(error) = error {
                session.tell(Tone::Warning, error);
            }
        }
    }

    /// Work that can wait until the screen has been drawn.
    pub fn idle(&mut self) {
        let shows_map = !matches!(&self.screen, Screen::Play(play) if play.is_covered());
        let Some(session) = self.screen.session() else { return };
        session.keep_up();
        let witness = std::mem::take(&mut session.sinks.witness);
        if self.config.settings.animation {
            self.animator.play(witness, session.view(), shows_map);
        }
    }

    /// To be called after a panic, in place of saving, since the game's state cannot be trusted.
    /// Returns the recording that leads up to it.
    pub fn note_crash(&mut self) -> Option<PathBuf> {
        let saves = self.screen.session()?.sinks.saves.as_mut()?;
        saves.note_crash();
        saves.recording().map(PathBuf::from)
    }

    /// Ctrl-C closes all, but asks first if that would lose the game.
    pub fn interrupt(&mut self) {
        self.options = None;
        if let Screen::Play(play) = &mut self.screen
            && !play.interrupt()
        {
            return;
        }
        self.close();
    }

    /// Closes whatever is open. A game in play is suspended.
    pub fn close(&mut self) {
        if let Screen::Play(mut play) = std::mem::replace(&mut self.screen, Screen::Closed) {
            self.parting_words.extend(play.session.leave());
        }
    }

    fn go(&mut self, next: Next) -> Result<(), UiError> {
        let play = |session| Screen::Play(Box::new(Play::new(session)));
        self.screen = match next {
            Next::Title => {
                self.close();
                Screen::Title(Box::new(Title::new(&self.home, &self.launch)))
            }
            Next::Quick => {
                let hero = &self.config.settings.name;
                match RunChoices::of(&self.launch.run, &self.launch, &self.home)? {
                    None => return self.go(Next::New(NewGame::asked_by(&self.launch, hero))),
                    Some(run) if self.launch.names_a_calling() => {
                        return self.go(Next::New(run.into_game(hero)));
                    }
                    Some(run) => {
                        let mut title = Title::new(&self.home, &self.launch);
                        title.ask_for_calling(run);
                        Screen::Title(Box::new(title))
                    }
                }
            }
            Next::Adventure(adventure) => {
                let suspended = self.home.resumable_adventure(&adventure.name());
                let asked = NewGame::asked_by(&self.launch, &self.config.settings.name);
                let game = NewGame { adventure: Some(adventure), ..asked };
                let Some(suspended) = suspended else { return self.go(Next::New(game)) };
                let mut title = Title::new(&self.home, &self.launch);
                title.ask_whether_to_continue(suspended, game);
                Screen::Title(Box::new(title))
            }
            Next::New(game) => {
                // The name is only a suggestion for next time, so a failure is not reported.
                _ = self.config.change(|settings| settings.name = game.hero.as_str().into());
                play(self.launch.new_game(&self.home, &game)?)
            }
            Next::Load(path) => play(Resume::load(&path, &mut self.launch, &self.home)?),
            Next::Resume(resume) => match resume.open(&mut self.launch, &self.home)? {
                Resumed::Game(session) => play(*session),
                Resumed::Asks(question) => {
                    let mut title = Title::new(&self.home, &self.launch);
                    title.ask(question);
                    Screen::Title(Box::new(title))
                }
            },
            Next::Replay(path) => {
                let then_exit = self.is_done();
                // A recording that is picked in a menu keeps its own seed and map.
                let own = Launch { world: self.launch.world.clone(), ..Launch::default() };
                let replay = Replay::open(&path, if then_exit { &self.launch } else { &own })?;
                Screen::Replay { replay: Box::new(replay), then_exit }
            }
            Next::Options => {
                self.options = Some(Options::new(&self.config));
                return Ok(());
            }
            Next::Exit => {
                self.close();
                Screen::Closed
            }
        };
        Ok(())
    }
}

fn ask_for_room(frame: &mut Frame) {
    let area = frame.area();
    let notice = format!(
        "Designborne needs {}, and this window is {}. Please enlarge it.",
        terminal::MIN_SIZE,
        area.as_size()
    );
    let lines = widgets::wrapped(&notice, theme::TEXT, area.width);
    let middle = widgets::below(area, area.height.saturating_sub(lines.len() as u16) / 2);
    widgets::draw_lines(frame, middle, lines.into_iter().map(|line| line.centered()));
}
