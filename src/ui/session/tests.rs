use super::Session;
use super::auto_play::{Pace, pursue};
use crate::content::Content;
use crate::engine::game::Game;
use crate::engine::rules::Context;
use crate::engine::rules::combat::defeat;
use crate::engine::world::{Cause, Dice};
use crate::travel::{AutoGoal, listed_places};

fn game_beside(creature: &str) -> Game {
    let content = Content::builder()
        .content(
            "creatures/test.ron",
            format!(r#"{{"t_other": (name: "other", look: (glyph: 'X'), hp: 9, {creature})}}"#),
        )
        .content("talk/test.ron", r#"{"t_other": [(id: "t_ask", text: "Ready?")]}"#)
        .map("yard", "(legend: {'X': (actor: \"t_other\")})\n---\n@...X");
    Game::new(&content.start("yard").build().unwrap(), 0).unwrap()
}

#[test]
fn a_journey_that_ends_in_talk_is_not_kept_to_be_taken_up_again() {
    let mut session = Session::new(game_beside("side: Neutral"));
    let spot = listed_places(session.view())[0].spot;
    pursue(&mut session, AutoGoal::Journey(spot), Pace::ToTheEnd);
    assert!(format!("{:?}", session.sinks.news).contains("Ready?"));
    assert_eq!(session.unfinished_journey, None);
}

#[test]
fn a_henchman_who_falls_on_guard_is_no_longer_guarding() {
    let mut game = game_beside("side: Party");
    game.run("debug spawn t_other 1 0").unwrap();
    let content = game.view().content;
    let mut world = game.view().world.clone();
    let id = world.party.members[0];
    world.map.actors[id].is_guarding = true;
    let dice = &mut Dice::new(0);
    let events = &mut Vec::new();
    defeat::fall(&mut Context { content, world: &mut world, dice, events }, id, Cause::Decree);
    assert!(!world.anyone(id).unwrap().is_guarding);
}

#[test]
fn a_script_looks_at_what_the_player_knows_and_no_more() {
    let content = Content::builder().map("yard", "@1.t#r").start("yard").build().unwrap();
    let mut session = Session::new(Game::new(&content, 0).unwrap());
    for (line, answer) in [
        ("look wandering_undead", "5 blows kill you, in about 10 tries"),
        ("look 1 0", "A broadsword, 1 east. 110 damage at 80%"),
        ("look wall", "Wall, 4 east"),
        ("look red_wolf", "You see nothing that answers"),
        ("look 5 0", "You have not seen that place"),
        ("look 9 9", "lies outside this map"),
    ] {
        session.sinks.log.begin_batch();
        session.run_line(line);
        let said = format!("{:?}", session.sinks.log.rows(2000, 1, false));
        assert!(said.contains(answer), "{line}: {said}");
    }
}
