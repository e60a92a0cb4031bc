use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::text::journal;
use crate::ui::Frame;
use crate::ui::settings::Settings;
use crate::ui::terminal::Depth;
use crate::ui::widgets::portrait;
use crate::{Content, Game};

#[test]
fn a_face_shows_without_colour_and_in_ascii() {
    let game = Game::new(&Content::builtin().unwrap(), 0).unwrap();
    let face = |is_ascii, beat| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, portrait::WIDTH, portrait::HEIGHT));
        let mut settings = Settings::default();
        settings.ascii = is_ascii;
        let area = buffer.area;
        let mut frame = Frame::new(&mut buffer, &settings, Depth::None);
        frame.beat = beat;
        let view = game.view();
        portrait::Face { view, kind: view.world.player().kind, wash: None }.draw(&mut frame, area);
        let rows = buffer.content.chunks(portrait::WIDTH.into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"]).collect::<String>())
            .collect::<String>()
    };
    assert!(face(true, 0).is_ascii());
    assert_ne!(face(false, 0), face(false, 8), "the second frame comes on the ninth beat");
    insta::assert_snapshot!("face", face(false, 0) + &face(true, 0));
}

#[test]
fn the_journal_shows_as_done_the_quest_that_wins_the_game() {
    let quest = r#"{"t_ask": (name: "Ask", about: "Far.", side: true, begins: Flag("t_go"), steps: [
        (text: "Ask the sage.", until: Flag("t_chosen")),
    ])}"#;
    let talk = r#"{"t_sage": [(id: "t_choice", text: "Well?", choices: [
        (text: "End it.", effects: [SetFlag("t_chosen"), Win]),
    ])]}"#;
    let sage = r#"{"t_sage": (name: "sage", look: (glyph: 'S'), side: Neutral, hp: 9)}"#;
    let content = Content::builder()
        .content("quests/test.ron", quest)
        .content("talk/test.ron", talk)
        .content("creatures/test.ron", sage)
        .map("t_loft", "(legend: {'S': (actor: \"t_sage\")})\n---\n@S");
    let mut game = Game::new(&content.start("t_loft").build().unwrap(), 0).unwrap();
    game.run("debug flag t_go \n talk e \n choose 1").unwrap();
    let entries = journal::entries(game.view());
    let entry = entries.iter().find(|entry| entry.name == "Ask").unwrap();
    assert_eq!((entry.standing, entry.done.len()), ("done", 1));
    assert!(game.view().has_finished(entry.id));
}
