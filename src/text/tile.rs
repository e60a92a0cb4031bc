//! What is on one tile, as far as the player knows.

use std::sync::Arc;

use super::ability::Describer;
use super::belongings::gear::turns;
use super::belongings::item::item_facts;
use super::character::condition::conditions;
use super::codex;
use super::fight::danger;
use super::surroundings::bearing;
use crate::content::{CapabilitySpec, Level, Look, Terrain, Text, Ticks, TileFlags, capitalise};
use crate::engine::game::Forecast;
use crate::engine::rules::ability::area;
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::rules::combat::{Blow, pace, reach};
use crate::engine::rules::{View, combat, party};
use crate::engine::world::{Actor, Field};
use crate::grid::Pos;
use crate::text::items;

pub struct Description<'a> {
    pub look: &'a Look,
    pub title: String,
    /// Its rules and figures, a sentence each.
    pub facts: Vec<String>,
    pub story: &'a Text,
}

/// The creature, then the fields, the items and the ground.
pub fn tile(view: View<'_>, pos: Pos) -> Vec<Description<'_>> {
    let world = view.world;
    let map = &view.world.map;
    let known = map.known();
    let Some(terrain) = known.terrain(pos).filter(|_| map.seen.contains(pos)) else {
        return Vec::new();
    };
    let ground = &view.content.grounds[terrain.ground];
    let creature = map.actor_at(pos).filter(|_| world.sees(pos)).map(|actor| creature(view, actor));
    let pile = known.items_at(pos).iter().rev().map(|item| {
        let def = &view.content.items[item.stack.item];
        let title = items::some(view.content, &item.stack);
        Description {
            look: def.look_of(item.stack.count),
            title: capitalise(&title),
            facts: item_facts(view, &item.stack),
            story: &def.about,
        }
    });
    let forecast = Forecast::of_stepping(view, pos);
    let mut facts = Vec::from_iter(danger::of_stepping(view, &forecast));
    for (foe, _) in marked_tiles(view).into_iter().filter(|&(_, marked)| marked == pos) {
        facts.push(format!("{} is about to strike here.", capitalise(&view.def(foe).the())));
    }
    facts.extend(ground_rules(view, pos));
    let fields = if world.sees(pos) { map.fields_at(pos) } else { &[] };
    let fields = fields.iter().rev().map(|&it| field(view, it));
    let ground = Description {
        look: &ground.look,
        title: capitalise(&ground.name),
        facts,
        story: &ground.about,
    };
    creature.into_iter().chain(fields).chain(pile).chain([ground]).collect()
}

fn field(view: View<'_>, field: Field) -> Description<'_> {
    let def = &view.content.fields[field.kind];
    let traits = codex::field_traits(view, field.kind);
    let mut facts = Vec::from_iter(traits.iter().map(|it| capitalise(it) + "."));
    facts.extend(field.turns.map(|turns| match turns {
        1 => "It lasts 1 more turn.".to_owned(),
        _ => format!("It lasts {turns} more turns."),
    }));
    Description { look: &def.look, title: capitalise(&def.name), facts, story: &def.about }
}

/// Each foe in sight that has wound something up, with each tile in sight that it will strike.
pub fn marked_tiles(view: View<'_>) -> Vec<(&Actor, Pos)> {
    let mut marked = Vec::new();
    for foe in view.world.actors_in_view().into_iter().filter(|it| it.is_hostile()) {
        marked.extend(area::marked(view, foe).into_iter().map(|pos| (foe, pos)));
    }
    marked.retain(|&(_, pos)| view.world.sees(pos) && !area::is_wall(&view.world.map, pos));
    marked
}

/// The rules of a tile's ground, as it was last seen.
fn ground_rules(view: View<'_>, pos: Pos) -> Vec<String> {
    if !view.world.map.known().is_outdated(pos) {
        return super::ground::rules(view, pos);
    }
    let mut world = view.world.clone();
    world.map.revert_to_memory(pos);
    super::ground::rules(View { content: view.content, world: &world }, pos)
}

/// The same, as lines of prose.
pub fn tile_in_words(view: View<'_>, pos: Pos) -> String {
    let whereabouts = bearing(view.world.player().pos, pos);
    let line = |thing: &Description<'_>| {
        let words = format!("{}, {whereabouts}. {}", thing.title, thing.facts.join(" "));
        format!("{} {}", words.trim_end(), thing.story).trim_end().to_owned()
    };
    match &tile(view, pos)[..] {
        [] => "You have not seen that place.".to_owned(),
        things => things.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}

/// A gate, a shrine, a bed, the stash, or something that plainly answers a touch.
pub fn is_landmark(view: View<'_>, pos: Pos) -> bool {
    let always = TileFlags::GATE | TileFlags::BED | TileFlags::STASH;
    let tile_flags = view.world.map.tile_flags(pos);
    tile_flags.intersects(always)
        || tile_flags.intersects(TileFlags::TOUCHABLE) && !hides_a_touch(view, pos)
}

/// Whether a tile answers a touch, and yet looks like the plain floor or wall around it.
pub fn hides_a_touch(view: View<'_>, pos: Pos) -> bool {
    let map = &view.world.map;
    let Some(terrain) = map.terrain(pos) else { return false };
    let is_touch = |it: &CapabilitySpec| matches!(it, CapabilitySpec::Touch(_));
    let shows = |it: &CapabilitySpec| {
        matches!(it, CapabilitySpec::Chest(_) | CapabilitySpec::Shrine(_) | CapabilitySpec::Sign(_))
    };
    let ground = &view.content.grounds[terrain.ground];
    // One walks into furniture on purpose, so it is no secret that it may answer.
    let is_furniture = terrain.tile_flags.intersects(TileFlags::SOLID)
        && !terrain.tile_flags.intersects(TileFlags::OPAQUE);
    if !terrain.capabilities.iter().any(is_touch)
        || ground.capabilities.iter().any(is_touch)
        || terrain.capabilities.iter().any(shows)
        || is_furniture
    {
        return false;
    }
    let rules = &view.content.rules;
    let is_plain_twin = |other: &Arc<Terrain>| {
        other.ground == terrain.ground && !other.tile_flags.intersects(TileFlags::TOUCHABLE)
    };
    [rules.open_ground, rules.indoor_ground].contains(&terrain.ground)
        || map.plan().terrains.iter().any(is_plain_twin)
}

/// The tiles in sight that have an item or a landmark, nearest first.
pub fn notable_tiles(view: View<'_>) -> Vec<Pos> {
    let world = view.world;
    let is_notable = |&pos: &Pos| is_landmark(view, pos) || !world.map.items_at(pos).is_empty();
    let mut tiles: Vec<Pos> = world.sight.positions().filter(is_notable).collect();
    tiles.sort_by_key(|&pos| pos.distance(world.player().pos));
    tiles
}

fn creature<'a>(view: View<'a>, actor: &Actor) -> Description<'a> {
    let def = view.def(actor);
    let me = view.world.player();
    let title = def.full_name();
    let mut facts = Vec::new();
    if actor.is_hostile() {
        facts.push(format!("{}{} HP.", if def.boss { "A boss, with " } else { "" }, actor.hp));
        facts.push(exchange("You deal", combat::blow_at(view, me, actor), actor.hp.now(), "it"));
        facts.extend(
            def.attacks().then(|| {
                exchange("It deals", combat::blow_at(view, actor, me), me.hp.now(), "you")
            }),
        );
        if def.follow().is_none() && Awareness::of(view, actor) == Awareness::Hunting {
            facts.push("It has noticed you.".to_owned());
        }
        facts.push(match def.follow() {
            _ if actor.is_asleep => {
                "It is asleep: a blow cannot miss it, and noise wakes it.".to_owned()
            }
            Some(_) if Awareness::of(view, actor) == Awareness::Hunting => {
                "It is hunting you.".to_owned()
            }
            Some(follow) => {
                format!(
                    "It is unaware, and gives chase once you are within {} tiles.",
                    follow.notice
                )
            }
            None if def.is_rooted() => "It does not move.".to_owned(),
            None => "It does not give chase.".to_owned(),
        });
        facts.extend(Describer::of(view, actor).tricks());
        facts.extend(super::weather::effects_on(view, actor.kind));
    } else if actor.id.is_player() {
        facts.push(format!("{} HP. You deal {}.", actor.hp, combat::blow(view, actor)));
    }
    if actor.growth.is_some() && !actor.id.is_player() {
        let blow = combat::blow(view, actor);
        let stance = party::stance(actor).name();
        facts.push(format!("{} HP. Deals {blow}. Your order: {stance}.", actor.hp));
    }
    facts.extend(particulars(view, actor));
    Description { look: &def.look, title, facts, story: &def.about }
}

