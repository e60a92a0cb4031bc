//! Modes, which are judged by generating their levels and playing their puzzles.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::content::{
    CallingId, Content, Definitions, Fault, Kind, Mode, ModeId, Puzzle, PuzzleId, Severity, Thing,
};
use crate::engine::game::Game;
use crate::engine::rules::ground::nearest;
use crate::engine::world::RunSetup;
use crate::grid::Pos;
use crate::mapgen::run::{self, Depth, PlacedPuzzle, RunLevel, Stair};
use crate::tools::script::{History, Observer, Script};

/// How many different levels each puzzle is played on, by every calling.
const PROOFS: usize = 6;
/// Seeds that are tried in search of those levels.
const PATIENCE: u64 = 60;

/// A level that has a puzzle.
struct Example<'a> {
    level: RunLevel<'a>,
    puzzle: PlacedPuzzle,
}

pub fn faults(content: &Content) -> Vec<Fault> {
    let modes = content.0.modes.iter();
    modes.flat_map(|(&id, mode)| mode_faults(content, id, mode)).collect()
}

fn mode_faults(content: &Content, mode_id: ModeId, mode: &Mode) -> Vec<Fault> {
    let definitions = &*content.0;
    if mode.levels.0.is_empty() {
        let message = "this mode has no levels";
        return vec![definitions.definition_fault(Kind::Mode, mode_id.cast(), message)];
    }
    let mut examples: Vec<Example<'_>> = Vec::new();
    let found =
        |examples: &[Example<'_>], id| examples.iter().filter(|it| it.puzzle.id == id).count();
    for seed in 0..PATIENCE {
        if seed > 0 && mode.puzzles.iter().all(|&id| found(&examples, id) >= PROOFS) {
            break;
        }
        let depth = Depth::default();
        let first =
            RunLevel { content: definitions, mode_id, mode, seed, depth, index: 0, sign: None };
        let levels =
            Vec::from_iter(std::iter::successors(Some(first), |it| it.below(Stair::First)));
        let generated: Vec<_> = levels.par_iter().map(|&level| run::generate(level)).collect();
        for (level, generated) in levels.into_iter().zip(generated) {
            let puzzles = match generated {
                Ok(generated) => generated.puzzles,
                Err(error) => return error.faults().to_vec(),
            };
            for puzzle in puzzles {
                if found(&examples, puzzle.id) < PROOFS {
                    examples.push(Example { level, puzzle });
                }
            }
        }
    }

    let disproved = examples.par_iter().filter_map(|example| {
        let why = mode.callings.iter().find_map(|&it| prove(content, example, it).err())?;
        Some((example.puzzle.id, why))
    });
    let disproved: Vec<(PuzzleId, String)> = disproved.collect();
    let mut told = BTreeSet::new();
    let first_of_each = disproved.into_iter().filter(|(id, _)| told.insert(*id));
    let mut faults = Vec::from_iter(first_of_each.map(|(id, why)| fault(definitions, id, &why)));
    for &id in mode.puzzles.iter().filter(|&&id| found(&examples, id) == 0) {
        let unused =
            fault(definitions, id, &format!("no level had this puzzle in {PATIENCE} seeds"));
        faults.push(unused.with_help("make its vaults smaller").with_severity(Severity::Warning));
    }
    faults
}

fn fault(definitions: &Definitions, puzzle: PuzzleId, message: &str) -> Fault {
    definitions.definition_fault(Kind::Puzzle, puzzle.cast(), message)
}

/// Plays a puzzle's solution. The error says where it failed, and how to see that.
fn prove(content: &Content, example: &Example<'_>, calling: CallingId) -> Result<(), String> {
    let Example { level, puzzle: placed } = example;
    let puzzle = &content.0.puzzles[&placed.id];
    let setup = RunSetup { mode: level.mode_id, calling, depth: level.depth };
    let mut game = Game::begin(content, level.seed, Some(setup)).map_err(|it| it.to_string())?;
    let mut play = |lines: &dyn Fn(&Game) -> Vec<String>| {
        lines(&game).iter().try_for_each(|line| {
            play_line(&mut game, line).map_err(|why| {
                let place = format!("{} with seed {}", level.id(), level.seed);
                format!("the {calling} cannot solve this on {place}: `{line}` failed: {why}")
            })
        })
    };
    play(&|_| vec!["debug god on".into(), format!("debug teleport {}", level.id())])?;
    play(&|game| bystanders(game, puzzle))?;
    let fetch = |pos: &Pos| [format!("goto {} {}", pos.x, pos.y), "take".to_owned()];
    play(&|_| placed.means.iter().flat_map(fetch).collect())?;
    play(&|_| puzzle.solution.iter().map(|line| line.to_string()).collect())?;
    play(&|_| vec![format!("goto {}", puzzle.prize), format!("goto {}", run::shrine_mark())])
}

/// Lines that clear away each enemy of a kind that the puzzle does not draw. Its own guards go too,
/// since they differ from region to region.
fn bystanders(game: &Game, puzzle: &Puzzle) -> Vec<String> {
    let view = game.view();
    let vaults = puzzle.vaults.iter().filter_map(|&id| view.content.vault(id).ok());
    let own = Vec::from_iter(vaults.flat_map(|it| &it.fittings).filter_map(|(_, it)| it.actor));
    let drawn = view.world.map.plan().placements.iter().filter_map(|it| match it.thing {
        Thing::Creature(kind) if !own.contains(&kind) => Some(kind),
        _ => None,
    });
    drawn.map(|kind| format!("try debug kill {kind}")).collect()
}

fn play_line(game: &mut Game, line: &str) -> Result<(), String> {
    let line = with_places(game, line)?;
    let cause = |fault: &Fault| fault.message().to_owned();
    let script = Script::parse("solution", line).map_err(|it| cause(&it.faults()[0]))?;
    script.check_ids(game.view()).map_err(|it| cause(&it.faults()[0]))?;
    script.run_observed(game, &mut Unwatched).map_err(|error| cause(error.first_fault()))
}

/// A solution is judged by where it ends, and has no screen.
struct Unwatched;

impl Observer for Unwatched {
    fn screen(&self, _: &Game, _: &History) -> String {
        String::new()
    }
}

/// Replaces each `{NAME}` with the place of the nearest tile that has that mark or ground.
fn with_places(game: &Game, line: &str) -> Result<String, String> {
    let Some((before, rest)) = line.split_once('{') else { return Ok(line.to_owned()) };
    let (name, after) = rest.split_once('}').ok_or("a { has no }")?;
    let id = crate::content::Name::new(name);
    let map = &game.view().world.map;
    let is_named = |pos| {
        map.ground(pos) == Some(id.cast()) || map.plan().marked(id.cast()).any(|it| it == pos)
    };
    let pos = nearest::tile(game.view(), is_named);
    let pos = pos.ok_or_else(|| format!("no tile has the mark or ground \"{name}\""))?;
    Ok(format!("{before}{} {}{}", pos.x, pos.y, with_places(game, after)?))
}
