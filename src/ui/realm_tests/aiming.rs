//! Shooting, casting, leaping and the other deeds of the Realm, by keys and by mouse.

use super::{HIRED, Window, realm};
use crate::ui::keys::Gesture;

fn wounds(window: &Window) -> Vec<u32> {
    let foes = window.0.session.view().world.map.actors.iter().filter(|it| it.is_hostile());
    foes.map(|foe| foe.hp.max() - foe.hp.now()).collect()
}

#[test]
fn a_shot_goes_to_the_target_that_was_picked() {
    let archer = || realm("@..q.\n....q", "debug give t_bow");
    assert_eq!(wounds(&archer().press("f")), [40, 0]);
    assert_eq!(wounds(&archer().press("t Enter")), [40, 0]);
    assert_eq!(wounds(&archer().press("t t Enter")), [0, 40]);
    assert_eq!(wounds(&archer().press("t Right Down Enter")), [0, 40]);
    assert_eq!(wounds(&archer().press("Enter").choose("(4 E)")), [0, 40]);

    let mut aiming = archer().press("t");
    let mut at = aiming.find("@");
    at.x = at.x + 4;
    at.y = at.y + 1;
    let chosen = aiming.point(&[(Gesture::LeftClick, at)]);
    assert_eq!(wounds(&chosen), [0, 0]);
    assert_eq!(wounds(&chosen.point(&[(Gesture::LeftClick, at)])), [0, 40]);
}

#[test]
fn aiming_says_what_stops_a_shot_and_spends_no_turn_on_it() {
    let aim = |grid| realm(grid, "debug give t_bow").press("t");
    aim("@.q.q").press("Tab").shows("in the line of fire").press("Enter").shows("turn 0");
    aim("@......q").shows("@•••••×q").shows("out of range, by 2").press("Enter").shows("turn 0");
}

#[test]
fn a_wand_is_cast_at_a_foe_or_on_a_henchman() {
    let cast = realm("@..q", "debug give t_wand").press("z Enter Enter").expect("player.mp == 16");
    assert_eq!(wounds(&cast), [30]);
    let healer =
        || realm("..@N", &format!("{HIRED} \n debug give t_balm \n debug set player.hp 50"));
    healer().press("z Enter Enter").expect("player.hp == 90");
    healer()
        .press("z Enter Tab")
        .shows("Cast Mend on Ada")
        .press("Enter")
        .expect("player.hp == 50");
}

#[test]
fn a_leap_offers_the_far_side_and_never_the_chasm() {
    let brink = || realm("..@cc..", "debug flag t_hop");
    brink().shows("a leap").press("a Enter").expect("player.x == 5");
    brink().press("Enter").choose("Hop: 3 east").expect("player.x == 5");
    brink().press("a Left").shows("cannot land").press("Enter").expect("player.x == 2");
    realm("@cc.", "").press("a").shows("no way to leap");
}

#[test]
fn the_lantern_is_taken_up_raised_and_lowered_by_one_key() {
    let cave = realm("dark: true,;q\n.\n.\n.\n@", "debug give t_lamp").shows("Pitch dark");
    let lit = cave.press("w").shows("Lamplight").lacks("straw butt");
    lit.press("w").shows("straw butt").press("Enter").choose("Lower the lamp").lacks("straw butt");
}

#[test]
fn arrows_and_enter_are_enough_to_search_guard_and_rest() {
    realm("@o", "").press("Enter").choose("Search the rocks").expect("item t_nut");
    realm("@o", "").press("Right").expect("item t_nut");
    realm("@.q", "").press("Enter").choose("Guard").shows("You raise a guard");
    let tired = || realm("@b", "debug set player.hp 5");
    for rested in [tired().press("r"), tired().press("Right Enter"), tired().press("Enter Enter")] {
        rested.expect("player.hp == 150");
    }
}
