//! Kills at random moments of a campaign, as the bot plays it, and in the middle of a save.

use std::thread;
use std::time::Duration;

use designborne::{Command, Content, Game};
use rand::{RngExt, SeedableRng};

use super::campaigns::WAKING;
use crate::input::program::Folder;
use crate::saves::window::Window;

/// The seed of the first of the shared campaigns.
const SEED: u64 = 0;

/// The actions of a whole campaign, without those that were refused.
fn real_play() -> Vec<Command> {
    let actions = WAKING.recordings[SEED as usize].lines().filter(|line| !line.starts_with("try "));
    actions.filter_map(|line| line.parse().ok()).collect()
}

/// `yes` answers a warning, and is otherwise an unknown command that does nothing.
fn send_command(window: &mut Window, command: &Command) {
    window.send(&format!("{command}\nyes"));
}

fn hash(window: &mut Window) -> String {
    let line = window.send("state").hears(", hash ");
    line.trim().trim_end_matches('.').rsplit(' ').next().unwrap().to_owned()
}

/// The same game is played beside the program, through the library, to say what is right.
#[test]
#[ignore = "long"]
fn a_game_killed_at_any_moment_continues_at_the_last_action_or_the_one_before() {
    let kills = crate::sweep::count(5, 200) as usize;
    let commands = real_play();
    let longest_run = (commands.len() / kills).min(100);
    let mut commands = commands.iter().peekable();
    let mut dice = rand_pcg::Pcg32::seed_from_u64(SEED);
    let mut game = Game::new(&Content::builtin().unwrap(), SEED).unwrap();
    let folder = Folder::with(&[]);
    let mut window = Window::open(&folder, &format!("--debug --new --seed {SEED}"));
    let mut at_last_action = 0;
    for kill in 0..kills {
        for command in commands.by_ref().take(dice.random_range(0..longest_run)) {
            send_command(&mut window, command);
            game.act(command).unwrap();
            // Waiting for each answer keeps the pipes from filling.
            window.send("status").hears("Deaths: ");
        }
        assert_eq!(hash(&mut window), game.hash(), "before kill {kill}");

        let last = *commands.peek().unwrap();
        let mut after = game.clone();
        after.act(last).unwrap();
        send_command(&mut window, last);
        // From at once to some milliseconds: before the action, within it, or after it.
        let longest_wait = 1 << dice.random_range(0..14);
        thread::sleep(Duration::from_micros(dice.random_range(0..longest_wait)));
        window.kill();

        // Some kills fall while Continue is still opening the game.
        if dice.random_ratio(1, 4) {
            let mut opening = Window::open(&folder, "--debug");
            opening.send("continue").hears("Type continue");
            thread::sleep(Duration::from_millis(dice.random_range(0..200)));
            opening.kill();
        }

        window = Window::open(&folder, "--debug");
        let continued = hash(window.send("continue"));
        if continued == after.hash() {
            game = after;
            commands.next();
            at_last_action += 1;
        }
        assert_eq!(continued, game.hash(), "after kill {kill}, on turn {}", game.turn());
    }
    println!("{kills} kills up to turn {}: {at_last_action} at the last action", game.turn());
}

#[test]
#[ignore = "long"]
#[cfg(target_os = "linux")]
fn every_kill_inside_a_save_leaves_one_that_loads() {
    let kills_each = crate::sweep::count(10, 100) as u32;
    thread::scope(|scope| {
        for seed in 0..2 {
            scope.spawn(move || crate::saves::mishaps::kill_while_saving(seed, kills_each));
        }
    });
}
