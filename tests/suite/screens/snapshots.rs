//! How each screen looks, and that it survives any size of window.

use designborne::Content;
use designborne::testing::Launch;

use super::moor::{GROWN, OX, PARTY, THUGS, moor, moor_with};
use super::window::{HEIGHT, WIDTH, Window, sizes};
use super::yard::{HIRED, KIT, yard};

const ROAD: &str = "\
##############################
#_____#......................#
#_B___#....t........++.......#
#_@___....1.........+++......=
#__T__#......~~..............#
##############################";

const ROAD_KIT: &str = "debug give broadsword \n debug give healing_vial 3 \n debug give giant_hammer \n \
                   debug give runes 120 \n debug set player.runes 400 \n debug set player.hp 70";

const FORK: &str = "(legend: {'=': (ground: \"gate\", capabilities: [Gate(to: [(map: \"yard\"), (map: \"watchers_glade\")])]),
                              'V': (ground: \"sacred_tree\")})\n---\nV@=";

fn road_screens() -> Vec<(&'static str, Window)> {
    vec![
        ("map", Window::on(ROAD, ROAD_KIT)),
        ("actions", Window::on("@t", ROAD_KIT).keys("Enter")),
        ("pack", Window::on(ROAD, ROAD_KIT).keys("i")),
        ("item", Window::on(ROAD, ROAD_KIT).keys("i b")),
        ("skills", Window::on(ROAD, ROAD_KIT).keys("s")),
        ("shop", Window::on("@T", ROAD_KIT).keys("Enter a j j j")),
        ("smithy", Window::on("@B", ROAD_KIT).keys("Enter a j j j")),
        ("destinations", Window::on(FORK, "").keys(">")),
        ("chapter_end", Window::on(FORK, "").keys("h")),
        ("void_warning", Window::on("@+", "").keys("l")),
        ("died", Window::on("@+", ROAD_KIT).keys("l y")),
        ("messages", Window::on("@1", "").keys("l g g m")),
        ("overview", Window::on(ROAD, "").keys("Tab")),
        ("help", Window::on(ROAD, "").keys("?")),
        ("menu", Window::on(ROAD, "").keys("Esc")),
    ]
}

#[test]
fn each_screen_of_the_road_looks_as_it_did() {
    for (name, mut window) in road_screens() {
        insta::assert_snapshot!(name, window.text());
    }
}

/// Each with its name, and text that shows it.
fn story_screens() -> Vec<(&'static str, &'static str, Window)> {
    let party = format!("{PARTY} \n {THUGS} \n attack e");
    let doomed = format!("{OX} \n debug set player.hp 1 \n attack e");
    vec![
        ("battle", "Turns:", moor(&party)),
        ("battle_items", "Healing vial", moor(&party).keys("i")),
        ("heavy_blow", "heavy blow", moor(&format!("{OX} \n attack e")).keys("f")),
        ("victory", "Victory", moor(&party).keys("f")),
        (
            "game_over",
            "GAME OVER",
            moor_with(&doomed, Launch { permadeath: true, ..Launch::default() }, "")
                .keys("a y a a"),
        ),
        ("conversation", "Will you", moor("").keys("Left")),
        ("challenge", "Give battle", moor(OX).keys("Right")),
        ("journal", "Next:", moor("talk w \n choose 1").keys("q")),
        ("bestiary", "hedges", moor(&format!("{THUGS} \n fight thug")).keys("Q")),
        ("level", "Pick a reward", moor(GROWN).keys("r")),
        ("book", "Of Moors", moor("debug give moor_book").keys("F1")),
        ("epilogue", "The ox is", moor("debug flag ox_calmed \n talk w").keys("a")),
    ]
}

#[test]
fn each_screen_of_the_story_looks_as_it_did_and_survives_any_size() {
    for (name, sign, window) in story_screens() {
        let mut window = window.shows(sign);
        // The summary's path differs from run to run, and the count of creatures with the campaign.
        let page = window.text();
        let lines = page.lines().take_while(|line| !line.contains("The summary is in"));
        let lines: Vec<&str> = lines.filter(|line| !line.ends_with(" met │")).collect();
        insta::assert_snapshot!(name, lines.join("\n"));
        if name == "battle" {
            insta::assert_snapshot!("battle_wide", window.frame_at(120, 40).text());
        }
        window.assert_survives(sign, &sizes());
    }
}

const FIELD: &str = "..........\n@.....q...\n..#.q.....\n..........";
const INN: &str = "....\n..@N\n...P";

/// Its name, text that shows it, and the screen.
fn town_screens() -> Vec<(&'static str, &'static str, Window)> {
    let worn = "debug give t_wand \n debug give t_toadstool \n use t_toadstool \n \
                debug set player.energy 300 \n debug set player.stamina 80 \n debug set player.level 2";
    let bow = "debug give t_bow \n debug give t_wand \n debug give t_balm";
    let fallen = format!("{HIRED} \n debug kill t_bo");
    let town = Content::builder().start("town").build().unwrap();
    vec![
        ("map", "woeful", yard(INN, &format!("{HIRED} \n {worn}"))),
        (
            "dark",
            "Lamp raised",
            yard(&format!("dark: true,;{}", ["........."; 9].join("\n")), "debug give t_lamp")
                .keys("w w"),
        ),
        ("aim", "range 5", yard(FIELD, bow).keys("t Tab")),
        ("spells", "ash wand", yard(FIELD, bow).keys("z")),
        ("leap", "Aiming: Hop", yard("..cc..\n.@cc..\n..cc..", "debug flag t_hop").keys("a")),
        ("character", "Pack 5/10", yard("@", KIT).keys("c")),
        ("gear", "Put on", yard("@", KIT).keys("c Enter")),
        ("bag", "Inside, 2/3", yard("@", &format!("{KIT} \n bag t_nut")).keys("c F4 Space")),
        ("stash", "Stashed", yard("@z", &format!("{KIT} \n stash t_boots")).keys("l")),
        ("armoury", "On offer", yard("@R", KIT).keys("Enter Enter Down")),
        ("upgrades", "[Upgrades]", yard("@R", KIT).keys("Enter Enter Right")),
        ("tavern", "For hire", yard("@N", KIT).keys("Enter Enter")),
        (
            "temple",
            "Spells for Bo",
            yard(INN, &fallen).keys("Enter").choose("priest").keys("Left Up"),
        ),
        (
            "training",
            "Stats and HP",
            yard("@X", "debug set player.training 5").keys("Enter Enter Left"),
        ),
        ("party", "Ada, the Bold", yard(INN, &fallen).keys("p Down")),
        ("orders", "Charge", yard(INN, HIRED).keys("O")),
        ("vista", "Armoury", Window::playing(&town, "").keys("Tab")),
    ]
}

#[test]
fn each_screen_of_the_realm_looks_as_it_did() {
    for (name, _, mut window) in town_screens() {
        insta::assert_snapshot!(format!("realm_{name}"), window.text());
    }
    insta::assert_snapshot!(
        "realm_character_large",
        yard("@", KIT).keys("c").frame_at(120, 40).text()
    );
}

/// A smaller window gets a notice, before any screen is asked to draw.
#[test]
fn each_screen_of_the_realm_survives_any_size() {
    let mut sizes = sizes();
    sizes.retain(|&(width, height)| width >= WIDTH && height >= HEIGHT);
    // Past 120 by 40 the panels stop growing, so the largest window stands for the rest.
    sizes.retain(|&size| size.0 <= 120 && size.1 <= 40 || size == (300, 100));
    for (_, sign, mut window) in town_screens() {
        window.assert_survives(sign, &sizes);
    }
}
