//! The forecast, held against many scenes and against whole campaigns.

use crate::danger::random_scenes::{check_scenes, scenes_to_cover_all};
use crate::input::program::Folder;
use crate::sweep::count;

#[test]
#[ignore = "long"]
fn no_command_in_any_scene_is_worse_than_its_forecast() {
    check_scenes(count(scenes_to_cover_all(), 20_000));
}

#[test]
#[ignore = "long"]
fn no_campaign_has_an_unwarned_death_or_a_wall_of_questions() {
    let games = count(1, 100);
    let args = format!("bot --games {games} --seed 20000 --json --audit");
    let outcomes = Folder::with(&[]).run(&args, "").json();
    assert_eq!(outcomes.len() as u64, games);
    let figure = |name: &str| -> Vec<u64> {
        outcomes.iter().map(|game| game["audit"][name].as_u64().unwrap()).collect()
    };
    for game in &outcomes {
        assert_eq!(game["audit"]["wrong_turns"].as_array().unwrap().len(), 0, "{}", game["seed"]);
    }
    let mut questions = figure("questions");
    questions.sort_unstable();
    let deaths = figure("warned_deaths").iter().sum::<u64>() as f64;
    let stated = figure("stated_percent").iter().sum::<u64>() as f64 / 100.0;
    let ambushes: u64 = figure("ambush_deaths").iter().sum();
    println!(
        "questions {questions:?}; {deaths} warned deaths, {stated} stated; {ambushes} ambushes"
    );
    assert!(questions.iter().all(|&asked| asked < 30), "{questions:?}");
    assert!(deaths <= stated + 4.0 * stated.sqrt() + 1.0, "{deaths} deaths against {stated}");
}
