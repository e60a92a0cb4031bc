//! What holds after any of the Realm's commands: nothing panics, the state is sound, and a game that
//! is replayed or reloaded is the same game.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use designborne::Content;
use proptest::prelude::*;
use proptest::sample::select;

use super::setting::{grid, overworld, stocked};
use crate::input::program::Folder;
use crate::input::random_play::{commands_of, play, seeded};
use crate::saves::sameness::{brief, play_reloading};
use crate::scene::{Scene, build};
use crate::sweep::count;

/// Each capital stands for a random word of its kind.
const FORMS: &str = "move D,move D,move D 4,wait,wait 5,attack,attack,attack D,attack C,fight,fight C,\
    step C,step G,guard,flee,search,skill S,skill S D,take,drop I,use I,use I,use I D,use I H,wear I,\
    remove I,wield I,bag I,unbag I,stash I,fetch I,buy I,sell I,upgrade I,talk,choose N,rest,level L,\
    train T N,hire N,dismiss H,revive H,pray P,pray P H,order O,order O H,travel,look,\
    debug give I,debug give I 3,debug kill C,debug kill H,debug spawn C X X,debug set player.runes 9000";
const WORDS: [(&str, &str); 12] = [
    ("D", "n ne e se s sw w nw"),
    (
        "C",
        "player brute chaser warden tyrant gnat landlouse scuttler ghost vampire lich bandit rat",
    ),
    ("G", "gate bed stash post chest merchant"),
    ("H", "player ann bob cal dot eve"),
    (
        "I",
        "sure_sword slow_maul sure_bow giant_hammer great_knife long_string board magic_hat test_lamp \
         small_sack trinket anvil biscuit salve primer zap_wand burst_rod speed_rod poison_dose \
         bleed_dose snake_oil jerky red_apple runes whip",
    ),
    ("S", "heave scythe great_slam stab_and_step high_jump double_jump swing"),
    ("L", "hp atk def en"),
    ("T", "hp speed charisma melee"),
    ("P", "complete_healing purify"),
    ("O", "follow charge hold passive"),
    ("N", "1 1 2 3"),
    ("X", "0 1 2 3 5"),
];

/// Built-in creatures and items, for tests that run the program and so lack those of `stock/`.
const SHIPPED: [(&str, &str); 4] = [
    ("C", "player bandit landlouse adderlily"),
    ("G", "gate chest"),
    ("H", "player hench_pip"),
    ("I", "deputy_sword deputy_shield bow whip lantern jerky snake_oil red_apple runes"),
];

const OUTFIT: &str = "debug flag high_jump \n debug flag double_jump \n debug give sure_sword
    debug set player.runes 9000 \n debug set player.charisma 60 \n debug set player.training 50";

fn commands(count: usize) -> impl Strategy<Value = Vec<String>> {
    commands_of(FORMS, WORDS.to_vec(), Vec::new(), count)
}

fn small_maps() -> impl Strategy<Value = Content> {
    let glyphs: Vec<char> = "........................##++!!oIIZXMM>$gbbHHCKnx".chars().collect();
    let tiles = prop::collection::vec(select(glyphs), 42);
    (tiles, 0..42_usize, any::<[bool; 2]>()).prop_map(
        |(mut tiles, start, [is_overworld, is_dark])| {
            tiles[start] = '@';
            let rows = tiles.chunks(7).map(String::from_iter).collect::<Vec<_>>().join("\n");
            let setting = if is_overworld { overworld(&rows) } else { grid(&rows) };
            let ambush = "capabilities: [Search(effects: [Spawn([\"chaser\", \"gnat\"])])]";
            setting.header(&format!("dark: {is_dark}")).x(ambush).build()
        },
    )
}

fn with_party(content: &Content, seed: u64, lines: &str) -> Scene {
    let mut game = Scene::new(content, seed);
    game.run(OUTFIT);
    game.enlist(3);
    game.run(lines);
    game
}

/// In town, down the dungeon and in a battle on the County, each with a party.
fn in_the_realm(seed: u64) -> [Scene; 3] {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| build(stocked()));
    let [town, dungeon, mut county] =
        ["town \n goto innkeeper", "sewer_1", "county"].map(|place| {
            with_party(
                &CONTENT,
                seed,
                &format!("debug set player.hp 900 \n debug teleport {place}"),
            )
        });
    let (x, y) = county.at();
    let mut beside = (-3..=3).flat_map(|east| (-3..=3).map(move |south| (x + east, y + south)));
    assert!(beside.any(|(x, y)| county.game.run(&format!("debug spawn tyrant {x} {y}")).is_ok()));
    county.run("goto tyrant \n attack tyrant \n expect battle.on == true");
    [town, dungeon, county]
}

/// Leaves out the commands that would soon take the player off the map for good.
fn staying(commands: &[String]) -> Vec<String> {
    commands.iter().filter(|it| *it != "debug kill player").cloned().collect()
}

proptest! {
    #![proptest_config(seeded(count(4, 40) as u32))]

    #[test]
    fn any_commands_keep_any_small_map_with_a_party_sound(
        seed: u64,
        content in small_maps(),
        commands in commands(250),
    ) {
        play(with_party(&content, seed, "").game, &commands, &BTreeMap::new());
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn reloading_changes_nothing_on_any_small_map_with_a_party(
        seed: u64,
        content in small_maps(),
        commands in commands(40),
    ) {
        play_reloading(with_party(&content, seed, "").game, &brief(&commands));
    }
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn any_commands_keep_the_town_the_dungeon_and_the_county_sound(seed: u64, commands in commands(500)) {
        for start in in_the_realm(seed) {
            let before = start.game.turn();
            let map = start.state().map;
            let turns = play(start.game, &staying(&commands), &BTreeMap::new()) - before;
            prop_assert!(turns > 100, "only {} turns from {}", turns, map);
        }
    }

    #[test]
    fn reloading_changes_nothing_in_the_town_the_dungeon_or_the_county(seed: u64, commands in commands(25)) {
        for start in in_the_realm(seed) {
            play_reloading(start.game, &brief(&staying(&commands)));
        }
    }

    #[test]
    fn a_recording_of_the_town_the_dungeon_and_a_battle_replays_to_the_same_hash(
        seed: u64,
        commands in commands_of(FORMS, [&SHIPPED[..], &[("S", "high_jump swing")], &WORDS].concat(), Vec::new(), 100),
    ) {
        let folder = Folder::with(&[]);
        let random = format!("try {}", commands.join("\ntry "));
        let lines = format!(
            "debug god on \n debug flag high_jump \n debug set player.runes 9000 \n debug teleport town
             goto innkeeper \n hire \n {random} \n try fight \n debug teleport cellar_1 \n {random}
             try fight \n debug teleport county \n debug give deputy_sword \n fight bandit \n {random}"
        );
        let events = folder.events(&format!("--seed {seed} --record r.script"), &lines);
        prop_assert!(events.iter().any(|it| it["event"] == "battle") && events.iter().any(|it| it["event"] == "party"));
        let recording = std::fs::read_to_string(folder.path().join("r.script")).unwrap();
        prop_assert_eq!(&folder.last_state("", &recording), events.last().unwrap());
    }
}
