//! Standard output and error, which may be closed at any time.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use super::Failure;

/// Buffered lines. After the first error it writes nothing more.
pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    error: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, io::stdout().lock()), error: None }
    }

    pub fn is_open(&self) -> bool {
        self.error.is_none()
    }

    pub fn line(&mut self, line: impl Display) {
        if self.is_open() {
            self.error = writeln!(self.out, "{line}").err();
        }
    }

    pub fn json(&mut self, value: &impl Serialize) {
        if self.is_open() {
            self.error = serde_json::to_writer(&mut self.out, value).err().map(io::Error::from);
            self.line("");
        }
    }

    pub fn flush(&mut self) {
        if self.is_open() {
            self.error = self.out.flush().err();
        }
    }

    /// A reader that has gone away is no failure.
    pub fn finish(mut self) -> Result<(), Failure> {
        match self.error.take().or_else(|| self.out.flush().err()) {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Unusable(format!("error: cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }
}

pub fn complain(complaint: &impl Display) {
    // With standard error gone there is nobody left to tell.
    _ = writeln!(io::stderr(), "{complaint}");
}
