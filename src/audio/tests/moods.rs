use crate::audio::{Heard, Mood};
use crate::content::SoundEvent::{self, *};
use crate::content::{Content, CreatureId, Score};
use crate::engine::game::Game;

fn game(map: &str) -> Game {
    Game::new(&Content::builder().map("yard", map).start("yard").build().unwrap(), 1).unwrap()
}

fn mood(game: &Game) -> Mood {
    Mood::of(game.view(), &Mood::default())
}

fn heard(game: &mut Game, script: &str) -> Vec<SoundEvent> {
    let mut heard = Heard::default();
    for event in &game.run(script).unwrap().events {
        heard.note(event);
    }
    let triggers = heard.triggers(game.view());
    let soundtrack = game.view().content.soundtrack().unwrap();
    let is_effect = |score: &std::sync::Arc<Score>| !score.repeats();
    assert!(triggers.iter().all(|&it| soundtrack.on(it).is_some_and(is_effect)), "{triggers:?}");
    triggers
}

#[test]
fn the_hammer_grows_louder_at_each_step_toward_the_blacksmith() {
    let mut game = game("@...................B");
    let hammer = Near(CreatureId::new("blacksmith"));
    assert!(game.view().content.soundtrack().unwrap().on(hammer).is_some());
    assert_eq!(mood(&game).ambience, []);
    game.run("move e").unwrap();
    let mut before = 0.0;
    for _ in 0..18 {
        game.run("move e").unwrap();
        let [(cause, gain)] = mood(&game).ambience[..] else { panic!("no hammer") };
        assert!(cause == hammer && gain > before);
        before = gain;
    }
    assert_eq!(before, 1.0);
}

#[test]
fn rain_is_heard_only_while_it_falls() {
    let mut game = game("(weather: \"watchers_moods\")\n---\n@");
    assert_eq!(mood(&game).ambience, []);
    game.run("wait 3").unwrap();
    assert_eq!(mood(&game).ambience, [(Rain, 1.0)]);
}

#[test]
fn low_health_is_tense() {
    let mut game = game("@");
    assert!(!mood(&game).is_tense);
    game.run("debug set player.hp 20").unwrap();
    assert!(mood(&game).is_tense);
}

#[test]
fn a_boss_has_its_tune_from_first_sight_until_it_falls() {
    let mut game = game("@.#...\n......");
    game.run("debug god on \n debug spawn abxervyer 4 0").unwrap();
    assert_eq!(mood(&game).occasion, None);
    let begun = Mood { occasion: Some(Boss), ..Mood::default() };
    assert_eq!(Mood::of(game.view(), &begun).occasion, Some(Boss));
    game.run("move se").unwrap();
    assert_eq!(mood(&game).occasion, Some(Boss));
    game.run("debug kill abxervyer").unwrap();
    assert_eq!(Mood::of(game.view(), &begun).occasion, None);
}

#[test]
fn a_battle_has_its_tune_and_its_fanfares() {
    let mut game = game("(combat: Battle)\n---\n@t");
    assert!(heard(&mut game, "debug god on \n move e").contains(&Ambush));
    assert_eq!(mood(&game).occasion, Some(Battle));
    assert!(heard(&mut game, "fight wandering_undead").contains(&Victory));
    assert_eq!(mood(&game).occasion, None);
}

#[test]
fn events_call_for_their_effects_once_each() {
    let mut game = game("@$1.....");
    assert_eq!(heard(&mut game, "move e \n take"), [Runes]);
    assert!(heard(&mut game, "move e \n take").contains(&Take));
    let brawl = heard(&mut game, "debug god on \n debug spawn wandering_undead 3 0 \n wait 30");
    assert!(brawl.len() == 2 && brawl.contains(&Hurt) && brawl.contains(&Miss), "{brawl:?}");
    let end = heard(&mut game, "fight wandering_undead");
    assert!(end.contains(&Hit) && end.contains(&Defeat), "{end:?}");
    assert_eq!(heard(&mut game, "debug god off \n debug kill player"), [Death, Waking]);
}

#[test]
fn a_push_a_crash_and_a_field_are_heard() {
    let shove = heard(&mut game("@t#"), "skill shove e");
    assert!(shove.contains(&Push) && shove.contains(&Crash), "{shove:?}");
    let fire = Named(crate::content::SoundId::new("fire"));
    assert_eq!(heard(&mut game("@..."), "debug field fire 2 0"), [fire]);
}
