//! A named text, and the one place where bytes become text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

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
        Self::decode_at_most(name, bytes, limit)
    }

    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        Self::decode_at_most(name, bytes, MAX_BYTES)
    }

    pub fn decode_at_most<'a>(
        name: &str,
        bytes: impl Into<Cow<'a, [u8]>>,
        limit: usize,
    ) -> Result<Self, Fault> {
        let bytes = bytes.into();
        if bytes.len() > limit {
            return Err(too_large(name, limit));
        }
        let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
        let (text, garbled) = if encoding == UTF_8 {
            let mut bytes = bytes.into_owned();
            bytes.drain(..mark);
            utf8_in_place(bytes)
        } else {
            let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
            let garbled = text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed);
            (text.into_owned(), garbled)
        };
        let text = with_line_feeds(text).into();
        let source = Self { name: printable(name), text, is_builtin: false };
        // Zero bytes are how UTF-16 looks without its byte-order mark.
        match garbled.or_else(|| source.text.find('\0')) {
            Some(at) => Err(source
                .fault(at..at, "this is not UTF-8 text")
                .with_help("save the file as UTF-8")),
            _ => Ok(source),
        }
    }

    /// A file that was built into the binary. Plain UTF-8 is used where it lies.
    pub fn embedded(name: &str, bytes: Cow<'static, [u8]>) -> Result<Self, Fault> {
        let text = if let Cow::Borrowed(bytes) = bytes
            && let Ok(text) = std::str::from_utf8(bytes)
        {
            text.trim_start_matches('\u{feff}').into()
        } else {
            Self::decode(name, &bytes)?.text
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

/// The text, with no copy made. If it is garbled: where, and only as much as a fault quotes.
fn utf8_in_place(mut bytes: Vec<u8>) -> (String, Option<usize>) {
    let sound = Encoding::utf8_valid_up_to(&bytes);
    let rest = String::from_utf8_lossy(&bytes[sound..bytes.len().min(sound + 200)]).into_owned();
    bytes.truncate(sound);
    (String::from_utf8(bytes).unwrap_or_default() + &rest, (!rest.is_empty()).then_some(sound))
}

/// A carriage return that stands alone ends a line too.
fn with_line_feeds(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut bytes = text.into_bytes();
    for at in 0..bytes.len() {
        if bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
            bytes[at] = b'\n';
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

fn too_large(name: &str, limit: usize) -> Fault {
    Fault::in_file(name, &format!("this file is larger than the limit of {} MiB", limit >> 20))
}
