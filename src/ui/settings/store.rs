//! Writes a change into `config.ron` as the file is now, so that its comments stay, and so do
//! the changes that another window or an editor has made since it was read.

use std::path::Path;
use std::{fs, io};

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::document::Document;
use super::{Settings, parse};
use crate::content::{Source, has_no_code, tidy_ron};
use crate::save::write_atomically;
use crate::ui::keys::{ACTIONS, Keymap};

const KEYS: &str = "keys";

/// Stores the options in which `after` differs from `before`, and no others.
pub fn store(path: &Path, before: &Settings, after: &Settings) -> io::Result<()> {
    let (mut file, stored) = read(path)?;
    let old = to_document(before)?;
    for (option, value) in to_document(after)?.entries() {
        if option != KEYS && old.get(&option) != Some(value) {
            file.set(&option, value);
        }
    }
    if before.keys != after.keys {
        let keys = merged(&stored.keys, &before.keys, &after.keys);
        write_keys(&mut file, &stored.keys, &keys)?;
    }
    // A file that could not be read back would cost the player all their settings.
    let source = Source::decode("config.ron", file.0.as_bytes());
    source.and_then(|it| parse(&it)).map_err(|fault| io::Error::other(fault.brief()))?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, file.0.as_bytes(), true)
}

/// A file with a mistake in it is never written, so that nothing in it is lost.
fn read(path: &Path) -> io::Result<(Document, Settings)> {
    let mistake = |_| io::Error::other("it has a mistake to mend first");
    let mut comments = String::new();
    if path.exists() {
        let source = tidy_ron(Source::read(path).map_err(mistake)?);
        if !has_no_code(&source.text) {
            let stored = parse(&source).map_err(mistake)?;
            return Ok((Document(source.text.into_owned()), stored));
        }
        comments = source.text.trim().lines().flat_map(|line| [line, "\n"]).collect();
    }
    let usual = Settings::default();
    Ok((Document(comments + &to_document(&usual)?.0 + "\n"), usual))
}

fn to_document(value: &impl Serialize) -> io::Result<Document> {
    let text = ron::ser::to_string_pretty(value, PrettyConfig::new().compact_arrays(true));
    text.map(Document).map_err(io::Error::other)
}

/// The stored keys, with each action that was changed as it is in `after`.
fn merged(stored: &Keymap, before: &Keymap, after: &Keymap) -> Keymap {
    let mut keys = stored.clone();
    for intent in ACTIONS.iter().map(|action| action.intent) {
        if !before.keys(intent).eq(after.keys(intent)) {
            for chord in Vec::from_iter(keys.keys(intent)) {
                keys.unbind(chord);
            }
            // `bind` puts a key first, so they are bound in reverse.
            for chord in Vec::from_iter(after.keys(intent)).into_iter().rev() {
                keys.bind(chord, intent);
            }
        }
    }
    keys
}

fn write_keys(file: &mut Document, stored: &Keymap, keys: &Keymap) -> io::Result<()> {
    let text = file.get(KEYS).filter(|&text| text != "{}");
    let mut listed = Document(text.unwrap_or("{\n    }").to_owned());
    let non_default = to_document(keys)?;
    for action in ACTIONS {
        let has_changed = !stored.keys(action.intent).eq(keys.keys(action.intent));
        match non_default.get(action.name) {
            Some(list) if has_changed || listed.get(action.name).is_none() => {
                listed.set(action.name, list)
            }
            None if has_changed => listed.remove(action.name),
            _ => {}
        }
    }
    file.overwrite(KEYS, &listed.0);
    Ok(())
}
