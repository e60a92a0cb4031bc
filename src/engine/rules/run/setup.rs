//! Checks what was asked for at the start of a run.

use crate::content::{CallingId, Definitions, Fault, ModeId, join_words};
use crate::engine::world::RunSetup;
use crate::mapgen::layout::Dice;
use crate::mapgen::run::Depth;

/// What a player or a script has asked for. Nothing in it has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunRequest {
    pub mode: Option<String>,
    pub calling: Option<String>,
    pub depth: Option<u64>,
    /// The daily run needs no mode to be named: it is of the first.
    pub is_daily: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("unknown mode \"{0}\"")]
    UnknownMode(ModeId),
    #[error("unknown calling \"{0}\"")]
    UnknownCalling(CallingId, ModeId),
    #[error("there is no depth {0}")]
    NoSuchDepth(u64, ModeId),
    #[error("a calling or a depth needs a mode")]
    NoMode,
}

impl SetupError {
    /// The name of the flag, and of the opening line, that is at fault.
    pub fn subject(&self) -> &'static str {
        match self {
            Self::UnknownMode(_) | Self::NoMode => "mode",
            Self::UnknownCalling(..) => "calling",
            Self::NoSuchDepth(..) => "depth",
        }
    }

    /// As a mistake in a flag.
    pub fn fault(&self, content: &Definitions) -> Fault {
        let flag = format!("--{}", self.subject());
        Fault::in_file(&flag, &self.to_string()).with_help(self.help(content))
    }

    /// Lists what there is.
    pub fn help(&self, content: &Definitions) -> String {
        match self {
            Self::UnknownMode(_) | Self::NoMode => {
                format!("name the mode {}", join_words(content.modes.keys(), "or"))
            }
            Self::UnknownCalling(_, mode) => {
                format!("the callings are {}", join_words(&*content.modes[mode].callings, "and"))
            }
            Self::NoSuchDepth(_, mode) => {
                format!("the depths are 0 to {}", content.modes[mode].depths.len())
            }
        }
    }
}

impl RunRequest {
    /// Each part that is given here wins over that of `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            mode: self.mode.or(other.mode),
            calling: self.calling.or(other.calling),
            depth: self.depth.or(other.depth),
            is_daily: self.is_daily || other.is_daily,
        }
    }

    /// `None` if no run is asked for. Without a calling, the seed picks one.
    pub fn setup(&self, content: &Definitions, seed: u64) -> Result<Option<RunSetup>, SetupError> {
        let first = content.modes.keys().next().copied().filter(|_| self.is_daily);
        let Some(id) = self.mode.as_deref().map(ModeId::new).or(first) else {
            return if *self == Self::default() { Ok(None) } else { Err(SetupError::NoMode) };
        };
        let mode = content.modes.get(&id).ok_or(SetupError::UnknownMode(id))?;
        let by_seed =
            || Dice::new(seed, "calling").pick(&mode.callings).unwrap_or(mode.callings[0]);
        let calling = self.calling.as_deref().map_or_else(by_seed, CallingId::new);
        if !mode.callings.contains(&calling) {
            return Err(SetupError::UnknownCalling(calling, id));
        }
        let asked = self.depth.unwrap_or(0);
        let depth = u8::try_from(asked).ok().filter(|&it| usize::from(it) <= mode.depths.len());
        let depth = Depth(depth.ok_or(SetupError::NoSuchDepth(asked, id))?);
        Ok(Some(RunSetup { mode: id, calling, depth }))
    }
}
