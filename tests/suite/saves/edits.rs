//! A save opens on edited maps and content, with nothing of the player's lost.

use std::fs;

use designborne::{Content, Game};
use proptest::prelude::*;

use super::damage::resealed;
use crate::input::program::Folder;
use crate::input::random_play::{commands, seeded, small_maps};
use crate::scene::{Scene, content_with, scene};

fn redrawn(old: &Scene, map: &str) -> Scene {
    let game = Game::load(old.game.save(), content_with(map));
    Scene { game: game.unwrap_or_else(|error| panic!("{error}")) }
}

#[test]
fn the_player_and_what_they_left_are_moved_to_safe_ground() {
    let mut old = scene("@1....");
    old.run("move e\ntake\nmove e 4\ndebug give bloodberry\ndrop bloodberry");
    for (map, x) in [("@1......\n........", 5), ("@1.", 2), ("@1..##", 3), ("@1...+", 4)] {
        let new = redrawn(&old, map);
        assert_eq!((new.at(), new.carried("broadsword")), ((x, 0), 1), "{map}");
        assert_eq!((new.items_at(x, 0), new.state().items.len()), (vec![("bloodberry", 1)], 1));
    }
}

#[test]
fn things_move_come_and_go_with_their_glyphs() {
    let new = redrawn(&scene("@.a.u.B.T"), "@a..*B..r");
    assert_eq!(new.items_at(1, 0), [("healing_vial", 1)]);
    assert_eq!(new.items_at(4, 0), [("bloodberry", 1)]);
    assert_eq!((new.places("blacksmith"), new.places("red_wolf")), (vec![(5, 0)], vec![(8, 0)]));
    assert_eq!((new.state().items.len(), new.state().actors.len()), (2, 2));
}

#[test]
fn on_a_shrunken_map_spawned_creatures_make_way_for_the_player_and_the_drawn() {
    let mut old = scene("@...");
    old.run("debug spawn red_wolf 1 0\ndebug spawn red_wolf 2 0");
    let new = redrawn(&old, "@B");
    assert_eq!((new.at(), new.places("blacksmith")), ((0, 0), vec![(1, 0)]));
}

#[test]
fn what_was_taken_or_beaten_does_not_return_by_being_moved() {
    let mut old = scene("@a#Y.");
    old.run("move e\ntake\ndebug kill abxervyer");
    let new = redrawn(&old, "a@#.Y");
    assert!(new.all("abxervyer").is_empty() && new.items_at(0, 0).is_empty());
    assert_eq!(new.carried("healing_vial"), 1);
}

#[test]
fn a_save_carries_its_files_and_takes_up_changes_to_them() {
    let pear = |heal| {
        format!(
            "{{\"pear\": (name: \"pear\", about: \"Ripe.\", \
             look: (glyph: 'p', colour: \"mint\"), effects: [Heal({heal})])}}"
        )
    };
    let folder = Folder::with(&[("own/yard.map", "@..n"), ("own/items.ron", &pear(10))]);
    let lines = "debug give pear\ndebug set player.hp 10";
    let saved = folder.last_state("--map own/yard.map --content own --save a.ron", lines);
    fs::write(folder.path().join("own/items.ron"), pear(30)).unwrap();
    assert_eq!(folder.last_state("--load a.ron --content own", "use pear")["player"]["hp"], 55);
    fs::remove_dir_all(folder.path().join("own")).unwrap();
    assert_eq!(folder.last_state("--load a.ron --save b.ron", ""), saved);
    assert_eq!(folder.last_state("--load b.ron", "use pear")["player"]["hp"], 25);
}

/// Opens a save in which `id` is something that the content does not have. Returns what is said.
fn without(id: &str, old: &Scene) -> (Scene, String) {
    let save = resealed(&old.game.save().replace(&format!("\"{id}\""), "\"bygone\""));
    let mut new = Scene { game: Game::load(save, Content::builder()).unwrap() };
    let told = serde_json::to_string(&new.run("")).unwrap();
    assert!(new.run("").is_empty(), "it was told twice");
    (new, told.replace('\\', ""))
}

