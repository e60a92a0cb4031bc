//! The parts of the report that are about runs.

use std::collections::BTreeSet;

use super::{Report, grouped};
use crate::content::{Definitions, Id};
use crate::tools::bot::Outcome;

impl Report {
    pub(super) fn callings(&mut self, games: &[Outcome]) {
        self.heading(format!("{:<26}{:>6}{:>6}{:>14}", "Callings", "runs", "won", "past level 1"));
        for (calling, runs) in grouped(games.iter(), |game| game.calling) {
            let all = runs.len() as u64;
            let won = runs.iter().filter(|run| run.won).count() as u64;
            let past = runs.iter().filter(|run| run.levels_left > 0).count();
            let row = format!("  {calling:<24}{all:>6}{won:>6}{past:>14}  {}", self.bar(won, all));
            self.lines.push(row.trim_end().to_owned());
        }
    }

    /// How much of the content has a part in some win.
    pub(super) fn variety(&mut self, content: &Definitions, games: &[Outcome]) {
        let wins = Vec::from_iter(games.iter().filter(|game| game.won));
        let Some(mode) = wins.first().and_then(|it| content.modes.get(&Id::new(it.mode))) else {
            return;
        };
        self.heading("In some win".to_owned());
        let arts =
            content.arts.iter().filter(|(_, it)| it.discipline.is_some() || it.deepens.is_some());
        self.coverage("arts", arts.map(|(id, _)| id), wins.iter().flat_map(|it| &it.arts));
        let consumables = mode.tools.0.iter().chain(&mode.remedies.0).map(|&(id, _)| id);
        self.coverage("consumables", consumables, wins.iter().flat_map(|it| &it.stats.used));
        self.coverage(
            "affixes",
            content.affixes.ids(),
            wins.iter().flat_map(|it| &it.stats.affixes),
        );

        let first_arts = Vec::from_iter(mode.callings.iter().map(|id| content.callings[id].art));
        let learned = wins.iter().flat_map(|it| &it.arts).filter(|art| !first_arts.contains(art));
        let by_art = grouped(learned, |&&art| art);
        if let Some((art, all)) = by_art.iter().max_by_key(|(_, all)| all.len()) {
            let share = format!("{} of {} wins", all.len(), wins.len());
            self.lines
                .push(format!("  The commonest art that none begins with is {art}: {share}."));
        }
    }

    fn coverage<'a, K: 'a>(
        &mut self,
        noun: &str,
        all: impl Iterator<Item = Id<K>>,
        met: impl Iterator<Item = &'a Id<K>>,
    ) {
        let all: BTreeSet<Id<K>> = all.collect();
        let met: BTreeSet<Id<K>> = met.copied().collect();
        let missing = Vec::from_iter(all.difference(&met).map(|id| id.as_str()));
        let mut line = format!("{noun}: {} of {}", all.len() - missing.len(), all.len());
        if !missing.is_empty() {
            line += &format!("; never {}", missing.join(", "));
        }
        self.wrapped(&line);
    }
}
