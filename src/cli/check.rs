//! `designborne check`.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::CheckArgs;
use super::output::{Output, complain, count};
use super::{Failure, adventure, has_extension};
use crate::content::{Fault, Severity, under_folder};
use crate::tools::adventure::Adventure;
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
    let of = |severity| faults.iter().filter(|fault| fault.severity() == severity).count();
    let errors = of(Severity::Error);
    let warnings = count(of(Severity::Warning), "warning");
    let mut summary = format!("Found {} and {warnings}.", count(errors, "fault"));
    if of(Severity::Note) > 0 {
        summary +=
            &format!(" It left {} on what it cannot judge.", count(of(Severity::Note), "note"));
    }
    if errors == 0 && !args.json {
        out.line(&summary);
    }
    out.finish()?;
    if errors == 0 { Ok(()) } else { Err(Failure::Verdict(summary)) }
}

fn find_faults(args: &CheckArgs) -> Result<Vec<Fault>, Failure> {
    let world = &args.world;
    for folder in world.maps.iter().chain(&world.content) {
        under_folder(folder, "")?;
    }
    let mut builder = world.files()?;
    // Map files of one folder belong together. Those of two may share an id.
    let mut groups: BTreeMap<Option<&Path>, Vec<PathBuf>> = BTreeMap::new();
    let paths = Vec::from_iter(args.paths.iter().map(|named| adventure::locate(named)));
    for path in &paths {
        let is_manifest =
            path.file_name().is_some_and(|it| it.eq_ignore_ascii_case("adventure.ron"));
        if path.is_dir() || has_extension(path, "zip") {
            builder = Adventure::open(path)?.laid_over(builder);
            continue;
        }
        ensure_readable(path)?;
        if is_manifest {
            builder = Adventure::open(path.with_file_name("."))?.laid_over(builder);
        } else if has_extension(path, "ron") {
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
        faults = builder.clone().start(map).check();
    } else if groups.is_empty() {
        // Files that cannot be read at all are bad usage, and not a finding.
        builder.draft()?;
        faults = builder.check();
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
