//! What each map of the Dream Road holds, wherever on it that is drawn.

use designborne::Content;

use crate::scene::{Scene, build};

fn on(map: &str) -> Scene {
    Scene::new(&build(Content::builder().start(map)), 0)
}

fn count_on_map(map: &str, item: &str) -> u32 {
    on(map).state().items.iter().filter(|it| it.item == item).map(|it| it.amount).sum()
}

#[test]
fn the_game_starts_in_the_village_with_the_blacksmith() {
    let game = Scene::new(&build(Content::builder()), 0);
    assert_eq!((game.state().map, game.all("blacksmith").len()), ("abandoned_village", 1));
}

#[test]
fn each_map_holds_its_people_and_its_prizes() {
    assert_eq!(count_on_map("abandoned_village", "broadsword"), 1);
    assert_eq!(on("ancient_woods").all("traveller").len(), 1);
    assert!(count_on_map("ancient_woods", "bloodberry") >= 3);
    assert_eq!(on("watchers_glade").all("abxervyer").len(), 1);
    assert_eq!(count_on_map("watchers_glade", "giant_hammer"), 1);
    on("overgrown_sanctuary").run("debug god on \n goto sacred_tree \n expect flag reached_tree");
}

#[test]
fn locked_gates_join_the_maps_and_the_glade_has_none_while_he_lives() {
    for (from, to) in [
        ("abandoned_village", "burial_ground"),
        ("burial_ground", "abandoned_village"),
        ("burial_ground", "ancient_woods"),
        ("ancient_woods", "burial_ground"),
        ("ancient_woods", "watchers_glade"),
        ("overgrown_sanctuary", "watchers_glade"),
    ] {
        let mut game = on(from);
        game.run(&format!("debug god on \n debug give giant_hammer \n goto {to}"));
        game.refused(&format!("travel {to}"));
        game.run(&format!("debug give old_key \n unlock \n travel {to} \n expect map == {to}"));
    }
    assert_eq!(on("watchers_glade").state().gates, []);
}
