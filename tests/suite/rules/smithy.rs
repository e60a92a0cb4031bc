//! The blacksmith's upgrades.

use super::trials::{assert_blow, damage_dealt};
use crate::scene::scene;

#[test]
fn each_upgrade_has_its_price() {
    for (item, price) in [
        ("healing_vial", 250),
        ("refreshing_flask", 175),
        ("broadsword", 1000),
        ("great_knife", 2000),
    ] {
        let mut game = scene("@B");
        let upgrade = format!("upgrade {item}");
        game.run(&format!("debug give {item} \n debug set player.runes {}", price - 1));
        game.refused(&upgrade);
        game.run(&format!("debug set player.runes {price} \n {upgrade}"));
        assert_eq!((game.player().runes, game.state().pack[0].upgrades), (0, 1), "{item}");
    }
}

#[test]
fn he_works_from_a_tile_away_on_what_is_carried_and_buys_nothing() {
    let mut game = scene("@.B");
    game.run("debug set player.runes 9000 \n debug give broadsword \n debug give giant_hammer");
    game.refused("upgrade broadsword");
    game.run("move e");
    for command in ["upgrade great_knife", "upgrade giant_hammer", "sell broadsword"] {
        game.refused(command);
    }
}

#[test]
fn one_vial_is_upgraded_at_a_time_to_heal_80_percent_and_is_used_first() {
    let mut game = scene("@B");
    game.run("debug endless on \n debug give healing_vial 2 \n upgrade healing_vial");
    game.run("debug set player.hp 1 \n use healing_vial");
    assert_eq!(game.player().hp, 121);
    game.run("use healing_vial");
    assert_eq!(game.player().hp, 136);
}

#[test]
fn an_upgraded_flask_restores_everything() {
    let mut game = scene("@B");
    game.run("debug endless on \n debug give refreshing_flask \n upgrade refreshing_flask");
    game.run("debug set player.stamina 0 \n use refreshing_flask");
    assert_eq!(game.player().stamina, 200);
}

#[test]
fn each_vial_and_flask_is_upgraded_once() {
    for item in ["healing_vial", "refreshing_flask"] {
        let mut game = scene("@B");
        game.run(&format!("debug endless on \n debug give {item} 2 \n repeat 2 upgrade {item}"));
        game.refused(&format!("upgrade {item}"));
    }
}

const SWORD: &str = "debug god on \n debug endless on \n debug give broadsword";

#[test]
fn a_sword_upgraded_once_and_focused_deals_131() {
    let script = format!("{SWORD} \n upgrade broadsword \n skill focus \n attack e");
    assert_eq!(damage_dealt("B@Y", &script), [131]);
}

#[test]
fn a_sword_gains_10_damage_without_limit() {
    let script = format!("{SWORD} \n repeat 50 upgrade broadsword \n attack e");
    assert_eq!(damage_dealt("B@Y", &script), [610]);
}

#[test]
fn a_knife_gains_a_point_of_hit_chance_until_it_reaches_100() {
    let mut game = scene("@B");
    game.run("debug endless on \n debug give great_knife \n repeat 30 upgrade great_knife");
    game.refused("upgrade great_knife");
    let script = "debug endless on \n debug give great_knife \n repeat 10 upgrade great_knife
                  debug spawn abxervyer 2 0 \n attack e";
    assert_blow("B@.", script, "player", 75, 80.0);
}
