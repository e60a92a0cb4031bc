//! Finding the way by the journal and the map, and the choices at the end of it.

use designborne::Content;
use designborne::testing::{Gesture, Launch};

use super::window::Window;
use super::yard::yard;

const QUESTS: &str = r#"{
    "t_chore": (name: "Chore", about: "Dull.", begins: Flag("t_go"), steps: [
        (text: "Wait.", until: Flag("t_never")),
    ]),
    "t_errand": (name: "Errand", about: "Far.", side: true, begins: Flag("t_go"), steps: [
        (text: "Ask the sage.", until: Flag("t_chosen"), map: "t_loft", seek: "t_sage"),
    ]),
}"#;

const TALK: &str = r#"{"t_sage": [(id: "t_choice", text: "Well?", choices: [
    (text: "End it.", grave: true, effects: [SetFlag("t_chosen"), Win]),
    (text: "Not yet."),
])]}"#;

/// A long hall, whose nearer end is bare. The far gate leads by a stair to the sage's loft.
fn hall(setup: &str) -> Window {
    let gate = |to| format!(r#"(ground: "gate", capabilities: [Gate(to: [(map: "{to}")])])"#);
    let map = |back, on, grid: &str| {
        let back = gate(back);
        let on = gate(on);
        format!("(legend: {{'<': {back}, '>': {on}, 'S': (actor: \"t_sage\")}})\n---\n{grid}")
    };
    let sage = r#"{"t_sage": (name: "sage", look: (glyph: 'S'), side: Neutral, hp: 9)}"#;
    let content = Content::builder()
        .content("quests/test.ron", QUESTS)
        .content("talk/test.ron", TALK)
        .content("creatures/test.ron", sage)
        .map(
            "t_hall",
            map("t_stair", "t_stair", &format!("{}@{}>", ".".repeat(30), ".".repeat(40))),
        )
        .map("t_stair", map("t_hall", "t_loft", "<@..>"))
        .map("t_loft", map("t_stair", "t_stair", "<@..S"));
    Window::playing(
        &content.start("t_hall").build().unwrap(),
        &format!("debug flag t_go \n {setup}"),
    )
}

fn before_the_sage() -> Window {
    hall("").keys("q Down Enter")
}

#[test]
fn the_journal_searches_toward_the_next_gate_and_stops_for_no_harmless_sight() {
    let window = hall("").keys("q Down").shows("Enter look for it").keys("Enter");
    window.shows("Well?").lacks("You see").expect("turn < 55");
}

#[test]
fn a_grave_answer_is_not_given_by_a_repeated_key_or_click() {
    let asked = || before_the_sage().shows("Well?");
    for keys in ["Enter Enter Enter Enter Enter Enter", "a a a a n", "a Esc"] {
        asked().keys(keys).shows("Not yet.").expect("no flag t_chosen");
    }
    asked().click("End it.").click("End it.").expect("no flag t_chosen");
    asked().keys("Enter").shows("cannot be undone").keys("y").expect("flag t_chosen");
}

#[test]
fn a_right_click_on_the_map_or_its_overview_walks_there() {
    for keys in ["", "Tab"] {
        let mut window = yard("combat: Grid,;@......", "").keys(keys);
        let mut at = window.find("@");
        at.x += 4;
        window.point(&[(Gesture::RightClick, at), (Gesture::Release, at)]).expect("player.x == 4");
    }
}

#[test]
fn the_weather_does_not_follow_the_player_onto_a_floor() {
    let porch = || yard(r#"exposure: (status: "t_woe", chance: 100),;@__.."#, "");
    porch().keys("Right Right").lacks("oeful").keys("Right").shows("oeful");
}

#[test]
fn the_leap_key_is_offered_only_at_a_brink_that_can_be_cleared() {
    yard("@.cc..", "debug flag t_hop").lacks("a leap").keys("Right").shows("a leap");
    yard("@ccc..", "debug flag t_hop").lacks("a leap");
    yard("@c#...", "debug flag t_hop").lacks("a leap");
}

#[test]
fn the_beaten_are_listed_only_on_their_own_map() {
    let field = r#"(combat: Battle, legend: {
        '>': (ground: "gate", capabilities: [Gate(to: [(map: "t_lane")])]), 'q': (actor: "t_butt"),
    })"#;
    let content = Content::builder()
        .content(
            "creatures/test.ron",
            r#"{"t_butt": (name: "straw butt", look: (glyph: 'q'), hp: 1)}"#,
        )
        .map("t_field", format!("{field}\n---\n>@q"))
        .map("t_lane", "@.");
    let content = content.start("t_field").build().unwrap();
    let places = |setup: &str| Window::playing(&content, setup).keys("Tab");
    places("fight t_butt").shows("Straw butt");
    places("fight t_butt \n travel").lacks("Straw butt");
}

