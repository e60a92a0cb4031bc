//! Maps and content as people write them.

use designborne::{Content, Fault, Game};

use crate::check::assert_finds;

fn game_on(map: &str) -> Game {
    let content = Content::builder().map("m", map).start("m").build();
    Game::new(&content.unwrap_or_else(|error| panic!("{map}\n{error}")), 0).unwrap()
}

/// Each tile's ground, and the rest of the state.
fn meaning(map: &str) -> (Vec<&'static str>, designborne::State) {
    let game = game_on(map);
    let tiles = (0..9).flat_map(|y| (0..12).map(move |x| (x, y)));
    (tiles.filter_map(|(x, y)| Some(game.tile(x, y)?.ground)).collect(), game.state())
}

fn only_fault(map: &str) -> Fault {
    let error = Content::builder().map("m", map).start("m").build().expect_err(map);
    let [fault] = error.faults() else { panic!("{error}") };
    fault.clone()
}

#[test]
fn a_space_or_the_missing_end_of_a_row_is_solid_nothing() {
    let mut game = game_on("  ###\n###.###\n#@. .1#\n#######");
    game.run(
        "expect tile 0 0 nothing \n expect tile 6 0 nothing \n move e \n expect refused move e",
    )
    .unwrap();
    assert_eq!((game.state().width, game.tile(3, 2).unwrap().opaque), (7, true));
}

#[test]
fn a_legend_may_give_the_space_a_meaning() {
    let mut game = game_on("(legend: {' ': (ground: \"floor\")})\n---\n@  .\n.");
    game.run("move e 3 \n expect tile 1 0 floor \n expect tile 3 1 floor").unwrap();
}

#[test]
fn a_grid_as_it_is_typed_or_pasted_means_the_same_as_a_clean_one() {
    let clean = meaning(" ###\n#@.1#\n#####");
    for map in [
        "     ###\n    #@.1#\n    #####\n",
        "\t ###\n\t#@.1#\n\t#####",
        "\u{a0}###\n#@.1#\n#####",
        "\" ### \",\n\"#@.1#\",\n\"#####\"",
        "let map = [\n    \" ###\",\n    \"#@.1#\",\n    \"#####\",\n];",
        "' ###',\n'#@.1#',\n'#####',",
        "“ ###”\n“#@.1#”\n“#####”",
        "()\n-----\n ###\n#@.1#\n#####",
        "# Mine.\n(\n  # A wall.\n  legend: {‘W’: (ground: “wall”)},\n)\n----------\n WWW\n#@.1#\n#####",
    ] {
        assert_eq!(meaning(map), clean, "{map}");
    }
}

#[test]
fn glyphs_that_only_look_like_punctuation_stay_tiles() {
    let grass = "(legend: {'\"': (ground: \"tall_grass\")})\n---\n\"@.\"\n\"..\"";
    assert_eq!(game_on(grass).state().width, 4);
    assert_eq!(game_on("-----\n@....").state().items.len(), 5);
    assert_eq!(
        game_on("(legend: {'X': (ground: \"wall\"), 'Y': (ground: \"wall\")})\n---\nXY\nX@.X")
            .state()
            .height,
        2
    );
}

#[test]
fn what_is_not_a_row_gets_one_message_that_names_it() {
    for (map, line, cause) in [
        ("My Cellar\n\n#####\n#@.1#\n#####", 1, "title"),
        ("hut\n#####\n#@.1#\n#####", 1, "title"),
        ("# Level 1\n#####\n#@.1#\n#####", 1, "title"),
        ("My Cellar\n---------\n#####\n#@.1#\n#####", 1, "title"),
        ("My Cellar\n(name: \"A\")\n---\n@.", 1, "title"),
        ("#####\n#@.1#\n#####\n\nthe hut", 5, "note"),
        ("###\n\n#@#\n\n###", 2, "blank line"),
        ("\"#\\\\#\",\n\"#@#\",", 1, "backslash"),
        ("(legend: {'-': (ground: \"wall\")})\n-----\n#@..#", 1, "not followed by a grid"),
    ] {
        let fault = only_fault(map);
        assert!(fault.line() == Some(line) && fault.message().contains(cause), "{map}\n{fault}");
    }
}

#[test]
fn check_warns_of_a_short_row_only_if_it_ends_in_open_ground() {
    assert_finds(&[("m.map", " ###\n#@.1#\n####")], "m.map", &[]);
    assert_finds(&[("m.map", "#####\n#@.1\n#####")], "m.map", &[("warning m.map:2:5", "short")]);
}

#[test]
fn curly_quotes_and_hash_comments_in_content_read_as_meant() {
    let items = "# Fruit.\n{“pear”: (name: “pear”, look: (glyph: ‘#’, colour: \"#aabbcc\"), # ripe
        about: “Ann’s “best”, #1.”)}";
    let content = Content::builder().content("items.ron", items).map("m", "@").start("m");
    let mut game = Game::new(&content.build().unwrap(), 0).unwrap();
    game.run("debug give pear \n drop pear \n look pear \n expect log \"Ann’s “best”, #1.\"")
        .unwrap();
}

#[test]
fn a_name_is_suggested_only_if_it_is_close() {
    let help = |id: &str| {
        let fault = only_fault(&format!("(legend: {{'x': (actor: \"{id}\")}})\n---\n@x"));
        fault.help().map(str::to_owned)
    };
    assert_eq!(help("red_wlof").as_deref(), Some("did you mean \"red_wolf\"?"));
    assert_eq!(help("blacksmit").as_deref(), Some("did you mean \"blacksmith\"?"));
    assert_eq!(help("dragon"), None);
    assert_eq!(help("zz"), None);
}
