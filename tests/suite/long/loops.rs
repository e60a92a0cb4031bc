//! No safe loop pays better than playing the game. See docs/bot.md.

use std::collections::BTreeMap;
use std::path::PathBuf;

use designborne::{Command, Content, Game};
use serde_json::Value;

use super::campaigns::WAKING;
use crate::scene::{Scene, named};

const TURNS: u64 = 4000;
const SANCTUARY: &str = "overgrown_sanctuary";

/// A player who is never hurt, never misses and kills with one blow. No real player earns faster.
const FLAWLESS: &str = "debug god on \n debug give old_key \n debug set player.atk 100 \n \
    debug set player.melee 100 \n debug set player.ranged 100 \n debug set player.dexterity 100";

/// What is earned in 1,000 turns.
#[derive(Clone, Copy, Debug, Default)]
struct Pay {
    runes: u64,
    exp: u64,
}

fn best(all: impl Iterator<Item = Pay>) -> Pay {
    all.reduce(|a, b| Pay { runes: a.runes.max(b.runes), exp: a.exp.max(b.exp) }).unwrap()
}

/// The id and the text of every map that is drawn by hand. A dungeon's levels have no spawners.
fn maps() -> Vec<(String, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap();
    let files = folder.map(|it| it.unwrap().path()).filter(|path| path.is_file());
    let read = |path: PathBuf| {
        let id = path.file_stem().unwrap().to_string_lossy().into_owned();
        (id, std::fs::read_to_string(path).unwrap())
    };
    files.map(read).collect()
}

