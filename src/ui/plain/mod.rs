//! The whole game as lines of text, for screen readers and dumb terminals.

mod console;
mod dialogue;
mod news;
mod pages;
mod run;

use console::Console;
use dialogue::Dialogue;

use super::launch::resume::{Resume, ResumeQuestion, Resumed};
use super::launch::run::{RunChoices, offers};
use super::launch::{Launch, NewGame};
use super::screens::map::Hints;
use super::session::Session;
use super::settings::Config;
use super::{Next, UiError};
use crate::save::{Home, Listing};
use crate::tools::adventure::Adventure;

/// Plays one game, until the player quits or the input ends. Returns anything left to tell them.
pub fn run(mut launch: Launch, first: Next) -> Result<Vec<String>, UiError> {
    let home = Home::find();
    let mut console = Console::open(launch.ascii)?;
    let config = Config::load(&home);
    if let Some(fault) = &config.fault {
        console.say(format!("The usual settings are in use. {}", fault.brief()));
    }
    let Some(mut session) = open(&mut launch, &home, first, &mut console)? else {
        return Ok(Vec::new());
    };
    console.say("Designborne. Type help for the commands.");
    let hints = config.settings.hints.then(|| Hints::load(home.hints_file()));
    let mut dialogue = Dialogue::new(&mut session, &mut console, hints);
    dialogue.run();
    while !dialogue.may_leave() {
        dialogue.run();
    }
    let errors = session.leave();
    if errors.is_empty() && !session.game().is_over() {
        console.say("Your game is kept. Continue resumes it.");
    }
    Ok(errors)
}

fn open(
    launch: &mut Launch,
    home: &Home,
    first: Next,
    console: &mut Console,
) -> Result<Option<Session>, UiError> {
    let choices = NewGame::asked_by(launch, &Config::load(home).settings.name);
    if let Some(run) = RunChoices::of(&launch.run, launch, home)? {
        let is_settled = launch.names_a_calling();
        return begin_run(run, is_settled, &choices.hero, launch, home, console);
    }
    let is_title = matches!(first, Next::Title);
    let offers = if is_title { offers(launch) } else { Vec::new() };
    for path in launch.installed_adventures(home).iter().filter(|_| is_title) {
        let name = Adventure::name_of(path);
        console.say(format!("For the adventure {name}, start with that name after --plain."));
    }
    let saves = match first {
        Next::Adventure(it) if let Some(suspended) = home.resumable_adventure(&it.name()) => {
            return continue_or_begin(&suspended, &choices, launch, home, console);
        }
        Next::Load(path) => return Resume::load(&path, launch, home).map(Some),
        Next::Title => home.loadable(),
        _ => Vec::new(),
    };
    if saves.is_empty() {
        for offer in offers.iter().filter(|offer| !offer.request.is_daily) {
            console.say(format!(
                "For {}, start with --mode {}. {}",
                offer.name, offer.word, offer.about
            ));
        }
        return launch.new_game(home, &choices).map(Some);
    }

    for (nth, game) in home.resumable().iter().enumerate() {
        let number = saves.iter().position(|save| save.path == game.path).unwrap_or(0) + 1;
        let words = if nth == 0 { "continue".to_owned() } else { format!("load {number}") };
        console.say(format!("{}. Type {words}.", game.brief()));
    }
    for offer in &offers {
        console.say(format!("{}. {} Type {}.", offer.name, offer.about, offer.word));
    }
    loop {
        console.say("Type continue, new, saves, load NUMBER, scores, or quit.");
        let Some(line) = console.ask().map(|line| line.to_lowercase()) else { return Ok(None) };
        let path = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit" | "exit"] => return Ok(None),
            ["new"] => return launch.new_game(home, &choices).map(Some),
            ["continue"] | [] => home.resumable().into_iter().next().map(|save| save.path),
            ["load", number] => {
                let nth = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                nth.and_then(|nth| saves.get(nth)).map(|save| save.path.clone())
            }
            ["saves" | "load"] => {
                console.say_all((1..).zip(&saves).map(|(nth, it)| format!("{nth}. {}", label(it))));
                continue;
            }
            ["scores"] => {
                console.say_all(run::scores(home));
                continue;
            }
            [word] if let Some(offer) = offers.iter().find(|offer| offer.word == word) => {
                let Some(run) = RunChoices::of(&offer.request, launch, home)? else { continue };
                return begin_run(
                    run,
                    offer.request.is_daily,
                    &choices.hero,
                    launch,
                    home,
                    console,
                );
            }
            _ => continue,
        };
        let Some(path) = path else {
            console.say("There is no such game.");
            continue;
        };
        if let Some(session) = resume(Resume::of(path), launch, home, console) {
            return Ok(Some(session));
        }
    }
}

/// For an adventure that has a suspended game. `None` if the player leaves instead.
fn continue_or_begin(
    suspended: &Listing,
    new_game: &NewGame,
    launch: &mut Launch,
    home: &Home,
    console: &mut Console,
) -> Result<Option<Session>, UiError> {
    loop {
        console.say(format!("{}. Type continue, new, or quit.", suspended.brief()));
        match console.ask().map(|line| line.to_lowercase()).as_deref() {
            None | Some("quit" | "exit") => return Ok(None),
            Some("new") => return launch.new_game(home, new_game).map(Some),
            Some("continue" | "") => {
                let session = resume(Resume::of(suspended.path.clone()), launch, home, console);
                if session.is_some() {
                    return Ok(session);
                }
            }
            Some(_) => {}
        }
    }
}

/// Unless it `is_settled`, the calling is asked for first. `None` if the player leaves instead.
fn begin_run(
    run: RunChoices,
    is_settled: bool,
    hero: &str,
    launch: &mut Launch,
    home: &Home,
    console: &mut Console,
) -> Result<Option<Session>, UiError> {
    let run = if is_settled { Some(run) } else { run::ask_for_calling(run, console) };
    run.map(|run| launch.new_game(home, &run.into_game(hero))).transpose()
}

/// `None` if the save cannot be opened, or the player turns back.
fn resume(
    mut resume: Resume,
    launch: &mut Launch,
    home: &Home,
    console: &mut Console,
) -> Option<Session> {
    loop {
        match resume.open(launch, home) {
            Ok(Resumed::Game(session)) => return Some(*session),
            Ok(Resumed::Asks(question)) => resume = ask(question, console)?,
            Err(error) => {
                console.say_all(error.to_string().lines());
                return None;
            }
        }
    }
}

/// Any word but those offered turns back.
fn ask(question: ResumeQuestion, console: &mut Console) -> Option<Resume> {
    console.say_all(question.text.lines());
    for answer in &question.answers {
        console.say(format!("{}: type {}.", answer.label, answer.word));
    }
    console.say("Or type back.");
    let typed = console.ask()?;
    let answer = question.answers.into_iter().find(|it| typed.eq_ignore_ascii_case(it.word))?;
    Some(answer.then)
}

fn label(save: &Listing) -> String {
    match &save.label {
        Ok(label) if !label.mode.is_empty() => format!("{}, turn {}.", save.brief(), label.turn),
        Ok(label) => {
            let name = if label.name.is_empty() { "suspended" } else { &label.name };
            format!("{}, {name}: {}, turn {}.", label.hero, label.place, label.turn)
        }
        Err(fault) => format!("Damaged: {}.", fault.message()),
    }
}
