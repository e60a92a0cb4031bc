//! Beginning a run, by flags and by opening lines.

use super::night;
use crate::input::program::Folder;

#[test]
fn each_calling_begins_armed_with_its_own_art() {
    let arts = [
        ("bulwark", "bash"),
        ("duellist", "lunge"),
        ("hunter", "pinning_shot"),
        ("shade", "smoke_pot"),
        ("kindler", "spark"),
        ("captain", "single_out"),
    ];
    for (calling, art) in arts {
        let state = night(1, calling).state();
        assert_eq!((state.mode, state.calling, state.map), ("night", calling, "night_1"));
        assert_eq!(state.arts, [art]);
        assert_ne!(state.player.weapon, "fists");
        assert_eq!(state.party.len(), usize::from(calling == "captain"));
    }
}

#[test]
fn flags_and_opening_lines_begin_the_same_run_and_flags_win() {
    let folder = Folder::with(&[]);
    let by_flags = folder.last_state("--mode night --calling shade --depth 2 --seed 5", "wait");
    let lines = "seed 5\nmode Night\ncalling hunter\ndepth 2\nwait";
    assert_eq!(by_flags, folder.last_state("--calling shade", lines));
    assert_eq!((&by_flags["calling"], &by_flags["depth"]), (&"shade".into(), &2.into()));
}

#[test]
fn a_wrong_mode_calling_or_depth_is_told_with_what_there_is() {
    let folder = Folder::with(&[]);
    for (args, script, cause, help) in [
        ("script - --mode day", "", "unknown mode \"day\"", "night"),
        ("bot --mode night --calling monk", "", "unknown calling", "duellist, hunter"),
        ("script -", "mode night\ndepth 11", "<stdin>:2:7", "0 to 10"),
        ("script -", "calling shade", "needs a mode", "night"),
        ("script - --map night_3", "", "only in a run", "--mode night"),
    ] {
        let outcome = folder.run(args, script);
        assert_eq!(outcome.status, 2, "{args}");
        assert!(outcome.err.contains(cause) && outcome.err.contains(help), "{}", outcome.err);
    }
}

#[test]
fn the_daily_run_is_recorded_by_its_seed_and_calling() {
    let folder = Folder::with(&[]);
    let played = folder.last_state("--daily --record daily.script", "wait 3");
    let recording = std::fs::read_to_string(folder.path().join("daily.script")).unwrap();
    assert!(recording.contains("\nseed 20") && recording.contains("\nmode night\ncalling "));
    assert_eq!(folder.last_state("", &recording), played);
}
