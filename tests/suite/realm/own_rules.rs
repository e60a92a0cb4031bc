//! The rules that hold only on the Realm's maps, and what joins them to the Dream Road.

use designborne::Content;

use super::setting::{Setting, grid, overworld};
use crate::scene::{Scene, named};

fn realm(rows: &str) -> Setting {
    grid(rows).header("realm: true")
}

#[test]
fn a_blow_costs_stamina_that_returns_as_fast_as_energy_allows() {
    // A blow costs 8 of 200. Each turn brings back 2, and up to 10 more.
    for (energy, stamina) in [(400, 44), (200, 39), (0, 34)] {
        let mut game = realm("@D").play();
        game.set(&format!("energy {energy}, stamina 40"));
        game.run(&format!("attack e \n expect player.stamina == {stamina}"));
    }
    let mut game = grid("@D").play();
    game.run("debug set player.stamina 40 \n attack e \n expect player.stamina == 42");
}

#[test]
fn only_the_hungry_tire_of_plain_blows() {
    for (energy, tires) in [(400, false), (0, true)] {
        let mut game = realm("@D").play();
        game.set(&format!("energy {energy}"));
        assert_eq!(game.turns("repeat 15 attack e") > 15, tires);
    }
}

#[test]
fn an_ailment_keeps_up_with_a_large_maximum_hp() {
    for (setting, hp, harm) in [(realm("@"), 150, 3), (realm("@"), 900, 9), (grid("@"), 900, 3)] {
        let mut game = setting.play();
        game.set(&format!("max_hp {hp}, hp {hp}"));
        game.run("debug give poison_dose \n use poison_dose");
        assert_eq!(hp - game.player().hp, harm);
    }
}

#[test]
fn a_weapons_upgrades_count_only_to_five_past_the_level() {
    for (setting, level, damage) in
        [(realm("@D"), 1, 170), (realm("@D"), 40, 510), (grid("@D"), 1, 510)]
    {
        let mut game = setting.play();
        game.set(&format!("level {level}, melee 100"));
        game.run("debug give broadsword+40");
        assert_eq!(game.blows("attack e", "player"), [damage]);
    }
}

#[test]
fn on_an_overworld_an_enemy_gives_chase_on_sight() {
    let chaser = "Attack, Follow(notice: 3, patience: 1)";
    for (setting, x) in [(overworld("S..........@"), 2), (grid("S..........@"), 0)] {
        let mut game = setting.behaving(chaser).play();
        game.run("wait 2");
        assert_eq!(game.places("subject"), [(x, 0)]);
    }
}

#[test]
fn spawns_of_one_kind_give_at_most_15_kills_of_exp_and_all_their_runes() {
    let spawner = "capabilities: [Spawner(creature: \"subject\", chance: 100, cap: 1)]";
    let mut game = grid("@.x. \n ....").subject("hp: 1, exp: 58, runes: 10").x(spawner).play();
    let kills = "wait \n debug kill subject \n".repeat(20);
    let mut events = game.run(&kills);
    let mut game = game.reloaded();
    events.extend(game.run(&format!("debug kill player \n {kills}")));
    let exp = named(&events, "exp").into_iter().map(|it| it["amount"].as_u64().unwrap());
    assert_eq!(exp.sum::<u64>(), 15 * 58);
    assert_eq!(named(&events, "loot").iter().filter(|it| it["amount"] == 10).count(), 40);
}

#[test]
fn the_sixth_kill_however_slow_brings_an_avenger_from_any_distance() {
    let spawner = "capabilities: [Spawner(creature: \"gnat\", chance: 100, cap: 1)]";
    let map = format!("@x{0}H \n ...{0}", ".".repeat(40));
    for (kills, pause, comes) in [(5, 1, false), (6, 1, true), (6, 200, true)] {
        let mut game = grid(&map).header("avenger: \"chaser\"").x(spawner).play();
        game.run(&format!("wait {pause} \n debug kill gnat \n").repeat(kills));
        game.run("debug god on \n wait 45");
        assert_eq!(game.places("chaser")[0].0 < 5, comes, "{kills} kills");
    }
}

#[test]
fn the_level_that_is_shown_follows_from_the_figures() {
    let level =
        |kind: &str| grid("@.x").x(&format!("actor: {kind:?}")).play().all(kind)[0].shown_level;
    assert!(level("vampire").abs_diff(level("salt_slinger")) <= 4);
    let rising =
        ["rat", "giant_rat", "ghoul", "zombie", "vampire", "sleepwalker", "lich"].map(level);
    assert!(rising.is_sorted_by(|weaker, stronger| weaker < stronger), "{rising:?}");
    assert_eq!([rising[0], rising[6]], [1, 100]);
}

#[test]
fn rain_turns_ploughland_to_mud_which_slows_a_step_and_dries() {
    let mut game =
        grid("@xxxx").header("weather: \"county_showers\"").x("ground: \"ploughland\"").play();
    assert_eq!(game.turns("move e 4"), 4);
    game.run("wait 300 \n expect weather == showery");
    assert!(game.turns("move w 4") > 4);
    game.run("wait 80");
    assert_eq!(game.turns("move e 4"), 4);
}

#[test]
fn the_old_key_opens_the_smiths_store_in_the_county_which_holds_a_bow() {
    let mut game = Scene::new(&Content::builtin().unwrap(), 0);
    game.run("debug teleport county 18 14 \n debug god on");
    game.refused("move e");
    game.run("debug give old_key \n unlock e \n repeat 40 try attack");
    game.run("move e \n move ne \n expect item bow \n expect flag smiths_store_opened");
}
