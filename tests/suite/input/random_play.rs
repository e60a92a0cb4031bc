//! What holds after any commands at all.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use designborne::{Content, Game, HenchmanState, ScriptError, State};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::scene::{build, content_with};
use crate::sweep::count;

/// Each capital stands for a random word of its kind.
const FORMS: &str = "move D,move D,move D 3,move D 5,wait,wait 9,wait 20,attack D,attack C,fight C,\
    goto C,goto I,goto M,goto gate,goto puddle,goto X X,step C,skill S,skill S D,skill S C,take,\
    take I,drop I,use I,wield I,wield fists,drink,unlock,travel,travel M,buy I,sell I,upgrade I,\
    talk,talk C,look,debug give I,debug give I 2,debug give runes N,debug kill C,debug spawn C X X,\
    debug teleport M,debug teleport M X X,debug set P N,debug god O,debug endless O,\
    debug flag abxervyer_defeated";
const WORDS: [(&str, &str); 9] = [
    ("D", "n ne e se s sw w nw"),
    (
        "C",
        "player blacksmith traveller wandering_undead hollow_soldier forest_keeper red_wolf \
         abxervyer eldentree_guardian living_branch",
    ),
    (
        "I",
        "healing_vial refreshing_flask bloodberry runes old_key broadsword great_knife giant_hammer",
    ),
    ("S", "focus stab_and_step great_slam"),
    ("X", "0 1 2 3 4 5 6 9 14 30"),
    ("N", "0 1 150 5000 4294967295"),
    ("P", "player.hp player.max_hp player.stamina player.max_stamina player.runes player.x"),
    ("O", "on off"),
    ("M", ""),
];

/// Each map's rows of glyphs, by id.
type Drawings = BTreeMap<String, Vec<Vec<char>>>;

fn rows(file: &str) -> Vec<Vec<char>> {
    let grid = file.lines().rev().take_while(|line| *line != "---");
    // Only the common `_` keeps enemies out. A legend may make it any open ground.
    let floor = if file.contains("'_':") { "." } else { "_" };
    let mut rows: Vec<_> = grid.map(|row| row.replace('_', floor).chars().collect()).collect();
    rows.reverse();
    rows
}

pub fn shipped() -> Drawings {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap();
    let paths = files.map(|file| file.unwrap().path()).filter(|path| path.is_file());
    let read = |path: std::path::PathBuf| {
        let id = path.file_stem().unwrap().to_string_lossy().into_owned();
        (id, rows(&fs::read_to_string(path).unwrap()))
    };
    paths.map(read).collect()
}

pub fn commands(maps: Vec<String>, count: usize) -> impl Strategy<Value = Vec<String>> {
    commands_of(FORMS, WORDS.to_vec(), maps, count)
}

/// If a capital has two lists of words, the first is used.
pub fn commands_of(
    forms: &'static str,
    words: Vec<(&'static str, &'static str)>,
    maps: Vec<String>,
    count: usize,
) -> impl Strategy<Value = Vec<String>> {
    let forms = select(forms.split(',').collect::<Vec<_>>());
    let command = (forms, any::<[u16; 5]>()).prop_map(move |(form, picks)| {
        let fill = |(word, pick): (&str, u16)| {
            let choices: Vec<&str> = match words.iter().find(|(kind, _)| *kind == word) {
                Some(("M", _)) => maps.iter().map(String::as_str).collect(),
                Some((_, words)) => words.split_whitespace().collect(),
                None => vec![word],
            };
            choices[usize::from(pick) % choices.len()].to_owned()
        };
        form.split(' ').zip(picks).map(fill).collect::<Vec<_>>().join(" ")
    });
    prop::collection::vec(command, count)
}

pub fn small_maps() -> impl Strategy<Value = String> {
    let glyphs: Vec<char> = "..............####____+++~~nhm=t&8rYe?BTau*$-1/P".chars().collect();
    (1..9_usize, 1..7_usize).prop_flat_map(move |(width, height)| {
        let tiles = prop::collection::vec(select(glyphs.clone()), width * height);
        (tiles, 0..width * height).prop_map(move |(mut tiles, start)| {
            tiles[start] = '@';
            tiles.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
        })
    })
}

