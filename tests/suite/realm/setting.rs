//! Small maps with the tests' own creatures and items on them.

use designborne::{Content, ContentBuilder, Game};
use serde_json::Value;

use crate::rules::trials::blows;
use crate::scene::{Scene, build, drawn};

const LEGEND: &str = r#"
    'D': (actor: "dummy"), 'g': (actor: "gnat"), 'b': (actor: "brute"), 'H': (actor: "chaser"),
    'C': (actor: "warden"), 'K': (actor: "tyrant"), 'S': (actor: "subject"), 'M': (actor: "merchant"),
    'Z': (ground: "bed"), 'X': (ground: "stash"), 'I': (ground: "post"), 'o': (ground: "rocks"),
    '!': (capabilities: [Hazard(damage: 10)]),
    '>': (ground: "gate", capabilities: [Gate(to: [(map: "beyond")])]),"#;

const STOCK: [(&str, &str); 6] = [
    ("creatures.ron", include_str!("stock/creatures.ron")),
    ("items.ron", include_str!("stock/items.ron")),
    ("shops.ron", include_str!("stock/shops.ron")),
    ("skills.ron", include_str!("stock/skills.ron")),
    ("spells.ron", include_str!("stock/spells.ron")),
    ("talk.ron", include_str!("stock/talk.ron")),
];

pub const HENCHMEN: [&str; 5] = ["ann", "bob", "cal", "dot", "eve"];
pub const AILMENTS: [&str; 5] = ["poison", "sick", "bleed", "heatstroke", "frostbite"];
const SLOTS: &str = "Head Body Arms Hands Waist Legs Feet";
const SPELLS: &str = "light_healing minor_healing major_healing complete_healing protection \
    super_damage speed burst hymn";

/// `junk_0` to `junk_9`, `head_piece` and so on with 3 AC, `poison_dose` and so on, and
/// `speed_rod` and so on.
fn items_in_series() -> String {
    let junk = (0..10).map(|nth| (format!("junk_{nth}"), String::new()));
    let pieces = SLOTS.split(' ').map(|slot| {
        let fields =
            format!("armour: (slot: {slot}, ac: 3), upgrade: Armour(ac: 1, most: 2), value: 10");
        (format!("{}_piece", slot.to_lowercase()), fields)
    });
    let doses = AILMENTS
        .map(|id| (format!("{id}_dose"), format!("lasting: true, effects: [Afflict({id:?})]")));
    let rods =
        SPELLS.split_whitespace().map(|id| (format!("{id}_rod"), format!("wand: (spell: {id:?})")));
    let entry = |(id, fields)| format!("{id:?}: (name: {id:?}, look: (glyph: '*'), {fields}),\n");
    format!("{{{}}}", junk.chain(pieces).chain(doses).chain(rods).map(entry).collect::<String>())
}

/// The built-in content with the tests' own on top.
pub fn stocked() -> ContentBuilder {
    let builder = Content::builder().content("items/series.ron", items_in_series());
    STOCK.iter().fold(builder, |builder, (name, text)| builder.content(name, text))
}

pub struct Setting {
    builder: ContentBuilder,
    header: String,
    legend: String,
    rows: String,
}

/// A map on which blows are traded tile by tile. Its `>` leads to a corridor called `beyond`.
pub fn grid(rows: &str) -> Setting {
    let back = "(legend: {'>': (ground: \"gate\", capabilities: [Gate(to: [(map: \"scene\")])])})";
    Setting {
        builder: stocked().map("beyond", format!("{back}\n---\n>@......")),
        header: String::new(),
        legend: LEGEND.to_owned(),
        rows: drawn(rows),
    }
}

/// A map on which a blow opens a battle.
pub fn overworld(rows: &str) -> Setting {
    grid(rows).header("combat: Battle")
}

impl Setting {
    pub fn header(self, field: &str) -> Self {
        Self { header: format!("{}{field}, ", self.header), ..self }
    }

