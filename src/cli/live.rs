//! `designborne script - --live`: a program sends a line, and gets its answer at once.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use serde::Serialize;

use super::Failure;
use super::args::ScriptArgs;
use super::output::{Output, Recording};
use super::script::{StateLine, check_outputs, overrides};
use crate::content::Fault;
use crate::engine::action::Command;
use crate::engine::game::{ActorState, Danger, Game, Outcome};
use crate::engine::rules::combat::battle;
use crate::engine::world::{Event, EventKind, Message, Tone};
use crate::save::{Beginning, Label, Save};
use crate::text::glyphs;
use crate::tools::script::{History, Observer, Progress, Script, Statement, Stop};
use crate::ui::headless;

/// Longer than any command may be, so that the parser can refuse a long one by its own limit.
const LONGEST_LINE: u64 = 8192;
/// The view is as wide as the player's sight, up to this many tiles each way.
const WIDEST_VIEW: u8 = 30;

pub fn run(args: &ScriptArgs) -> Result<(), Failure> {
    let name = args.file.display().to_string();
    let unreadable = |error| Fault::unreadable(&name, &error);
    let mut input: Box<dyn BufRead> = match name.as_str() {
        "-" => Box::new(io::stdin().lock()),
        _ => Box::new(BufReader::new(File::open(&args.file).map_err(unreadable)?)),
    };
    let mut live = Live::begin(args)?;
    let mut line = Vec::new();
    loop {
        live.answers.say_ready(&live.game);
        if !live.answers.out.is_open() || !next_line(&mut input, &mut line).map_err(unreadable)? {
            return live.finish();
        }
        let outcome = match std::str::from_utf8(&line) {
            Ok(line) => live.answer(line),
            Err(_) => Err("This is not UTF-8 text.".to_owned()),
        };
        if let Err(why) = outcome {
            live.refuse(why);
        }
    }
}

/// Returns `false` at the end of the input. The tail of a very long line is dropped.
fn next_line(input: &mut dyn BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let length = input.take(LONGEST_LINE).read_until(b'\n', line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(length > 0)
}

struct Live<'a> {
    args: &'a ScriptArgs,
    game: Game,
    label: Label,
    progress: Progress,
    answers: Answers,
}

impl<'a> Live<'a> {
    fn begin(args: &'a ScriptArgs) -> Result<Self, Failure> {
        // The flags set the game up just as they do for a script with no opening lines.
        let script = Script::parse("<live>", "")?;
        let (mut game, beginning, label) = script.begin(args.world.builder()?, &overrides(args))?;
        check_outputs(args, &script, &beginning)?;
        let recording = Recording::start(args.record.clone(), &beginning, &game)?;
        let mut answers = Answers { out: Output::new(), recording, ready: None };
        let progress = Progress::begin(&mut game, &mut answers);
        Ok(Self { args, game, label, progress, answers })
    }

    /// An error is the reason for refusing the line.
    fn answer(&mut self, line: &str) -> Result<(), String> {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        if words.next().is_some_and(|first| first.eq_ignore_ascii_case("reset")) {
            return match (words.next().map(str::parse), words.next()) {
                (None, _) => self.reset(self.game.view().world.seed),
                (Some(Ok(seed)), None) => self.reset(seed),
                _ => Err("Write it as reset [SEED], with a whole number from 0 up.".to_owned()),
            };
        }
        let Some(statement) = Statement::typed(line, self.game.view()).transpose()? else {
            return Ok(());
        };
        if let Statement::Opening(_) | Statement::Include(_) = statement {
            return Err("That belongs in a script. Live play takes flags, and reset.".to_owned());
        }
        match self.progress.execute(&statement, &mut self.game, &mut self.answers) {
            // A refusal has been reported already.
            Ok(()) | Err(Stop::Refused(_)) => Ok(()),
            Err(stop) => Err(stop.to_string()),
        }
    }

    /// A new game on the same files, and of the same mode.
    fn reset(&mut self, seed: u64) -> Result<(), String> {
        let content = self.game.content().clone();
        let game = Game::requested(&content, seed, &self.args.run.request());
        let game = game.map_err(|error| error.faults()[0].brief())?;
        let old = std::mem::replace(&mut self.game, game);
        let beginning = Beginning::new_on(self.args.world.map.as_deref(), &self.game);
        self.answers.recording.start_again(&old, &beginning, &self.game);
        self.label = Label::default();
        self.answers.ready = None;
        self.progress = Progress::begin(&mut self.game, &mut self.answers);
        Ok(())
    }

    fn refuse(&mut self, why: String) {
        let message = Some(Message { text: why.clone(), tone: Tone::Warning });
        let turn = self.game.view().world.turn;
        self.answers.event(Event { message, ..Event::new(EventKind::Refused { why }, turn) });
    }

    fn finish(self) -> Result<(), Failure> {
        let save =
            |path| Save::write(path, &self.game, &self.label).map_err(Failure::unwritable(path));
        let saved = self.args.save.as_deref().map_or(Ok(()), save);
        let recorded = self.answers.recording.finish(Some(&self.game));
        self.answers.out.finish().and(saved).and(recorded)
    }
}

struct Answers {
    out: Output,
    recording: Recording,
    /// It is kept until the game changes, since a question or a refusal leaves it as it was.
    ready: Option<Ready>,
}

impl Answers {
    fn say_ready(&mut self, game: &Game) {
        self.out.json(self.ready.get_or_insert_with(|| Ready::of(game)));
        self.out.flush();
    }
}

impl Observer for Answers {
    fn before_command(&mut self, command: Command, game: &Game) {
        self.recording.note(command, game);
    }

    fn after_command(&mut self) {
        self.ready = None;
    }

    fn event(&mut self, event: Event) {
        // A flag is the story's own note, which the player never sees.
        if event.is_noticed && !matches!(event.what, EventKind::Flag { .. }) {
            self.out.json(&event);
        }
    }

    fn state(&mut self, game: &Game) {
        self.out.json(&StateLine::of(game));
    }

    fn screen(&self, game: &Game, history: &History) -> String {
        headless::screen(game, history)
    }
}

/// What the player knows as they choose their next move.
#[derive(Serialize)]
#[serde(tag = "event", rename = "ready")]
struct Ready {
    turn: u64,
    over: bool,
    outcome: Outcome,
    map: &'static str,
    in_battle: bool,
    player: Player,
    danger: Danger,
    view: Vec<String>,
    actors: Vec<ActorState>,
}

#[derive(Serialize)]
struct Player {
    x: i32,
    y: i32,
    hp: u32,
    max_hp: u32,
    stamina: u32,
}

impl Ready {
    fn of(game: &Game) -> Self {
        let view = game.view();
        let world = view.world;
        let player = world.player();
        let others = match world.battle {
            Some(_) => battle::standing(world).filter(|it| !it.id.is_player()).collect(),
            None => world.actors_in_view(),
        };
        Self {
            turn: game.turn(),
            over: game.is_over(),
            outcome: Outcome::of(world),
            map: world.map.id.as_str(),
            in_battle: world.battle.is_some(),
            player: Player {
                x: player.pos.x,
                y: player.pos.y,
                hp: player.hp.now(),
                max_hp: player.hp.max(),
                stamina: player.stamina.now(),
            },
            danger: Danger::of(&game.forecast_wait()),
            view: glyphs::around_player(view, view.content.rules.sight.min(WIDEST_VIEW)),
            actors: others.into_iter().map(|actor| ActorState::of(view, actor)).collect(),
        }
    }
}
