//! Lays out in time what the player has just seen happen.

use std::collections::VecDeque;

use ratatui::style::Color;

use super::cue;
use super::cue::{Animation, Arc, Cue, Figure, Spark};
use crate::content::{Ability, CreatureId, Effect, Hits, Look, Shape, Side, SkillId};
use crate::engine::rules::View;
use crate::engine::rules::ability::area;
use crate::engine::world::{Actor, BattlePhase, Event, EventKind, Manner, Source};
use crate::grid::Pos;
use crate::ui::theme;

/// Of a long run of turns, only the end is played.
const MAX_EVENTS: usize = 64;
/// Whatever is left by this step is played at once.
const LAST_START: u32 = 14;
/// Numbers would hide a shock, so they wait this many steps for it to spread.
const AFTER_A_SHOCK: u32 = 4;

const STEEL: Color = Color::Rgb(255, 250, 238);
const BLOOD: Color = Color::Rgb(255, 84, 72);
const DUST: Spark = Spark::plain('.', Color::Rgb(190, 180, 160));
const MAGIC: Spark = Spark::plain('*', Color::Rgb(198, 172, 240));
const GLORY: Spark = Spark::plain('*', Color::Rgb(255, 216, 96));

/// What has happened in sight, and has not been animated yet.
#[derive(Default)]
pub struct Witness {
    seen: VecDeque<EventKind>,
    has_won: bool,
    /// Whether the map or the battle has changed, so that running animations no longer apply.
    pub(super) has_moved_on: bool,
    pub(super) has_woken: bool,
}

impl Witness {
    /// To be called before each command. On the map, creatures move between commands, so the blows
    /// of an earlier one would be shown on empty tiles.
    pub fn before_command(&mut self, view: View<'_>) {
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
            // A meadow on fire must not crowd out the blows.
            Field { .. } if self.seen.len() >= MAX_EVENTS * 3 / 4 => {}
            Attack { .. }
            | Push { .. }
            | Dash { .. }
            | Field { .. }
            | Heal { .. }
            | Cast { .. }
            | Skill { .. }
            | Leap { .. }
            | Death { .. }
            | Calm { .. }
            | Level { .. }
                if event.is_noticed =>
            {
                if self.seen.len() == MAX_EVENTS {
                    self.seen.pop_front();
                }
                self.seen.push_back(event.what.clone());
            }
            _ => {}
        }
    }
}

pub fn cues(events: &Witness, view: View<'_>) -> Vec<Cue> {
    let is_battle = events.has_won || view.world.battle.is_some();
    let mut board =
        Storyboard { view, is_battle, cues: Vec::new(), step: 0, skill: None, blast_from: None };
    for event in &events.seen {
        board.add(event);
    }
    board.cues
}

struct Storyboard<'a> {
    view: View<'a>,
    is_battle: bool,
    cues: Vec<Cue>,
    /// When the latest blow lands.
    step: u32,
    /// The skill of the next blow.
    skill: Option<SkillId>,
    /// Further blows from here belong to one spell or sweep, and land together.
    blast_from: Option<Pos>,
}

