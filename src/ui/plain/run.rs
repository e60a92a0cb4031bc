//! Beginning a run, and the scores, in lines of text.

use super::console::Console;
use crate::mapgen::run::Depth;
use crate::save::Home;
use crate::text::run::{build, section};
use crate::ui::launch::run::RunChoices;

/// Asks for the calling, and takes a depth or a seed on the way. `None` if the player leaves.
pub fn ask_for_calling(mut choices: RunChoices, console: &mut Console) -> Option<RunChoices> {
    let callings = choices.callings();
    console.say(format!("{}. {}", choices.mode().name, choices.mode().about));
    for (number, &calling) in (1..).zip(&callings) {
        let description = choices.describe(calling);
        let lines = description.iter().map(|section| section.lines().join(". "));
        console.say(format!("{number}. {}", Vec::from_iter(lines).join(" ")));
    }
    loop {
        let depths = match choices.deepest.0 {
            0 => String::new(),
            deepest => format!("depth NUMBER (up to {deepest}), "),
        };
        console.say(format!("Type a calling's name or number, {depths}seed NUMBER, or quit."));
        let line = console.ask()?.to_lowercase();
        let named = (1..).zip(&callings).find(|&(number, &calling): &(usize, _)| {
            line == number.to_string()
                || line == calling.as_str()
                || line == choices.name_of(calling).to_lowercase()
        });
        if let Some((_, &calling)) = named {
            choices.setup.calling = calling;
            return Some(choices);
        }
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit" | "exit"] => return None,
            ["seed", number] if let Ok(seed) = number.parse::<u64>() => {
                choices.seed = Some(seed);
                console.say(format!("The seed is {seed}."));
            }
            ["depth", number] => match number.parse().map(Depth) {
                Ok(depth) if depth <= choices.deepest => {
                    choices.setup.depth = depth;
                    console.say(format!("The depth is {depth}."));
                    console.say_all(section::lines(&[build::hardships(choices.mode(), depth)]));
                }
                _ => console.say("That depth is not open. Each win unlocks the next."),
            },
            _ => console.say("There is no such calling."),
        }
    }
}

pub fn scores(home: &Home) -> Vec<String> {
    let mut lines = Vec::new();
    for run in home.finished_runs() {
        let practice = if run.counts { "" } else { " (practice)" };
        let replay = home.recording_of(&run.game);
        let replay = replay.map(|path| format!(" Its recording is {}", path.display()));
        lines.push(format!(
            "{}{practice}: {}, depth {}, seed {}, {}. {}.{}",
            run.score,
            run.calling,
            run.depth,
            run.seed,
            run.date,
            run.outcome,
            replay.unwrap_or_default()
        ));
    }
    lines.extend(lines.is_empty().then(|| "You have finished no run yet.".to_owned()));
    lines
}
