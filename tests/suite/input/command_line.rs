//! `designborne script`, as another program would use it.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use super::program::Folder;
use crate::scene::named;

fn yard() -> Folder {
    Folder::with(&[("yard.map", "@.a#r\n=..##"), ("walk.txt", "goto healing_vial\ntake\n")])
}

#[test]
fn a_script_from_a_file_or_standard_input_prints_the_log_and_writes_nothing() {
    let yard = yard();
    let filed = yard.run("script walk.txt --map yard.map", "");
    assert!(filed.status == 0 && filed.out.contains("healing vial") && !filed.out.contains('{'));
    assert_eq!(filed.out, yard.run("script - --map yard.map", "goto healing_vial\ntake").out);
    assert_eq!(yard.file_count(), 2);
}

#[test]
fn a_refusal_or_a_failed_expect_exits_1_after_the_last_state() {
    for (line, why) in [("move n", "refused"), ("expect player.hp < 9", "player.hp is 150")] {
        let outcome = yard().run("script - --json --map yard.map", &format!("wait\n{line}\nwait"));
        assert_eq!(outcome.status, 1);
        assert!(
            outcome.err.contains("<stdin>:2:1") && outcome.err.contains(why),
            "{}",
            outcome.err
        );
        let state = outcome.json().pop().unwrap();
        assert_eq!((&state["event"], &state["turn"]), (&json!("state"), &json!(1)));
    }
}

#[test]
fn bad_usage_and_unusable_files_exit_2_before_anything_runs() {
    for (args, script, clue) in [
        ("script", "", "<FILE>"),
        ("script - --seed x", "", "--seed"),
        ("script lost.txt", "", "cannot read lost.txt"),
        ("script - --map lost.map", "", "cannot read lost.map"),
        ("script - --map burial_grund", "", "\"burial_ground\""),
        ("script - --maps lost", "", "cannot read lost"),
        ("script - --content lost", "", "cannot read lost"),
        ("script - --map walk.txt", "", "walk.txt:1:1"),
        ("script - --json", "state\nmvoe n", "<stdin>:2:1"),
        ("script - --json", "state\ntry use vial", "<stdin>:2:9"),
        ("script -", "start nowhere", "<stdin>:1:7"),
    ] {
        let outcome = yard().run(args, script);
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{args}");
        assert!(outcome.err.contains(clue), "{args}: {}", outcome.err);
    }
}

#[test]
fn quiet_prints_only_state_and_look() {
    let script = "goto healing_vial\ntake\ntry move n\nlook\nstate";
    let plain = yard().run("script - --quiet --map yard.map", script).out;
    let events = yard().events("--quiet --map yard.map", script);
    let kinds: Vec<_> = events.iter().map(|event| &event["event"]).collect();
    assert_eq!(kinds, ["look", "state", "state"]);
    let rest = plain.strip_prefix(events[0]["text"].as_str().unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(rest).unwrap(), events[1]);
}

/// `value` without the fields that `shape` lacks: new fields do not break a user's program.
fn narrowed(value: &serde_json::Value, shape: &serde_json::Value) -> serde_json::Value {
    use serde_json::Value::{Array, Object};
    match (value, shape) {
        (Object(_), Object(fields)) => {
            fields.iter().map(|(name, it)| (name.clone(), narrowed(&value[name], it))).collect()
        }
        (Array(rows), Array(shapes)) if rows.len() == shapes.len() => {
            rows.iter().zip(shapes).map(|(row, shape)| narrowed(row, shape)).collect()
        }
        _ => value.clone(),
    }
}

#[test]
fn the_state_has_every_promised_field() {
    let state = yard().last_state("--map yard.map", "debug give runes 40\ndebug flag seen\nwait");
    let promised = json!({
        "event": "state", "turn": 1, "map": "yard", "width": 5, "height": 2, "weather": "clear",
        "flags": ["seen"], "debugged": true,
        "player": {"x": 0, "y": 0, "hp": 150, "max_hp": 150, "stamina": 200, "max_stamina": 200,
            "runes": 0, "deaths": 0, "weapon": "fists"},
        "pack": [{"item": "runes", "count": 40, "upgrades": 0}],
        "actors": [{"kind": "red_wolf", "x": 4, "y": 0, "hp": 25, "max_hp": 25, "hostile": true}],
        "items": [{"item": "healing_vial", "x": 2, "y": 0, "amount": 1}],
        "gates": [{"x": 0, "y": 1, "locked": true, "to": []}],
    });
    assert_eq!(narrowed(&state, &promised), promised);
    assert!(state["hash"].is_string());
}

