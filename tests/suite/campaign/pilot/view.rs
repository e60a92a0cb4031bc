//! Questions about the state.

use std::ops::Deref;

use designborne::{ActorState, State};

use super::lore;

pub type Tile = (i32, i32);

pub struct View(pub State);

impl Deref for View {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl View {
    pub fn here(&self) -> Tile {
        (self.player.x, self.player.y)
    }

    pub fn distance(&self, (x, y): Tile) -> u32 {
        x.abs_diff(self.player.x).max(y.abs_diff(self.player.y))
    }

    pub fn foes_in_reach(&self) -> impl Iterator<Item = &ActorState> {
        self.actors.iter().filter(|actor| actor.hostile && self.distance((actor.x, actor.y)) == 1)
    }

    pub fn carried(&self, item: &str) -> u32 {
        self.pack.iter().filter(|stack| stack.item == item).map(|stack| stack.count).sum()
    }

    pub fn upgraded(&self, item: &str) -> u32 {
        let stacks = self.pack.iter().filter(|stack| stack.item == item && stack.upgrades > 0);
        stacks.map(|stack| stack.count).sum()
    }

    pub fn hp_percent(&self) -> u32 {
        self.player.hp * 100 / self.player.max_hp
    }

    pub fn boss_lives(&self) -> bool {
        !self.flags.contains(&lore::BOSS_DEFEATED)
    }

    pub fn is_better_weapon(&self, item: &str) -> bool {
        lore::weapon_rank(item) > lore::weapon_rank(self.player.weapon)
    }

    /// Takes what lies on a tile, or steps toward it.
    pub fn fetch(&self, tile: Tile) -> String {
        if tile == self.here() { "take".to_owned() } else { format!("step {} {}", tile.0, tile.1) }
    }

    /// Strikes a foe in reach.
    pub fn attack(&self, foe: &ActorState) -> String {
        let north_south = ["n", "", "s"][(foe.y - self.player.y + 1) as usize];
        let west_east = ["w", "", "e"][(foe.x - self.player.x + 1) as usize];
        format!("attack {north_south}{west_east}")
    }
}
