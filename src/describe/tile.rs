//! What is on one tile, as far as the player knows.

use super::item::item_facts;
use crate::capability;
use crate::content::{Look, Text, capitalise};
use crate::grid::Pos;
use crate::rules::combat::{self, Blow};
use crate::rules::{Scene, items};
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
    let Some(ground) = scene.ground(pos).filter(|_| map.seen.contains(pos)) else {
        return Vec::new();
    };
    let creature =
        map.actor_at(pos).filter(|_| world.sees(pos)).map(|actor| creature(scene, actor));
    let pile = map.items_at(pos).iter().rev().map(|lying| {
        let (def, title) =
            (&scene.content.items[lying.stack.item], items::some(scene.content, &lying.stack));
        Description {
            look: &def.look,
            title: capitalise(&title),
            facts: item_facts(scene, &lying.stack),
            story: &def.about,
        }
    });
    let facts = capability::describe(scene, pos);
    let ground = Description {
        look: &ground.look,
        title: capitalise(&ground.name),
        facts,
        story: &ground.about,
    };
    creature.into_iter().chain(pile).chain([ground]).collect()
}

fn creature<'a>(scene: Scene<'a>, actor: &Actor) -> Description<'a> {
    let (def, me) = (scene.def(actor), scene.world.player());
    let name = capitalise(&def.name);
    let title = def.title.as_ref().map_or(name.clone(), |title| format!("{name}, {title}"));
    let mut facts = Vec::new();
    if actor.is_hostile() {
        facts.push(format!("{}{} HP.", if def.boss { "A boss, with " } else { "" }, actor.hp));
        facts.push(exchange("You deal", combat::blow(scene, me), actor.hp.now(), "it"));
        facts.extend(
            def.attacks()
                .then(|| exchange("It deals", combat::blow(scene, actor), me.hp.now(), "you")),
        );
        facts.push(match def.follow() {
            Some(_) if actor.quarry.is_some() => "It is after you.".to_owned(),
            Some(follow) => format!("It gives chase once you are within {} tiles.", follow.notice),
            None if def.is_rooted() => "It does not move.".to_owned(),
            None => "It does not give chase.".to_owned(),
        });
    }
    Description { look: &def.look, title, facts, story: &def.about }
}

fn exchange(who: &str, blow: Blow, hp: u32, whom: &str) -> String {
    match blow.needed_for(hp) {
        Some(1) => format!("{who} {blow}: one blow kills {whom}."),
        Some(blows) => format!("{who} {blow}: {blows} blows kill {whom}."),
        None => format!("{who} no damage."),
    }
}
