//! Shrines and the waygate, and an adventure's kit and goal.

use designborne::Content;

use crate::scene::{Scene, build, content_with, drawn, named, scene};

const SHRINE: &str = "'A': (ground: \"shrine\", capabilities: [Shrine()])";
const ROAD: [&str; 3] = ["burial_ground", "ancient_woods", "overgrown_sanctuary"];

fn with_shrine(grid: &str) -> String {
    format!("(legend: {{ {SHRINE} }})\n---\n{grid}")
}

/// A locked waygate east of the start. `town` and `road` each have a shrine east of theirs.
fn realm() -> Scene {
    let home = r#"(kit: [(item: "old_key")], legend: {
            '0': (ground: "waygate", capabilities: [Lock(key: "old_key")]) })
        ---
        .@0"#;
    let road = r#"(legend: {
            'A': (ground: "shrine", capabilities: [Shrine(reached_when: Flag("boss_down"))]) })
        ---
        .@A"#;
    let maps = content_with(home).map("town", with_shrine(".@A")).map("road", drawn(road));
    Scene::new(&build(maps), 0)
}

fn campaign() -> Scene {
    let mut game = Scene::new(&build(Content::builder()), 0);
    game.run("debug god on \n debug give old_key");
    game
}

#[test]
fn a_touch_lights_a_shrine_once_and_heals_nothing() {
    let mut game = scene(&with_shrine("@A"));
    let first = game.run("debug set player.hp 9 \n move e");
    let lit = named(&first, "shrine")[0];
    assert_eq!((&lit["x"], &lit["y"]), (&1.into(), &0.into()));
    assert_eq!(lit["message"], "The shrine takes light at your touch.");
    assert!(named(&game.run("move e"), "shrine")[0]["message"].is_null());
    assert_eq!((game.at(), game.player().hp), ((0, 0), 9));
}

#[test]
fn a_rest_takes_a_turn_and_fills_both_meters() {
    let mut game = scene(&with_shrine("@A"));
    let events = game.run("debug set player.hp 1 \n debug set player.stamina 0 \n rest");
    assert_eq!((game.player().hp, game.player().stamina, game.state().turn), (150, 200, 1));
    assert_eq!(named(&events, "rest").len(), 1);
}

#[test]
fn a_rest_needs_a_shrine_in_reach_and_no_enemy() {
    assert!(scene(&with_shrine("@.A")).refused("rest").contains("no shrine in reach"));
    assert!(scene(&with_shrine("t@A")).refused("rest").contains("cannot rest with"));
    assert_eq!(named(&scene(&with_shrine("t#@A")).run("rest"), "rest").len(), 1);
}

#[test]
fn a_shrine_steps_back_to_the_start_unless_it_stands_on_that_map() {
    let mut game = realm();
    game.run("debug teleport road \n move e \n travel");
    assert_eq!((game.state().map, game.at()), ("scene", (1, 0)));
    assert!(scene(&with_shrine("@A")).refused("travel").contains("leads nowhere"));
}

#[test]
fn the_waygate_leads_only_to_lit_shrines() {
    let mut game = realm();
    game.run("unlock \n debug teleport town \n debug teleport scene");
    assert!(game.refused("travel").contains("leads nowhere"));
    game.run("debug teleport town \n move e \n travel \n travel");
    assert_eq!((game.state().map, game.at()), ("town", (1, 0)));
}

#[test]
fn resting_at_a_shrine_or_stepping_back_from_it_lights_it() {
    for visit in ["rest \n debug teleport scene", "travel"] {
        let mut game = realm();
        game.run(&format!("unlock \n debug teleport town \n {visit} \n travel town"));
        assert_eq!(game.state().map, "town", "{visit}");
    }
}

#[test]
fn a_death_locks_the_waygate_again_and_leaves_shrines_lit() {
    let mut game = realm();
    game.run("debug teleport town \n move e \n travel");
    assert!(game.refused("travel town").contains("locked"));
    game.run("unlock \n travel town \n debug kill player");
    assert!(game.refused("travel town").contains("locked"));
    game.run("unlock \n travel town \n expect map == town");
}

