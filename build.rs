//! Lists where each built-in definition lies in its file, so that the game can start without
//! reading them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[expect(dead_code, reason = "the game uses the rest")]
#[path = "src/content/read/skim.rs"]
mod skim;

use skim::punctuation;

fn main() -> io::Result<()> {
    // `include_dir` notices neither new nor edited files by itself.
    println!("cargo::rerun-if-changed=maps");
    println!("cargo::rerun-if-changed=content");

    let mut rows = Vec::new();
    list(Path::new("content"), "content", &mut rows)?;
    rows.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("contents.rs"), format!("&[{}]", rows.concat()))
}

/// Adds a row for each table at or under `path`. What is wrong with a file is for the game to say.
fn list(path: &Path, name: &str, rows: &mut Vec<String>) -> io::Result<()> {
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            list(&entry.path(), &format!("{name}/{}", entry.file_name().display()), rows)?;
        }
    } else if let Ok(text) = fs::read_to_string(path)
        && let Some(entries) = entries(&text)
    {
        let start = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        let places = entries.iter().map(|&(id, it)| (id, start(it)..start(it) + it.len()));
        rows.push(format!("({name:?}, &{:?}),\n", Vec::from_iter(places)));
    }
    Ok(())
}

/// The keys of a table and the text of each value, found without parsing them. `None` unless it is
/// plainly written.
fn entries(text: &str) -> Option<Vec<(&str, &str)>> {
    fn without_comments(mut text: &str) -> &str {
        while let Some(comment) = text.trim_start().strip_prefix("//") {
            text = comment.split_once('\n').map_or("", |(_, rest)| rest);
        }
        text.trim_start()
    }
    let body = without_comments(text).strip_prefix('{')?;
    let (mut entries, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, mark) in punctuation(body) {
        match (mark, depth) {
            (b',' | b'}', 0) => {
                let entry = without_comments(&body[start..at]);
                if !entry.is_empty() {
                    let (key, rest) = entry.strip_prefix('"')?.split_once('"')?;
                    entries.push((key, rest.strip_prefix(':').filter(|_| !key.contains('\\'))?));
                }
                if mark == b'}' {
                    return without_comments(&body[at + 1..]).is_empty().then_some(entries);
                }
                start = at + 1;
            }
            (b',', _) => {}
            (b'(' | b'[' | b'{', _) => depth += 1,
            _ => depth = depth.checked_sub(1)?,
        }
    }
    None
}
