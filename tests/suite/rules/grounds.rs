//! Walls, floors, puddles, void and the sacred tree.

use super::trials::{SOME, blows, trials};
use crate::scene::{named, scene};

#[test]
fn enemies_enter_neither_wall_nor_floor() {
    let mut game = scene("#_#_. \n _r__@ \n #_#_.");
    game.run("wait 50");
    assert_eq!(game.places("red_wolf"), [(1, 1)]);
}

#[test]
fn enemies_strike_into_floor_from_a_tile_away() {
    let mut game = scene("t_@_");
    assert_eq!(blows(&game.run("wait"), "wandering_undead").len(), 0);
    assert_eq!(blows(&game.run("move w"), "wandering_undead").len(), 1);
}

#[test]
fn a_puddle_gives_1_hp_and_a_hundredth_of_stamina_without_limit() {
    let mut game = scene("@~");
    game.refused("drink");
    game.run("move e \n debug set player.hp 10 \n debug set player.stamina 0 \n drink");
    // The other 2 stamina return with the turn.
    assert_eq!((game.player().hp, game.player().stamina), (11, 4));
    game.run("repeat 300 drink");
    assert_eq!((game.player().hp, game.player().stamina), (150, 200));
}

#[test]
fn void_kills_the_player() {
    let mut game = scene("@.+");
    let events = game.run("move e 2");
    assert_eq!(named(&events, "death")[0]["kind"], "player");
    assert_eq!((game.player().deaths, game.at()), (1, (0, 0)));
}

#[test]
fn void_kills_a_wanderer_and_leaves_no_loot() {
    for glyph in ['t', '&', '8', 'r'] {
        for (game, events) in trials(20, &format!("@#{glyph}+"), "wait") {
            assert_eq!((named(&events, "death").len(), named(&events, "loot").len()), (1, 0));
            assert!(game.state().actors.is_empty() && game.state().items.is_empty());
        }
    }
}

#[test]
fn the_immune_walk_on_void() {
    for (glyph, kind) in [('Y', "abxervyer"), ('e', "eldentree_guardian")] {
        let mut game = scene(&format!("@#{glyph}+"));
        game.run("wait");
        assert_eq!(game.places(kind), [(3, 0)]);
    }
}

#[test]
fn spawners_are_walkable() {
    for glyph in ['n', 'h', 'm'] {
        for (game, _) in trials(SOME / 10, &format!("@{glyph}"), "move e") {
            assert_eq!(game.at(), (1, 0));
        }
    }
}

#[test]
fn touching_the_sacred_tree_ends_the_chapter_once_and_play_goes_on() {
    let mut game = scene("(legend: {'V': (ground: \"sacred_tree\")}) \n --- \n .@V");
    game.run("expect no flag reached_tree");
    assert_eq!(named(&game.run("move e \n expect flag reached_tree"), "scene").len(), 1);
    assert_eq!(named(&game.run("move e \n move w"), "scene").len(), 0);
    assert_eq!(game.at(), (0, 0));
}

#[test]
fn a_rule_comes_from_a_capability_and_not_from_the_ground() {
    let mut game = scene(
        "(legend: {
            'W': (ground: \"dirt\", capabilities: [Drinkable(hp: 7, stamina: 0)]),
            'X': (ground: \"puddle\", capabilities: [Void]),
        })
        ---
        @WX",
    );
    game.run("debug set player.hp 10 \n move e \n drink \n expect player.hp == 17 \n move e");
    assert_eq!(game.player().deaths, 1);
}
