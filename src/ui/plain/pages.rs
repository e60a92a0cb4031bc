//! The pages that only `--plain` has.

use crate::chart::known_exits;
use crate::content::{capitalise, join_words};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::ground::{shrine, weather};
use crate::engine::rules::item::trade;
use crate::engine::rules::run::Score;
use crate::engine::rules::{View, combat};
use crate::grid::Pos;
use crate::text;
use crate::text::run::stairs::known_stairs;
use crate::text::{Choice, bearing, items, page};
use crate::travel::{Recovery, listed_places};

pub const HELP: &[&str] = &[
    "Type one command a line. A name is one word, as in healing_vial.",
    "To see: look, look NAME, here (all that you can do, with odds), places, status.",
    "To learn what HP, AC and the like mean: figures.",
    "To read: pack, character, party, journal, bestiary, wares, battle.",
    "To move: n, ne, e, se, s, sw, w, nw, move DIRECTION COUNT, run DIRECTION, wait.",
    "To get about: explore, journey NAME, journey X Y, journey runes, unlock, travel, search.",
    "To go on: resume (whatever was interrupted), journey quest.",
    "To recover: drink full, heal (with vials), wait full (until stamina is back).",
    "To fight: engage (while it holds no risk), fight, fight NAME, attack DIRECTION, attack X Y, skill NAME, guard, flee.",
    "With things: take, use NAME, wield NAME, wear NAME, remove NAME, drop NAME.",
    "To store them: bag NAME, unbag NAME, stash NAME, fetch NAME.",
    "With people: talk, a number to answer, and whatever wares lists.",
    "With henchmen: order follow, charge, hold or passive; use NAME HENCHMAN.",
    "At a shrine: rest, save NAME. Anywhere: back (to the last save), quit.",
    "Quitting keeps your game. If in doubt, try here, then journal or explore.",
];

pub const RUN_HELP: &[&str] = &[
    "Type one command a line. A name is one word, as in oil_flask.",
    "To see: look, look NAME, here (all that you can do, with odds), places, status.",
    "To learn what HP, AC and the like mean: figures.",
    "To read: pack, character, party, journal (the goal and route), bestiary, wares, scores.",
    "To move: n, ne, e, se, s, sw, w, nw, move DIRECTION COUNT, run DIRECTION, wait.",
    "To get about: explore, journey NAME, journey X Y, unlock, resume.",
    "To go down: signs (of the stairs that you know), journey down, or travel beside a stair.",
    "To fight: fight, fight NAME, attack DIRECTION, attack X Y, skill NAME, guard.",
    "With things: take, use NAME, wield NAME, wear NAME, remove NAME, drop NAME.",
    "With henchmen: order follow, charge, hold or passive; use NAME HENCHMAN.",
    "At a shrine: a number to take an offer, and rest, which heals once.",
    "You have one life. Leave each level before dawn. Kills give nothing, so you may sneak past.",
    "Type quit to stop. That keeps your run.",
];

/// The sign of each stair that the player knows.
pub fn signs(view: View<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for stair in known_stairs(view) {
        let Pos { x, y } = stair.pos;
        let whereabouts = bearing(view.world.player().pos, stair.pos);
        lines.push(format!("A stair, {whereabouts}: {} Type: journey {x} {y}", stair.sign()));
    }
    lines.extend(lines.is_empty().then(|| "You know of no stair with a sign.".into()));
    lines
}

pub fn here(game: &Game) -> Vec<String> {
    let view = game.view();
    if view.world.battle.is_some() {
        let routine = "Play the routine turns. Type: fight".to_owned();
        return page::battle_moves(game).into_iter().chain([routine]).collect();
    }
    let mut lines =
        [page::question(view, true), page::level_choices(view), super::news::offers(view)].concat();
    for command in text::commands_here(view) {
        let Choice { label, detail, refusal } = text::choice(game, command);
        lines.push(match refusal {
            Some(why) => format!("{label}: not now. {why}"),
            None if detail.is_empty() => format!("{label}. Type: {command}"),
            None => format!("{label}: {detail}. Type: {command}"),
        });
        lines.extend(
            (command == Command::Drink).then(|| "Drink your fill. Type: drink full".into()),
        );
    }
    if Recovery::Heal.would_help(view) {
        lines.push("Use vials until healed. Type: heal".into());
    }
    if Recovery::Wait.would_help(view) {
        lines.push("Wait until stamina is back. Type: wait full".into());
    }
    if trade::merchants(view, view.world.player()).next().is_some() {
        lines.push("Trade. Type: wares".into());
    }
    if shrine::is_place_to_save(view) && !view.world.permadeath {
        lines.push("Save the game. Type: save NAME".into());
    }
    if view.world.actors_in_view().iter().any(|other| other.is_hostile()) {
        lines.push("Fight the nearest enemy. Type: fight".into());
    }
    lines.push("You can always explore, wait, or journey to one of your places.".into());
    lines
}

pub fn figures(view: View<'_>) -> Vec<String> {
    let entries = text::character::glossary::entries(view);
    entries.into_iter().map(|(name, meaning)| format!("{name}: {meaning}")).collect()
}

pub fn status(view: View<'_>) -> Vec<String> {
    let world = view.world;
    let me = world.player();
    let weapon = me.pack.wielded().map_or("fists".into(), |it| items::name(view.content, it));
    let arms = format!(
        "{}: {}. Wallet: {}.",
        capitalise(&weapon),
        combat::blow(view, me),
        items::wallet(view)
    );
    let place = format!("{}, at {}.", world.map.plan().name, me.pos);
    if let Some(score) = Score::of(view) {
        return vec![
            meters(view),
            arms,
            format!("{place} {}", text::run::progress(view)),
            format!("Turn {}. Score {}. Seed {}.", world.turn.0, score.total(), world.seed),
        ];
    }
    vec![
        meters(view),
        format!("Level {}. Energy {}, MP {}.", me.level, me.energy, me.mp),
        arms,
        format!("{place} Weather: {}.", weather::name(view)),
        format!("Turn {}. Deaths: {}. Seed {}.", world.turn.0, world.deaths, world.seed),
    ]
}

pub fn meters(view: View<'_>) -> String {
    let me = view.world.player();
    let under = text::condition_list(view, me);
    let hp = me.hp;
    let stamina = me.stamina;
    format!(
        "HP {} of {}, stamina {} of {}{under}.",
        hp.now(),
        hp.max(),
        stamina.now(),
        stamina.max()
    )
}

pub fn places(view: View<'_>) -> Vec<String> {
    let world = view.world;
    let mut lines = Vec::new();
    for place in listed_places(view) {
        let map = place.spot.map();
        let label = place.label;
        let name = place.name;
        lines.push(match place.spot.tile(view) {
            Some(pos) if map == world.map.id => {
                let whereabouts = bearing(world.player().pos, pos);
                format!("{label} ({name}), {whereabouts}. Type: journey {} {}", pos.x, pos.y)
            }
            Some(_) => format!("{label} ({name}), in {}.", view.content.map_name(map)),
            None if world.map_by_id(map).is_none() => {
                format!("{label}, not yet visited. Type: journey {name}")
            }
            None => {
                let exits = known_exits(view, map).into_iter().map(|to| view.content.map_name(to));
                let exits = join_words(exits, "and");
                let link = if exits.is_empty() { "" } else { ", which leads to " };
                format!("{label}{link}{exits}. Type: journey {name}")
            }
        });
    }
    lines.extend(lines.is_empty().then(|| "You know of nowhere to go yet.".into()));
    lines
}