#[test]
fn armour_for_a_bare_place_is_among_the_actions() {
    let window = yard("@.", "debug give t_cap").keys("Enter").choose("Put on the iron cap");
    window.keys("Enter").lacks("Put on");
}

/// A ring of corridor round a block of wall, with one who sits in its short way.
fn ring() -> Window {
    let grid = format!(
        "{0}\n{1}\n@..q{2}S",
        ".".repeat(40),
        format_args!(".{}.", "#".repeat(38)),
        ".".repeat(35)
    );
    let creatures = r#"{
        "t_sage": (name: "sage", look: (glyph: 'S'), side: Neutral, hp: 9),
        "t_butt": (name: "straw butt", look: (glyph: 'q'), hp: 9),
    }"#;
    let legend = r#"(legend: {'S': (actor: "t_sage"), 'q': (actor: "t_butt")})"#;
    let content = Content::builder()
        .content("quests/test.ron", QUESTS)
        .content("talk/test.ron", TALK)
        .content("creatures/test.ron", creatures)
        .map("t_loft", format!("{legend}\n---\n{grid}"));
    Window::playing(&content.start("t_loft").build().unwrap(), "debug flag t_go")
}

#[test]
fn a_search_stops_at_whoever_blocks_the_short_way() {
    ring().keys("q Down Enter").shows("butt is in the way").expect("player.x == 2");
}

#[test]
fn armour_bought_for_a_bare_place_is_put_on() {
    let shop = yard("@R", "debug set player.runes 1000").keys("Enter Enter");
    let window = shop.choose("iron cap").expect("player.ac == 20").shows("You put on");
    window.choose("iron cap").expect("player.ac == 20").expect("player.runes == 640");
}

#[test]
fn one_training_point_is_singular() {
    yard("@X", "").keys("Enter Enter").choose("Melee").shows("1 training point,");
}

#[test]
fn away_from_home_the_overview_opens_on_this_map_and_not_on_lost_runes() {
    let gate = |to| {
        format!(r#"(legend: {{'>': (ground: "gate", capabilities: [Gate(to: [(map: "{to}")])])}})"#)
    };
    let content = Content::builder()
        .map("t_home", format!("{}\n---\n+@>", gate("t_lane")))
        .map("t_lane", format!("{}\n---\n@>", gate("t_home")));
    let content = content.start("t_home").build().unwrap();
    let died = "debug set player.runes 50 \n move w";
    Window::playing(&content, &format!("{died} \n travel")).keys("Tab").shows("> b) Gate");
}

#[test]
fn the_journal_searches_a_landmark_that_it_leads_to() {
    let quest = r#"{"t_dig": (name: "Dig", about: "Deep.", begins: Flag("t_go"), steps: [
        (text: "Look under it.", until: Flag("t_found"), map: "t_yard", seek: "rocks"),
    ])}"#;
    let rocks = r#"(ground: "rocks", capabilities: [Search(effects: [SetFlag("t_found")])])"#;
    let content = Content::builder()
        .content("quests/test.ron", quest)
        .map("t_yard", format!("(legend: {{'o': {rocks}}})\n---\n@...o"));
    let window = Window::playing(&content.start("t_yard").build().unwrap(), "debug flag t_go");
    window.keys("q Enter").expect("flag t_found");
}

