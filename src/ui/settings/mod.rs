//! The player's options, kept in `config.ron`.

mod document;
mod store;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::keys::Keymap;
use crate::audio::Volume;
use crate::content::{Fault, Source, Text, has_no_code, parse_ron, tidy_ron};
use crate::save::Home;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// Offered for each new game.
    pub name: Text,
    pub colours: Colours,
    /// Draw with nothing but ASCII.
    pub ascii: bool,
    /// Keep apart the colours that red-green blindness confuses.
    pub colour_blind: bool,
    /// Explain things the first time that they come up.
    pub hints: bool,
    pub mouse: bool,
    pub sound: bool,
    pub music_volume: Volume,
    pub effects_volume: Volume,
    pub animation: bool,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: "Dreamer".into(),
            colours: Colours::Auto,
            ascii: false,
            colour_blind: false,
            hints: true,
            mouse: true,
            sound: true,
            music_volume: Volume::FULL.moved(-30),
            effects_volume: Volume::FULL.moved(-20),
            animation: true,
            keys: Keymap::usual().clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Colours {
    Auto,
    True,
    Palette256,
    Palette16,
    None,
}

impl Colours {
    const ALL: [Self; 5] = [Self::Auto, Self::True, Self::Palette256, Self::Palette16, Self::None];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl From<Colours> for &str {
    fn from(colours: Colours) -> Self {
        ["auto", "true", "256", "16", "none"][colours as usize]
    }
}

impl TryFrom<String> for Colours {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        let known =
            Self::ALL.into_iter().find(|&colours| word.trim().eq_ignore_ascii_case(colours.into()));
        known.ok_or("unknown colours; write \"auto\", \"true\", \"256\", \"16\" or \"none\"")
    }
}

/// The settings in use, and the file that they belong in.
pub struct Config {
    pub settings: Settings,
    path: PathBuf,
    /// Why the file could not be used.
    pub fault: Option<Fault>,
}

impl Config {
    pub fn load(home: &Home) -> Self {
        Self::read(home.config_file())
    }

    fn read(path: PathBuf) -> Self {
        let read = if path.exists() {
            Source::read(&path).and_then(|source| parse(&tidy_ron(source)))
        } else {
            Ok(Settings::default())
        };
        let fault = read.as_ref().err().cloned();
        Self { settings: read.unwrap_or_default(), path, fault }
    }

    /// The change holds for now even if it cannot be stored, in which case this says why.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), String> {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before {
            return Ok(());
        }
        store::store(&self.path, &before, &self.settings)
            .map_err(|error| format!("Not stored in {}: {error}.", self.path.display()))
    }
}

pub(super) fn parse(source: &Source) -> Result<Settings, Fault> {
    /// Read first, since a newer file may have fields that this version would call mistakes.
    #[derive(Deserialize)]
    struct Head {
        #[serde(default)]
        version: u32,
    }
    if has_no_code(&source.text) {
        return Ok(Settings::default());
    }
    if parse_ron::<Head>(source).is_ok_and(|head| head.version > VERSION) {
        return Err(Fault::in_file(&source.name, "these settings are from a newer Designborne"));
    }
    parse_ron(source).map(|settings| Settings { version: VERSION, ..settings })
}
