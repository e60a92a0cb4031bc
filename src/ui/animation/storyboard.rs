//! Lays out in time what the player has just seen happen.

use std::collections::VecDeque;

use ratatui::style::Color;

use super::cue;
use super::cue::{Act, Arc, Cue, Figure, Spark};
use crate::content::{CreatureId, Side, SpellId, Technique};
use crate::engine::rules::View;
use crate::engine::world::{BattlePhase, Event, EventKind};
use crate::grid::Pos;
use crate::ui::theme;

/// Of a long run of turns, only the end is played.
const MOST_REMEMBERED: usize = 64;
/// Whatever is left by this step is played at once.
const LAST_START: u32 = 14;
/// Numbers would hide a shock, so they wait this many steps for it to spread.
const AFTER_A_SHOCK: u32 = 4;

const STEEL: Color = Color::Rgb(255, 250, 238);
const BLOOD: Color = Color::Rgb(255, 84, 72);
const DUST: Spark = Spark::plain('.', Color::Rgb(190, 180, 160));
const MAGIC: Spark = Spark::plain('*', Color::Rgb(198, 172, 240));
const GLORY: Spark = Spark::plain('*', Color::Rgb(255, 216, 96));

/// What has happened in sight, and has not been staged yet.
#[derive(Default)]
pub struct Witness {
    seen: VecDeque<EventKind>,
    has_won: bool,
    /// What was on screen before is gone.
    pub(super) has_moved_on: bool,
    pub(super) has_woken: bool,
}

impl Witness {
    /// On the map everyone moves between orders, so an earlier one's blows would land on nobody.
    pub fn ordered(&mut self, view: View<'_>) {
        if view.world.battle.is_none() {
            self.seen.clear();
            self.has_won = false;
        }
    }

    pub fn note(&mut self, event: &Event) {
        use EventKind::*;
        match event.what {
            // The blow that begins a battle is played on its cards, and so is the one that wins it.
            Battle { phase: BattlePhase::Start, .. } => self.has_moved_on = true,
            Battle { phase: BattlePhase::Won, .. } => self.has_won = true,
            Battle { .. } | Travel { .. } | Respawn { .. } => {
                self.seen.clear();
                self.has_moved_on = true;
                self.has_woken |= matches!(event.what, Respawn { .. });
            }
            Attack { .. }
            | Heal { .. }
            | Cast { .. }
            | Skill { .. }
            | Leap { .. }
            | Death { .. }
            | Calm { .. }
            | Level { .. }
                if event.message.is_some() =>
            {
                if self.seen.len() == MOST_REMEMBERED {
                    self.seen.pop_front();
                }
                self.seen.push_back(event.what.clone());
            }
            _ => {}
        }
    }
}

pub fn cues(witness: &Witness, view: View<'_>) -> Vec<Cue> {
    let is_battle = witness.has_won || view.world.battle.is_some();
    let mut board =
        Board { view, is_battle, cues: Vec::new(), step: 0, technique: None, blast_from: None };
    witness.seen.iter().for_each(|what| board.add(what));
    board.cues
}

struct Board<'a> {
    view: View<'a>,
    is_battle: bool,
    cues: Vec<Cue>,
    /// When the latest blow lands.
    step: u32,
    /// That of the next blow.
    technique: Option<Technique>,
    /// Further blows from here belong to one spell or sweep, and land together.
    blast_from: Option<Pos>,
}

