use xxhash_rust::xxh3::xxh3_64;

use super::*;

fn every_level() -> impl Iterator<Item = Name> {
    let sections = [("cellar", 4), ("sewer", 4), ("crypt", 5)].into_iter();
    sections.flat_map(|(id, depth)| (1..=depth).map(move |nth| Name::new(&format!("{id}_{nth}"))))
}

/// The figure is of levels that were the same, tile for tile, as those of version 1.
#[test]
fn the_frozen_generator_still_rolls_the_same_levels() {
    let all: String = (0..8).map(|seed| levels("", seed, every_level())).collect();
    assert_eq!(all.matches("rows:").count(), 8 * 13);
    assert_eq!(format!("{:016x}", xxh3_64(all.as_bytes())), "11e75c21f49601b3");
}
