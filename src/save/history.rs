//! What a finished game leaves behind: a summary to read, and a row in the history of runs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::scores::FinishedRun;
use super::{Home, Label, atomic};
use crate::content::{capitalise, join_words};
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::text::event::cause_of_death;
use crate::text::items;
use crate::text::run::story::{self, LastTurns};

const COLUMNS: &str = "date\tname\tseed\toutcome\tplace\tturns\tdeaths\tseconds\tdebugged\n";

/// Returns the summary's path. A game that has its summary already gets no second row.
pub fn write_summary(
    home: &Home,
    game: &Game,
    label: &Label,
    last_turns: &LastTurns,
    counts: bool,
) -> io::Result<PathBuf> {
    let View { content, world, .. } = game.view();
    let me = world.player();
    let ending = world.flags.iter().find_map(|flag| flag.as_str().strip_prefix("ending_"));
    let goal =
        ending.map_or("reached the goal".to_owned(), |it| format!("reached the {it} ending"));
    let outcome = match world.fallen {
        Some(cause) => cause_of_death(content, cause),
        None if world.has_lost => "failed".to_owned(),
        None => goal,
    };
    let date = jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M").to_string();
    let place = &world.map.plan().name;
    let Label { hero, seconds_played, .. } = label;
    let seed = world.seed;
    let turns = world.turn.0;
    let deaths = world.deaths;
    let debugged = world.cheats.used;

    let or_nothing = |list: String| if list.is_empty() { "nothing".to_owned() } else { list };

    let quests = content.quests.iter().filter(|&(id, _)| game.view().has_finished(id));
    let quests = quests.map(|(_, def)| &def.name);
    let summary = [
        if hero.is_empty() { date.clone() } else { format!("{hero}, {date}") },
        format!("{} in {place}.", capitalise(&outcome)),
        format!(
            "Turns: {turns}. Deaths: {deaths}. Minutes: {}. Seed: {seed}.",
            seconds_played / 60
        ),
        format!("HP {}, stamina {}, {} in the wallet.", me.hp, me.stamina, world.wallet),
        format!("Level {}. Quests done: {}.", me.level, or_nothing(join_words(quests, "and"))),
        format!("Carried: {}.", or_nothing(items::list(content, me.pack.stacks()))),
        format!(
            "Deeds: {}.",
            or_nothing(join_words(world.flags.iter().map(|flag| flag.spoken()), "and"))
        ),
        if debugged { "Debug commands were used.\n" } else { "" }.to_owned(),
    ];
    let summary = match world.run {
        Some(_) => {
            let sections = story::last_page(game.view(), last_turns, counts);
            let parts = sections.iter().map(|it| it.lines().join("\n")).filter(|it| !it.is_empty());
            let signature = format!("{} ({} minutes)\n", summary[0], seconds_played / 60);
            Vec::from_iter(parts.chain([signature])).join("\n\n")
        }
        None => summary.join("\n"),
    };

    let folder = home.history();
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{}-turn-{turns}.txt", label.game));
    if path.exists() {
        return Ok(path);
    }
    if let Some(run) = FinishedRun::of(game.view(), &label.game, &date, counts) {
        run.write(home)?;
    }
    atomic::write(&path, summary.as_bytes(), false)?;
    let mut runs = File::options().append(true).create(true).open(folder.join("runs.tsv"))?;
    let heading = if runs.metadata()?.len() == 0 { COLUMNS } else { "" };
    // One write, so that the rows of two games cannot mingle.
    let row = format!(
        "{heading}{date}\t{hero}\t{seed}\t{outcome}\t{place}\t{turns}\t{deaths}\t{seconds_played}\t{debugged}\n"
    );
    runs.write_all(row.as_bytes())?;
    Ok(path)
}
