//! Fields, awareness, wind-ups, previews and the ability bar, on the map screen.

use designborne::{Content, Game};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::window::{Frame, Window};

const CREATURES: &str = r#"{
    "t_butt": (name: "straw butt", look: (glyph: 'q'), hp: 100,
        behaviours: [Follow(notice: 1, patience: 1)]),
    "t_dog": (name: "dog", look: (glyph: 'd'), hp: 100, damage: 10, hit: 100,
        behaviours: [Attack, Follow(notice: 3, patience: 5)]),
    "t_ox": (name: "ox", look: (glyph: 'O'), hp: 100, damage: 10, hit: 100,
        behaviours: [WindUp(damage: 200, text: "It rears.")],
        triggers: [(on: Death, effects: [Field("oil")])]),
}"#;

const SKILLS: &str = r#"{
    "t_burst": (name: "Burst", stamina: 10, aim: Ball(range: 5, radius: 1), hits: Everyone,
        effects: [Wound(damage: 20)], known_when: Flag("t_burst")),
    "t_hurl": (name: "Hurl", cooldown: 3, aim: Neighbour, effects: [Push(3)], known_when: Flag("t_hurl")),
}"#;

const LEGEND: &str = r#"legend: {
    'q': (actor: "t_butt"), 'd': (actor: "t_dog"), 's': (actor: "t_dog", asleep: true), 'O': (actor: "t_ox"),
}"#;

fn game(grid: &str, setup: &str) -> Game {
    let content = Content::builder()
        .map("yard", format!("({LEGEND})\n---\n{grid}"))
        .content("creatures/test.ron", CREATURES)
        .content("skills/test.ron", SKILLS)
        .content(
            "spells/test.ron",
            r#"{"t_oil": (name: "Oil", aim: Tile(4), effects: [Field("oil")])}"#,
        )
        .content(
            "items/test.ron",
            r#"{"t_jar": (name: "jar", look: (glyph: '!'), effects: [Cast("t_oil")])}"#,
        );
    let mut game = Game::new(&content.start("yard").build().unwrap(), 0).unwrap();
    game.run(setup).unwrap();
    game
}

fn arena(grid: &str, setup: &str) -> Window {
    Window::of(game(grid, setup), "")
}

/// The key of the bar that stands before this ability's name.
fn key_of(window: &mut Window, name: &str) -> String {
    let at = window.find(name);
    window.frame().buffer[(at.x - 2, at.y)].symbol().to_owned()
}

fn use_ability(mut window: Window, name: &str) -> Window {
    let key = key_of(&mut window, name);
    window.keys(&key)
}

fn is_underlined(frame: &Frame, glyph: &str) -> bool {
    frame.buffer[frame.find(glyph).unwrap()].modifier.contains(Modifier::UNDERLINED)
}

#[test]
fn a_field_has_its_own_character_and_lends_a_creature_its_background() {
    let oil = "debug field oil 2 0 \n debug field oil 3 0";
    let frame = arena("@..q.", oil).frame();
    let background = |glyph| frame.buffer[frame.find(glyph).unwrap()].bg;
    assert!(frame.map().contains("°q"));
    assert_eq!(background("q"), background("°"));
    assert_ne!(background("q"), background("@"));
    Window::of(game("@...", "debug field fire 2 0"), "ascii: true").shows("@.^.");
}

#[test]
fn looking_names_a_field_with_its_rules_and_a_creature_with_its_tricks() {
    arena("@...", "debug field oil 2 0").keys("x").shows("°  Oil").shows("Whoever is pushed");
    arena("@...O", "").keys("x").shows("oil");
    let mut game = game("@...s", "debug field oil 2 0");
    let told = game.run("look").unwrap().events[0].to_json()["text"].to_string();
    assert!(told.contains("Oil, 2 east. Whoever is pushed") && told.contains("asleep"), "{told}");
}

#[test]
fn awareness_shows_without_colour_and_in_words() {
    let mut sleeper = arena(".....\n@...s", "").shows("─ asleep ─");
    let frame = sleeper.frame();
    assert_eq!(frame.find("z").unwrap().y + 1, frame.find("d").unwrap().y);
    let unaware = arena("@.....d", "wait").shows("─ unaware ─").frame();
    let hunting = arena("@..d", "wait").shows("─ hunting ─").frame();
    assert!(is_underlined(&hunting, "d") && !is_underlined(&unaware, "d"));
}

#[test]
fn a_wind_up_marks_the_tiles_that_it_will_strike() {
    let pen = "....\n@O..\n....";
    assert_eq!(arena(pen, "").frame().map().matches('◊').count(), 0);
    let frame = arena(pen, "wait").frame();
    assert_eq!(frame.map().matches('◊').count(), 7);
    assert!(is_underlined(&frame, "@"));
    let told = game(pen, "wait").run("look").unwrap().events[0].to_json()["text"].to_string();
    assert!(told.contains("You stand where the ox will strike."), "{told}");
}

#[test]
fn a_harmless_field_hides_no_mark_and_a_harmful_one_underfoot_is_named() {
    let oiled = arena("....\n@O..\n....", "wait \n debug field oil 2 1").frame();
    assert_eq!(oiled.map().matches('◊').count(), 7);
    arena("@.", "debug field fire 0 0").shows("in fire");
}

