//! Checks that `cargo test` runs on a few seeds, here on many.

use crate::campaign::examples::check_example_scripts;
use crate::saves::sameness::check_reloading_on_shipped_maps;
use crate::sweep::count;

#[test]
#[ignore = "long"]
fn every_example_script_holds_whatever_the_seed() {
    check_example_scripts(1..count(3, 20));
}

#[test]
#[ignore = "long"]
fn reloading_changes_nothing_in_long_games_on_the_shipped_maps() {
    check_reloading_on_shipped_maps(count(4, 300) as u32, 60);
}
