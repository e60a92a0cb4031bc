//! Watching a recording: pause, step, speed and seek.

use std::path::Path;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::battle::Battle;
use super::map::Hud;
use crate::content::{LoadError, Source};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::world::Meter;
use crate::tools::script::{History, Observer, Overrides, Script};
use crate::ui::headless;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::launch::Launch;
use crate::ui::session::Session;
use crate::ui::widgets::{
    MeterBar, Panel, draw_key_line, draw_line, draw_lines, indent, row, wrapped,
};
use crate::ui::{Frame, theme};

/// Actions a second.
const SPEEDS: [u32; 8] = [1, 2, 5, 10, 20, 50, 200, 1000];
const MAX_FRAMES_PER_SECOND: u32 = 25;
/// Copies of the game that are kept for going back.
const MAX_BOOKMARKS: usize = 16;
/// Seeking replays at least this many actions, so that the log is not empty.
const RUN_UP: usize = 20;
const STOP_WIDTH: u16 = 60;

pub struct Replay {
    commands: Vec<Command>,
    /// The game before every `stride`th command.
    bookmarks: Vec<Game>,
    stride: usize,
    /// Why the script stopped short, if it did.
    stopped: Option<String>,
    pub session: Session,
    hud: Hud,
    played: usize,
    speed: usize,
    is_paused: bool,
    /// When it last moved on by itself.
    stepped: Duration,
}

impl Replay {
    pub fn open(path: &Path, launch: &Launch) -> Result<Self, LoadError> {
        let script = Script::from_source(Source::read(path)?)?;
        let overrides =
            Overrides { seed: launch.seed, map: launch.map.as_deref(), ..Overrides::default() };
        let (mut game, ..) = script.begin(launch.world.clone(), &overrides)?;
        script.check_ids(game.view())?;
        let mut replay = Self {
            commands: Vec::new(),
            bookmarks: vec![game.clone()],
            stride: 256,
            stopped: None,
            session: Session::new(game.clone()),
            hud: Hud::default(),
            played: 0,
            speed: 3,
            is_paused: false,
            stepped: Duration::ZERO,
        };
        if let Err(crate::tools::script::ScriptError::Stopped(fault)) =
            script.run_observed(&mut game, &mut replay)
        {
            let line = fault.line().map(|line| format!(" at line {line}")).unwrap_or_default();
            let help = fault.help().map(|help| format!(" ({help})")).unwrap_or_default();
            replay.stopped = Some(format!("The script stops{line}: {}{help}", fault.message()));
        }
        Ok(replay)
    }

    fn is_running(&self) -> bool {
        !self.is_paused && self.played < self.commands.len()
    }

    /// How long until it moves on, unless it is at rest.
    pub fn delay(&self, now: Duration) -> Option<Duration> {
        let period = Duration::from_secs(1) / SPEEDS[self.speed].min(MAX_FRAMES_PER_SECOND);
        self.is_running().then(|| (self.stepped + period).saturating_sub(now))
    }

    /// Moves on if it is time to, and returns whether it was.
    pub fn tick(&mut self, now: Duration) -> bool {
        let is_due = self.delay(now) == Some(Duration::ZERO);
        if is_due {
            self.stepped = now;
            self.seek(self.played + SPEEDS[self.speed].div_ceil(MAX_FRAMES_PER_SECOND) as usize);
        }
        is_due
    }

    fn seek(&mut self, to: usize) {
        let to = to.min(self.commands.len());
        let bookmark = (to.saturating_sub(RUN_UP) / self.stride).min(self.bookmarks.len() - 1);
        if to < self.played || bookmark * self.stride > self.played {
            self.session = Session::new(self.bookmarks[bookmark].clone());
            self.played = bookmark * self.stride;
        }
        for &command in &self.commands[self.played..to] {
            self.session.sinks.log.begin_batch();
            self.session.sinks.blows.clear();
            self.session.perform(command);
            self.session.sinks.news.clear();
        }
        self.played = to;
    }

    /// Whether it stays open.
    pub fn press(&mut self, key: Key) -> bool {
        let now = self.played;
        let all = self.commands.len();
        match key.code {
            KeyCode::Esc | KeyCode::Char('q') => return false,
            KeyCode::Char(' ' | 'p') | KeyCode::Enter => self.is_paused ^= true,
            KeyCode::Up | KeyCode::Char('+' | '=') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            KeyCode::Down | KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Right | KeyCode::Char('.' | 'l') => self.step_to(now + 1),
            KeyCode::Left | KeyCode::Char(',' | 'h') => self.step_to(now.saturating_sub(1)),
            KeyCode::PageDown => self.seek(now + 100),
            KeyCode::PageUp => self.seek(now.saturating_sub(100)),
            KeyCode::Home => self.seek(0),
            KeyCode::End => self.seek(all),
            KeyCode::Char(digit @ '0'..='9') => {
                self.seek(all * (digit as usize - '0' as usize) / 10)
            }
            _ => {}
        }
        true
    }

    fn step_to(&mut self, to: usize) {
        self.is_paused = true;
        self.seek(to);
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let above = if self.session.view().world.battle.is_some() {
            Battle::new(&self.session).draw(frame, &self.session, None);
            row(frame.area(), frame.area().height - 2)
        } else {
            self.hud.draw(frame, &self.session, None)
        };
        let now = self.played;
        let all = self.commands.len();
        let state = match self.is_running() {
            _ if now == all && self.stopped.is_some() => "stopped short".to_owned(),
            _ if now == all => "the end".to_owned(),
            false => "paused".to_owned(),
            true => format!("{} a second", SPEEDS[self.speed]),
        };
        let line = row(above, above.height - 1);
        let title = Span::styled(format!(" Replay {now}/{all}, {state} "), theme::TITLE);
        let bar = indent(line, line.width.saturating_sub(40).max(title.width() as u16));
        let progress = MeterBar::new(Meter::new(now as u32, all as u32), theme::ACCENT);
        draw_line(frame, line, title);
        frame.render_widget(MeterBar { symbols: ["━", "─"], ..progress }, bar);
        let keys = [
            ("Space", "pause"),
            ("←→", "step"),
            ("↑↓", "speed"),
            ("PgUp PgDn Home End 0-9", "seek"),
            ("Esc", "leave"),
        ];
        draw_key_line(frame, keys);
        if let Some(why) = self.stopped.as_ref().filter(|_| now == all) {
            // In a panel, since a battle has no room for it in the log.
            let lines = wrapped(why, theme::WARNING, STOP_WIDTH);
            let panel = Panel {
                title: "Stopped short",
                footer: "",
                width: STOP_WIDTH,
                height: lines.len() as u16,
            };
            let inner = panel.draw(frame, Rect { height: line.y, ..frame.area() });
            draw_lines(frame, inner, lines);
        }
    }
}

impl Observer for Replay {
    fn before_command(&mut self, command: Command, game: &Game) {
        if self.commands.len() == self.bookmarks.len() * self.stride {
            if self.bookmarks.len() == MAX_BOOKMARKS {
                self.bookmarks =
                    std::mem::take(&mut self.bookmarks).into_iter().step_by(2).collect();
                self.stride *= 2;
            }
            self.bookmarks.push(game.clone());
        }
        self.commands.push(command);
    }

    fn screen(&self, game: &Game, history: &History) -> String {
        headless::screen(game, history)
    }
}
