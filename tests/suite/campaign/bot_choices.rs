//! What the bot chooses to do, in scenes that a script sets up.

use designborne::{Bot, Content, Game, Style};

use crate::input::program::Folder;
use crate::scene::scene;

const READY_FOR_THE_WATCHER: &str = "
    debug give giant_hammer
    wield giant_hammer
    debug give bloodberry 3
    repeat 3 use bloodberry
    debug set player.hp 165
    debug give healing_vial+1 8
    debug teleport watchers_glade
    # Along the road toward him, as the journal would lead one who had come this far.
    repeat 28 try step abxervyer
    expect player.max_hp == 165";

/// Returns the commands that it gave.
fn play_until(game: &mut Game, style: Style, is_done: impl Fn(&Game) -> bool) -> Vec<String> {
    let mut bot = Bot::new(style, None);
    let mut commands = Vec::new();
    while !is_done(game) {
        commands.push(bot.step(game).expect("something to do").to_string());
        assert!(commands.len() < 5000, "it is going in circles: {:?}", &commands[4980..]);
    }
    commands
}

/// The percentage of so many fights that a prepared bot wins against Abxervyer.
pub fn percent_won_against_abxervyer(fights: u64) -> u64 {
    let content = Content::builtin().unwrap();
    let has_won = |game: &Game| game.state().flags.contains(&"abxervyer_defeated");
    let wins = (0..fights).filter(|&seed| {
        let mut game = Game::new(&content, seed).unwrap();
        game.run(READY_FOR_THE_WATCHER).unwrap();
        play_until(&mut game, Style::Careful, |it| has_won(it) || it.state().player.deaths > 0);
        has_won(&game)
    });
    wins.count() as u64 * 100 / fights
}

#[test]
fn a_prepared_player_usually_beats_abxervyer() {
    let percent = percent_won_against_abxervyer(8);
    assert!(percent > 50, "won {percent}%");
}

#[test]
fn it_goes_back_for_the_runes_that_it_died_with() {
    let mut game = scene(&format!("@{}", ".".repeat(60))).game;
    game.run("goto 55 0 \n debug set player.runes 77 \n debug kill player").unwrap();
    let commands = play_until(&mut game, Style::Careful, |it| !it.state().pack.is_empty());
    assert_eq!((game.state().pack[0].count, commands.len()), (77, 56));
}

#[test]
fn what_it_has_not_seen_changes_nothing() {
    let commands = ["....", "$PYa"].map(|far_west| {
        let mut game = scene(&format!("{far_west}{0}@{0}", ".".repeat(40))).game;
        play_until(&mut game, Style::Careful, |it| it.turn() >= 20)
    });
    assert_eq!(commands[0], commands[1]);
}

#[test]
fn only_the_careful_guard_against_an_announced_blow() {
    let guards = [Style::Careful, Style::Reckless].map(|style| {
        let mut game = scene("@.").game;
        game.run("debug god on \n debug spawn cellar_warden 1 0").unwrap();
        play_until(&mut game, style, |it| it.turn() >= 20).contains(&"guard".to_owned())
    });
    assert_eq!(guards, [true, false]);
}

#[test]
fn with_nothing_left_to_do_it_stops_and_says_so() {
    let map = "@.1.+.$";
    let folder = Folder::with(&[("yard.map", map)]);
    let outcome = folder.run("bot --map yard.map --json --record run.script", "").json().remove(0);
    assert_eq!(outcome["why"], "nothing left to try, on yard");
    assert_eq!((&outcome["won"], &outcome["deaths"]), (&false.into(), &0.into()));
    let end = folder.run("script run.script --quiet --json", "").json().pop().unwrap();
    assert_eq!(end["player"]["weapon"], "broadsword");
}
