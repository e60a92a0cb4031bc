//! Definitions as plain data, and the readers that turn files into them.

mod amount;
mod defs;
mod fault;
mod id;
mod library;
mod map_plan;
mod reader;
mod score;
mod source;
mod table;
mod text;

pub use amount::{Chance, Exp, Level, Percent, Runes, Ticks};
pub use defs::*;
pub use fault::{Fault, LoadError, Severity, did_you_mean};
pub use id::*;
pub use library::{
    Content, ContentBuilder, CustomFiles, Draft, Library, Recipe, Soundtrack, builtin_files,
    checksum, under_folder,
};
pub use map_plan::{Combat, MapPlan, Placement, Setting, Terrain, TerrainIndex, Thing, Traits};
pub use reader::map::Drawing;
pub use reader::mentions::{Mention, collect as collect_mentions};
pub use reader::ron::{Entries, parse_whole as parse_ron};
pub use score::{Musician, Note, Score};
pub use source::Source;
pub use text::{Text, capitalise, join_words, printable, subject};
