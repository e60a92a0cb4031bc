//! The Long Night, and modes in general.

mod authoring;
pub mod levels;
mod rules;
mod shrines;
mod starting;

use designborne::{Content, Game};

use crate::scene::Scene;

pub fn night(seed: u64, calling: &str) -> Scene {
    let content = Content::builder().build().unwrap();
    Scene { game: Game::new_run(&content, seed, "night", Some(calling), 0).unwrap() }
}

impl Scene {
    /// Removes every enemy from the level.
    pub fn clear_level(&mut self) -> &mut Self {
        let foes = self.state().actors.into_iter().filter(|actor| actor.hostile);
        self.run(&String::from_iter(foes.map(|foe| format!("try debug kill {}\n", foe.kind))));
        self
    }

    /// What a seed decides about a level: who and what lies where, and its stairs.
    pub fn contents(&self) -> String {
        let state = self.state();
        let foes = state.actors.iter().filter(|actor| actor.hostile);
        let foes = Vec::from_iter(foes.map(|it| (it.kind, it.max_hp)));
        format!("{foes:?} {:?} {:?}", state.items, state.gates)
    }
}
