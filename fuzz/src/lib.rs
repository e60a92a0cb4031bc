//! What every target does with whatever loads. A panic is a finding.

use std::fmt::Display;

use designborne::{Content, ContentBuilder, Game, Transcript};

/// Most built-in creatures, items and grounds, within a few steps of the start.
pub const YARD: &str = include_str!("../yard.map");

const COMMANDS: &str = "look\nstate\ntry take\ntry talk\ntry move e\ntry move s\ntry drink\n\
    try step broadsword\ntry take\ntry skill focus\ntry attack e\ntry use healing_vial\n\
    try buy healing_vial\ntry drop broadsword\ntry unlock\ntry move nw 2\ntry wait 3\ntry rest\n\
    try travel\ntry debug kill player\ntry move sw\nlook";

pub fn assert_printable(text: impl Display) {
    let text = text.to_string();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "unprintable: {text:?}");
}

pub fn accepted<T>(outcome: Result<T, impl Display>) -> Option<T> {
    outcome.map_err(assert_printable).ok()
}

pub fn begin(files: ContentBuilder) -> Option<Game> {
    accepted(Game::new(&accepted(files.build())?, 1))
}

pub fn assert_messages_printable(transcript: &Transcript) {
    for message in transcript.events.iter().filter_map(|event| event.message()) {
        assert_printable(message);
    }
}

pub fn play(game: &mut Game) {
    assert_survives_a_save(game);
    assert_messages_printable(&game.run(COMMANDS).expect("every command may be refused"));
    assert_survives_a_save(game);
}

pub fn assert_survives_a_save(game: &Game) {
    let save = game.save();
    let loaded = Game::load(&save, Content::builder()).expect("a fresh save loads");
    assert_eq!(loaded.hash(), game.hash(), "saved:\n{save}\nloaded:\n{}", loaded.save());
}
