//! The battle screen.

use designborne::Content;
use designborne::testing::Launch;

use super::moor::{OX, PARTY, THUGS, moor, moor_with};
use super::window::Window;

fn with_party() -> Window {
    moor(&format!("{PARTY} \n {THUGS} \n attack e"))
}

/// From the first blow until the map is back.
fn presses(mut window: Window, key: &str) -> usize {
    window = window.keys("Right").shows("Turns:");
    for count in 1..100 {
        if window.text().contains("Victory") {
            window.keys("Enter").shows("The battle is won").lacks("Turns:").lacks("Victory");
            return count + 1;
        }
        window = window.keys(key);
    }
    panic!("the battle never ends");
}

#[test]
fn an_ordinary_battle_takes_under_ten_presses() {
    assert_eq!(presses(moor(THUGS), "f"), 3);
    assert_eq!(presses(moor(&format!("{PARTY} \n {THUGS}")), "f"), 3);
    assert!(presses(moor(THUGS), "Enter") < 10);
}

#[test]
fn a_game_suspended_in_a_battle_resumes_in_it() {
    let mut window = with_party().keys("Enter");
    let fighters =
        |window: &mut Window| window.frame().text_in(ratatui::layout::Rect::new(0, 8, 80, 4));
    let turns = |window: &mut Window| window.text().lines().next().map(str::to_owned);
    let before = (turns(&mut window), fighters(&mut window));
    let mut window = window.resumed();
    assert_eq!((turns(&mut window), fighters(&mut window)), before);
    window.keys("f").shows("Victory");
}

#[test]
fn the_target_is_turned_by_keys_and_by_the_mouse() {
    let window = with_party().shows("Attack on Thug A").keys("Right").shows("Attack on Thug B");
    let window = window
        .keys("Tab")
        .shows("Attack on Thug A")
        .click_lowest("Thug B")
        .shows("Attack on Thug B");
    window.lacks("-40").click_lowest("Thug B <").shows("-40");
}

#[test]
fn alone_at_the_limit_food_says_that_it_would_heal_nothing_and_asks() {
    let kit = "debug give jerky \n debug set player.hp 100 \n debug set player.energy 5";
    let window = moor(&format!("{kit} \n debug god on \n {THUGS} \n attack e")).keys("i");
    window.shows("at most 0 HP here").keys("b").shows("would be wasted");
}

#[test]
fn a_vial_is_offered_to_each_and_heals_only_to_the_limit() {
    let window = with_party().shows("×").click_lowest("Item").click_lowest("b) Healing vial");
    let window = window.shows("can regain up to").shows(") Moll");
    window.click_lowest(") You").shows("100/150");
}

#[test]
fn routine_stops_at_a_heavy_blow_and_then_guards() {
    let window = moor(&format!("{OX} \n attack e")).keys("f");
    let window = window.shows("readies a heavy blow: 60 damage").lacks("raise a guard");
    window.keys("f").shows("You raise a guard");
}

#[test]
fn a_lost_battle_is_a_death_and_fleeing_brings_back_the_map() {
    let window = moor(&format!("{OX} \n debug set player.hp 1 \n attack e")).keys("a");
    let window = window.shows("Are you sure?").keys("y a a");
    window.shows("YOU DIED").keys("Enter").shows("You wake").lacks("Turns:");
    let mut window = with_party();
    for _ in 0..20 {
        window = if window.text().contains("Turns:") { window.keys("r") } else { window };
    }
    window.shows("You get away").lacks("Turns:");
}

#[test]
fn what_a_boss_leaves_is_told_after_the_rewards() {
    let window = moor(&format!("{OX} \n debug god on")).keys("Right").shows("Mine.").keys("b");
    let window = window.keys("f f f f").shows("Victory").shows("500 EXP").lacks("lies down");
    window.keys("Enter").shows("lies down");
}

#[test]
fn a_command_follows_its_key_on_the_map_when_that_is_rebound() {
    let keys = r#"keys: {"guard": ["r"]}"#;
    let window = moor_with(&format!("{THUGS} \n attack e"), Launch::default(), keys);
    let window = window.shows("r) Guard").lacks("r) Flee").keys("v").lacks("You raise a guard");
    window.keys("r").shows("You raise a guard");
}

#[test]
fn a_vial_that_could_heal_nothing_in_this_battle_is_asked_about() {
    let window = moor(&format!("{PARTY} \n {THUGS} \n attack e")).keys("i b End Enter");
    window.shows("would be wasted").keys("n").keys("i").shows("x2");
}

/// The thug stands in front, and the footpad began too far off for that.
fn in_two_ranks(more: &str) -> Window {
    let foes = "debug spawn thug 3 1 \n debug spawn footpad 6 1";
    moor(&format!("{PARTY} \n {foes} \n attack e \n {more}"))
}

