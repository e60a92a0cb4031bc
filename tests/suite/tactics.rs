//! Runs the scenes in `tests/tactics/`, each a small map and a script. docs/testing.md has the form.

use std::fs;
use std::path::Path;

use designborne::{Content, Game};

use crate::scene::{build, content_with, named, scene};

/// A scene that compares two ways to fight is played on both of these.
const SEEDS: [u64; 2] = [1, 2];

struct Example {
    title: String,
    map: String,
    /// Each command, and the way of fighting that it belongs to. A shared one has none.
    commands: Vec<(String, String)>,
}

fn repo() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn examples(file: &str) -> Vec<Example> {
    let text = fs::read_to_string(repo().join(format!("tests/tactics/{file}.scenes"))).unwrap();
    let mut examples: Vec<Example> = Vec::new();
    for line in text.lines() {
        if let Some(title) = line.strip_prefix("== ") {
            examples.push(Example {
                title: title.into(),
                map: String::new(),
                commands: Vec::new(),
            });
        } else if let Some(example) = examples.last_mut() {
            match line.split_once("> ") {
                Some((way @ ("" | "plain" | "answer"), command)) => {
                    example.commands.push((way.into(), command.into()));
                }
                _ => example.map += &format!("{line}\n"),
            }
        }
    }
    examples
}

impl Example {
    /// The HP that the player is short of at the end.
    fn play(&self, content: &Content, way: &str, seed: u64) -> Result<u32, String> {
        let commands = self.commands.iter().filter(|(of, _)| of.is_empty() || of == way);
        let script: Vec<&str> = commands.map(|(_, command)| command.as_str()).collect();
        if !script.iter().any(|command| command.starts_with("expect")) {
            return Err("it expects nothing".into());
        }
        let mut game = Game::new(content, seed).map_err(|error| error.to_string())?;
        game.run(&script.join("\n")).map_err(|error| format!("{way} seed {seed}: {error}"))?;
        let player = game.state().player;
        Ok(player.max_hp - player.hp)
    }

    fn check(&self) -> Result<(), String> {
        let builder = Content::builder().map("scene", self.map.trim_matches('\n')).start("scene");
        let content = builder.build().map_err(|error| error.to_string())?;
        if self.commands.iter().all(|(way, _)| way.is_empty()) {
            return self.play(&content, "", SEEDS[0]).map(drop);
        }
        let cost =
            |way| SEEDS.iter().map(|&seed| self.play(&content, way, seed)).sum::<Result<u32, _>>();
        let plain = cost("plain")?;
        let answer = cost("answer")?;
        if plain == 0 || answer * 2 > plain {
            return Err(format!("plain blows cost {plain} HP, and the answer {answer}"));
        }
        Ok(())
    }
}

fn check_all(file: &str) {
    let examples = examples(file);
    assert!(!examples.is_empty());
    let failure = |it: &Example| it.check().err().map(|error| format!("{}: {error}", it.title));
    let failures: Vec<String> = examples.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn shove() {
    check_all("shove");
}

#[test]
fn fields() {
    check_all("fields");
}

#[test]
fn arts() {
    check_all("arts");
}

#[test]
fn items() {
    check_all("items");
}

#[test]
fn foes_of_the_county() {
    check_all("county");
}

#[test]
fn foes_of_the_kingdoms() {
    check_all("kingdoms");
}

#[test]
fn deepened_arts() {
    check_all("deep");
}

#[test]
fn bosses_of_the_night() {
    check_all("night_bosses");
}

/// The ids that the codex lists as being of one kind.
pub fn codex_ids(kind: &str) -> Vec<String> {
    let events = scene("@").run("codex");
    let page = events[0]["text"].as_str().unwrap().lines();
    page.filter_map(|line| Some(line.strip_prefix(kind)?.trim().to_owned())).collect()
}

#[test]
fn every_art_affix_and_reaction_has_a_scene() {
    let all = ["fields", "arts", "deep", "items"].into_iter().flat_map(examples);
    let titles: Vec<String> = all.map(|example| example.title).collect();
    let table = fs::read_to_string(repo().join("content/reactions.ron")).unwrap();
    let rows = table.lines().filter_map(|line| line.strip_prefix("    \"")?.split_once('"'));
    let rows = rows.map(|(id, _)| id.to_owned()).collect();
    for (kind, ids, least) in
        [("art", codex_ids("art"), 36), ("affix", codex_ids("affix"), 24), ("reaction", rows, 10)]
    {
        assert!(ids.len() >= least, "only {} of the kind {kind}", ids.len());
        for id in ids {
            let name = format!("{kind} {id}:");
            assert!(titles.iter().any(|title| title.starts_with(&name)), "no scene for {name}");
        }
    }
}

#[test]
fn thirty_kinds_have_an_answer_and_few_of_them_are_shove() {
    let all = ["county", "kingdoms"].into_iter().flat_map(examples);
    let fights: Vec<Example> = all.filter(|it| it.title.starts_with("creature ")).collect();
    let mut kinds: Vec<&str> = fights.iter().filter_map(|it| it.title.split(':').next()).collect();
    kinds.dedup();
    assert!(kinds.len() >= 30, "only {} kinds", kinds.len());
    let shoves = |it: &&Example| it.commands.iter().any(|(_, command)| command.contains("shove"));
    assert!(fights.iter().filter(shoves).count() * 3 < fights.len());
}

/// The examples of docs/content.md.
#[test]
fn an_ability_a_trigger_and_a_field_need_no_rust() {
    let content = content_with("@.&")
        .content(
            "fields.ron",
            r#"{"thorns": (name: "thorns", turns: 10, floor: true,
            look: (glyph: '"', colour: "thorn"),
            triggers: [(on: Arrive, effects: [Wound(damage: 15)])])}"#,
        )
        .content(
            "skills.ron",
            r#"{"sow": (name: "Sow", stamina: 10, aim: Tile(4),
            effects: [Field("thorns")], known_when: Always)}"#,
        )
        .content(
            "arts.ron",
            r#"{"prickly": (name: "Prickly",
            triggers: [(on: Step, effects: [Field("thorns")])])}"#,
        );
    let mut game = crate::scene::Scene::new(&build(content), 0);
    let events = game.run("skill sow 2 0");
    assert_eq!(named(&events, "attack")[0]["damage"], 15);
    game.run("debug kill hollow_soldier \n debug learn prickly \n move e");
    let thorns: Vec<i32> = game.state().fields.iter().map(|field| field.x).collect();
    assert_eq!(thorns, [0, 2]);
}

