//! The parts of the report that are about a campaign's choices: discipline, gear and training.

use std::collections::{BTreeMap, BTreeSet};

use super::{Report, grouped, median};
use crate::content::{Definitions, ItemId};
use crate::engine::world::{Lesson, LevelReward};
use crate::tools::bot::Outcome;

impl Report {
    pub(super) fn builds(&mut self, content: &Definitions, games: &[Outcome]) {
        self.wins_by("Disciplines", games, |game| game.build.discipline);
        self.wins_by("Hands at the end", games, |game| game.build.hands);
        self.wins_by("Weapon at the end", games, |game| game.build.weapon);
        self.choices(content, games);
        self.purposes(games);
        self.gear(content, games);
    }

    fn wins_by(&mut self, title: &str, games: &[Outcome], key: impl Fn(&Outcome) -> &'static str) {
        self.heading(format!("{title:<26}{:>6}{:>6}{:>8}", "games", "won", "turns"));
        for (name, group) in grouped(games.iter(), |game| key(game)) {
            let count = group.len() as u64;
            let won = group.iter().filter(|game| game.won).count();
            let turns = median(group.iter().map(|game| game.turns));
            let bar = self.bar(count, games.len() as u64);
            self.lines.push(format!("  {name:<24}{count:>6}{won:>6}{turns:>8}  {bar}"));
        }
    }

    fn gear(&mut self, content: &Definitions, games: &[Outcome]) {
        // The ids of a mode's own gear begin with the mode's.
        let is_of_a_mode = |item: ItemId| {
            content.modes.keys().any(|mode| item.as_str().starts_with(&format!("{mode}_")))
        };
        let gear =
            content.items.iter().filter(|&(id, def)| def.slot().is_some() && !is_of_a_mode(id));
        let worn: BTreeSet<_> = games.iter().flat_map(|game| &game.stats.worn).collect();
        self.heading(format!("Gear worn in some game: {} of {}", worn.len(), gear.count()));
    }

    fn choices(&mut self, content: &Definitions, games: &[Outcome]) {
        self.heading("Games in which it chose".to_owned());
        let lessons = Lesson::all().map(|lesson| {
            let count =
                games.iter().filter(|it| it.stats.trained.contains_key(lesson.name())).count();
            format!("{} {count}", lesson.name())
        });
        self.wrapped(&format!("to train: {}", Vec::from_iter(lessons).join(", ")));
        let rewards = LevelReward::ALL.map(|(name, _)| {
            let count = games.iter().filter(|it| it.stats.rewards.contains_key(name)).count();
            format!("{name} {count}")
        });
        self.wrapped(&format!("for a level: {}", rewards.join(", ")));
        let capped =
            games.iter().filter(|it| it.build.max_hp >= content.figures.party_max_hp).count();
        let max_hp = median(games.iter().map(|it| it.build.max_hp));
        self.wrapped(&format!("Median HP at the end: {max_hp}. Games at the cap: {capped}."));
    }

    fn purposes(&mut self, games: &[Outcome]) {
        let mut turns = BTreeMap::<&str, u64>::new();
        for (purpose, spent) in games.iter().flat_map(|it| it.stats.spent.values().flatten()) {
            *turns.entry(purpose).or_default() += spent;
        }
        let all = turns.values().sum();
        self.heading("Where the turns go (means)".to_owned());
        for (purpose, spent) in turns {
            let mean = spent / games.len() as u64;
            let row = format!("  {purpose:<24}{mean:>6}  {}", self.bar(spent, all));
            self.lines.push(row.trim_end().to_owned());
        }
    }
}
