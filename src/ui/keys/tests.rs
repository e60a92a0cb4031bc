use super::*;
use crate::content::{Fault, Source};
use crate::ui::settings::{Settings, parse};

fn read(text: &str) -> Result<Settings, Fault> {
    parse(&Source::decode("config.ron", text.as_bytes()).unwrap())
}

#[test]
fn every_usual_key_is_sound_and_has_one_meaning() {
    let usual = Keymap::default();
    for action in ACTIONS {
        for name in action.keys.split(' ') {
            assert_eq!(usual.intent(name.parse().unwrap()), Some(action.intent), "{name}");
        }
    }
}

#[test]
fn every_action_can_be_rebound_stored_and_read_again() {
    for action in ACTIONS {
        let mut settings = Settings::default();
        settings.keys.bind("x".parse().unwrap(), action.intent);
        settings.keys.bind("Ctrl+F12".parse().unwrap(), action.intent);
        assert_eq!(read(&ron::to_string(&settings).unwrap()).unwrap(), settings);
        settings.keys.restore(Intent::Look);
        settings.keys.restore(action.intent);
        assert_eq!(settings.keys, Keymap::default());
    }
}

#[test]
fn a_bad_binding_is_placed_and_explained() {
    for (keys, place, cause) in [
        (r#""tkae": ["t"]"#, ":2:1", r#"did you mean "take""#),
        (r#""take": ["Banana"]"#, ":2:10", r#"unknown key "Banana""#),
        (r#""take": ["t"], "look": ["t"]"#, ":2:25", r#"already the key for "take""#),
        (r#""take": ["t"], "take": []"#, ":2:16", "listed twice"),
        (r#""take": ["Ctrl+c"]"#, ":2:10", "kept by the terminal"),
        (r#""take": ["x"]"#, "config.ron:", r#""look" has lost "x" to "take""#),
    ] {
        let told = read(&format!("(keys: {{\n{keys}\n}})")).unwrap_err().to_string();
        assert!(told.contains(place) && told.contains(cause), "{told}");
    }
}

#[test]
fn two_actions_can_swap_keys() {
    let keys = read(r#"(keys: {"take": ["x"], "look": ["g"]})"#).unwrap().keys;
    assert_eq!((keys.name(Intent::Take), keys.name(Intent::Look)), ("x".into(), "g".into()));
}

#[test]
fn a_shortcut_gives_up_its_key_without_being_listed() {
    let keys = read(r#"(keys: {"take": ["t"]})"#).unwrap().keys;
    assert_eq!((keys.name(Intent::Take), keys.keys(Intent::Fire).count()), ("t".into(), 0));
}
