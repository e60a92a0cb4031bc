//! How many colours a terminal has. Screens ask, to choose what to draw.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    Palette256,
    Palette16,
    None,
}
