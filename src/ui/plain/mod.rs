//! The whole game as lines of text, for screen readers and dumb terminals.

mod console;
mod dialogue;
mod news;
mod pages;

use console::Console;
use dialogue::Dialogue;

use super::hud::Hints;
use super::launch::{Launch, NewGame};
use super::session::Session;
use super::settings::Config;
use super::{Next, UiError};
use crate::save::{Home, Listing};

/// Plays one game, until the player quits or the input ends. Returns anything left to tell them.
pub fn run(mut launch: Launch, first: Next) -> Result<Vec<String>, UiError> {
    let (home, mut console) = (Home::find(), Console::open()?);
    let Some(mut session) = open(&mut launch, &home, first, &mut console)? else {
        return Ok(Vec::new());
    };
    console.say("Designborne. Type help for the commands.");
    let hints = Config::load(&home).settings.hints.then(|| Hints::load(home.hints_file()));
    Dialogue::new(&mut session, &mut console, hints).hold();
    let troubles = session.leave();
    if troubles.is_empty() && !session.game().is_over() {
        console.say("Your game is kept. Continue resumes it.");
    }
    Ok(troubles)
}

fn open(
    launch: &mut Launch,
    home: &Home,
    first: Next,
    console: &mut Console,
) -> Result<Option<Session>, UiError> {
    let wish = NewGame::asked_by(launch, &Config::load(home).settings.name);
    let saves = match first {
        Next::Load(path) => return launch.load(home, &path).map(Some),
        Next::Title => home.loadable(),
        _ => Vec::new(),
    };
    if saves.is_empty() {
        return launch.new_game(home, &wish).map(Some);
    }

    loop {
        console.say("Type continue, new, saves, load NUMBER, or quit.");
        let Some(line) = console.ask().map(|line| line.to_lowercase()) else { return Ok(None) };
        let path = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit" | "exit"] => return Ok(None),
            ["new"] => return launch.new_game(home, &wish).map(Some),
            ["continue"] | [] => home.resumable().map(|save| save.path),
            ["load", number] => {
                let nth = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                nth.and_then(|nth| saves.get(nth)).map(|save| save.path.clone())
            }
            ["saves" | "load"] => {
                console.say_all((1..).zip(&saves).map(|(nth, it)| format!("{nth}. {}", label(it))));
                continue;
            }
            _ => continue,
        };
        match path.map(|path| launch.load(home, &path)) {
            Some(Ok(session)) => return Ok(Some(session)),
            Some(Err(error)) => console.say_all(error.to_string().lines()),
            None => console.say("There is no such game."),
        }
    }
}

fn label(save: &Listing) -> String {
    match &save.label {
        Ok(label) => {
            let name = if label.name.is_empty() { "suspended" } else { &label.name };
            format!("{}, {name}: {}, turn {}.", label.hero, label.place, label.turn)
        }
        Err(fault) => format!("Damaged: {}.", fault.message()),
    }
}
