//! The surroundings, in words.

use super::fight::danger;
use super::{codex, is_landmark, marked_tiles, run};
use crate::content::{CapabilitySpec, FieldId, GroundId, TileFlags, capitalise, join_words};
use crate::engine::game::Forecast;
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::rules::ground::{travel, weather};
use crate::engine::rules::story::timers;
use crate::engine::rules::{View, combat};
use crate::grid::{Direction, Pos};
use crate::text::items;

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

pub fn surroundings(view: View<'_>) -> String {
    let world = view.world;
    let map = &view.world.map;
    let player = view.world.player();
    let here = player.pos;
    let weapon = player
        .pack
        .wielded()
        .map_or("your fists".to_owned(), |stack| items::some(view.content, stack));
    let setting = match world.run {
        Some(_) => run::progress(view),
        None => format!("The weather is {}.", weather::name(view)),
    };
    let mut lines = vec![
        format!("{}, on {} at {here}. {setting}", map.plan().name, view.ground_name(here)),
        format!(
            "You have {} HP, {} stamina and {}, and fight with {weapon}.",
            player.hp, player.stamina, world.wallet
        ),
    ];
    for (label, turns) in timers::shown(view) {
        lines.push(format!("{label}: {turns} {} left.", if turns == 1 { "turn" } else { "turns" }));
    }
    for actor in world.actors_in_view() {
        let mut line =
            format!("{}, {}", capitalise(&view.def(actor).a()), bearing(here, actor.pos));
        if actor.is_hostile() {
            line += &format!(
                ": {} HP, {}, {}",
                actor.hp,
                combat::blow_at(view, actor, view.world.player()),
                Awareness::of(view, actor).name()
            );
        }
        let is_deadly = combat::is_deadly(view, actor, player);
        lines.push(line + if is_deadly { ". One blow could kill you." } else { "." });
    }

    let mut tiles: Vec<Pos> = world.sight.positions().collect();
    tiles.sort_by_key(|&pos| (pos.distance(here), pos));
    lines.extend(fields(view, &tiles));
    let mut told: Vec<GroundId> = Vec::new();
    let stairs = run::stairs::known_stairs(view);
    for pos in tiles {
        let pile = map.items_at(pos).iter().map(|item| items::some(view.content, &item.stack));
        if pile.len() > 0 {
            lines.push(format!(
                "{}, {}.",
                capitalise(&join_words(pile, "and")),
                bearing(here, pos)
            ));
        }
        let Some(terrain) = map.terrain(pos) else { continue };
        let name = view.ground_name(pos);
        let whereabouts = bearing(here, pos);
        if let Some(sign) = stairs.iter().find(|it| it.pos == pos).map(|it| it.sign()) {
            let state = if travel::is_barred(view, map, pos) { "A barred" } else { "An open" };
            lines.push(format!("{state} {name}, {whereabouts}. Its sign says: \"{sign}\""));
        } else if terrain.tile_flags.intersects(TileFlags::GATE) {
            let state = if map.tile_flags(pos).intersects(TileFlags::LOCKED) {
                "A locked"
            } else {
                "An open"
            };
            let ways = join_words(travel::ways(view, map, pos).iter().map(|way| way.map()), "or");
            let to = if ways.is_empty() { ways } else { format!(" to {ways}") };
            lines.push(format!("{state} {name}{to}, {whereabouts}."));
        } else if !told.contains(&terrain.ground) && !is_scenery(view, pos) {
            told.push(terrain.ground);
            lines.push(format!("Nearest {name}: {whereabouts}."));
        }
    }

    let is_blocked = |pos| map.tile_flags(pos).intersects(TileFlags::BLOCKING);
    lines.extend(ways_where("Blocked", here, is_blocked));
    let is_deadly = |pos| {
        map.tile_flags(pos).intersects(TileFlags::DEADLY)
            || Forecast::of_stepping(view, pos).is_deadly()
    };
    lines.extend(ways_where("Deadly", here, is_deadly));
    let marked = marked_tiles(view);
    lines.extend(ways_where("Marked", here, |pos| marked.iter().any(|it| it.1 == pos)));
    lines.extend(standing_on_a_mark(view));
    lines.extend(danger::of_waiting(view, &Forecast::of_waiting(view)));
    lines.join("\n")
}

/// Whether the player can see nothing to do at a tile, and nothing to beware of.
fn is_scenery(view: View<'_>, pos: Pos) -> bool {
    use CapabilitySpec::{Asleep, Field, Touch, Turns};
    let map = &view.world.map;
    let is_unseen = |it: &CapabilitySpec| matches!(it, Touch(_) | Turns(_) | Asleep | Field(_));
    let is_plain = map.tile_flags(pos).intersects(TileFlags::SOLID)
        || map.capabilities(pos).iter().all(is_unseen);
    is_plain && !(map.tile_flags(pos).intersects(TileFlags::TOUCHABLE) && is_landmark(view, pos))
}

/// The nearest tile of each kind of field, with its rules. `tiles` has the nearest first.
fn fields(view: View<'_>, tiles: &[Pos]) -> Vec<String> {
    let map = &view.world.map;
    let mut told: Vec<FieldId> = Vec::new();
    let mut lines = Vec::new();
    for &pos in tiles {
        for field in map.fields_at(pos) {
            if told.contains(&field.kind) {
                continue;
            }
            told.push(field.kind);
            let name = capitalise(&view.content.fields[field.kind].name);
            let mut line = format!("{name}, {}", bearing(view.world.player().pos, pos));
            match tiles.iter().filter(|&&it| map.has_field(it, field.kind)).count() {
                1 => {}
                2 => line += ", and on 1 more tile",
                count => line += &format!(", and on {} more tiles", count - 1),
            }
            for rule in codex::field_traits(view, field.kind) {
                line += &format!(". {}", capitalise(&rule));
            }
            lines.push(line + ".");
        }
    }
    lines
}

/// A warning, if a wind-up will strike the player's tile.
pub fn standing_on_a_mark(view: View<'_>) -> Option<String> {
    let here = view.world.player().pos;
    let strikers = marked_tiles(view).into_iter().filter(|&(_, pos)| pos == here);
    let names = join_words(strikers.map(|(foe, _)| view.def(foe).the()), "and");
    (!names.is_empty()).then(|| format!("You stand where {names} will strike."))
}

/// "Blocked: north and east."
fn ways_where(label: &str, from: Pos, is_so: impl Fn(Pos) -> bool) -> Option<String> {
    let ways = Direction::ALL.into_iter().filter(|&way| is_so(from.step(way)));
    let ways = join_words(ways.map(Direction::name), "and");
    (!ways.is_empty()).then(|| format!("{label}: {ways}."))
}
