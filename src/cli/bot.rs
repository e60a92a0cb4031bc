//! `designborne bot`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Failure;
use super::args::BotArgs;
use super::output::{Output, Recording};
use crate::content::{Content, FlagId};
use crate::engine::game::Game;
use crate::save::{Beginning, FileKind};
use crate::tools::bot::{self, Bot, Outcome};

/// Games between two batches of output.
const BATCH: usize = 256;

pub fn run(args: &BotArgs) -> Result<(), Failure> {
    let content = args.world.builder()?.build()?;
    let first = args.run.seed(&args.world).unwrap_or(0);
    let seeds: Vec<u64> = (0..args.games.into()).map(|nth| first.wrapping_add(nth)).collect();
    if let Some(file) = &args.record {
        for &seed in &seeds {
            FileKind::Recording.check(&recording_path(file, seed, args.games))?;
        }
    }
    let look = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(args.games.into())
        .with_style(look.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.tick();
    let mut out = Output::new();
    let mut games = Vec::new();
    for batch in seeds.chunks(BATCH) {
        let played = batch.par_iter().with_max_len(1).map(|&seed| play(args, &content, seed));
        let played: Result<Vec<Outcome>, Failure> = played.inspect(|_| bar.inc(1)).collect();
        let played = played.inspect_err(|_| bar.finish_and_clear())?;
        if args.json {
            bar.suspend(|| {
                for game in &played {
                    out.json(game);
                }
                out.flush();
            });
        }
        games.extend(played);
        if !out.is_open() {
            break;
        }
    }
    bar.finish_and_clear();
    if !args.json {
        for line in bot::report(&content.0, &games, is_unicode()) {
            out.line(line);
        }
    }
    out.finish()?;
    match games.iter().find(|game| game.hash.is_empty()) {
        Some(game) => {
            Err(Failure::Crash(format!("error: the game with seed {} crashed", game.seed)))
        }
        None => Ok(()),
    }
}

fn is_unicode() -> bool {
    let mut locales =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = locales.find(|locale| !locale.is_empty());
    locale.map_or(cfg!(windows), |locale| locale.to_lowercase().contains("utf"))
}

/// Of several games, each has its seed in its file's name.
fn recording_path(file: &Path, seed: u64, games: u32) -> PathBuf {
    if games == 1 {
        return file.to_owned();
    }
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{seed}"));
    if let Some(extension) = file.extension() {
        name.push(".");
        name.push(extension);
    }
    file.with_file_name(name)
}

fn play(args: &BotArgs, content: &Content, seed: u64) -> Result<Outcome, Failure> {
    let mut game = Game::requested(content, seed, &args.run.request())?;
    let path = args.record.as_deref().map(|file| recording_path(file, seed, args.games));
    let beginning = Beginning::new_on(args.world.map.as_deref(), &game);
    let mut recording = Recording::start(path, &beginning, &game)?;
    let watch = |command, game: &Game| recording.note(command, game);
    let player = Bot::new(args.style, args.goal.as_deref().map(FlagId::new));
    // One crash must not hide the other games, nor lose the recording that leads to it.
    let played = catch_unwind(AssertUnwindSafe(|| bot::play(&mut game, player, args.audit, watch)));
    recording.finish(played.is_ok().then_some(&game))?;
    Ok(played.unwrap_or_else(|_| Outcome::crashed(seed)))
}
