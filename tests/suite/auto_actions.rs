//! Running, exploring, journeys and fights, on what the player knows.

use designborne::{Content, Game};

use crate::scene::{Scene, build, content_with, drawn, named, scene};
use crate::sweep::count;

/// The last message that a command logged.
#[track_caller]
pub fn said(scene: &mut Scene, command: &str) -> String {
    let events = scene.run(command);
    events.iter().rev().find_map(|event| event["message"].as_str()).unwrap_or("").to_owned()
}

const BENDS: &str = "
    #########
    #@..###.#
    ###.###.#
    ###.....#
    #######.#
    #########";

#[test]
fn a_run_follows_a_corridor_to_its_fork() {
    let mut scene = scene(BENDS.trim());
    assert_eq!(said(&mut scene, "run e"), "The way forks.");
    assert_eq!(scene.at(), (7, 3));
}

#[test]
fn a_run_stops_at_doorways_items_and_hazards() {
    for (map, end) in [
        ("####.###\n####.###\n@.......\n........", (4, 2)),
        ("@..1...", (3, 0)),
        ("@...+..", (3, 0)),
        ("@....?", (3, 0)),
        ("###....\n@......\n###....", (3, 1)),
    ] {
        let mut scene = scene(map);
        scene.run("run e");
        assert_eq!(scene.at(), end, "{map}");
    }
    assert!(scene("@+").refused("run e").contains("void"));
}

#[test]
fn a_run_round_a_ring_ends() {
    assert!(said(&mut scene("@...\n.##.\n...."), "run e").contains("full circle"));
}

#[test]
fn exploring_gathers_what_it_finds_without_stopping() {
    let mut scene = scene(&BENDS.trim().replace("#@..###.#", "#@..###1#"));
    assert!(said(&mut scene, "explore").contains("seen all"));
    assert_eq!(scene.carried("broadsword"), 1);
    scene.run("drop broadsword \n move s \n explore");
    assert_eq!(scene.carried("broadsword"), 0);
}

#[test]
fn exploring_fetches_a_known_item_before_a_nearer_unknown() {
    let mut scene = scene("...#######\n.#.@.....1\n.#########");
    assert_eq!(scene.game.run("explore").unwrap().commands[0].to_string(), "move e");
}

#[test]
fn exploring_leaves_what_a_killer_guards() {
    let mut scene = scene("#####?###\n@.......1\n#########");
    assert!(said(&mut scene, "repeat 3 explore").contains("guarded by the living branch"));
    assert_eq!((scene.player().hp, scene.carried("broadsword")), (150, 0));
}

#[test]
fn a_journey_knows_nothing_of_the_unseen() {
    let mut scene = scene("@#1\n.#.\n...");
    assert!(scene.refused("journey broadsword").contains("know of no place"));
    assert!(scene.refused("journey 2 0").contains("not seen"));
    assert!(scene.refused("fight").contains("No enemy"));
}

#[test]
fn a_journey_goes_round_void_and_deadly_reach() {
    let mut scene = scene("@..?..1\n.+...+.\n.......");
    scene.run("journey broadsword");
    assert_eq!((scene.carried("broadsword"), scene.player().deaths), (1, 0));
}

fn three_maps() -> Scene {
    let gate = |glyph: char, to: &str| {
        let lock = "Lock(key: \"old_key\")";
        format!(
            "'{glyph}': (ground: \"gate\", capabilities: [{lock}, Gate(to: [(map: \"{to}\")])]),"
        )
    };
    let map = |legend: String, grid: &str| drawn(&format!("(legend: {{{legend}}})\n---\n{grid}"));
    let content = content_with(&map(gate('>', "middle"), "B.@..>"))
        .map("middle", map(gate('<', "scene") + &gate('>', "far"), "<.@..>"))
        .map("far", map(gate('<', "middle"), "<.@..+"));
    Scene::new(&build(content), 0)
}

#[test]
fn a_journey_leads_back_to_lost_runes_through_locked_gates() {
    let mut scene = three_maps();
    let refusal = scene.refused("journey middle");
    assert!(refusal.contains("no open way") && refusal.ends_with("You need an old key."));
    assert!(scene.refused("journey far").contains("know of no place"));
    scene.run("debug give old_key \n debug set player.runes 77 \n journey middle \n journey far");
    scene.run("move e 3 \n expect map == scene \n expect player.deaths == 1");
    let events = scene.run("journey runes");
    assert_eq!((named(&events, "unlock").len(), scene.carried("runes")), (2, 77));
    assert_eq!(named(&scene.run("journey blacksmith"), "say").len(), 1);
}

#[test]
fn a_fight_goes_on_until_the_enemy_falls_but_not_into_a_killing_blow() {
    let mut fair = scene("@..t");
    fair.run("debug give broadsword \n debug god on \n fight");
    assert!(fair.state().actors.is_empty());
    assert!(scene("@?").refused("fight").contains("could kill you"));
}

