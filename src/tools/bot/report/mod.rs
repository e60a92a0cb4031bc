//! The balance report: many games in a few tables and charts.

pub mod audit;
mod builds;
mod runs;
pub mod stats;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Outcome;
use crate::content::{Definitions, ModeId};

const BAR: u64 = 20;
const WIDTH: usize = 78;
/// Rows of each table of deaths.
const MAX_ROWS: usize = 8;
const BINS: u64 = 16;

/// The report's lines. Without `unicode`, charts are drawn in ASCII.
pub fn report(content: &Definitions, games: &[Outcome], unicode: bool) -> Vec<String> {
    let mut report = Report { lines: Vec::new(), unicode };
    let are_runs = games.iter().any(|game| content.modes.contains_key(&ModeId::new(game.mode)));
    report.totals(games);
    if are_runs {
        report.callings(games);
    }
    let falls = || games.iter().flat_map(|game| &game.stats.falls);
    report.tally("Deaths by map", falls().map(|fall| fall.map.as_str()));
    report.tally("Deaths by cause", falls().map(|fall| fall.cause));
    report.milestones(content, games);
    report.bosses(games);
    if !are_runs {
        report.builds(content, games);
    }
    report.idle_gear(games);
    report.variety(content, games);
    report.lines
}

struct Report {
    lines: Vec<String>,
    unicode: bool,
}

