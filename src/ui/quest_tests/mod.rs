//! Battles, conversations, the journal and endings, on a small world of their own.

mod battles;
mod stories;
mod unread;

use std::sync::LazyLock;

use ratatui::layout::Position;

use super::Next;
use super::app::App;
use super::keys::{Gesture, Pointer};
use super::launch::Launch;
use super::screen_tests::{Window, assert_survives_any_size};
use super::terminal::MIN_SIZE;
use crate::content::Content;
use crate::engine::game::Game;
use crate::save::Home;

const WORLD: [(&str, &str); 7] = [
    ("creatures.ron", include_str!("../../../tests/moor/creatures.ron")),
    ("items.ron", include_str!("../../../tests/moor/items.ron")),
    ("portraits.ron", include_str!("../../../tests/moor/portraits.ron")),
    ("quests.ron", include_str!("../../../tests/moor/quests.ron")),
    ("scenes.ron", include_str!("../../../tests/moor/scenes.ron")),
    ("shops.ron", include_str!("../../../tests/moor/shops.ron")),
    ("talk.ron", include_str!("../../../tests/moor/talk.ron")),
];
const MOOR: &str = include_str!("../../../tests/moor/moor.map");

const THUGS: &str = "debug spawn thug 3 1 \n debug spawn thug 3 0";
const PARTY: &str = "debug set player.runes 9000 \n debug set player.charisma 100 \n repeat 2 hire \n \
                     debug give healing_vial 2 \n debug set player.hp 100";
const OX: &str = "debug spawn moor_ox 3 1";
const GROWN: &str = "debug spawn moor_ox 5 0 \n debug kill moor_ox \n \
                     debug spawn moor_ox 4 0 \n debug kill moor_ox";

/// A game that was saved after `setup`, and then loaded.
fn after(setup: &str) -> Window {
    after_with(setup, Launch::default())
}

fn after_with(setup: &str, launch: Launch) -> Window {
    configured(setup, launch, "")
}

fn configured(setup: &str, launch: Launch, options: &str) -> Window {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| {
        let world =
            WORLD.iter().fold(Content::builder(), |it, (name, text)| it.content(name, text));
        world.map("moor", MOOR).start("moor").build().unwrap()
    });
    let mut game = Game::new(&CONTENT, 0).unwrap();
    game.run(setup).unwrap();
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("setup.ron");
    std::fs::write(&path, game.save()).unwrap();
    std::fs::write(home.path().join("config.ron"), format!("(hints: false, {options})")).unwrap();
    let launch = Launch { no_sound: true, no_animation: true, ..launch };
    Window { app: App::new(Home::at(home.path().into()), launch, Next::Load(path)).unwrap(), home }
}

impl Window {
    fn rows_at(&mut self, width: u16, height: u16) -> Vec<String> {
        let cells: Vec<char> = self.draw(width, height).0.chars().collect();
        cells.chunks(width.into()).map(|row| String::from_iter(row).trim_end().to_owned()).collect()
    }

    fn page(&mut self) -> String {
        self.rows_at(MIN_SIZE.width, MIN_SIZE.height).join("\n")
    }

    #[track_caller]
    fn shows(mut self, text: &str) -> Self {
        let page = self.page();
        assert!(page.contains(text), "no {text:?} in:\n{page}");
        self
    }

    #[track_caller]
    fn lacks(mut self, text: &str) -> Self {
        let page = self.page();
        assert!(!page.contains(text), "{text:?} in:\n{page}");
        self
    }

    /// On the last place that shows `text`.
    #[track_caller]
    fn click(mut self, text: &str) -> Self {
        let rows = self.rows_at(MIN_SIZE.width, MIN_SIZE.height);
        let place = |(y, row): (usize, &String)| {
            Some(Position::new(row[..row.find(text)?].chars().count() as u16, y as u16))
        };
        let at = rows.iter().enumerate().rev().find_map(place).expect(text);
        self.press(Pointer { gesture: Gesture::LeftClick, at }.into());
        self
    }

    /// Quits, starts the program again and picks Continue.
    fn resumed(mut self) -> Self {
        self.app.close();
        let home = Home::at(self.home.path().into());
        let launch = Launch { no_sound: true, ..Launch::default() };
        Self { app: App::new(home, launch, Next::Title).unwrap(), ..self }.keys("c")
    }
}

/// Each with its name, and text that shows it.
fn screens() -> Vec<(&'static str, &'static str, Window)> {
    let party = format!("{PARTY} \n {THUGS} \n attack e");
    let doomed = format!("{OX} \n debug set player.hp 1 \n attack e");
    vec![
        ("battle", "Turns:", after(&party)),
        ("battle_items", "Healing vial", after(&party).keys("i")),
        ("heavy_blow", "heavy blow", after(&format!("{OX} \n attack e")).keys("f")),
        ("victory", "Victory", after(&party).keys("f")),
        (
            "game_over",
            "GAME OVER",
            after_with(&doomed, Launch { permadeath: true, ..Launch::default() }).keys("a y a a"),
        ),
        ("conversation", "Will you", after("").keys("Left")),
        ("challenge", "Give battle", after(OX).keys("Right")),
        ("journal", "Next:", after("talk w \n choose 1").keys("q")),
        ("bestiary", "hedges", after(&format!("{THUGS} \n fight thug")).keys("Q")),
        ("level", "Choose how", after(GROWN).keys("r")),
        ("book", "Of Moors", after("debug give moor_book").keys("F1")),
        ("epilogue", "The ox is", after("debug flag ox_calmed \n talk w").keys("a")),
    ]
}

#[test]
fn each_screen_looks_as_it_did_and_survives_any_size() {
    for (name, sign, window) in screens() {
        let mut window = window.shows(sign);
        // The summary's path differs from run to run, and the count of creatures with the campaign.
        let page = window.page();
        let lines = page.lines().take_while(|line| !line.contains("The summary is in"));
        let lines: Vec<&str> = lines.filter(|line| !line.ends_with(" met │")).collect();
        insta::assert_snapshot!(name, lines.join("\n"));
        if name == "battle" {
            insta::assert_snapshot!("battle_wide", window.rows_at(120, 40).join("\n"));
        }
        assert_survives_any_size(sign, &mut window);
    }
}

#[test]
fn a_face_shows_without_colour_and_in_ascii() {
    use ratatui::layout::Rect;

    use super::widgets::portrait;
    use ratatui::buffer::Buffer;

    let game = Game::new(&Content::builtin().unwrap(), 0).unwrap();
    let face = |is_ascii, beat| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, portrait::WIDTH, portrait::HEIGHT));
        crate::ui::canvas::test_draw(&mut buffer, |frame, ctx| {
            ctx.depth = crate::ui::terminal::Depth::None;
            ctx.beat = beat;
            std::sync::Arc::make_mut(&mut ctx.settings).ascii = is_ascii;
            let face = portrait::Face {
                view: game.view(),
                kind: game.view().world.player().kind,
                wash: None,
            };
            frame.render_stateful_widget(face, frame.area(), ctx);
        });
        let rows = buffer.content.chunks(portrait::WIDTH.into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"]).collect::<String>())
            .collect::<String>()
    };
    assert!(face(true, 0).is_ascii());
    assert_ne!(face(false, 0), face(false, 8), "the second frame comes on the ninth beat");
    insta::assert_snapshot!("face", face(false, 0) + &face(true, 0));
}
