//! The `debug` commands that set a scene up.

use designborne::Command;

use crate::scene::scene;

#[test]
fn the_nearest_creature_can_be_wounded_moved_and_given_a_status() {
    scene("@.&...&\n......+").run(
        "debug set actors.hollow_soldier.hp 7 \n expect actors.0.hp == 7 \n expect actors.1.hp > 7
        debug status hollow_soldier poison \n expect actors.0.statuses.poison == true
        debug set actors.hollow_soldier.y 1 \n expect actors.0.y == 1
        expect refused debug set actors.hollow_soldier.x 6
        expect refused debug set actors.red_wolf.hp 1
        debug set actors.hollow_soldier.hp 0 \n expect event death kind == hollow_soldier",
    );
}

#[test]
fn the_weather_can_be_moved_on_or_held() {
    scene("@.").run(
        "debug weather rainy \n wait 30 \n expect weather == rainy \n debug weather clear \n expect weather == clear
        debug god on \n debug teleport ancient_woods \n debug weather rainy \n expect weather == rainy
        until weather == sunny wait",
    );
}

#[test]
fn a_teleport_can_aim_at_a_mark() {
    let mut scene = scene("(legend: {'x': (mark: \"spot\")})\n---\n@...x");
    scene.run("debug teleport scene spot \n expect player.x == 4 \n expect refused debug teleport town spot");
}

#[test]
fn each_prints_as_the_line_that_it_was_read_from_so_that_it_replays() {
    for line in [
        "debug set actors.red_wolf.max_hp 7",
        "debug status player poison",
        "debug weather rainy",
        "debug teleport town spot",
        "debug counter gems 3",
        "debug switch lamp on",
    ] {
        assert_eq!(line.parse::<Command>().unwrap().to_string(), line);
    }
}
