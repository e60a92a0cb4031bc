//! Holds the forecast against the game itself, in random scenes with every shipped enemy.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use designborne::{Command, Content, Game};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::input::random_play::seeded;
use crate::scene::{build, scene};
use crate::tactics::codex_ids;

/// How often each command is really played, each time with other dice.
const TRIES: u32 = 40;
/// Nothing here blocks sight, so every foe is known.
const YARD: &str = ".........\n..w...+..\n.........\n....@_...\n.+.......\n.....ww..\n.........";
const HEADERS: [&str; 3] = ["", "combat: Battle,", "weather: \"watchers_moods\","];
const WEAPONS: [&str; 7] =
    ["cudgel", "dirk", "broadsword", "great_knife", "giant_hammer", "greatsword", "bow"];
const COMMANDS: &str = "wait,guard,attack,attack,flee,use healing_vial,skill great_slam,\
    skill stab_and_step,move n,move e,move s,move w,move ne,move nw,move se,move sw";

/// The id of every shipped creature that is hostile.
static ENEMIES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let folder = fs::read_dir(content("creatures")).unwrap().map(|it| it.unwrap().path());
    let mut ids = ids_in(folder.chain([content("creatures.ron")]));
    let empty = scene("@.").game;
    ids.retain(|id| {
        let mut game = empty.clone();
        game.run(&format!("debug spawn {id} 1 0")).is_ok() && game.state().actors[0].hostile
    });
    ids
});

static YARDS: LazyLock<Vec<Content>> = LazyLock::new(|| {
    let legend = "legend: {'w': (ground: \"deep_water\"), 'I': (actor: \"innkeeper\")}";
    let rows = YARD.replace("....@", "...I@");
    let yard = |header| format!("({header} {legend})\n---\n{rows}");
    HEADERS.map(|header| build(Content::builder().map("yard", yard(header)).start("yard"))).into()
});

#[derive(Debug)]
struct Setup {
    yard: usize,
    /// Each may be refused, as a spawn on a taken tile is.
    lines: Vec<String>,
}

/// The id of each entry of these content files.
fn ids_in(files: impl IntoIterator<Item = PathBuf>) -> Vec<String> {
    let mut ids = Vec::new();
    for file in files {
        let text = fs::read_to_string(file).unwrap();
        let entries = text.lines().filter_map(|line| line.strip_prefix("    \"")?.split_once('"'));
        ids.extend(entries.map(|(id, _)| id.to_owned()));
    }
    ids.sort();
    ids
}

fn content(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("content").join(path)
}

static ARTS: LazyLock<Vec<String>> = LazyLock::new(|| codex_ids("art"));
static AFFIXES: LazyLock<Vec<String>> = LazyLock::new(|| codex_ids("affix"));
static CONSUMABLES: LazyLock<Vec<String>> =
    LazyLock::new(|| ids_in([content("items/consumables.ron")]));

/// So many scenes have every enemy, art, affix and consumable in them.
pub fn scenes_to_cover_all() -> u64 {
    [&ENEMIES, &ARTS, &AFFIXES, &CONSUMABLES].map(|ids| ids.len() as u64).into_iter().max().unwrap()
}

fn in_turn(ids: &[String], scene: u64) -> String {
    ids[scene as usize % ids.len()].clone()
}

/// Lines that give arts, a weapon with an affix, a consumable and a field, and commands that use
/// them. Each scene has the next art, affix and consumable, and a few more arts at random.
fn tricks(scene: u64) -> impl Strategy<Value = (Vec<String>, Vec<String>)> {
    let arts = prop::collection::vec(select(ARTS.clone()), 0..4);
    let field = (select(&["fire", "oil", "gas", "ice", "web"][..]), 2..7, 1..6);
    (arts, select(&WEAPONS[..]), field).prop_map(move |(mut arts, weapon, (field, x, y))| {
        arts.push(in_turn(&ARTS, scene));
        let item = in_turn(&CONSUMABLES, scene);
        let affix = in_turn(&AFFIXES, scene);
        let mut lines: Vec<String> = arts.iter().map(|art| format!("debug learn {art}")).collect();
        lines.push(format!("debug give {weapon}:{affix}"));
        lines.push(format!("wield {weapon}:{affix}"));
        lines.push(format!("debug give {item}"));
        lines.push(format!("debug field {field} {x} {y}"));
        let mut commands = vec!["skill shove".to_owned(), format!("use {item}")];
        // An art's skill has the art's id, and a passive art is no command.
        commands.extend(arts.iter().map(|art| format!("skill {art}")));
        (lines, commands)
    })
}