/// With an even count, this is the upper of the two middle values.
fn median(values: impl Iterator<Item = impl Into<u64>>) -> u64 {
    let mut values: Vec<u64> = values.map(Into::into).collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

fn grouped<Key: Ord, T>(
    all: impl Iterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> BTreeMap<Key, Vec<T>> {
    let mut groups = BTreeMap::<Key, Vec<T>>::new();
    for it in all {
        groups.entry(key(&it)).or_default().push(it);
    }
    groups
}

impl Report {
    fn bar(&self, part: u64, whole: u64) -> String {
        let length = (part.min(whole) * BAR).div_ceil(whole.max(1));
        (if self.unicode { "█" } else { "#" }).repeat(length as usize)
    }

    fn heading(&mut self, heading: String) {
        self.lines.extend([String::new(), heading]);
    }

    fn totals(&mut self, games: &[Outcome]) {
        let won = games.iter().filter(|game| game.won).count() as u64;
        let all = games.len() as u64;
        self.lines
            .push(format!("Won {won} of {all}  {}", self.bar(won, all)).trim_end().to_owned());
        self.heading(format!("{:<8}{:>8}{:>8}{:>8}  spread", "", "least", "median", "most"));
        self.spread("turns", games.iter().map(|game| game.turns).collect());
        self.spread("deaths", games.iter().map(|game| game.deaths.into()).collect());
        self.spread("level", games.iter().map(|game| game.level.into()).collect());
        self.spread("runes", games.iter().map(|game| game.stats.earned).collect());
        let rate = |it: &Outcome| it.stats.earned * 1000 / it.turns.max(1);
        self.lines.push(format!(
            "Its own share is {} runes in 1,000 turns.",
            median(games.iter().map(rate))
        ));
        // A run that ends in a death is in the tables of deaths.
        let is_stuck = |game: &&Outcome| !game.won && !game.why.starts_with("died");
        let lost: Vec<&Outcome> = games.iter().filter(is_stuck).collect();
        if !lost.is_empty() {
            self.heading("Not won".to_owned());
            self.lines.extend(
                lost.iter().take(MAX_ROWS).map(|it| format!("  seed {}: {}", it.seed, it.why)),
            );
            if lost.len() > MAX_ROWS {
                self.lines.push(format!("  and {} more", lost.len() - MAX_ROWS));
            }
        }
    }

    fn spread(&mut self, name: &str, values: Vec<u64>) {
        let Some(&least) = values.iter().min() else { return };
        let Some(&most) = values.iter().max() else { return };
        let mut bins = vec![0_usize; BINS.min(most - least + 1) as usize];
        for value in &values {
            let bin = (value - least) * bins.len() as u64 / (most - least + 1);
            bins[bin as usize] += 1;
        }
        let heights: Vec<char> =
            (if self.unicode { " ▁▂▃▄▅▆▇█" } else { " ..::||##" }).chars().collect();
        let tallest = bins.iter().copied().max().unwrap_or(1);
        let chart: String =
            bins.iter().map(|count| heights[(count * 8).div_ceil(tallest)]).collect();
        self.lines.push(format!(
            "{name:<8}{least:>8}{:>8}{most:>8}  {chart}",
            median(values.into_iter())
        ));
    }

    fn tally(&mut self, title: &str, names: impl Iterator<Item = &'static str>) {
        let mut rows: Vec<_> = grouped(names, |&name| name)
            .into_iter()
            .map(|(name, all)| (name, all.len() as u64))
            .collect();
        rows.sort_by_key(|&(_, count)| Reverse(count));
        let rest = rows.split_off(rows.len().min(MAX_ROWS));
        if !rest.is_empty() {
            rows.push(("others", rest.iter().map(|&(_, count)| count).sum()));
        }
        let all: u64 = rows.iter().map(|&(_, count)| count).sum();
        if all > 0 {
            self.heading(title.to_owned());
        }
        for (name, count) in rows {
            self.lines.push(format!(
                "  {name:<24}{count:>6}{:>5}%  {}",
                (count * 100 + all / 2) / all,
                self.bar(count, all)
            ));
        }
    }

    fn milestones(&mut self, content: &Definitions, games: &[Outcome]) {
        let all = games.iter().flat_map(|game| &game.stats.quests);
        let main = grouped(all.filter(|it| !content.quests[it.quest].side), |it| it.quest);
        let mut rows: Vec<_> = main
            .into_iter()
            .map(|(quest, all)| {
                let turn = median(all.iter().map(|it| it.turn));
                let level = median(all.iter().map(|it| it.level));
                (turn, level, median(all.iter().map(|it| it.earned)), all.len(), quest)
            })
            .collect();
        rows.sort();
        let Some(highest) = rows.iter().map(|row| row.1).max() else { return };
        self.heading(format!(
            "{:<26}{:>6}{:>8}{:>8}{:>7}",
            "Quests done (medians)", "games", "turn", "runes", "level"
        ));
        for (turn, level, earned, count, quest) in rows {
            self.lines.push(format!(
                "  {quest:<24}{count:>6}{turn:>8}{earned:>8}{level:>7}  {}",
                self.bar(level, highest)
            ));
        }
    }

    fn bosses(&mut self, games: &[Outcome]) {
        let fights_by_boss =
            grouped(games.iter().flat_map(|game| &game.stats.bosses), |it| it.boss);
        let mut rows: Vec<_> = fights_by_boss
            .into_iter()
            .map(|(boss, all)| {
                let won = || all.iter().filter(|fight| fight.won);
                let cost = median(
                    won().map(|it| u64::from(it.lost) * 100 / u64::from(it.party_hp.max(1))),
                );
                (median(all.iter().map(|it| it.level)), boss, all.len(), won().count(), cost)
            })
            .collect();
        rows.sort();
        if !rows.is_empty() {
            self.heading(format!(
                "{:<26}{:>6}{:>6}{:>7}{:>10}",
                "Bosses (medians)", "fights", "won", "level", "HP lost"
            ));
        }
        for (level, boss, fights, won, cost) in rows {
            let row = format!(
                "  {boss:<24}{fights:>6}{won:>6}{level:>7}{cost:>9}%  {}",
                self.bar(cost, 200)
            );
            self.lines.push(row.trim_end().to_owned());
        }
    }

    fn idle_gear(&mut self, games: &[Outcome]) {
        let worn: BTreeSet<_> = games.iter().flat_map(|game| &game.stats.worn).collect();
        let offered: BTreeSet<_> = games.iter().flat_map(|game| &game.stats.offered).collect();
        let idle: Vec<&str> = offered.difference(&worn).map(|item| item.as_str()).collect();
        if !idle.is_empty() {
            self.heading(format!(
                "Gear never worth using ({} of {} met)",
                idle.len(),
                offered.len()
            ));
            self.wrapped(&idle.join(", "));
        }
    }

    fn wrapped(&mut self, text: &str) {
        let options = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
        self.lines.extend(textwrap::wrap(text, options).into_iter().map(String::from));
    }
}
