//! The five ailments, and their cures.

use super::setting::{AILMENTS, grid};
use crate::rules::trials::{assert_rate, logs, trials_in};
use crate::scene::Scene;

fn catch(game: &mut Scene, ailment: &str) {
    game.run(&format!("debug give {ailment}_dose \n use {ailment}_dose"));
}

fn ailing(ailment: &str) -> Scene {
    let mut game = grid(".@D").armed();
    catch(&mut game, ailment);
    game
}

#[test]
fn each_cure_ends_its_own_ailment_and_snake_oil_ends_all() {
    let mut game = grid("@").play();
    for ailment in &AILMENTS {
        catch(&mut game, ailment);
    }
    let cures = ["antitoxin", "medicine", "bandage", "mineral_water", "fire_water"];
    for (cure, ailment) in cures.into_iter().zip(AILMENTS) {
        let mut game = game.fork();
        assert!(logs(&game.run(&format!("debug give {cure} \n use {cure}")), "You are no longer"));
        assert_eq!(
            game.player().statuses,
            Vec::from_iter(AILMENTS.into_iter().filter(|&it| it != ailment))
        );
    }
    game.run(
        "debug give protection_rod \n use protection_rod \n debug give snake_oil \n use snake_oil",
    );
    assert_eq!(game.player().statuses, ["protection"]);
}

fn hp_lost(game: &mut Scene, lines: &str) -> u32 {
    let before = game.player().hp;
    game.run(lines);
    before - game.player().hp
}

#[test]
fn poison_hurts_each_turn_but_never_kills() {
    let mut game = ailing("poison");
    let a_turn = hp_lost(&mut game, "wait");
    assert!(a_turn > 0 && hp_lost(&mut game, "wait 3") == 3 * a_turn);
    game.set("hp 2");
    game.run("wait 5 \n expect player.hp == 1 \n expect player.deaths == 0");
}

#[test]
fn sickness_weakens_blows_and_healing() {
    let mut game = ailing("sick");
    assert!((1..100).contains(&game.blows("attack e", "player")[0]));
    game.run("debug set player.hp 1 \n debug give biscuit \n use biscuit");
    assert!((2..11).contains(&game.player().hp));
}

#[test]
fn bleeding_hurts_more_on_the_move() {
    let mut game = ailing("bleed");
    let standing = hp_lost(&mut game, "wait");
    assert!(standing > 0 && hp_lost(&mut game, "move w") > standing);
}

#[test]
fn heatstroke_spoils_the_aim_and_takes_energy_with_each_step_but_none_while_standing() {
    let mut game = ailing("heatstroke");
    assert!(game.blows("repeat 40 attack e", "player").contains(&0));
    game.run("expect player.energy == 400 \n move w \n expect player.energy < 400");
}

#[test]
fn frostbite_slows_everything() {
    let game = ailing("frostbite");
    for actions in ["attack e \n attack e", "move w \n move e"] {
        assert!(game.fork().turns(&format!("{actions}\n").repeat(5)) > 10, "{actions}");
    }
}

#[test]
fn a_status_runs_out_and_a_second_dose_starts_its_count_again() {
    let itch = "{\"poison\": (name: \"itchy\", ailment: true, turns: 5)}";
    let mut game = grid("@").content("statuses/itch.ron", itch).play();
    catch(&mut game, "poison");
    game.run("wait 3 \n use poison_dose \n wait 4 \n expect player.statuses.length == 1");
    assert!(logs(&game.run("wait"), "You are no longer itchy"));
}

#[test]
fn constitution_resists_ailments() {
    let biter = "hp: 9, damage: 1, hit: 100, inflicts: (status: \"poison\", chance: 50), behaviours: [Attack]";
    let content = grid("@S").subject(biter).build();
    let seeds = crate::rules::trials::many() / 3;
    for (constitution, percent) in [(20, 50.0), (80, 20.0)] {
        let script = format!("debug set player.constitution {constitution} \n wait");
        let caught = trials_in(seeds, content.clone(), &script)
            .filter(|(game, _)| !game.player().statuses.is_empty());
        assert_rate("poisoned", caught.count(), seeds as usize, percent);
    }
}

#[test]
fn a_climate_afflicts_whoever_walks_in_it_unless_warded() {
    let mut game = grid("@..").header("exposure: (status: \"poison\", chance: 100)").play();
    game.run("wait 9 \n expect player.statuses.length == 0");
    game.fork().run("move e \n expect player.statuses.0 == poison");
    game.run(
        "debug give magic_hat \n wear magic_hat \n move e 2 \n expect player.statuses.length == 0",
    );
}

#[test]
fn a_hazard_hurts_at_each_step_onto_it_but_never_kills() {
    let mut game = grid("@!!!").play();
    game.run("move e 2 \n wait 5 \n expect player.hp == 130");
    game.run("debug set player.hp 4 \n move e \n expect player.hp == 1");
}
