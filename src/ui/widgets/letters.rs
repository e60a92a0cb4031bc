//! The letters that pick rows.

use crate::engine::rules::layout;

/// The letters that move the cursor (h, j, k and l) are left out.
const LETTERS: &str = "abcdefgimnopqrstuvwxyzABCDEFGIMNOPQRSTUVWXYZ";

/// The letter that a row has by its place in a list.
pub fn nth(nth: usize) -> Option<char> {
    kept(nth).filter(|_| nth < layout::LETTERS)
}

/// The letter of an item that keeps the same one wherever it is listed. Capitals follow the small letters.
pub fn kept(place: usize) -> Option<char> {
    LETTERS.chars().nth(place)
}