#[test]
fn the_waygate_reaches_a_shrine_only_while_its_condition_holds() {
    let mut game = realm();
    game.run("debug teleport road \n move e \n debug teleport town \n move e \n travel \n unlock");
    assert!(game.refused("travel road").contains("does not lead to"));
    game.run("debug flag boss_down");
    assert!(game.refused("travel").ends_with("Name where to: road or town."));
    game.run("travel road \n expect map == road");
}

#[test]
fn the_start_building_has_a_shrine_and_the_glade_has_none() {
    let mut game = campaign();
    game.run("goto shrine \n rest");
    assert!(matches!(game.at(), (29..=39, 5..=8)), "{:?} is outside the smithy", game.at());
    game.run("debug teleport watchers_glade");
    assert!(game.refused("goto shrine").contains("shrine"));
}

#[test]
fn each_shrine_of_the_road_leads_home_and_is_reached_once_abxervyer_has_fallen() {
    let mut game = campaign();
    for map in ROAD {
        game.run(&format!("debug teleport {map} \n goto shrine \n travel abandoned_village"));
    }
    game.run("goto waygate \n unlock");
    for map in ROAD {
        assert!(game.refused(&format!("travel {map}")).contains("does not lead to"));
    }
    game.run("debug teleport watchers_glade \n debug kill abxervyer");
    for map in ROAD {
        game.run(&format!("debug teleport abandoned_village \n goto waygate \n travel {map}"));
        assert_eq!(game.state().map, map);
    }
}

#[test]
fn a_kit_is_given_once_and_only_by_the_starting_map() {
    let home = "(kit: [(item: \"healing_vial\", amount: 2), (item: \"old_key\")])\n---\n@.";
    let other = "(kit: [(item: \"bloodberry\")])\n---\n@.";
    let mut game = Scene::new(&build(content_with(home).map("other", other)), 0);
    game.run("debug teleport other \n debug kill player");
    assert_eq!(["healing_vial", "old_key", "bloodberry"].map(|it| game.carried(it)), [2, 1, 0]);
}

#[test]
fn only_the_starting_maps_goal_wins_and_ends_the_game() {
    let home = r#"(goal: "rung", legend: {
            'O': (ground: "pillar", capabilities: [Touch(effects: [SetFlag("rung")])]) })
        ---
        @O"#;
    let maps = content_with(home).map("other", "(goal: \"lesser\")\n---\n@.");
    let mut game = Scene::new(&build(maps), 0);
    assert!(named(&game.run("debug teleport other \n debug flag lesser"), "won").is_empty());
    assert_eq!(named(&game.run("debug teleport scene \n move e"), "won").len(), 1);
    game.refused("wait");
}

#[test]
fn a_shrine_leads_straight_to_each_other_lit_shrine_while_its_condition_holds() {
    let mut game = realm();
    game.run("debug teleport town \n debug teleport road \n move e");
    assert!(game.refused("travel town").contains("does not lead to"));
    game.run("debug teleport town \n move e");
    assert!(game.refused("travel road").contains("does not lead to"));
    game.run("debug flag boss_down \n travel road \n expect map == road");
    game.run("travel town \n expect map == town \n travel \n expect map == scene");
}

#[test]
fn a_shrine_leads_to_the_town_once_it_has_been_visited() {
    let mut game = campaign();
    game.run("debug teleport rime_reach \n goto shrine");
    assert!(game.refused("travel town").contains("does not lead to"));
    game.run("debug teleport town \n debug teleport rime_reach \n goto shrine \n travel town");
    game.run("expect map == town \n travel rime_reach \n expect map == rime_reach");
}

#[test]
fn a_pedlar_and_a_teacher_stand_at_the_far_shrines() {
    for map in ["cellar_3", "sewer_3", "crypt_3", "ember_waste", "rime_reach"] {
        let mut game = campaign();
        game.run(&format!("debug teleport {map} \n debug give runes 1000 \n use runes"));
        game.run("goto road_teacher \n goto road_pedlar \n buy jerky");
        assert!(game.carried("jerky") > 0, "{map}");
    }
}
