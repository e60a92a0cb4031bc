//! The pack's ten cells, bags, the stash and chests.

use std::collections::BTreeMap;

use designborne::{PackState, State};
use proptest::prelude::*;
use proptest::sample::select;

use super::setting::{Setting, grid};
use crate::input::random_play::seeded;
use crate::rules::trials::logs;
use crate::scene::Scene;
use crate::sweep::count;

fn with_full_pack(setting: Setting) -> Scene {
    let mut game = setting.play();
    game.clutter(10);
    game
}

#[test]
fn the_pack_holds_ten_stacks_and_an_eleventh_stays_on_the_ground() {
    let mut game = with_full_pack(grid("@x").x("item: \"trinket\""));
    game.run("debug give junk_0 99 \n move e");
    assert!(game.refused("take").contains("no room"));
    game.run("drop junk_1 \n take trinket");
    assert_eq!((game.carried("junk_0"), game.items_at(1, 0)), (100, vec![("junk_1", 1)]));
}

#[test]
fn worn_things_runes_and_quest_items_take_no_room() {
    let mut game = grid("@").armed();
    game.run("debug give head_piece \n wear head_piece");
    game.clutter(10);
    game.give("runes 500, writ");
    assert_eq!((game.state().pack.len(), game.state().items.len()), (14, 0));
    game.refused("remove head_piece");
    game.refused("wield fists");
}

#[test]
fn a_full_pack_refuses_before_anything_is_paid() {
    for (map, item) in [("@M", "trinket"), ("@T", "healing_vial")] {
        let mut game = with_full_pack(grid(map));
        game.set("runes 5000");
        assert!(game.refused(&format!("buy {item}")).contains("no room"));
    }
}

#[test]
fn a_gift_that_finds_no_room_falls_at_the_players_feet() {
    let mut game = with_full_pack(grid("@M"));
    assert!(logs(&game.run("debug give writ \n talk \n choose 3"), "Your pack is full"));
    assert_eq!(game.items_at(0, 0), [("trinket", 1)]);
}

#[test]
fn stored_food_fills_a_cell_up_to_its_limit_and_the_rest_is_left() {
    let mut game = grid("@x").x("item: \"biscuit\", amount: 11").play();
    game.clutter(8);
    game.run("move e \n take");
    assert_eq!((game.carried("biscuit"), game.items_at(1, 0)), (8, vec![("biscuit", 3)]));
}

#[test]
fn a_bag_takes_one_cell_and_adds_its_own() {
    let mut game = with_full_pack(grid("@M"));
    game.run("debug set player.runes 5000 \n buy small_sack \n buy trinket");
    game.refused("buy biscuit");
    assert_eq!(game.state().pack.iter().filter(|it| it.bag == "small_sack").count(), 2);
    for parting in ["drop", "sell"] {
        assert!(game.refused(&format!("{parting} small_sack")).contains("no room for what"));
    }
}

#[test]
fn a_stack_too_big_for_any_bag_goes_on_in_one() {
    let mut game = grid("@").play();
    game.give("small_sack, biscuit 36, biscuit 9");
    assert_eq!((game.carried("biscuit"), game.items_at(0, 0)), (44, vec![("biscuit", 1)]));
}

#[test]
fn things_go_in_and_out_of_a_bag_in_no_time_and_work_from_it() {
    let mut game = grid("@").play();
    game.give("small_sack, large_sack, salve, trinket, anvil");
    assert_eq!(game.turns("bag salve small_sack \n bag trinket small_sack"), 0);
    game.refused("bag anvil small_sack");
    game.refused("bag small_sack large_sack");
    game.run("unbag trinket \n bag anvil small_sack \n debug set player.hp 1 \n use salve");
    assert_eq!((game.player().hp, game.player().weight), (150, 60));
    game.run("drop small_sack \n expect item anvil");
}

#[test]
fn the_stash_has_no_limit_and_keeps_things_through_a_death() {
    let mut game = with_full_pack(grid("@.X"));
    game.refused("stash junk_0");
    game.run("move e");
    for nth in 0..10 {
        game.run(&format!("stash junk_{nth}"));
    }
    game.run("debug give sure_sword+3 \n debug give runes 70 \n stash sure_sword \n stash runes");
    game.run("debug kill player \n expect stash.length == 12 \n move e \n fetch sure_sword \n fetch runes");
    assert_eq!((game.state().pack[0].upgrades, game.carried("runes")), (3, 70));
    game.clutter(10);
    game.give("writ");
    game.refused("stash writ");
    game.run("stash sure_sword \n fetch sure_sword \n stash junk_0 \n debug give trinket");
    game.refused("fetch junk_0");
}

