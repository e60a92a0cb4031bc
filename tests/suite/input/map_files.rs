//! What a map file may look like, and what it means.

use designborne::{Content, Game};

use super::saved_forms::forms;
use crate::scene::scene;

const CROSSROADS: &str = r#"(
    name: "Crossroads",
    legend: {
        'X': (ground: "dirt", mark: "entry"),
        'Z': (ground: "void", actor: "living_branch"),
        '!': (ground: "floor", item: "healing_vial"),
    },
)
---
_@!#..Z
___..X.
"#;

fn hash_of(file: &[u8]) -> String {
    let content = Content::builder().map("scene", file).start("scene").build();
    let mut game = Game::new(&content.unwrap_or_else(|error| panic!("{error}")), 0).unwrap();
    game.run("move se").unwrap();
    game.hash()
}

#[test]
fn files_as_people_save_them_load_the_same() {
    for text in [CROSSROADS, "_@a.\n__..\n"] {
        let spaced = text.replace("---\n", "---\n\n");
        for (form, bytes) in forms(&spaced, &["living_branch"]) {
            assert_eq!(hash_of(&bytes), hash_of(text.as_bytes()), "{form}");
        }
    }
}

#[test]
fn three_keys_in_a_bare_grid_are_no_divider() {
    assert_eq!(scene("@..\n---\n...").state().items.len(), 3);
}

#[test]
fn floor_lies_under_an_item_or_a_friend_only_with_floor_straight_beside_it() {
    for (map, is_floor) in [("@.a_", true), ("@.a.\n..._", false), ("@.t_", false)] {
        let mut scene = scene(map);
        scene.run("try debug kill wandering_undead");
        assert_eq!(scene.game.run("debug spawn red_wolf 2 0").is_err(), is_floor, "{map}");
    }
    let mut indoors = scene("_@.");
    indoors.run("move e");
    indoors.refused("debug spawn red_wolf 1 0");
}

#[test]
fn without_a_start_the_player_begins_and_wakes_on_the_safe_free_tile_nearest_the_centre() {
    let mut scene = scene(".....\n.#B#.\n.#+#.\n.##..\n.....");
    let at_start = "expect player.x == 3 \n expect player.y == 3";
    scene.run(&format!("{at_start} \n move se \n debug kill player \n {at_start}"));
}

#[test]
fn a_legend_adds_capabilities_to_a_grounds_own() {
    let mut scene = scene(
        r#"(legend: {'~': (ground: "puddle", capabilities: [
            Spawner(creature: "red_wolf", chance: 100, cap: 1)])})
        ---
        @~."#,
    );
    scene.run("move e \n drink \n expect actors.length == 1");
}

#[test]
fn a_bare_grid_has_runes_a_gate_to_nowhere_and_a_solid_edge() {
    let mut scene = scene("$@=");
    assert_eq!(scene.items_at(0, 0), [("runes", 100)]);
    scene.refused("move n");
    scene.run("debug give old_key \n unlock");
    scene.refused("travel");
}
