//! What one key does in place of many, and what is worth stopping it for.

use designborne::Content;
use serde_json::Value;

use crate::auto_actions::said;
use crate::scene::{Scene, build, content_with, named, scene};
use crate::sweep::count;

const SEEN_ALL: &str = "You have seen all";
const BLIND_STEP: &str = "You cannot see all round";

fn says(events: &[Value], words: &str) -> bool {
    events.iter().any(|it| it["message"].as_str().is_some_and(|it| it.contains(words)))
}

fn in_the_burial_ground(content: &Content, seed: u64) -> Scene {
    let mut game = Scene::new(content, seed);
    game.run("debug give old_key \n debug give broadsword \n debug teleport burial_ground");
    game
}

fn gap_to(game: &Scene, kind: &str, (x, y): (i32, i32)) -> i32 {
    let foes = game.places(kind).into_iter();
    foes.map(|foe| (foe.0 - x).abs().max((foe.1 - y).abs())).min().unwrap_or(i32::MAX)
}

fn gap_to_a_soldier(game: &Scene, tile: (i32, i32)) -> i32 {
    gap_to(game, "hollow_soldier", tile)
}

/// One step to a tile that is not marked as deadly, as far from the soldiers as can be. A player who
/// has no such step shoves the soldier off, or waits for it to wander away.
fn back_away(game: &mut Scene) {
    let here = game.at();
    let mut tiles: Vec<_> =
        (0..9).map(|nth| (here.0 + nth % 3 - 1, here.1 + nth / 3 - 1)).collect();
    tiles.retain(|&tile| gap_to_a_soldier(game, tile) > 0);
    tiles.sort_by_key(|&tile| -gap_to_a_soldier(game, tile));
    for (x, y) in tiles {
        if says(&game.run(&format!("try journey {x} {y}")), BLIND_STEP) {
            game.run(&format!("step {x} {y}"));
        }
        if game.at() != here {
            return;
        }
    }
    let is_cornered = gap_to_a_soldier(game, here) == 1;
    game.run(if is_cornered { "try skill shove hollow_soldier" } else { "wait" });
}

/// Plays as a new character would: explores, drinks when badly hurt and left alone, and backs away
/// when the game asks about a deadly action.
fn presses_to_explore(game: &mut Scene) -> u32 {
    let mut presses = 0;
    while presses < 100 {
        presses += 1;
        let should_drink = game.player().hp <= 75 && gap_to_a_soldier(game, game.at()) > 1;
        let events = game.run(if should_drink { "try drink full" } else { "try explore" });
        if says(&events, SEEN_ALL) {
            break;
        } else if named(&events, "refused").is_empty() {
            continue;
        }
        // The answer, and a step by hand.
        presses += 2;
        if should_drink && says(&events, BLIND_STEP) {
            game.run("step puddle");
        } else {
            back_away(game);
        }
    }
    presses
}

#[test]
fn the_burial_ground_is_explored_in_25_presses_and_crossed_in_4_starts() {
    let content = Content::builtin().unwrap();
    for seed in 0..count(4, 100) {
        let mut game = in_the_burial_ground(&content, seed);
        let presses = presses_to_explore(&mut game);
        assert_eq!(game.player().deaths, 0, "seed {seed}, after {presses} presses");

        // By now the graveyards have brought forth their soldiers.
        game.run("debug teleport burial_ground \n debug set player.hp 150");
        let mut starts = 0;
        while game.state().map == "burial_ground" && starts < 30 {
            starts += 1;
            game.run("try journey ancient_woods");
        }
        println!("seed {seed}: explored in {presses} presses, crossed in {starts} starts");
        assert!(presses <= 25 && starts <= 4, "seed {seed}: {presses} presses, {starts} starts");
    }
}

/// A long field, with a creature out of sight at its far end.
fn road_past(creature: char) -> Scene {
    let road = ".".repeat(30);
    scene(&format!("@{road}\n.{road}\n{road}{creature}"))
}

#[test]
fn a_kind_of_enemy_is_news_only_until_it_has_been_met() {
    assert_eq!(said(&mut road_past('t'), "run e"), "You see a wandering undead.");
    let mut game = road_past('t');
    game.run("debug spawn wandering_undead 0 2 \n debug kill wandering_undead");
    assert!(!said(&mut game, "run e").starts_with("You see"));
    assert!(game.at().0 > 20);
}

#[test]
fn a_walk_stops_before_a_turn_that_could_cost_half_and_asks_before_one_that_could_kill() {
    let thorn = r#"{"t_thorn": (name: "thorn", look: (glyph: 'q'), hp: 9, damage: 80, hit: 100, behaviours: [Attack])}"#;
    let map = "(legend: {'q': (actor: \"t_thorn\")})\n---\n@........\n.....q...";
    let content = build(content_with(map).content("creatures/test.ron", thorn));
    let mut game = Scene::new(&content, 0);
    assert_eq!(
        said(&mut game, "run e"),
        "You stop: the next turn could cost you 80 of your 150 HP."
    );
    assert_eq!((game.at(), game.player().hp), ((3, 0), 150));
    game.run("repeat 5 try run e");
    assert_eq!((game.player().hp, game.player().deaths), (70, 0));
}