fn page(window: &mut Window, name: &str) -> String {
    format!("{:?}", window.game().clone().run(name).unwrap().events)
}

#[test]
fn ranks_their_fields_and_each_next_move_are_shown_and_told() {
    let window = in_two_ranks("debug field oil 6 1").shows("Back (oil").shows("Your back: empty");
    let mut window = window.shows("Next: Attack, up to 8 damage").shows("Next: Close in");
    assert!(window.find("Thug <").x < window.find("Back (oil").x);
    let told = page(&mut window, "battle");
    for words in [
        "160/160 HP, back rank.",
        "On the enemies' back rank: oil",
        "Next for Thug: attack (8 damage at 100%).",
        "Next for Footpad: close in.",
    ] {
        assert!(told.contains(words), "{words} is not in {told}");
    }
}

#[test]
fn a_foe_behind_others_is_out_of_reach_and_not_the_first_target() {
    let mut window = in_two_ranks("").shows("out of reach").shows("Attack on Thug");
    let before = window.game().hash();
    assert_eq!(window.keys("Right").shows("Attack on Footpad").keys("Enter").game().hash(), before);
    with_party().lacks("out of reach");
    let alone = moor("debug spawn thug 3 1 \n debug spawn thug 6 1 \n attack e");
    alone.keys("s").shows("Shove on Thug A").shows("out of reach");
}

/// A battle map with a creature to the east of the player.
fn facing(creature: &str) -> Window {
    let howl = r#"{"t_howl": (name: "Howl", aim: Foe(3), wind_up: "It draws breath.", effects: [Tire(50)])}"#;
    let creatures =
        format!(r#"{{"t_foe": (name: "brute", look: (glyph: 'b'), hit: 100, {creature})}}"#);
    let content = Content::builder()
        .content("skills/test.ron", howl)
        .content("creatures/test.ron", &creatures)
        .content(
            "items/test.ron",
            r#"{"t_club": (name: "club", look: (glyph: ')'), weapon: (damage: 50, hit: 100))}"#,
        )
        .map("heath", "(combat: Battle, kit: [(item: \"t_club\")])\n---\n@..");
    Window::playing(&content.start("heath").build().unwrap(), "debug spawn t_foe 1 0")
}

#[test]
fn a_guard_is_advised_only_against_what_it_would_soften() {
    let ox = moor(&format!("{OX} \n attack e")).keys("f");
    ox.shows("Next: Heavy blow, up to 60 damage").shows("Guard!");
    let howler =
        r#"hp: 900, damage: 30, behaviours: [If(when: InBattle, then: [Skill("t_howl")])]"#;
    facing(howler).keys("Right").shows("readies Howl").lacks("Guard!");
}

#[test]
fn a_battle_without_risk_plays_itself_and_is_told_in_a_line() {
    let thug = "debug spawn thug 3 1";
    let window = moor(thug).keys("Right").lacks("Turns:").lacks("Victory");
    let mut window = window.shows("You beat the thug").shows("60 EXP");
    let hash = window.game().hash();
    assert_eq!(window.killed().game().hash(), hash);
    moor(&format!("{thug} \n debug set player.hp 30")).keys("Right").shows("Turns:");
    moor(&format!("{thug} \n attack e")).keys("Down").shows("Turns:");
}

#[test]
fn a_battle_that_plays_itself_is_handed_back_when_risk_appears() {
    let moves = r#"Sequence([Attack, WindUp(damage: 6000, text: "It rears.")])"#;
    let brute = format!("hp: 300, damage: 1, behaviours: [If(when: InBattle, then: [{moves}])]");
    facing(&brute)
        .keys("Right")
        .shows("needs your attention")
        .shows("Next: Heavy blow, up to 60 damage");
}

#[test]
fn a_battle_that_plays_itself_counts_the_blow_that_began_it() {
    let crow = facing("hp: 1, damage: 5, behaviours: [Attack]");
    crow.keys(".").shows("at a cost of 5 HP").lacks("unhurt");
}

#[test]
fn a_next_move_that_is_in_doubt_or_has_no_name_is_put_in_words() {
    let in_battle = |moves: &str| {
        facing(&format!("hp: 9000, damage: 90, behaviours: [If(when: InBattle, then: [{moves}])]"))
            .keys("Right")
    };
    in_battle("If(when: Chance(80), then: [Attack]), Guard").shows("Likely: Attack, up to 90");
    let watches =
        in_battle(r#"Sequence([Do([Tell("It stares.")]), Do([Tell("It blinks.")]), Attack])"#);
    watches.shows("Next: No attack").lacks("Trick");
}
