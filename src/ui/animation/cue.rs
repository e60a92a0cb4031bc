//! The short animations that are played after an action. They are timed in steps.

use ratatui::style::Color;

use crate::grid::Pos;

/// However far it goes, nothing flies for longer.
const LONGEST_FLIGHT: u32 = 8;

/// An animation, and when it starts.
#[derive(Clone, Copy)]
pub struct Cue {
    /// Steps from the key.
    pub after: u32,
    pub animation: Animation,
}

#[derive(Clone, Copy)]
pub struct Playing {
    pub animation: Animation,
    /// Steps since it began. It may be over.
    pub age: u32,
}

impl Playing {
    pub fn is_on(&self) -> bool {
        self.age < self.animation.steps()
    }
}

#[derive(Clone, Copy)]
pub enum Animation {
    /// Someone strikes or casts.
    Lunge {
        at: Pos,
    },
    Hit {
        at: Pos,
        ink: Color,
    },
    Figure {
        at: Pos,
        figure: Figure,
    },
    Flight {
        from: Pos,
        to: Pos,
        arc: Arc,
        spark: Spark,
    },
    /// The trail of someone who is pushed, or who dashes.
    Streak {
        from: Pos,
        to: Pos,
        ink: Color,
    },
    /// A field or an ability comes to a tile.
    Flare {
        at: Pos,
        spark: Spark,
    },
    /// A ring that spreads to `radius`.
    Burst {
        at: Pos,
        radius: u32,
        spark: Spark,
    },
    /// The ground shakes.
    Shock {
        at: Pos,
    },
    Wake {
        at: Pos,
    },
}

impl Animation {
    pub fn steps(self) -> u32 {
        match self {
            Self::Lunge { .. } => 2,
            Self::Hit { .. } => 4,
            Self::Streak { .. } | Self::Flare { .. } => 6,
            Self::Figure { .. } => 14,
            Self::Flight { from, to, arc: Arc::Flat, .. } => {
                from.distance(to).saturating_sub(1).min(LONGEST_FLIGHT)
            }
            Self::Flight { from, to, .. } => (2 * from.distance(to)).min(LONGEST_FLIGHT),
            Self::Burst { radius, .. } => 2 * radius + 2,
            Self::Shock { .. } => 7,
            Self::Wake { .. } => 18,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Miss,
    /// Of an enemy.
    Harm(u32),
    /// Of the player or a henchman.
    Wound(u32),
    Heal(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arc {
    Flat,
    /// A jump.
    Over,
    /// A swing.
    Under,
}

/// A character in flight.
#[derive(Clone, Copy)]
pub struct Spark {
    pub glyph: char,
    pub symbol: char,
    pub ink: Color,
}

impl Spark {
    pub const fn plain(glyph: char, ink: Color) -> Self {
        Self { glyph, symbol: glyph, ink }
    }

    pub fn character(self, is_ascii: bool) -> char {
        if is_ascii { self.glyph } else { self.symbol }
    }
}

/// The stroke that lies along the line between two tiles.
pub fn stroke(from: Pos, to: Pos) -> char {
    let across = to.x - from.x;
    let down = to.y - from.y;
    if across.abs() > 2 * down.abs() {
        '-'
    } else if down.abs() > 2 * across.abs() {
        '|'
    } else if (across > 0) == (down > 0) {
        '\\'
    } else {
        '/'
    }
}
