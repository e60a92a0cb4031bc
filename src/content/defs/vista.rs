use serde::Deserialize;

use super::Picture;
use crate::content::{Name, Text};

/// A picture of a whole map, from which its places can be walked to.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vista {
    pub picture: Picture,
    pub hotspots: Vec<Hotspot>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hotspot {
    pub name: Text,
    #[serde(default)]
    pub about: Text,
    pub key: Option<char>,
    /// Its top left pixel, width and height. Its name is drawn along the bottom.
    pub at: (u16, u16),
    pub size: (u16, u16),
    /// The creature, ground or mark that it leads to.
    pub seek: Name,
}
