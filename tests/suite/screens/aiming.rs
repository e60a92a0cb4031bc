//! Shooting, casting, leaping and the lantern, by keys and by mouse.

use designborne::testing::Gesture;

use super::window::Window;
use super::yard::{HIRED, yard};

fn wounds(window: &mut Window) -> Vec<u32> {
    let actors = window.game().state().actors;
    actors.iter().filter(|it| it.hostile).map(|foe| foe.max_hp - foe.hp).collect()
}

#[test]
fn a_shot_goes_to_the_target_that_was_picked() {
    let archer = || yard("@..q.\n....q", "debug give t_bow");
    assert_eq!(wounds(&mut archer().keys("f")), [0], "the nearer one is shot until it falls");
    assert_eq!(wounds(&mut archer().keys("t Enter")), [40, 0]);
    assert_eq!(wounds(&mut archer().keys("t t Enter")), [0, 40]);
    assert_eq!(wounds(&mut archer().keys("t Right Down Enter")), [0, 40]);
    assert_eq!(wounds(&mut archer().keys("Enter").choose("(4 E)")), [0, 40]);

    let mut aiming = archer().keys("t");
    let mut at = aiming.find("@");
    at.x += 4;
    at.y += 1;
    let mut chosen = aiming.point(&[(Gesture::LeftClick, at)]);
    assert_eq!(wounds(&mut chosen), [0, 0]);
    assert_eq!(wounds(&mut chosen.point(&[(Gesture::LeftClick, at)])), [0, 40]);
}

#[test]
fn aiming_says_what_stops_a_shot_and_spends_no_turn_on_it() {
    let aim = |grid| yard(grid, "debug give t_bow").keys("t");
    aim("@.q.q").keys("Tab").shows("in the line of fire").keys("Enter").shows("turn 0");
    aim("@......q").shows("@•••••×q").shows("out of range, by 2").keys("Enter").shows("turn 0");
}

#[test]
fn a_wand_is_cast_at_a_foe_or_on_a_henchman() {
    let mut cast =
        yard("@..q", "debug give t_wand").keys("z Enter Enter").expect("player.mp == 16");
    assert_eq!(wounds(&mut cast), [30]);
    let healer =
        || yard("..@N", &format!("{HIRED} \n debug give t_balm \n debug set player.hp 50"));
    healer().keys("z Enter Enter").expect("player.hp == 90");
    healer().keys("z Enter Tab").shows("Cast Mend on Ada").keys("Enter").expect("player.hp == 50");
}

#[test]
fn a_leap_offers_the_far_side_and_never_the_chasm() {
    let brink = || yard("..@cc..", "debug flag t_hop");
    brink().shows("a leap").keys("a Enter").expect("player.x == 5");
    brink().keys("Enter").choose("Hop: 3 east").expect("player.x == 5");
    brink().keys("a Left").shows("cannot land").keys("Enter").expect("player.x == 2");
    yard("@cc.", "").keys("a").shows("no way to leap");
}

#[test]
fn the_lantern_is_taken_up_raised_and_lowered_by_one_key() {
    let cave = yard("dark: true,;q\n.\n.\n.\n@", "debug give t_lamp").shows("Pitch dark");
    let lit = cave.keys("w").shows("Lamplight").lacks("straw butt");
    lit.keys("w").shows("straw butt").keys("Enter").choose("Lower the lamp").lacks("straw butt");
}

#[test]
fn arrows_and_enter_are_enough_to_search_guard_and_rest() {
    yard("@o", "").keys("Enter").choose("Search the rocks").expect("item t_nut");
    yard("@o", "").keys("Right").expect("item t_nut");
    yard("@.q", "").keys("Enter").choose("Guard").shows("You raise a guard");
    let tired = || yard("@b", "debug set player.hp 5");
    for rested in [tired().keys("r"), tired().keys("Right Enter"), tired().keys("Enter Enter")] {
        rested.expect("player.hp == 150");
    }
}
