//! How long actions take.

use super::setting::grid;

#[test]
fn a_blow_takes_its_weapons_time_and_less_with_speed() {
    let bare = grid("@D").play();
    for (weapon, speed, turns) in [
        ("wild_sword", 20, 100),
        ("quick_sword", 20, 25),
        ("slow_maul", 20, 200),
        ("wild_sword", 100, 71),
        ("wild_sword", 0, 111),
    ] {
        let mut game = bare.fork();
        game.give(weapon);
        game.set(&format!("speed {speed}"));
        assert_eq!(game.turns("repeat 100 attack e"), turns, "{weapon} at speed {speed}");
    }
}

#[test]
fn a_faster_actor_acts_more_often() {
    for (time, blows) in [(50, 12), (100, 6), (300, 2)] {
        let subject = format!("hp: 9, damage: 1, hit: 100, time: {time}, behaviours: [Attack]");
        assert_eq!(grid("@S").subject(&subject).play().blows("wait 6", "subject").len(), blows);
    }
    for (pace, x) in [(50, 1), (100, 5), (200, 7)] {
        let subject = format!("hp: 9, pace: {pace}, behaviours: [Follow(notice: 9, patience: 1)]");
        let mut game = grid("@........S").subject(&subject).play();
        game.run("wait 4");
        assert_eq!(game.places("subject"), [(x, 0)]);
    }
}

#[test]
fn a_foe_strikes_twice_during_a_blow_of_two_turns() {
    let mut game = grid("b@D").play();
    game.give("slow_maul");
    assert_eq!(game.blows("attack e", "brute"), [40, 40]);
}

#[test]
fn steps_take_half_as_long_again_over_the_carrying_limit_which_strength_raises() {
    let mut game = grid(&format!("@{}", ".".repeat(30))).play();
    game.give("anvil 2");
    assert_eq!((game.player().weight, game.player().max_weight), (120, 120));
    assert_eq!(game.turns("move e 10"), 10);
    game.give("anvil");
    assert_eq!(game.turns("move e 10"), 15);
    game.set("strength 40");
    assert_eq!(game.turns("move e 10"), 10);
}

const WINDS_UP: &str = "WindUp(damage: 300, text: \"It rears.\")";

#[test]
fn an_announced_blow_falls_after_the_players_next_move_and_a_guard_or_a_step_answers_it() {
    let mut game = grid(".@S").behaving(WINDS_UP).play();
    assert!(game.blows("wait", "subject").is_empty() && game.all("subject")[0].winding_up);
    for (answer, blows) in [("wait", &[30][..]), ("guard", &[15]), ("move w", &[])] {
        let mut game = game.fork();
        assert_eq!(game.blows(answer, "subject"), blows, "{answer}");
        assert!(!game.all("subject")[0].winding_up);
    }
}

#[test]
fn a_slow_weapon_leaves_time_to_answer_an_announced_blow() {
    let mut game = grid("@S").behaving(WINDS_UP).play();
    game.give("slow_maul");
    assert!(game.blows("attack e", "subject").is_empty() && game.all("subject")[0].winding_up);
}

#[test]
fn fight_stops_if_a_slow_blow_would_let_in_two_that_kill() {
    // The brute deals 40 and never misses.
    let beside = |gear: &str, hp: u32| {
        let mut game = grid("@b").play();
        game.run(&format!("{gear} \n debug set player.hp {hp}"));
        game
    };
    let slow = "debug give slow_maul \n wield slow_maul";
    let why = beside(slow, 80).refused("fight");
    assert!(why.contains("The brute would kill you"), "{why}");
    beside(slow, 81).run("fight \n expect player.hp == 1");
    beside("debug give sure_sword \n wield sure_sword", 60).run("fight \n expect player.hp == 20");
}

#[test]
fn fight_weighs_a_blow_as_it_would_land_on_armour() {
    let mut game = grid("@b").play();
    game.run("debug give body_piece \n wear body_piece \n debug set player.hp 35");
    // The blow is 40 × 200 / 230 = 35.
    let why = game.refused("fight");
    assert!(why.contains("The brute would kill you"), "{why}");
    game.run("debug set player.hp 36 \n fight \n expect player.hp == 1");
}
