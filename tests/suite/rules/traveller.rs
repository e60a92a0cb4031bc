//! The traveller's prices and twists.

use super::trials::{assert_odds, many, trials};
use crate::scene::{named, scene};

/// The wallet and the number of `item` carried, after one deal.
type Outcome = (u32, u32);

#[track_caller]
fn assert_deal(deal: &str, item: &str, wallet: u32, odds: &[(Outcome, f64)]) {
    let held = u32::from(deal == "sell");
    let script =
        format!("debug set player.runes {wallet} \n debug give {item} {held} \n {deal} {item}");
    let outcomes = trials(many(), "@T", &script).map(|(game, events)| {
        let reported: i64 =
            named(&events, "trade").iter().filter_map(|it| it["runes"].as_i64()).sum();
        let left = game.player().runes;
        assert_eq!((reported, game.game.turn()), (i64::from(left) - i64::from(wallet), 1));
        (left, game.carried(item))
    });
    assert_odds(outcomes, odds);
}

#[test]
fn he_sells_at_his_prices_and_twists() {
    assert_deal("buy", "healing_vial", 1000, &[((900, 1), 75.0), ((850, 1), 25.0)]);
    assert_deal("buy", "refreshing_flask", 1000, &[((925, 1), 90.0), ((940, 1), 10.0)]);
    assert_deal("buy", "broadsword", 1000, &[((750, 1), 95.0), ((750, 0), 5.0)]);
    assert_deal("buy", "great_knife", 1000, &[((700, 1), 95.0), ((100, 1), 5.0)]);
}

#[test]
fn he_buys_at_his_prices_and_twists() {
    assert_deal("sell", "healing_vial", 0, &[((35, 0), 90.0), ((70, 0), 10.0)]);
    assert_deal("sell", "refreshing_flask", 0, &[((25, 0), 50.0), ((0, 0), 50.0)]);
    assert_deal("sell", "broadsword", 0, &[((100, 0), 100.0)]);
    assert_deal("sell", "great_knife", 1000, &[((1175, 0), 90.0), ((825, 0), 10.0)]);
    assert_deal("sell", "giant_hammer", 0, &[((250, 0), 100.0)]);
    assert_deal("sell", "bloodberry", 0, &[((10, 0), 100.0)]);
}

#[test]
fn he_steals_no_more_than_the_wallet_holds() {
    assert_deal("sell", "great_knife", 100, &[((275, 0), 90.0), ((0, 0), 10.0)]);
}

#[test]
fn a_rolled_price_beyond_the_wallet_spends_the_turn_and_nothing_changes_hands() {
    assert_deal("buy", "healing_vial", 100, &[((0, 1), 75.0), ((100, 0), 25.0)]);
    assert_deal("buy", "refreshing_flask", 60, &[((60, 0), 90.0), ((0, 1), 10.0)]);
    assert_deal("buy", "broadsword", 249, &[((249, 0), 100.0)]);
}

#[test]
fn he_trades_from_a_tile_away_never_runs_out_and_sells_no_hammer_or_berry() {
    let mut game = scene("@.T");
    game.run("debug set player.runes 9000");
    game.refused("buy healing_vial");
    game.run("move e \n repeat 50 buy healing_vial");
    assert_eq!(game.carried("healing_vial"), 50);
    for command in ["buy giant_hammer", "buy bloodberry", "sell broadsword", "upgrade healing_vial"]
    {
        game.refused(command);
    }
}

#[test]
fn he_and_the_blacksmith_stand_still_and_cannot_be_attacked() {
    let mut game = scene(".B@T. \n .....");
    game.run("debug give giant_hammer \n wait 30");
    for (kind, tile) in [("blacksmith", (1, 0)), ("traveller", (3, 0))] {
        for verb in ["attack", "fight", "skill great_slam"] {
            game.refused(&format!("{verb} {kind}"));
        }
        assert_eq!(game.places(kind), [tile]);
    }
}
