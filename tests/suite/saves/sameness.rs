//! A game that is reloaded, or replayed from its recording, is the same game.

use std::cell::Cell;
use std::fs;

use designborne::{Content, Game};
use proptest::prelude::*;

use crate::input::program::Folder;
use crate::input::random_play::{commands, seeded, shipped, small_maps};
use crate::scene::{build, content_with};

/// Plays straight through, and beside that a twin that is saved and loaded after every action.
pub fn play_reloading(mut game: Game, lines: &[impl AsRef<str>]) -> Game {
    let mut twin = game.clone();
    for line in lines.iter().map(AsRef::as_ref) {
        for action in game.run(line).unwrap_or_else(|error| panic!("{error}")).commands {
            twin.act(&action).unwrap();
            twin = Game::load(twin.save(), Content::builder()).unwrap();
        }
        assert_eq!(twin.state(), game.state(), "after `{line}`");
        assert_eq!(twin.hash(), game.hash(), "after `{line}`");
    }
    game
}

/// Cuts each walk and fight to one action, because every action costs a load.
pub fn brief(commands: &[String]) -> Vec<String> {
    let shorten = |it: &String| it.replace("goto", "step").replace("fight", "attack");
    commands.iter().map(|it| format!("try {}", shorten(it).replace("wait 20", "wait"))).collect()
}

/// Plays `cases` random games of `length` commands each, starting on each map in turn.
pub fn check_reloading_on_shipped_maps(cases: u32, length: usize) {
    let content = Content::builtin().unwrap();
    let maps: Vec<String> = shipped().into_keys().collect();
    let next_start = Cell::new(0);
    proptest!(seeded(cases), |(seed in any::<u64>(), commands in commands(maps.clone(), length))| {
        let start = &maps[next_start.replace(next_start.get() + 1) % maps.len()];
        let mut game = Game::new(&content, seed).unwrap();
        game.run(&format!("debug teleport {start}")).unwrap();
        play_reloading(game, &brief(&commands));
    });
}

#[test]
fn reloading_changes_nothing_on_any_shipped_map() {
    check_reloading_on_shipped_maps(shipped().len() as u32, 10);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn reloading_changes_nothing_on_any_small_map(
        seed: u64,
        map in small_maps(),
        commands in commands(vec!["scene".into()], 30),
    ) {
        play_reloading(Game::new(&build(content_with(&map)), seed).unwrap(), &brief(&commands));
    }

    #[test]
    fn a_recording_with_refusals_and_deaths_replays_to_the_same_hash(
        seed: u64,
        commands in commands(shipped().into_keys().collect(), 100),
    ) {
        let folder = Folder::with(&[]);
        let lines = format!("try drink\ndebug kill player\ntry {}", commands.join("\ntry "));
        let played = folder.last_state(&format!("--seed {seed} --record r.script"), &lines);
        let recording = fs::read_to_string(folder.path().join("r.script")).unwrap();
        prop_assert!(recording.contains("\ntry ") && played["player"]["deaths"] != 0);
        prop_assert_eq!(folder.last_state("", &recording), played);
    }
}

fn on(map: &str) -> Game {
    Game::new(&build(content_with(map)), 3).unwrap()
}

#[test]
fn reloading_keeps_a_boss_gate_a_lit_shrine_and_spilled_runes() {
    let lines = "debug give old_key,debug teleport watchers_glade,debug give runes 70,use runes,\
        debug kill abxervyer,wait,debug kill player,wait,debug teleport watchers_glade,wait";
    let lines: Vec<&str> = ["move e", "rest"].into_iter().chain(lines.split(',')).collect();
    let shrine = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\n@A.";
    let state = play_reloading(on(shrine), &lines).state();
    assert!(state.flags.contains(&"abxervyer_defeated") && !state.gates.is_empty());
    assert!(state.items.iter().any(|pile| pile.amount == 70));
}

#[test]
fn reloading_leaves_a_god_on_the_void() {
    let lines =
        ["debug god on", "debug give bloodberry", "move e 2", "drop bloodberry", "debug god off"];
    play_reloading(on("@++."), &[&lines[..], &["wait", "wait"]].concat());
}

#[test]
fn reloading_does_not_undo_a_permanent_death() {
    let game = play_reloading(on("@.+").with_permadeath(), &["move e 2", "try wait"]);
    assert!(Game::load(game.save(), Content::builder()).unwrap().is_over());
}

#[test]
fn a_recording_that_starts_from_a_save_replays() {
    let folder = Folder::with(&[]);
    folder.events("--seed 4 --save a.ron", "wait 9");
    let played = folder.last_state("--load a.ron --record r.script", "wait 9");
    assert_eq!(folder.run("script r.script --json", "").json().pop().unwrap(), played);
}

#[test]
fn a_recording_may_not_start_from_the_save_that_its_run_replaces() {
    let folder = Folder::with(&[]);
    folder.events("--save a.ron", "wait");
    let outcome = folder.run("script - --load a.ron --save ./a.ron --record r.script", "wait");
    assert!(outcome.status == 2 && outcome.err.contains("another name"), "{}", outcome.err);
    assert_eq!(folder.last_state("--load a.ron", "")["turn"], 1);
}