fn town_game() -> Scene {
    let save = include_str!("../../formats/v1_town.save");
    Scene { game: Game::load(save, Content::builder()).unwrap() }
}

#[test]
fn an_item_that_no_longer_exists_is_kept_and_told_of() {
    let (new, told) = without("lantern", &town_game());
    assert!(
        told.contains("The item \"bygone\" no longer exists. Any that you own is kept"),
        "{told}"
    );
    assert_eq!(new.carried("bygone"), 1);
}

#[test]
fn a_henchman_who_no_longer_exists_leaves_their_pack() {
    let (new, told) = without("hench_pip", &town_game());
    assert!(told.contains("The creature \"bygone\" no longer exists"), "{told}");
    let (x, y) = new.at();
    assert_eq!(new.items_at(x, y), [("sling", 1), ("felt_cap", 1), ("clogs", 1)]);
}

#[test]
fn a_quest_that_no_longer_exists_is_struck_out_and_told_of() {
    let (new, told) = without("first_day", &town_game());
    assert!(told.contains("The quest \"bygone\" no longer exists"), "{told}");
    assert!(!new.game.save().contains("bygone"));
}

#[test]
fn a_status_that_no_longer_exists_ends_and_is_told_of() {
    let mut old =
        scene("(legend: {'x': (capabilities: [Touch(effects: [Afflict(\"poison\")])])})\n---\n@x");
    old.run("move e");
    let (new, told) = without("poison", &old);
    assert!(told.contains("The status \"bygone\" no longer exists"), "{told}");
    assert!(!new.game.save().contains("bygone"));
}

#[test]
fn a_map_that_no_longer_exists_gives_back_what_was_left_on_it() {
    let mut old = town_game();
    old.run("drop lantern");
    let (new, told) = without("town", &old);
    assert!(
        told.contains("The map \"bygone\" no longer exists. You are back at the start"),
        "{told}"
    );
    let (x, y) = new.at();
    assert_eq!((new.state().map, new.items_at(x, y)), ("abandoned_village", vec![("lantern", 1)]));
}

#[test]
fn a_ground_that_a_stored_level_has_lost_is_told_of() {
    let save = include_str!("../../formats/v2_cellar.save");
    let old = Scene { game: Game::load(save, Content::builder()).unwrap() };
    let (_, told) = without("cellar_floor", &old);
    assert!(told.contains("The ground \"bygone\" no longer exists"), "{told}");
}

#[test]
fn a_player_and_even_a_quiet_script_are_told_at_once_of_what_is_missing() {
    let save = resealed(&town_game().game.save().replace("\"lantern\"", "\"bygone\""));
    let folder = Folder::with(&[("a.ron", &save)]);
    let shown = folder.run("--plain --load a.ron", "").out;
    assert!(shown.contains("\"bygone\" no longer exists"), "{shown}");
    let outcome = folder.run("script - --quiet --load a.ron", "");
    assert_eq!((outcome.status, outcome.out.as_str()), (0, ""));
    assert!(outcome.err.contains("\"bygone\" no longer exists"), "{}", outcome.err);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_save_opens_and_plays_on_however_its_map_is_redrawn(
        maps in [small_maps(), small_maps()],
        commands in commands(vec!["scene".into()], 80),
    ) {
        let script = |lines: &[String]| format!("try {}", lines.join("\ntry "));
        let mut old = scene(&maps[0]);
        old.run(&script(&commands[..40]));
        let mut new = redrawn(&old, &maps[1]);
    let was = old.state();
    let is = new.state();
        prop_assert_eq!(
            (is.pack, is.flags, is.turn, is.player.hp, is.player.runes),
            (was.pack, was.flags, was.turn, was.player.hp, was.player.runes)
        );
        let again = Game::load(new.game.save(), Content::builder()).unwrap();
        prop_assert_eq!(again.hash(), new.game.hash());
        new.run(&script(&commands[40..]));
        new.run("try debug kill player\nwait");
    }
}
