//! How a run is going, and how it went: the journal and the last page.

use std::collections::VecDeque;

use super::{Section, build, level_of_all};
use crate::content::capitalise;
use crate::engine::rules::View;
use crate::engine::rules::run::Score;
use crate::engine::world::{Event, EventKind, Notice, RunNotice, RunSetup, Tone, Turn};
use crate::mapgen::run::RunLevel;
use crate::text::event::cause_of_death;

/// The messages of the latest turns that had any.
#[derive(Default)]
pub struct LastTurns(VecDeque<(Turn, String)>);

impl LastTurns {
    const KEPT: usize = 5;

    pub fn note(&mut self, event: &Event) {
        let has_its_own_page = matches!(
            event.what,
            EventKind::Scene { .. }
                | EventKind::Offer { .. }
                | EventKind::Won
                | EventKind::Lost
                | EventKind::Notice(Notice::GameOver | Notice::Run(RunNotice::Offers(_)))
        );
        let Some(message) = event.message().filter(|_| !has_its_own_page) else { return };
        match self.0.back_mut() {
            Some((turn, text)) if *turn == event.turn => text.extend([" ", message]),
            _ => self.0.push_back((event.turn, message.to_owned())),
        }
        if self.0.len() > Self::KEPT {
            self.0.pop_front();
        }
    }
}

/// The goal, what holds on this level, the way so far and the score.
pub fn journal(view: View<'_>) -> Vec<Section> {
    let Some(level) = view.run_level() else { return Vec::new() };
    let mode = level.mode;
    let mut goal = Section::new("Goal");
    let prize = &view.content.grounds[mode.goal].name;
    let last = mode.levels.0.len();
    goal.say(Tone::Plain, format!("Go down to level {last}, and touch the {prize}."));
    goal.say(Tone::Minor, "A boss bars the stairs at the end of each region.");
    vec![goal, this_level(view), build::hardships(mode, level.depth), route(view), score(view)]
}

/// The sign of the stair that led here. The first level has none.
pub fn sign(view: View<'_>) -> Section {
    let mut section = Section::new(capitalise(&level_of_all(view)));
    let text = view.run_level().and_then(|level| Some(level.sign?.text(level.mode)));
    section.say(Tone::Speech, text.unwrap_or_default());
    section
}

/// The sign and the clock.
pub fn this_level(view: View<'_>) -> Section {
    let mut section = sign(view);
    section.say(Tone::Plain, super::dawn_in_words(view));
    section
}

fn route(view: View<'_>) -> Section {
    let mut section = Section::new("Route");
    let Some((run, here)) = view.world.run.as_ref().zip(view.run_level()) else { return section };
    let signs = [None].into_iter().chain(run.route.iter().copied().map(Some));
    let mut stage = None;
    for (index, sign) in signs.enumerate() {
        let level = RunLevel { index, sign, ..here };
        if stage.replace(level.stage()) != Some(level.stage())
            && let Some(region) = level.region()
        {
            section.say(Tone::Story, capitalise(&region.name));
        }
        let mut words = vec![format!("{}.", level.name())];
        words.extend(sign.map(|sign| sign.text(level.mode)));
        let beaten = level.boss().filter(|boss| view.world.bestiary.get(boss) > Some(&0));
        words.extend(beaten.map(|boss| format!("Beat {}.", view.content.creatures[boss].the())));
        section.list(format!("{:>3}. ", index + 1), Tone::Plain, words.join(" "));
    }
    section
}

fn score(view: View<'_>) -> Section {
    let score = Score::of(view).unwrap_or_default();
    let mut section = Section::new(format!("Score {}", score.total()));
    let parts = [
        (score.win, "the win"),
        (score.levels, "levels"),
        (score.bosses, "bosses"),
        (score.runes, "runes"),
        (score.spare_turns, "turns to spare"),
        (score.depth, "the depth"),
    ];
    let earned = parts.into_iter().filter(|&(points, _)| points > 0);
    let earned = Vec::from_iter(earned.map(|(points, cause)| format!("{points} for {cause}")));
    if earned.is_empty() {
        section.say(Tone::Minor, "Points come from levels, bosses, runes and turns to spare.");
    } else {
        section.say(Tone::Plain, earned.join(", ") + ".");
    }
    section
}

/// "Slain by a wolf on level 7 of 12", for a run that is over.
pub fn outcome(view: View<'_>) -> String {
    match (view.world.fallen, view.mode()) {
        (Some(cause), _) => capitalise(&format!(
            "{} on {}",
            cause_of_death(view.content, cause),
            level_of_all(view)
        )),
        (None, _) if view.world.has_lost => format!("Failed on {}", level_of_all(view)),
        (None, Some(mode)) => format!("Reached the {}", view.content.grounds[mode.goal].name),
        (None, None) => "Won".to_owned(),
    }
}

/// `counts` is whether a win would unlock a depth.
pub fn last_page(view: View<'_>, last_turns: &LastTurns, counts: bool) -> Vec<Section> {
    let world = view.world;
    let (Some(run), Some(mode), Some(calling)) = (&world.run, view.mode(), view.calling()) else {
        return Vec::new();
    };
    let RunSetup { mode: mode_id, calling: calling_id, depth } = run.setup;
    let mut head = Section::new(format!("{}: {}, depth {depth}", mode.name, calling.name));
    let tone = if world.has_won { Tone::Good } else { Tone::Harm };
    head.say(tone, format!("{}, after {} turns.", outcome(view), world.turn.0));
    if !counts {
        head.say(Tone::Minor, "A practice run: it was debugged, or used files of its own.");
    } else if world.has_won && usize::from(depth.0) < mode.depths.len() {
        head.say(Tone::Story, format!("Depth {} is unlocked.", depth.0 + 1));
    }

    let seed = world.seed;
    let mut again = Section::new(format!("Seed {seed}"));
    let depth = if depth.0 == 0 { String::new() } else { format!(" --depth {depth}") };
    again.say(
        Tone::Speech,
        format!("designborne --mode {mode_id} --calling {calling_id}{depth} --seed {seed}"),
    );

    let mut ending = Section::new("The last turns");
    for (turn, text) in &last_turns.0 {
        ending.list(format!("{:>4}  ", turn.0), Tone::Plain, text);
    }
    vec![head, score(view), again, build::summary(view), route(view), ending]
}
