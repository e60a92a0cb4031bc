//! Taking, dropping and using things.

use crate::scene::scene;

#[test]
fn a_vial_heals_a_tenth_of_the_maximum_and_no_further() {
    let mut game = scene("@");
    game.run("debug give healing_vial 2 \n debug set player.hp 125 \n use healing_vial");
    assert_eq!((game.player().hp, game.carried("healing_vial")), (140, 1));
    game.run("use healing_vial");
    assert_eq!((game.player().hp, game.carried("healing_vial")), (150, 0));
}

#[test]
fn a_flask_restores_a_fifth_of_the_maximum() {
    let mut game = scene("@u");
    game.run("move e \n take \n debug set player.stamina 0 \n use refreshing_flask");
    // Each turn also restores 2 stamina.
    assert_eq!(game.player().stamina, 40 + 2);
}

#[test]
fn a_bloodberry_raises_the_maximum_and_leaves_hp_as_it_was() {
    let mut game = scene("@*");
    game.run("move e \n take \n use bloodberry");
    assert_eq!((game.player().hp, game.player().max_hp, game.carried("bloodberry")), (150, 155, 0));
}

#[test]
fn runes_are_carried_until_one_use_puts_them_all_in_the_wallet() {
    let mut game = scene("@$$");
    game.run("move e \n take \n move e \n take");
    assert_eq!((game.carried("runes"), game.player().runes), (200, 0));
    game.run("use runes");
    assert_eq!((game.carried("runes"), game.player().runes), (0, 200));
}

#[test]
fn no_key_can_be_sold_and_the_last_cannot_be_put_down() {
    let mut game = scene("@T");
    game.run("debug give old_key 2");
    game.refused("sell old_key");
    game.run("drop old_key");
    game.refused("drop old_key");
    assert_eq!((game.carried("old_key"), game.items_at(0, 0)), (1, vec![("old_key", 1)]));
}

#[test]
fn take_lifts_what_is_named_or_else_everything() {
    let mut game = scene("@");
    for item in ["bloodberry", "healing_vial", "great_knife"] {
        game.run(&format!("debug give {item} \n drop {item}"));
    }
    game.run("take bloodberry");
    assert_eq!((game.carried("bloodberry"), game.items_at(0, 0).len()), (1, 2));
    game.run("take");
    assert_eq!((game.state().pack.len(), game.items_at(0, 0).len()), (3, 0));
}

#[test]
fn a_weapon_is_wielded_on_pick_up_only_by_empty_hands() {
    let mut game = scene("@1P");
    game.run("move e \n take \n move e \n take");
    assert_eq!(game.player().weapon, "broadsword");
    game.run("drop broadsword");
    assert_eq!(game.player().weapon, "fists");
}
