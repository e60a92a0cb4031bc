//! What an aimed command would do: the tiles that it covers, who is hit, and where they land.

use std::cmp::Reverse;

use super::{Aimed, bearing};
use crate::content::{GroundId, StatusId, capitalise, join_words};
use crate::engine::action::Command;
use crate::engine::game::{Game, Rehearsal};
use crate::engine::rules::View;
use crate::engine::rules::ability::area;
use crate::engine::world::{Actor, ActorId, Cause, EventKind, Manner, Source};
use crate::grid::Pos;

#[derive(Default)]
pub struct Preview {
    /// The tiles in sight that it covers, or to which it brings a field.
    pub tiles: Vec<Pos>,
    pub fates: Vec<Fate>,
    is_certain: bool,
}

/// What would become of one creature.
#[derive(Default, PartialEq)]
struct Change {
    lands: Option<Pos>,
    /// It is moved toward a tile that is out of sight, so nothing more is told of it.
    is_unknown: bool,
    crashes: bool,
    falls_into: Option<GroundId>,
    is_beaten: bool,
    loses: u32,
    statuses: Vec<StatusId>,
}

/// A creature that the command would affect.
pub struct Fate {
    who: ActorId,
    /// Where it stands now.
    pub from: Pos,
    change: Change,
}

impl Preview {
    /// It is empty if the command would be refused.
    pub fn of_aim(game: &Game, aimed: Aimed, at: Pos) -> Self {
        let view = game.view();
        let Some(rehearsal) = game.rehearse(aimed.command(at)) else { return Self::default() };
        let mut preview = Self::of_rehearsal(view, &rehearsal, at);
        if let Some(ability) = aimed.ability(view) {
            let known = View { world: &rehearsal.before, ..view };
            let covered = area::of(known, known.world.player(), ability.aim, at, ability.hits);
            preview.tiles.extend(covered.tiles);
        }
        preview.tiles.retain(|&pos| view.world.sees(pos) && !area::is_wall(&view.world.map, pos));
        preview
    }

    fn of_rehearsal(view: View<'_>, rehearsal: &Rehearsal, aim: Pos) -> Self {
        if rehearsal.after.map.id != rehearsal.before.map.id {
            return Self::default();
        }
        let tiles = rehearsal.events.iter().filter_map(|event| match event.what {
            EventKind::Field { x, y, .. } => Some(Pos::new(x, y)),
            _ => None,
        });
        let mut fates = Vec::new();
        for actor in rehearsal.before.map.actors.iter().filter(|it| view.world.sees(it.pos)) {
            let change = Change::of(rehearsal, actor, aim);
            if change != Change::default() {
                fates.push(Fate { who: actor.id, from: actor.pos, change });
            }
        }
        // Harm to the party is told first, since there may be room for only a few.
        fates.sort_by_key(|it| (view.actor(it.who).is_hostile(), it.from.distance(aim)));
        Self { tiles: tiles.collect(), fates, is_certain: rehearsal.is_certain }
    }

    /// Whether it would hurt the player or a henchman.
    pub fn hurts_the_party(&self, view: View<'_>) -> bool {
        self.fates.iter().any(|it| !view.actor(it.who).is_hostile() && it.change.is_hurt())
    }

    /// Whether it does more than hurt one creature, which a command's own figures tell already.
    pub fn has_news(&self) -> bool {
        self.fates.len() > 1
            || self.fates.iter().any(|it| {
                it.who.is_player()
                    || it.lands().is_some()
                    || it.change.crashes
                    || it.change.is_unknown
            })
    }

    /// Higher is better: sparing the party, then beating foes, then hurting them.
    fn worth(&self, view: View<'_>) -> (bool, usize, usize) {
        let foes = || self.fates.iter().filter(|it| view.actor(it.who).is_hostile());
        let beaten = foes().filter(|it| it.change.is_beaten).count();
        let hurt = foes().filter(|it| it.change.is_hurt()).count();
        (!self.hurts_the_party(view), beaten, hurt)
    }

    /// "The rat lands 2 east, crashes, loses 20 HP and is stunned."
    pub fn words(&self, view: View<'_>) -> String {
        let mut named = Vec::new();
        let mut sentences = Vec::new();
        for fate in &self.fates {
            let actor = view.actor(fate.who);
            let name = if fate.who.is_player() {
                "You".to_owned()
            } else if named.contains(&actor.kind) {
                "Another".to_owned()
            } else {
                capitalise(&view.def(actor).the())
            };
            named.push(actor.kind);
            sentences.push(format!("{name} {}.", fate.words(view)));
        }
        let sentences = sentences.join(" ");
        if self.is_certain || sentences.is_empty() {
            sentences
        } else {
            format!("With luck: {sentences}")
        }
    }
}