fn check_state(state: &State, drawings: &Drawings) {
    let player = &state.player;
    // A generated level has no drawing.
    let glyph = |x, y| drawings.get(state.map).map_or('.', |rows| rows[y as usize][x as usize]);
    let others_fight_on = state.battle.on && state.party.iter().any(|it| it.hp > 0);
    assert!((u32::from(!others_fight_on)..=player.max_hp).contains(&player.hp), "{player:?}");
    assert!(player.stamina <= player.max_stamina, "{player:?}");
    assert_ne!(glyph(player.x, player.y), '#', "{player:?}");
    let mut taken = BTreeSet::from([(player.x, player.y)]);
    for actor in &state.actors {
        assert!(taken.insert((actor.x, actor.y)), "{actor:?} shares its tile");
        assert!((1..=actor.max_hp).contains(&actor.hp), "{actor:?}");
        let glyph = glyph(actor.x, actor.y);
        assert!(!actor.hostile || !"#_".contains(glyph), "{actor:?} is on {glyph}");
        let on_gate = state.gates.iter().any(|gate| (gate.x, gate.y) == (actor.x, actor.y));
        assert!(!actor.hostile || !on_gate, "{actor:?} is on a gate");
    }
    check_party(state);
    assert!(state.pack.iter().all(|stack| stack.count > 0), "{:?}", state.pack);
    assert!(state.items.iter().all(|pile| pile.amount > 0), "{:?}", state.items);
}

fn check_party(state: &State) {
    assert!(state.party.len() <= 4, "{:?}", state.party);
    for henchman in &state.party {
        let bodies = state.actors.iter().filter(|actor| actor.kind == henchman.kind).count();
        assert!(bodies <= usize::from(henchman.hp > 0), "{bodies} of {henchman:?}");
    }
    let battle = &state.battle;
    assert_eq!(battle.on, !battle.foes.is_empty(), "{battle:?}");
    let stands = |it: &HenchmanState| it.kind == battle.acting && it.hp > 0 && battle.on;
    let is_players_turn = battle.acting == "player" && state.player.hp > 0;
    assert!(is_players_turn || state.party.iter().any(stands), "{battle:?}");
}

/// Plays the commands twice: as they are, and action by action without those that were refused.
pub fn play(mut game: Game, commands: &[String], drawings: &Drawings) -> u64 {
    let mut twin = game.clone();
    for (nth, command) in commands.iter().enumerate() {
        let actions = match game.run(&format!("try {command}")) {
            Ok(transcript) => transcript.commands,
            Err(ScriptError::Invalid(error)) => panic!("{error}"),
            Err(error) => panic!("`try` did not go on: {error}"),
        };
        for action in actions {
            twin.act(&action.to_string().parse().unwrap()).unwrap();
            check_state(&twin.state(), drawings);
        }
        assert_eq!(game.state(), twin.state(), "after `{command}`");
        // Hashing is slow, and a difference in the dice will still show in a later hash.
        if nth % 20 == 0 {
            assert_eq!(game.hash(), twin.hash(), "after `{command}`");
        }
    }
    assert_eq!(game.hash(), twin.hash());
    game.turn()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(count(1, 3) as u32))]

    #[test]
    fn any_commands_keep_the_shipped_maps_sound(
        seed: u64,
        commands in commands(shipped().into_keys().collect(), 1000),
    ) {
        let turns = play(Game::new(&Content::builtin().unwrap(), seed).unwrap(), &commands, &shipped());
        prop_assert!(turns > 1000, "only {} turns", turns);
    }
}

proptest! {
    #![proptest_config(seeded(count(6, 60) as u32))]

    #[test]
    fn any_commands_keep_any_small_map_sound(
        seed: u64,
        map in small_maps(),
        commands in commands(vec!["scene".into()], 150),
    ) {
        let mut drawings = shipped();
        drawings.insert("scene".into(), rows(&map));
        play(Game::new(&build(content_with(&map)), seed).unwrap(), &commands, &drawings);
    }
}
