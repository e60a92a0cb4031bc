//! Gives each tile of a sketch its ground and contents, and writes the level down.

use super::Recipe;
use super::content::{LegendEntry, Nature};
use crate::content::{GroundId, Name, Part};
use crate::grid::{DistanceField, Grid, Pos};
use crate::mapgen::layout::{Dice, Flaw, Sketch};

/// The percentage of barrels that hold something.
const FULL_BARRELS: i32 = 50;

/// An item, and how many.
type Gift = (Name, u32);

#[derive(Clone, Default)]
struct Tile {
    /// A ground with its capabilities, as RON.
    terrain: String,
    is_unsafe: bool,
    is_gate: bool,
    mark: Option<Name>,
    item: Option<Gift>,
    creature: Option<Name>,
    /// The condition, as RON, on which the creature is there.
    when: Option<String>,
}

/// The level as version 2 stores it.
pub fn lay(sketch: &Sketch, recipe: Recipe<'_>, dice: &mut Dice) -> Result<String, Flaw> {
    let mut tiles = Grid::filled(sketch.size(), Tile::default());
    let mut start = Pos::default();
    for (at, part, fitting) in sketch.finished_tiles(|id| &recipe.content.vaults[&id].fittings[..])
    {
        tiles[at] = match fitting {
            Some(entry) => fitted_tile(entry, recipe),
            None => plain_tile(part, recipe, dice),
        };
        if part == Part::Up {
            start = at;
        }
    }
    let flaw = Flaw { cause: "it cannot be played", help: "" };
    is_playable(&tiles, start, recipe).then(|| write(&tiles, start)).ok_or(flaw)
}

fn fitted_tile(entry: &LegendEntry, recipe: Recipe<'_>) -> Tile {
    let ground = entry.ground.unwrap_or(recipe.section.grounds.floor);
    let is = |nature| recipe.content.is(nature, ground, &entry.capabilities);
    let capabilities = Vec::from_iter(entry.capabilities.iter().map(|it| it.trim().get_ron()));
    Tile {
        terrain: terrain(ground, &capabilities.join(",")),
        is_unsafe: is(Nature::Barrier) || is(Nature::Hazard),
        is_gate: is(Nature::Gate),
        mark: entry.mark,
        item: entry.item.map(|item| (item, entry.amount.unwrap_or(1))),
        creature: entry.actor,
        when: entry.when.as_ref().map(|when| when.trim().get_ron().to_owned()),
    }
}

fn plain_tile(part: Part, recipe: Recipe<'_>, dice: &mut Dice) -> Tile {
    let Recipe { content, section, level, .. } = recipe;
    let ground = section.grounds.of(part, recipe.below.is_some());
    let way = way(part, recipe);
    let is = |nature| content.is(nature, ground, &[]);
    let mut tile = Tile {
        is_unsafe: is(Nature::Barrier) || is(Nature::Hazard),
        is_gate: is(Nature::Gate) || way.is_some(),
        ..Tile::default()
    };
    let mut capability = way.map(|way| format!("Gate(to: [{way}])")).unwrap_or_default();
    match part {
        Part::Chest => {
            let holds = contents(dice.within(2..=3), &level.treasure.0, recipe, dice);
            let leaves = section.grounds.open_chest;
            capability = format!("Chest(holds: [{holds}], leaves: {leaves:?})");
        }
        Part::Barrel => {
            let holds = contents(dice.chance(FULL_BARRELS).into(), &level.loot.0, recipe, dice);
            let leaves = section.grounds.litter;
            capability = format!("Chest(holds: [{holds}], leaves: {leaves:?}, verb: \"smash\")");
        }
        Part::Monster => tile.creature = dice.weighted(&level.monsters.0),
        Part::Loot => tile.item = dice.weighted(&level.loot.0).map(|it| gift(it, recipe, dice)),
        Part::Runes => tile.item = Some(gift(content.rules.currency, recipe, dice)),
        Part::Up => tile.mark = Some(Name::new("stairs_up")),
        Part::Down if recipe.below.is_some() => tile.mark = Some(Name::new("stairs_down")),
        _ => {}
    }
    Tile { terrain: terrain(ground, &capability), ..tile }
}

