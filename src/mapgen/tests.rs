use std::collections::BTreeSet;

use super::*;
use crate::content::{Content, Role, Side, Thing, TileFlags};
use crate::grid::{Direction, DistanceField, Pos};

fn recipes(definitions: &Definitions) -> impl Iterator<Item = Recipe<'_>> {
    definitions.map_ids().filter_map(|id| definitions.recipe(id))
}

fn level(definitions: &Definitions, recipe: Recipe<'_>, seed: u64) -> Generated {
    generate(definitions, recipe, seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"))
}

fn tile_flags(plan: &MapPlan, pos: Pos) -> TileFlags {
    plan.terrain(pos).map_or(TileFlags::EDGE, |terrain| terrain.tile_flags)
}

fn reach(plan: &MapPlan, shunned: TileFlags) -> DistanceField {
    let mut reached = DistanceField::new(plan.tiles.size());
    reached.flood([plan.start], |pos| !tile_flags(plan, pos).intersects(shunned));
    reached
}

fn picture(definitions: &Definitions, plan: &MapPlan) -> String {
    let glyph = |pos: Pos| match plan.placements.iter().rfind(|it| it.at == pos).map(|it| it.thing)
    {
        Some(Thing::Creature(kind)) => definitions.creatures[kind].look.glyph.get(),
        Some(Thing::Item(item, _) | Thing::Affixed(item, _)) => {
            definitions.items[item].look.glyph.get()
        }
        None if pos.within_reach().all(|it| tile_flags(plan, it).intersects(TileFlags::OPAQUE)) => {
            ' '
        }
        None => definitions.grounds[plan.terrain(pos).unwrap().ground].look.glyph.get(),
    };
    let size = plan.tiles.size();
    let row = |y| (0..size.width.into()).map(|x| glyph(Pos::new(x, y))).collect::<String>();
    (0..size.height.into()).map(|y| format!("{}\n", row(y).trim_end())).collect()
}

#[test]
fn levels_are_connected_and_their_stairs_safe() {
    assert_connected_and_safe(3);
}

mod long {
    use crate::sweep::count;

    #[test]
    #[ignore = "long"]
    fn levels_are_connected_and_their_stairs_safe() {
        super::assert_connected_and_safe(count(40, 1000));
    }

    #[test]
    #[ignore = "long"]
    fn every_vault_is_used_and_levels_get_their_share() {
        super::assert_vaults_are_used(count(40, 200));
    }

    #[test]
    #[ignore = "long"]
    fn the_shape_of_a_level_tells_its_section() {
        super::assert_shapes_differ(40);
    }
}

fn assert_connected_and_safe(seeds: u64) {
    let definitions = &*Content::builtin().unwrap().0;
    assert_eq!(recipes(definitions).count(), 13);
    for (recipe, seed) in recipes(definitions).flat_map(|it| (0..seeds).map(move |seed| (it, seed)))
    {
        let plan = level(definitions, recipe, seed).plan;
        let told =
            |what, pos| format!("{what} at {pos}, seed {seed}\n{}", picture(definitions, &plan));
        let reached = reach(&plan, TileFlags::UNSAFE);
        let safely = reach(&plan, TileFlags::UNSAFE | TileFlags::HAZARD);
        let mut ways = Vec::new();
        for pos in plan.tiles.size().positions() {
            let here = tile_flags(&plan, pos);
            assert!(
                here.intersects(TileFlags::UNSAFE) || reached.contains(pos),
                "{}",
                told("cut off", pos)
            );
            if here.intersects(TileFlags::TOUCHABLE) {
                let is_met = pos.neighbours().any(|it| reached.contains(it));
                assert!(is_met, "{}", told("out of reach", pos));
            }
            if here.intersects(TileFlags::GATE | TileFlags::SHRINE) {
                let is_enemy = |kind| definitions.creatures[kind].side == Side::Enemy;
                let placed = plan.placements.iter();
                let mut enemies =
                    placed.filter(|it| matches!(it.thing, Thing::Creature(kind) if is_enemy(kind)));
                assert!(enemies.all(|it| it.at.distance(pos) > 1), "{}", told("an ambush", pos));
            }
            if here.intersects(TileFlags::GATE) {
                assert!(safely.contains(pos), "{}", told("an unsafe stair", pos));
                ways.extend(plan.terrain(pos).unwrap().destinations());
            }
        }
        let outline = definitions.outline(recipe.id).unwrap();
        let promised: Vec<_> = outline.terrains.iter().flat_map(|it| it.destinations()).collect();
        assert!(ways.len() == promised.len() && promised.iter().all(|way| ways.contains(way)));
    }
}

fn assert_vaults_are_used(seeds: u64) {
    let definitions = &*Content::builtin().unwrap().0;
    let is_for_dungeons = |id: &VaultId| definitions.vault(*id).unwrap().usage.mode.is_none();
    let mut unused: BTreeSet<_> = definitions.vault_ids().filter(is_for_dungeons).collect();
    let is_extra = |id: &VaultId| definitions.vault(*id).unwrap().usage.role == Role::Extra;
    assert!(unused.iter().copied().filter(is_extra).count() >= 20);
    for recipe in recipes(definitions) {
        let vaults: Vec<_> =
            (0..seeds).flat_map(|seed| level(definitions, recipe, seed).vaults).collect();
        unused.retain(|id| !vaults.contains(id));
        let got = vaults.into_iter().filter(is_extra).count();
        let wanted = recipe.level.counts.vaults;
        assert!(got * 100 >= seeds as usize * 90 * usize::from(wanted), "{} got {got}", recipe.id);
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn the_shape_of_a_level_tells_its_section() {
    assert_shapes_differ(3);
}

/// By shape alone: the sewer is full of what can be seen across but not walked on, and the crypt
/// of niches.
fn assert_shapes_differ(seeds: u64) {
    let definitions = &*Content::builtin().unwrap().0;
    for (recipe, seed) in recipes(definitions).flat_map(|it| (0..seeds).map(move |seed| (it, seed)))
    {
        let plan = level(definitions, recipe, seed).plan;
        let is_wall = |pos| tile_flags(&plan, pos).contains(TileFlags::OPAQUE | TileFlags::SOLID);
        let is_gulf = |pos| !is_wall(pos) && tile_flags(&plan, pos).intersects(TileFlags::SOLID);
        let beside = |pos: Pos, wanted: &dyn Fn(Pos) -> bool| {
            Direction::STRAIGHT.iter().filter(|&&way| wanted(pos.step(way))).count()
        };
        let clear = || plan.tiles.size().positions().filter(|&pos| !is_wall(pos));
        let niches = clear().filter(|&pos| beside(pos, &is_wall) == 3).count();
        let gulfs = clear().filter(|&pos| is_gulf(pos) && beside(pos, &is_gulf) >= 3).count();
        let guess = match (niches, gulfs) {
            (30.., _) => "crypt",
            (_, 70..) => "sewer",
            _ => "cellar",
        };
        assert_eq!(guess, recipe.section_id.as_str(), "seed {seed}: {niches} and {gulfs}");
    }
}

#[test]
fn each_level_is_harder_than_the_last() {
    let definitions = &*Content::builtin().unwrap().0;
    let depth = |recipe: &Recipe<'_>| {
        let sections = ["cellar", "sewer", "crypt"];
        (sections.iter().position(|&it| it == recipe.section_id.as_str()), recipe.id)
    };
    let mut all: Vec<_> = recipes(definitions).collect();
    all.sort_by_key(depth);
    assert!(all.is_sorted_by(|upper, lower| upper.level.level < lower.level.level));
}

#[test]
fn asking_for_a_plan_twice_generates_it_once() {
    let definitions = &*Content::builtin().unwrap().0;
    let plans = Plans::default();
    let get = || plans.get(definitions, 3, MapId::new("sewer_2")).unwrap();
    assert!(Arc::ptr_eq(&get(), &get()));
}

/// The three layouts, to be compared by eye.
#[test]
fn the_sections_side_by_side() {
    let definitions = &*Content::builtin().unwrap().0;
    let show = |id| {
        picture(
            definitions,
            &level(definitions, definitions.recipe(MapId::new(id)).unwrap(), 0).plan,
        )
    };
    let pictures = ["cellar_2", "sewer_2", "crypt_2"].map(show);
    println!("{}", pictures.join("\n"));
    assert!(pictures.iter().all(|it| it.matches(['<', '>']).count() == 2));
}
