//! The figures of a blow, the same on the grid, in a battle and on the screen.

use super::{Scene, gear, status, weather};
use crate::content::{Affliction, Chance, Library, Percent, Slot, Talent, Ticks, Upgrade};
use crate::grid::Pos;
use crate::world::{Actor, Stack};

/// Nobody who can hit at all is dodged more surely than this.
const LEAST_HIT: u32 = 5;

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

/// What a weapon or a bare creature brings to a blow, before its owner's growth.
#[derive(Clone, Copy)]
pub struct Arms {
    pub base: u32,
    pub multiplier: Percent,
    /// Added after every multiplier.
    pub bonus: u32,
    pub hit: Chance,
    pub time: Ticks,
    pub range: u32,
    pub is_ranged: bool,
    pub inflicts: Option<Affliction>,
    pub drains: Percent,
}

#[inline]
pub fn arms(content: &Library, attacker: &Actor, weapon: Option<&Stack>) -> Arms {
    weapon.and_then(|stack| weapon_arms(content, stack)).unwrap_or_else(|| {
        let def = &content.creatures[attacker.kind];
        Arms {
            base: def.damage,
            multiplier: Percent::WHOLE,
            bonus: 0,
            hit: def.hit,
            time: def.time,
            range: def.range.map_or(1, u32::from),
            is_ranged: def.range.is_some(),
            inflicts: def.inflicts,
            drains: def.drains,
        }
    })
}

/// A weapon's own figures, with its focus, upgrades and fitting.
pub fn weapon_arms(content: &Library, stack: &Stack) -> Option<Arms> {
    let def = &content.items[stack.item];
    let (weapon, fitting) = (def.weapon.as_ref()?, gear::fitting(content, stack));
    let (damage, hit) = match def.upgrade {
        Some(Upgrade::Damage(each)) => (each, 0),
        Some(Upgrade::Hit(each)) => (0, each.percent()),
        _ => (0, 0),
    };
    let plain_hit = stack.focus.map_or(weapon.hit, |focus| focus.hit.max(weapon.hit)).percent();
    let plain_hit = plain_hit + fitting.map_or(0, |it| it.hit.percent());
    Some(Arms {
        base: weapon.damage,
        multiplier: stack.focus.map_or(Percent::WHOLE, |focus| Percent::WHOLE.plus(focus.bonus)),
        bonus: damage
            .saturating_mul(stack.upgrades)
            .saturating_add(fitting.map_or(0, |it| it.damage)),
        hit: Chance::capped(hit.saturating_mul(stack.upgrades).saturating_add(plain_hit)),
        time: weapon.time,
        range: u32::from(weapon.range.or(weapon.reach).unwrap_or(1))
            + fitting.map_or(0, |it| u32::from(it.range)),
        is_ranged: weapon.range.is_some(),
        inflicts: fitting.and_then(|it| it.inflicts).or(weapon.inflicts),
        drains: weapon.drains,
    })
}

/// `amount` times each `above / below`, rounded once, halves up.
fn times(amount: u32, factors: &[(u32, u32)]) -> u32 {
    let product = |part: fn(&(u32, u32)) -> u32| {
        factors.iter().map(|it| u128::from(part(it))).fold(1, u128::saturating_mul)
    };
    let (above, below) = (product(|it| it.0).saturating_mul(amount.into()), product(|it| it.1));
    u32::try_from(above.saturating_add(below / 2) / below).unwrap_or(u32::MAX)
}

/// 1 + 0.04 × ATK, in two-hundredths.
fn attack_growth(attacker: &Actor) -> u32 {
    attacker.growth.as_ref().map_or(0, |growth| growth.atk).saturating_mul(8).saturating_add(200)
}

/// What comes on top of any damage: the weather, and whatever the attacker is under.
fn circumstances(scene: Scene<'_>, attacker: &Actor, damage: u32) -> u32 {
    let dealt = status::scale(scene.content, attacker, |status| status.dealt);
    dealt.of(weather::damage_scale(scene, attacker.kind).of(damage))
}

/// What `attacker` strikes with now, before any defence.
pub fn blow(scene: Scene<'_>, attacker: &Actor) -> Blow {
    blow_with(scene, attacker, attacker.pack.wielded())
}

/// What `attacker` would strike with, holding `weapon`.
pub fn blow_with(scene: Scene<'_>, attacker: &Actor, weapon: Option<&Stack>) -> Blow {
    let force = attacker.poise.map_or(Percent::WHOLE, |poise| poise.damage);
    blow_of(scene, attacker, arms(scene.content, attacker, weapon), force)
}

