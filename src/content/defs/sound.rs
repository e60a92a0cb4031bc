//! Tunes, sound effects and the instruments that play them. See docs/sound.md.

use serde::Deserialize;

use crate::content::{CreatureId, InstrumentId, SoundId};

/// A tune or a sound effect, as it is written.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreDef {
    /// When it plays. If two scores have the same trigger, the later one plays.
    #[serde(default)]
    pub on: Vec<SoundEvent>,
    /// Crotchets a minute. The usual 300 makes a quaver a tenth of a second.
    pub tempo: Option<Within<20, 1000>>,
    /// With a metre, each bar's length is checked.
    pub metre: Option<Metre>,
    /// What the parts' degrees stand for.
    #[serde(default)]
    pub chords: String,
    pub volume: Option<Within<0, 400>>,
    /// Percent that is sent to the reverberation.
    #[serde(default)]
    pub echo: Within<0, 100>,
    /// Cents by which each playing may be sharp or flat.
    #[serde(default)]
    pub vary: Within<0, 1200>,
    pub parts: Vec<PartDef>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartDef {
    pub play: InstrumentId,
    pub volume: Option<Within<0, 400>>,
    /// From left to right.
    #[serde(default)]
    pub pan: Within<-100, 100>,
    /// The lowest pitch for a chord's root.
    pub from: Option<String>,
    /// Heard only while the player's health is low.
    #[serde(default)]
    pub tense: bool,
    pub notes: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "(u32, u32)")]
pub struct Metre {
    pub semiquavers: u32,
}

impl TryFrom<(u32, u32)> for Metre {
    type Error = &'static str;

    fn try_from(metre: (u32, u32)) -> Result<Self, Self::Error> {
        match metre {
            (beats @ 1..=32, unit @ (2 | 4 | 8 | 16)) => {
                Ok(Self { semiquavers: beats * 16 / unit })
            }
            _ => Err("this is not a metre; write 1 to 32 beats of 2, 4, 8 or 16, as in (3, 4)"),
        }
    }
}

/// What makes a score play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Trigger")]
pub enum SoundEvent {
    // Tunes.
    Menu,
    /// A map that names no tune, or one that does not exist.
    Anywhere,
    Battle,
    Boss,
    Ending,

    // Effects that repeat while their cause lasts.
    Rain,
    /// Louder as the player nears one of these.
    Near(CreatureId),

    // Effects that play once.
    /// A blow lands on anyone but the player's party.
    Hit,
    /// A blow lands on the party.
    Hurt,
    Miss,
    /// Anyone but the player dies.
    Defeat,
    Calm,
    Death,
    Waking,
    Take,
    Runes,
    Drop,
    Use,
    Equip,
    Skill,
    Drink,
    Rest,
    Shrine,
    Unlock,
    Travel,
    Trade,
    Talk,
    Ambush,
    Victory,
    Flight,
    Level,
    Train,
    Heal,
    Cast,
    Guard,
    WindUp,
    Push,
    /// Someone is pushed into something.
    Crash,
    Leap,
    Found,
    NothingFound,
    Open,
    Join,
    Quest,
    QuestDone,
    /// A run warns of dawn.
    DawnNears,
    Dawn,
    /// An effect that content asks for by name, as a field does.
    #[serde(skip)]
    Named(SoundId),
}

impl SoundEvent {
    pub fn is_for_tunes(self) -> bool {
        matches!(self, Self::Menu | Self::Anywhere | Self::Battle | Self::Boss | Self::Ending)
    }

    pub fn repeats(self) -> bool {
        self.is_for_tunes() || matches!(self, Self::Rain | Self::Near(_))
    }
}

/// One of the sounds that add up to a note of an instrument. Times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub wave: Wave,
    /// Its frequency as a multiple of the note's.
    pub ratio: Option<Within<0, 32>>,
    pub volume: Option<Within<0, 400>>,
    #[serde(default)]
    pub attack: Within<0, 10_000>,
    /// The time in which it falls halfway to `sustain`. Without this it does not fall.
    pub decay: Option<Within<1, 2000>>,
    #[serde(default)]
    pub sustain: Within<0, 100>,
    /// The time in which it halves once the note is over. One that decays to nothing rings on.
    pub release: Option<Within<1, 2000>>,
    /// In cents.
    #[serde(default)]
    pub vibrato: Within<0, 1200>,
    /// Semitones above its pitch at which it starts, as a drum's skin does.
    #[serde(default)]
    pub bend: Within<-48, 48>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Wave {
    Sine,
    /// The strength of each harmonic, from the first.
    Tone(Vec<Within<0, 100>>),
    /// Noise in a band around the pitch. A greater number is a narrower band.
    Noise(Within<1, 100>),
}

/// A number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Within<const MIN: i32, const MAX: i32>(pub f32);

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    /// A percentage as a factor, which is 1 if it was left out.
    pub fn factor(percent: Option<Self>) -> f32 {
        percent.map_or(1.0, |it| it.0 / 100.0)
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<f32> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: f32) -> Result<Self, String> {
        let is_within = (MIN as f32..=MAX as f32).contains(&number);
        let complaint = || format!("{number} is out of range; write a number from {MIN} to {MAX}");
        is_within.then_some(Self(number)).ok_or_else(complaint)
    }
}