/// The glyphs that stand for a spawner, in a map's own legend or else in the common one.
fn spawner_glyphs(map: &str) -> String {
    let legend = include_str!("../../../content/legend.ron").lines().chain(map.lines());
    let mut is_spawner = BTreeMap::new();
    for line in legend {
        for (start, _) in line.match_indices("': (") {
            is_spawner.insert(line[..start].chars().last().unwrap(), line.contains("Spawner("));
        }
    }
    is_spawner.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

fn tiles(map: &str, is_meant: impl Fn(char) -> bool) -> Vec<(usize, usize)> {
    let rows = map.split_once("\n---").unwrap().1.trim().lines().enumerate();
    let in_row = |(y, row): (usize, &str)| -> Vec<_> {
        row.chars().enumerate().filter(|&(_, it)| is_meant(it)).map(|(x, _)| (x, y)).collect()
    };
    rows.flat_map(in_row).collect()
}

fn spawners(map: &str) -> Vec<(usize, usize)> {
    let glyphs = spawner_glyphs(map);
    tiles(map, |it| glyphs.contains(it))
}

/// The tiles of these glyphs from which a spawn could come into range.
fn near_spawners(map: &str, is_meant: impl Fn(char) -> bool, range: usize) -> Vec<(usize, usize)> {
    let spawners = spawners(map);
    let is_near = |&(x, y): &(usize, usize)| {
        spawners.iter().any(|it| it.0.abs_diff(x).max(it.1.abs_diff(y)) <= range)
    };
    tiles(map, is_meant).into_iter().filter(is_near).collect()
}

fn flawless(weapon: &str, place: &str) -> Game {
    let mut game = Scene::new(&Content::builtin().unwrap(), 0);
    game.run(&format!(
        "{FLAWLESS} \n debug give {weapon} \n wield {weapon} \n debug teleport {place}"
    ));
    game.game
}

/// Gives the first of these commands that is allowed, over and over. Runes count as they drop.
fn repeat(game: &mut Game, turns: u64, commands: &[&str]) -> Pay {
    let commands: Vec<Command> = commands.iter().map(|it| it.parse().unwrap()).collect();
    let end = game.turn() + turns;
    let mut events = Vec::<Value>::new();
    while game.turn() < end {
        let news = commands.iter().find_map(|it| game.act(it).ok()).unwrap();
        events.extend(news.iter().map(|it| it.to_json()));
    }
    let rate = |all: Vec<&Value>| {
        all.iter().map(|it| it["amount"].as_u64().unwrap()).sum::<u64>() * 1000 / turns
    };
    let mut runes = named(&events, "loot");
    runes.retain(|it| it["item"] == "runes");
    Pay { runes: rate(runes), exp: rate(named(&events, "exp")) }
}

/// From the best of these tiles, on any map but the Sanctuary.
fn standing_on(tiles_of: fn(&str) -> Vec<(usize, usize)>, weapon: &str, turns: u64) -> Pay {
    let start = flawless(weapon, "abandoned_village");
    let mut pays = Vec::new();
    for (id, map) in maps().into_iter().filter(|(id, _)| id != SANCTUARY) {
        let on_this_map = tiles_of(&map).into_iter().map(|(x, y)| {
            let mut game = start.clone();
            // A boss and the map's own enemies die only once, so they are no part of a loop.
            game.run(&format!("debug teleport {id} {x} {y}")).unwrap();
            repeat(&mut game, 300, &["attack", "wait"]);
            repeat(&mut game, turns, &["attack", "wait"])
        });
        let on_this_map: Vec<Pay> = on_this_map.collect();
        if !on_this_map.is_empty() {
            println!("  {id}: {:?}", best(on_this_map.iter().copied()));
        }
        pays.extend(on_this_map);
    }
    best(pays.into_iter())
}

/// The first thousand turns are left out, since the map's own enemies near a gate die only once.
fn in_and_out() -> Pay {
    let maps =
        ["abandoned_village", "burial_ground", "ancient_woods", "county", "cellar_1", "cellar_2"];
    let ways = maps.windows(2).map(|it| (it[0], it[1])).filter(|&(from, _)| from != "county");
    best(ways.map(|(from, to)| {
        let from = if to == "county" { maps[0] } else { from };
        let mut game = flawless("broadsword", from);
        game.run(&format!("goto {to}")).unwrap();
        let commands = ["attack", "travel", "unlock"];
        repeat(&mut game, 1000, &commands);
        repeat(&mut game, TURNS, &commands)
    }))
}

fn careful_bot() -> Pay {
    let games = &WAKING.reports;
    let sum = |of: fn(&Value) -> Option<u64>| games.iter().map(|it| of(it).unwrap()).sum::<u64>();
    let turns = sum(|it| it["turns"].as_u64());
    // This leaves out the henchmen's share, although a looping player shares with nobody.
    let runes = sum(|it| it["earned"].as_u64());
    // What its levels cost. EXP past a level's cost is lost, so it earned a little more.
    let exp = sum(|it| it["level"].as_u64().map(|level| 50 * level * (level - 1)));
    Pay { runes: runes * 1000 / turns, exp: exp * 1000 / turns }
}

#[test]
#[ignore = "long"]
fn no_safe_loop_pays_better_than_the_careful_bot() {
    let bot = careful_bot();
    println!("the careful bot: {bot:?}");
    // A loop that earns under a third of its figure in the docs is broken, and would prove nothing.
    let floors = |map: &str| near_spawners(map, |it| it == '_', 30);
    for (name, pay, least_runes) in [
        ("shooting from a floor", standing_on(floors, "rivet_bow", 1000), 1200),
        ("camping on a spawner", standing_on(spawners, "broadsword", TURNS), 4000),
        ("in and out of a gate", in_and_out(), 80),
    ] {
        println!("{name}: {pay:?}");
        assert!(pay.runes >= least_runes, "{name} earns only {pay:?}");
        assert!(pay.runes < bot.runes && pay.exp < bot.exp, "{name}: {pay:?} against {bot:?}");
    }
}

#[test]
#[ignore = "long"]
fn no_tile_of_the_sanctuary_is_safe_to_shoot_from() {
    let (_, map) = maps().into_iter().find(|(id, _)| id == SANCTUARY).unwrap();
    let mut start = Scene::new(&Content::builtin().unwrap(), 0);
    start.run("debug god on \n debug give sling");
    let commands: [Command; 2] = ["attack", "wait"].map(|it| it.parse().unwrap());
    let mut tried = 0;
    let mut most_runes = 0;
    for (x, y) in near_spawners(&map, |it| !"#%+|7O".contains(it), 7) {
        let mut game = start.game.clone();
        if game.run(&format!("debug teleport {SANCTUARY} {x} {y}")).is_err() {
            continue;
        }
        let mut runes = 0;
        let mut is_attacked = false;
        while !is_attacked && game.turn() < 1000 {
            let news = commands.iter().find_map(|it| game.act(it).ok()).unwrap();
            for event in news.iter().map(|it| it.to_json()) {
                is_attacked |= event["event"] == "attack" && event["target"] == "player";
                if event["event"] == "loot" && event["item"] == "runes" {
                    runes += event["amount"].as_u64().unwrap();
                }
            }
        }
        // A tile with nothing in its line of fire may be left in peace.
        assert!(is_attacked || runes <= 1000, "{x} {y} paid {runes} runes in safety");
        tried += 1;
        most_runes = most_runes.max(runes);
    }
    println!("from {tried} tiles, at most {most_runes} runes before the first attack");
    assert!(tried > 300 && most_runes > 2000);
}

#[test]
#[ignore = "long"]
fn searching_again_finds_nothing() {
    let mut game = Scene { game: flawless("broadsword", "county") };
    let width = game.state().width;
    let height = game.state().height;
    let mut finds = || {
        let mut found = 0;
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).step_by(2) {
            let events = game.run(&format!("try debug teleport county {x} {y} \n try search"));
            found += named(&events, "search").iter().filter(|it| it["found"] == true).count();
            while game.game.act(&"attack".parse().unwrap()).is_ok() {}
        }
        found
    };
    assert!(finds() >= 10);
    assert_eq!(finds(), 0);
}
