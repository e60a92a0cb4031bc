//! `like`, and records that leave fields out.

use designborne::{Content, ContentBuilder, Game};

use crate::scene::{Scene, build, content_with};

fn with(file: &str, text: &str) -> ContentBuilder {
    content_with("@...................r").content(file, text)
}

fn play(builder: ContentBuilder) -> Scene {
    Scene::new(&build(builder), 0)
}

#[test]
fn an_entry_like_its_own_id_changes_only_the_fields_that_it_gives() {
    let lore = |builder| {
        play(builder).run("debug spawn red_wolf 2 0 \n look red_wolf")[2]["text"].to_string()
    };
    let changed = with("creatures.ron", r#"{"red_wolf": (like: "red_wolf", hp: 26)}"#);
    assert_eq!(lore(changed), lore(with("creatures.ron", "{}")).replace("25/25", "26/26"));
}

#[test]
fn a_new_kind_takes_from_the_entry_as_the_game_ends_up_with_it_wherever_that_is_written() {
    let creatures = r#"{
        "elder": (name: "elder wolf", like: "Dire_Wolf" /* last, and with no comma */),
        "dire_wolf": (like: "red_wolf", damage: 30),
        "red_wolf": (like: "red_wolf", hp: 50),
    }"#;
    let mut scene = play(with("creatures.ron", creatures));
    scene.run("debug spawn elder 1 0 \n expect actors.elder.max_hp == 50");
    scene.run("until player.hp < 150 wait \n expect log \"The elder wolf bites you for 30\"");
}

#[test]
fn like_works_for_items_grounds_glyphs_and_talk_and_survives_a_save() {
    let builder = content_with("@Z.")
        .content("items.ron", r#"{"elixir": (like: "healing_vial", name: "elixir")}"#)
        .content("grounds.ron", r#"{"hedge": (like: "wall", name: "hedge")}"#)
        .content("creatures.ron", r#"{"twin": (like: "blacksmith")}"#)
        .content("talk.ron", r#"{"twin": (like: "blacksmith")}"#)
        .content("legend.ron", r#"{'Z': (like: 'B', actor: "twin")}"#);
    let mut game = Game::load(play(builder).game.save(), Content::builder()).unwrap();
    let lines = "talk \n expect event say by == twin
        debug set player.hp 1 \n debug give elixir \n use elixir \n expect player.hp > 1";
    game.run(lines).unwrap();
}

#[test]
fn a_mistake_is_shown_where_it_was_written() {
    for (creatures, place, cause) in [
        ("{\n\"a\": (like: \"red_wlf\")}", (2, 13), "no entry \"red_wlf\""),
        ("{\n\"a\": (like: \"a\")}", (2, 13), "like itself"),
        (
            "{\"a\": (like: \"b\"),\n\"b\": (like: \"a\"),\n\"c\": (like: \"a\")}",
            (1, 14),
            "a -> b -> a",
        ),
        ("{\"a\": (like: \"red_wolf\",\n hq: 5)}", (2, 2), "unknown field \"hq\""),
        (
            "{\"a\": (like: \"red_wolf\"),\n\"b\": (like: \"a\", kit: [(item: \"x\")])}",
            (2, 31),
            "unknown item",
        ),
    ] {
        let error = with("creatures.ron", creatures).build().unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        assert_eq!(fault.line().zip(fault.column()), Some(place), "{error}");
        assert!(fault.message().contains(cause), "{error}");
    }
}

#[test]
fn a_long_chain_is_refused() {
    let links = (0..200).map(|nth| format!("\"w{nth}\": (like: \"w{}\"),", nth + 1));
    let creatures = format!("{{{} \"w200\": (like: \"red_wolf\")}}", links.collect::<String>());
    let error = with("creatures.ron", &creatures).build().unwrap_err();
    assert!(error.to_string().contains("limit of 64"), "{error}");
}

#[test]
fn a_record_keeps_the_fields_that_it_leaves_out() {
    let sees = |builder| {
        let game = play(builder).game;
        (0..20).filter(|&x| game.tile(x, 0).unwrap().in_sight).count()
    };
    assert_eq!(sees(with("rules.ron", "(sight: 3)")), 4);
    assert_eq!(sees(with("rules.ron", "(sight: 3)").content("rules.ron", "(spawner_cap: 1)")), 4);
    assert_eq!(sees(with("rules.ron", "()")), 13);
    let weight = |builder| play(builder).player().max_weight;
    let usual = weight(with("figures.ron", "()"));
    assert!(weight(with("figures.ron", "(carrying: 9999)")) > usual + 9000);
}

#[test]
fn rules_with_another_start_do_not_keep_the_campaigns_endings() {
    let builder = Content::builder().map("lawn", "@..").content("rules.ron", "(start: \"lawn\")");
    assert_eq!(builder.check(), []);
}