#[test]
fn exploring_the_village_finds_its_gate_and_replays_as_plain_commands() {
    let content = Content::builtin().unwrap();
    for seed in 0..count(1, 4) {
        let mut game = Game::new(&content, seed).unwrap();
        let mut replay = Game::new(&content, seed).unwrap();
        let lines = "debug god on\n".to_owned() + &"try explore\ntry fight\n".repeat(600);
        let transcript = game.run(&lines).unwrap();
        let messages: Vec<&str> = transcript.events.iter().filter_map(|it| it.message()).collect();
        assert!(messages.contains(&"You have seen all that you can reach here."));
        let gate = game.run("look burial_ground").unwrap().events[0].to_json();
        assert!(gate["text"].as_str().unwrap().starts_with("Gate"));
        assert_eq!((game.state().player.weapon, game.state().player.deaths), ("broadsword", 0));
        for command in &transcript.commands {
            replay.act(command).unwrap();
        }
        assert_eq!(replay.hash(), game.hash());
    }
}

const EMBERS: &str = "(legend: {'^': (ground: \"waste_embers\")})\n---\n";

#[test]
fn no_errand_steps_onto_a_hazard() {
    for (command, end) in [("explore", 'a'), ("run e", 'a'), ("journey 7 0", 'a'), ("fight", '?')] {
        let mut scene = scene(&format!("{EMBERS}@..^^^.{end}"));
        assert!(said(&mut scene, command).starts_with("You stop before the embers."), "{command}");
        assert!(scene.refused(command).contains("costs 25 HP"), "{command}");
        assert_eq!((scene.at(), scene.player().hp), ((2, 0), 150), "{command}");
    }
}

#[test]
fn exploring_leaves_what_lies_past_a_hazard_until_last() {
    let mut scene = scene(&format!("{EMBERS}1^@.....\n#######.\n1......."));
    scene.run("repeat 4 try explore");
    assert_eq!((scene.state().items.len(), scene.at(), scene.player().hp), (1, (2, 0), 150));
}

#[test]
fn exploring_says_once_what_will_not_fit_and_then_takes_no_turn() {
    let kit = "(kit: [(item: \"jerky\", amount: 80)])\n---\n";
    let mut scene = scene(&format!("{kit}a...@{}u", ".".repeat(30)));
    let events = scene.run("explore");
    let messages = events.iter().filter_map(|event| event["message"].as_str());
    assert_eq!(messages.filter(|text| text.contains("No room")).count(), 1);
    let turn = scene.game.turn();
    assert!(said(&mut scene, "explore").contains("No room"));
    assert_eq!(scene.game.turn(), turn);
}

#[test]
fn exploring_opens_the_chests_that_it_can_and_takes_what_they_held() {
    let chest = "Chest(holds: [(item: \"jerky\")], leaves: \"open_chest\")";
    let mut scene = scene(&format!(
        "(legend: {{'C': (ground: \"chest\", capabilities: [{chest}]),
          'L': (ground: \"chest\", capabilities: [{chest}, Lock(key: \"old_key\")])}})
        ---
        C...@...L"
    ));
    assert!(said(&mut scene, "repeat 2 explore").contains("seen all"));
    assert_eq!(scene.carried("jerky"), 1);
    scene.run("debug give old_key \n explore");
    assert_eq!(scene.carried("jerky"), 2);
}

#[test]
fn a_foe_that_cannot_reach_does_not_stop_a_walk() {
    let legend = "(legend: {'w': (ground: \"deep_water\")})\n---\n";
    let bank = ".".repeat(37);
    let river = "w".repeat(38);
    for far_bank in [format!("r{bank}"), format!("{bank}r")] {
        let mut scene = scene(&format!("{legend}@{bank}\n{river}\n{far_bank}"));
        assert!(said(&mut scene, "explore").contains("seen all"));
    }
    let mut bridged = scene(&format!("{legend}@{bank}\n{}.\n{bank}r", &river[1..]));
    assert!(said(&mut bridged, "explore").contains("wolf"));
}

#[test]
fn loot_lands_where_the_player_can_walk() {
    let over_void = "(legend: {'G': (actor: \"living_branch\", ground: \"void\")})\n---\n@.+++G.";
    for map in [over_void, "@.+++?.", "@.#.?"] {
        let mut scene = scene(map);
        scene.run("debug kill living_branch");
        assert_eq!(scene.piles()[0].0, (1, 0), "{map}");
    }
    let mut round_a_corner = scene("@#?\n...");
    round_a_corner.run("debug kill living_branch");
    assert_eq!(round_a_corner.piles()[0].0, (2, 0));
}

#[test]
fn a_name_has_the_article_and_the_verb_that_suit_it() {
    let legend = "(legend: {'1': (item: \"heron_boots\"), 'o': (ground: \"rocks\")})\n---\n";
    let mut scene = scene(&format!("{legend}@1o"));
    assert_eq!(said(&mut scene, "move e \n take"), "You take a pair of heron boots.");
    assert!(scene.refused("move e").contains("The rocks are in the way."));
}
