use super::brain::Bot;
use super::{Setup, Style, play};
use crate::content::Content;
use crate::engine::action::CommandKind;
use crate::engine::game::Game;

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

fn on(map: &str) -> Game {
    Game::new(&Content::builder().map("yard", map).start("yard").build().unwrap(), 0).unwrap()
}

/// The orders that it gave.
fn play_until(game: &mut Game, style: Style, is_done: impl Fn(&Game) -> bool) -> Vec<CommandKind> {
    let mut bot = Bot::new(style, None);
    let mut commands = Vec::new();
    while !is_done(game) {
        let command = bot.next(game).expect("something to do");
        bot.give(game, command);
        commands.push(command);
        assert!(commands.len() < 5000, "it is going in circles: {:?}", &commands[4980..]);
    }
    commands
}

#[test]
fn a_prepared_player_beats_abxervyer_about_four_times_in_five() {
    const FIGHTS: u64 = 300;
    let content = Content::builtin().unwrap();
    let has_won =
        |game: &Game| game.view().world.flags.iter().any(|it| it.as_str() == "abxervyer_defeated");
    let wins = (0..FIGHTS).filter(|&seed| {
        let mut game = Game::new(&content, seed).unwrap();
        game.run(READY_FOR_THE_WATCHER).unwrap();
        play_until(&mut game, Style::Careful, |it| has_won(it) || it.view().world.deaths > 0);
        has_won(&game)
    });
    let percent = wins.count() as u64 * 100 / FIGHTS;
    println!("won {percent}% of {FIGHTS} fights");
    assert!((75..=90).contains(&percent), "won {percent}% of {FIGHTS} fights");
}

#[test]
fn it_goes_back_for_the_runes_that_it_died_with() {
    let mut game = on(&format!("@{}", ".".repeat(60)));
    game.run("goto 55 0 \n debug set player.runes 77 \n debug kill player").unwrap();
    let commands = play_until(&mut game, Style::Careful, |it| !it.state().pack.is_empty());
    assert_eq!((game.state().pack[0].count, commands.len()), (77, 56));
}

#[test]
fn what_it_has_not_seen_changes_nothing() {
    let commands = ["....", "$PYa"].map(|far_west| {
        let mut game = on(&format!("{far_west}{0}@{0}", ".".repeat(40)));
        play_until(&mut game, Style::Careful, |it| it.turn() >= 20)
    });
    assert_eq!(commands[0], commands[1]);
}

#[test]
fn only_the_careful_guard_against_an_announced_blow() {
    let guards = [Style::Careful, Style::Reckless].map(|style| {
        let mut game = on("@.");
        game.run("debug god on \n debug spawn cellar_warden 1 0").unwrap();
        play_until(&mut game, style, |it| it.turn() >= 20).contains(&CommandKind::Guard)
    });
    assert_eq!(guards, [true, false]);
}

#[test]
fn with_nothing_left_to_do_it_stops_and_says_so() {
    let mut game = on("@.1.+.$");
    let outcome = play(&mut game, Setup::default(), |_, _| {});
    assert_eq!((outcome.won, outcome.why.as_str()), (false, "nothing left to try, on yard"));
    assert_eq!((game.state().player.weapon, outcome.deaths), ("broadsword", 0));
}
