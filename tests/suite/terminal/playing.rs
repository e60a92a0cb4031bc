use super::pty::{Pty, designborne};

pub fn on_map(map: &str) -> (tempfile::TempDir, Pty) {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("yard.map"), map).unwrap();
    let mut pty = Pty::spawn(designborne(home.path(), &["--map", "yard.map", "--seed", "1"]));
    pty.sees("150/150");
    (home, pty)
}

#[test]
fn a_player_takes_a_sword_dies_wakes_and_quits() {
    let (_home, mut pty) = on_map("@1+");
    pty.send("\x1b[C").sees("At your feet: a broadsword");
    pty.send("g").sees("110 damage at 80%");
    pty.send("l").sees("Are you sure?");
    pty.send("y").sees("YOU DIED, swallowed by the void");
    pty.send("\r").sees("You wake");
    pty.send("\x1b").sees("Back to the game");
    assert_eq!(pty.send("E").exit_code(), 0);
    assert!(!pty.parser.screen().alternate_screen());
}

#[test]
fn the_campaign_opens_in_the_village_in_colour_with_the_cursor_on_the_hero() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::spawn(designborne(home.path(), &["play", "--new"]));
    pty.sees("Abandoned Village").sees("blacksmith").until(
        "the cursor on a coloured @",
        |screen| {
            let (row, column) = screen.cursor_position();
            screen.cell(row, column).is_some_and(|cell| {
                cell.contents() == "@" && cell.fgcolor() != vt100::Color::Default
            })
        },
    );
}

#[test]
fn resizing_costs_no_turn() {
    let (_home, mut pty) = on_map("@..");
    pty.resize(60, 10).sees("needs 80x24");
    pty.resize(120, 40).sees("turn 0");
}

#[test]
fn ascii_mode_draws_the_title_the_map_and_its_panels_in_ascii() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("config.ron"), "(ascii: true)").unwrap();
    let mut pty = Pty::spawn(designborne(home.path(), &["--seed", "1"]));
    for (keys, sign) in [
        ("", "New game"),
        ("n", "Permadeath"),
        ("\r", "A: shrine (cold)"),
        ("xx", "A: Shrine"),
        ("\x1b", "Enter actions"),
        ("llllgi", "broadsword (in hand)"),
        ("\x1b", "Enter actions"),
        ("yyh", "Upgrades"),
    ] {
        let text = pty.send(keys).sees(sign).parser.screen().contents();
        assert!(text.is_ascii() && !text.contains("??"), "{text}");
    }
}