    /// Adds a legend entry for the glyph `x`.
    pub fn x(self, fields: &str) -> Self {
        Self { legend: format!("{} 'x': ({fields}),", self.legend), ..self }
    }

    /// Defines the creature `subject`, drawn `S`.
    pub fn subject(self, fields: &str) -> Self {
        let def = format!("{{\"subject\": (name: \"subject\", look: (glyph: 'S'), {fields})}}");
        self.content("creatures/subject.ron", &def)
    }

    /// A `subject` of 1,000 HP whose blows deal 10 and never miss.
    pub fn behaving(self, behaviours: &str) -> Self {
        self.subject(&format!("hp: 1000, damage: 10, hit: 100, behaviours: [{behaviours}]"))
    }

    pub fn content(self, name: &str, text: &str) -> Self {
        Self { builder: self.builder.content(name, text), ..self }
    }

    pub fn map(self, id: &str, text: &str) -> Self {
        Self { builder: self.builder.map(id, drawn(text)), ..self }
    }

    pub fn build(self) -> Content {
        let text = format!("({}legend: {{{}}})\n---\n{}", self.header, self.legend, self.rows);
        build(self.builder.map("scene", text).start("scene"))
    }

    pub fn play(self) -> Scene {
        Scene::new(&self.build(), 0)
    }

    /// With a sword in hand that deals 100 and never misses.
    pub fn armed(self) -> Scene {
        let mut game = self.play();
        game.run("debug give sure_sword");
        game
    }
}

impl Scene {
    /// Sets figures of the player's: `"atk 5, strength 60"`.
    pub fn set(&mut self, figures: &str) {
        for figure in figures.split_terminator(", ") {
            self.run(&format!("debug set player.{figure}"));
        }
    }

    /// Hands over items: `"anvil 2, board"`.
    pub fn give(&mut self, items: &str) {
        for item in items.split_terminator(", ") {
            self.run(&format!("debug give {item}"));
        }
    }

    /// Fills so many cells of the pack.
    pub fn clutter(&mut self, cells: usize) {
        for nth in 0..cells {
            self.give(&format!("junk_{nth}"));
        }
    }

    /// Hires that many of `HENCHMEN`.
    pub fn enlist(&mut self, count: usize) {
        let width = self.state().width;
        let height = self.state().height;
        for who in &HENCHMEN[..count] {
            // The command needs a free tile, though the recruit appears by the player.
            let mut tiles = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
            assert!(
                tiles.any(|(x, y)| self.game.run(&format!("debug spawn {who} {x} {y}")).is_ok())
            );
        }
    }

    /// The damage of each blow by one kind, while these lines run.
    #[track_caller]
    pub fn blows(&mut self, lines: &str, by: &str) -> Vec<u64> {
        blows(&self.run(lines), by)
    }

    /// How many turns end while these lines run.
    #[track_caller]
    pub fn turns(&mut self, lines: &str) -> u64 {
        let before = self.game.turn();
        self.run(lines);
        self.game.turn() - before
    }

    /// A copy to try something on.
    pub fn fork(&self) -> Self {
        Self { game: self.game.clone() }
    }

    /// The same game, saved and loaded.
    pub fn reloaded(&self) -> Self {
        let loaded = Game::load(self.game.save(), Content::builder());
        Self { game: loaded.unwrap_or_else(|error| panic!("{error}")) }
    }

    pub fn in_battle(&self) -> bool {
        self.state().battle.on
    }

    /// The HP of each of one kind, oldest first.
    pub fn hp_of(&self, kind: &str) -> Vec<u32> {
        self.all(kind).iter().map(|actor| actor.hp).collect()
    }
}

/// One field of each event of one kind.
pub fn each<'a>(events: &'a [Value], name: &str, field: &str) -> Vec<&'a Value> {
    crate::scene::named(events, name).into_iter().map(|event| &event[field]).collect()
}