/// Each scene has the next enemy beside the player, and a few more at random.
fn setups(scene: u64) -> impl Strategy<Value = Setup> {
    let foe = (select(ENEMIES.clone()), 1..8, 0..7);
    let foes = prop::collection::vec(foe, 0..5);
    let parts = (0..HEADERS.len(), select(&WEAPONS[..]), 0..3_u32, foes, 0..4_u32, 1..=400_u32);
    parts.prop_map(move |(yard, weapon, henchmen, foes, turns, hp)| {
        let mut lines = vec![
            "debug god on".to_owned(),
            "debug set player.runes 90000".to_owned(),
            "debug set player.charisma 100".to_owned(),
            "debug set player.max_hp 400".to_owned(),
            "debug give healing_vial".to_owned(),
            format!("debug give {weapon}"),
            format!("wield {weapon}"),
        ];
        lines.push(format!("debug spawn {} 5 2", in_turn(&ENEMIES, scene)));
        lines.extend((0..henchmen).map(|_| "hire 1".to_owned()));
        lines.extend(foes.iter().map(|(kind, x, y)| format!("debug spawn {kind} {x} {y}")));
        // A few turns bring wind-ups, ailments and battles.
        lines.extend((0..turns).map(|_| "wait".to_owned()));
        lines.push("debug god off".to_owned());
        lines.push(format!("debug set player.hp {}", (hp * hp).div_ceil(400)));
        Setup { yard, lines }
    })
}

#[derive(Default)]
struct Totals {
    deadly_commands: u32,
    deaths: u32,
    stated_deaths: f64,
}

fn check(game: &Game, command: &Command, setup: &Setup, totals: &mut Totals) {
    let Ok(danger) = game.danger(command) else { return };
    let before = game.state().player;
    let mut deaths = 0;
    for seed in 0..TRIES {
        let mut game = game.clone();
        game.act(&format!("debug dice {}", totals.deaths * TRIES + seed).parse().unwrap()).unwrap();
        let events = game.act(command).unwrap();
        if events.iter().any(|event| event.message().is_some_and(|it| it.starts_with("YOU DIED"))) {
            deaths += 1;
        } else {
            let lost = before.hp.saturating_sub(game.state().player.hp);
            assert!(lost <= danger.worst, "`{command}` lost {lost}, at {danger:?}: {setup:?}");
        }
    }
    let stated = f64::from(TRIES * danger.chance) / 100.0;
    let spread = (stated * (1.0 - f64::from(danger.chance) / 100.0)).sqrt();
    let most = if danger.chance == 0 { 0.0 } else { stated + 4.5 * spread + 2.0 };
    assert!(f64::from(deaths) <= most, "`{command}` killed {deaths}, at {danger:?}: {setup:?}");
    totals.deadly_commands += u32::from(danger.chance > 0);
    totals.deaths += deaths;
    totals.stated_deaths += stated;
}

/// No command kills or hurts more than its forecast said, and the chances are right on the whole.
pub fn check_scenes(count: u64) {
    let mut runner = TestRunner::new(seeded(1));
    let mut totals = Totals::default();
    for scene in 0..count {
        let scenes = (setups(scene), prop::collection::vec(0..16_usize, 2), tricks(scene));
        let (mut setup, plain, (lines, tricks)) = scenes.new_tree(&mut runner).unwrap().current();
        setup.lines.extend(lines);
        let mut game = Game::new(&YARDS[setup.yard], 0).unwrap();
        for line in &setup.lines {
            game.run(&format!("try {line}")).unwrap();
        }
        // The forecast counts only what is seen.
        if game.state().fields.iter().any(|field| ["smoke", "steam"].contains(&field.kind)) {
            continue;
        }
        let plain = plain.into_iter().filter_map(|nth| COMMANDS.split(',').nth(nth));
        for command in plain.chain(tricks.iter().map(String::as_str)) {
            let Ok(command) = command.parse() else { continue };
            check(&game, &command, &setup, &mut totals);
        }
    }
    let Totals { deadly_commands, deaths, stated_deaths } = totals;
    println!("{deadly_commands} deadly commands: {deaths} deaths, and {stated_deaths:.0} stated");
    assert!(u64::from(deadly_commands) > count / 10, "only {deadly_commands} were deadly");
    let allowed = 4.0 * stated_deaths.sqrt();
    assert!(f64::from(deaths) <= stated_deaths + allowed, "{deaths} against {stated_deaths}");
    assert!(f64::from(deaths) >= 0.9 * stated_deaths - allowed, "{deaths} against {stated_deaths}");
}

#[test]
fn no_command_is_worse_than_its_forecast() {
    check_scenes(12);
}
