//! Blows: their figures, and what happens when one is struck.

use super::{Scene, Stage, defeat, weather};
use crate::content::{Chance, Library, Percent, Upgrade};
use crate::grid::Pos;
use crate::world::{Actor, ActorId, Cause, Happening, Quarry, Stack, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub damage: u32,
    pub hit: Chance,
}

impl Blow {
    /// How many that land would take away `hp`. `None` if they do no harm.
    pub fn needed_for(self, hp: u32) -> Option<u32> {
        (self.damage > 0).then(|| hp.div_ceil(self.damage))
    }

    /// The mean damage of one try, in hundredths.
    pub fn expected(self) -> u64 {
        u64::from(self.damage) * u64::from(self.hit.percent())
    }
}

impl std::fmt::Display for Blow {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} damage at {}", self.damage, self.hit)
    }
}

/// What `attacker` strikes with now.
pub fn blow(scene: Scene<'_>, attacker: &Actor) -> Blow {
    blow_with(scene, attacker, attacker.pack.wielded())
}

/// What `attacker` would strike with, holding `weapon`.
pub fn blow_with(scene: Scene<'_>, attacker: &Actor, weapon: Option<&Stack>) -> Blow {
    let def = scene.def(attacker);
    let bare = Blow { damage: def.damage, hit: def.hit };
    let Blow { damage, hit } =
        weapon.and_then(|stack| weapon_blow(scene.content, stack)).unwrap_or(bare);
    Blow { damage: weather::damage_scale(scene, attacker.kind).of(damage), hit }
}

/// A weapon's own figures, with its focus and upgrades.
pub fn weapon_blow(content: &Library, stack: &Stack) -> Option<Blow> {
    let def = &content.items[stack.item];
    let weapon = def.weapon.as_ref()?;
    let multiplier = stack.focus.map_or(Percent::WHOLE, |focus| Percent::WHOLE.plus(focus.bonus));
    let mut blow = Blow {
        damage: multiplier.of(weapon.damage),
        hit: stack.focus.map_or(weapon.hit, |focus| focus.hit.max(weapon.hit)),
    };
    match def.upgrade {
        Some(Upgrade::Damage(each)) => {
            blow.damage = blow.damage.saturating_add(each.saturating_mul(stack.upgrades));
        }
        Some(Upgrade::Hit(each)) => {
            let points = each.percent().saturating_mul(stack.upgrades);
            blow.hit = Chance::capped(blow.hit.percent().saturating_add(points));
        }
        Some(Upgrade::Effects(_)) | None => {}
    }
    Some(blow)
}

/// The foes of `victim` that could strike at `pos`.
pub fn threats_at<'a>(
    scene: Scene<'a>,
    victim: &Actor,
    pos: Pos,
) -> impl Iterator<Item = &'a Actor> {
    let beside = scene.world.map.actors_beside(pos);
    beside.filter(move |other| other.side.opposes(victim.side) && scene.def(other).attacks())
}

/// Whether one blow of `attacker` could fell `victim`.
pub fn is_deadly(scene: Scene<'_>, attacker: &Actor, victim: &Actor) -> bool {
    attacker.side.opposes(victim.side) && scene.def(attacker).attacks() && {
        let Blow { damage, hit } = blow(scene, attacker);
        damage >= victim.hp.now() && hit.percent() > 0
    }
}

/// Rolls one blow. Returns its damage if it landed.
pub fn strike(stage: &mut Stage<'_>, by: ActorId, target: ActorId) -> Option<u32> {
    let scene = stage.scene();
    let Blow { damage, hit } = blow(scene, scene.actor(by));
    let kind = scene.actor(by).kind;
    let landed = stage.dice.roll(hit, kind, "hits").then_some(damage);
    report(stage, by, target, landed, tell_blow);
    if let Some(damage) = landed {
        wound(stage, by, target, damage);
    }
    landed
}

/// Damage that cannot miss.
pub fn splash(stage: &mut Stage<'_>, by: ActorId, target: ActorId, damage: u32) {
    report(stage, by, target, Some(damage), |scene, _, target, _| {
        format!("The shock hits {} for {damage}.", scene.def(target).the())
    });
    wound(stage, by, target, damage);
}

fn report(
    stage: &mut Stage<'_>,
    by: ActorId,
    target: ActorId,
    landed: Option<u32>,
    text: impl FnOnce(Scene<'_>, &Actor, &Actor, Option<u32>) -> String,
) {
    let (attacker, victim) = (stage.scene().actor(by), stage.scene().actor(target));
    let (at, damage) = (victim.pos, landed.unwrap_or(0));
    let what = Happening::Attack {
        by: attacker.kind,
        target: victim.kind,
        hit: landed.is_some(),
        damage,
        at,
    };
    let tone = match landed {
        None => Tone::Minor,
        Some(_) if victim.is_hostile() => Tone::Plain,
        Some(_) => Tone::Harm,
    };
    stage
        .witness(at, what, tone, |scene| text(scene, scene.actor(by), scene.actor(target), landed));
}

fn tell_blow(scene: Scene<'_>, attacker: &Actor, victim: &Actor, landed: Option<u32>) -> String {
    let (who, whom) = (scene.def(attacker).the(), scene.def(victim).the());
    let (hits, misses) = if attacker.id.is_player() {
        let weapon = attacker
            .pack
            .wielded()
            .and_then(|stack| scene.content.items[stack.item].weapon.as_ref());
        (weapon.map_or("punch", |weapon| weapon.verb.as_deref().unwrap_or("hit")), "miss")
    } else {
        (scene.def(attacker).verb.as_deref().unwrap_or("hits"), "misses")
    };
    match landed {
        Some(damage) => format!("{who} {hits} {whom} for {damage}."),
        None => format!("{who} {misses} {whom}."),
    }
}

fn wound(stage: &mut Stage<'_>, by: ActorId, target: ActorId, damage: u32) {
    if target.is_player() && stage.world.cheats.god {
        return;
    }
    let cause = if by == target { Cause::OwnBlow } else { Cause::Creature(stage.actor(by).kind) };
    let follows = stage.scene().def(stage.scene().actor(target)).follow().is_some();
    let victim = stage.actor(target);
    victim.hp.lose(damage);
    if victim.hp.is_empty() {
        defeat::fall(stage, target, cause);
    } else if follows {
        victim.quarry = Some(Quarry { id: by, turns_unseen: 0, provoked: true });
    }
}
