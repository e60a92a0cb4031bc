//! Adventures in the data folder.

use std::fs;

use designborne::testing::{Launch, Next};
use tempfile::TempDir;

use super::zips::zipped;
use crate::input::program::Folder;
use crate::screens::window::{Window, home_with};

fn home_with_adventures(names: &[&str]) -> TempDir {
    let home = home_with("hints: false");
    let folder = home.path().join("adventures");
    fs::create_dir(&folder).unwrap();
    for name in names {
        let manifest = format!(r#"(name: "The {name}", author: "Ada", about: "Damp.")"#);
        let zip = zipped([("adventure.ron", &*manifest), ("maps/lawn.map", "@....")]);
        fs::write(folder.join(format!("{name}.zip")), zip).unwrap();
    }
    home
}

fn title(home: TempDir) -> Window {
    Window::open(home, Launch::default(), Next::Title)
}

#[test]
fn an_installed_adventure_is_played_from_the_title_and_continued() {
    let window = title(home_with_adventures(&["Well"])).shows("The Well").shows("By Ada. Damp.");
    let mut window = window.keys("1").shows("Lawn").keys("l l");
    window.driver.app.close();
    let window = title(window.home).shows("The Well: ").keys("1").shows("New game");
    window.keys("Enter").expect("player.x == 2");
}

#[test]
fn a_long_description_is_shown_whole_while_its_row_is_chosen() {
    let home = home_with_adventures(&[]);
    let about =
        "A well has gone dry. Somebody must climb down it, and ask the frogs what they know.";
    let manifest = format!(r#"(about: "{about}")"#);
    let zip = zipped([("adventure.ron", &*manifest), ("maps/lawn.map", "@....")]);
    fs::write(home.path().join("adventures/well.zip"), zip).unwrap();
    let window = title(home).shows("A well has gone dry.").lacks("frogs");
    window.keys("Down Down Down").shows("frogs").shows("know.");
}

#[test]
fn an_adventure_does_not_take_continue_from_the_campaign() {
    let mut campaign =
        Window::open(home_with_adventures(&["Well"]), Launch::default(), Next::Quick);
    campaign.driver.app.close();
    let mut adventure = title(campaign.home).keys("1 l");
    adventure.driver.app.close();
    title(adventure.home).shows("The campaign: ").shows("The Well: ");
}

#[test]
fn many_adventures_get_a_list_and_a_broken_one_says_why() {
    let home = home_with_adventures(&["Attic", "Barn", "Well"]);
    fs::write(home.path().join("adventures/torn.zip"), "PK").unwrap();
    let window = title(home).shows("The Barn").lacks("The Well").shows("Exit").keys("m");
    window.shows("The Well").choose("torn").shows("cannot be read as a zip");
}

#[test]
fn an_installed_adventure_plays_by_its_name() {
    let folder = Folder::with(&[
        ("home/adventures/well/adventure.ron", "(name: \"Deep\")"),
        ("home/adventures/well/lawn.map", "@.."),
        ("home/adventures/well/tests/start.script", "expect map == lawn"),
    ]);
    assert_eq!(folder.run("check deep", "").status, 0);
    assert!(folder.run("test well", "").out.ends_with("1 passed, 0 failed.\n"));
    assert_eq!(folder.last_state("--adventure Well", "")["map"], "lawn");
    assert!(folder.run("deep --plain", "e\nquit").out.contains("Lawn, on dirt at 0,0"));
    let again = folder.run("well --plain", "continue\nquit").out;
    assert!(again.contains("Lawn, on dirt at 1,0"), "{again}");
}
