//! Shops, services, the party and the town's picture.

use super::{HIRED, KIT, Window, realm};
use crate::content::{Content, Talent};
use crate::engine::game::Game;
use crate::engine::rules::combat::defeat;
use crate::engine::rules::party::growth::Lesson;
use crate::engine::rules::{Context, party};
use crate::engine::world::{Cause, Dice, Stance};
use crate::text::character::lesson;
use crate::ui::keys::KeyCode;

#[test]
fn the_armoury_buys_sells_and_upgrades_at_the_prices_shown() {
    let shop = || realm("@R", KIT).press("Enter Enter");
    shop().press("Down Down").shows("Buy for 540").press("Enter").expect("player.runes == 460");
    shop().press("Left").shows("Sell for 110").press("Enter").expect("player.runes == 1110");
    let smithy = shop().click("Upgrades").press("End").shows("AC: 20 to 30");
    smithy.press("Enter").expect("player.runes == 910").expect("player.ac == 30");
}

#[test]
fn the_temple_heals_whoever_is_chosen_and_revives_the_fallen() {
    let setup = format!(
        "{HIRED} \n debug kill t_bo \n debug set player.hp 50 \n debug set player.runes 200"
    );
    let temple = realm("..@N\n...P", &setup).press("Enter").choose("priest");
    let healed = temple.press("Enter").expect("player.hp == 90");
    let other = healed.press("Left Down Enter").shows("Spells for Ada").press("Enter");
    let revived = other.expect("player.hp == 90").press("Left Down Enter");
    revived.expect("player.runes == 90").shows("120/120");
}

#[test]
fn the_tavern_hires_asks_before_it_dismisses_and_lets_a_bed() {
    let hired = realm("..@N", KIT).press("Enter Enter Enter").expect("player.runes == 730");
    let kept = hired.press("Left Down Enter Enter").shows("Henchmen 1/2");
    let alone = kept.press("Enter y").shows("Henchmen 0/2");
    alone.press("Right").choose("Rest in a bed").expect("player.hp == 150");
}

#[test]
fn training_spends_points_until_there_are_too_few() {
    let hall = realm("@X", "debug set player.training 5").press("Enter Enter");
    let trained = hall.press("Left Enter Enter Enter").expect("player.strength == 22");
    trained.press("Right Down Enter").expect("player.melee == 1").shows("Training points: 0");
}

#[test]
fn a_lesson_shows_when_it_would_first_tell() {
    let window = realm("@X", &format!("{KIT} \n wield broadsword"));
    let outlook = |talent| lesson::outlook(window.0.session.view(), Lesson::Talent(talent));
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

#[test]
fn a_letter_pressed_once_too_often_sells_and_stashes_nothing_else() {
    let shop = realm("@R", KIT).press("Enter Enter Left b b b");
    shop.expect("player.runes == 1110").expect("item t_nut");
    realm("@z", KIT).press("Right b b b").expect("no item t_boots").expect("item t_nut");
}

#[test]
fn what_is_worn_is_sold_only_after_a_question_and_the_shop_stays_open() {
    let asked = || realm("@R", KIT).press("Enter Enter Left End Enter").shows("using the iron cap");
    asked().press("Enter").expect("player.ac == 20").shows("Your pack");
    asked().press("y").expect("no item t_cap").shows("Your pack");
}

#[test]
fn a_rest_says_who_can_raise_the_fallen() {
    let mut game = realm("..@N", &format!("{HIRED} \n debug kill t_bo")).0.session.game().clone();
    let told = |game: &mut Game| format!("{:?}", game.run("rest").unwrap().events);
    assert!(told(&mut game).contains("No rest wakes Bo."));
    game.run("dismiss t_bo").unwrap();
    assert!(!told(&mut game).contains("No rest wakes"));
}

#[test]
fn a_henchman_who_falls_on_guard_is_no_longer_guarding() {
    let game = realm("..@N", HIRED).0.session.game().clone();
    let content = game.view().content;
    let mut world = game.view().world.clone();
    let id = world.party.members[0];
    world.map.actors[id].is_guarding = true;
    let dice = &mut Dice::new(0);
    let events = &mut Vec::new();
    defeat::fall(&mut Context { content, world: &mut world, dice, events }, id, Cause::Decree);
    assert!(!world.anyone(id).unwrap().is_guarding);
}

#[test]
fn a_question_asked_across_a_counter_can_be_answered() {
    realm("@X", "").press("Enter Enter Enter").choose("Never.").expect("flag t_said");
}

#[test]
fn orders_go_to_one_henchman_or_to_all() {
    let stances = |window: Window| {
        Vec::from_iter(window.0.session.view().world.henchmen().map(party::stance))
    };
    let company = || realm("..@N", HIRED);
    assert_eq!(stances(company().press("p Right Up Enter")), [Stance::Follow, Stance::Passive]);
    assert_eq!(stances(company().press("p").click("Hold")), [Stance::Hold, Stance::Follow]);
    assert_eq!(
        stances(company().press("Enter").choose("an order").choose("Charge")),
        [Stance::Charge; 2]
    );
}

#[test]
fn every_hotspot_of_the_campaign_is_walked_to_on_a_first_visit() {
    let campaign = Content::builtin().unwrap();
    assert!(campaign.0.vistas.iter().any(|(_, vista)| vista.hotspots.len() >= 8));
    for (map, vista) in campaign.0.vistas.iter() {
        let content = Content::builder().start(map.as_str()).build().unwrap();
        for hotspot in &vista.hotspots {
            let mut by_key = Window::begin(&content, "").press("Tab");
            by_key.0.press(KeyCode::Char(hotspot.key.unwrap()).into());
            let plaque = format!("{} {}", hotspot.key.unwrap(), hotspot.name);
            let by_click = Window::begin(&content, "").press("Tab").click(&plaque);
            let view = by_key.0.session.view();
            let map = &view.world.map;
            let seek = hotspot.seek;
            let is_it = |pos| {
                map.actor_at(pos).is_some_and(|it| it.kind == seek.cast())
                    || map.terrain(pos).is_some_and(|it| it.ground == seek.cast())
                    || map.plan().marked(seek.cast()).any(|it| it == pos)
            };
            assert!(view.world.player().pos.within_reach().any(is_it), "{}", hotspot.name);
            assert_eq!(by_click.0.session.game().hash(), by_key.0.session.game().hash());
        }
    }
}

#[test]
fn arrows_reach_every_hotspot() {
    let town = Content::builder().start("town").build().unwrap();
    let chosen = |keys: &str| {
        let text = Window::begin(&town, "").press(&format!("Tab {keys}")).text();
        text.split_once('<').and_then(|(it, _)| it.rsplit_once('>')).unwrap().1.to_owned()
    };
    let mut reached = vec![chosen("")];
    let mut routes = std::collections::VecDeque::from([String::new()]);
    while let Some(route) = routes.pop_front() {
        for route in ["Up", "Down", "Left", "Right"].map(|key| format!("{route} {key}")) {
            let name = chosen(&route);
            if !reached.contains(&name) {
                reached.push(name);
                routes.push_back(route);
            }
        }
    }
    assert_eq!(reached.len(), town.0.vistas[town.0.start].hotspots.len(), "{reached:?}");
}
