//! Animation. It is drawn over a game that has already moved on, so it can change nothing in it and
//! can be dropped at any moment. What it shows depends only on the time that it is told.

pub mod cards;
pub mod cue;

pub mod field;
mod figures;
pub mod idle;
mod storyboard;
#[cfg(test)]
mod tests;

use std::time::Duration;

use cue::{Act, Cue, Playing};
pub use storyboard::Witness;

use super::DrawContext;
use crate::engine::rules::View;

/// The pace of what moves by itself.
const BEAT: Duration = Duration::from_millis(250);
/// The pace of what follows an action.
const STEP: Duration = Duration::from_millis(50);
/// After this long without a key, everything comes to rest.
const PATIENCE: Duration = Duration::from_secs(20);
/// A number that has faded keeps its place for this long, so that its neighbours do not jump.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Motion {
    now: Duration,
    /// The moment on screen. Only a `tick` moves it, so a key's frame has no animation to catch up.
    shown: Duration,
    roused: Duration,
    /// At 0, everything has its usual look.
    beat: usize,
    /// Whether the last frame had anything that moves by itself.
    is_stirring: bool,
    /// Each with the moment at which it starts.
    cues: Vec<(Duration, Act)>,
    /// The player has died, and has not seen the map since.
    is_waking: bool,
}

impl Motion {
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// Puts off coming to rest.
    pub fn rouse(&mut self) {
        self.roused = self.now;
    }

    /// Drops whatever is playing, for a key.
    pub fn cut(&mut self) {
        self.cues.clear();
        self.rouse();
    }

    /// Starts to play what has been witnessed, from the next step on.
    pub fn context(&mut self, witness: Witness, view: View<'_>, shows_map: bool) {
        if witness.has_moved_on {
            self.cues.clear();
        }
        let mut cues = storyboard::cues(&witness, view);
        self.is_waking |= witness.has_woken;
        if shows_map && std::mem::take(&mut self.is_waking) {
            cues.push(Cue { after: 0, act: Act::Wake { at: view.world.player().pos } });
        }
        self.cues.extend(cues.iter().map(|cue| (self.now + STEP * (cue.after + 1), cue.act)));
    }

    /// Moves on to the present.
    pub fn tick(&mut self) {
        let now = self.now;
        let end = |&(start, act): &(Duration, Act)| start + STEP * act.steps();
        let is_over = self.cues.iter().all(|cue| end(cue) <= now);
        self.cues.retain(|cue| !is_over && end(cue) + LINGER > now);
        self.shown = now;
        self.beat =
            if self.is_resting() { 0 } else { (now.as_millis() / BEAT.as_millis()) as usize };
    }

    /// How long until a `tick` would change the screen. `None` if none would.
    pub fn delay(&self) -> Option<Duration> {
        if !self.cues.is_empty() {
            return Some(STEP);
        }
        let into_beat = Duration::from_nanos((self.now.as_nanos() % BEAT.as_nanos()) as u64);
        (self.is_stirring && (self.beat != 0 || !self.is_resting())).then(|| BEAT - into_beat)
    }

    /// Tells a new frame what moment it is of.
    pub fn begin(&self, ctx: &mut DrawContext) {
        if ctx.settings.animation {
            let age = |start| {
                Some((self.shown.checked_sub(start)?.as_millis() / STEP.as_millis()) as u32)
            };
            let begun = |&(start, act)| Some(Playing { act, age: age(start)? });
            ctx.beat = self.beat;
            ctx.playing = self.cues.iter().filter_map(begun).collect();
        }
    }

    pub fn finish(&mut self, ctx: &DrawContext) {
        self.is_stirring = ctx.is_moving && ctx.settings.animation;
    }

    fn is_resting(&self) -> bool {
        self.now >= self.roused + PATIENCE
    }
}
