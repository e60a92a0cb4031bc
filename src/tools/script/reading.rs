//! Reads a script and the files that it includes, and checks their syntax.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::preamble::Preamble;
use super::statement::Statement;
use super::vocabulary::Ids;
use super::{Script, parse};
use crate::content::{Fault, LoadError, Source};

const DEEPEST_INCLUDE: usize = 16;
const MOST_INCLUDES: usize = 1000;
const MOST_INCLUDED_BYTES: usize = 16 << 20;

/// A part of one file.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Excerpt {
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    pub fn fault(&self, message: impl AsRef<str>) -> Fault {
        self.source.fault(self.span.clone(), message)
    }

    /// The text as the name of a file, from the folder that its own file is in.
    pub fn path_beside(&self) -> PathBuf {
        Path::new(&self.source.name).with_file_name(self.text().replace('\\', "/"))
    }
}

/// Reads the file at a path. An adventure's zip has one of its own.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<Source, Fault>;

/// Only an ordinary file is read, since a pipe or a terminal could keep the script waiting.
pub fn read_from_disk(path: &Path) -> Result<Source, Fault> {
    if path.exists() && !path.is_file() {
        let name = path.display().to_string();
        return Err(Fault::in_file(&name, &format!("{name} is not a file")));
    }
    Source::read(path)
}

pub fn script(source: Source, read_file: ReadFile<'_>) -> Result<Script, LoadError> {
    let mut reader = Reader {
        read_file,
        script: Script { parts: Vec::new(), preamble: Preamble::default() },
        open: Vec::new(),
        has_begun: false,
        includes: 0,
        included_bytes: 0,
        faults: Vec::new(),
    };
    reader.add(Arc::new(source));
    LoadError::unless_empty(reader.faults).map(|()| reader.script)
}

struct Reader<'a> {
    read_file: ReadFile<'a>,
    script: Script,
    /// The files that are being read, each included by the one before it.
    open: Vec<Arc<Source>>,
    /// Whether a command has been met, after which there can be no opening line.
    has_begun: bool,
    includes: usize,
    included_bytes: usize,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn add(&mut self, source: Arc<Source>) {
        let excerpt = |span| Excerpt { source: Arc::clone(&source), span };
        self.open.push(Arc::clone(&source));
        let mut part_start = 0;
        for (text, line) in parse::lines(&source, &source.text, Ids::Skipped) {
            match line {
                Ok(Statement::Opening(_)) if self.has_begun => {
                    let fault = source.fault_at(text, "this can only stand at the top");
                    self.faults.push(fault.with_help("move it above the first command"));
                }
                Ok(Statement::Opening(line)) => self.script.preamble.add(line, &source),
                Ok(Statement::Include(name)) => {
                    let line = source.span_of(text);
                    self.script.parts.push(excerpt(part_start..line.start));
                    part_start = line.end;
                    match self.read(&excerpt(name)) {
                        Ok(included) => self.add(Arc::new(included)),
                        Err(fault) => self.faults.push(fault),
                    }
                }
                Ok(_) => self.has_begun = true,
                Err(fault) => self.faults.push(fault),
            }
            if self.faults.len() >= LoadError::MAX_FAULTS || self.is_past_a_limit() {
                break;
            }
        }
        self.script.parts.push(excerpt(part_start..source.text.len()));
        self.open.pop();
    }

    fn is_past_a_limit(&self) -> bool {
        self.includes > MOST_INCLUDES || self.included_bytes > MOST_INCLUDED_BYTES
    }

    fn read(&mut self, name: &Excerpt) -> Result<Source, Fault> {
        let beside = (self.read_file)(&name.path_beside());
        let included =
            beside.or_else(|fault| (self.read_file)(Path::new(name.text())).or(Err(fault)));
        let included = included.map_err(|fault| match fault.line() {
            Some(_) => fault,
            None => name.fault(fault.message()).with_help("name it from the folder of this script"),
        })?;
        // Two paths may name one file, so files are known by their name and their text.
        let file_name =
            |source: &Source| Path::new(&source.name).file_name().map(ToOwned::to_owned);
        let is_same = |open: &Arc<Source>| {
            file_name(open) == file_name(&included) && open.text == included.text
        };
        if let Some(first) = self.open.iter().position(is_same) {
            let names = self.open[first..].iter().map(|open| open.name.as_str());
            let cycle = Vec::from_iter(names.chain([name.text()])).join(" -> ");
            let fault = name.fault(format!("these scripts include each other in a cycle: {cycle}"));
            return Err(fault.with_help("remove one of the includes"));
        }
        self.includes += 1;
        self.included_bytes += included.text.len();
        if self.is_past_a_limit() {
            return Err(
                name.fault("this script includes more than the limit of 1,000 files or 16 MiB")
            );
        } else if self.open.len() > DEEPEST_INCLUDE {
            return Err(name.fault("this include is deeper than the limit of 16 levels"));
        }
        Ok(included)
    }
}
