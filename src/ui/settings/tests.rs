use std::fs;

use super::*;
use crate::ui::keys::Intent;

struct Desk(tempfile::TempDir);

impl Desk {
    fn with(config: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.path(), config).unwrap();
        desk
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("config.ron")
    }

    fn window(&self) -> Config {
        Config::read(self.path())
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }
}

fn bind(config: &mut Config, key: &str, intent: Intent) {
    config.change(|it| it.keys.bind(key.parse().unwrap(), intent)).unwrap();
}

#[test]
fn changing_an_option_changes_nothing_else_in_the_file() {
    for (before, after) in [
        ("// Mine.\n(\n  mouse: true, // Yes.\n)\n", "// Mine.\n(\n  mouse: false, // Yes.\n)\n"),
        (
            "(\r\n\thints: true // a, b)\r\n)",
            "(\r\n\thints: true, // a, b)\r\n\tmouse: false,\r\n)",
        ),
        ("(/* mouse: /* ( */ */ mouse : true)", "(/* mouse: /* ( */ */ mouse : false)"),
        (r#"(name: "a\", mouse: //")"#, r#"(name: "a\", mouse: //", mouse: false)"#),
        (r##"(name: r#"ë")"#)"##, r##"(name: r#"ë")"#, mouse: false)"##),
        ("#![enable(implicit_some)]\n()", "#![enable(implicit_some)]\n(mouse: false)"),
    ] {
        let desk = Desk::with(before);
        desk.window().change(|it| it.mouse = false).unwrap();
        assert_eq!(desk.text(), after);
    }
}

#[test]
fn changing_keys_keeps_the_comments_among_them() {
    let keys = "\"Wait\": [ // Far away.\n\"F12\"], // Slow.\n// The end.\n";
    let desk = Desk::with(&format!("(keys: {{\n{keys}}})"));
    let mut window = desk.window();
    let changes: [fn(&mut Settings); 3] = [
        |it| it.keys.bind("F11".parse().unwrap(), Intent::Wait),
        |it| it.keys.bind("F12".parse().unwrap(), Intent::Guard),
        |it| it.keys = Keymap::default(),
    ];
    for change in changes {
        window.change(change).unwrap();
        assert_eq!(desk.window().settings, window.settings, "{}", desk.text());
        for comment in ["// Far away.", "// Slow.", "// The end."] {
            assert_eq!(desk.text().matches(comment).count(), 1, "{}", desk.text());
        }
    }
}

#[test]
fn a_second_window_does_not_undo_the_first() {
    let desk = Desk::with("");
    let mut first = desk.window();
    let mut second = desk.window();
    first.change(|it| it.hints = false).unwrap();
    bind(&mut first, "F11", Intent::Wait);
    bind(&mut first, "F12", Intent::Wait);
    second.change(|it| it.name = "Zoë".into()).unwrap();
    bind(&mut second, "F12", Intent::Guard);

    let stored = desk.window().settings;
    let intent = |key: &str| stored.keys.intent(key.parse().unwrap());
    assert_eq!((stored.hints, &*stored.name), (false, "Zoë"));
    assert_eq!((intent("F11"), intent("F12")), (Some(Intent::Wait), Some(Intent::Guard)));
}

#[test]
fn what_a_flag_asked_for_is_not_stored() {
    let desk = Desk::with("()");
    let mut window = desk.window();
    window.settings.sound = false;
    window.change(|it| it.hints = false).unwrap();
    assert_eq!(desk.text(), "(hints: false)");
}

#[test]
fn a_file_that_gains_a_mistake_during_play_is_left_alone() {
    let desk = Desk::with("()");
    let mut window = desk.window();
    fs::write(desk.path(), "(hints: flase)").unwrap();
    assert!(window.change(|it| it.mouse = false).unwrap_err().contains("mistake"));
    assert_eq!((desk.text().as_str(), window.settings.mouse), ("(hints: flase)", false));
}
