//! The games that are measured, and the turns that are played in them.

use designborne::{Command, Content, Game};

pub const TURNS: u64 = 20;

/// The Sanctuary's spawners in its proportions. They never fail, so that a map fills at once.
const SPAWNERS: &[u8] = b"nmhm";
const HEADER: &str = r#"(legend: {
    'n': (ground: "graveyard", capabilities: [Spawner(creature: "hollow_soldier", chance: 100)]),
    'h': (ground: "hut", capabilities: [Spawner(creature: "eldentree_guardian", chance: 100)]),
    'm': (ground: "bush", capabilities: [Spawner(creature: "living_branch", chance: 100)]),
})
---
"#;

const PARTY: &str =
    "debug set player.charisma 40 \n debug teleport town \n goto tavern \n repeat 3 hire 1";

/// Open ground, `side` tiles each way, with at least this many creatures spread evenly over it.
/// The void beside each spawner keeps some of them dying and being replaced.
pub fn sanctuary(side: usize, creatures: usize) -> Game {
    let mut rows = vec![vec![b'.'; side]; side];
    let spawners = creatures * 35 / 100;
    let across = spawners.isqrt() + 1;
    for nth in 0..spawners {
        let [x, y] = [nth % across, nth / across].map(|place| (2 * place + 1) * side / across / 2);
        rows[y][x] = SPAWNERS[nth % SPAWNERS.len()];
        rows[y + 2][x] = b'+';
    }
    rows[side / 2][side / 2..][..2].copy_from_slice(b"@.");
    let map = [HEADER.into(), rows.join(&b'\n')].concat();
    let game = after(&Content::builder().map("big", map).start("big").build().unwrap(), "wait 8");
    assert!(game.state().actors.len() >= creatures, "{} creatures", game.state().actors.len());
    game
}

/// 200×200 tiles of tall grass, lit in the middle long enough ago that the fire is near its widest.
pub fn burning_meadow() -> Game {
    let mut rows = vec![vec![b'"'; 200]; 200];
    rows[100][100..][..2].copy_from_slice(b"@.");
    let header = br#"(legend: {'"': (ground: "tall_grass")})
---
"#;
    let map = [header.to_vec(), rows.join(&b'\n')].concat();
    let content = Content::builder().map("meadow", map).start("meadow").build().unwrap();
    let game = after(&content, "debug field fire 100 103 \n wait 75");
    assert!(game.state().fields.len() > 2000, "{} fields", game.state().fields.len());
    game
}

/// A map of the campaign, with three henchmen.
pub fn campaign(map: &str) -> Game {
    let game = after(&Content::builtin().unwrap(), &format!("{PARTY} \n debug teleport {map}"));
    assert_eq!(game.state().party.len(), 3);
    game
}

fn after(content: &Content, script: &str) -> Game {
    let mut game = Game::new(content, 1).unwrap();
    game.run(&format!("debug god on \n debug endless on \n {script}")).unwrap();
    game
}

/// Steps back and forth, in the first direction that has room.
pub fn steps(game: &Game) -> Vec<Command> {
    let lines = [["east", "west"], ["west", "east"], ["south", "north"], ["north", "south"]];
    let lines = lines.map(|ways| ways.map(|way| format!("move {way}").parse::<Command>().unwrap()));
    let open = lines.into_iter().find(|[first, _]| game.clone().act(first).is_ok()).unwrap();
    open.into_iter().cycle().take(TURNS as usize).collect()
}

/// `benches/instructions.sh` counts what happens within this function, and finds it by name.
#[inline(never)]
pub fn measured_turns(game: &mut Game, steps: &[Command]) {
    let start = game.turn();
    for step in steps {
        std::hint::black_box(game.act(step).expect("the scene leaves room to walk"));
    }
    assert!(game.turn() >= start + TURNS, "some steps took no turn");
}
