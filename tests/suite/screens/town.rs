//! Shops, services, the party and the town's picture.

use designborne::testing::plaques;
use designborne::{Content, Game};

use super::window::Window;
use super::yard::{HIRED, KIT, yard};

#[test]
fn the_armoury_buys_sells_and_upgrades_at_the_prices_shown() {
    let shop = || yard("@R", KIT).keys("Enter Enter");
    shop().keys("Down Down").shows("Buy for 540").keys("Enter").expect("player.runes == 460");
    shop().keys("Left").shows("Sell for 110").keys("Enter").expect("player.runes == 1110");
    let smithy = shop().click("Upgrades").keys("End").shows("AC: 20 to 30");
    smithy.keys("Enter").expect("player.runes == 910").expect("player.ac == 30");
}

#[test]
fn the_temple_heals_whoever_is_chosen_and_revives_the_fallen() {
    let setup = format!(
        "{HIRED} \n debug kill t_bo \n debug set player.hp 50 \n debug set player.runes 200"
    );
    let temple = yard("..@N\n...P", &setup).keys("Enter").choose("priest");
    let healed = temple.keys("Enter").expect("player.hp == 90");
    let other = healed.keys("Left Down Enter").shows("Spells for Ada").keys("Enter");
    let revived = other.expect("player.hp == 90").keys("Left Down Enter");
    revived.expect("player.runes == 90").shows("120/120");
}

#[test]
fn the_tavern_hires_asks_before_it_dismisses_and_lets_a_bed() {
    let hired = yard("..@N", KIT).keys("Enter Enter Enter").expect("player.runes == 730");
    let kept = hired.keys("Left Down Enter Enter").shows("Henchmen 1/2");
    let alone = kept.keys("Enter y").shows("Henchmen 0/2");
    alone.keys("Right").choose("Rest in a bed").expect("player.hp == 150");
}

#[test]
fn training_spends_points_until_there_are_too_few() {
    let hall = yard("@X", "debug set player.training 5").keys("Enter Enter");
    let trained = hall.keys("Left Enter Enter Enter").expect("player.strength == 22");
    trained.keys("Right Down Enter").expect("player.melee == 1").shows("Training points: 0");
}

#[test]
fn a_letter_pressed_once_too_often_sells_and_stashes_nothing_else() {
    let shop = yard("@R", KIT).keys("Enter Enter Left b b b");
    shop.expect("player.runes == 1110").expect("item t_nut");
    yard("@z", KIT).keys("Right b b b").expect("no item t_boots").expect("item t_nut");
}

#[test]
fn what_is_worn_is_sold_only_after_a_question_and_the_shop_stays_open() {
    let asked = || yard("@R", KIT).keys("Enter Enter Left End Enter").shows("using the iron cap");
    asked().keys("Enter").expect("player.ac == 20").shows("Your pack");
    asked().keys("y").expect("no item t_cap").shows("Your pack");
}

#[test]
fn a_rest_says_who_can_raise_the_fallen() {
    let mut game = yard("..@N", &format!("{HIRED} \n debug kill t_bo")).game().clone();
    let told = |game: &mut Game| format!("{:?}", game.run("rest").unwrap().events);
    assert!(told(&mut game).contains("No rest wakes Bo."));
    game.run("dismiss t_bo").unwrap();
    assert!(!told(&mut game).contains("No rest wakes"));
}

#[test]
fn a_question_asked_across_a_counter_can_be_answered() {
    yard("@X", "").keys("Enter Enter Enter").choose("Never.").expect("flag t_said");
}

#[test]
fn orders_go_to_one_henchman_or_to_all() {
    let stances =
        |mut window: Window| Vec::from_iter(window.game().state().party.iter().map(|it| it.order));
    let company = || yard("..@N", HIRED);
    assert_eq!(stances(company().keys("p Right Up Enter")), ["follow", "passive"]);
    assert_eq!(stances(company().keys("p").click("Hold")), ["hold", "follow"]);
    assert_eq!(stances(company().keys("Enter").choose("an order").choose("Charge")), ["charge"; 2]);
}

#[test]
fn arrows_reach_every_hotspot() {
    let town = Content::builder().start("town").build().unwrap();
    let chosen = |keys: &str| {
        let text = Window::playing(&town, "").keys(&format!("Tab {keys}")).text();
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
    assert_eq!(reached.len(), plaques(&town).len(), "{reached:?}");
}

#[test]
fn a_hotspot_is_walked_to_by_its_key_and_by_a_click_alike() {
    let content = Content::builder().start("town").build().unwrap();
    for plaque in plaques(&content) {
        let picture = || Window::playing(&content, "").keys("Tab");
        let mut by_key = picture().keys(&plaque[..1]);
        let mut by_click = picture().click(&plaque);
        assert_eq!(by_click.game().hash(), by_key.game().hash(), "{plaque}");
    }
}

fn at_the_arts(points: u32) -> Window {
    let hall = yard("@X", &format!("debug set player.training {points}")).keys("Enter Enter");
    hall.choose("Learn arts")
}

#[test]
fn a_trainer_teaches_an_art_and_says_why_not_another() {
    let arts = at_the_arts(9).shows("[Bulwark]").shows("Hold your ground").shows("pushes 2 tiles");
    let arts =
        arts.keys("Enter").shows("You know it").shows("Training points: 1").shows("Known: 1/");
    let arts = arts.keys("End").shows("Learn Rebound before").keys("Enter").shows("Known: 1/");
    arts.click("Hunter").shows("Win before they arrive").keys("Esc").shows("Stats and HP");
}

#[test]
fn the_arts_are_read_from_the_character_sheet_but_not_learned_there() {
    let arts = yard("@", "debug set player.training 50 \n debug learn brace").keys("c a");
    let arts = arts.shows("known").shows("A trainer can teach it").keys("Enter");
    let mut arts = arts.shows("Training points: 50").shows("Known: 1/");
    arts.assert_survives("[Bulwark]", &[(80, 24), (81, 25), (300, 100)]);
}

#[test]
fn the_pages_list_the_arts_to_learn_and_those_known() {
    let mut game = yard("@X", "debug learn brace").game().clone();
    let mut page = |name| format!("{:?}", game.run(name).unwrap().events);
    let wares = page("wares");
    assert!(wares.contains("learn bash: Bash") && !wares.contains("learn brace"), "{wares}");
    assert!(page("character").contains("Arts: Brace (brace)."));
}

#[test]
fn the_party_screen_hands_over_gear_and_teaches_arts() {
    let setup = format!("{HIRED} \n debug give mail_shirt");
    let party = yard("..@N\n...P", &setup).keys("p g").choose("Give the mail shirt");
    let taught = party.expect("no item mail_shirt").keys("a").choose("Bash");
    taught.keys("a").shows("Knows 1 of 3, and has 27 training points");
}