fn chest(holds: &str) -> String {
    format!("ground: \"chest\", capabilities: [Chest(holds: [{holds}], leaves: \"open_chest\")]")
}

#[test]
fn a_chest_spills_what_it_holds_once() {
    let holds = "(item: \"trinket\"), (item: \"biscuit\", amount: 2), (item: \"salve\")";
    let mut game = grid("@x").x(&chest(holds)).play();
    game.run("move e \n expect player.x == 0 \n debug kill player \n move e \n move w \n move e");
    assert_eq!(game.items_at(1, 0), [("trinket", 1), ("biscuit", 2), ("salve", 1)]);
}

#[test]
fn a_chest_holds_no_more_than_three_items() {
    let map = format!("(legend: {{'x': ({})}})\n---\n@x", chest(&"(item: \"old_key\"),".repeat(4)));
    let error = crate::scene::content_with(&map).build().unwrap_err();
    assert!(error.to_string().contains("up to 3 items"), "{error}");
}

/// Those that are upgraded or take a fitting come first, and are never dropped: the state does not
/// show either of what lies on the ground.
const KEPT: [&str; 3] = ["sure_bow", "sure_bow+2", "body_piece+1"];
const OTHERS: &str = "long_string heavy_string sure_sword slow_maul board test_lamp head_piece \
    magic_hat small_sack large_sack biscuit writ runes junk_0 junk_1 junk_2 junk_3";

fn shuffles() -> impl Strategy<Value = Vec<String>> {
    let verbs = "wear wear remove wield bag bag unbag stash stash fetch fetch drop take";
    let items: Vec<&str> = KEPT.into_iter().chain(OTHERS.split_whitespace()).collect();
    let shuffle =
        (select(Vec::from_iter(verbs.split(' '))), select(items)).prop_map(|pair| match pair {
            ("drop" | "take", item) if KEPT.contains(&item) => "take".to_owned(),
            // A death sweeps away the runes that lie on the ground.
            ("drop", "runes") => "wield fists".to_owned(),
            ("wield", string) if string.ends_with("string") => format!("use {string}"),
            (verb, item) => format!("{verb} {item}"),
        });
    prop::collection::vec(
        prop_oneof![40 => shuffle, 1 => Just("debug kill player".to_owned())],
        400,
    )
}

/// How many there are anywhere, by item and upgrades.
fn census(state: &State) -> BTreeMap<(&'static str, u32), u32> {
    let held = || state.pack.iter().chain(&state.stash);
    let fitted = held().filter(|it| it.fitting != "none").map(|it| ((it.fitting, 0), it.count));
    let on_ground = state.items.iter().map(|it| ((it.item, 0), it.amount));
    let mut counts = BTreeMap::new();
    for (kind, count) in
        held().map(|it| ((it.item, it.upgrades), it.count)).chain(fitted).chain(on_ground)
    {
        *counts.entry(kind).or_default() += count;
    }
    counts
}

fn assert_within_its_cells(game: &Scene) {
    let cells = |it: &PackState| match it.item {
        _ if it.slot != "none" => 0,
        "writ" | "runes" => 0,
        "biscuit" => it.count.div_ceil(4),
        _ => 1,
    };
    let pack = game.state().pack;
    let sacks =
        [("small_sack", 2), ("large_sack", 3)].map(|(id, each)| (id, each * game.carried(id)));
    for (holder, room) in sacks.into_iter().chain([("none", 10)]) {
        assert!(
            pack.iter().filter(|it| it.bag == holder).map(cells).sum::<u32>() <= room,
            "{pack:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(count(3, 12) as u32))]

    #[test]
    fn no_order_of_wearing_bagging_stashing_dying_and_saving_loses_or_doubles_an_item(
        commands in shuffles(),
        saves in prop::collection::vec(0..400_usize, 3),
    ) {
        let mut game = grid("@X").play();
        for item in &KEPT {
            game.give(item);
        }
        for item in OTHERS.split_whitespace() {
            game.give(&format!("{item} 2"));
        }
        game.give("biscuit 9");
        let all = census(&game.state());
        let mut done = 0;
        for (nth, command) in commands.iter().enumerate() {
            done += usize::from(game.game.run(command).is_ok());
            if saves.contains(&nth) {
                game = game.reloaded();
            }
            prop_assert_eq!(&census(&game.state()), &all, "after `{}`", command);
            assert_within_its_cells(&game);
        }
        prop_assert!(done > 60, "only {} commands were carried out", done);
    }
}
