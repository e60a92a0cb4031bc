//! Turns a finished sketch into a plan, and makes sure that the plan can be played.

use super::layout::{Dice, Flaw, Sketch};
use crate::content::{
    CapabilitySpec, Chest, Definitions, Gift, ItemId, MapPlan, Part, Placement, Recipe, Terrain,
    TerrainIndex, TerrainSpec, Thing, TileFlags,
};
use crate::grid::{DistanceField, Grid};

/// The percentage of barrels that hold something.
const FULL_BARRELS: i32 = 50;

pub fn lay(
    sketch: &Sketch,
    content: &Definitions,
    recipe: Recipe<'_>,
    dice: &mut Dice,
) -> Result<MapPlan, Flaw> {
    let size = sketch.size();
    let level = recipe.level;
    let mut plan = recipe.blank_plan();
    plan.tiles = Grid::filled(size, TerrainIndex::default());
    let mut laid = [None; Part::Exit as usize + 1];
    let currency = content.rules.currency;
    let gift = |item: ItemId, dice: &mut Dice| {
        let worth = dice.within(i32::from(level.runes) / 2..=i32::from(level.runes) * 3 / 2);
        Gift { item, amount: if item == currency { worth.max(1) as u32 } else { 1 }, affix: None }
    };
    let draw = |table: &[_], dice: &mut Dice| dice.weighted(table).map(|item| gift(item, dice));

    let fittings_of = |id| content.vault(id).map_or(&[][..], |vault| &vault.fittings);
    for (at, part, fitting) in sketch.finished_tiles(fittings_of) {
        let terrains = &mut plan.terrains;
        let mut add = |spec: TerrainSpec| {
            let terrain = Terrain::new(&spec, &content.grounds[spec.ground]);
            let nth = terrains.iter().position(|known| **known == terrain).unwrap_or_else(|| {
                terrains.push(terrain.into());
                terrains.len() - 1
            });
            TerrainIndex(nth as u16)
        };
        let mut creature = None;
        let mut ground_item = None;
        let mut mark = None;
        plan.tiles[at] = match (fitting, part) {
            (Some(entry), _) => {
                let amount = entry.amount.map_or(1, u32::from);
                creature = entry.actor;
                mark = entry.mark;
                if let Some(when) = &entry.when
                    && let Some(kind) = creature.take()
                {
                    let placement = Placement { at, thing: Thing::Creature(kind) };
                    plan.conditional_actors.push((placement, when.clone()));
                }
                ground_item = entry.item.map(|item| Gift { item, amount, affix: None });
                add(entry.over(recipe.section.grounds.floor))
            }
            (None, Part::Chest | Part::Barrel) => {
                let (count, table, leaves) = if part == Part::Chest {
                    (dice.within(2..=3), &level.treasure, recipe.section.grounds.open_chest)
                } else {
                    (dice.chance(FULL_BARRELS).into(), &level.loot, recipe.section.grounds.litter)
                };
                let holds: Vec<Gift> = (0..count).filter_map(|_| draw(&table.0, dice)).collect();
                let mut spec = recipe.terrain(part);
                let verb = (part == Part::Barrel).then(|| "smash".into());
                let chest = holds.try_into().map(|holds| Chest { holds, leaves, verb });
                spec.capabilities.extend(chest.map(CapabilitySpec::Chest));
                add(spec)
            }
            (None, _) => {
                match part {
                    Part::Monster => creature = dice.weighted(&level.monsters.0),
                    Part::Loot => ground_item = draw(&level.loot.0, dice),
                    Part::Runes => ground_item = Some(gift(currency, dice)),
                    Part::Up | Part::Down => mark = recipe.way(part).and(Recipe::mark(part)),
                    _ => {}
                }
                *laid[part as usize].get_or_insert_with(|| add(recipe.terrain(part)))
            }
        };
        let things = ground_item.map(|it| Thing::Item(it.item, it.amount));
        let things = things.into_iter().chain(creature.map(Thing::Creature));
        plan.placements.extend(things.map(|thing| Placement { at, thing }));
        plan.marks.extend(mark.map(|mark| (mark, at)));
        if part == Part::Up {
            plan.start = at;
        }
    }
    flaw_of(&plan, content).map_or(Ok(plan), Err)
}

/// Judges by the real grounds, which may not be what their parts suggest.
fn flaw_of(plan: &MapPlan, content: &Definitions) -> Option<Flaw> {
    let tile_flags = |pos| plan.terrain(pos).map_or(TileFlags::EDGE, |terrain| terrain.tile_flags);
    let shunned = TileFlags::UNSAFE | TileFlags::HAZARD;
    let mut reached = DistanceField::new(plan.tiles.size());
    reached.flood([plan.start], |pos| !tile_flags(pos).intersects(shunned));
    let gates =
        plan.tiles.size().positions().filter(|&pos| tile_flags(pos).intersects(TileFlags::GATE));
    let arrivals = || plan.marks.iter().map(|&(_, pos)| pos);
    if gates
        .chain(arrivals())
        .any(|pos| !reached.contains(pos) || tile_flags(pos).intersects(shunned))
    {
        let help = "give its section a floor, passage, doorway, bridge and stairs that are safe";
        return Some(Flaw { cause: "its stairs cannot be reached", help });
    }
    plan.placements.iter().find_map(|placement| match placement.thing {
        Thing::Creature(kind) if kind == content.rules.hero => {
            Some(Flaw { cause: "it would hold a second player", help: "mend its monsters" })
        }
        Thing::Creature(_) if arrivals().any(|pos| pos.distance(placement.at) <= 1) => Some(Flaw {
            cause: "a creature stands beside an arrival",
            help: "part them in its hall",
        }),
        _ => None,
    })
}
