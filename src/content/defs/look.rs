use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use super::Cycle;
use crate::content::read::ron::Entries;
use crate::content::{ColourId, Text};

/// A character that fills exactly one cell of a terminal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Glyph(char);

impl Glyph {
    pub fn get(self) -> char {
        self.0
    }
}

impl TryFrom<char> for Glyph {
    type Error = String;

    fn try_from(c: char) -> Result<Self, String> {
        match c.width() {
            _ if c == '\t' => Err("a tab cannot be a tile; use a narrow glyph".into()),
            Some(1) => Ok(Self(c)),
            Some(2..) => Err(format!("the glyph '{c}' is two columns wide; use a narrow glyph")),
            _ => Err(format!(
                "the character U+{:04X} cannot be drawn; use a narrow glyph",
                u32::from(c)
            )),
        }
    }
}

impl From<Glyph> for char {
    fn from(glyph: Glyph) -> char {
        glyph.0
    }
}

impl std::fmt::Debug for Glyph {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the glyph '{}'", self.0)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub glyph: Glyph,
    /// Drawn in place of `glyph` where more than ASCII is welcome.
    pub symbol: Option<Glyph>,
    pub colour: Option<ColourId>,
    pub background: Option<ColourId>,
    /// The light that a ground sheds around it.
    pub glow: Option<ColourId>,
    pub motion: Option<Box<Cycle>>,
}

impl Look {
    pub fn character(&self, is_ascii: bool) -> char {
        self.symbol.filter(|_| !is_ascii).unwrap_or(self.glyph).get()
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            glyph: Glyph('!'),
            symbol: None,
            colour: None,
            background: None,
            glow: None,
            motion: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// Perceived brightness, from 0 to 2,550.
    pub fn brightness(self) -> usize {
        3 * usize::from(self.0) + 6 * usize::from(self.1) + usize::from(self.2)
    }

    /// Reads `#rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(is_hex)?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(red, green, blue))
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_hex(&text).ok_or("this is not a colour; write it as \"#rrggbb\"")
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// The background of ground in sight that has none of its own.
    pub light: Option<Rgb>,
    pub colours: Entries<ColourId, Rgb>,
}

/// Pixels, two to a cell, against a sky.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    /// Blended from top to bottom. It shows wherever a pixel has no ink.
    pub sky: Vec<Rgb>,
    pub inks: Entries<Glyph, Rgb>,
    pub rows: Vec<Text>,
}
