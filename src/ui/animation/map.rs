//! Animations on the map. They may light up a creature or a hazard, but never cover one.

use ratatui::layout::Position;
use ratatui::style::{Color, Style};

use super::cue::{Animation, Arc, Playing, Spark};
use super::figures::STEPS_A_ROW;
use super::idle::grain;
use super::{cue, figures};
use crate::content::TileFlags;
use crate::engine::rules::View;
use crate::grid::Pos;
use crate::ui::screens::map::Camera;
use crate::ui::session::Session;
use crate::ui::session::outlook::DangerOutlook;
use crate::ui::widgets::put;
use crate::ui::{Frame, theme};

const QUAKE: Color = Color::Rgb(255, 176, 80);
const DAWN: Color = Color::Rgb(176, 236, 255);

pub fn draw(frame: &mut Frame, session: &Session, camera: &Camera) {
    let playing = frame.playing.clone();
    let mut layer = Layer { frame, view: session.view(), outlook: session.outlook(), camera };
    let mut running: Vec<Playing> = playing.iter().copied().filter(Playing::is_on).collect();
    // Hits are drawn last, so that nothing covers them.
    running.sort_by_key(|it| match it.animation {
        Animation::Hit { .. } => 2,
        Animation::Shock { .. } => 1,
        _ => 0,
    });
    for animation in running {
        layer.play(animation);
    }
    layer.draw_numbers(&playing);
}

struct Layer<'a, 'f> {
    frame: &'a mut Frame<'f>,
    view: View<'a>,
    outlook: &'a DangerOutlook,
    camera: &'a Camera,
}

impl Layer<'_, '_> {
    fn play(&mut self, Playing { animation, age }: Playing) {
        match animation {
            Animation::Lunge { at } => self.glow(at, theme::WHITE, 22),
            Animation::Hit { at, ink } if age < 3 => self.flash(at, ink),
            Animation::Hit { at, ink } => self.glow(at, ink, 35),
            Animation::Flight { from, to, arc, spark } => {
                let place = |age| flown(from, to, arc, age, animation.steps() + 1);
                for (behind, strength) in [(2, 12), (1, 26)] {
                    if let Some(pos) = age.checked_sub(behind).map(|age| place(age + 1)) {
                        self.glow(pos, spark.ink, strength);
                    }
                }
                let head = place(age + 1);
                if !self.spark(head, spark, 20) && self.must_stay_visible(head) {
                    self.flash(head, spark.ink);
                }
            }
            Animation::Streak { from, to, ink } => {
                let spark = Spark::plain(cue::stroke(from, to), ink);
                let length = from.distance(to).max(1);
                // The trail fades from its far end.
                for step in age * length / animation.steps()..length {
                    self.spark(flown(from, to, Arc::Flat, step, length), spark, 18);
                }
                self.glow(to, ink, 36 - 6 * age as u16);
            }
            Animation::Flare { at, spark } => {
                let strength = 60 - 10 * age as u16;
                if age >= 4 || !self.spark(at, spark, strength / 2) {
                    self.glow(at, spark.ink, strength);
                }
            }
            Animation::Burst { at, radius, spark } => self.spread(at, radius, age, |_| spark),
            Animation::Shock { at } => {
                self.spread(at, 2, age, |pos| Spark::plain(cue::stroke(at, pos), QUAKE))
            }
            Animation::Wake { at } => self.wake(at, age),
            Animation::Figure { .. } => {}
        }
    }

    /// A ring that grows by a tile in two steps, and leaves a glow that dies away.
    fn spread(&mut self, at: Pos, radius: u32, age: u32, spark: impl Fn(Pos) -> Spark) {
        let front = age / 2 + 1;
        for ring in 1..=front.min(radius) {
            for pos in at.ring(ring as i32) {
                // Outer rings lose their corners, and so look round.
                if ring > 1 && at.crow_distance(pos) > u64::from(ring * ring + ring) {
                    continue;
                } else if ring < front || !self.spark(pos, spark(pos), 30) {
                    self.glow(pos, spark(pos).ink, 30 / (front - ring + 1) as u16);
                }
            }
        }
    }

