//! The surroundings, in words.

use crate::content::{GroundId, Traits, capitalise, join_words};
use crate::describe::danger;
use crate::game::Forecast;
use crate::grid::{Direction, Pos};
use crate::rules::{Scene, combat, items, travel, weather};

/// "here", "2 north", "3 east 1 south".
pub fn bearing(from: Pos, to: Pos) -> String {
    let leg = |steps: i32, ahead: &str, back: &str| {
        (steps != 0).then(|| format!("{} {}", steps.abs(), if steps > 0 { ahead } else { back }))
    };
    let legs = [leg(to.x - from.x, "east", "west"), leg(to.y - from.y, "south", "north")];
    if from == to {
        "here".to_owned()
    } else {
        legs.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

pub fn surroundings(scene: Scene<'_>) -> String {
    let (world, map, player) = (scene.world, &scene.world.map, scene.world.player());
    let here = player.pos;
    let weapon = player
        .pack
        .wielded()
        .map_or("your fists".to_owned(), |stack| items::some(scene.content, stack));
    let mut lines = vec![
        format!(
            "{}, on {} at {here}. The weather is {}.",
            map.plan().name,
            scene.ground_name(here),
            weather::name(scene)
        ),
        format!(
            "You have {} HP, {} stamina and {}, and fight with {weapon}.",
            player.hp, player.stamina, world.wallet
        ),
    ];
    for actor in world.actors_in_view() {
        let mut line =
            format!("{}, {}", capitalise(&scene.def(actor).a()), bearing(here, actor.pos));
        if actor.is_hostile() {
            line += &format!(
                ": {} HP, {}",
                actor.hp,
                combat::blow_at(scene, actor, scene.world.player())
            );
        }
        let is_deadly = combat::is_deadly(scene, actor, player);
        lines.push(line + if is_deadly { ". One blow could kill you." } else { "." });
    }

    let mut tiles: Vec<Pos> = world.sight.positions().collect();
    tiles.sort_by_key(|&pos| (pos.distance(here), pos));
    let mut told: Vec<GroundId> = Vec::new();
    for pos in tiles {
        let pile = map.items_at(pos).iter().map(|lying| items::some(scene.content, &lying.stack));
        if pile.len() > 0 {
            lines.push(format!(
                "{}, {}.",
                capitalise(&join_words(pile, "and")),
                bearing(here, pos)
            ));
        }
        let Some(terrain) = map.terrain(pos) else { continue };
        let (name, whereabouts) = (scene.ground_name(pos), bearing(here, pos));
        let is_scenery = terrain.capabilities.is_empty()
            || terrain.traits.any(Traits::SOLID) && !terrain.traits.any(Traits::TOUCHY);
        if terrain.traits.any(Traits::GATE) {
            let state = if map.traits(pos).any(Traits::LOCKED) { "A locked" } else { "An open" };
            let ways = join_words(travel::ways(scene, map, pos).iter().map(|way| way.map()), "or");
            let ways = if ways.is_empty() { "nowhere" } else { &ways };
            lines.push(format!("{state} {name} to {ways}, {whereabouts}."));
        } else if !is_scenery && !told.contains(&terrain.ground) {
            told.push(terrain.ground);
            lines.push(format!("Nearest {name}: {whereabouts}."));
        }
    }

    let is_blocked = |pos| map.traits(pos).any(Traits::BLOCKING);
    lines.extend(ways_where("Blocked", here, is_blocked));
    let is_deadly =
        |pos| map.traits(pos).any(Traits::DEADLY) || Forecast::of_stepping(scene, pos).is_deadly();
    lines.extend(ways_where("Deadly", here, is_deadly));
    lines.extend(danger::of_waiting(scene, &Forecast::of_waiting(scene)));
    lines.join("\n")
}

/// "Blocked: north and east."
fn ways_where(label: &str, from: Pos, is_so: impl Fn(Pos) -> bool) -> Option<String> {
    let ways = Direction::ALL.into_iter().filter(|&way| is_so(from.step(way)));
    let ways = join_words(ways.map(Direction::name), "and");
    (!ways.is_empty()).then(|| format!("{label}: {ways}."))
}
