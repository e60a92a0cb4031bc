//! Animation on the real clock. Only what comes round again is waited for, since a busy machine may
//! skip any one frame.

use super::desk::{Desk, YARD};
use super::pty::Pty;

#[test]
fn water_moves_unasked_and_keys_come_to_the_same_game_as_without_animation() {
    let hashes = ["", "--no-animation"].map(|flag| {
        let desk = Desk::new("(legend: {'w': (ground: \"deep_water\")})\n---\n@...\nwwww");
        let setup = "unset DESIGNBORNE_NO_ANIMATION";
        let mut pty = Pty::spawn(desk.command_after(setup, &format!("{YARD} {flag}")));
        for (key, turn) in ["l", "l", ".", "h"].into_iter().zip(1..) {
            pty.sees("≈").send(key).sees(&format!("turn {turn}"));
            if flag.is_empty() && turn == 1 {
                pty.sees("~").sees("≈≈≈≈");
            }
        }
        pty.interrupt();
        pty.assert_as_found();
        desk.suspended()["hash"].as_str().unwrap().to_owned()
    });
    assert_eq!(hashes[0], hashes[1]);
}
