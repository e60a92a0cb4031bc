//! What the map screen shows, and when it asks before an action.

use designborne::Content;

use super::window::Window;
use super::yard::yard;

const REACH: char = '×';
const RAINDROP: char = '\'';

impl Window {
    /// Types each character, and returns the screen with each run of spaces and borders as one space.
    fn words_after(&mut self, characters: &str) -> String {
        let mut frame = self.frame();
        for key in characters.chars() {
            frame = self.press(&key.to_string());
        }
        frame.text().replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn under_cursor(&mut self, characters: &str) -> String {
        self.words_after(characters);
        let frame = self.frame();
        frame.buffer[frame.cursor].symbol().to_owned()
    }
}

#[test]
fn deadly_reach_is_marked_by_more_than_colour() {
    let field = ".....\n@..?.\n....*";
    let mut window = Window::on(field, "");
    assert_eq!(window.words_after("").matches(REACH).count(), 7);
    assert_eq!(window.frame().reversed(), "*");
    let sturdy = "debug set player.max_hp 251 \n debug set player.hp 251";
    assert!(!Window::on(field, sturdy).words_after("").contains(REACH));
}

#[test]
fn look_cycles_from_enemies_to_things_and_takes_no_turn() {
    let mut window = Window::on("@B1..t+", "");
    let round: String = (0..6).map(|_| window.under_cursor("x")).collect();
    assert_eq!(round, "tB)+@t");
    let text = window.words_after("");
    assert!(text.contains("You deal 15 damage at 80%: 7 blows"), "{text}");
    assert!(text.contains("It deals 30 damage at 50%: 5 blows"), "{text}");
    assert_eq!(window.under_cursor("-"), "@");
    assert_eq!(window.game().turn(), 0);
}

#[test]
fn look_scrolls_the_view_but_not_past_the_map() {
    let mut window = Window::on(&format!("@{}", ".".repeat(199)), "");
    assert_eq!((window.under_cursor("xHH"), window.frame().cursor.x), ("@".to_owned(), 0));
    let text = window.words_after(&"L".repeat(30));
    assert!(text.contains("199 east") && text.contains("not seen"), "{text}");
    assert_eq!(window.frame().cursor.x, 53, "the map's last column is the pane's");
}

#[test]
fn a_death_is_recapped() {
    let kit = "debug give healing_vial 2 \n debug set player.runes 70";
    let text = Window::on("=.@?", kit).words_after(&".y".repeat(5));
    for part in [
        "The living branch impales you for 250.",
        "Unused in your pack: 2 healing vials (+15 HP each).",
        "70 runes fell from your wallet",
        "2 east of the gate",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn with_no_landmark_the_runes_are_placed_by_the_way_in() {
    let text = Window::on("@..+", "debug set player.runes 70").words_after("llly");
    assert!(text.contains("2 east of where you enter it"), "{text}");
}

#[test]
fn rain_shows_while_it_falls() {
    let mut window = Window::on(
        &format!("(weather: \"watchers_moods\")\n---\n@{}", ".........\n.".repeat(7) + "........."),
        "",
    );
    assert!(!window.words_after("").contains(RAINDROP));
    assert!(window.words_after("...").contains(RAINDROP));
}

#[test]
fn a_boss_has_a_bar_and_a_shrine_is_listed() {
    let map = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\nA@...Y";
    let mut window = Window::on(map, "");
    let text = window.words_after("");
    assert!(text.contains("2000/2000") && text.contains("Ω shrine (cold)"), "{text}");
    window = Window::of(window.game().clone(), "ascii: true");
    let text = window.words_after("");
    assert!(text.contains("A: shrine (cold)") && !text.contains('Ω'), "{text}");
}

#[test]
fn in_ascii_rules_and_pips_do_not_take_the_glyphs_of_things_that_look_like_them() {
    let mut window = Window::on("@...t", "");
    window = Window::of(window.game().clone(), "ascii: true");
    let text = window.words_after("");
    assert!(text.contains("----") && text.contains("####"), "{text}");
    assert!(!text.contains("____") && !text.contains("(((("), "{text}");
}

#[test]
fn a_panel_keeps_off_the_player() {
    let mut window = Window::on("@", "");
    let hero = window.frame().cursor;
    assert!(window.words_after("i").contains("You carry nothing"));
    assert_eq!(window.frame().buffer[hero].symbol(), "@");
}

#[test]
fn weather_counts_down_only_if_it_will_change() {
    let under =
        |climate| Window::on(&format!("(weather: \"{climate}\")\n---\n@."), "").words_after("");
    assert!(under("watchers_moods").contains("Rainy in 3 turns"));
    assert!(under("long_noon").contains("Noon turn 0"));
}

#[test]
fn the_meters_of_the_realm_appear_once_they_matter() {
    let road = |setup| yard(";@", setup);
    road("").shows("Stamina ").lacks("Energy").lacks("MP ").lacks("EXP").lacks("Rest");
    road("debug give t_wand").shows("MP ").lacks("Energy");
    yard(";@q", "debug kill t_butt").shows("Level 2").shows("Rest for a level reward");
    yard("@", "").shows("Stamina ").shows("Energy ").shows("Level 1").lacks("MP ");
}

#[test]
fn a_pile_of_runes_grows_with_its_worth() {
    for (worth, glyph) in [(49, '¢'), (50, '$'), (300, '£'), (1000, '◆')] {
        let setup = format!("debug give runes {worth} \n drop runes \n move e");
        yard("@.", &setup).shows(&format!("{glyph}@"));
    }
}

#[test]
fn the_creature_that_is_looked_at_has_a_bar() {
    yard("@.q", "").lacks("100/100").keys("x").shows("Straw butt ▆");
}

#[test]
fn no_screen_shows_what_changed_out_of_sight() {
    let screens = |unseen: &str| {
        let setup = format!("debug give t_bow \n goto 0 2 \n {unseen}");
        ["", "Tab", "x Up Up", "t Up Up"]
            .map(|keys| yard("@.....\n#####.\n......", &setup).keys(keys).text())
            // A kill earns EXP, wherever it is.
            .map(|text| text.lines().filter(|line| !line.contains("XP")).collect::<String>())
    };
    let nothing = screens("debug god off");
    assert_eq!(screens("debug spawn living_branch 0 0"), nothing);
    assert_eq!(screens("debug spawn wandering_undead 0 0 \n debug kill wandering_undead"), nothing);
}

#[test]
fn a_step_onto_a_hazard_asks_once() {
    let embers = "(legend: {'^': (ground: \"waste_embers\")})\n---\n@.^^.";
    let content = Content::builder().map("yard", embers).start("yard").build().unwrap();
    let held = Window::playing(&content, "").keys("Right Right Right Right");
    let asked = held.shows("You stop before the embers.").expect("player.hp == 150");
    asked.keys("y Right Right").expect("player.x == 4").expect("player.hp == 100");
}

#[test]
fn a_step_into_deadly_reach_asks_first_and_enter_declines() {
    let mut window = Window::on("@.?", "").keys("l");
    assert!(window.text().contains("The living branch could kill you"));
    assert!(window.keys("Enter").text().contains("turn 0"));
}

#[test]
fn a_slam_that_would_kill_the_player_asks_first() {
    assert!(
        Window::on("@t", "debug give giant_hammer \n debug set player.hp 80")
            .keys("s a")
            .text()
            .contains("could kill you")
    );
    assert!(
        !Window::on("@t", "debug give giant_hammer \n debug set player.hp 81")
            .keys("s a")
            .text()
            .contains("Are you sure")
    );
}

#[test]
fn a_held_y_cannot_answer_its_own_question() {
    assert!(Window::on("+.\n.@", "").keys("y y y y").text().contains("Are you sure?"));
}

#[test]
fn one_key_drinks_until_full() {
    let text = Window::on("@~", "move e \n debug set player.hp 100").keys("d").text();
    assert!(text.contains("150/150") && text.contains("turn 51"), "{text}");
}

#[test]
fn walking_into_a_merchant_greets_him_and_opens_his_shop() {
    let text = Window::on("@T", "").keys("l").text();
    assert!(text.contains("On offer") && text.contains("Traveller: \""), "{text}");
}

#[test]
fn a_vial_is_not_wasted_without_asking() {
    let use_slot = |setup: &str| {
        Window::on("@.", &format!("debug give healing_vial \n {setup}")).keys("F1").text()
    };
    assert!(use_slot("").contains("would be wasted"));
    assert!(use_slot("debug set player.hp 100").contains("You regain"));
}

#[test]
fn the_overview_sends_the_player_to_the_chosen_place() {
    assert!(Window::on("@.....1", "").keys("Tab Enter").text().contains("You take a broadsword"));
}

#[test]
fn one_press_of_fight_finishes_a_safe_fight_but_is_one_turn_of_a_risky_one() {
    let armed = "debug give broadsword \n debug god on";
    Window::on("@....t", armed).keys("f").expect("actors.length == 0");
    assert_eq!(Window::on("@&", "debug set player.hp 110").keys("f").game().turn(), 1);
}

#[test]
fn changing_weather_keeps_to_one_line_of_the_log() {
    let window = Window::on("(weather: \"watchers_moods\")\n---\n@.", "").keys(&". ".repeat(30));
    let text = window.keys("m").text();
    let panel = text.lines().skip_while(|row| !row.contains("Messages")).skip(1);
    let messages = panel.take_while(|row| !row.contains("Esc back"));
    let messages: Vec<&str> = messages.map(|row| row.trim_matches(['│', ' '])).collect();
    assert_eq!(messages, ["The sun breaks through."]);
}
