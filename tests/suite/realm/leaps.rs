//! High Jump, Double Jump and the whip.

use super::setting::{grid, overworld};
use crate::scene::Scene;

fn able(map: &str) -> Scene {
    let mut game = grid(map).play();
    game.run("debug flag high_jump \n debug flag double_jump \n debug give whip");
    game
}

/// Where a leap to the east ends, unless it is refused.
fn landing(skill: &str, map: &str) -> Option<i32> {
    let mut game = able(map);
    game.game.run(&format!("skill {skill} e")).ok().map(|_| game.at().0)
}

#[test]
fn each_is_refused_until_it_is_learned_or_carried() {
    let mut game = grid("I++I. \n @++..").play();
    for (skill, means) in [
        ("high_jump", "flag high_jump"),
        ("double_jump", "flag double_jump"),
        ("swing", "give whip"),
    ] {
        game.refused(&format!("skill {skill} 3 1"));
        game.fork().run(&format!("debug {means} \n skill {skill} 3 1 \n expect player.x == 3"));
    }
}

#[test]
fn high_jump_reaches_three_tiles_over_chasms_ledges_and_people_but_not_walls_or_locks() {
    for (map, x) in [
        ("@++..", Some(3)),
        ("@oD..", Some(3)),
        ("@+.+.", Some(2)),
        ("@+++.", None),
        ("@#...", None),
        ("@=...", None),
        ("@++D.", None),
    ] {
        assert_eq!(landing("high_jump", map), x, "{map}");
    }
}

#[test]
fn double_jump_leaps_again_from_mid_air() {
    assert_eq!(landing("double_jump", "@+++++.."), Some(6));
    assert_eq!(landing("double_jump", "@++++++."), None);
}

#[test]
fn the_whip_swings_from_post_to_post_and_back() {
    let mut game = able("I+++++++I \n @+++++++.");
    game.refused("skill double_jump e");
    game.run("skill swing \n expect player.x == 8 \n skill swing \n expect player.x == 0");
    able(".+++++++I \n @+++++++.").refused("skill swing");
    able("I++++++++++I \n @++++++++++.").refused("skill swing");
}

#[test]
fn a_leap_costs_stamina_which_comes_back_even_with_no_energy() {
    for skill in ["high_jump", "double_jump", "swing"] {
        let mut game = able("I++I \n @++.");
        game.set("energy 0, stamina 0");
        assert!(game.refused(&format!("skill {skill} 3 1")).contains("stamina"));
        game.run(&format!("wait 25 \n skill {skill} 3 1 \n expect player.stamina < 50"));
    }
}

#[test]
fn the_party_comes_along() {
    let mut game = able("....@++.....");
    game.enlist(4);
    game.run("skill high_jump e");
    assert!(game.state().actors.iter().all(|it| it.x > 6) && game.state().actors.len() == 4);
}

#[test]
fn a_friend_on_the_only_landing_trades_places() {
    let mut game = overworld("@++g").play();
    game.run(
        "debug flag high_jump \n debug kill gnat \n skill high_jump e \n expect player.x == 3",
    );
    game.run("skill high_jump w \n expect player.x == 0");
}
