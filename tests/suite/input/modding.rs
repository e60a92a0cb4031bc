//! New things from data alone.

use std::collections::BTreeSet;

use super::program::Folder;
use crate::scene::named;

const CREATURES: &str = r#"{
    "bog_hag": (name: "bog hag", look: (glyph: 'H'), hp: 30, damage: 7, hit: 100,
        behaviours: [Attack, Follow(notice: 9, patience: 5)],
        drops: [(item: "toadstone", chance: 100)], on_defeat: [SetFlag("hag_gone")]),
    "ferryman": (name: "ferryman", look: (glyph: 'F'), side: Neutral, hp: 1),
}"#;
const ITEMS: &str =
    r#"{ "toadstone": (name: "toadstone", look: (glyph: 'o'), effects: [RaiseMaxHp(11)]) }"#;
const TALK: &str = r#"{ "ferryman": [
    (id: "go_back", when: Not(Flag("hag_gone")), text: "Not while she lives."),
    (id: "step_in", when: Flag("hag_gone"), text: "Step in."),
] }"#;
const FERRY: &str = r#"(legend: {
    'H': (actor: "bog_hag"),
    'F': (actor: "ferryman"),
    '=': (ground: "gate", capabilities: [
        Lock(key: "toadstone"),
        Gate(to: [(map: "isle", at: "jetty"), (map: "shore"), (map: "ancient_woods")]),
    ]),
})
---
F@.....H
=.......
"#;

fn marsh() -> Folder {
    Folder::with(&[
        ("content/creatures.ron", CREATURES),
        ("content/items.ron", ITEMS),
        ("content/talk.ron", TALK),
        ("maps/ferry.map", FERRY),
        ("maps/isle.map", "(legend: {'J': (mark: \"jetty\")})\n---\n@..J"),
        ("maps/shore.map", ".@"),
    ])
}

const FLAGS: &str = "--content content --maps maps --map ferry";

#[test]
fn a_new_enemy_item_and_speaker_need_only_data() {
    let script = "talk ferryman \n wait 6 \n fight bog_hag \n goto toadstone \n take
        use toadstone \n expect player.max_hp == 161 \n goto ferryman \n talk ferryman";
    let events = marsh().events(FLAGS, script);
    let blow = named(&events, "attack")[0];
    assert_eq!((&blow["by"], &blow["damage"]), (&"bog_hag".into(), &7.into()));
    assert_eq!(named(&events, "loot")[0]["item"], "toadstone");
    let said: Vec<_> = named(&events, "say").iter().map(|say| &say["text"]).collect();
    assert_eq!(said, ["Not while she lives.", "Step in."]);
}

#[test]
fn a_three_way_gate_needs_only_data() {
    let marsh = marsh();
    let mut hashes = BTreeSet::new();
    for (map, x) in [("isle", Some(3)), ("shore", Some(1)), ("ancient_woods", None)] {
        let script = format!("debug give toadstone \n unlock \n try travel \n travel {map}");
        let events = marsh.events(FLAGS, &script);
        let state = events.last().unwrap();
        assert_eq!(named(&events, "refused").len(), 1, "three ways need a choice");
        assert_eq!(state["map"], map);
        assert!(x.is_none_or(|x| state["player"]["x"] == x), "{state}");
        assert!(hashes.insert(state["hash"].to_string()));
    }
}

#[test]
fn the_same_id_replaces_and_the_rest_stays() {
    let wolf = r#"{ "Red_Wolf": (name: "tame wolf", look: (glyph: 'r'), hp: 9) }"#;
    let folder = Folder::with(&[("c/creatures.ron", wolf), ("m/abandoned_village.map", "@r.t")]);
    let actors = &folder.last_state("--content c --maps m", "")["actors"];
    assert_eq!([&actors[0]["hp"], &actors[1]["hp"]], [9, 100]);
}
