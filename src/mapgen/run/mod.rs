//! Generates the levels of a run.
//!
//! A layout is drawn, vaults are set down on it, and it is joined up. Then each tile gets its
//! ground, and the level gets its creatures and its loot.

mod canvas;
mod ground;
mod itinerary;
mod layout;
mod stamp;
mod stock;
mod ways;

use canvas::Canvas;
pub use itinerary::{Depth, RunLevel, Sign, Stair, variations};
use stamp::Stamp;

use super::layout::{Dice, Flaw, Rect};
use crate::content::{Kind, LoadError, MapPlan, MarkId, Part, PuzzleId, Region};
use crate::grid::Pos;

/// A level that comes out wrong is thrown away. Only faulty content uses all the tries.
const TRIES: usize = 100;
/// After this many tries, a puzzle that finds no room is left out.
const TRIES_WITH_EVERY_PUZZLE: usize = 30;

pub struct Generated {
    pub plan: MapPlan,
    pub puzzles: Vec<PlacedPuzzle>,
}

pub struct PlacedPuzzle {
    pub id: PuzzleId,
    /// Where each of its means lies.
    pub means: Vec<Pos>,
}

/// A level whose every tile has its part.
struct Outline<'a> {
    canvas: Canvas,
    stamps: Vec<Stamp<'a>>,
    puzzles: Vec<PuzzleId>,
    start: Pos,
    /// The tile before the vault that holds the stairs.
    end: Pos,
}

/// The marks that every level has.
pub fn marks() -> impl Iterator<Item = MarkId> {
    let stairs = Stair::BOTH.into_iter().flat_map(|stair| [stair.mark(), stair.arrival()]);
    stairs.chain([shrine_mark(), stairs_mark()])
}

pub fn shrine_mark() -> MarkId {
    MarkId::new("shrine")
}

/// It is on both stairs, and on the last level's goal.
pub fn stairs_mark() -> MarkId {
    MarkId::new("stairs_down")
}

pub fn generate(level: RunLevel<'_>) -> Result<Generated, LoadError> {
    let mut dice = Dice::new(level.seed, level.id().as_str());
    let mut attempt = |nth| {
        let help = "define it in regions.ron";
        let region = level.region().ok_or(Flaw { cause: "its region is missing", help })?;
        let outline = outline(level, region, nth < TRIES_WITH_EVERY_PUZZLE, &mut dice)?;
        stock::fill(level, region, &outline, &mut dice)
    };
    let generated = (1..TRIES).fold(attempt(0), |outcome, nth| outcome.or_else(|_| attempt(nth)));
    generated.map_err(|Flaw { cause, help }| {
        let id = level.id();
        let seed = level.seed;
        let message = format!("the level \"{id}\" cannot be generated with seed {seed}: {cause}");
        let fault = level.content.definition_fault(Kind::Mode, level.mode_id.cast(), &message);
        fault.with_help(help).into()
    })
}

fn outline<'a>(
    level: RunLevel<'a>,
    region: &Region,
    needs_every_puzzle: bool,
    dice: &mut Dice,
) -> Result<Outline<'a>, Flaw> {
    let cramped = Flaw { cause: "its vaults do not fit", help: "give the mode a larger size" };
    let mut canvas = layout::draw(region.layout, level.mode.size.0, dice);
    let area = canvas.area().inside();
    let goes_west = dice.chance(50);
    let strip = |width: i32, is_west: bool| match is_west {
        true => Rect { right: area.right.min(area.left + width - 1), ..area },
        false => Rect { left: area.left.max(area.right - width + 1), ..area },
    };

    let help = "give the mode a vault with the role Stairs, and one with the role Arena";
    let way_down = level.way_down().ok_or(Flaw { cause: "it has no stairs", help })?;
    let far_end = strip(i32::from(way_down.parts.size().width) + 1, goes_west);
    let way_down = Stamp::find(way_down, far_end, Some(goes_west), &[], dice).ok_or(cramped)?;
    let mut stamps = vec![way_down];
    let start = match level.camp() {
        Some(camp) => {
            let near_end = strip(i32::from(camp.parts.size().width) + 1, !goes_west);
            let camp = Stamp::find(camp, near_end, None, &stamps, dice).ok_or(cramped)?;
            stamps.push(camp);
            arrival_in(camp).ok_or(cramped)?
        }
        None => clear_a_start(&mut canvas, strip(6, !goes_west), dice).ok_or(cramped)?,
    };

    // The other vaults keep away from the start, so that their guards do not greet the player.
    let middle = strip(area.width() - 9, goes_west);
    let mut puzzles = Vec::new();
    for id in level.puzzles() {
        match place_puzzle(level, id, middle, &stamps, dice) {
            Some(with_puzzle) => {
                stamps = with_puzzle;
                puzzles.push(id);
            }
            None if needs_every_puzzle => return Err(cramped),
            None => {}
        }
    }
    let wanted = stamps.len() + level.count(|it| it.vaults);
    for vault in level.set_pieces() {
        if stamps.len() < wanted {
            stamps.extend(Stamp::find(vault, middle, None, &stamps, dice));
        }
    }
    for stamp in &stamps {
        stamp.press(&mut canvas);
    }

    let porches = Vec::from_iter(stamps.iter().flat_map(|it| it.porches()));
    ways::join(&mut canvas, start, &porches);
    let one_way = Flaw { cause: "it has only one way through", help: "give it fewer vaults" };
    let end = way_down.porches().min_by_key(|pos| pos.crow_distance(start)).ok_or(one_way)?;
    if !ways::open_second_way(&mut canvas, start, end) {
        return Err(one_way);
    }
    ways::open_shortcuts(&mut canvas, dice);
    Ok(Outline { canvas, stamps, puzzles, start, end })
}

/// A tile of `area` with room around it. A clearing is made there if need be.
fn clear_a_start(canvas: &mut Canvas, area: Rect, dice: &mut Dice) -> Option<Pos> {
    let tried = Vec::from_iter((0..20).filter_map(|_| dice.pick(&Vec::from_iter(area.tiles()))));
    let start = tried.into_iter().max_by_key(|&pos| canvas.around(pos, Part::Floor))?;
    canvas.paint(start.within_reach(), Part::Floor);
    Some(start)
}

/// The free tile of a camp that is nearest to its centre.
fn arrival_in(camp: Stamp<'_>) -> Option<Pos> {
    let is_taken = |pos| camp.fittings().any(|(at, entry)| at == pos && entry.actor.is_some());
    let free = camp.parts().filter(|&(pos, part)| part.is_safe() && !is_taken(pos));
    free.map(|(pos, _)| pos).min_by_key(|pos| pos.crow_distance(camp.rect.centre()))
}

/// The stamps with those of a puzzle's vaults added, if all of them fit.
fn place_puzzle<'a>(
    level: RunLevel<'a>,
    id: PuzzleId,
    area: Rect,
    stamps: &[Stamp<'a>],
    dice: &mut Dice,
) -> Option<Vec<Stamp<'a>>> {
    let mut stamps = stamps.to_vec();
    for &vault in level.content.puzzles.get(&id)?.vaults.iter() {
        let vault = level.content.vault(vault).ok()?;
        stamps.push(Stamp::find(vault, area, None, &stamps, dice)?);
    }
    Some(stamps)
}
