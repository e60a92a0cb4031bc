//! `designborne export`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use super::output::{Output, quoted};
use crate::content::{BuiltinFiles, printable};

pub fn run(folder: &Path) -> Result<(), Failure> {
    let mut out = Output::new();
    let mut written = 0;
    let mut kept = 0;
    let shown = |path: &Path| printable(&path.display().to_string());
    for source in BuiltinFiles::get()?.sources() {
        let path = folder.join(&source.name);
        let is_new =
            write_new(&path, source.text.as_bytes()).map_err(Failure::unwritable(&path))?;
        if is_new {
            written += 1;
        } else {
            kept += 1;
            out.line(format!("Kept {}, which was already there.", shown(&path)));
        }
    }
    out.line(format!("Files written: {written}. Kept: {kept}."));
    out.line(format!("To play them: designborne {}", quoted(folder)));
    out.finish()
}

/// Returns whether the file was written, which it is not if something has its name.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        created => created?,
    };
    // Half a file would be kept by the next export.
    file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))?;
    Ok(true)
}