#[test]
fn resume_carries_on_a_walk_after_a_fight_and_a_recovery() {
    let mut game = road_past('t');
    assert!(game.refused("resume").contains("nothing to carry on"));
    game.run(
        "debug god on \n debug give broadsword \n run e \n expect player.x < 30 \n engage
         debug set player.stamina 190 \n wait full \n goto 20 0 \n resume \n expect player.x > 20",
    );
}

#[test]
fn engage_stops_before_a_fight_turns_risky() {
    for seed in 0..10 {
        let mut game = Scene::new(&build(content_with("@...&")), seed);
        game.run("engage");
        assert!(game.player().hp >= 100 && game.all("hollow_soldier").len() == 1, "seed {seed}");
    }
}

#[test]
fn one_command_waits_until_stamina_is_back() {
    let mut game = scene("@.");
    assert_eq!(
        said(&mut game, "debug set player.stamina 100 \n wait full"),
        "Your stamina is back."
    );
    assert_eq!(said(&mut game, "wait full"), "Your stamina is full.");
    assert_eq!((game.player().stamina, game.state().turn), (200, 50));
}

#[test]
fn one_command_walks_to_water_and_drinks_a_point_a_turn() {
    let mut game = scene("@...~");
    game.run("debug set player.hp 100 \n drink full");
    assert_eq!((game.player().hp, game.state().turn), (150, 54));
    let mut dry = scene("@.#~");
    dry.run("debug set player.hp 100");
    assert!(dry.refused("drink full").contains("no way to water"));
}

#[test]
fn one_command_heals_with_the_weakest_vials_and_wastes_none() {
    let mut game = scene("@.");
    game.run("debug give healing_vial 5 \n debug give healing_vial+1 \n debug set player.hp 100");
    game.run("heal \n heal");
    assert_eq!((game.player().hp, game.carried("healing_vial"), game.state().turn), (145, 3, 3));
    assert!(said(&mut game, "debug set player.hp 1 \n heal").contains("last"));
    assert_eq!((game.player().hp, game.carried("healing_vial")), (31, 1));
}

#[test]
fn a_spare_key_is_left_lying_unless_it_is_asked_for() {
    let mut game = scene("@.-.-=");
    game.run("explore");
    assert_eq!(game.carried("old_key"), 1);
    game.run("goto old_key \n debug give healing_vial \n drop healing_vial \n take");
    assert_eq!((game.carried("old_key"), game.carried("healing_vial")), (1, 1));
    game.run("take");
    assert_eq!(game.carried("old_key"), 2);
}

#[test]
fn runes_earn_exp_in_the_wallet_and_not_in_the_pack() {
    let exp_with = |setup: &str| {
        let mut game = scene("@.e");
        let events = game.run(&format!("{setup} \n debug kill eldentree_guardian"));
        named(&events, "exp")[0]["amount"].as_u64().unwrap()
    };
    let plain = exp_with("debug give runes 5000");
    assert_eq!(exp_with("debug set player.runes 100"), (plain * 110 + 50) / 100);
    assert_eq!(exp_with("debug set player.runes 5000"), (plain * 120 + 50) / 100);
    assert!(said(&mut scene("@"), "debug give runes 100 \n use runes").ends_with("+10% EXP."));
}

#[test]
fn a_walk_asks_before_a_blind_corner_if_one_blow_of_a_known_spawn_would_kill() {
    let mut game = scene("n....\n..#..\n..@..");
    game.run("debug set player.hp 30");
    assert!(game.refused("run ne").ends_with("one blow of a wandering undead would kill you."));
    game.run("debug set player.hp 31 \n run ne \n expect player.y < 2");
}

#[test]
fn a_journey_does_not_stop_for_people_shrines_or_items() {
    let legend = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\n";
    let road = ".".repeat(10);
    let mut game = scene(&format!("{legend}@{road}.....\n.{road}..BA1"));
    assert_eq!(said(&mut game, "journey 10 0"), "You are there.");
}