/// Whatever sets it apart from a plain creature of the first level.
fn particulars(view: View<'_>, actor: &Actor) -> Option<String> {
    let range = reach::weapon_range(view, actor);
    let time = pace::blow(view.content, actor);
    let level = combat::strength::shown_level(view, actor);
    let words = [
        (level > Level::FIRST).then(|| format!("level {level}")),
        (actor.is_hostile() && range > 1).then(|| format!("strikes from {range} tiles")),
        (actor.is_hostile() && time != Ticks::TURN).then(|| format!("{} a blow", turns(time))),
    ];
    let under = conditions(view, actor).into_iter().map(|condition| condition.words);
    let words: Vec<String> = words.into_iter().flatten().chain(under).collect();
    (!words.is_empty()).then(|| capitalise(&words.join(", ")) + ".")
}

fn exchange(who: &str, blow: Blow, hp: u32, whom: &str) -> String {
    let Some(blows) = blow.needed_for(hp).filter(|_| blow.hit.percent() > 0) else {
        return format!("{who} no damage.");
    };
    let hit = u64::from(blow.hit.percent());
    let tries = match (u64::from(blows) * 100 + hit / 2) / hit {
        tries if tries > blows.into() => format!(", in about {tries} tries"),
        _ => String::new(),
    };
    match blows {
        1 => format!("{who} {blow}: one blow kills {whom}{tries}."),
        _ => format!("{who} {blow}: {blows} blows kill {whom}{tries}."),
    }
}
