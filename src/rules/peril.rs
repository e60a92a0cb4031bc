//! Whether one foe could fell someone before their next move.

use std::fmt;

use super::combat::{self, Blow};
use super::{Scene, pace};
use crate::content::Ticks;
use crate::world::Actor;

/// The blows that would do it, as they would land.
pub struct Peril {
    blow: Blow,
    count: u32,
}

/// Completes "… could kill you".
impl fmt::Display for Peril {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => write!(f, "with one blow: {}", self.blow),
            count => write!(f, "with {count} blows before your next move: each {}", self.blow),
        }
    }
}

/// While `victim` does something that plainly takes `time`. A quick foe strikes more than once, and
/// so does any foe during a slow action.
pub fn during(scene: Scene<'_>, foe: &Actor, victim: &Actor, time: Ticks) -> Option<Peril> {
    let (content, blow) = (scene.content, combat::menace(scene, foe, victim)?);
    let count = blow.needed_for(victim.hp.now())?.max(1);
    let open = pace::hurried(content, victim, time).minus(foe.busy);
    let each = pace::hurried(content, foe, pace::blow(content, foe));
    // An announced blow falls once.
    let chances = if foe.poise.is_some() { 1 } else { open.0.div_ceil(each.0.max(1)).max(1) };
    (count <= chances.into()).then_some(Peril { blow, count })
}
