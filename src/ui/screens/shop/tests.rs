//! The figures that a shop shows beside its goods and lessons.

use crate::content::{Content, Deal, ItemId, Talent};
use crate::engine::game::Game;
use crate::engine::rules::party::growth::Lesson;
use crate::engine::world::Stack;
use crate::text;
use crate::text::character::lesson;

const ITEMS: &str = r#"{
    "t_boots": (name: "pair of hare boots", look: (glyph: ']'), value: 200, weight: 2,
        armour: (slot: Feet, ac: 1), magic: (talents: {Speed: 5}, wards: ["t_woe"])),
    "t_bow": (name: "short bow", look: (glyph: '}'), value: 300,
        weapon: (damage: 40, hit: 100, range: 5, two_handed: true, time: 80)),
    "t_wand": (name: "ash wand", look: (glyph: '|'), wand: (spell: "t_bolt")),
    "t_nut": (name: "nut", look: (glyph: 'u'), value: 4, stack: 5, effects: [Hp(10)]),
    "t_toadstool": (name: "toadstool", look: (glyph: 'u'), effects: [Afflict("t_woe")]),
}"#;
const STATUSES: &str = r#"{"t_woe": (name: "woeful", ailment: true, turns: 9, healing: 50)}"#;
const SPELLS: &str = r#"{"t_bolt": (name: "Bolt", mp: 4, range: 6, effects: [Harm(30)])}"#;

fn game_after(setup: &str) -> Game {
    let content = Content::builder()
        .content("items/test.ron", ITEMS)
        .content("statuses/test.ron", STATUSES)
        .content("spells/test.ron", SPELLS)
        .map("yard", "@");
    let mut game = Game::new(&content.start("yard").build().unwrap(), 0).unwrap();
    game.run(setup).unwrap();
    game
}

#[test]
fn every_item_of_the_campaign_is_described_by_more_than_its_weight() {
    let game = game_after("");
    let view = game.view();
    for (id, def) in view.content.items.iter() {
        let is_useful = def.slot().is_some()
            || def.wand.is_some()
            || def.bag.is_some()
            || def.fitting.is_some();
        let summary = text::item_summary(view, &Stack::new(id, 1));
        assert!(!((is_useful || def.on_touch) && summary.is_empty()), "{id}");
    }
    let facts = |id| text::item_facts(view, &Stack::new(ItemId::new(id), 1)).join(" ");
    assert_eq!(facts("t_bow"), "40 damage at 100%. Two-handed, range 5, a blow takes 0.8 turns.");
    assert_eq!(facts("t_boots"), "AC 2, +5 speed. Worn on the feet. Is never woeful. Weight 2.");
    assert_eq!(facts("t_wand"), "Bolt, 4 MP: 30 damage, range 6.");
}

#[test]
fn a_remedy_says_what_an_ailment_leaves_of_it() {
    let summary = |setup| {
        let nut = Stack::new(ItemId::new("t_nut"), 1);
        text::item_summary(game_after(setup).view(), &nut)
    };
    assert_eq!(summary(""), "+10 HP");
    assert_eq!(summary("debug give t_toadstool \n use t_toadstool"), "+10 HP (5 while woeful)");
}

#[test]
fn deals_are_put_in_damage_a_turn_or_hp() {
    let game = game_after("debug give broadsword \n debug set player.hp 140");
    let view = game.view();
    let change = |deal, stack| text::changes(view, deal, &stack)[0].to_string();
    let one = |id| Stack::new(ItemId::new(id), 1);
    let sword = *view.world.player().pack.wielded().unwrap();
    assert_eq!(change(Deal::Buy, one("great_knife")), "Damage a turn: 88 to 52.5 (-35.5)");
    assert_eq!(change(Deal::Upgrade, sword), "Damage a turn: 88 to 96 (+8)");
    assert_eq!(change(Deal::Sell, sword), "Damage a turn: 88 to 12 (-76)");
    assert_eq!(change(Deal::Buy, one("healing_vial")), "HP: 140 to 150 (+10)");
    assert_eq!(change(Deal::Upgrade, one("healing_vial")), "HP: 15 to 120 (+105)");
}

#[test]
fn a_lesson_shows_when_it_would_first_tell() {
    let game = game_after("debug give broadsword \n wield broadsword");
    let outlook = |talent| lesson::outlook(game.view(), Lesson::Talent(talent));
    // 110 damage at 80%, then at 81%.
    assert_eq!(outlook(Talent::Melee), ["After 4 lessons, damage a turn 88 to 89.1 (+1.1)"]);
    assert_eq!(
        outlook(Talent::Strength),
        ["Damage a turn: 88 to 88.8 (+0.8)", "Carrying limit: 120 to 123 (+3)"]
    );
    assert_eq!(
        outlook(Talent::Charisma),
        ["Discount %: 10 to 10.5 (+0.5)", "After 20 lessons, henchmen 2 to 3 (+1)"]
    );
    assert!(outlook(Talent::Ranged).is_empty());
}
