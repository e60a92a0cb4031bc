//! What the screens show, as lines. Whatever can be done comes with the command that does it.

use crate::action::{ItemRef, Order};
use crate::content::{Deal, capitalise, join_words};
use crate::describe::{self, Choice, bearing};
use crate::game::{Game, known_exits, known_places};
use crate::rules::{Scene, combat, items, shrine, trade, weather};
use crate::world::Stack;

pub const HELP: &[&str] = &[
    "Type one command a line. A name is one word, as in healing_vial.",
    "To know: look, look NAME, here (all you can do, with odds), places, pack, shop, status.",
    "To move: n, ne, e, se, s, sw, w, nw, move DIRECTION COUNT, run DIRECTION, wait.",
    "To get about: explore, journey NAME, journey X Y, journey runes, unlock, travel.",
    "To fight: fight, fight NAME, attack DIRECTION, skill NAME.",
    "With things: take, use NAME, wield NAME, drop NAME, drink, drink full.",
    "With people: talk, buy NAME, sell NAME, upgrade NAME.",
    "At a shrine: rest, save NAME. Anywhere: back (to the last save), quit.",
    "Quitting keeps your game. If in doubt, try here, then explore.",
];

pub fn here(game: &Game) -> Vec<String> {
    let scene = game.scene();
    let mut lines = Vec::new();
    for order in describe::orders_here(scene) {
        let Choice { label, detail, refusal } = describe::choice(game, order);
        lines.push(match refusal {
            Some(why) => format!("{label}: not now. {why}"),
            None if detail.is_empty() => format!("{label}. Type: {order}"),
            None => format!("{label}: {detail}. Type: {order}"),
        });
        lines.extend((order == Order::Drink).then(|| "Drink your fill. Type: drink full".into()));
    }
    if trade::merchants(scene, scene.world.player()).next().is_some() {
        lines.push("Trade. Type: shop".into());
    }
    if shrine::is_in_reach(scene) && !scene.world.permadeath {
        lines.push("Save the game. Type: save NAME".into());
    }
    if scene.world.actors_in_view().iter().any(|other| other.is_hostile()) {
        lines.push("Fight the nearest enemy. Type: fight".into());
    }
    lines.push("You can always explore, wait, or journey to one of your places.".into());
    lines
}

pub fn status(scene: Scene<'_>) -> Vec<String> {
    let (world, me) = (scene.world, scene.world.player());
    let weapon = me.pack.wielded().map_or("fists".into(), |it| items::name(scene.content, it));
    vec![
        meters(scene),
        format!("{}: {}. Wallet: {}.", capitalise(&weapon), combat::blow(scene, me), world.wallet),
        format!("{}, at {}. Weather: {}.", world.map.plan().name, me.pos, weather::name(scene)),
        format!("Turn {}. Deaths: {}. Seed {}.", world.turn.0, world.deaths, world.seed),
    ]
}

pub fn meters(scene: Scene<'_>) -> String {
    let (hp, stamina) = (scene.world.player().hp, scene.world.player().stamina);
    format!("HP {} of {}, stamina {} of {}.", hp.now(), hp.max(), stamina.now(), stamina.max())
}

/// As a command names it.
fn word(stack: &Stack) -> ItemRef {
    if stack.upgrades == 0 { stack.item.into() } else { stack.into() }
}

pub fn pack(scene: Scene<'_>) -> Vec<String> {
    let line = |stack: &Stack| {
        let name = capitalise(&items::some(scene.content, stack));
        let held = if stack.is_wielded() { ", in hand" } else { "" };
        let facts = describe::item_facts(scene, stack).join(" ");
        format!("{name} ({}){held}. {facts}", word(stack)).trim_end().to_owned()
    };
    or_else(scene.world.player().pack.stacks().iter().map(line).collect(), "You carry nothing.")
}

pub fn places(scene: Scene<'_>) -> Vec<String> {
    let (world, mut lines) = (scene.world, Vec::new());
    for place in known_places(scene) {
        let (map, label, name) = (place.spot.map(), place.label, place.name);
        lines.push(match place.spot.tile(scene) {
            Some(pos) if map == world.map.id => {
                let whereabouts = bearing(world.player().pos, pos);
                format!("{label} ({name}), {whereabouts}. Type: journey {} {}", pos.x, pos.y)
            }
            Some(_) => format!("{label} ({name}), in {}.", scene.content.map_name(map)),
            None if world.map_by_id(map).is_none() => {
                format!("{label}, not yet visited. Type: journey {name}")
            }
            None => {
                let exits =
                    known_exits(scene, map).into_iter().map(|to| scene.content.map_name(to));
                let exits = join_words(exits, "and");
                let link = if exits.is_empty() { "" } else { ", which leads to " };
                format!("{label}{link}{exits}. Type: journey {name}")
            }
        });
    }
    or_else(lines, "You know of nowhere to go yet.")
}

pub fn shop(scene: Scene<'_>) -> Vec<String> {
    let (me, mut lines) = (scene.world.player(), Vec::new());
    for (merchant, shop) in trade::merchants(scene, me) {
        let name = capitalise(&scene.def(merchant).the());
        lines.push(format!("{name} offers these. Your wallet holds {}.", scene.world.wallet));
        for deal in [Deal::Buy, Deal::Sell, Deal::Upgrade] {
            for offer in shop.offers(deal) {
                let sample = Stack::new(offer.item, 1);
                let carried = me.pack.stacks().iter().filter(|stack| stack.item == offer.item);
                let goods: Vec<Stack> = match deal {
                    Deal::Upgrade if me.pack.carries(offer.item) => carried
                        .filter(|it| trade::can_upgrade(scene.content, it))
                        .copied()
                        .collect(),
                    Deal::Sell => carried.copied().collect(),
                    Deal::Buy | Deal::Upgrade => vec![sample],
                };
                for stack in goods {
                    let (before, after) = describe::upgrade_change(scene, &stack);
                    let gain = match deal {
                        Deal::Upgrade => format!(", from {before} to {after}"),
                        Deal::Buy if !before.is_empty() => format!(", {before}"),
                        _ => String::new(),
                    };
                    let twist = trade::describe_twist(offer, deal);
                    let twist = twist.map_or(String::new(), |odds| format!(" ({odds})"));
                    let order = Order::Trade(deal, word(&stack));
                    lines.push(format!("{order}: {}{twist}{gain}.", offer.price));
                }
            }
        }
    }
    or_else(lines, "Nobody in reach keeps a shop.")
}

fn or_else(lines: Vec<String>, if_none: &str) -> Vec<String> {
    if lines.is_empty() { vec![if_none.to_owned()] } else { lines }
}
