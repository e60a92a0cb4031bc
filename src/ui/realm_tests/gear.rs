//! Moving things between body, pack, bags and stash.

use super::{KIT, realm};
use crate::engine::world::Stack;
use crate::text;

#[test]
fn gear_goes_on_and_off_by_keys_and_the_screen_stays() {
    let worn = realm("@", KIT).press("c Enter Enter").expect("player.ac == 22").shows("20+5");
    worn.press("Up Up Up Up Up Space").expect("player.ac == 2").shows("Character");
    realm("@", KIT).press("c Right Up Enter Enter").expect("player.ac == 22");
    realm("@", KIT).press("F1").expect("player.ac == 22");
}

#[test]
fn gear_is_dragged_between_pack_and_body_and_into_a_bag() {
    let sheet = || realm("@", KIT).press("c");
    let worn = sheet().drag("0 shield", "Body").expect("player.ac == 23");
    worn.drag("Head", "nut").expect("player.ac == 3");
    sheet().drag("nut", "sack").shows("Pack 3/10").shows("7 nuts in the sack");
    sheet().drag("nut", "Head").shows("cannot be worn");
    sheet().drag("0 shield", "Strength").expect("player.ac == 20");
}

#[test]
fn a_first_click_describes_and_a_second_opens() {
    realm("@", KIT).press("c").click("sack").lacks("Open it").click("sack").shows("Open it");
}

#[test]
fn a_bag_and_the_stash_fill_and_empty() {
    let bag =
        realm("@", KIT).press("c Down Right Space").drag("7 nuts", "Nothing").shows("Inside, 2/3");
    bag.press("Right Enter").shows("Inside, 0/3");
    let stash = realm("@z", KIT).press("Right Enter").expect("no item t_boots");
    stash.press("Right Enter").expect("item t_boots");
}

#[test]
fn every_item_of_the_campaign_is_described_by_more_than_its_weight() {
    let window = realm("@", "");
    let view = window.0.session.view();
    for (id, def) in view.content.items.iter() {
        let is_useful = def.slot().is_some()
            || def.wand.is_some()
            || def.bag.is_some()
            || def.fitting.is_some();
        let summary = text::item_summary(view, &Stack::new(id, 1));
        assert!(!((is_useful || def.on_touch) && summary.is_empty()), "{id}");
    }
    let facts =
        |id| text::item_facts(view, &Stack::new(crate::content::ItemId::new(id), 1)).join(" ");
    assert_eq!(facts("t_bow"), "40 damage at 100%. Two-handed, range 5, a blow takes 0.8 turns.");
    assert_eq!(facts("t_boots"), "AC 2, +5 speed. Worn on the feet. Keeps off t woe. Weight 2.");
    assert_eq!(facts("t_wand"), "Bolt, 4 MP: 30 damage, range 6.");
}

#[test]
fn a_remedy_says_what_an_ailment_leaves_of_it() {
    let summary = |setup| {
        let nut = Stack::new(crate::content::ItemId::new("t_nut"), 1);
        text::item_summary(realm("@", setup).0.session.view(), &nut)
    };
    assert_eq!(summary(""), "+10 HP");
    assert_eq!(summary("debug give t_toadstool \n use t_toadstool"), "+10 HP (5 while woeful)");
}
