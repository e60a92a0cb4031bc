//! Sight and paths on random fields of walls, against slow and obvious answers.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const SIZE: Size = Size { width: 11, height: 9 };

/// The price of entering each tile. Zero is a wall.
#[derive(Debug)]
struct Land(Vec<u32>);

impl Land {
    fn price(&self, pos: Pos) -> Option<u32> {
        Some(self.0[SIZE.index(pos)?]).filter(|&price| price > 0)
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.price(pos).is_some()
    }

    fn view(&self, from: Pos, radius: u8) -> FieldOfView {
        let mut view = FieldOfView::default();
        view.cast(from, radius, |pos| !self.is_open(pos), |_| {});
        view
    }
}

fn lands() -> impl Strategy<Value = Land> {
    let tiles =
        |walls| prop::collection::vec(prop_oneof![walls => Just(0), 6 => 1..5_u32], SIZE.area());
    (1..9_u32).prop_flat_map(tiles).prop_map(Land)
}

fn tiles() -> impl Strategy<Value = Pos> {
    prop::sample::select(SIZE.positions().collect::<Vec<_>>())
}

/// The least total to each tile, by improving every tile until none improves.
fn least_totals(from: Pos, price: impl Fn(Pos) -> Option<u32>) -> Grid<Option<u32>> {
    let mut totals = Grid::filled(SIZE, None);
    totals[from] = Some(0);
    loop {
        let before = totals.clone();
        for pos in SIZE.positions().filter(|&pos| pos != from) {
            let best = pos.neighbours().filter_map(|next| *totals.get(next)?).min();
            totals[pos] = best.zip(price(pos)).map(|(total, price)| total + price);
        }
        if totals == before {
            return totals;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sight_is_symmetric(land in lands(), radius in 0..13_u8) {
        let open = SIZE.positions().filter(|&pos| land.is_open(pos));
        let views: Vec<_> = open.map(|pos| (pos, land.view(pos, radius))).collect();
        for (a, from_a) in &views {
            for (b, from_b) in &views {
                prop_assert_eq!(from_a.contains(*b), from_b.contains(*a), "{} and {}", a, b);
            }
        }
    }

    #[test]
    fn a_straight_line_is_seen_as_far_as_its_first_wall(land in lands(), from in tiles()) {
        let view = land.view(from, 20);
        for way in Direction::ALL {
            let mut pos = from.step(way);
            let mut is_clear = true;
            while SIZE.contains(pos) {
                if is_clear || land.is_open(pos) {
                    prop_assert_eq!(view.contains(pos), is_clear, "{}", pos);
                }
                is_clear &= land.is_open(pos);
                pos = pos.step(way);
            }
        }
    }

    #[test]
    fn a_path_is_unbroken_and_cheapest(land in lands(), from in tiles(), to in tiles()) {
        let price = |pos| land.price(pos);
        let path = AStar::new(SIZE, from, |pos| pos.distance(to)).find(price, |pos| pos == to);
        let total = path.as_ref().map(|path| path.iter().map(|&pos| price(pos).unwrap()).sum());
        prop_assert_eq!(total, least_totals(from, price)[to]);
        if let Some(path) = path {
            let walk = [vec![from], path].concat();
            prop_assert!(walk.windows(2).all(|pair| pair[0].is_beside(pair[1])));
            prop_assert_eq!(walk.last(), Some(&to));
        }
    }

    #[test]
    fn a_field_gives_the_fewest_steps_in_any_order_of_asking(
        land in lands(),
        goal in tiles(),
        asked in prop::collection::vec(tiles(), 8),
    ) {
        let steps = least_totals(goal, |pos| land.price(pos).map(|_| 1));
        let mut field = DistanceField::around(goal, 11);
        for pos in asked {
            field.flood_to(pos, |pos| land.is_open(pos));
            prop_assert_eq!(field.steps_from(pos), steps[pos]);
        }
    }

    #[test]
    fn the_nearest_goes_by_steps_then_row_then_column(land in lands(), from in tiles()) {
        let steps = least_totals(from, |pos| land.price(pos).map(|_| 1));
        let is_wanted = |pos| land.price(pos) == Some(4);
        let wanted = SIZE.positions().filter(|&pos| is_wanted(pos));
        let best = wanted.filter_map(|pos| Some((steps[pos]?, pos.y, pos.x))).min();
        let found = DistanceField::from_source(SIZE, from).nearest(|pos| land.is_open(pos), is_wanted);
        prop_assert_eq!(found, best.map(|(_, y, x)| Pos::new(x, y)));
    }
}