fn terrain(ground: GroundId, capabilities: &str) -> String {
    format!("(ground: {ground:?}, capabilities: [{capabilities}])")
}

/// Where a stair or a way out leads, as RON.
fn way(part: Part, recipe: Recipe<'_>) -> Option<String> {
    match (part, recipe.above) {
        (Part::Up, Some(map)) => Some(format!("(map: {map:?}, at: \"stairs_down\")")),
        (Part::Up | Part::Exit, _) => Some(recipe.section.entrance.trim().get_ron().to_owned()),
        (Part::Down, _) => recipe.below.map(|map| format!("(map: {map:?}, at: \"stairs_up\")")),
        _ => None,
    }
}

/// The worth is rolled even for an item that has none.
fn gift(item: Name, recipe: Recipe<'_>, dice: &mut Dice) -> Gift {
    let mean = i32::from(recipe.level.runes);
    let worth = dice.within(mean / 2..=mean * 3 / 2);
    (item, if item == recipe.content.rules.currency { worth.max(1) as u32 } else { 1 })
}

/// What a chest or a barrel holds, as RON.
fn contents(count: i32, table: &[(Name, u16)], recipe: Recipe<'_>, dice: &mut Dice) -> String {
    let gifts = (0..count).filter_map(|_| dice.weighted(table).map(|it| gift(it, recipe, dice)));
    gifts.map(|(item, amount)| format!("(item: {item:?}, amount: {amount}),")).collect()
}

/// Whether every stair can be safely reached, and no creature waits beside one.
fn is_playable(tiles: &Grid<Tile>, start: Pos, recipe: Recipe<'_>) -> bool {
    let mut reached = DistanceField::new(tiles.size());
    reached.flood([start], |pos| tiles.get(pos).is_some_and(|tile| !tile.is_unsafe));
    let is_marked = |pos| tiles.get(pos).is_some_and(|tile| tile.mark.is_some());
    tiles.iter().all(|(pos, tile)| {
        let is_stair = tile.is_gate || tile.mark.is_some();
        let is_cut_off = is_stair && (tile.is_unsafe || !reached.contains(pos));
        let is_misplaced = tile.creature.filter(|_| tile.when.is_none()).is_some_and(|kind| {
            kind == recipe.content.rules.hero || pos.within_reach().any(is_marked)
        });
        !is_cut_off && !is_misplaced
    })
}

fn write(tiles: &Grid<Tile>, start: Pos) -> String {
    let mut terrains: Vec<&str> = Vec::new();
    let mut rows = vec![String::new(); tiles.size().height.into()];
    let mut marks = String::new();
    let mut placements = String::new();
    let mut conditional_actors = String::new();
    for (at, tile) in tiles.iter() {
        let nth = terrains.iter().position(|&known| known == tile.terrain).unwrap_or_else(|| {
            terrains.push(&tile.terrain);
            terrains.len() - 1
        });
        rows[at.y as usize].extend(char::from_u32('A' as u32 + nth as u32));
        let at = format!("({}, {})", at.x, at.y);
        if let Some(mark) = tile.mark {
            marks += &format!("({mark:?}, {at}),");
        }
        if let Some((item, amount)) = tile.item {
            placements += &format!("(at: {at}, thing: Item({item:?}, {amount})),");
        }
        if let Some(kind) = tile.creature {
            let placement = format!("(at: {at}, thing: Creature({kind:?}))");
            match &tile.when {
                Some(when) => conditional_actors += &format!("({placement}, {when}),"),
                None => placements += &format!("{placement},"),
            }
        }
    }
    let terrains = terrains.join(",");
    let Pos { x, y } = start;
    format!(
        "(terrains: [{terrains}], rows: {rows:?}, start: ({x}, {y}), marks: [{marks}], \
         placements: [{placements}], cameos: [{conditional_actors}])"
    )
}
