//! Pages that were not read are shown again, after a signal and after a kill.

use std::fs;

use super::moor::moor;
use super::window::Window;

/// The axe wins the battle against a boss whose defeat shows a scene.
const FURROW: &str = "debug god on \n debug give glacier_axe \n wield glacier_axe \n \
                      debug set player.atk 100 \n debug flag sword_drawn \n \
                      debug teleport county 14 39 \n wait \n goto old_furrow \n attack old_furrow";

fn won() -> Window {
    let mut window = moor(FURROW);
    for _ in 0..100 {
        if window.text().contains("Victory") {
            break;
        }
        window = window.keys("a");
    }
    window.shows("Victory")
}

const CUTS: [fn(Window) -> Window; 2] = [Window::resumed, Window::killed];

#[test]
fn a_scene_behind_a_victory_waits_until_it_has_been_read() {
    let page = won().keys("Enter").shows("Press Enter").text();
    for cut in CUTS {
        let mut window = cut(won());
        assert_eq!(window.text(), page);
        window = cut(window);
        assert_eq!(window.text(), page);
        cut(window.keys("Esc")).lacks(page.trim().lines().next().unwrap());
    }
}

#[test]
fn an_ending_waits_until_it_has_been_read_and_is_written_down_once() {
    for cut in CUTS {
        let window = moor("debug flag ox_calmed \n talk w").keys("a");
        let window = cut(window).shows("after 0 deaths").keys("Enter");
        let window = cut(window).shows("THE END").shows("The summary is in").keys("Enter");
        let window = window.keys("c").shows("New game").lacks("THE END");
        let runs = fs::read_to_string(window.home.path().join("history/runs.tsv")).unwrap();
        assert_eq!(runs.lines().count(), 2, "{runs}");
    }
}

#[test]
fn an_unread_scene_comes_before_the_question_that_it_belongs_to() {
    for cut in CUTS {
        let window = cut(moor("debug flag lost").keys("Left"));
        window.shows("It is wet.").keys("Enter").shows("a) I do.");
    }
}
