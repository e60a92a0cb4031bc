//! A named text, and the one place where bytes become text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::{Fault, printable};

const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: Cow<'static, str>,
    pub is_builtin: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::read_at_most(path, MAX_BYTES)
    }

    pub fn read_at_most(path: &Path, limit: usize) -> Result<Self, Fault> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Fault::unreadable(&name, &error))?;
        if file.metadata().is_ok_and(|found| found.len() > limit as u64) {
            return Err(too_large(&name, limit));
        }
        Self::read_up_to(&name, file, limit)
    }

    pub fn read_from(name: &str, reader: impl Read) -> Result<Self, Fault> {
        Self::read_up_to(name, reader, MAX_BYTES)
    }

    fn read_up_to(name: &str, reader: impl Read, limit: usize) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        let read = reader.take(limit as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| Fault::unreadable(name, &error))?;
        Self::decode_at_most(name, &bytes, limit)
    }

    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        Self::decode_at_most(name, bytes, MAX_BYTES)
    }

    pub fn decode_at_most(name: &str, bytes: &[u8], limit: usize) -> Result<Self, Fault> {
        if bytes.len() > limit {
            return Err(too_large(name, limit));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source =
            Self { name: printable(name), text: text.into_owned().into(), is_builtin: false };
        let garbled = source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed);
        // Zero bytes are how UTF-16 looks without its byte-order mark.
        match garbled.or_else(|| source.text.find('\0')) {
            Some(at) => Err(source
                .fault(at..at, "this is not UTF-8 text")
                .with_help("save the file as UTF-8")),
            _ => Ok(source),
        }
    }

    /// A file that was built into the binary. Plain UTF-8 is used where it lies.
    pub fn embedded(name: &str, bytes: &'static [u8]) -> Result<Self, Fault> {
        let text = match std::str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').into(),
            Err(_) => Self::decode(name, bytes)?.text,
        };
        Ok(Self { name: name.into(), text, is_builtin: true })
    }

    /// Where `part`, which is a slice of this text, lies in it.
    pub fn span_of(&self, part: &str) -> Range<usize> {
        let start = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        if start > self.text.len() { 0..0 } else { start..start + part.len() }
    }

    pub fn fault(&self, span: Range<usize>, message: impl AsRef<str>) -> Fault {
        Fault::at(&self.name, &self.text, span, message.as_ref())
    }

    /// A fault that points at `part`, a slice of this text.
    pub fn fault_at(&self, part: &str, message: impl AsRef<str>) -> Fault {
        self.fault(self.span_of(part), message)
    }
}

fn too_large(name: &str, limit: usize) -> Fault {
    Fault::in_file(name, &format!("this file is larger than the limit of {} MiB", limit >> 20))
}
