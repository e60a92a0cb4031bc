//! What a player sees of a run.

use designborne::testing::{Launch, Next};
use designborne::{Content, Game};

use super::window::Window;

const SIZES: &[(u16, u16)] = &[(1, 1), (79, 23), (80, 24), (81, 25), (120, 40), (300, 100)];

fn title() -> Window {
    let flags = Launch { seed: Some(3), ..Launch::default() };
    Window::open(tempfile::tempdir().unwrap(), flags, Next::Title)
}

fn game(depth: u8, setup: &str) -> Game {
    let content = Content::builder().build().unwrap();
    let mut game = Game::new_run(&content, 3, "night", Some("bulwark"), depth).unwrap();
    game.run(&format!("debug god on\n{setup}")).unwrap();
    game
}

/// With no enemy left to cut a walk short.
fn alone(setup: &str) -> Window {
    let mut game = game(0, "");
    while let Some(foe) = game.state().actors.iter().find(|it| it.hostile) {
        game.run(&format!("debug kill {}", foe.kind)).unwrap();
    }
    game.run(setup).unwrap();
    Window::of(game, "")
}

/// Runs a line of script, and shows what it leads to.
fn after(mut window: Window, line: &str) -> Window {
    window.driver.app.session().run_line(line);
    window.keys("F12")
}

#[test]
fn a_calling_is_read_before_it_is_chosen_and_the_run_opens_with_its_scene() {
    let mut form = title().shows("Some hours").shows("45 minutes").keys("a").shows("Flaw: Leaden");
    form.assert_survives("Art: Bash", SIZES);
    let form = form.keys("d").shows("Stage Fright").keys("Right").lacks("Depth 1");
    let scene = form.keys("Tab 4 x 2 Enter").shows("did not keep");
    scene
        .keys("Enter")
        .shows("Level 1 of 12")
        .expect("calling == shade")
        .keys("Esc")
        .shows("Seed 42");
}

#[test]
fn a_campaign_and_a_run_can_both_be_continued() {
    let both = title().keys("n Enter . Esc T a Enter Enter . . Esc T");
    let both = both.shows("c) Continue        The Long Night: Bulwark, level 1");
    let campaign = both.shows("u) Continue        The campaign: ").keys("u");
    let run = campaign.expect("mode == campaign").expect("turn == 1").keys("Esc T u");
    run.expect("mode == night").expect("turn == 2");
}

#[test]
fn the_panel_and_the_sheet_show_only_what_matters_in_a_run() {
    let map = Window::of(game(2, "debug learn bash_deep"), "").shows("Dawn in ").shows("score 0");
    let mut sheet = map.lacks("MP").lacks("XP").keys("c").shows("Leaden").shows("Bash + ");
    sheet.assert_survives("Arts: 1 of 5", SIZES);
    let arts = sheet.lacks("EXP").lacks("Strength").lacks("MP").keys("a").shows("Deepens Bash");
    let journal = arts.lacks("training").keys("Esc Esc q").shows("Go down to level 12");
    let mut help = journal.shows("Depth 2").shows("Route").keys("q ?");
    help.size = (80, 80);
    help.shows("You have one life").lacks("you wake");
}

#[test]
fn the_clock_warns_without_colour_as_dawn_nears_and_after() {
    let mut window = alone("");
    let turns = window.game().state().dawn;
    let window = after(window.lacks("!!"), &format!("wait {}", turns - 20)).shows("Dawn in 20!!");
    after(window, "wait 20").shows("DAWN IS HERE");
}

#[test]
fn a_shrine_shows_its_offer_and_heals_once() {
    let mut shrine = after(alone("goto shrine\ndebug set player.hp 9"), "journey shrine");
    shrine.assert_survives("offers you one of these", SIZES);
    let shrine = shrine.lacks("Save").keys("c").shows("Deepens Bash").keys("Enter");
    let rested = shrine.shows("Its offer is taken").shows("but only once").keys("Enter");
    let mut rested = rested.shows("shrine (spent)").keys("m").lacks("Deepens");
    let state = rested.game().state();
    assert_eq!((state.arts.len(), state.player.hp), (2, state.player.max_hp));
}

#[test]
fn a_sixth_art_asks_which_to_forget_and_escape_goes_back() {
    let arts =
        ["lunge", "spark", "smoke_pot", "pinning_shot"].map(|it| format!("debug learn {it}\n"));
    let shrine = after(alone(&(arts.concat() + "goto shrine")), "journey shrine");
    let asked = shrine.shows("have to forget").keys("Enter").shows("Which makes room for");
    let mut window = asked.keys("Esc").shows("one of these").keys("Enter").choose("Forget Lunge");
    let arts = window.game().state().arts;
    assert!(arts.len() == 5 && !arts.contains(&"lunge"), "{arts:?}");
}

#[test]
fn both_signs_are_shown_before_going_down_and_the_chosen_one_holds_below() {
    let mut window = after(after(alone(""), "goto stair_1"), "goto stair_2");
    window = window.keys("m").shows("sign says");
    window = after(window.keys("Esc"), "goto shrine").keys("Esc Tab");
    assert_eq!(window.text().matches("Down: ").count(), 2);
    let mut signs = window.keys("Esc >");
    signs.assert_survives("The farther stair", SIZES);
    let text = signs.text();
    let reward = text.lines().skip_while(|it| !it.contains("The farther stair")).nth(1).unwrap();
    let reward = reward.split("│   ").nth(1).unwrap().split('│').next().unwrap().trim();
    let warned = signs.keys("Down >").shows("still has its offer");
    warned.keys("y").expect("map == night_2").keys("q").shows(reward);
}

#[test]
fn a_death_ends_with_the_last_page_and_its_score_opens_its_replay() {
    let run = title().keys("a Enter Enter . .");
    let mut page = after(run, "debug kill player").shows("GAME OVER").keys("Enter");
    page.assert_survives("designborne --mode night --calling bulwark --seed 3", SIZES);
    let page = page.shows("Bulwark, depth 0").shows("A practice run").keys("End");
    let scores = page.shows("The summary is in").keys("Enter").lacks("Continue").keys("s");
    scores.shows("0* Bulwark").keys("Enter End").shows("3/3").shows("Level 1 of 12");
}

#[test]
fn a_win_ends_with_its_scene_and_then_the_whole_route() {
    let mut game = game(0, "debug teleport night_12");
    while let Some(foe) = game.state().actors.iter().find(|it| it.hostile) {
        game.run(&format!("debug kill {}", foe.kind)).unwrap();
    }
    let scene = after(Window::of(game, ""), "goto stairs_down").shows("A Night Worth Keeping");
    let page = scene.keys("Esc").shows("Reached the heart").shows("for the win");
    let mut page = page.lacks("unlocked");
    assert!(page.frame_at(120, 100).text().contains(" 12. "));
}

#[test]
fn rules_name_statuses_and_creatures_as_a_player_knows_them() {
    let mut game = game(0, "");
    let codex = game.run("codex brace_deep").unwrap();
    let codex = format!("{codex:?}");
    assert!(codex.contains("Deepens Brace") && codex.contains("no longer dug in"), "{codex}");
    let refusal = game.run("attack night_dawn").unwrap_err().to_string();
    assert!(refusal.contains("Dawn is not in reach."), "{refusal}");
}
