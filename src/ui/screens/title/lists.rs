//! The lists of adventures, saves, recordings and scores.

use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Pick;
use crate::save::{Home, Label, Listing, Shelf};
use crate::tools::adventure::Adventure;
use crate::ui::launch::resume::Resume;
use crate::ui::widgets::{Menu, Row};
use crate::ui::{Next, theme};

pub fn saves(home: &Home) -> Menu<Pick> {
    let listings = home.loadable();
    let mut menu =
        listed("Load", &listings, "There are no saves yet. Shrines are where you make them.");
    for listing in listings {
        let row = match &listing.label {
            Ok(label) => {
                let name = if label.name.is_empty() { "(suspended)" } else { &label.name };
                let saved = Timestamp::from_second(label.saved_at).unwrap_or_default();
                let title = match &*label.mode {
                    "" => format!("{}: {name}", label.hero),
                    mode => format!("{mode}: {}", label.calling),
                };
                Row::new(title, format!("{}  {}", progress(label), date(saved)))
            }
            Err(fault) => {
                let name = listing.path.file_name().unwrap_or_default().to_string_lossy();
                Row::new(name, fault.message())
            }
        };
        menu.offer(row, Pick::Go(Next::Resume(Resume::of(listing.path))));
    }
    menu
}

pub fn adventures(home: &Home) -> Menu<Pick> {
    let mut menu = Menu::new("Adventures", Pick::Back);
    for path in home.adventures() {
        menu.offer(adventure_row(&path), Pick::Adventure(path));
    }
    menu
}

/// One that cannot be opened is listed too, so that its owner learns why.
pub fn adventure_row(path: &Path) -> Row {
    match Adventure::open(path) {
        Ok(adventure) => Row::new(adventure.name(), adventure.blurb()),
        Err(error) => Row::new(Adventure::name_of(path), error.faults()[0].message()),
    }
}

pub fn replays(home: &Home) -> Menu<Pick> {
    let listings = home.list(Shelf::Recordings);
    let mut menu =
        listed("Replays", &listings, "Every game is recorded, and you have played none yet.");
    for listing in listings {
        let part = listing.path.file_stem().unwrap_or_default().to_string_lossy();
        let hero = listing.label.as_ref().map_or("An ended game", |label| &label.hero);
        let when = date(listing.modified.try_into().unwrap_or_default());
        menu.offer(
            Row::new(format!("{hero}, part {part}"), when),
            Pick::Go(Next::Replay(listing.path.clone())),
        );
    }
    menu
}

/// Finished runs, the best first. Each opens its replay.
pub fn scores(home: &Home) -> Menu<Pick> {
    let runs = home.finished_runs();
    let mut menu = Menu::new("Scores", Pick::Back);
    menu.say(
        match runs.len() {
            0 => "You have finished no run yet.",
            _ if runs.iter().all(|run| run.counts) => "Choose a run to watch it.",
            _ => "Choose a run to watch it. A * marks practice.",
        },
        theme::DIM,
    );
    let widest = runs.iter().map(|run| run.calling.chars().count()).max().unwrap_or(0);
    for run in runs {
        let mark = if run.counts { ' ' } else { '*' };
        let label =
            format!("{:>5}{mark} {:widest$}  depth {:<2}", run.score, run.calling, run.depth);
        let detail = format!("{}. Seed {}, {}", run.outcome, run.seed, run.date);
        let replay = home.recording_of(&run.game);
        let row = Row { is_disabled: replay.is_none(), ..Row::new(label, detail) };
        menu.offer(row, replay.map_or(Pick::Scores, |path| Pick::Go(Next::Replay(path))));
    }
    menu
}

fn listed(title: &str, listings: &[Listing], if_empty: &str) -> Menu<Pick> {
    let mut menu = Menu::new(title, Pick::Back);
    if listings.is_empty() {
        menu.say(if_empty, theme::DIM);
    }
    menu
}

fn progress(label: &Label) -> String {
    let minutes = label.seconds_played / 60;
    format!("{}  level {}  {}h{:02}", label.place, label.level, minutes / 60, minutes % 60)
}

fn date(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
