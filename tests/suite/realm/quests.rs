//! Quests and conversations, from data alone.

use super::setting::{each, grid};
use crate::rules::trials::logs;
use crate::scene::Scene;

const QUEST: &str = r#"{"gnats": (
    name: "Gnats", about: "The merchant is bitten.", begins: Flag("restocked"),
    steps: [
        (text: "Swat two gnats.", until: Defeated("gnat", 2), map: "scene", seek: "gnat",
            effects: [Give(item: "writ")]),
        (text: "Bring back the writ.", until: Carries("trinket"), map: "scene", seek: "merchant"),
    ],
    rewards: [Exp(25), Give(item: "salve"), SetFlag("gnats_swatted")],
)}"#;

fn progress(game: &Scene) -> Option<(u32, bool)> {
    game.state().quests.iter().find(|it| it.id == "gnats").map(|it| (it.step, it.done))
}

#[test]
fn a_quest_from_data_alone_begins_advances_rewards_once_and_changes_the_world() {
    let wall =
        "ground: \"wall\", capabilities: [Turns(when: Done(\"gnats\"), into: (ground: \"dirt\"))]";
    let mut game = grid("M@gg \n #x##").x(wall).content("quests/gnats.ron", QUEST).armed();
    game.run("talk \n choose 2");
    assert_eq!(progress(&game), None);
    assert!(logs(&game.run("talk \n choose 1"), "New quest: Gnats. Swat two gnats."));
    game.run("fight gnat \n debug kill player");
    assert_eq!(progress(&game), Some((0, false)));
    assert!(logs(&game.run("fight gnat \n goto merchant"), "Gnats: Bring back the writ."));
    game.refused("move s");
    let mut game = game.reloaded();
    assert_eq!(each(&game.run("talk \n choose 3 \n wait 3"), "quest", "phase"), ["step", "done"]);
    assert_eq!(
        (progress(&game), game.carried("salve"), game.player().exp),
        (Some((2, true)), 1, 25)
    );
    game.run("expect flag gnats_swatted \n expect no item writ \n move s");
}

#[test]
fn steps_that_were_done_beforehand_count_at_once() {
    let mut game = grid("g@g").content("quests/gnats.ron", QUEST).armed();
    game.run("attack e \n attack w \n debug give trinket \n debug flag restocked");
    assert_eq!(progress(&game), Some((2, true)));
}

#[test]
fn an_answer_is_offered_only_while_its_condition_holds_and_takes_no_time() {
    let mut game = grid("@M").play();
    game.refused("choose 1");
    game.run("talk");
    assert_eq!(game.state().choices, ["Yes.", "No."]);
    game.refused("choose 3");
    game.refused("choose 0");
    assert_eq!(
        game.turns("choose 1 \n choose 1 \n expect item runes \n expect choices.length == 0"),
        0
    );
}

#[test]
fn doing_anything_else_walks_away_from_a_question() {
    let mut game = grid("@M").play();
    game.run("talk \n look \n expect choices.length == 2 \n wait");
    game.refused("choose 1");
}

#[test]
fn a_game_saved_in_the_middle_of_a_conversation_resumes_there() {
    let mut game = grid("@M").play();
    game.run("talk \n choose 1");
    let mut resumed = game.reloaded();
    assert_eq!(resumed.state().choices, ["Now.", "Later."]);
    assert_eq!(resumed.run("choose 1"), game.run("choose 1"));
    assert_eq!((resumed.carried("runes"), resumed.game.hash()), (5, game.game.hash()));
}

#[test]
fn a_barred_gate_refuses_in_its_own_words_until_its_condition_holds() {
    let gate = "ground: \"gate\", capabilities: [
        Gate(to: [(map: \"beyond\")], when: Carries(\"writ\"), refusal: \"Out of jurisdiction.\")]";
    let mut game = grid("@x").x(gate).play();
    assert!(game.refused("travel").contains("Out of jurisdiction."));
    game.run("debug give writ \n travel \n expect map == beyond");
}

#[test]
fn someone_is_on_a_map_only_while_their_condition_holds() {
    let when = "actor: \"merchant\", when: All([Flag(\"restocked\"), Not(Carries(\"writ\"))])";
    let mut game = grid("@.x").x(when).play();
    game.run("expect actors.length == 0 \n debug flag restocked \n expect actors.length == 1");
    game.run("debug give writ \n expect actors.length == 0");
}

#[test]
fn following_a_quest_picks_up_spoils_unless_an_enemy_is_in_sight() {
    let quest = r#"{"errand": (name: "Errand", about: "Go.", begins: Always, steps: [
        (text: "Call.", until: Flag("never"), map: "scene", seek: "merchant")])}"#;
    for (rows, runes) in [("b.@..M \n ......", 60), ("b.@..M \n .....D", 0)] {
        let mut game = grid(rows).content("quests/errand.ron", quest).play();
        game.run("debug kill brute \n try journey errand");
        assert_eq!(game.carried("runes"), runes, "{rows}");
    }
}
