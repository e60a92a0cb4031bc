//! What is worn and held.

use super::setting::grid;
use crate::scene::Scene;

fn in_use(game: &Scene) -> Vec<&'static str> {
    game.state().pack.iter().filter(|it| it.slot != "none").map(|it| it.item).collect()
}

#[test]
fn a_slot_holds_one_piece_and_a_lantern_takes_the_shields_hand() {
    let mut game = grid("@").armed();
    game.give("head_piece, magic_hat, board, test_lamp");
    game.run("wear head_piece \n wear board \n wear magic_hat \n wear test_lamp");
    assert_eq!(in_use(&game), ["sure_sword", "magic_hat", "test_lamp"]);
    game.refused("remove board");
    game.give("trinket");
    game.refused("wear trinket");
}

#[test]
fn a_two_handed_weapon_and_a_shield_put_each_other_away() {
    let mut game = grid("@").play();
    game.run("debug give board \n wear board \n debug give slow_maul");
    assert_eq!(in_use(&game), ["board"]);
    game.run("wield slow_maul");
    assert_eq!(in_use(&game), ["slow_maul"]);
    game.run("wear board");
    assert_eq!(in_use(&game), ["board"]);
}

#[test]
fn magic_gear_changes_stats_skills_and_hp_only_while_it_is_worn() {
    let figures = |game: &Scene| {
        let it = game.player();
        [it.strength, it.melee, it.max_hp, it.hp]
    };
    let mut game = grid("X@D").armed();
    game.give("magic_hat");
    assert_eq!(figures(&game), [20, 0, 150, 150]);
    game.run("wear magic_hat");
    assert_eq!(figures(&game), [60, 7, 200, 150]);
    assert_eq!(game.blows("attack e \n debug give salve \n use salve", "player"), [120]);
    for way in ["remove", "drop", "stash"] {
        let mut game = game.fork();
        game.run(&format!("{way} magic_hat"));
        assert_eq!(figures(&game), [20, 0, 150, 150], "{way}");
    }
}

#[test]
fn a_shot_flies_its_range_over_gaps_and_low_rocks() {
    for (weapon, map, is_hit) in [
        ("sure_bow", "@.+o.D", true),
        ("sure_bow", "@.....D", false),
        ("sure_pike", "@+D", true),
        ("sure_pike", "@..D", false),
        ("sure_sword", "@.D", false),
    ] {
        let mut game = grid(map).play();
        game.run(&format!("debug give {weapon} \n try attack dummy"));
        assert_eq!(game.hp_of("dummy") == [9900], is_hit, "{weapon} on {map}");
    }
}

#[test]
fn walls_and_strangers_block_a_shot_and_henchmen_do_not() {
    for map in ["@.#.D", "@.M.D", "@.g.D", "@.=.D"] {
        let mut game = grid(map).play();
        game.give("sure_bow");
        game.refused("attack dummy");
    }
    let mut game = grid("@.+.D").play();
    game.enlist(1);
    assert_eq!(game.blows("debug give sure_bow \n attack dummy", "player"), [100]);
}

#[test]
fn a_weapon_holds_one_fitting_and_gives_back_the_one_before() {
    let mut game = grid("@......D").play();
    game.give("long_string, heavy_string");
    game.refused("use long_string");
    assert_eq!(
        game.blows("debug give sure_bow \n use long_string \n attack dummy", "player"),
        [100]
    );
    game.run("use heavy_string \n expect item long_string");
    game.refused("attack dummy");
    assert_eq!(game.blows("move e 2 \n attack dummy", "player"), [125]);
}

#[test]
fn a_sweep_strikes_every_foe_in_reach() {
    let mut game = grid("D@D.D").play();
    game.run("debug give slow_maul \n skill scythe");
    assert_eq!(game.hp_of("dummy"), [9950, 9950, 10_000]);
}

/// Whether the player can make out the dummy, so many tiles to the east and south.
fn sees(lines: &str, (east, south): (usize, usize)) -> bool {
    let mut rows = vec![vec!['.'; 12]; 5];
    rows[0][1] = '@';
    rows[south][1 + east] = 'D';
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    let mut game = grid(&rows.join("\n")).header("dark: true").play();
    game.run(&format!("debug give test_lamp \n {lines}"));
    game.game.run("look dummy").is_ok()
}

#[test]
fn the_dark_hides_all_but_the_next_tile_and_a_lantern_in_hand_lights_its_aura() {
    assert!(sees("", (1, 1)) && !sees("", (2, 0)));
    assert!(sees("wear test_lamp", (3, 0)) && !sees("wear test_lamp", (4, 0)));
}

#[test]
fn a_raised_lantern_lights_a_longer_narrow_beam_that_turns_with_the_walk() {
    let raised = "wear test_lamp \n use test_lamp e";
    assert!(sees(raised, (7, 1)) && !sees(raised, (8, 0)) && !sees(raised, (0, 3)));
    assert!(!sees(&format!("{raised} \n move w"), (3, 0)));
    assert!(sees(&format!("{raised} \n use test_lamp"), (0, 3)));
}

#[test]
fn nothing_is_shot_in_the_dark() {
    let mut game = grid("@..D").header("dark: true").play();
    game.give("wild_bow, test_lamp");
    game.refused("attack dummy");
    assert_eq!(game.blows("wear test_lamp \n attack dummy", "player").len(), 1);
}
