//! The Realm's screens, on goods and people of their own, so that tuning the campaign moves nothing.

mod aiming;
mod gear;
mod looks;
mod places;
mod town;
mod ways;

use ratatui::layout::Position;

use super::keys::{Chord, Gesture, Pointer};
use super::screens::play::Play;
use super::session::Session;
use super::snapshots::Window;
use crate::content::Content;
use crate::engine::game::Game;

const ITEMS: &str = r#"{
    "t_cap": (name: "iron cap", look: (glyph: ']', colour: "steel"), about: "Dented.", value: 100,
        weight: 4, armour: (slot: Head, ac: 2), upgrade: Armour(ac: 1, most: 2)),
    "t_boots": (name: "pair of hare boots", look: (glyph: ']'), value: 200, weight: 2,
        armour: (slot: Feet, ac: 1), magic: (talents: {Speed: 5}, wards: ["t_woe"])),
    "t_shield": (name: "round shield", look: (glyph: '0'), value: 60,
        armour: (slot: OffHand, ac: 3, block: 20)),
    "t_bow": (name: "short bow", look: (glyph: '}'), value: 300,
        weapon: (damage: 40, hit: 100, range: 5, two_handed: true, time: 80)),
    "t_wand": (name: "ash wand", look: (glyph: '|'), wand: (spell: "t_bolt")),
    "t_balm": (name: "balm wand", look: (glyph: '|'), wand: (spell: "t_mend")),
    "t_lamp": (name: "lamp", look: (glyph: '{'), lantern: (aura: 2, beam: 7)),
    "t_sack": (name: "sack", look: (glyph: '{'), value: 20, bag: 3),
    "t_nut": (name: "nut", look: (glyph: 'u'), value: 4, stack: 5, effects: [Hp(10)]),
    "t_toadstool": (name: "toadstool", look: (glyph: 'u'), effects: [Afflict("t_woe")]),
}"#;

const CREATURES: &str = r#"{
    "t_smith": (name: "smith", look: (glyph: 'R'), side: Neutral, hp: 9, about: "Sooty."),
    "t_priest": (name: "priest", look: (glyph: 'P'), side: Neutral, hp: 9),
    "t_host": (name: "host", look: (glyph: 'N'), side: Neutral, hp: 9),
    "t_coach": (name: "coach", look: (glyph: 'X'), side: Neutral, hp: 9),
    "t_ada": (name: "Ada", title: "the Bold", proper: true, look: (glyph: '2'), side: Party,
        hp: 80, damage: 20, hit: 70, kit: [(item: "t_cap")], behaviours: [Escort]),
    "t_bo": (name: "Bo", proper: true, look: (glyph: '3'), side: Party, levels: (3, 3),
        hp: 120, damage: 30, hit: 70, behaviours: [Escort]),
    "t_butt": (name: "straw butt", look: (glyph: 'q'), hp: 100, exp: 100),
}"#;

const SHOPS: &str = r#"{
    "t_smith": (buys_anything: true, improves: 50, shelves: [(items: ["t_cap", "t_boots", "t_bow"])]),
    "t_priest": (spells: [(spell: "t_mend", price: 10)], revives: 30),
    "t_host": (hires: ["t_ada", "t_bo"], bed: 10),
    "t_coach": (trains: true),
}"#;

const TALK: &str = r#"{
    "t_coach": [(id: "t_ask", text: "Ready?", choices: [(text: "Never.", effects: [SetFlag("t_said")])])],
}"#;

const LEGEND: &str = r#"legend: {
    'R': (actor: "t_smith"), 'P': (actor: "t_priest"), 'N': (actor: "t_host"), 'X': (actor: "t_coach"),
    'q': (actor: "t_butt"), 'z': (ground: "stash"), 'b': (ground: "bed"), 'c': (ground: "chasm"),
    'o': (ground: "rocks", capabilities: [Search(effects: [Give(item: "t_nut")])]),
}"#;

