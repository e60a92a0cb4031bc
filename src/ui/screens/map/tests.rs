//! What the map screen shows, read as a player would read it.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::hints::{Hints, with_keys};
use super::{light, tiles};
use crate::content::{
    CapabilitySpec, Content, Cycle, Definitions, Look, MapPlan, Side, Thing, TileFlags,
};
use crate::engine::game::Game;
use crate::ui::keys::{Intent, KeyCode, Keymap};
use crate::ui::screens::play::Play;
use crate::ui::session::Session;
use crate::ui::theme;
use ratatui::buffer::Buffer;

struct Screen {
    play: Play,
    buffer: Buffer,
    cursor: Position,
    is_ascii: bool,
}

impl Screen {
    fn on(map: &str, setup: &str) -> Self {
        let content = Content::builder().map("yard", map).start("yard").build().unwrap();
        let mut game = Game::new(&content, 0).unwrap();
        game.run(setup).unwrap();
        let play = Play::new(Session::new(game));
        let buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        Self { play, buffer, cursor: Position::ORIGIN, is_ascii: false }
    }

    /// The screen after these keys, with runs of spaces and panel borders as one space.
    fn after(&mut self, keys: &str) -> String {
        for key in keys.chars() {
            self.draw();
            self.play.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }.into());
        }
        self.draw();
        let rows = self.buffer.content.chunks(80);
        let text: String =
            rows.flat_map(|row| row.iter().map(|it| it.symbol()).chain([" "])).collect();
        text.replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn draw(&mut self) {
        self.cursor = crate::ui::canvas::test_draw(&mut self.buffer, |frame, ctx| {
            std::sync::Arc::make_mut(&mut ctx.settings).ascii = self.is_ascii;
            self.play.draw(frame, ctx)
        });
    }

    fn under_cursor(&mut self, keys: &str) -> &str {
        self.after(keys);
        self.buffer[self.cursor].symbol()
    }
}

/// All that can be met on a map, and whether each is a creature or a hazard.
fn things_on(content: &Definitions, plan: &MapPlan) -> BTreeMap<&'static str, (Look, bool)> {
    let mut things = BTreeMap::new();
    let mut items = vec![content.rules.currency];
    let party = content.creatures.iter().filter(|(_, def)| def.side == Side::Party);
    let mut creatures: Vec<_> = party.map(|(id, _)| id).collect();
    for placement in plan.everything_drawn() {
        match placement.thing {
            Thing::Creature(kind) => creatures.push(kind),
            Thing::Item(item, _) => items.push(item),
        }
    }
    for terrain in &plan.terrains {
        let is_hazard =
            terrain.tile_flags.intersects(TileFlags::DEADLY | TileFlags::TICKS | TileFlags::HAZARD);
        let look = content.grounds[terrain.ground].look.clone();
        things.entry(terrain.ground.as_str()).or_insert((look, false)).1 |= is_hazard;
        creatures.extend(terrain.capabilities.iter().filter_map(|it| match it {
            CapabilitySpec::Spawner(spawner) => Some(spawner.creature),
            _ => None,
        }));
    }
    items.extend(creatures.iter().flat_map(|&it| &content.creatures[it].drops).map(|it| it.item));
    things.extend(items.iter().map(|&it| (it.as_str(), (content.items[it].look.clone(), false))));
    things.extend(
        creatures.iter().map(|&it| (it.as_str(), (content.creatures[it].look.clone(), true))),
    );
    things
}

/// The characters that its frames bring in.
fn changes(cycle: Option<&Cycle>, is_ascii: bool) -> BTreeSet<char> {
    cycle.iter().flat_map(|it| &it.frames).filter_map(|it| it.character(is_ascii)).collect()
}

#[test]
fn without_colour_every_creature_and_hazard_has_a_character_to_itself_on_its_map() {
    let content = Content::builtin().unwrap().0;
    let mut clashes = BTreeSet::new();
    for map in content.map_ids() {
        let things = things_on(&content, content.outline(map).unwrap());
        assert!(things.len() > 5, "{map}");
        for (is_ascii, reach) in [(true, 'x'), (false, tiles::DEADLY)] {
            let mut users =
                BTreeMap::from([(reach, vec!["reach"]), (light::RAINDROP, vec!["rain"])]);
            let phases = content.climates.iter().flat_map(|(_, climate)| &climate.phases);
            for drop in phases.flat_map(|it| changes(it.motion.as_ref(), is_ascii)) {
                users.entry(drop).or_default().push("rain");
            }
            for (id, (look, is_vital)) in &things {
                assert!(look.character(true).is_ascii(), "{id}");
                let changes = changes(look.motion.as_deref(), is_ascii);
                assert!(changes.is_empty() || !is_vital, "{id} must keep its character");
                for glyph in changes.into_iter().chain([look.character(is_ascii)]) {
                    users.entry(glyph).or_default().push(id);
                }
            }
            let vital = things.values().filter(|(_, matters)| *matters);
            let sharers =
                vital.map(|(look, _)| look.character(is_ascii)).map(|it| (it, &users[&it]));
            clashes.extend(sharers.filter(|it| it.1.len() > 1).map(|it| format!("{map}: {it:?}")));
        }
    }
    assert!(clashes.is_empty(), "{}", Vec::from_iter(clashes).join("\n"));
}

