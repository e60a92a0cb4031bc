//! Idle animations.

use serde::Deserialize;

use super::Glyph;

/// The usual look is held for a while, and then each frame is shown for one beat.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cycle {
    pub frames: Vec<Frame>,
    /// In beats.
    #[serde(default = "super::one")]
    pub hold: u32,
    /// Whether neighbours take their turns in order, as a wave, and not at random.
    #[serde(default)]
    pub rolls: bool,
}

/// How one frame differs from the usual look.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub glyph: Option<Glyph>,
    pub symbol: Option<Glyph>,
    #[serde(default)]
    pub light: Brightening,
}

impl Frame {
    /// `None` keeps the usual character.
    pub fn character(&self, is_ascii: bool) -> Option<char> {
        self.symbol.filter(|_| !is_ascii).or(self.glyph).map(Glyph::get)
    }
}

/// Percent of the way to white or, below zero, to black.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "i64")]
pub struct Brightening(i16);

impl Brightening {
    pub fn percent(self) -> i16 {
        self.0
    }
}

impl TryFrom<i64> for Brightening {
    type Error = &'static str;

    fn try_from(percent: i64) -> Result<Self, Self::Error> {
        let percent = i16::try_from(percent).ok().filter(|it| (-100..=100).contains(it));
        percent.map(Self).ok_or("a frame's light runs from -100 (black) to 100 (white)")
    }
}
