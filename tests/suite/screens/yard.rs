//! Goods and townspeople of the tests' own, so that tuning the campaign changes no test.

use designborne::Content;

use super::window::Window;

const ITEMS: &str = r#"{
    "t_cap": (name: "iron cap", look: (glyph: ']', colour: "steel"), about: "Dented.", value: 100,
        weight: 4, armour: (slot: Head, ac: 2), upgrade: Armour(ac: 1, most: 2)),
    "t_boots": (name: "pair of hare boots", look: (glyph: ']'), value: 200, weight: 2,
        armour: (slot: Feet, ac: 1), magic: (talents: {Speed: 5}, wards: ["t_woe"])),
    "t_shield": (name: "round shield", look: (glyph: '0'), value: 60,
        armour: (slot: OffHand, ac: 3, block: 20)),
    "t_bow": (name: "short bow", look: (glyph: '}'), value: 300,
        weapon: (damage: 40, hit: 100, range: 5, two_handed: true, time: 80)),
    "t_wand": (name: "ash wand", look: (glyph: '|'), wand: (spell: "t_bolt")),
    "t_balm": (name: "balm wand", look: (glyph: '|'), wand: (spell: "t_mend")),
    "t_lamp": (name: "lamp", look: (glyph: '{'), lantern: (aura: 2, beam: 7)),
    "t_sack": (name: "sack", look: (glyph: '{'), value: 20, bag: 3),
    "t_nut": (name: "nut", look: (glyph: 'u'), value: 4, stack: 5, effects: [Hp(10)]),
    "t_toadstool": (name: "toadstool", look: (glyph: 'u'), effects: [Afflict("t_woe")]),
}"#;

const CREATURES: &str = r#"{
    "t_smith": (name: "smith", look: (glyph: 'R'), side: Neutral, hp: 9, about: "Sooty."),
    "t_priest": (name: "priest", look: (glyph: 'P'), side: Neutral, hp: 9),
    "t_host": (name: "host", look: (glyph: 'N'), side: Neutral, hp: 9),
    "t_coach": (name: "coach", look: (glyph: 'X'), side: Neutral, hp: 9),
    "t_ada": (name: "Ada", title: "the Bold", proper: true, look: (glyph: '2'), side: Party,
        hp: 80, damage: 20, hit: 70, kit: [(item: "t_cap")], behaviours: [Escort]),
    "t_bo": (name: "Bo", proper: true, look: (glyph: '3'), side: Party, levels: (3, 3),
        hp: 120, damage: 30, hit: 70, behaviours: [Escort]),
    "t_butt": (name: "straw butt", look: (glyph: 'q'), hp: 100, exp: 100),
}"#;

const SHOPS: &str = r#"{
    "t_smith": (buys_anything: true, improves: 50, shelves: [(items: ["t_cap", "t_boots", "t_bow"])]),
    "t_priest": (spells: [(spell: "t_mend", price: 10)], revives: 30),
    "t_host": (hires: ["t_ada", "t_bo"], bed: 10),
    "t_coach": (trains: true),
}"#;

const TALK: &str = r#"{
    "t_coach": [(id: "t_ask", text: "Ready?", choices: [(text: "Never.", effects: [SetFlag("t_said")])])],
}"#;

const LEGEND: &str = r#"legend: {
    'R': (actor: "t_smith"), 'P': (actor: "t_priest"), 'N': (actor: "t_host"), 'X': (actor: "t_coach"),
    'q': (actor: "t_butt"), 'z': (ground: "stash"), 'b': (ground: "bed"), 'c': (ground: "chasm"),
    'o': (ground: "rocks", capabilities: [Search(effects: [Give(item: "t_nut")])]),
}"#;

pub const KIT: &str = "debug give broadsword \n debug give t_boots \n \
    debug give t_nut 7 \n debug give t_sack \n debug give t_shield \n debug give old_key \n \
    debug give t_cap \n wear t_cap \n debug set player.runes 1000 \n debug set player.hp 90";

pub const HIRED: &str = "debug set player.runes 1540 \n hire 1 \n hire 1";

/// `grid` may begin with fields of the map's header, before a `;`.
pub fn yard(grid: &str, setup: &str) -> Window {
    let (header, grid) = grid.split_once(';').unwrap_or(("town: true,", grid));
    let files = [
        ("items", ITEMS),
        ("creatures", CREATURES),
        ("shops", SHOPS),
        ("talk", TALK),
        ("statuses", r#"{"t_woe": (name: "woeful", ailment: true, turns: 9, healing: 50)}"#),
        (
            "skills",
            r#"{"t_hop": (name: "Hop", stamina: 10, technique: Leap(range: 3, leaps: 1), known_when: Flag("t_hop"))}"#,
        ),
        (
            "spells",
            r#"{"t_bolt": (name: "Bolt", mp: 4, range: 6, effects: [Harm(30)]),
            "t_mend": (name: "Mend", mp: 3, effects: [Hp(40)])}"#,
        ),
    ];
    let builder = Content::builder().map("yard", format!("({header} {LEGEND})\n---\n{grid}"));
    let builder = files
        .iter()
        .fold(builder, |it, (topic, text)| it.content(&format!("{topic}/test.ron"), text));
    Window::playing(&builder.start("yard").build().unwrap(), setup)
}