#[test]
fn deadly_reach_is_marked_by_more_than_colour() {
    let field = ".....\n@..?.\n....*";
    let mut screen = Screen::on(field, "");
    assert_eq!(screen.after("").matches(tiles::DEADLY).count(), 7);
    let reversed =
        screen.buffer.content.iter().filter(|it| it.modifier.contains(Modifier::REVERSED));
    assert_eq!(reversed.map(|it| it.symbol()).collect::<String>(), "*");
    let sturdy = "debug set player.max_hp 251 \n debug set player.hp 251";
    assert!(!Screen::on(field, sturdy).after("").contains(tiles::DEADLY));
}

#[test]
fn look_cycles_from_enemies_to_things_and_takes_no_turn() {
    let mut screen = Screen::on("@B1..t+", "");
    let round: String = (0..6).map(|_| screen.under_cursor("x").to_owned()).collect();
    assert_eq!(round, "tB1+@t");
    let text = screen.after("");
    assert!(text.contains("You deal 15 damage at 80%: 7 blows"), "{text}");
    assert!(text.contains("It deals 30 damage at 50%: 5 blows"), "{text}");
    assert_eq!(screen.under_cursor("-"), "@");
    assert_eq!(screen.play.session.game().turn(), 0);
}

#[test]
fn look_scrolls_the_view_but_not_past_the_map() {
    let mut screen = Screen::on(&format!("@{}", ".".repeat(199)), "");
    assert_eq!((screen.under_cursor("xHH").to_owned(), screen.cursor.x), ("@".to_owned(), 0));
    let text = screen.after(&"L".repeat(30));
    assert!(text.contains("199 east") && text.contains("not seen"), "{text}");
    assert_eq!(screen.cursor.x, 53, "the map's last column is the pane's");
}

#[test]
fn a_script_looks_at_what_the_player_knows_and_no_more() {
    let content = Content::builder().map("yard", "@1.t#r").start("yard").build().unwrap();
    let mut session = Session::new(Game::new(&content, 0).unwrap());
    for (line, answer) in [
        ("look wandering_undead", "5 blows kill you, in about 10 tries"),
        ("look 1 0", "A broadsword, 1 east. 110 damage at 80%"),
        ("look wall", "Wall, 4 east"),
        ("look red_wolf", "You see nothing that answers"),
        ("look 5 0", "You have not seen that place"),
        ("look 9 9", "lies outside this map"),
    ] {
        session.sinks.log.begin_batch();
        session.run_line(line);
        let said = format!("{:?}", session.sinks.log.rows(2000, 1, false));
        assert!(said.contains(answer), "{line}: {said}");
    }
}

