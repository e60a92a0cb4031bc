//! The save file: one RON value, whose first lines can be read without the rest.
//!
//! ```text
//! (
//! version: 2,
//! checksum: "…",   of all the lines that follow
//! label: (…),
//! custom: (…),
//! levels: {…},     the generated levels that were visited
//! world: (…),
//! dice: (…),
//! )
//! ```

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{atomic, migrate, outputs};
use crate::content::{
    Content, ContentBuilder, CustomFiles, Fault, Kind, LoadError, Name, Source, Text, checksum,
    collect_mentions,
};
use crate::engine::game::Game;
use crate::engine::rules::reconcile;
use crate::engine::world::{Dice, World};
use crate::mapgen::Floorplans;
use crate::text::missing;

const VERSION: u32 = 2;
/// A save carries its custom maps, so it may be larger than any one of them.
const MAX_BYTES: usize = 64 << 20;
/// Enough for the lines up to the label.
const HEAD_BYTES: u64 = 8192;

/// What a list of saves shows, and what the menus remember. None of it is part of the game's hash.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// Tells the saves of one game from those of another.
    pub game: Text,
    pub hero: Text,
    /// Given by the player. Empty for a suspended game.
    pub name: Text,
    pub place: Text,
    /// The names of a run's mode and calling. Any other game has neither.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub mode: Text,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub calling: Text,
    /// The name of the adventure, if the game is of one.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub adventure: Text,
    /// The hero's, or in a run the one that has been reached.
    pub level: u32,
    pub turn: u64,
    pub seconds_played: u64,
    /// Since 1970.
    pub saved_at: i64,
    /// The named save that "back to the last save" means.
    pub last_save: Option<PathBuf>,
    /// The id of the quest that the player has picked to follow, in place of the newest.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub picked_quest: Text,
}

impl Label {
    /// A label must fit in the top of its file.
    pub(super) fn short(name: &str) -> Text {
        name.chars().take(100).collect::<String>().into()
    }

    /// With the game's own figures brought up to date.
    fn describing(&self, game: &Game) -> Self {
        let view = game.view();
        let short = Self::short;
        let reached = view.run_level().map(|level| level.index as u32 + 1);
        Self {
            place: short(&view.world.map.plan().name),
            mode: short(view.mode().map_or("", |mode| &mode.name)),
            calling: short(view.calling().map_or("", |calling| &calling.name)),
            level: reached.unwrap_or(view.world.player().level.get()),
            turn: game.turn(),
            ..self.clone()
        }
    }
}

/// A save that has been read, and not yet fitted to any content.
#[derive(Deserialize)]
pub struct Save {
    #[serde(skip)]
    file: String,
    pub label: Label,
    custom: CustomFiles,
    /// Version 1 has none.
    #[serde(default)]
    levels: Floorplans,
    world: World,
    dice: Dice,
    /// Every id in the save.
    #[serde(skip)]
    named: BTreeSet<(Kind, Name)>,
}

impl Save {
    pub fn text(game: &Game, label: &Label) -> String {
        fn field(name: &str, value: &impl Serialize) -> String {
            format!("{name}: {},\n", ron::to_string(value).expect("a game is plain data"))
        }
        let view = game.view();
        let fields = [
            field("label", &label.describing(game)),
            field("custom", &view.content.custom_files()),
            field("levels", &reconcile::floorplans(view.content, view.world)),
            field("world", view.world),
            field("dice", game.dice()),
        ];
        seal(&(fields.concat() + ")\n"))
    }

    /// Replaces the file whole, and keeps the one before beside it.
    pub fn write(path: &Path, game: &Game, label: &Label) -> io::Result<()> {
        let text = Self::text(game, label);
        if text.len() > MAX_BYTES {
            return Err(io::Error::new(
                io::ErrorKind::FileTooLarge,
                "the save would be larger than the limit of 64 MiB",
            ));
        }
        atomic::write(path, text.as_bytes(), true)
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::parse(&Source::read_at_most(path, MAX_BYTES)?).map_err(|fault| {
            let previous = atomic::previous(path);
            match fault.help() {
                None if previous.exists() => {
                    fault.with_help(format!("the save before it is {}", previous.display()))
                }
                _ => fault,
            }
        })
    }

