//! How each screen looks, and that it does so at any size.

use super::{HIRED, KIT, Window, realm};
use crate::content::Content;
use crate::ui::screen_tests::sizes;
use crate::ui::terminal::MIN_SIZE;

const FIELD: &str = "..........\n@.....q...\n..#.q.....\n..........";
const INN: &str = "....\n..@N\n...P";

/// Its name, text that shows it, and the screen.
fn screens() -> Vec<(&'static str, &'static str, Window)> {
    let worn = "debug give t_wand \n debug give t_toadstool \n use t_toadstool \n \
                debug set player.energy 300 \n debug set player.stamina 80 \n debug set player.level 2";
    let bow = "debug give t_bow \n debug give t_wand \n debug give t_balm";
    let fallen = format!("{HIRED} \n debug kill t_bo");
    let town = Content::builder().start("town").build().unwrap();
    vec![
        ("map", "woeful", realm(INN, &format!("{HIRED} \n {worn}"))),
        (
            "dark",
            "Lamp raised",
            realm(&format!("dark: true,;{}", ["........."; 9].join("\n")), "debug give t_lamp")
                .press("w w"),
        ),
        ("aim", "range 5", realm(FIELD, bow).press("t Tab")),
        ("spells", "ash wand", realm(FIELD, bow).press("z")),
        ("leap", "Aiming: Hop", realm("..cc..\n.@cc..\n..cc..", "debug flag t_hop").press("a")),
        ("character", "Pack 5/10", realm("@", KIT).press("c")),
        ("gear", "Put on", realm("@", KIT).press("c Enter")),
        ("bag", "Inside, 2/3", realm("@", &format!("{KIT} \n bag t_nut")).press("c F4 Space")),
        ("stash", "Stashed", realm("@z", &format!("{KIT} \n stash t_boots")).press("l")),
        ("armoury", "On offer", realm("@R", KIT).press("Enter Enter Down")),
        ("upgrades", "[Upgrades]", realm("@R", KIT).press("Enter Enter Right")),
        ("tavern", "For hire", realm("@N", KIT).press("Enter Enter")),
        (
            "temple",
            "Spells for Bo",
            realm(INN, &fallen).press("Enter").choose("priest").press("Left Up"),
        ),
        (
            "training",
            "Stats and HP",
            realm("@X", "debug set player.training 5").press("Enter Enter Left"),
        ),
        ("party", "Ada, the Bold", realm(INN, &fallen).press("p Down")),
        ("orders", "Charge", realm(INN, HIRED).press("O")),
        ("vista", "Armoury", Window::begin(&town, "").press("Tab")),
    ]
}

#[test]
fn each_screen_of_the_realm_looks_as_it_did() {
    for (name, _, mut window) in screens() {
        insta::assert_snapshot!(name, window.text());
    }
    insta::assert_snapshot!("character_large", realm("@", KIT).press("c").text_at(120, 40));
}

/// A smaller window gets a notice, before any screen is asked to draw.
#[test]
fn each_screen_of_the_realm_survives_any_size() {
    let mut sizes = sizes();
    sizes.retain(|&(width, height)| width >= MIN_SIZE.width && height >= MIN_SIZE.height);
    // Past 120 by 40 the panels stop growing, so the largest window stands for the rest.
    sizes.retain(|&size| size.0 <= 120 && size.1 <= 40 || size == (300, 100));
    for (name, sign, mut window) in screens() {
        let before = window.text();
        for &(width, height) in &sizes {
            let text = window.text_at(width, height);
            assert!(text.contains(sign), "no {sign:?} in {name} at {width}x{height}:\n{text}");
        }
        assert_eq!(window.text(), before, "{name}");
    }
}

#[test]
fn the_meters_of_the_realm_appear_once_they_matter() {
    let road = |setup| realm(";@", setup);
    road("").shows("ST ").lacks("EN ").lacks("MP ").lacks("XP ").lacks("gain");
    road("debug give t_wand").shows("MP ").lacks("EN ");
    realm(";@q", "debug kill t_butt").shows("Lv 2").shows("a gain is waiting");
    realm("@", "").shows("EN ").shows("Lv 1").lacks("MP ");
}

#[test]
fn a_pile_of_runes_grows_with_its_worth() {
    for (worth, glyph) in [(49, '¢'), (50, '$'), (300, '£'), (1000, '◆')] {
        let setup = format!("debug give runes {worth} \n drop runes \n move e");
        realm("@.", &setup).shows(&format!("{glyph}@"));
    }
}

#[test]
fn the_creature_that_is_looked_at_has_a_bar() {
    realm("@.q", "").lacks("100/100").press("x").shows("Straw butt ▆");
}
