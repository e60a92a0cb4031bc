use serde::Deserialize;

use super::{Glyph, Rgb};
use crate::content::read::ron::Entries;

/// A face for battles, talk and the bestiary.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Drawn")]
pub struct Portrait {
    inks: Inks,
    /// The usual one first.
    frames: Vec<Frame>,
}

/// The colour that each letter of a portrait stands for.
pub type Inks = Entries<Glyph, Rgb>;
pub type Pixels = [[Option<Rgb>; Portrait::SIDE]; Portrait::SIDE];
type Frame = [Row; Portrait::SIDE];
/// `None` is bare.
type Row = [Option<Glyph>; Portrait::SIDE];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawn {
    inks: Inks,
    rows: Vec<String>,
    /// For each further frame, the rows that differ, counted from 0.
    #[serde(default)]
    frames: Vec<Entries<usize, String>>,
}

impl Portrait {
    /// In pixels.
    pub const SIDE: usize = 12;

    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    /// `own` inks take the place of the portrait's.
    pub fn pixels(&self, frame: usize, own: &Inks) -> Option<Pixels> {
        let ink = |letter| own.get(letter).or(self.inks.get(letter)).copied();
        Some(self.frames.get(frame)?.map(|row| row.map(|letter| letter.and_then(ink))))
    }
}

impl TryFrom<Drawn> for Portrait {
    type Error = String;

    fn try_from(Drawn { inks, rows, frames }: Drawn) -> Result<Self, String> {
        const SIDE: usize = Portrait::SIDE;
        let rows = rows.iter().map(|row| read_row(row, &inks)).collect::<Result<Vec<_>, _>>()?;
        let usual = Frame::try_from(rows)
            .map_err(|rows| format!("this portrait has {} rows; draw {SIDE}", rows.len()))?;
        let mut all = vec![usual];
        for changes in frames {
            let mut frame = usual;
            for (nth, row) in changes.0 {
                let missing = || format!("this portrait has no row {nth}; count from 0 to 11");
                *frame.get_mut(nth).ok_or_else(missing)? = read_row(&row, &inks)?;
            }
            all.push(frame);
        }
        Ok(Self { inks, frames: all })
    }
}

fn read_row(row: &str, inks: &Inks) -> Result<Row, String> {
    let pixel = |letter: char| match Glyph::try_from(letter)? {
        _ if letter == '.' => Ok(None),
        glyph if inks.get(glyph).is_some() => Ok(Some(glyph)),
        _ => Err(format!("this portrait has no ink for '{letter}'; add one, or write '.'")),
    };
    let pixels = row.chars().map(pixel).collect::<Result<Vec<_>, String>>()?;
    Row::try_from(pixels).map_err(|pixels| {
        let start: String = row.chars().take(20).collect();
        format!("the row \"{start}\" has {} pixels; draw {}", pixels.len(), Portrait::SIDE)
    })
}