#[test]
fn exploring_leaves_two_cells_free_even_of_one_pile() {
    let mut game = scene("@.a");
    game.run("debug give jerky 64");
    assert!(said(&mut game, "explore").ends_with("You left a healing vial."));
    assert_eq!(game.carried("healing_vial"), 0);

    let gifts = r#"[(item: "firebrand"), (item: "grapnel"), (item: "runes", amount: 5)]"#;
    let chest =
        format!(r#"(ground: "chest", capabilities: [Chest(holds: {gifts}, leaves: "dirt")])"#);
    let mut game = scene(&format!("(legend: {{'C': {chest}}})\n---\n@.C"));
    game.run("debug give jerky 56 \n explore");
    assert_eq!(
        (game.carried("firebrand") + game.carried("grapnel"), game.carried("runes")),
        (1, 5)
    );
}

#[test]
fn engage_closes_in_while_no_harm_can_come_though_a_champion_is_in_sight() {
    let statue = r#"{"t_statue": (name: "statue", look: (glyph: 'X'), hp: 9, champion: true),
        "t_butt": (name: "butt", look: (glyph: 'q'), hp: 900)}"#;
    let legend = "(legend: {'X': (actor: \"t_statue\"), 'q': (actor: \"t_butt\")})\n---\n";
    let content =
        content_with(&format!("{legend}@.....q..X")).content("creatures/test.ron", statue);
    let mut game = Scene::new(&build(content), 0);
    assert_eq!(said(&mut game, "engage"), "You stop: the fight needs your attention.");
    assert_eq!(game.at(), (5, 0));
}

#[test]
fn healing_names_what_must_be_used_by_hand_and_why() {
    let mut game = scene("@");
    game.run("debug set player.hp 10");
    assert!(game.refused("heal").contains("nothing that heals"));
    game.run("debug give jerky");
    assert!(game.refused("heal").contains("jerky by hand, from the pack: it does more than heal"));
}

#[test]
fn exploring_leaves_loot_that_would_bring_a_costly_blow() {
    let takes_it = |hp: u32| {
        let mut game = scene("@$#\n##&");
        game.run(&format!("debug set player.hp {hp} \n try explore \n try explore"));
        game.state().items.is_empty()
    };
    assert!(takes_it(5000));
    assert!(!takes_it(150));
}

fn is_struck(events: &[Value]) -> bool {
    named(events, "attack").iter().any(|it| it["target"] == "player")
}

#[test]
fn a_journey_gives_way_to_a_wanderer_in_a_gap_and_is_never_struck() {
    let wall = ".......#.......\n".repeat(4);
    let content = build(content_with(&format!("{wall}..@....&.......\n{wall}")));
    for seed in 0..10 {
        let mut game = Scene::new(&content, seed);
        let events = game.run("journey 9 4");
        assert!(!is_struck(&events), "seed {seed}");
        assert_eq!(game.at(), (9, 4), "seed {seed}");
    }
}

#[test]
fn a_journey_names_a_wanderer_that_never_moves_on() {
    let mut game = scene("@____\n##&##");
    assert_eq!(said(&mut game, "journey 4 0"), "The hollow soldier is in the way.");
    assert_eq!((game.at(), game.player().hp), ((0, 0), 150));
}

#[test]
fn a_fight_closes_in_though_another_wanderer_is_near() {
    let mut game = scene("@__&\n###&");
    game.run("fight");
    assert!(game.at() == (2, 0) && game.state().turn < 10);
}

#[test]
fn a_drinker_steps_away_from_a_wanderer_and_drinks_on() {
    let pool = "~~~~~~~~~\n".repeat(4);
    let content = build(content_with(&format!("{pool}~~~@~~&~~\n{pool}")));
    for seed in 0..10 {
        let mut game = Scene::new(&content, seed);
        let events = game.run("debug set player.hp 100 \n drink full");
        assert!(!is_struck(&events) && game.player().hp == 150, "seed {seed}");
    }
}

#[test]
fn exploring_looks_round_a_corner_where_costly_foes_spawn() {
    let is_ambushed = |spawn: &str| {
        let spawner = format!(r#"Spawner(creature: "{spawn}", chance: 1)"#);
        let legend = format!(r#"{{'S': (ground: "floor", capabilities: [{spawner}])}}"#);
        let map = format!("(legend: {legend})\n---\n@___S\n###_#\n##&_#");
        is_struck(&scene(&map).run("explore"))
    };
    assert!(!is_ambushed("hollow_soldier"));
    assert!(is_ambushed("red_wolf"));
}

#[test]
fn exploring_leaves_power_ups_and_food_that_would_be_wasted() {
    let map = "(legend: {'A': (item: \"red_apple\"), 'M': (item: \"wrath_mote\")})\n---\nM.@.A";
    let mut game = scene(map);
    game.run("explore");
    assert_eq!(game.state().items.len(), 2);
    game.run("debug set player.hp 100 \n explore");
    assert_eq!((game.player().hp, game.state().items.len()), (140, 1));
}

#[test]
fn news_that_stops_a_walk_also_tells_of_a_hunter_that_is_close() {
    let mut game = scene("@...r\n#.###\n#.###\n#B###");
    assert_eq!(said(&mut game, "run e"), "You see a blacksmith. The red wolf is close.");
}

#[test]
fn the_journal_passes_far_loot_by_on_its_way_across_a_known_town() {
    let mut game = Scene::new(&Content::builtin().unwrap(), 0);
    game.run("debug teleport town 69 13 \n debug flag deputy \n journey quest");
    assert!(gap_to(&game, "straw_man", game.at()) == 1 && game.state().turn < 50);
}