impl Storyboard<'_> {
    fn add(&mut self, what: &EventKind) {
        let content = self.view.content;
        let me = self.view.world.player();
        match *what {
            EventKind::Skill { id, from, at, .. } if content.skills[id].look.is_some() => {
                self.cast(&content.skills[id], from, at)
            }
            EventKind::Skill { id, .. } => self.skill = Some(id),
            EventKind::Push { x, y, from, .. } => self.streak(from, Pos::new(x, y), DUST.ink),
            EventKind::Dash { x, y, from, .. } => self.streak(from, Pos::new(x, y), STEEL),
            EventKind::Field { kind, x, y } if !self.is_battle => {
                let spark = self.spark(&content.fields[kind].look);
                self.play(Animation::Flare { at: Pos::new(x, y), spark });
            }
            // Nobody swings or shoots when a wall, a field or the ground does the harm.
            EventKind::Attack { target, damage, at, manner: Manner::Blast(source), .. }
                if source.is_of_a_tile() || source == Source::Collision =>
            {
                if source == Source::Collision {
                    self.play(Animation::Burst { at, radius: 1, spark: DUST });
                    self.skill = None;
                }
                self.land(target, at, Some(damage));
            }
            EventKind::Attack { target, hit, damage, at, from, .. } => {
                if self.blast_from != Some(from) || self.skill.is_some() {
                    self.strike(from, at, hit);
                }
                self.land(target, at, hit.then_some(damage));
            }
            EventKind::Heal { amount: amount @ 1.., at, .. } => {
                self.add_number(at, Figure::Heal(amount))
            }
            EventKind::Cast { spell, from, at, .. } => self.cast(&content.spells[spell], from, at),
            EventKind::Leap { x, y, skill, from } => {
                let is_swing = matches!(content.skills[skill].aim, Shape::Swing { .. });
                let to = Pos::new(x, y);
                let arc = if is_swing { Arc::Under } else { Arc::Over };
                let spark = Spark::plain(self.view.def(me).look.character(true), STEEL);
                self.fly(Animation::Flight { from, to, arc, spark });
                self.play(Animation::Burst { at: to, radius: 1, spark: DUST });
            }
            EventKind::Death { x, y, .. } | EventKind::Calm { x, y, .. } => {
                self.play(Animation::Burst { at: Pos::new(x, y), radius: 1, spark: DUST })
            }
            EventKind::Level { who, .. } if who == me.kind => {
                self.play(Animation::Burst { at: me.pos, radius: 3, spark: GLORY })
            }
            _ => {}
        }
    }

    fn play(&mut self, animation: Animation) {
        self.cues.push(Cue { after: self.step, animation });
    }

    /// What follows waits for it to arrive.
    fn fly(&mut self, flight: Animation) {
        self.play(flight);
        self.step += flight.steps();
    }

    /// Begins someone's turn.
    fn lunge(&mut self, at: Pos) {
        self.step = if self.cues.is_empty() { 0 } else { (self.step + 3).min(LAST_START) };
        self.play(Animation::Lunge { at });
    }

    fn shoot(&mut self, from: Pos, to: Pos, spark: Spark) {
        // Fighters in a battle stand on cards, however far apart their tiles are.
        if !self.is_battle && from.distance(to) > 1 {
            self.fly(Animation::Flight { from, to, arc: Arc::Flat, spark });
        }
    }

    fn strike(&mut self, from: Pos, at: Pos, hit: bool) {
        self.lunge(from);
        self.shoot(from, at, Spark::plain(cue::stroke(from, at), STEEL));
        let skill = self.skill.take().map(|id| &self.view.content.skills[id]);
        let splashes = |it: &Effect| matches!(it, Effect::Strike(blow) if blow.splash.0 > 0);
        let is_slam = skill.is_some_and(|it| it.effects.iter().any(splashes));
        let is_sweep = skill.is_some_and(|it| it.aim == Shape::Sweep);
        if is_slam && hit {
            self.play(Animation::Shock { at });
        } else if is_sweep && from.is_beside(at) {
            self.play(Animation::Burst { at: from, radius: 1, spark: Spark::plain('*', STEEL) });
        }
        self.blast_from = (is_slam || is_sweep).then_some(from);
    }

    fn streak(&mut self, from: Pos, to: Pos, ink: Color) {
        if !self.is_battle && from != to {
            self.play(Animation::Streak { from, to, ink });
        }
    }

    fn spark(&self, look: &Look) -> Spark {
        Spark {
            glyph: look.character(true),
            symbol: look.character(false),
            ink: look.colour.map_or(MAGIC.ink, |colour| theme::named(self.view, colour)),
        }
    }

    fn cast(&mut self, def: &Ability, from: Pos, at: Pos) {
        let spark = def.look.as_ref().map_or(MAGIC, |look| self.spark(look));
        self.lunge(from);
        if matches!(def.aim, Shape::Line(_) | Shape::Cone(_)) && !self.is_battle {
            // Its user may have moved or fallen since, and only the place matters.
            let user = Actor { pos: from, ..self.view.world.player().clone() };
            for at in area::of(self.view, &user, def.aim, at, Hits::Everyone).tiles {
                let after = self.step + from.distance(at) / 2;
                self.cues.push(Cue { after, animation: Animation::Flare { at, spark } });
            }
        } else {
            self.shoot(from, at, spark);
            let radius = if matches!(def.aim, Shape::Ball { .. } | Shape::Party) { 2 } else { 1 };
            self.play(Animation::Burst { at, radius, spark });
        }
        self.skill = None;
        self.blast_from = Some(from);
    }

    fn land(&mut self, target: CreatureId, at: Pos, damage: Option<u32>) {
        let Some(damage) = damage else { return self.add_number(at, Figure::Miss) };
        let is_ours = self.view.content.creatures[target].side == Side::Party
            || target == self.view.world.player().kind;
        self.play(Animation::Hit { at, ink: if is_ours { BLOOD } else { STEEL } });
        self.add_number(at, if is_ours { Figure::Wound(damage) } else { Figure::Harm(damage) });
    }

    /// Each tile has one figure for all its harm and one for all its healing.
    fn add_number(&mut self, at: Pos, figure: Figure) {
        use Figure::*;
        for cue in &mut self.cues {
            let Animation::Figure { at: there, figure: sum } = &mut cue.animation else { continue };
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
        let is_shock =
            |cue: &Cue| cue.after == self.step && matches!(cue.animation, Animation::Shock { .. });
        let wait = if self.cues.iter().any(is_shock) { AFTER_A_SHOCK } else { 0 };
        self.cues
            .push(Cue { after: self.step + wait, animation: Animation::Figure { at, figure } });
    }
}