impl Board<'_> {
    fn add(&mut self, what: &EventKind) {
        let content = self.view.content;
        let me = self.view.world.player();
        match *what {
            EventKind::Skill { id, .. } => self.technique = Some(content.skills[id].technique),
            EventKind::Attack { target, hit, damage, at, from, .. } => {
                if self.blast_from != Some(from) || self.technique.is_some() {
                    self.strike(from, at, hit);
                }
                self.land(target, at, hit.then_some(damage));
            }
            EventKind::Heal { amount: amount @ 1.., at, .. } => {
                self.count(at, Figure::Heal(amount))
            }
            EventKind::Cast { spell, from, at, .. } => self.cast(spell, from, at),
            EventKind::Leap { x, y, skill, from } => {
                let is_swing = matches!(content.skills[skill].technique, Technique::Swing { .. });
                let to = Pos::new(x, y);
                let arc = if is_swing { Arc::Under } else { Arc::Over };
                let spark = Spark::plain(self.view.def(me).look.character(true), STEEL);
                self.fly(Act::Flight { from, to, arc, spark });
                self.play(Act::Burst { at: to, radius: 1, spark: DUST });
            }
            EventKind::Death { x, y, .. } | EventKind::Calm { x, y, .. } => {
                self.play(Act::Burst { at: Pos::new(x, y), radius: 1, spark: DUST })
            }
            EventKind::Level { who, .. } if who == me.kind => {
                self.play(Act::Burst { at: me.pos, radius: 3, spark: GLORY })
            }
            _ => {}
        }
    }

    fn play(&mut self, act: Act) {
        self.cues.push(Cue { after: self.step, act });
    }

    /// What follows waits for it to arrive.
    fn fly(&mut self, flight: Act) {
        self.play(flight);
        self.step += flight.steps();
    }

    /// Begins someone's turn.
    fn lunge(&mut self, at: Pos) {
        self.step = if self.cues.is_empty() { 0 } else { (self.step + 3).min(LAST_START) };
        self.play(Act::Lunge { at });
    }

    fn shoot(&mut self, from: Pos, to: Pos, spark: Spark) {
        // Fighters in a battle stand on cards, however far apart their tiles are.
        if !self.is_battle && from.distance(to) > 1 {
            self.fly(Act::Flight { from, to, arc: Arc::Flat, spark });
        }
    }

    fn strike(&mut self, from: Pos, at: Pos, hit: bool) {
        self.lunge(from);
        self.shoot(from, at, Spark::plain(cue::stroke(from, at), STEEL));
        let technique = self.technique.take();
        match technique {
            Some(Technique::Slam { .. }) if hit => self.play(Act::Shock { at }),
            Some(Technique::Sweep { .. }) if from.is_beside(at) => {
                self.play(Act::Burst { at: from, radius: 1, spark: Spark::plain('*', STEEL) })
            }
            _ => {}
        }
        let is_blast = matches!(technique, Some(Technique::Slam { .. } | Technique::Sweep { .. }));
        self.blast_from = is_blast.then_some(from);
    }

    fn cast(&mut self, spell: SpellId, from: Pos, at: Pos) {
        let def = &self.view.content.spells[spell];
        let spark = def.look.as_ref().map_or(MAGIC, |look| Spark {
            glyph: look.character(true),
            symbol: look.character(false),
            ink: look.colour.map_or(MAGIC.ink, |colour| theme::named(self.view, colour)),
        });
        self.lunge(from);
        self.shoot(from, at, spark);
        self.play(Act::Burst { at, radius: if def.spreads { 2 } else { 1 }, spark });
        self.technique = None;
        self.blast_from = Some(from);
    }

    fn land(&mut self, target: CreatureId, at: Pos, damage: Option<u32>) {
        let Some(damage) = damage else { return self.count(at, Figure::Miss) };
        let is_ours = self.view.content.creatures[target].side == Side::Party
            || target == self.view.world.player().kind;
        self.play(Act::Hit { at, ink: if is_ours { BLOOD } else { STEEL } });
        self.count(at, if is_ours { Figure::Wound(damage) } else { Figure::Harm(damage) });
    }

    /// Each tile has one figure for all its harm and one for all its healing.
    fn count(&mut self, at: Pos, figure: Figure) {
        use Figure::*;
        for cue in &mut self.cues {
            let Act::Figure { at: there, figure: sum } = &mut cue.act else { continue };
            *sum = match (*sum, figure) {
                _ if *there != at => continue,
                (Harm(sum), Harm(more)) => Harm(sum.saturating_add(more)),
                (Wound(sum), Wound(more)) => Wound(sum.saturating_add(more)),
                (Heal(sum), Heal(more)) => Heal(sum.saturating_add(more)),
                (Heal(_), _) | (_, Heal(_)) => continue,
                (Miss, other) | (other, _) => other,
            };
            return;
        }
        let is_shock = |cue: &Cue| cue.after == self.step && matches!(cue.act, Act::Shock { .. });
        let wait = if self.cues.iter().any(is_shock) { AFTER_A_SHOCK } else { 0 };
        self.cues.push(Cue { after: self.step + wait, act: Act::Figure { at, figure } });
    }
}