/// round(base × multipliers × growth) + upgrades. `force` is a skill's or a wind-up's multiplier.
pub fn blow_of(scene: Scene<'_>, attacker: &Actor, arms: Arms, force: Percent) -> Blow {
    let content = scene.content;
    let strength = if arms.is_ranged { 0 } else { gear::edge(content, attacker, Talent::Strength) };
    let mastery = attacker
        .growth
        .as_ref()
        .map_or(0, |it| if arms.is_ranged { it.bow.level } else { it.melee.level });
    let factors = [
        (arms.multiplier.0, 100),
        (force.0, 100),
        (attack_growth(attacker).saturating_add_signed(strength), 200),
        (mastery.saturating_mul(5).saturating_add(100), 100),
        (scene.def(attacker).might(attacker.level).0, 100),
    ];
    let damage =
        circumstances(scene, attacker, times(arms.base, &factors).saturating_add(arms.bonus));
    let skill = gear::talent(content, attacker, arms.skill()) as i32;
    let hit = arms
        .hit
        .percent()
        .saturating_add_signed((skill + gear::edge(content, attacker, Talent::Dexterity)) / 4);
    let aim = status::scale(content, attacker, |status| status.aim);
    Blow { damage, hit: Chance::capped(aim.of(hit.min(100))) }
}

impl Arms {
    /// The skill that aims it.
    pub fn skill(self) -> Talent {
        if self.is_ranged { Talent::Ranged } else { Talent::Melee }
    }
}

pub fn spell_damage(scene: Scene<'_>, caster: &Actor, base: u32) -> u32 {
    let factors = [(attack_growth(caster), 200), (scene.def(caster).might(caster.level).0, 100)];
    circumstances(scene, caster, times(base, &factors))
}

/// × 200 / (200 + AC + 10 × DEF), and less under a guard or protection. At least 1.
pub fn after_armour(content: &Library, target: &Actor, damage: u32) -> u32 {
    let def = target.growth.as_ref().map_or(0, |growth| growth.def);
    let armour =
        gear::ac(content, target).saturating_add(def.saturating_mul(10)).saturating_add(200);
    let guarded = if target.is_guarding { content.figures.guarded_damage } else { Percent::WHOLE };
    let taken = status::scale(content, target, |status| status.taken);
    times(damage, &[(200, armour), (guarded.0, 100), (taken.0, 100)]).max(damage.min(1))
}

/// The skill with which `target` blocks, and its chance. A blade cannot parry a shot.
pub fn block(content: &Library, target: &Actor, is_shot: bool) -> Option<(Talent, Chance)> {
    let shield = target.pack.in_slot(Slot::OffHand).and_then(|it| gear::piece_block(content, it));
    let blade = target
        .pack
        .wielded()
        .and_then(|it| weapon_arms(content, it))
        .filter(|it| !it.is_ranged && !is_shot);
    let (skill, own) =
        shield.map(|own| (Talent::Shield, own)).or(blade.map(|_| (Talent::Parry, 0)))?;
    let trained = (2 * gear::talent(content, target, skill) as i32
        + gear::edge(content, target, Talent::Speed))
        / 8;
    let figures = &content.figures;
    let guard = if target.is_guarding { figures.guard_block.percent() } else { 0 };
    Some((
        skill,
        Chance::capped(own.saturating_add(guard).saturating_add_signed(trained))
            .min(figures.max_block),
    ))
}

/// The chance that is left of `hit` once `target` has dodged.
pub fn after_dodging(content: &Library, target: &Actor, hit: Chance) -> Chance {
    let dodged =
        hit.percent().saturating_add_signed(-gear::edge(content, target, Talent::Dexterity) / 4);
    Chance::capped(dodged.max(hit.percent().min(LEAST_HIT)))
}

/// What a blow comes to on `target`: through its dodging, its block and its armour.
pub fn against(content: &Library, blow: Blow, is_shot: bool, target: &Actor) -> Blow {
    let blocked = block(content, target, is_shot).map_or(0, |(_, chance)| chance.percent());
    let hit = Percent(100 - blocked).of(after_dodging(content, target, blow.hit).percent());
    Blow { damage: after_armour(content, target, blow.damage), hit: Chance::capped(hit) }
}

/// The odds of `attacker`'s next plain blow at `target`.
pub fn blow_at(scene: Scene<'_>, attacker: &Actor, target: &Actor) -> Blow {
    let is_shot = arms(scene.content, attacker, attacker.pack.wielded()).is_ranged;
    against(scene.content, blow(scene, attacker), is_shot, target)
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

/// The blow that `victim` has to fear from `attacker`, if it is a foe and can hit at all.
pub fn menace(scene: Scene<'_>, attacker: &Actor, victim: &Actor) -> Option<Blow> {
    let is_foe = attacker.side.opposes(victim.side) && scene.def(attacker).attacks();
    is_foe.then(|| blow_at(scene, attacker, victim)).filter(|blow| blow.hit.percent() > 0)
}

/// Whether one blow of `attacker` could fell `victim`.
pub fn is_deadly(scene: Scene<'_>, attacker: &Actor, victim: &Actor) -> bool {
    menace(scene, attacker, victim).is_some_and(|blow| blow.damage >= victim.hp.now())
}
