//! Mistakes in files: where they are, what is wrong and how to mend it.

use std::cmp::Reverse;
use std::ops::Range;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::printable;

/// Characters kept on each side of a fault when its line is quoted.
const CONTEXT: usize = 200;
const MAX_MESSAGE: usize = 400;
/// Edit distance is slow, so it is worked out for no more names than this.
const SHORTLIST: usize = 200;

/// How much a fault matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// The files cannot be loaded, or the game cannot be played through.
    Error,
    /// The game plays, though perhaps not as it was meant to.
    Warning,
    /// Nothing is known to be wrong, but `check` cannot judge this.
    Note,
}

/// One mistake in one file. It prints with the source line and a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    severity: Severity,
    file: String,
    message: String,
    help: Option<String>,
    quote: Option<Quote>,
    /// Whole lines that are printed under it.
    surroundings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Quote {
    line: usize,
    column: usize,
    excerpt: String,
    marked: Range<usize>,
}

impl Fault {
    pub(crate) fn in_file(file: &str, message: &str) -> Self {
        let message = printable(&message.chars().take(MAX_MESSAGE).collect::<String>());
        Self(Box::new(Details {
            severity: Severity::Error,
            file: printable(file),
            message,
            help: None,
            quote: None,
            surroundings: Vec::new(),
        }))
    }

    pub(crate) fn unreadable(file: &str, error: &io::Error) -> Self {
        let help = match error.kind() {
            io::ErrorKind::NotFound => "check the spelling, and the folder that you are in",
            io::ErrorKind::IsADirectory => "name a file within this folder",
            io::ErrorKind::NotADirectory => "name a folder, not a file",
            _ => "",
        };
        Self::in_file(file, &format!("cannot read {file}: {error}")).with_help(help)
    }

    pub(crate) fn at(file: &str, text: &str, span: Range<usize>, message: &str) -> Self {
        let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let rest = &rest[..rest.floor_char_boundary(CONTEXT)];
        let rest = rest.split(['\n', '\r']).next().unwrap_or_default();
        let (marked, after) = rest.split_at(rest.floor_char_boundary(span.len()));

        let lead = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let [lead, marked, after] = [lead, marked, after].map(printable);
        let mut fault = Self::in_file(file, message);
        fault.0.quote = Some(Quote {
            line,
            column: before.chars().count() + 1,
            marked: lead.len()..lead.len() + marked.len(),
            excerpt: lead + &marked + &after,
        });
        fault
    }

    pub(crate) fn with_help(mut self, help: impl AsRef<str>) -> Self {
        self.0.help = Some(printable(help.as_ref())).filter(|help| !help.is_empty());
        self
    }

    pub(crate) fn with_surroundings(mut self, lines: Vec<String>) -> Self {
        self.0.surroundings = lines.iter().map(|line| printable(line)).collect();
        self
    }

    pub(crate) fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    /// Whether it is an error, or only a warning or a note.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// On one line, without the source.
    pub(crate) fn brief(&self) -> String {
        let line = self.line().map_or(String::new(), |line| format!(":{line}"));
        let help = self.help().map_or(String::new(), |help| format!(" ({help})"));
        format!("{}{line}: {}{help}", self.file(), self.message())
    }

    /// The file's path, or the name that its text was given under.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// Counted from 1. `None` for a fault of the whole file.
    pub fn line(&self) -> Option<usize> {
        self.0.quote.as_ref().map(|quote| quote.line)
    }

    /// In characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.quote.as_ref().map(|quote| quote.column)
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// A likely mend.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { severity, file, message, help, quote, surroundings } = &*self.0;
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(message));
        let Some(quote) = quote else {
            group = group.element(Origin::path(file));
            group = group.elements(help.iter().map(|help| Level::HELP.message(help)));
            return f.write_str(&Renderer::plain().render(&[group]));
        };
        let caret = AnnotationKind::Primary.span(quote.marked.clone()).label(help.as_deref());
        let snippet = Snippet::source(&quote.excerpt).line_start(quote.line).annotation(caret);
        let rendered = Renderer::plain().render(&[group.element(snippet)]);
        // The renderer would count the column within the excerpt, so the place is written here.
        let (title, body) = rendered.split_once('\n').unwrap_or((&rendered, ""));
        let indent = quote.line.to_string().len();
        write!(f, "{title}\n{:indent$}--> {file}:{}:{}\n{body}", "", quote.line, quote.column)?;
        surroundings.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}

impl std::error::Error for Fault {}

/// Why files could not be loaded: one fault or more.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n\n"))]
pub struct LoadError(Vec<Fault>);

impl LoadError {
    /// Finding a fault's line takes time, so a reader stops after this many in one file.
    pub(crate) const MAX_FAULTS: usize = 50;

    pub(crate) fn unless_empty(faults: Vec<Fault>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }

    pub(crate) fn ending_with(mut faults: Vec<Fault>, last: Fault) -> Self {
        faults.push(last);
        Self(faults)
    }

    /// Never empty.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }
}

impl From<Fault> for LoadError {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

/// Offers the known name that is nearest to `written`, or nothing if none is close.
pub fn did_you_mean<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let written: String = written.to_lowercase().chars().take(100).collect();
    let length = written.chars().count();
    let most_edits = (length / 3).clamp(1, 3);
    // Slips of the hand come first, and then names of which a whole part was written.
    let gap = |name: &'a str| {
        let lower = name.to_lowercase();
        let edits = strsim::damerau_levenshtein(&written, &lower);
        let is_slip = edits <= most_edits && edits < length.max(lower.len());
        let is_part = length >= 3 && lower.contains(&written)
            || lower.len() >= 4 && written.contains(&lower) && length <= 2 * lower.len();
        (is_slip || is_part).then_some((!is_slip, edits, name))
    };
    let mut known: Vec<&str> = known.into_iter().collect();
    if known.len() > SHORTLIST {
        known.sort_by_cached_key(|name| Reverse(shared_ends(&written, name)));
    }
    let close = known.into_iter().take(SHORTLIST).filter_map(gap);
    let nearest = close.min_by_key(|&(is_far, edits, _)| (is_far, edits));
    nearest.map_or_else(String::new, |(.., name)| format!("did you mean \"{name}\"?"))
}

/// How many bytes two names have in common at their start and at their end.
fn shared_ends(one: &str, other: &str) -> usize {
    let is_alike = |(a, b): &(u8, u8)| a == b;
    one.bytes().zip(other.bytes()).take_while(is_alike).count()
        + one.bytes().rev().zip(other.bytes().rev()).take_while(is_alike).count()
}