    /// Light spreads from the sleeper to the edge of sight.
    fn wake(&mut self, at: Pos, age: u32) {
        for pos in self.view.world.sight.positions() {
            // A cell is about twice as tall as it is wide.
            let far = ((pos.x - at.x).pow(2) + 3 * (pos.y - at.y).pow(2)).unsigned_abs().isqrt();
            let Some(behind @ 0..4) = (age + 1).checked_sub(far) else { continue };
            let strength = [52, 36, 22, 10][behind as usize];
            let glints = behind == 0 && grain(pos).is_multiple_of(2);
            if !(glints && self.spark(pos, Spark::plain('*', DAWN), strength)) {
                self.glow(pos, DAWN, strength);
            }
        }
        if age < 4 {
            self.flash(at, DAWN);
        }
    }

    /// A number that finds no free tiles is not drawn. The log still has it.
    fn draw_numbers(&mut self, playing: &[Playing]) {
        let mut taken = Vec::new();
        for floater in figures::floaters(playing) {
            let is_free = |pos| {
                pos != floater.at
                    && self.camera.cell_of(pos).is_some()
                    && !self.must_stay_visible(pos)
                    && !taken.contains(&pos)
            };
            // A gap at each end keeps a number from reading as part of what is beside it.
            let beside = |pos: Pos| [-1, 0, 1].map(|by| Pos::new(pos.x + by, pos.y));
            let is_roomy =
                |pos| is_free(pos) && !beside(pos).iter().any(|&it| self.has_creature(it));
            let Some(lane) = floater.lane(is_roomy).or_else(|| floater.lane(is_free)) else {
                continue;
            };
            taken.extend(lane.iter().flat_map(|&first| floater.tiles(first)).flat_map(beside));
            let first = lane[usize::from(floater.age >= STEPS_A_ROW)];
            if let Some(cell) = self.camera.cell_of(first).filter(|_| floater.is_on) {
                self.frame.buffer.set_string(cell.x, cell.y, &floater.text, floater.style);
            }
        }
    }

    fn seen_cell(&self, pos: Pos) -> Option<Position> {
        self.camera.cell_of(pos).filter(|_| self.view.world.sees(pos))
    }

    fn has_creature(&self, pos: Pos) -> bool {
        self.view.world.sees(pos) && self.view.world.map.actor_at(pos).is_some()
    }

    /// Whether the player knows of a creature, a hazard or a deadly attack there. Unknown ones do not
    /// count, since a number that avoided them would give them away.
    fn must_stay_visible(&self, pos: Pos) -> bool {
        let map = &self.view.world.map;
        let hazards = TileFlags::DEADLY | TileFlags::HAZARD | TileFlags::TICKS;
        self.has_creature(pos)
            || self.outlook.deadly_tiles.contains(&pos)
            || map.seen.contains(pos) && map.known().tile_flags(pos).intersects(hazards)
    }

    /// Returns whether it was drawn. It is not drawn on a wall or on what must stay visible.
    fn spark(&mut self, pos: Pos, spark: Spark, glow: u16) -> bool {
        let is_open = !self.view.world.map.tile_flags(pos).intersects(TileFlags::OPAQUE)
            && !self.must_stay_visible(pos);
        let Some(cell) = self.seen_cell(pos).filter(|_| is_open) else { return false };
        let style = Style::new().fg(spark.ink).bg(theme::blend(theme::NIGHT, spark.ink, glow));
        put(self.frame, cell, spark.character(self.frame.settings.ascii), style.bold());
        true
    }

    /// Reversed, so that it shows without colour.
    fn flash(&mut self, pos: Pos, ink: Color) {
        if let Some(cell) = self.seen_cell(pos) {
            self.frame.buffer[cell].set_style(Style::new().fg(ink).bg(theme::NIGHT).reversed());
        }
    }

    fn glow(&mut self, pos: Pos, ink: Color, percent: u16) {
        if let Some(cell) = self.seen_cell(pos) {
            self.frame.buffer[cell].set_bg(theme::blend(theme::PANEL, ink, percent));
        }
    }
}

/// Where a flight is after `done` of `all` steps.
fn flown(from: Pos, to: Pos, arc: Arc, done: u32, all: u32) -> Pos {
    let done = done as i32;
    let all = all as i32;
    let along = |start: i32, end: i32| start + (2 * (end - start) * done + all).div_euclid(2 * all);
    let x = along(from.x, to.x);
    let y = along(from.y, to.y);
    let height = if from.distance(to) > 5 { 2 } else { 1 };
    let bow = (8 * height * done * (all - done) + all * all) / (2 * all * all);
    let bow = match arc {
        Arc::Flat => 0,
        Arc::Over => -bow,
        Arc::Under => bow,
    };
    if cue::stroke(from, to) == '|' { Pos::new(x + bow, y) } else { Pos::new(x, y + bow) }
}