#[test]
fn poison_stops_a_walk_only_at_a_half_and_at_a_quarter() {
    let thorns =
        r#"(ground: "dirt", capabilities: [Hazard(inflicts: (status: "poison", chance: 100))])"#;
    let content = Content::builder()
        .map("t_yard", format!("(legend: {{'x': {thorns}}})\n---\n@x{}", ".".repeat(30)));
    let content = content.start("t_yard").build().unwrap();
    let stung = |hp: u32| Window::playing(&content, &format!("move e \n debug set player.hp {hp}"));
    stung(150).keys("L").expect("player.x > 5").expect("player.hp < 150");
    stung(80).keys("L").shows("you are hurt").expect("player.x < 5");
    stung(60).keys("L").shows("you are hurt").expect("player.hp == 36");
}

#[test]
fn a_search_leaps_toward_its_end_before_it_walks_the_other_way() {
    let hop = r#"{"t_hop": (name: "Hop", stamina: 10, technique: Leap(range: 3, leaps: 1), known_when: Flag("t_go"))}"#;
    let sage = r#"{"t_sage": (name: "sage", look: (glyph: 'S'), side: Neutral, hp: 9)}"#;
    let legend = r#"(legend: {'S': (actor: "t_sage"), 'c': (ground: "chasm")})"#;
    let content = Content::builder()
        .content("quests/test.ron", QUESTS)
        .content("talk/test.ron", TALK)
        .content("creatures/test.ron", sage)
        .content("skills/test.ron", hop)
        .map("t_loft", format!("{legend}\n---\n{}@cc{}S", ".".repeat(60), ".".repeat(25)));
    let window = Window::playing(&content.start("t_loft").build().unwrap(), "debug flag t_go");
    window.keys("q Down Enter").shows("Well?").expect("turn < 35");
}

#[test]
fn the_answer_that_wins_finishes_its_quest() {
    let state = before_the_sage().keys("a y").game().state();
    assert!(state.quests.iter().any(|quest| quest.id == "t_errand" && quest.done));
}

#[test]
fn a_beaten_creature_is_listed_after_places_that_are_farther_off() {
    let setup = "debug give broadsword \n wield broadsword \n fight t_butt";
    let overview = yard("combat: Battle,;@q..R", setup).keys("Tab");
    overview.shows("a) Smith").shows("b) Straw butt").lacks("c) ");
}

#[test]
fn space_carries_on_what_was_interrupted() {
    let window = hall("").keys("Space").shows("nothing to carry on");
    let stopped = window.keys("L").shows("You see a gate").shows("Space carry on");
    stopped.keys("Space").shows("You stop by the gate");
}

#[test]
fn the_journal_follows_the_newest_quest_unless_another_is_picked() {
    let quest = |id: &str, mark: &str| {
        format!(
            r#""{id}": (name: "{id}", about: "About {id}.", begins: Flag("{id}"), steps: [
                (text: "Go.", until: Flag("t_never"), map: "t_yard", seek: "{mark}")]),"#
        )
    };
    let quests = [quest("t_a", "west"), quest("t_b", "east"), quest("t_c", "east")].concat();
    let legend = r#"{'w': (mark: "west"), 'e': (mark: "east"),
        'x': (ground: "pillar", capabilities: [Touch(effects: [SetFlag("t_c")])])}"#;
    let content = Content::builder()
        .content("quests/test.ron", format!("{{{quests}}}"))
        .map("t_yard", format!("(legend: {legend})\n---\nxw.@.e"));
    let content = content.start("t_yard").build().unwrap();
    let setup = "debug flag t_a \n wait \n debug flag t_b";
    let window = Window::playing(&content, setup).keys("q").shows("About t_b.");
    window.keys("Esc Left Left Left q").shows("About t_c.");
    let picked = Window::loaded(&content, setup, Launch::default(), "")
        .keys("q Up Enter")
        .expect("player.x == 1");
    let picked = picked.keys("Left").expect("flag t_c").keys("q").shows("About t_a.");
    picked.keys("Esc").killed().keys("q").shows("About t_a.");
    Window::playing(&content, &format!("{setup} \n journey quest")).expect("player.x == 5");
}

