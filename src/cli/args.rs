use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::engine::rules::run::RunRequest;
use crate::save::daily_seed;

/// A roguelike in which death is a dream that you wake from.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Subcommands>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
pub enum Subcommands {
    /// Play in the terminal (the default)
    Play(PlayArgs),
    /// Run a script of commands, without a terminal
    Script(ScriptArgs),
    /// Make a small adventure of your own, to play and to change
    New {
        /// The folder to make
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Run every script under each path, with the adventure that holds it
    Test {
        /// A script, a folder, or an adventure's zip or name
        #[arg(value_name = "PATH", default_value = ".")]
        paths: Vec<PathBuf>,
    },
    /// Find the faults in maps and content; with no path, in the built-in game
    Check(CheckArgs),
    /// Write out the built-in maps/ and content/ to edit; overwrites nothing
    Export {
        /// The folder to write them in; it is made if need be
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Print the script that completes these commands in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
    /// Watch a recording or any other script
    Replay(ReplayArgs),
    /// Render a tune or a sound effect to a WAV file
    Sound(SoundArgs),
    /// Have a bot play whole games, and report on their balance
    Bot(BotArgs),
}

#[derive(Args)]
pub struct PlayArgs {
    /// An adventure to play: a folder, a zip, or the name of one that is installed
    #[arg(value_name = "ADVENTURE", conflicts_with = "adventure")]
    pub named: Option<PathBuf>,
    /// Start a new game at once
    #[arg(long)]
    pub new: bool,
    /// Go on from this save
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["new", "mode", "calling", "depth", "daily"])]
    pub load: Option<PathBuf>,
    /// Write down every action, as a script that replays the game
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Show the whole map, rolls and decisions, open a console and keep a log
    #[arg(long)]
    pub debug: bool,
    /// Play in lines of text, for screen readers and dumb terminals
    #[arg(long)]
    pub plain: bool,
    /// Draw with nothing but ASCII, whatever config.ron says
    #[arg(long)]
    pub ascii: bool,
    /// Make the first death the end of the game
    #[arg(long)]
    pub permadeath: bool,
    /// Play in silence, whatever config.ron says; so does setting DESIGNBORNE_NO_SOUND
    #[arg(long)]
    pub no_sound: bool,
    /// Let nothing move by itself, whatever config.ron says; so does setting DESIGNBORNE_NO_ANIMATION
    #[arg(long)]
    pub no_animation: bool,
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args)]
pub struct ReplayArgs {
    /// The recording
    pub file: PathBuf,
    /// Draw with nothing but ASCII, whatever config.ron says
    #[arg(long)]
    pub ascii: bool,
    /// Let nothing move but the game itself
    #[arg(long)]
    pub no_animation: bool,
    #[command(flatten)]
    pub world: WorldArgs,
}

#[derive(Args)]
pub struct ScriptArgs {
    /// The script, or - for standard input
    pub file: PathBuf,
    /// Print one JSON object a line, for every event, and end with the state
    #[arg(long)]
    pub json: bool,
    /// Answer each line at once, in JSON, for a program to play by
    #[arg(long, conflicts_with = "quiet")]
    pub live: bool,
    /// Print only what the script asks to see, as with `state`, `look` or `screen`
    #[arg(long)]
    pub quiet: bool,
    /// Go on from this save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "calling", "depth", "daily"])]
    pub load: Option<PathBuf>,
    /// Save the game here at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Write down every action, as a script that replays the game
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args)]
pub struct BotArgs {
    /// How many games to play, on seeds that count up from --seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Stop when this flag is set, instead of at any ending
    #[arg(long, value_name = "FLAG")]
    pub goal: Option<String>,
    /// How much care it takes
    #[arg(long, value_enum, default_value_t)]
    pub style: crate::tools::bot::Style,
    /// Print one JSON object a line, for every game, instead of the report
    #[arg(long)]
    pub json: bool,
    /// Forecast each command's danger, and add to the JSON how that compared with what happened
    #[arg(long, requires = "json")]
    pub audit: bool,
    /// Write a script that replays the game; of several, each gets its seed in the name
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A map, a content file, a folder of either, or an adventure's folder, zip or name
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print one JSON object a line, for every fault
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub world: WorldArgs,
}

#[derive(Args)]
pub struct SoundArgs {
    /// The tune or effect
    #[arg(required_unless_present = "list", requires = "out")]
    pub name: Option<String>,
    /// The file to write
    #[arg(long, value_name = "FILE.wav")]
    pub out: Option<PathBuf>,
    /// Add the parts that are heard at low health
    #[arg(long)]
    pub tense: bool,
    /// Name every tune and effect
    #[arg(long, conflicts_with_all = ["name", "out", "tense"])]
    pub list: bool,
    /// Lay a folder of content over the built-in content
    #[arg(long, value_name = "DIR")]
    pub content: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "World")]
pub struct WorldArgs {
    /// The same seed and commands give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Use this adventure: a folder, a zip, or the name of one that is installed
    #[arg(long, value_name = "PATH")]
    pub adventure: Option<PathBuf>,
    /// Start on this map
    #[arg(long, value_name = "ID|FILE")]
    pub map: Option<String>,
    /// Lay a folder of maps over the built-in ones
    #[arg(long, value_name = "DIR")]
    pub maps: Vec<PathBuf>,
    /// Lay a folder of content over the built-in content
    #[arg(long, value_name = "DIR")]
    pub content: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "One-life modes")]
pub struct RunArgs {
    /// Play a run of this mode: `night` is the Long Night
    #[arg(long, value_name = "ID", conflicts_with = "map")]
    pub mode: Option<String>,
    /// Begin the run as this calling
    #[arg(long, value_name = "ID")]
    pub calling: Option<String>,
    /// Add the first N of the mode's hardships
    #[arg(long, value_name = "N")]
    pub depth: Option<u64>,
    /// Play today's run, whose seed and calling come from the date in UTC
    #[arg(long, conflicts_with_all = ["seed", "calling", "depth", "map"])]
    pub daily: bool,
}

impl RunArgs {
    /// The seed that the flags ask for.
    pub fn seed(&self, world: &WorldArgs) -> Option<u64> {
        self.daily.then(daily_seed).or(world.seed)
    }

    pub fn request(&self) -> RunRequest {
        let Self { mode, calling, depth, daily } = self;
        RunRequest { mode: mode.clone(), calling: calling.clone(), depth: *depth, is_daily: *daily }
    }
}
