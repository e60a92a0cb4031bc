//! Animation. It is drawn after the game has moved on, so it cannot change the game and can be
//! skipped at any moment. It never reads the clock: it is told the time.

pub mod battle;
pub mod cue;
mod figures;
pub mod idle;
pub mod map;
mod storyboard;
#[cfg(test)]
mod tests;

use std::time::Duration;

use cue::{Animation, Cue, Playing};

use crate::engine::rules::View;
use crate::ui::Frame;

pub use storyboard::Witness;

/// The pace of idle animation, such as water and blinking.
const BEAT: Duration = Duration::from_millis(250);
/// The pace of the animations that follow an action.
const STEP: Duration = Duration::from_millis(50);
/// After this long without a key, idle animation stops, and the game uses no CPU.
const IDLE_AFTER: Duration = Duration::from_secs(20);
/// A number that has faded keeps its place for this long, so that its neighbours do not jump.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Animator {
    now: Duration,
    /// The moment on screen. Only `tick` moves it, so the frame that answers a key is quick to draw.
    shown: Duration,
    last_activity: Duration,
    /// At 0, everything has its usual look.
    beat: usize,
    /// Whether the last frame had any idle animation.
    is_moving: bool,
    /// Each with the moment at which it starts.
    cues: Vec<(Duration, Animation)>,
    /// The player has died, and has not seen the map since.
    is_waking: bool,
}

impl Animator {
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// Restarts the wait after which idle animation stops.
    pub fn note_activity(&mut self) {
        self.last_activity = self.now;
    }

    /// Drops whatever is playing, because a key was pressed.
    pub fn skip(&mut self) {
        self.cues.clear();
        self.note_activity();
    }

    /// Starts to play the events that the player has seen, from the next step on.
    pub fn play(&mut self, events: Witness, view: View<'_>, shows_map: bool) {
        if events.has_moved_on {
            self.cues.clear();
        }
        let mut cues = storyboard::cues(&events, view);
        self.is_waking |= events.has_woken;
        if shows_map && std::mem::take(&mut self.is_waking) {
            cues.push(Cue { after: 0, animation: Animation::Wake { at: view.world.player().pos } });
        }
        self.cues.extend(cues.iter().map(|cue| (self.now + STEP * (cue.after + 1), cue.animation)));
    }

    /// Moves on to the present.
    pub fn tick(&mut self) {
        let now = self.now;
        let end = |&(start, animation): &(Duration, Animation)| start + STEP * animation.steps();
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
        (self.is_moving && (self.beat != 0 || !self.is_resting())).then(|| BEAT - into_beat)
    }

    /// Tells a new frame which moment of each animation to show.
    pub fn begin(&self, frame: &mut Frame) {
        if frame.settings.animation {
            let age = |start| {
                Some((self.shown.checked_sub(start)?.as_millis() / STEP.as_millis()) as u32)
            };
            let begun = |&(start, animation)| Some(Playing { animation, age: age(start)? });
            frame.beat = self.beat;
            frame.playing = self.cues.iter().filter_map(begun).collect();
        }
    }

    pub fn finish(&mut self, frame: &Frame) {
        self.is_moving = frame.is_moving && frame.settings.animation;
    }

    fn is_resting(&self) -> bool {
        self.now >= self.last_activity + IDLE_AFTER
    }
}
