//! The finished runs: a small file for each, from which come the scores and the unlocked depths.

use std::cmp::Reverse;
use std::fs;
use std::io;

use serde::{Deserialize, Serialize};

use super::{Home, atomic, home};
use crate::content::{Mode, ModeId};
use crate::engine::rules::View;
use crate::engine::rules::run::Score;
use crate::mapgen::run::Depth;
use crate::text::run::story;

/// It holds words and no ids but the mode's, so that it outlasts any change to the content.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FinishedRun {
    /// The name of the game's folder.
    pub game: String,
    pub date: String,
    pub mode: String,
    pub calling: String,
    pub depth: Depth,
    pub seed: u64,
    pub score: u32,
    pub outcome: String,
    pub has_won: bool,
    /// Whether it was played with no debugging and no files of its own.
    pub counts: bool,
}

impl FinishedRun {
    /// `None` outside a run.
    pub(super) fn of(view: View<'_>, game: &str, date: &str, counts: bool) -> Option<Self> {
        let setup = view.world.run.as_ref()?.setup;
        Some(Self {
            game: game.to_owned(),
            date: date.to_owned(),
            mode: setup.mode.to_string(),
            calling: view.calling()?.name.to_string(),
            depth: setup.depth,
            seed: view.world.seed,
            score: Score::of(view)?.total(),
            outcome: story::outcome(view),
            has_won: view.world.has_won,
            counts,
        })
    }

    pub(super) fn write(&self, home: &Home) -> io::Result<()> {
        let text = ron::to_string(self).map_err(io::Error::other)?;
        atomic::write(&home.history().join(format!("{}.ron", self.game)), text.as_bytes(), false)
    }
}

impl Home {
    /// The best first, and practice runs last. A file that cannot be read is passed over.
    pub fn finished_runs(&self) -> Vec<FinishedRun> {
        let files = home::entries(&self.history());
        let files = files.filter(|path| path.extension().is_some_and(|it| it == "ron"));
        let read = |path| ron::from_str::<FinishedRun>(&fs::read_to_string(path).ok()?).ok();
        let mut runs = Vec::from_iter(files.filter_map(read));
        runs.sort_by_key(|run| (!run.counts, Reverse(run.score), run.game.clone()));
        runs
    }

    /// The deepest that may be played: one past the deepest win.
    pub fn unlocked_depth(&self, id: ModeId, mode: &Mode) -> Depth {
        let runs = self.finished_runs().into_iter();
        let wins = runs.filter(|run| run.mode == id.as_str() && run.has_won && run.counts);
        let next = wins.map(|run| run.depth.0.saturating_add(1)).max().unwrap_or(0);
        Depth(next.min(mode.depths.len().try_into().unwrap_or(u8::MAX)))
    }
}