#[test]
fn triggers_that_feed_each_other_end() {
    let content = content_with("(legend: {'x': (actor: \"mirror\")})\n---\n@x")
        .content("creatures.ron", r#"{"mirror": (name: "mirror", look: (glyph: 'x'), side: Enemy,
            hp: 100000, damage: 1, hit: 100, behaviours: [], arts: ["echo"])}"#)
        .content("arts.ron", r#"{"echo": (name: "Echo", triggers: [
            (on: Struck, effects: [Strike(damage: 1)]), (on: Miss, effects: [Strike(damage: 1)])])}"#);
    let mut game = crate::scene::Scene::new(&build(content), 0);
    let events = game.run("debug learn echo \n attack e");
    let blows = named(&events, "attack").len();
    assert!((2..20).contains(&blows), "{blows} blows");
}

#[test]
fn a_bad_trigger_is_an_error_at_its_line() {
    let arts = "{\n\"odd\": (name: \"Odd\",\n  triggers: [(on: Wait, effects: [Drain(50)])]),\n}";
    let error = content_with("@").content("arts.ron", arts).build().unwrap_err().to_string();
    assert!(error.contains("no damage to drain") && error.contains("arts.ron:3"), "{error}");
}

#[test]
fn fields_arts_affixes_and_sleepers_are_saved() {
    let map =
        "(legend: {'z': (actor: \"hollow_soldier\", asleep: true), '\"': (ground: \"tall_grass\")})
        ---
        @.\"\"\"\"......z";
    let mut game = crate::scene::Scene::new(&build(content_with(map)), 0);
    let affix = &codex_ids("affix")[0];
    game.run(&format!(
        "debug give cudgel:{affix} \n debug learn bash \n debug field fire 2 0 \n wait"
    ));
    let state = game.state();
    assert!(state.fields.len() == 2 && state.arts == ["bash"] && state.pack[0].affixes == [affix]);
    assert_eq!(state.actors[0].awareness, "asleep");

    let mut loaded = Game::load(game.game.save(), Content::builder()).unwrap();
    assert_eq!(loaded.hash(), game.game.hash());
    loaded.run("wait 6").unwrap();
    game.run("wait 6");
    assert_eq!(loaded.hash(), game.game.hash());
}

#[test]
fn a_foe_who_was_far_off_or_is_shoved_spends_a_turn_closing_in() {
    let mut game = scene("(combat: Battle)\n---\n@e...e");
    let ranks = |events: &[serde_json::Value]| -> Vec<String> {
        named(events, "rank").iter().map(|it| it["rank"].as_str().unwrap().into()).collect()
    };
    let opening = game.run("debug god on \n attack e");
    assert_eq!(ranks(&opening), ["front"]);
    assert_eq!(named(&opening, "attack").len(), 2, "the player's blow, and the nearer foe's");

    let shove = game.run("skill shove 1 0");
    assert_eq!(ranks(&shove), ["back", "front"]);
    assert_eq!(named(&shove, "attack").len(), 1, "only the other foe strikes");
}
