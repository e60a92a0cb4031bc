//! Nothing that the player is shown or told depends on what they cannot see.

use designborne::{Content, Game};

use crate::scene::{Scene, build, content_with, scene};

/// The player starts in the upper room, and can go round to the lower, out of its sight. The lever
/// there turns the marked floor into a gate.
const ROOMS: &str = "
    (legend: {
        'I': (actor: \"innkeeper\"),
        'm': (ground: \"floor\", mark: \"spot\"),
        'L': (ground: \"works_lever\", capabilities: [Touch(effects: [
            Change(\"spot\", (ground: \"gate\", capabilities: [Gate(to: [(map: \"town\")])]))])]),
        'D': (ground: \"gate\", capabilities: [Lock(key: \"old_key\")]),
    })
    ---
    #I####D###
    #@.m.....#
    ########.#
    #L.......#
    #+########";

fn look(scene: &mut Scene, at: &str) -> String {
    scene.run(&format!("look {at}"))[0]["text"].as_str().unwrap().to_owned()
}

fn reloaded(scene: &Scene) -> Scene {
    Scene { game: Game::load(scene.game.save(), Content::builder()).unwrap() }
}

#[test]
fn loot_that_fell_out_of_sight_is_unknown_until_it_is_seen() {
    let mut scene = scene(ROOMS.trim());
    scene.run("goto 2 3 \n debug spawn hollow_soldier 1 1 \n debug kill hollow_soldier");
    assert!(!scene.items_at(1, 1).is_empty());
    for scene in [&mut reloaded(&scene), &mut scene] {
        assert!(look(scene, "1 1").starts_with("Dirt"));
        assert!(scene.refused("look runes").contains("You see nothing"));
        assert!(scene.refused("journey runes").contains("know of no place"));
        let turn = scene.game.turn();
        scene.run("explore");
        assert_eq!(scene.game.turn(), turn);
        scene.run("goto 8 1 \n goto 2 3");
        assert!(look(scene, "1 1").contains("runes"));
    }
}

#[test]
fn ground_that_changed_out_of_sight_looks_as_it_did() {
    let mut scene = scene(ROOMS.trim());
    scene.run("goto 2 3");
    let before = look(&mut scene, "3 1");
    scene.run("move w");
    for scene in [&mut reloaded(&scene), &mut scene] {
        assert_eq!(look(scene, "3 1"), before);
        assert!(scene.refused("journey town").contains("know of no place"));
        scene.run("goto 8 1 \n goto 2 3");
        assert!(look(scene, "3 1").starts_with("Gate"));
        scene.run("journey town \n expect map == town");
    }
}

#[test]
fn a_lock_that_closed_out_of_sight_is_remembered_open() {
    let rooms = ROOMS.trim().replace("#@.m", "#..m").replace("#L.", "#L@");
    let mut scene = scene(&rooms);
    scene.run("debug give old_key \n goto 6 1 \n unlock \n goto 2 3 \n move sw");
    assert_eq!(scene.player().deaths, 1);
    assert!(look(&mut reloaded(&scene), "6 0").contains("It is unlocked."));
    scene.run("goto 6 1");
    assert!(look(&mut scene, "6 0").contains("It is locked"));
}

#[test]
fn a_rooted_foe_that_grew_out_of_sight_is_no_place_to_go() {
    let mut scene = scene(ROOMS.trim());
    scene.run("goto 2 3 \n debug spawn living_branch 2 1");
    assert!(scene.refused("journey living_branch").contains("know of no place"));
}

#[test]
fn a_leap_into_the_dark_is_not_refused_for_what_is_there() {
    for (beyond, end) in [('.', 2), ('#', 0), ('+', 0), ('B', 0)] {
        let map = format!("(dark: true)\n---\n@+{beyond}");
        let mut scene = Scene::new(&build(content_with(&map)), 0);
        scene.run("debug flag high_jump \n skill high_jump 2 0");
        assert_eq!((scene.at(), scene.game.turn(), scene.player().deaths), ((end, 0), 1, 0));
    }
}
