//! What is on one tile, as far as the player knows.

use super::condition::conditions;
use super::gear::turns;
use super::item::item_facts;
use super::surroundings::bearing;
use crate::capability;
use crate::content::{Level, Look, Text, Ticks, Traits, capitalise};
use crate::describe::danger;
use crate::game::Forecast;
use crate::grid::Pos;
use crate::rules::combat::{self, Blow};
use crate::rules::{Scene, items, pace, party, reach};
use crate::world::Actor;

pub struct Description<'a> {
    pub look: &'a Look,
    pub title: String,
    /// Its rules and figures, a sentence each.
    pub facts: Vec<String>,
    pub story: &'a Text,
}

/// The creature, then the items, then the ground.
pub fn tile(scene: Scene<'_>, pos: Pos) -> Vec<Description<'_>> {
    let (world, map) = (scene.world, &scene.world.map);
    let known = map.known();
    let Some(terrain) = known.terrain(pos).filter(|_| map.seen.contains(pos)) else {
        return Vec::new();
    };
    let ground = &scene.content.grounds[terrain.ground];
    let creature =
        map.actor_at(pos).filter(|_| world.sees(pos)).map(|actor| creature(scene, actor));
    let pile = known.items_at(pos).iter().rev().map(|lying| {
        let (def, title) =
            (&scene.content.items[lying.stack.item], items::some(scene.content, &lying.stack));
        Description {
            look: def.look_of(lying.stack.count),
            title: capitalise(&title),
            facts: item_facts(scene, &lying.stack),
            story: &def.about,
        }
    });
    let forecast = Forecast::of_stepping(scene, pos);
    let mut facts = Vec::from_iter(danger::of_stepping(scene, &forecast));
    facts.extend(ground_rules(scene, pos));
    let ground = Description {
        look: &ground.look,
        title: capitalise(&ground.name),
        facts,
        story: &ground.about,
    };
    creature.into_iter().chain(pile).chain([ground]).collect()
}

/// The rules of a tile's ground, as it was last seen.
fn ground_rules(scene: Scene<'_>, pos: Pos) -> Vec<String> {
    if !scene.world.map.known().is_outdated(pos) {
        return capability::describe(scene, pos);
    }
    let mut world = scene.world.clone();
    world.map.turn_back(pos);
    capability::describe(Scene { content: scene.content, world: &world }, pos)
}

/// The same, as lines of prose.
pub fn tile_in_words(scene: Scene<'_>, pos: Pos) -> String {
    let whereabouts = bearing(scene.world.player().pos, pos);
    let line = |thing: &Description<'_>| {
        let words = format!("{}, {whereabouts}. {}", thing.title, thing.facts.join(" "));
        format!("{} {}", words.trim_end(), thing.story).trim_end().to_owned()
    };
    match &tile(scene, pos)[..] {
        [] => "You have not seen that place.".to_owned(),
        things => things.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}

/// A gate, a shrine, a bed, the stash, or something that answers a touch.
pub fn is_landmark(scene: Scene<'_>, pos: Pos) -> bool {
    let furniture = Traits::BED.with(Traits::STASH);
    scene.world.map.traits(pos).any(Traits::GATE.with(Traits::TOUCHY).with(furniture))
}

/// The tiles in sight that have an item or a landmark, nearest first.
pub fn notable_tiles(scene: Scene<'_>) -> Vec<Pos> {
    let world = scene.world;
    let is_notable = |&pos: &Pos| is_landmark(scene, pos) || !world.map.items_at(pos).is_empty();
    let mut tiles: Vec<Pos> = world.sight.positions().filter(is_notable).collect();
    tiles.sort_by_key(|&pos| pos.distance(world.player().pos));
    tiles
}

fn creature<'a>(scene: Scene<'a>, actor: &Actor) -> Description<'a> {
    let (def, me) = (scene.def(actor), scene.world.player());
    let title = def.full_name();
    let mut facts = Vec::new();
    if actor.is_hostile() {
        facts.push(format!("{}{} HP.", if def.boss { "A boss, with " } else { "" }, actor.hp));
        facts.push(exchange("You deal", combat::blow_at(scene, me, actor), actor.hp.now(), "it"));
        facts.extend(
            def.attacks().then(|| {
                exchange("It deals", combat::blow_at(scene, actor, me), me.hp.now(), "you")
            }),
        );
        facts.push(match def.follow() {
            Some(_) if actor.quarry.is_some() => "It is after you.".to_owned(),
            Some(follow) => format!("It gives chase once you are within {} tiles.", follow.notice),
            None if def.is_rooted() => "It does not move.".to_owned(),
            None => "It does not give chase.".to_owned(),
        });
    } else if actor.id.is_player() {
        facts.push(format!("{} HP. You deal {}.", actor.hp, combat::blow(scene, actor)));
    }
    if actor.growth.is_some() && !actor.id.is_player() {
        let (blow, stance) = (combat::blow(scene, actor), party::stance(actor).name());
        facts.push(format!("{} HP. Deals {blow}. Your order: {stance}.", actor.hp));
    }
    facts.extend(particulars(scene, actor));
    Description { look: &def.look, title, facts, story: &def.about }
}

/// Whatever sets it apart from a plain creature of the first level.
fn particulars(scene: Scene<'_>, actor: &Actor) -> Option<String> {
    let (range, time) = (reach::weapon_range(scene, actor), pace::blow(scene.content, actor));
    let words = [
        (actor.level > Level::FIRST).then(|| format!("level {}", actor.level)),
        (actor.is_hostile() && range > 1).then(|| format!("strikes from {range} tiles")),
        (actor.is_hostile() && time != Ticks::TURN).then(|| format!("{} a blow", turns(time))),
    ];
    let under = conditions(scene, actor).into_iter().map(|condition| condition.words);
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
