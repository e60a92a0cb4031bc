//! How hard the campaign's last boss is.

use crate::campaign::bot_choices::percent_won_against_abxervyer;

#[test]
#[ignore = "long"]
fn a_prepared_player_beats_abxervyer_about_four_times_in_five() {
    let fights = crate::sweep::count(300, 1000);
    let percent = percent_won_against_abxervyer(fights);
    println!("won {percent}% of {fights} fights");
    assert!((75..=90).contains(&percent), "won {percent}% of {fights} fights");
}
