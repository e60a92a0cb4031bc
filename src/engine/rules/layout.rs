//! Which cell and which letter each of the player's things has.

use super::View;
use super::item::capacity;
use crate::content::Definitions;
use crate::engine::world::{Pack, Places, Stack, Tag, World};

/// The small letters that a list has for its rows.
pub const LETTERS: usize = 22;

/// Stores where things are now. Before each command is enough, since the functions below place
/// whatever has come since in the same way.
pub fn settle(content: &Definitions, world: &mut World) {
    let mut layout = std::mem::take(&mut world.layout);
    fill_cells(content, &world.player().pack, &mut layout.cells);
    letter(&world.player().pack, &mut layout.pack_letters);
    letter(&world.stash, &mut layout.stash_letters);
    world.layout = layout;
}

/// What is in one cell of the pack.
pub fn cell(view: View<'_>, nth: usize) -> Option<Stack> {
    let mut places = view.world.layout.cells.clone();
    let cells = fill_cells(view.content, &view.world.player().pack, &mut places);
    cells.into_iter().find(|&(place, _)| place == nth).map(|(_, stack)| stack)
}

/// Which letter, counted from the first, a stack of the player's pack has.
pub fn pack_letter(world: &World, stack: &Stack) -> Option<usize> {
    letter_of(&world.player().pack, &world.layout.pack_letters, stack)
}

pub fn stash_letter(world: &World, stack: &Stack) -> Option<usize> {
    letter_of(&world.stash, &world.layout.stash_letters, stack)
}

fn letter_of(pack: &Pack, places: &Places<Tag>, stack: &Stack) -> Option<usize> {
    let index = pack.stacks().iter().position(|held| held == stack)?;
    Some(letter(pack, &mut places.clone())[index])
}

fn letter(pack: &Pack, places: &mut Places<Tag>) -> Vec<usize> {
    let tags: Vec<Tag> = pack.stacks().iter().map(|stack| Tag::of(stack, 0)).collect();
    places.assign(&tags, LETTERS, Tag::is_same_item)
}

fn fill_cells(content: &Definitions, pack: &Pack, places: &mut Places<Tag>) -> Vec<(usize, Stack)> {
    let parts = capacity::laid_out(content, pack);
    let tags: Vec<Tag> = parts.iter().map(|(part, stack)| Tag::of(stack, *part)).collect();
    let cells = content.figures.pack_cells as usize;
    // What an overfull pack held past its last cell moves in as soon as there is room.
    places.truncate(cells.max(tags.len()));
    let places = places.assign(&tags, cells, Tag::is_same_item);
    places.into_iter().zip(parts.into_iter().map(|(_, stack)| stack)).collect()
}
