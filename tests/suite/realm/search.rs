//! Searching landmarks.

use super::setting::{Setting, each, grid, overworld};

fn hiding(setting: Setting, searches: &str) -> Setting {
    setting.x(&format!("ground: \"rocks\", capabilities: [{searches}]"))
}

#[test]
fn a_search_takes_a_turn_and_finds_each_thing_in_reach_once_in_order() {
    let searches = "Search(effects: [Give(item: \"trinket\")]),
        Search(when: Flag(\"restocked\"), effects: [Give(item: \"writ\")]),
        Search(effects: [Tell(\"A small sound.\")])";
    let mut game = hiding(grid("@.x"), searches).play();
    let events = game.run("search \n move e \n repeat 3 search");
    assert_eq!(each(&events, "search", "found"), [false, true, true, false]);
    assert_eq!(game.game.turn(), 5);
    game.run(
        "debug kill player \n move e \n search \n expect no item writ \n debug flag restocked",
    );
    let mut game = game.reloaded();
    game.run("repeat 2 search");
    assert_eq!((game.carried("trinket"), game.carried("writ")), (1, 1));
}

#[test]
fn a_search_may_start_an_encounter() {
    let mut game =
        hiding(overworld("@x \n .."), "Search(effects: [Spawn([\"brute\", \"gnat\"])])").play();
    game.run("search \n expect battle.foes.length == 2");
}

#[test]
fn a_search_may_show_a_scene_or_open_a_level() {
    let searches = "Search(effects: [Show(\"carving\")]),
        Search(effects: [Become(ground: \"cave_mouth\", capabilities: [Gate(to: [(map: \"beyond\")])])])";
    let scenes = "{\"carving\": (title: \"A Carving\", text: [\"Deaths: {deaths}.\"])}";
    let mut game = hiding(overworld("@x"), searches).content("scenes/carving.ron", scenes).play();
    assert_eq!(
        each(&game.run("debug kill player \n search"), "scene", "message"),
        ["A Carving. Deaths: 1."]
    );
    game.refused("travel");
    game.run("search \n travel \n expect map == beyond");
}

#[test]
fn walking_an_empty_overworld_meets_nobody() {
    let mut game = overworld("@.").play();
    assert!(each(&game.run(&"move e \n move w \n".repeat(300)), "battle", "phase").is_empty());
}
