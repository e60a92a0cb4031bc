//! The map's glyphs, colours and hints.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::style::Color;

use super::hints::{Hints, with_keys};
use super::{light, tiles};
use crate::content::{
    CapabilitySpec, Content, Cycle, Definitions, Look, MapPlan, Side, Thing, TileFlags,
};
use crate::engine::game::Game;
use crate::ui::keys::{Intent, Keymap};
use crate::ui::theme;

/// All that can be met on a map, and whether each is a creature or a hazard.
fn things_on(content: &Definitions, plan: &MapPlan) -> BTreeMap<&'static str, (Look, bool)> {
    let mut things = BTreeMap::new();
    let mut items = vec![content.rules.currency];
    let party = content.creatures.iter().filter(|(_, def)| def.side == Side::Party);
    let mut creatures: Vec<_> = party.map(|(id, _)| id).collect();
    // A calling's henchman is met only in a run.
    creatures.retain(|id| content.callings.values().all(|it| !it.henchmen.contains(id)));
    for placement in plan.everything_drawn() {
        match placement.thing {
            Thing::Creature(kind) => creatures.push(kind),
            Thing::Item(item, _) | Thing::Affixed(item, _) => items.push(item),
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
fn with_unicode_no_item_or_spawner_looks_like_a_creature() {
    let content = Content::builtin().unwrap().0;
    let mut looks = Vec::from_iter(content.items.iter().map(|(id, def)| (id.as_str(), &def.look)));
    for map in content.map_ids() {
        for terrain in &content.outline(map).unwrap().terrains {
            if terrain.capabilities.iter().any(|it| matches!(it, CapabilitySpec::Spawner(_))) {
                looks.push((terrain.ground.as_str(), &content.grounds[terrain.ground].look));
            }
        }
    }
    for (id, look) in looks {
        let symbol = look.character(false);
        let is_shared =
            content.creatures.iter().any(|(_, def)| def.look.character(false) == symbol);
        assert!(!symbol.is_ascii_alphanumeric() && !is_shared, "{id} is drawn as {symbol}");
    }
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
