//! `script - --live`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::input::program::Folder;

/// What comes before the first line, and then the answer to each. An answer ends with its `ready`.
fn answers(map: &str, flags: &str, input: &str) -> Vec<Vec<Value>> {
    let outcome =
        Folder::with(&[("m.map", map)]).run(&format!("script - --live --map m.map {flags}"), input);
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
    outcome.json().split_inclusive(|it| it["event"] == "ready").map(<[Value]>::to_vec).collect()
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let folder = Folder::with(&[("m.map", "@1.")]);
    let mut command = folder.command("script - --live --map m.map");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut events = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let first = events.next().unwrap();
    assert_eq!(first["player"], json!({"x": 0, "y": 0, "hp": 150, "max_hp": 150, "stamina": 200}));
    assert_eq!(
        (&first["over"], &first["danger"]),
        (&json!(false), &json!({"worst": 0, "chance": 0}))
    );
    assert_eq!(&first["view"][12].as_str().unwrap()[11..16], " @1. ");
    writeln!(input, "move e").unwrap();
    assert_eq!(events.next().unwrap()["message"], "At your feet: a broadsword.");
    assert_eq!(events.next().unwrap()["turn"], 1);
    drop(input);
    assert!(events.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn a_bad_or_refused_line_is_one_refused_event_and_play_goes_on() {
    let long = "wait ".repeat(5000);
    let bad = [
        "mvoe e",
        "move n",
        "use nothing",
        "expect turn == 5",
        "seed 3",
        "include x",
        "reset x",
        "\0",
        &long,
    ];
    let answers = answers("@.", "", &format!("{}\n\n# nothing\nmove e", bad.join("\n")));
    assert_eq!(answers.len(), bad.len() + 4);
    for (line, answer) in bad.iter().zip(&answers[1..]) {
        assert_eq!((answer.len(), &answer[0]["event"]), (2, &json!("refused")), "{line}");
    }
    assert_eq!(answers.last().unwrap()[0]["player"]["x"], 1);
}

#[test]
fn nothing_out_of_sight_is_told() {
    let legend = "(legend: {'x': (capabilities: [Touch(effects: [SetFlag(\"f\")])])})\n---\n";
    let told =
        |beyond: &str| answers(&format!("{legend}@x#{beyond}"), "", "move e\nwait 40\nactions");
    assert_eq!(told(".n.$.r"), told("......"));
    assert!(told("......").concat().iter().all(|event| event["event"] != "flag"));
}

#[test]
fn reset_starts_the_game_of_that_seed() {
    let fight = "attack\n".repeat(8);
    let reset = answers("@&", "--seed 1", &format!("{fight}reset 2\n{fight}reset\n{fight}"));
    let fresh = answers("@&", "--seed 2", &fight);
    assert_eq!((&reset[9..18], &reset[18..]), (&fresh[..], &fresh[..]));
    assert_ne!(reset[..9], fresh[..]);
}

#[test]
fn a_run_is_reset_to_a_run_and_the_last_game_is_recorded() {
    let folder = Folder::with(&[]);
    let played = folder
        .run("script - --live --mode night --record r.script", "wait\nreset 5\nwait 3\nstate");
    let state = played.json().into_iter().find(|it| it["event"] == "state").unwrap();
    assert_eq!(state["mode"], "night");
    assert_eq!(
        folder.run("script r.script --json", "").json().pop().unwrap()["hash"],
        state["hash"]
    );
}