const KIT: &str = "debug give broadsword \n debug give t_boots \n \
    debug give t_nut 7 \n debug give t_sack \n debug give t_shield \n debug give old_key \n \
    debug give t_cap \n wear t_cap \n debug set player.runes 1000 \n debug set player.hp 90";

const HIRED: &str = "debug set player.runes 1540 \n hire 1 \n hire 1";

/// `grid` may begin with fields of the map's header, before a `;`.
fn realm(grid: &str, setup: &str) -> Window {
    let (header, grid) = grid.split_once(';').unwrap_or(("town: true,", grid));
    let files = [
        ("items", ITEMS),
        ("creatures", CREATURES),
        ("shops", SHOPS),
        ("talk", TALK),
        ("statuses", r#"{"t_woe": (name: "woeful", ailment: true, turns: 9, healing: 50)}"#),
        (
            "skills",
            r#"{"t_hop": (name: "Hop", stamina: 10, technique: Leap(range: 3, leaps: 1), known_when: Flag("t_hop"))}"#,
        ),
        (
            "spells",
            r#"{"t_bolt": (name: "Bolt", mp: 4, range: 6, effects: [Harm(30)]),
            "t_mend": (name: "Mend", mp: 3, effects: [Hp(40)])}"#,
        ),
    ];
    let builder = Content::builder().map("yard", format!("({header} {LEGEND})\n---\n{grid}"));
    let builder = files
        .iter()
        .fold(builder, |it, (topic, text)| it.content(&format!("{topic}/test.ron"), text));
    Window::begin(&builder.start("yard").build().unwrap(), setup)
}

impl Window {
    fn begin(content: &Content, setup: &str) -> Self {
        let mut game = Game::new(content, 0).unwrap();
        game.run(setup).unwrap();
        Self(Play::new(Session::new(game)))
    }

    /// Keys by their names, with spaces between.
    fn press(mut self, keys: &str) -> Self {
        for name in keys.split_whitespace() {
            self.text();
            self.0.press(crossterm::event::KeyEvent::from(name.parse::<Chord>().unwrap()).into());
        }
        self
    }

    /// Where this text first stands on the screen.
    fn find(&mut self, wanted: &str) -> Position {
        let text = self.text();
        let column = |line: &str| Some(line[..line.find(wanted)?].chars().count() as u16);
        let found =
            (0..).zip(text.lines()).find_map(|(y, line)| Some(Position::new(column(line)?, y)));
        found.unwrap_or_else(|| panic!("no {wanted:?} in\n{text}"))
    }

    fn point(mut self, gestures: &[(Gesture, Position)]) -> Self {
        for &(gesture, at) in gestures {
            self.text();
            self.0.press(Pointer { gesture, at }.into());
        }
        self
    }

    fn click(mut self, on: &str) -> Self {
        let at = self.find(on);
        self.point(&[(Gesture::LeftClick, at), (Gesture::Release, at)])
    }

    fn drag(mut self, from: &str, to: &str) -> Self {
        let from = self.find(from);
        let to = self.find(to);
        self.point(&[(Gesture::LeftClick, from), (Gesture::Drag, to), (Gesture::Release, to)])
    }

    /// Walks down a list to the row with this text, and picks it.
    fn choose(mut self, row: &str) -> Self {
        for _ in 0..40 {
            let is_chosen =
                |line: &str| line.split_once("> ").is_some_and(|(_, it)| it.contains(row));
            if self.text().lines().any(is_chosen) {
                return self.press("Enter");
            }
            self = self.press("Down");
        }
        panic!("no row {row:?} in\n{}", self.text());
    }

    fn shows(mut self, wanted: &str) -> Self {
        self.find(wanted);
        self
    }

    fn lacks(mut self, unwanted: &str) -> Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in\n{text}");
        self
    }

    /// Checks what would follow `expect` in a script.
    #[track_caller]
    fn expect(self, claim: &str) -> Self {
        self.0.session.game().clone().run(&format!("expect {claim}")).unwrap();
        self
    }
}
