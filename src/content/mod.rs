//! Definitions as plain data, and the readers that turn files into them.

mod amount;
mod defs;
mod diagnostics;
mod id;
mod load;
mod map_plan;
mod read;
mod score;
mod source;
mod table;
mod text;

pub use amount::{Chance, Exp, Level, Percent, Runes, Ticks};
pub use defs::*;
pub use diagnostics::{Fault, LoadError, Severity, did_you_mean};
pub use id::*;
pub use load::{
    AdventureFiles, BuiltinFiles, Content, ContentBuilder, CustomFiles, Definitions, Draft,
    Manifest, Recipe, Soundtrack, WrittenEntry, checksum, files_under, under_folder,
};
pub use map_plan::{Combat, MapPlan, Placement, Setting, Terrain, TerrainIndex, Thing, TileFlags};
pub use read::drawing::Drawing;
pub use read::mentions::{Mention, collect as collect_mentions};
pub use read::outline::{Outline, OutlineEntry};
pub use read::ron::{Entries, parse_whole as parse_ron};
pub use read::tidy::tidy_ron;
pub use read::tokens::{Token, has_no_code, tokens};
pub use score::{Note, Score, ScorePart};
pub use source::Source;
pub use text::{Text, capitalise, join_words, printable, subject};
