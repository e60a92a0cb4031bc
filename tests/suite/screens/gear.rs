//! Moving things between body, pack, bags and stash.

use super::yard::{KIT, yard};

#[test]
fn gear_goes_on_and_off_by_keys_and_the_screen_stays() {
    let worn = yard("@", KIT).keys("c Enter Enter").expect("player.ac == 22").shows("20+5");
    worn.keys("Up Up Up Up Up Space").expect("player.ac == 2").shows("Character");
    yard("@", KIT).keys("c Right Up Enter Enter").expect("player.ac == 22");
    yard("@", KIT).keys("F1").expect("player.ac == 22");
}

#[test]
fn gear_is_dragged_between_pack_and_body_and_into_a_bag() {
    let sheet = || yard("@", KIT).keys("c");
    let worn = sheet().drag("round shield", "Body").expect("player.ac == 23");
    worn.drag("Head", "nut").expect("player.ac == 3");
    sheet().drag("nut", "sack").shows("Pack 3/10").shows("7 nuts in the sack");
    sheet().drag("nut", "Head").shows("cannot be worn");
    sheet().drag("round shield", "Strength").expect("player.ac == 20");
}

#[test]
fn a_first_click_describes_and_a_second_opens() {
    yard("@", KIT).keys("c").click("sack").lacks("Open it").click("sack").shows("Open it");
}

#[test]
fn a_bag_and_the_stash_fill_and_empty() {
    let bag =
        yard("@", KIT).keys("c Down Right Space").drag("7 nuts", "Nothing").shows("Inside, 2/3");
    bag.keys("Right Enter").shows("Inside, 0/3");
    let stash = yard("@z", KIT).keys("Right Enter").expect("no item t_boots");
    stash.keys("Right Enter").expect("item t_boots");
}
