//! `designborne test`.

use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use super::output::{Output, complain, count};
use super::{Failure, adventure, has_extension};
use crate::content::{
    AdventureFiles, Content, ContentBuilder, Fault, LoadError, Source, files_under, printable,
};
use crate::engine::game::Game;
use crate::tools::adventure::Adventure;
use crate::tools::script::{History, Observer, Script, ScriptError};
use crate::ui::headless;

const DEEPEST: usize = 16;

/// One script, and the files that it plays on.
struct Test {
    name: String,
    script: Result<Script, LoadError>,
    content: ContentBuilder,
}

pub fn run(paths: &[PathBuf]) -> Result<(), Failure> {
    let mut tests = Vec::new();
    for named in paths {
        let path = &adventure::locate(named);
        let found = if has_extension(path, "zip") { in_zip(path)? } else { on_disk(path)? };
        if found.is_empty() {
            let fault = Fault::in_file(&path.display().to_string(), "there are no scripts here");
            return Err(fault.with_help("a test is a file that ends in .script").into());
        }
        tests.extend(found);
    }
    let outcomes: Vec<Result<u64, ScriptError>> = tests.par_iter().map(Test::run).collect();
    let mut out = Output::new();
    let mut errors = Vec::new();
    for (test, outcome) in tests.iter().zip(&outcomes) {
        let name = printable(&test.name);
        match outcome {
            Ok(turns) => out.line(format!("ok      {name} ({})", count(*turns as usize, "turn"))),
            Err(error) => {
                out.line(format!("FAILED  {name}"));
                out.flush();
                // A mistake in an adventure's files fails each of its scripts, and is told once.
                if !errors.contains(&error) {
                    complain(&format_args!("{error}\n"));
                    errors.push(error);
                }
            }
        }
    }
    let failed = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    let passed = tests.len() - failed;
    out.line(format!("Ran {}: {passed} passed, {failed} failed.", count(tests.len(), "script")));
    out.finish()?;
    if errors.iter().any(|error| matches!(error, ScriptError::Invalid(_))) {
        Err(Failure::Unusable(String::new()))
    } else if failed > 0 {
        Err(Failure::Verdict(String::new()))
    } else {
        Ok(())
    }
}

impl Test {
    /// Returns the turn on which it ended.
    fn run(&self) -> Result<u64, ScriptError> {
        let script = self.script.as_ref().map_err(LoadError::clone)?;
        let mut game = script.new_game(self.content.clone())?;
        script.check_ids(game.view())?;
        script.run_observed(&mut game, &mut Quiet)?;
        Ok(game.turn())
    }
}

fn in_zip(zip: &Path) -> Result<Vec<Test>, LoadError> {
    let content = Adventure::open(zip)?.content();
    let files = AdventureFiles::open(zip)?;
    let read = |path: &Path| files.read(path.strip_prefix(zip).unwrap_or(path));
    let test = |path: &Path| Test {
        name: zip.join(path).display().to_string(),
        script: read(path).map_err(LoadError::from).and_then(|it| Script::including_by(it, &read)),
        content: content.clone(),
    };
    Ok(files.scripts().map(test).collect())
}

fn on_disk(given: &Path) -> Result<Vec<Test>, LoadError> {
    let scripts = if given.is_dir() {
        let scripts =
            files_under(given, DEEPEST)?.into_iter().filter(|it| has_extension(it, "script"));
        scripts.map(|within| given.join(within)).collect()
    } else {
        Source::read(given)?;
        vec![given.to_owned()]
    };
    let mut tests = Vec::new();
    // Scripts of one adventure come together, and finding its start takes time.
    let mut last: Option<(Option<PathBuf>, ContentBuilder)> = None;
    for path in scripts {
        let holder = adventure_around(&path).or_else(|| loose_adventure(given));
        let content = match last.take() {
            Some((known, content)) if known == holder => content,
            _ => match &holder {
                Some(folder) => Adventure::open(folder)?.content(),
                None => Content::builder(),
            },
        };
        last = Some((holder, content.clone()));
        let script = Source::read(&path).map_err(LoadError::from).and_then(Script::from_source);
        let name = path.strip_prefix(".").unwrap_or(&path).display().to_string();
        tests.push(Test { name, script, content });
    }
    Ok(tests)
}

/// The nearest folder above a script that is laid out as an adventure.
fn adventure_around(script: &Path) -> Option<PathBuf> {
    // A path as it was given makes for shorter errors, but may begin below the adventure.
    let whole = script.canonicalize().unwrap_or_default();
    let is_whole_only = script.components().any(|part| part == Component::ParentDir);
    let paths = [script, &whole].into_iter().skip(is_whole_only.into());
    paths.flat_map(|path| path.ancestors().skip(1).map(move |folder| (folder, path))).find_map(
        |(folder, path)| {
            let listed = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
            let within = path.strip_prefix(folder).ok()?;
            AdventureFiles::holds(listed, within).then(|| listed.to_owned())
        },
    )
}

/// A folder with maps directly in it is an adventure too, if it is the one that was named.
fn loose_adventure(given: &Path) -> Option<PathBuf> {
    let has_maps = files_under(given, 1).ok()?.iter().any(|path| has_extension(path, "map"));
    has_maps.then(|| given.to_owned())
}

/// A test prints nothing unless it fails.
struct Quiet;

impl Observer for Quiet {
    fn screen(&self, game: &Game, history: &History) -> String {
        headless::screen(game, history)
    }
}
