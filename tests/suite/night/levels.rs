//! Every generated level can be finished.

use designborne::{Content, Game};

use crate::scene::Scene;

/// Walks each level of each run to its shrine and to both of its stairs, with its foes cleared away.
pub fn check_runs(seeds: std::ops::Range<u64>) {
    let content = Content::builder().build().unwrap();
    for seed in seeds {
        let depth = (seed % 11) as u8;
        let mut game = Scene { game: Game::new_run(&content, seed, "night", None, depth).unwrap() };
        for level in 1..12 {
            let [other, taken] = if (seed >> (level % 6)) % 2 == 0 { [1, 2] } else { [2, 1] };
            game.clear_level().clear_level().run("debug set player.hp 1000");
            let walk = format!("goto shrine\ngoto stair_{other}\ngoto stair_{taken}\ntravel");
            let walked = game.game.run(&walk);
            assert!(walked.is_ok(), "seed {seed}, level {level}: {:?}", walked.err());
            assert_eq!(game.state().map, format!("night_{}", level + 1), "seed {seed}");
        }
        game.clear_level().clear_level().run("goto shrine\ngoto night_heart");
        assert!(game.game.is_over() && game.player().hp > 0, "seed {seed}");
    }
}

#[test]
fn a_run_can_be_walked_to_its_end() {
    check_runs(0..1);
}
