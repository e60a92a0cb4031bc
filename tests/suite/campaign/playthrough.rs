//! Whole games, and the fight that they turn on.

use std::ops::Range;

use designborne::{Content, Script, State};

use super::pilot::Pilot;
use crate::scene::{Scene, build};

const READY_FOR_THE_WATCHER: &str = "
    debug give giant_hammer
    wield giant_hammer
    debug give bloodberry 3
    repeat 3 use bloodberry
    debug set player.hp 165
    debug give healing_vial+1 8
    debug teleport watchers_glade
    expect player.max_hp == 165";

fn reached_tree(state: &State) -> bool {
    state.flags.contains(&"reached_tree")
}

fn play_through_and_replay(seeds: Range<u64>) {
    let content = build(Content::builder());
    for seed in seeds {
        let mut pilot = Pilot::new(Scene::new(&content, seed).game);
        let end = pilot.play_until(reached_tree).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        assert!(!end.debugged);
        println!("seed {seed}: {} turns, {} deaths", end.turn, end.player.deaths);

        let script = Script::parse("replay", format!("seed {seed}\n{}", pilot.script())).unwrap();
        let mut replay = script.new_game(Content::builder()).unwrap();
        script.run(&mut replay).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(replay.hash(), pilot.game().hash(), "seed {seed}");
    }
}

#[test]
fn the_pilot_reaches_the_tree_and_its_commands_replay() {
    play_through_and_replay(0..10);
}

#[test]
#[ignore = "slow; run it after changing maps or content"]
fn the_pilot_reaches_the_tree_on_a_hundred_seeds() {
    play_through_and_replay(0..100);
}

#[test]
fn the_pilot_goes_back_for_the_runes_that_it_died_with() {
    let mut scene = Scene::new(&build(Content::builder()), 0);
    scene.run(
        "debug god on \n debug teleport burial_ground \n goto from_woods \n debug god off
         debug set player.runes 7777",
    );
    let mut pilot = Pilot::new(scene.game);
    assert!(pilot.send("debug kill player"));
    let has_them_back = |state: &State| {
        let carried = state.pack.iter().filter(|stack| stack.item == "runes");
        carried.map(|stack| stack.count).sum::<u32>() >= 7777
    };
    let end = pilot.play_until(|state| has_them_back(state) || state.map == "ancient_woods");
    assert!(has_them_back(&end.unwrap()));
}

#[test]
fn a_prepared_player_beats_abxervyer_about_four_times_in_five() {
    const FIGHTS: u64 = 300;
    let content = build(Content::builder());
    let has_won = |state: &State| state.flags.contains(&"abxervyer_defeated");
    let wins = (0..FIGHTS).filter(|&seed| {
        let mut scene = Scene::new(&content, seed);
        scene.run(READY_FOR_THE_WATCHER);
        let end = Pilot::new(scene.game).play_until(|it| has_won(it) || it.player.deaths > 0);
        has_won(&end.unwrap_or_else(|why| panic!("seed {seed}: {why}")))
    });
    let percent = wins.count() as u64 * 100 / FIGHTS;
    println!("won {percent}% of {FIGHTS} fights");
    assert!((70..=90).contains(&percent), "won {percent}% of {FIGHTS} fights");
}
