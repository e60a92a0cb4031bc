//! Sets up small games, and asks what a player would see.

use designborne::{ActorState, Content, ContentBuilder, Game, PlayerState, ScriptError, State};
use serde_json::Value;

/// Strips the indentation that a map has in a test's source.
pub fn drawn(map: &str) -> String {
    map.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// The built-in content, starting on this map, whose id is `scene`.
pub fn content_with(map: &str) -> ContentBuilder {
    Content::builder().map("scene", drawn(map)).start("scene")
}

pub fn build(builder: ContentBuilder) -> Content {
    builder.build().unwrap_or_else(|error| panic!("{error}"))
}

/// A game on this map, with seed 0.
pub fn scene(map: &str) -> Scene {
    Scene::new(&build(content_with(map)), 0)
}

pub struct Scene {
    pub game: Game,
}

impl Scene {
    pub fn new(content: &Content, seed: u64) -> Self {
        Self { game: Game::new(content, seed).unwrap_or_else(|error| panic!("{error}")) }
    }

    /// Runs script lines that must succeed, and returns their events as JSON.
    #[track_caller]
    pub fn run(&mut self, lines: &str) -> Vec<Value> {
        match self.game.run(lines) {
            Ok(transcript) => transcript.events.iter().map(|event| event.to_json()).collect(),
            Err(error) => panic!("{error}"),
        }
    }

    /// Runs one command that must be refused and change nothing, and returns why.
    #[track_caller]
    pub fn refused(&mut self, command: &str) -> String {
        let before = self.game.hash();
        let Err(ScriptError::Stopped(fault)) = self.game.run(command) else {
            panic!("`{command}` was not refused");
        };
        assert_eq!(self.game.hash(), before, "the refused `{command}` changed the game");
        fault.message().to_owned()
    }

    pub fn state(&self) -> State {
        self.game.state()
    }

    pub fn player(&self) -> PlayerState {
        self.state().player
    }

    /// Where the player stands.
    pub fn at(&self) -> (i32, i32) {
        let player = self.player();
        (player.x, player.y)
    }

    /// Those of one kind on this map, oldest first.
    pub fn all(&self, kind: &str) -> Vec<ActorState> {
        self.state().actors.into_iter().filter(|actor| actor.kind == kind).collect()
    }

    pub fn places(&self, kind: &str) -> Vec<(i32, i32)> {
        self.all(kind).iter().map(|actor| (actor.x, actor.y)).collect()
    }

    pub fn carried(&self, item: &str) -> u32 {
        self.state().pack.iter().filter(|held| held.item == item).map(|held| held.count).sum()
    }

    /// Each pile of runes on this map: its tile and its worth.
    pub fn piles(&self) -> Vec<((i32, i32), u32)> {
        let runes = self.state().items.into_iter().filter(|pile| pile.item == "runes");
        runes.map(|pile| ((pile.x, pile.y), pile.amount)).collect()
    }

    pub fn items_at(&self, x: i32, y: i32) -> Vec<(&'static str, u32)> {
        let here = self.state().items.into_iter().filter(|pile| (pile.x, pile.y) == (x, y));
        here.map(|pile| (pile.item, pile.amount)).collect()
    }
}

/// The events of one kind.
pub fn named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["event"] == name).collect()
}