#[test]
fn an_automatic_action_does_not_stay_on_a_mark_or_in_fire() {
    let stop = |grid, setup: &str| {
        let mut game = game(grid, &format!("{setup} \n debug set player.stamina 10"));
        game.run("wait full").unwrap_err().to_string()
    };
    assert!(stop("....\n@O..\n....", "wait").contains("the ox will strike where you stand"));
    assert!(stop("@.", "debug field fire 0 0").contains("you are standing in fire"));
}

#[test]
fn a_foes_card_gives_the_wound_that_it_deals_at_its_level() {
    let map = "(level: 21, legend: {'c': (actor: \"night_spark\")})\n---\n@c";
    let content = Content::builder().map("yard", map).start("yard").build().unwrap();
    let mut game = Game::new(&content, 0).unwrap();
    let card = game.run("look 1 0").unwrap().events[0].to_json()["text"].to_string();
    game.run("debug kill night_spark").unwrap();
    let lost = 150 - game.state().player.hp;
    assert!(lost > 12 && card.contains(&format!("{lost} fire damage")), "{lost}: {card}");
}

#[test]
fn the_key_that_mutes_is_left_to_an_open_list() {
    arena("@.", "").keys("M").shows("Sound o");
    arena("@.", "").keys("Enter M Esc").lacks("Sound o");
}

#[test]
fn a_key_of_the_bar_acts_at_once_on_the_only_foe() {
    arena("@q..", "").shows("S Shove 30 stamina").keys("S").expect("actors.0.x == 2");
    arena("@..q", "").keys("S").shows("turn 0").lacks("Aiming");
    arena("@q..", "").keys("V").shows("no ability on that key");
}

#[test]
fn with_several_foes_aiming_opens_on_the_best_and_tells_the_outcome() {
    let aiming = arena("..q@q+", "").keys("S").shows("The straw butt falls into the void");
    let other = aiming.keys("S").shows("The straw butt lands 2 west.").shows("○q@");
    other.keys("S Enter").expect("actors.length == 1").expect("actors.0.x == 2");
    arena(".q@q#", "").keys("S").shows("crashes, loses 20 HP and is stunned");
}

#[test]
fn a_preview_tells_nothing_of_what_is_hidden() {
    let card = |beyond: char| {
        let grid = format!("..q@q..{beyond}.");
        let window = arena(&grid, "debug flag t_hurl \n debug field steam 6 0");
        let window = use_ability(window, "Hurl").keys("Tab").shows("1 east");
        let card = Rect::new(0, 19, 80, 5);
        window.shows("toward what you cannot see").frame().text_in(card)
    };
    for beyond in ['#', '+', 'q'] {
        assert_eq!(card(beyond), card('.'), "{beyond}");
    }
}

#[test]
fn a_burst_shows_its_tiles_and_is_not_loosed_unaimed_on_the_party() {
    let grid = ".......\n@q.....\n.......";
    let aiming = use_ability(arena(grid, "debug flag t_burst"), "Burst").shows("You lose 20 HP");
    let mut moved = aiming.keys("Right Right Right").lacks("You lose");
    assert_eq!(moved.frame().map().matches('•').count(), 9);
    moved.keys("Enter").expect("turn == 1").expect("player.hp == 150");
}

#[test]
fn something_thrown_can_be_aimed_at_an_empty_tile() {
    let thrown = arena("@....", "debug give t_jar").keys("z Enter Right Right Enter");
    thrown.expect("fields.0.x == 3").keys("R").shows("no jar left");
}

#[test]
fn the_last_ability_is_repeated_on_the_same_foe() {
    arena("@q", "").keys("R").shows("no ability yet");
    let window = use_ability(arena("q..@...q", "debug flag t_burst"), "Burst");
    let twice = window.keys("Tab Enter").shows("R again").keys("R");
    twice.expect("actors.0.hp == 100").expect("actors.1.hp == 60");
}

#[test]
fn an_ability_that_could_be_the_last_still_asks() {
    let window = arena("d@q..", "wait \n debug set player.hp 5");
    window.keys("S Tab Enter").shows("Are you sure?");
    arena("@d..", "debug field fire 0 0 \n debug set player.hp 5").keys("S").shows("Are you sure?");
}

#[test]
fn the_bar_shows_what_is_not_ready_and_shove_comes_after_attack() {
    use_ability(arena("@q....", "debug flag t_hurl"), "Hurl").shows("Hurl (ready in 3)");
    let mut list = arena("@q.", "debug give broadsword").keys("Enter");
    assert!(list.find("Attack").y < list.find("Shove: straw").y);
}

#[test]
fn a_crowded_bar_takes_a_second_row_and_keeps_its_names_readable() {
    let arts = ["bash", "hip_throw", "lunge", "spark", "gust", "snare"];
    let lessons = arts.map(|art| format!("debug learn {art}")).join("\n");
    let mut window = arena("@", &lessons);
    assert_eq!(window.find("Shove").y + 1, window.find("Snare").y);
}

#[test]
fn a_push_leaves_a_trail() {
    let frames = arena("@q....", "debug flag t_hurl").frames_after("skill t_hurl e");
    assert!(frames.iter().any(|it| it.map().contains("--q")));
    assert!(!frames.last().unwrap().map().contains("-q"));
}