#[test]
fn the_overview_lists_a_chest_until_it_is_opened() {
    let chest = r#"(ground: "chest", capabilities: [Chest(holds: [], leaves: "open_chest")])"#;
    let content =
        Content::builder().map("t_yard", format!("(legend: {{'C': {chest}}})\n---\n@...C"));
    let window = Window::playing(&content.start("t_yard").build().unwrap(), "");
    window.keys("Tab").shows("a) Chest").keys("Enter Tab").shows("nowhere to go");
}

#[test]
fn one_journey_goes_from_shrine_to_shrine() {
    let map = |grid: &str| {
        format!("(legend: {{'A': (ground: \"shrine\", capabilities: [Shrine()])}})\n---\n{grid}")
    };
    let content = Content::builder()
        .map("t_home", "@.")
        .map("t_east", map("@A.").replacen('(', "(name: \"East\", ", 1))
        .map("t_west", map("@..A"));
    let content = content.start("t_home").build().unwrap();
    let setup = "debug teleport t_east \n rest \n debug teleport t_west";
    let window = Window::playing(&content, setup);
    window.keys("Tab").choose("East").expect("map == t_east").lacks("Save the game");
}

#[test]
fn no_key_of_the_map_leaves_the_game_from_its_menu() {
    yard("@.", "").keys("Esc q m Q").shows("Back to the game");
}

/// A town of many people above three floors, all walked through. The first floor has a shrine.
fn under_the_town(shrine: &str, setup: &str) -> Window {
    let floor = |name: &str, up: &str, down: &str, grid: &str| {
        let gate = |ground, to| {
            format!(r#"(ground: "{ground}", capabilities: [Gate(to: [(map: "{to}")])])"#)
        };
        let legend = format!(
            r#"'<': {}, '>': {}, 'A': (ground: "shrine", capabilities: [Shrine({shrine})])"#,
            gate("stairs_up", up),
            gate("stairs_down", down)
        );
        format!("(name: \"{name}\", town: {}, legend: {{{legend}}})\n---\n{grid}", name == "Town")
    };
    let content = Content::builder()
        .map("t_town", floor("Town", "t_town", "t_one", "BT@>"))
        .map("t_one", floor("The First Floor", "t_town", "t_two", "<@A\n..>"))
        .map("t_two", floor("The Second Floor", "t_one", "t_three", "<@.....>"))
        .map("t_three", floor("The Forgotten Bins", "t_two", "t_two", "<@A"));
    let walk = "debug teleport t_one \n rest \n debug teleport t_two";
    Window::playing(&content.start("t_town").build().unwrap(), &format!("{walk} \n {setup}"))
}

#[test]
fn the_overview_lists_near_maps_and_their_shrines_before_far_people_and_cuts_no_name() {
    let mut overview = under_the_town("", "").keys("Tab").lacks("…");
    let rows = ["Stair down to The Forgotten Bins", "  Shrine", ") Town", "Blacksmith"];
    assert!(rows.map(|row| overview.find(row).y).is_sorted(), "{}", overview.text());
}

#[test]
fn the_travel_key_opens_the_overview_on_the_way_down() {
    under_the_town("", "move e").keys(">").shows("> b) Stair down");
    let seen_all = "debug teleport t_three \n debug teleport t_two \n move e";
    under_the_town("", seen_all).keys(">").shows("> b) Stair down");
}

#[test]
fn a_shrine_says_why_it_does_not_lead_to_another_that_is_lit() {
    let shrine = r#"reached_when: Flag("abxervyer_defeated")"#;
    let menu = |setup: &str| {
        under_the_town(shrine, &format!("debug teleport t_three \n {setup}")).keys("Right")
    };
    menu("").shows("leads to The First Floor until").shows("Abxervyer");
    menu("debug flag abxervyer_defeated").shows("Travel to The First Floor").lacks("until");
}
