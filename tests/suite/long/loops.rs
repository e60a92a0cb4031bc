//! No safe loop before the Sanctuary pays better than playing the game. See docs/bot.md.

use designborne::{Command, Content, Game};
use serde_json::Value;

use super::campaigns::WAKING;
use crate::scene::{Scene, named};

const TURNS: u64 = 4000;
const ROAD: [(&str, &str); 3] = [
    ("abandoned_village", include_str!("../../../maps/abandoned_village.map")),
    ("burial_ground", include_str!("../../../maps/burial_ground.map")),
    ("ancient_woods", include_str!("../../../maps/ancient_woods.map")),
];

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

fn tiles(map: &str, glyphs: &str) -> Vec<(usize, usize)> {
    let rows = map.split_once("\n---").unwrap().1.trim().lines().enumerate();
    let in_row = |(y, row): (usize, &str)| -> Vec<_> {
        row.chars()
            .enumerate()
            .filter(|&(_, it)| glyphs.contains(it))
            .map(|(x, _)| (x, y))
            .collect()
    };
    rows.flat_map(in_row).collect()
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

/// From the best of the tiles that are drawn with these glyphs.
fn standing_on(glyphs: &str, weapon: &str, turns: u64) -> Pay {
    let places = ROAD.iter().flat_map(|(id, map)| {
        tiles(map, glyphs).into_iter().map(move |(x, y)| format!("{id} {x} {y}"))
    });
    let start = flawless(weapon, "abandoned_village");
    best(places.map(|place| {
        let mut game = start.clone();
        game.run(&format!("debug teleport {place}")).unwrap();
        repeat(&mut game, turns, &["attack", "wait"])
    }))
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
    for (name, pay, least) in [
        (
            "shooting from a floor",
            standing_on("_", "rivet_bow", 1000),
            Pay { runes: 1200, exp: 170 },
        ),
        (
            "camping on a spawner",
            standing_on("nhm", "broadsword", TURNS),
            Pay { runes: 4000, exp: 650 },
        ),
        ("in and out of a gate", in_and_out(), Pay { runes: 80, exp: 13 }),
    ] {
        println!("{name}: {pay:?}");
        assert!(pay.runes >= least.runes && pay.exp >= least.exp, "{name} earns only {pay:?}");
        assert!(pay.runes < bot.runes && pay.exp < bot.exp, "{name}: {pay:?} against {bot:?}");
    }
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