/// The tiles worth pointing at. Of the foes in reach, those against whom it does most come first.
pub fn best_targets(game: &Game, aimed: Aimed) -> Vec<Pos> {
    let view = game.view();
    let mut targets = aimed.targets(view);
    if aimed.ability(view).is_some_and(|it| it.aim.needs_target()) {
        targets.sort_by_cached_key(|&at| {
            let rehearsal = game.rehearse(aimed.command(at));
            Reverse(rehearsal.map(|it| Preview::of_rehearsal(view, &it, at).worth(view)))
        });
    }
    targets
}

/// What a skill would do to someone whom it moves, for a row of a list: "falls into the void".
pub(super) fn of_moving(game: &Game, command: Command, at: Pos) -> Option<String> {
    let view = game.view();
    let preview = Preview::of_rehearsal(view, &game.rehearse(command)?, at);
    let change = &preview.fates.iter().find(|it| it.from == at)?.change;
    let words = match change.falls_into {
        Some(ground) => format!("falls into the {}", view.content.grounds[ground].name),
        None => change.crashes.then_some("crashes")?.to_owned(),
    };
    Some(format!("{}it {words}", if preview.is_certain { "" } else { "with luck, " }))
}

impl Change {
    fn of(rehearsal: &Rehearsal, actor: &Actor, aim: Pos) -> Self {
        let mut change = Self::default();
        let mut pos = actor.pos;
        let mut way = None;
        let mut cause = rehearsal.after.fallen.filter(|_| actor.id.is_player());
        for event in &rehearsal.events {
            match event.what {
                EventKind::Push { kind, x, y, from, .. } | EventKind::Dash { kind, x, y, from }
                    if kind == actor.kind && from == pos =>
                {
                    pos = Pos::new(x, y);
                    let pusher = rehearsal.before.player().pos;
                    let is_in_burst = aim != from && aim.distance(from) < pusher.distance(from);
                    let away = if is_in_burst { aim } else { pusher }.direction_to(from);
                    way = from.direction_to(pos).or(away);
                }
                EventKind::Attack { at, manner: Manner::Blast(Source::Collision), .. } => {
                    change.crashes |= at == pos && way.is_some();
                }
                EventKind::Death { x, y, cause: why, .. } if Pos::new(x, y) == pos => {
                    cause = Some(why);
                }
                _ => {}
            }
        }
        if let Some(Cause::Ground(ground)) = cause {
            change.falls_into = Some(ground);
        }
        let after = rehearsal.after.map.actors.get(actor.id);
        let end = after.map_or(pos, |it| it.pos);
        // An unseen wall must read the same as unseen open ground.
        let sees = |pos| rehearsal.before.sees(pos) || !rehearsal.before.map.size().contains(pos);
        let is_blind = way.is_some_and(|way| !sees(end.step(way))) && change.falls_into.is_none();
        if !sees(end) || is_blind {
            return Self { is_unknown: true, ..Self::default() };
        }
        change.lands = Some(end).filter(|&end| end != actor.pos);
        match after.filter(|it| !it.hp.is_empty() && !it.is_calmed && cause.is_none()) {
            None => change.is_beaten = true,
            Some(after) => {
                change.loses = actor.hp.now().saturating_sub(after.hp.now());
                change.statuses = Vec::from_iter(after.statuses.iter().map(|it| it.status));
                change.statuses.retain(|&new| actor.statuses.iter().all(|it| it.status != new));
            }
        }
        change
    }

    fn is_hurt(&self) -> bool {
        self.is_beaten || self.loses > 0
    }
}

impl Fate {
    pub fn lands(&self) -> Option<Pos> {
        self.change.lands
    }

    fn words(&self, view: View<'_>) -> String {
        let Self { who, change, .. } = self;
        let verb =
            |yours: &'static str, its: &'static str| if who.is_player() { yours } else { its };
        let mut parts = Vec::new();
        if change.is_unknown {
            parts.push(format!("{} toward what you cannot see", verb("go", "goes")));
        } else if let Some(ground) = change.falls_into {
            let ground = &view.content.grounds[ground].name;
            parts.push(format!("{} into the {ground}", verb("fall", "falls")));
        } else if let Some(to) = change.lands {
            let place = bearing(view.world.player().pos, to);
            parts.push(format!("{} {place}", verb("land", "lands")));
        }
        if change.crashes {
            parts.push(verb("crash", "crashes").to_owned());
        }
        if change.is_beaten {
            parts.push(verb("die", "is beaten").to_owned());
        } else if change.loses > 0 {
            parts.push(format!("{} {} HP", verb("lose", "loses"), change.loses));
        }
        for &status in &change.statuses {
            parts.push(format!("{} {}", verb("are", "is"), view.content.statuses[status].name));
        }
        join_words(parts, "and")
    }
}
