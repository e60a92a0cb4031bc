//! `designborne check`.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Failure;
use super::args::CheckArgs;
use super::output::{Output, complain};
use crate::content::{ContentBuilder, Fault, Severity, under_folder};
use crate::tools::check;

#[derive(Serialize)]
struct FaultLine<'a> {
    severity: Severity,
    file: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    message: &'a str,
    help: Option<&'a str>,
}

pub fn run(args: &CheckArgs) -> Result<(), Failure> {
    let faults = find_faults(args)?;
    let mut out = Output::new();
    for fault in &faults {
        if args.json {
            out.json(&FaultLine {
                severity: fault.severity(),
                file: fault.file(),
                line: fault.line(),
                column: fault.column(),
                message: fault.message(),
                help: fault.help(),
            });
        } else {
            complain(&format_args!("{fault}\n"));
        }
    }
    let errors = faults.iter().filter(|fault| fault.severity() == Severity::Error).count();
    let warnings = count(faults.len() - errors, "warning");
    let summary = format!("Found {} and {warnings}.", count(errors, "fault"));
    if errors == 0 && !args.json {
        out.line(&summary);
    }
    out.finish()?;
    if errors == 0 { Ok(()) } else { Err(Failure::Verdict(summary)) }
}

fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

fn find_faults(args: &CheckArgs) -> Result<Vec<Fault>, Failure> {
    let world = &args.world;
    for folder in world.maps.iter().chain(&world.content) {
        under_folder(folder, "")?;
    }
    let mut builder = world.files();
    // Map files of one folder belong together. Those of two may share an id.
    let mut groups: BTreeMap<Option<&Path>, Vec<PathBuf>> = BTreeMap::new();
    for path in &args.paths {
        if path.is_dir() {
            builder = with_folder(builder, path)?;
            continue;
        }
        ensure_readable(path)?;
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
            builder = builder.content_file(path);
        } else {
            groups.entry(path.parent()).or_default().push(path.clone());
        }
    }
    let mut faults = Vec::new();
    if let Some(map) = &world.map {
        let draft = builder.clone().start(map).draft()?;
        let start = draft.definitions.start;
        if draft.definitions.map_source(start).is_none() {
            if map.contains(['.', '/', '\\']) {
                ensure_readable(Path::new(map))?;
            } else {
                draft.definitions.outline(start)?;
            }
        }
        faults = check::faults(draft, Some(start));
    } else if groups.is_empty() {
        faults = check::faults(builder.draft()?, None);
    }
    for files in groups.values() {
        let mut draft = builder.draft()?;
        let ids: Vec<_> = files.iter().map(|path| draft.add_map_file(path)).collect();
        let mut found = check::faults(draft, (ids.len() == 1).then(|| ids[0]));
        found.retain(|fault| !faults.contains(fault));
        faults.extend(found);
    }
    Ok(faults)
}

fn ensure_readable(path: &Path) -> Result<(), Fault> {
    File::open(path)
        .map(drop)
        .map_err(|error| Fault::unreadable(&path.display().to_string(), &error))
}

/// Tells by what a folder holds whether it is one of maps, of content, or of both.
fn with_folder(mut builder: ContentBuilder, folder: &Path) -> Result<ContentBuilder, Fault> {
    let find = |name: &str, extension| {
        let inner = folder.join(name);
        let has_loose =
            under_folder(folder, extension)?.iter().any(|it| it.parent() == Some(folder));
        let is_inner = inner.is_dir() && !(has_loose && extension == "map");
        let place = if is_inner { inner } else { folder.to_owned() };
        under_folder(&place, extension).map(|files| (!files.is_empty()).then_some(place))
    };
    let maps = find("maps", "map")?;
    let content = find("content", "ron")?;
    if maps.is_none() && content.is_none() {
        let name = folder.display().to_string();
        let fault = Fault::in_file(&name, "this folder holds no maps and no content");
        return Err(fault.with_help("maps end in .map, and content files in .ron"));
    }
    builder = maps.into_iter().fold(builder, ContentBuilder::maps_dir);
    Ok(content.into_iter().fold(builder, ContentBuilder::content_dir))
}
