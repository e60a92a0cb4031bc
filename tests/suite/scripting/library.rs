//! What a test in Rust can do with the library.

use designborne::{
    Aim, Bot, Command, Content, Direction, EventKind, Game, RefusalKind, Style, Transcript,
};

use crate::scene::scene;

#[test]
fn commands_are_built_and_events_and_refusals_matched_as_typed_values() {
    let mut game = scene("@t").game;
    let refusal = game.act(&Command::Take(Some("old_key".into()))).unwrap_err();
    assert!(
        matches!(refusal.kind(), Some(RefusalKind::NothingToTake(Some(item))) if *item == "old_key")
    );
    let events = game.act(&Command::Attack(Aim::Toward(Direction::East))).unwrap();
    assert!(matches!(
        events[0].kind(),
        EventKind::Attack { by, target, .. } if *by == "player" && *target == "wandering_undead"
    ));
    assert!(game.screen(&events).contains(events[0].message().unwrap()));
}

#[test]
fn tiles_can_be_read() {
    let game = scene("@=#+").game;
    let tile = |x| game.tile(x, 0).unwrap();
    assert_eq!((tile(1).ground, tile(1).locked, tile(1).in_sight), ("gate", true, true));
    assert_eq!((tile(2).solid, tile(3).deadly, tile(3).seen), (true, true, false));
    assert_eq!(game.tile(4, 0), None);
}

#[test]
fn the_transcript_of_a_run_that_failed_is_kept() {
    let mut transcript = Transcript::default();
    assert!(scene("@1").game.run_into("move e \n take \n move e", &mut transcript).is_err());
    assert_eq!(transcript.commands, [Command::Move(Direction::East), Command::Take(None)]);
    assert!(matches!(transcript.events.last().unwrap().kind(), EventKind::Refused { .. }));
}

#[test]
fn the_possible_actions_are_all_accepted_and_betray_nothing_unseen() {
    let mut scene = scene("B@t#r\n.a.##");
    scene.run("debug give broadsword \n debug set player.runes 5000");
    let listed = Vec::from_iter(scene.game.actions().iter().map(Command::to_string));
    for line in [
        "move s",
        "attack 2 0",
        "skill shove 2 0",
        "talk w",
        "drop broadsword",
        "upgrade broadsword",
    ] {
        assert!(listed.contains(&line.to_owned()), "{line} is not among {listed:?}");
    }
    assert!(!listed.iter().any(|line| line == "move n" || line == "take" || line.contains("4 0")));
    for line in listed {
        scene.game.clone().run(&line).unwrap_or_else(|error| panic!("{error}"));
    }
}

/// The bot words its commands in its own way, so they are compared by what they do.
#[test]
fn whatever_the_bot_does_is_among_the_possible_actions() {
    let content = Content::builtin().unwrap();
    let mut in_town = Game::new(&content, 1).unwrap();
    in_town.run("debug set player.runes 3000 \n debug teleport town").unwrap();
    for mut game in [in_town, Game::new_run(&content, 1, "night", Some("kindler"), 0).unwrap()] {
        let mut bot = Bot::new(Style::default(), None);
        for _ in 0..crate::sweep::count(400, 6000) {
            let before = game.clone();
            let Some(done) = bot.step(&mut game) else { break };
            let listed = before.actions();
            let does_the_same = |command: &Command| {
                let mut trial = before.clone();
                trial.act(command).is_ok() && trial.hash() == game.hash()
            };
            let is_several = matches!(done, Command::Train(_, 2..));
            let is_refused = before.danger(&done).is_err();
            assert!(
                is_several
                    || is_refused
                    || listed.contains(&done)
                    || listed.iter().any(does_the_same),
                "{done}"
            );
        }
    }
}
