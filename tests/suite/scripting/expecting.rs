//! Each form of `expect`, and `until`.

use designborne::ScriptError;

use crate::scene::scene;

const YARD: &str = "@1..#r#.r\n..~.#####";

/// Runs `before`, and then tests each claim alone, to see that it holds or fails as it should.
#[track_caller]
fn assert_claims(before: &str, holding: &[&str], failing: &[&str]) {
    for claim in holding {
        scene(YARD).run(&format!("{before}\nexpect {claim}"));
    }
    for claim in failing {
        let outcome = scene(YARD).game.run(&format!("{before}\nexpect {claim}"));
        assert!(matches!(outcome, Err(ScriptError::Stopped(_))), "{claim}: {outcome:?}");
    }
}

#[test]
fn log_and_event_are_about_the_last_command_only() {
    assert_claims(
        "move e \n take \n expect turn == 2 \n state",
        &[
            "log \"You take a broadsword.\"",
            "log “you TAKE”",
            "no log \"At your feet\"",
            "event take",
            "event take item == broadsword amount >= 1 turn == 1",
            "event wield item != fists message == \"You wield the broadsword.\"",
            "no event take amount > 1",
            "no event attack",
        ],
        &[
            "log \"At your feet\"",
            "no log take",
            "event drop",
            "event take item == old_key",
            "no event take",
        ],
    );
    assert_claims("", &[], &["no log anything", "no event attack"]);
}

#[test]
fn the_screen_is_what_a_player_would_see() {
    assert_claims(
        "move e",
        &["screen \"At your feet\"", "screen 150/150", "no screen wolf"],
        &["screen wolf", "no screen \"turn 1\""],
    );
    let events = scene("@B").run("talk \n screen \n expect event say");
    let screen = events.last().unwrap()["text"].as_str().unwrap();
    assert_eq!(screen.split('\n').count(), 24);
    assert!(
        screen.contains("Blacksmith") && screen.lines().all(|it| it.chars().count() <= 80),
        "{screen}"
    );
}

#[test]
fn refused_and_tile_hold_only_when_true() {
    assert_claims(
        "",
        &[
            "refused move n",
            "refused goto 4 0",
            "tile 2 1 puddle",
            "no tile 0 0 wall",
            "tile 6 0 wall",
        ],
        &["refused wait", "tile 2 1 dirt", "no tile 99 0 wall"],
    );
    scene(YARD)
        .run("expect refused take \n expect log \"nothing here to take\" \n expect event refused");
}

#[test]
fn a_path_names_an_entry_by_its_id() {
    assert_claims(
        "debug give jerky 3 \n debug give broadsword \n debug give broadsword+1 \n debug status player poison",
        &[
            "actors.red_wolf.x == 5",
            "actors.red_wolf.length == 2",
            "actors.blacksmith.length == 0",
            "pack.jerky.count == 3",
            "pack.broadsword.count == 2",
            "pack.old_key.count == 0",
            "items.broadsword.x == 1",
            "quests.county_lord.done == false",
            "player.statuses.poison == true",
            "flags.abxervyer_defeated == false",
        ],
        &[
            "actors.blacksmith.hp < 1",
            "actors.blacksmith.hp != 1",
            "quests.county_lord.done == true",
        ],
    );
}

#[test]
fn a_misspelt_id_is_an_error_before_anything_runs() {
    for claim in [
        "no flag abxervyer_defeatd",
        "no item brodsword",
        "map != twon",
        "player.weapon != fist",
        "weather != rian",
        "actors.red_wlf.hp > 0",
        "actors.0.kind != red_wlf",
        "actors.0.awareness != aslep",
        "pack.jerkey.count == 0",
        "quests.county_lrd.done == false",
        "counters.gems.value == 0",
        "no tile 0 0 wal",
        "no event atack",
        "no event attack bye == player",
        "no event attack by == playr",
        "no event flag id == nope",
        "no log \"\"",
    ] {
        let mut scene = scene(YARD);
        let outcome = scene.game.run(&format!("wait\nexpect {claim}"));
        assert!(matches!(outcome, Err(ScriptError::Invalid(_))), "{claim}: {outcome:?}");
        assert_eq!(scene.game.turn(), 0);
    }
    scene(YARD).run("expect no flag mine \n debug flag mine \n expect flag mine");
}

#[test]
fn until_stops_as_soon_as_its_comparison_holds_and_gives_up_at_its_limit() {
    let mut scene = scene("@.....");
    scene.run(
        "until player.x >= 3 move e \n expect turn == 3 \n until turn > 0 wait \n expect turn == 3",
    );
    let error = scene.game.run("until player.hp == 0 wait").unwrap_err().to_string();
    assert!(error.contains("10,000 times") && error.contains("player.hp is 150"), "{error}");
    assert_eq!(scene.game.turn(), 10_003);
    assert!(
        scene.game.run("until player.x == 9 move e").unwrap_err().to_string().contains("refused")
    );
    let nested = scene.game.run("until turn == 0 until turn == 0 wait");
    assert!(matches!(nested, Err(ScriptError::Invalid(_))));
}

#[test]
fn a_failure_shows_what_was_found_the_last_messages_and_the_map() {
    let error =
        scene(YARD).game.run("move e \n take \n expect event drop").unwrap_err().to_string();
    for shown in [
        "no event drop",
        "\"event\":\"take\"",
        "At your feet",
        "at 1,0 of \"scene\"",
        ".@..#\n",
        "..~.#",
    ] {
        assert!(error.contains(shown), "{shown}\n{error}");
    }
}
