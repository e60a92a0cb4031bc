//! `--plain`, through a pipe.

use crate::input::program::Folder;

#[track_caller]
fn play(folder: &Folder, flags: &str, input: &str) -> String {
    let outcome = folder.run(&format!("--plain --seed 0 {flags}"), input);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out
}

#[track_caller]
fn on(map: &str, input: &str) -> String {
    play(&Folder::with(&[("yard.map", map)]), "--map yard.map", input)
}

#[track_caller]
fn assert_says(out: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(out.contains(phrase), "no {phrase:?} in:\n{out}"));
}

#[test]
fn the_end_of_input_suspends_the_game_and_its_recording_replays() {
    let folder = Folder::with(&[]);
    assert_says(&play(&folder, "--record run.script", "goto broadsword"), &["take a broadsword"]);
    assert_eq!(folder.run("script run.script", "").status, 0);
    assert_says(&play(&folder, "", "continue\npack\nquit\n"), &["(broadsword), in hand"]);
    assert_says(&play(&folder, "", "new\npack\n"), &["You carry nothing"]);
}

#[test]
fn a_named_save_can_be_gone_back_to() {
    let input = "save early\njourney shrine\nsave lit\njourney broadsword\nback\nyes\npack";
    let out = play(&Folder::with(&[]), "", input);
    assert_says(&out, &["only at a shrine", "Saved as \"lit\"", "You carry nothing"]);
}

#[test]
fn a_deadly_step_waits_for_yes() {
    let declined = on("@+", "e\nstatus\n");
    assert_says(&declined, &["Type yes", "think better", "Turn 0. Deaths: 0"]);
    assert_says(&on("@+", "e\nyes\nstatus\n"), &["YOU DIED", "You wake", "Deaths: 1"]);
}

#[test]
fn nothing_tells_of_the_unseen_map() {
    let out = on("@#1\n.#.\n.#t", "goto broadsword\nlook 2 0\nstate\nfight\nplaces\ndebug god on");
    assert_says(
        &out,
        &["know of no place", "not seen that", "needs --debug", "No enemy", "nowhere"],
    );
}

#[test]
fn odds_and_prices_come_with_their_commands() {
    assert_says(&on("T@t", "here\nshop"), &["damage at", "Type: attack e", "buy healing_vial: "]);
}

#[test]
fn a_closing_scene_is_told() {
    let map = "(legend: {'V': (ground: \"sacred_tree\")})\n---\n@V";
    let out = on(map, "e");
    let told = Folder::with(&[("yard.map", map)]).run("script - --map yard.map", "move e").out;
    let last_words = told.trim().rsplit(". ").next().unwrap();
    assert!(last_words.len() > 5);
    assert_says(&out, &[last_words]);
}

#[test]
fn bad_lines_are_answered_and_cost_nothing() {
    let out = on("@.", &format!("explor\nmove\n\x1b[2J\n{}\nseed 4\nstatus", "x".repeat(5000)));
    assert_says(&out, &["explore", "move DIR", "Turn 0."]);
    assert!(!out.contains('\x1b'));
}

/// On the small overworld of `tests/moor`.
#[track_caller]
fn on_the_moor(folder: &Folder, input: &str) -> String {
    play(folder, "--debug --content moor --map moor/moor.map", input)
}

fn moor() -> Folder {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/moor")).unwrap();
    let read = |file: std::fs::DirEntry| {
        (
            format!("moor/{}", file.file_name().display()),
            std::fs::read_to_string(file.path()).unwrap(),
        )
    };
    let files: Vec<(String, String)> = files.flatten().map(read).collect();
    Folder::with(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>())
}

#[test]
fn a_battle_is_told_and_fought_in_prose() {
    let input =
        "debug spawn thug 3 1\ndebug spawn thug 3 0\ne\nhere\nattack 3 0\nfight\nbestiary thug";
    assert_says(
        &on_the_moor(&moor(), input),
        &[
            "Thug B at 3 0, 160/160 HP",
            "To act: You",
            "Hint: This is a battle",
            "Type: attack 3 0",
            "Type: flee",
            "battle is won",
            "Lives in hedges",
        ],
    );
}

#[test]
fn a_question_is_asked_again_on_resuming_and_answered_by_number() {
    let folder = moor();
    assert_says(&on_the_moor(&folder, "w"), &["2. What is in it for me?", "Type a number"]);
    let out = play(&folder, "", "continue\n1\njournal\njourney the_cairn");
    assert_says(
        &out,
        &["Will you look", "New quest", "Next: Touch the cairn.", "The cairn is cold"],
    );
}

#[test]
fn services_levels_and_the_party_are_told_with_their_commands() {
    let input = "debug set player.runes 900\ndebug spawn moor_ox 5 0\ndebug kill moor_ox\nwares\nhire 1\nparty\nrest\nlevel hp\ncharacter";
    assert_says(
        &on_the_moor(&moor(), input),
        &[
            "buy moor_mail: 180 runes",
            "AC: 0 to 30 (+30)",
            "hire 2: ",
            "train speed: costs 2",
            "Moll (moll): level 1",
            "Type: level def",
            "Training points: 12",
        ],
    );
}

#[test]
fn a_death_has_its_recap_and_an_ending_its_tally() {
    let input = "debug give healing_vial\ndebug spawn moor_ox 3 1\ndebug set player.hp 5\ne\nyes\nwait\nyes";
    assert_says(
        &on_the_moor(&moor(), input),
        &["The last blows:", "Unused in your pack", "You keep all"],
    );
    let out = on_the_moor(&moor(), "debug flag ox_calmed\nw\n1");
    assert_says(
        &out,
        &["after 0 deaths", "The ox is asleep", "Quests done: 0", "The summary is in"],
    );
}

#[test]
fn a_script_prints_the_same_pages_and_they_take_no_turn() {
    let script = "talk w\nchoose 1\njournal\nbestiary\ncharacter\nparty\nwares\npack\nbattle\nexpect turn == 1";
    let outcome = moor().run("script - --quiet --content moor --map moor/moor.map", script);
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    assert_says(
        &outcome.out,
        &[
            "journey the_cairn",
            "no enemy",
            "Strength 20",
            "no henchmen",
            "hire 1",
            "in hand",
            "no battle",
        ],
    );
}

#[test]
fn the_party_page_says_how_to_equip_and_teach_a_henchman() {
    let map = "(legend: {'2': (actor: \"innkeeper\")}, kit: [(item: \"runes\", amount: 300), (item: \"mail_shirt\")])\n---\n@2\n..";
    let input = "use runes\nhire\nparty\ngive mail_shirt hench_pip\nteach bash hench_pip\n";
    let phrases = ["Give the mail shirt", "teach ART", "Pip takes up", "Pip learns Bash"];
    assert_says(&on(map, input), &phrases);
}

#[test]
fn one_line_recovers_or_carries_on() {
    let out = on("@~", "resume\nheal\nwait full\ndrink full\nengage\njourney quest");
    let answers = [
        "nothing to carry on",
        "not hurt",
        "stamina is full",
        "not thirsty",
        "No enemy",
        "No quest",
    ];
    assert_says(&out, &answers);
}