#[test]
fn every_event_has_its_promised_fields() {
    let script = "debug god on \n debug give giant_hammer \n debug spawn red_wolf 2 0
        fight red_wolf \n debug teleport inn 1 0 \n sell giant_hammer \n talk traveller
        try move n \n look \n debug teleport ancient_woods \n wait 4 \n debug god off
        debug kill player";
    let events = Folder::with(&[("inn.map", "T@.")]).events("--map inn.map", script);
    assert!(events.iter().all(|event| event["event"].is_string() && event["turn"].is_u64()));
    for promised in [
        json!({"event": "spawn", "turn": 0, "kind": "red_wolf", "x": 2, "y": 0}),
        json!({"event": "attack", "by": "player", "target": "red_wolf", "hit": true, "damage": 160}),
        json!({"event": "death", "kind": "red_wolf", "x": 2, "y": 0}),
        json!({"event": "loot", "from": "red_wolf", "item": "runes", "amount": 25}),
        json!({"event": "trade", "deal": "sell", "item": "giant_hammer", "runes": 250}),
        json!({"event": "say", "by": "traveller"}),
        json!({"event": "travel", "to": "ancient_woods"}),
        json!({"event": "weather", "now": "rainy"}),
        json!({"event": "death", "kind": "player"}),
        json!({"event": "respawn"}),
    ] {
        let fields = promised.as_object().unwrap();
        let found = events.iter().any(|event| fields.iter().all(|(key, it)| event[key] == *it));
        assert!(found, "no {promised} in {events:#?}");
    }
    for (event, field) in [("say", "line"), ("say", "text"), ("refused", "why"), ("look", "text")] {
        assert!(named(&events, event)[0][field].is_string(), "{event}.{field}");
    }
}

#[test]
fn flags_override_opening_lines_and_the_seed_is_0_without_either() {
    let yard = yard();
    let hash = |flags, script| yard.last_state(flags, script)["hash"].clone();
    let asked = hash("", "seed 5\nstart burial_ground\nwait 9");
    assert_eq!(asked, hash("--seed 5 --map BURIAL_GROUND", "seed 1\nstart yard.map\nwait 9"));
    assert_ne!(asked, hash("--seed 6", "seed 5\nstart burial_ground\nwait 9"));
    assert_eq!(hash("", "wait 9"), hash("--seed 0", "wait 9"));
}

#[test]
fn a_map_file_finds_its_neighbours_first_and_ignores_other_files() {
    let gate = r#"(legend: {'=': (ground: "gate", capabilities: [
        Gate(to: [(map: "burial_ground"), (map: "ancient_woods"), (map: "lost")])])})"#;
    let first = format!("{gate}\n---\n@=");
    let folder = Folder::with(&[
        ("own/first.map", &first),
        ("own/Burial_Ground.map", "..@"),
        ("own/draft.map", "not a map"),
    ]);
    let after = |script| folder.last_state("--map own/first.map", script);
    assert_eq!(after("travel burial_ground")["width"], 3);
    assert_eq!(after("travel ancient_woods")["map"], "ancient_woods");
    assert_eq!(folder.run("script - --map own/first.map", "travel lost").status, 1);
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let folder = Folder::with(&[("yard.map", "@"), ("long.txt", "repeat 5000 state")]);
    let mut command = folder.command("script long.txt --map yard.map");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn completions_and_the_man_page_name_every_command_and_its_flags() {
    for args in ["completions bash", "completions zsh", "completions fish", "man"] {
        let outcome = yard().run(args, "");
        assert_eq!(outcome.status, 0, "{args}");
        for word in ["replay", "export", "permadeath", "quiet"] {
            assert!(outcome.out.contains(word), "{args} lacks {word}");
        }
    }
    assert_eq!(yard().run("completions teletype", "").status, 2);
}