    /// Reads only the top of the file.
    pub fn read_label(path: &Path) -> Result<Label, Fault> {
        let name = path.display().to_string();
        let head = outputs::head(path, HEAD_BYTES)?;
        let head = String::from_utf8_lossy(&head);
        let head = head.trim_start_matches('\u{feff}').trim_start();
        check_version(&name, head)?;
        head_field(head, 3, "label").ok_or_else(|| damaged(&name, "its label cannot be read"))
    }

    fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        Self::parse(&Source::decode_at_most("save", bytes, MAX_BYTES)?)
    }

    fn parse(source: &Source) -> Result<Self, Fault> {
        let name = &source.name;
        let text = source.text.trim_start();
        let version = check_version(name, text)?;
        let body = text.splitn(4, '\n').nth(3).unwrap_or_default();
        if head_field::<String>(text, 2, "checksum") != Some(checksum([body])) {
            return Err(damaged(name, "it was cut short or changed since it was written"));
        }
        let (save, mut mentions) = collect_mentions(source, || ron::from_str::<Self>(text));
        let mut save = save.map_err(|error| damaged(name, &error.to_string()))?;
        if version == 1 {
            let visited = save.world.elsewhere.keys().chain([&save.world.map.id]);
            let levels = migrate::levels(body, save.world.seed, visited.map(|id| id.cast()));
            let (levels, more) = collect_mentions(source, || migrate::syntax().from_str(&levels));
            save.levels = levels.map_err(|error| damaged(name, &error.to_string()))?;
            mentions.extend(more);
        }
        for level in save.levels.values() {
            level.check().map_err(|why| damaged(name, why))?;
        }
        let named = mentions.into_iter().map(|mention| (mention.kind, mention.name)).collect();
        Ok(Self { file: name.clone(), named, ..save })
    }

    /// The saved game, on the files that it carries with those of `content` laid over them.
    pub fn into_game(self, content: ContentBuilder) -> Result<Game, LoadError> {
        let content: Content = content.over(self.custom).build()?;
        let notices = missing::notices(&content.0, &self.world, &self.levels, &self.named);
        let game = Game::restore(&content, self.world, self.dice, &self.levels)
            .map_err(|why| damaged(&self.file, &why.to_string()))?;
        Ok(game.with_notices(notices))
    }
}

/// Puts the opening lines on the rest of a save.
fn seal(body: &str) -> String {
    format!("(\nversion: {VERSION},\nchecksum: \"{}\",\n{body}", checksum([body]))
}

fn head_field<T: DeserializeOwned>(text: &str, line: usize, name: &str) -> Option<T> {
    let value = text.lines().nth(line)?.trim().strip_prefix(name)?.strip_prefix(':')?;
    ron::from_str(value.strip_suffix(',')?).ok()
}

fn check_version(name: &str, text: &str) -> Result<u64, Fault> {
    match head_field::<u64>(text, 1, "version") {
        Some(version) if version > VERSION.into() => {
            let message = format!(
                "this save is from a newer Designborne: its format is version {version}, and this one reads up to {VERSION}"
            );
            Err(Fault::in_file(name, &message).with_help("update the game to open it"))
        }
        Some(version @ 1..) => Ok(version),
        _ => {
            Err(Fault::in_file(name, "this is not a Designborne save, or its beginning is damaged"))
        }
    }
}

fn damaged(name: &str, how: &str) -> Fault {
    Fault::in_file(name, &format!("this save is damaged: {how}"))
}

impl Game {
    /// The text of a save file. It carries any custom maps and content.
    pub fn save(&self) -> String {
        Save::text(self, &Label::default())
    }

    /// Opens the text of a save file, with the files of `content` laid over those that it carries.
    pub fn load(save: impl AsRef<[u8]>, content: ContentBuilder) -> Result<Self, LoadError> {
        Save::decode(save.as_ref())?.into_game(content)
    }

    /// What the player must be told if this game goes on under `content`.
    pub(crate) fn notices_under(&self, content: &Content) -> Result<Vec<String>, Fault> {
        let save = Save::decode(self.save().as_bytes())?;
        Ok(missing::notices(&content.0, &save.world, &save.levels, &save.named))
    }
}