#[test]
fn a_death_is_recapped() {
    let kit = "debug give healing_vial 2 \n debug set player.runes 70";
    let text = Screen::on("=.@?", kit).after(&".y".repeat(5));
    for part in [
        "The living branch impales you for 250.",
        "Unused in your pack: 2 healing vials (+15 HP each).",
        "70 runes fell from your wallet",
        "2 east of the gate",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn with_no_landmark_the_runes_are_placed_by_the_way_in() {
    let text = Screen::on("@..+", "debug set player.runes 70").after("llly");
    assert!(text.contains("2 east of where you enter it"), "{text}");
}

#[test]
fn deals_are_put_in_damage_a_turn_or_hp() {
    use crate::content::{Deal, ItemId};
    let screen = Screen::on("@", "debug give broadsword \n debug set player.hp 140");
    let view = screen.play.session.view();
    let change = |deal, stack| crate::text::changes(view, deal, &stack)[0].to_string();
    let one = |id| crate::engine::world::Stack::new(ItemId::new(id), 1);
    let sword = *view.world.player().pack.wielded().unwrap();
    assert_eq!(change(Deal::Buy, one("great_knife")), "Damage a turn: 88 to 52.5 (-35.5)");
    assert_eq!(change(Deal::Upgrade, sword), "Damage a turn: 88 to 96 (+8)");
    assert_eq!(change(Deal::Sell, sword), "Damage a turn: 88 to 12 (-76)");
    assert_eq!(change(Deal::Buy, one("healing_vial")), "HP: 140 to 150 (+10)");
    assert_eq!(change(Deal::Upgrade, one("healing_vial")), "HP: 15 to 120 (+105)");
}

#[test]
fn hints_lead_to_the_gate_and_are_not_shown_in_the_next_game() {
    let home = tempfile::tempdir().unwrap();
    let content = Content::builtin().unwrap();
    let play = || {
        let mut hints = Hints::load(home.path().join("hints.txt"));
        let mut game = Game::new(&content, 0).unwrap();
        let mut shown = String::new();
        let steps = ["debug god on", "goto broadsword", "take"].into_iter().chain(["wait"; 8]);
        let steps = steps.chain(["debug give old_key"]);
        let walk = std::iter::repeat_n("try step burial_ground", 60);
        for step in steps.chain(walk).chain(["goto burial_ground\nunlock\ntravel"]) {
            game.run(step).unwrap();
            let hash = game.hash();
            shown += hints.current(game.view()).unwrap_or_default();
            assert_eq!(game.hash(), hash);
        }
        shown
    };
    let lessons =
        ["is a sword", "to take what", "road west", "needs a key", "road east", "to unlock it"];
    let first = play();
    let second = play();
    assert!(lessons.map(|it| first.find(it).expect(it)).is_sorted(), "{first}");
    assert!(lessons.iter().all(|it| !second.contains(it)), "{second}");
}

#[test]
fn no_hint_sends_a_veteran_to_the_first_gate() {
    let home = tempfile::tempdir().unwrap();
    let content = Content::builtin().unwrap();
    let is_sent = |setup: &str| {
        let mut game = Game::new(&content, 0).unwrap();
        game.run(&format!(
            "debug give old_key \n debug give broadsword \n wield broadsword \n {setup}"
        ))
        .unwrap();
        let mut hints = Hints::load(home.path().join("hints.txt"));
        hints.current(game.view()).is_some_and(|it| it.contains("gate"))
    };
    assert!(is_sent(""));
    assert!(!is_sent("debug flag abxervyer_defeated"));
}

#[test]
fn hints_name_the_keys_as_they_are_bound() {
    let mut keys = Keymap::default();
    for (id, hint) in Content::builtin().unwrap().0.hints.iter() {
        assert!(!with_keys(&hint.text, &keys).contains('{'), "{id} names no action");
    }
    keys.bind("t".parse().unwrap(), Intent::Take);
    assert_eq!(with_keys("Press {take}, {not} {this", &keys), "Press [t], {not} {this");
}

#[test]
fn rain_shows_while_it_falls() {
    let mut screen =
        Screen::on(&format!("(weather: \"watchers_moods\")\n---\n@{}", ".".repeat(20)), "");
    assert!(!screen.after("").contains(light::RAINDROP));
    assert!(screen.after("...").contains(light::RAINDROP));
}

#[test]
fn a_boss_has_a_bar_and_a_shrine_is_listed() {
    let map = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\nA@...Y";
    let mut screen = Screen::on(map, "");
    let text = screen.after("");
    assert!(text.contains("2000/2000") && text.contains("Ω shrine (cold)"), "{text}");
    screen.is_ascii = true;
    let text = screen.after("");
    assert!(text.contains("A shrine (cold)") && !text.contains('Ω'), "{text}");
}

#[test]
fn in_ascii_rules_and_pips_do_not_take_the_glyphs_of_things_that_look_like_them() {
    let mut screen = Screen::on("@...t", "");
    screen.is_ascii = true;
    let text = screen.after("");
    assert!(text.contains("────") && text.contains("####"), "{text}");
    assert!(!text.contains("____") && !text.contains("(((("), "{text}");
}

#[test]
fn a_panel_keeps_off_the_player() {
    let mut screen = Screen::on("@", "");
    screen.draw();
    let hero = screen.cursor;
    assert!(screen.after("i").contains("You carry nothing"));
    assert_eq!(screen.buffer[hero].symbol(), "@");
}

#[test]
fn the_colour_blind_palette_parts_red_from_green_by_blue() {
    // Red-green blindness leaves brightness, and the axis from yellow to blue.
    let blueness = |colour| match colour {
        Color::Rgb(red, green, blue) => i32::from(blue) - (i32::from(red) + i32::from(green)) / 2,
        _ => unreachable!(),
    };
    for (red, green) in [(theme::HARM, theme::GOOD), (theme::HEALTH, theme::STAMINA)] {
        let [red, green] = [red, green].map(|it| blueness(theme::for_colour_blind(it.fg.unwrap())));
        assert!(red < -100 && green > 100, "{red} {green}");
    }
}

#[test]
fn weather_counts_down_only_if_it_will_change() {
    let under = |climate| Screen::on(&format!("(weather: \"{climate}\")\n---\n@."), "").after("");
    assert!(under("watchers_moods").contains("Sunny for 3"));
    assert!(under("long_noon").contains("Noon turn 0"));
}
